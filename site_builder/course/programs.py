"""Makes a listing's excerpt and a small call into a program that runs by itself."""

import builtins
import re
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from attention_widgets.running.sandbox import namespace

from ..base.paths import BROWSER_PACKAGES, PYTHON_ROOT
from ..base.problems import Place, mistake, suggest
from .listings import find_source, split_reference
from .sources import read_text
from .statements import Statement, bound_by, free_in, needed, statements

GIVEN = frozenset([*vars(builtins), *namespace(), "show", "plot"])

_SECTION = re.compile(r"^# %% *(\S*).*$", re.MULTILINE)
_RELATIVE_IMPORT = re.compile(r"^([ \t]*from )(\.[\w.]*)(?= import)", re.MULTILINE)


def complete(folder: Path, listing: str, example: str, section: str, place: Place) -> str:
    """`listing` and `example` are references; `section` is the example's if it names none."""
    name, symbols = split_reference(listing)
    path = _python_file(folder, name, place)
    module, text = _module_of(path), read_text(path)
    if module:
        package = module.rpartition(".")[0]
        text = _RELATIVE_IMPORT.sub(lambda found: found[1] + resolve_name(found[2], package), text)
    source = statements(text, path)
    shared, call, call_text = _example(folder, example, section, place)
    # An example's import must not take the place of what the listing's file defines.
    own = bound_by(one for one in source if not one.importing)
    shared = [one for one in shared if not (one.importing and one.binds & own)]
    prepared = needed(shared, free_in(call))
    if symbols:
        shown = {symbol.partition(".")[0] for symbol in symbols.split(",")}  # a method's class
        wanted = shown | free_in([*prepared, *call])
        source = needed(source, wanted)
        if module:
            source = needed(list(_importing_the_rest(source, shown, module)), wanted)
    _check([*source, *prepared, *call])
    parts = [_spell([*source, *prepared])] if symbols else [text, _spell(prepared)]
    return "\n\n\n".join(part.strip("\n") for part in (*parts, call_text) if part.strip()) + "\n"


def _python_file(folder: Path, name: str, place: Place) -> Path:
    if not name.endswith(".py"):
        raise mistake(place, f'"{name}" cannot be run; a listing with an id takes Python files')
    return find_source(folder, name, place)


def _module_of(path: Path) -> str:
    """Its name, if the browser can import it. Installed, our chapters lie below the root too."""
    if not any(path.is_relative_to(PYTHON_ROOT / name) for name in BROWSER_PACKAGES):
        return ""
    return ".".join(path.relative_to(PYTHON_ROOT).with_suffix("").parts)


def _example(
    folder: Path, reference: str, section: str, place: Place
) -> tuple[list[Statement], list[Statement], str]:
    """What stands above the first section, the call, and its text."""
    name, named = split_reference(reference)
    path = _python_file(folder, name, place)
    text = read_text(path)
    opening, *rest = _SECTION.split(text)
    if not rest and not named:
        return [], statements(text, path), text
    names, section = rest[::2], named or section
    if section not in names:
        raise mistake(place, f'{name} has no line "# %% {section}"; {suggest(section, names)}')
    at = 2 * names.index(section) + 1
    lines_before = "".join([opening, *rest[:at]]).count("\n")
    call = statements("\n" * lines_before + rest[at], path)
    return statements(opening, path), call, rest[at]


def _importing_the_rest(
    source: list[Statement], shown: set[str], module: str
) -> Iterator[Statement]:
    """Imports keep a cell short. What uses the excerpt is copied, so that an edit reaches it."""
    for one in source:
        if one.importing or not one.binds or bound_by(needed(source, one.binds)) & shown:
            yield one
        else:
            for name in sorted(one.binds):
                yield Statement(name, one.place, frozenset([name]), importing=f"from {module}")


def _check(program: list[Statement]) -> None:
    known = GIVEN | bound_by(program)
    for one in program:
        for module in one.lacking:
            message = f'a cell cannot import "{module}"; copy what it needs into this file'
            raise mistake(one.place, message)
        for name in sorted(one.uses - known) if "*" not in known else ():
            advice = suggest(name, known - GIVEN, otherwise="define or import it")
            raise mistake(one.place, f'nothing in the cell defines "{name}"; {advice}')


def _import_lines(program: list[Statement]) -> list[str]:
    origins: dict[str, str] = {}  # the listing's import of a name goes before the example's
    for one in program:
        if one.importing.startswith("from") and one.text != "*":
            origins.setdefault(one.text, one.importing)
    lines = {f"import {one.text}" for one in program if one.importing == "import"}
    lines |= {f"{one.importing} import *" for one in program if one.importing and one.text == "*"}
    for origin in set(origins.values()):
        names = sorted(name for name in origins if origins[name] == origin)
        lines.add(f"{origin} import {', '.join(names)}")
    return sorted(lines, key=lambda line: ("__future__" not in line, line[0] == "f", line))


def _spell(program: list[Statement]) -> str:
    text = "\n".join(_import_lines(program))
    was_apart = True
    for one in program:
        if not one.importing:
            is_apart = one.text.startswith(("def ", "async ", "class ", "@"))
            text += ("\n\n\n" if was_apart or is_apart else "\n") + one.text
            was_apart = is_apart
    return text
