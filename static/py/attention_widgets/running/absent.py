"""An import that does no work stops nothing: what is missing fails where it is first used."""

import ast
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from .sandbox import COURSE, package

STAND_IN = "__stand_in__"
_GUARDS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_USES = (
    "call getitem setitem iter len contains bool int float index repr format eq lt gt le ge neg"
    " enter exit mro_entries instancecheck subclasscheck add radd sub rsub mul rmul truediv"
    " rtruediv matmul rmatmul pow rpow or ror"
)


class Absent:
    """What a failed import has bound."""


def defer_failed_imports(node: ast.AST) -> None:
    """Change the tree so that a failed import calls `STAND_IN`, unless the code expects it."""
    for field in "body", "orelse", "finalbody", "handlers", "cases":
        block = getattr(node, field, None)
        if isinstance(block, list) and not (field == "body" and _expects_failure(node)):
            for statement in block:
                defer_failed_imports(statement)
            block[:] = [step for statement in block for step in _deferring(statement)]


def _expects_failure(node: ast.AST) -> bool:
    return isinstance(node, ast.Try) and any(
        one.type is None or _GUARDS & {getattr(part, "id", "") for part in ast.walk(one.type)}
        for one in node.handlers
    )


def _deferring(statement: ast.stmt) -> Iterator[ast.stmt]:
    match statement:
        case ast.ImportFrom(module="__future__") | ast.ImportFrom(names=[ast.alias(name="*")]):
            yield statement
        case ast.ImportFrom(module=module, names=names, level=level):
            # Its bars for notebooks need Jupyter's widgets.
            module = "tqdm.auto" if module == "tqdm.notebook" else module
            for alias in names:
                single = ast.ImportFrom(module, [alias], level)
                source = "." * level + (module or alias.name)
                yield _tried(single, alias.asname or alias.name, source, False, statement)
        case ast.Import(names=names):
            for alias in names:
                name = alias.asname or package(alias.name)
                yield _tried(ast.Import([alias]), name, alias.name, not alias.asname, statement)
        case _:
            yield statement


def _tried(single: ast.stmt, name: str, module: str, binds_top: bool, at: ast.stmt) -> ast.stmt:
    text = f"try: pass\nexcept: {name} = {STAND_IN}({name!r}, {module!r}, {binds_top})"
    tried: Any = ast.parse(text).body[0]
    tried.body = [single]
    for node in ast.walk(tried):
        ast.copy_location(node, at)
    statement: ast.stmt = tried
    return statement


def stand_in(name: str, module: str, binds_top: bool) -> object:
    """What the import that has just failed binds instead. A mistake is raised as it is."""
    error = sys.exc_info()[1]
    assert error is not None
    if module.startswith("."):
        error = ModuleNotFoundError(f"No module named {module!r}", name=module.split(".")[-1])
    if not _is_for_want_of_it(error):
        raise error
    if binds_top and package(module) in sys.modules:
        return sys.modules[package(module)]
    own = sys._getframe(1).f_globals.get(name)
    if getattr(own, "__module__", None) == "__main__":  # copied in from the missing file
        return own
    return _failing_with(error)


def _failing_with(failure: BaseException) -> object:
    def fail(*_: object, **__: object) -> NoReturn:
        raise failure.with_traceback(None) from None

    def look_up(_: object, name: str) -> NoReturn:
        if name.startswith("__") and name != "__version__":  # `typing` probes annotations
            raise AttributeError(name)
        fail()

    uses = {f"__{name}__": fail for name in (*_USES.split(), "setattr")}
    return type("Absent", (Absent,), uses | {"__getattr__": look_up, "__hash__": object.__hash__})()


def _is_for_want_of_it(error: BaseException) -> bool:
    if isinstance(error, ModuleNotFoundError) and error.name:
        top = package(error.name)
        return top not in COURSE and top in (error.name, "torch")
    return type(error).__module__ == "numpy_torch.errors"
