"""Finds imports that work on this machine, and would fail in the browser."""

import ast
import sys
from collections.abc import Iterator

PACKAGES = ("attention_core", "attention_widgets", "jinja2", "markupsafe", "numpy")
# Of the standard library: what Pyodide leaves out, and what Python has dropped since 3.11.
ABSENT = frozenset(
    """aifc antigravity asynchat asyncore audioop cgi cgitb chunk crypt curses dbm distutils
    ensurepip fcntl grp idlelib imghdr imp lib2to3 mailcap msilib msvcrt nis nntplib nt ossaudiodev
    pipes pwd pydoc_data readline resource smtpd sndhdr spwd sunau syslog telnetlib termios tkinter
    turtle turtledemo uu venv winreg winsound xdrlib""".split()  # noqa: SIM905
)
_BUILD_TIME_HOOKS = ("check", "facts")


def lacking_imports(tree: ast.AST, also: tuple[str, ...] = ()) -> Iterator[tuple[int, str]]:
    """The line and module of each, but for those that the browser never reaches or forgives."""
    names = []
    match tree:
        case ast.FunctionDef(name) if name in _BUILD_TIME_HOOKS:
            return
        case ast.If(test) if ast.unparse(test).endswith("TYPE_CHECKING"):
            return
        case ast.Try(_, handlers) if any(map(_catches_import_error, handlers)):
            return
        case ast.Import(aliases):
            names = [(alias.lineno, alias.name) for alias in aliases]
        case ast.ImportFrom(str(module), _, 0):
            names = [(tree.lineno, module)]
    for line, name in names:
        top = name.partition(".")[0]
        if top in ABSENT or top not in (*sys.stdlib_module_names, *PACKAGES, *also):
            yield line, top
    for child in ast.iter_child_nodes(tree):
        yield from lacking_imports(child, also)


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return "ImportError" in caught or "ModuleNotFoundError" in caught
