"""Runs inside Pyodide, because the browser's bytecode must come from the browser's Python.

Compiles /files/in.zip, whose names are paths in the browser's file system, to /files/out.zip.
"""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, f"/{name}", "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    with zipfile.ZipFile("/files/in.zip") as sources, zipfile.ZipFile("/files/out.zip", "w") as out:
        for name in sources.namelist():
            if name.endswith(".py"):
                out.writestr(f"{name}c", bytecode(name, sources.read(name)))
            else:
                out.writestr(name, sources.read(name))


if __name__ == "__main__":
    main()
