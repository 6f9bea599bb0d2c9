"""The statements at the top of a Python file, and which of them need which."""

import ast
import symtable
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from attention_widgets.running.libraries import ON_USE

from ..base.problems import Place, mistake
from .kinds.imports import lacking_imports
from .listings import parse_python


@dataclass(frozen=True)
class Statement:
    """Each name of an import counts as one, and is its `text`."""

    text: str
    place: Place
    binds: frozenset[str]
    uses: frozenset[str] = frozenset()
    importing: str = ""  # "import", or "from module"
    lacking: tuple[str, ...] = ()  # modules that it imports and a cell cannot

    @property
    def source(self) -> str:
        verb = " import" if self.importing.startswith("from") else ""
        return f"{self.importing}{verb} {self.text}".lstrip()


@lru_cache(maxsize=64)  # every language asks for the same
def statements(text: str, path: Path) -> list[Statement]:
    found, lines = list[Statement](), text.split("\n")
    for node in parse_python(text, path).body:
        place = Place(path, node.lineno)
        lacking = tuple(name for _, name in lacking_imports(node, also=ON_USE))
        if isinstance(node, ast.Import | ast.ImportFrom):
            found += _imports(node, place, lacking)
        else:
            first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
            code = "\n".join(lines[first - 1 : node.end_lineno])
            if ";" in code and not hasattr(node, "body"):  # it may share its line
                code = ast.unparse(node)
            found.append(Statement(code, place, *_names(code, place), lacking=lacking))
    return found


def _imports(
    node: ast.Import | ast.ImportFrom, place: Place, lacking: tuple[str, ...]
) -> Iterator[Statement]:
    importing = "import"
    if isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        importing, lacking = f"from {module}", (module,) if node.level else lacking
    for alias in node.names:
        binds = frozenset([alias.asname or alias.name.partition(".")[0]])
        yield Statement(ast.unparse(alias), place, binds, importing=importing, lacking=lacking)


def _names(code: str, place: Place) -> tuple[frozenset[str], frozenset[str]]:
    """The global names that it binds, and those that it reads."""
    try:
        top = symtable.symtable(code, str(place.path), "exec")
    except SyntaxError as error:
        raise mistake(place, f"{error.msg}; mend the Python") from None
    binds, uses, scopes = set(), set(), [top]
    for scope in scopes:
        scopes += scope.get_children()
        for symbol in scope.get_symbols():
            if scope is top or symbol.is_global():
                if symbol.is_assigned() or symbol.is_imported():
                    binds.add(symbol.get_name())
                if symbol.is_referenced():
                    uses.add(symbol.get_name())
    return frozenset(binds), frozenset(uses)


def bound_by(some: Iterable[Statement]) -> set[str]:
    return {name for one in some for name in one.binds}


def free_in(some: list[Statement]) -> set[str]:
    """The names that are read before any of these statements has bound them."""
    return {name for at, one in enumerate(some) for name in one.uses - bound_by(some[:at])}


def needed(some: list[Statement], names: Set[str]) -> list[Statement]:
    """Those that make these names what they are, in their order."""
    wanted = {*names, "*"}
    while True:
        found = [one for one in some if _serves(one, wanted)]
        more = {name for one in found for name in one.uses} - wanted
        if not more:
            return found
        wanted |= more


def _serves(one: Statement, names: Set[str]) -> bool:
    if one.importing == "from __future__":
        return True
    if one.text.startswith("if __name__"):
        return False
    # `TABLE["a"] = 1` and `torch.manual_seed(0)` bind nothing, yet change what they start with.
    subject = one.text.replace("[", ".").partition(".")[0]
    return bool(one.binds & names) or subject in names
