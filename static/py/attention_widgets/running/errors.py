"""Turn an exception into a problem that shows only the learner's own lines."""

import re
import traceback
import unicodedata
from collections.abc import Mapping
from typing import Any

from . import torch_errors
from .habits import recognise
from .lines import FILENAME, MESSAGE_LIMIT, numbered_lines, recurring
from .reports import Finding, Problem
from .sandbox import COURSE, FRAMEWORKS, InputRequested, package

# What word processors and input methods type in place of ASCII. NFKC knows the full-width forms.
LOOKALIKES = dict(zip("“”„‘’「」【】。、−–—×÷·", '"""\'\'""[].,---*/*', strict=True))
# NumPy's commonest complaints, which a beginner cannot read.
NUMPY_ERRORS = {
    "mismatch in its core dimension": "matmul",
    "could not be broadcast": "broadcast",
    "axes don't match array": "transpose",
    "array is too big": "memory",
    "Maximum allowed": "memory",
}


def explain(error: BaseException, code: str, given: Mapping[str, Any]) -> Problem:
    """`given` are the names that the code started with, and has not redefined."""
    if isinstance(error, Finding):
        cause = error.__cause__
        found: Problem = explain(cause, code, given) if cause else {"key": "", "values": {}}
        return {**found, "key": "finding", "mistake": error.args[0]}
    habit = None
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        problem, lines = _syntax(error), numbered_lines([error.lineno or 1], code)
    else:
        frames = traceback.walk_tb(error.__traceback__)
        own = [at for frame, at in frames if frame.f_code.co_filename == FILENAME]
        lines = numbered_lines(recurring(own) if isinstance(error, RecursionError) else own, code)
        line = lines[-1]["text"] if lines else ""
        habit = torch_errors.recognise(error, line) or recognise(error, line, given)
        problem = habit or {"key": _key(error), "values": {}}
        if isinstance(error, ModuleNotFoundError):
            problem["values"]["module"] = package(error.name or "")
    if habit or problem["key"] in ("error", "syntax", "indentation", *NUMPY_ERRORS.values()):
        problem["message"] = _message(error)
    problem["lines"] = lines
    return problem


def _key(error: BaseException) -> str:
    match error:
        case SystemExit():
            return "exit"
        case InputRequested():
            return "input"
        case MemoryError():
            return "memory"
        case RecursionError():
            return "recursion"
        case ValueError():
            message = _message(error)
            return next((key for part, key in NUMPY_ERRORS.items() if part in message), "error")
        case ModuleNotFoundError(name=str(name)) if package(name) in COURSE:
            return "import-course"
        case ModuleNotFoundError(name=str(name)) if package(name) in set(FRAMEWORKS) - {"torch"}:
            return "import-framework"
        case ModuleNotFoundError(name=str(name)) if "." not in name:
            return "import-missing"
    return "error"


def _syntax(error: SyntaxError) -> Problem:
    found = re.search(r"invalid (?:non-printable )?character.*U\+([0-9A-F]+)", error.msg)
    if not found:
        key = "indentation" if isinstance(error, IndentationError) else "syntax"
        return {"key": key, "values": {}}
    character = chr(int(found[1], 16))
    values: dict[str, str | int] = {
        "character": character,
        "code": f"U+{found[1]}",
        "line": error.lineno or 1,
        "column": error.offset or 1,
    }
    if not character.isprintable():
        return {"key": "invisible-character", "values": values}
    plain = LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    if plain.isascii() and unicodedata.category(character) != "No":  # x² does not mean x2
        return {"key": "lookalike", "values": values | {"plain": plain}}
    return {"key": "syntax", "values": {}}


def _message(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"[:MESSAGE_LIMIT]
    summary = traceback.TracebackException.from_exception(error, limit=0, lookup_lines=False)
    message = "".join(summary.format_exception_only()).strip()
    return message.removeprefix("numpy_torch.errors.")[:MESSAGE_LIMIT]
