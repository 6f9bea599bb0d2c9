"""The files that a learner chooses: a program for the editor, and others for it to read."""

import base64
import json
from importlib.util import decode_source
from typing import Any

from attention_widgets.events import InputError

PROGRAMS = (".py", ".ipynb")
MOST_CHARACTERS = 100_000  # of code
MOST_MEGABYTES = 10  # of one file
MOST_FILES = 10

Chosen = dict[str, Any]  # as static/js/widgets/chosen-files.js describes it


def opened(chosen: list[Chosen], held: list[Chosen]) -> tuple[str | None, list[Chosen]]:
    """The code of the program among them, if any, and all the files that a run can then read."""
    for file in chosen:
        if file["size"] > MOST_MEGABYTES * 10**6:
            raise InputError("files.too_large", name=file["name"], most=MOST_MEGABYTES)
        if "id" not in file and "base64" not in file:
            raise InputError("files.unreadable", name=file["name"])
    programs = [file for file in chosen if "base64" in file]
    if len(programs) > 1:
        raise InputError("files.one_program")
    by_name = {file["name"]: file for file in (*held, *chosen) if "id" in file}
    if len(by_name) > MOST_FILES:
        raise InputError("files.too_many", most=MOST_FILES)
    return _code_in(programs[0]) if programs else None, list(by_name.values())


def _code_in(file: Chosen) -> str:
    name, data = file["name"], base64.b64decode(file["base64"])
    is_notebook = name.lower().endswith(".ipynb")
    try:
        code = _notebook_as_code(name, json.loads(data)) if is_notebook else decode_source(data)
        if "\0" in code:
            raise ValueError("not text")
        code.encode()  # JSON can hold half a surrogate pair
    except (ValueError, SyntaxError, LookupError, TypeError, AttributeError, RecursionError):
        key = "files.not_notebook" if is_notebook else "files.not_text"
        raise InputError(key, name=name) from None
    if not code.strip():
        raise InputError("files.no_code", name=name)
    if len(code) > MOST_CHARACTERS:
        raise InputError("files.too_long", name=name, most=f"{MOST_CHARACTERS:,}")
    return code


def _notebook_as_code(name: str, notebook: Any) -> str:
    """Its cells of code, numbered as Jupyter's Run All numbers them."""
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language") or "python"
    if not language.lower().startswith("python"):
        raise InputError("files.not_python", name=name, language=language[:40])
    sources = ("".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code")
    texts = (text.replace("\r\n", "\n").replace("\r", "\n") for text in sources if text.strip())
    return "\n".join(f"# %% [{at}]\n{text.rstrip()}\n" for at, text in enumerate(texts, 1))
