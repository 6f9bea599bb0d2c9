"""Small replacements for modules that start-up would import in vain.

They fit the pinned versions. After an upgrade, one that no longer fits stops the build.
"""

import re
from pathlib import Path

from ...base.pack import SITE_PACKAGES, STDLIB, Files

# No worker uses these. Each leaves only the names that its importers ask for.
_UNUSED = {
    "pyodide._package_loader": (
        "from collections import UserString as Path\n"
        "from site import getsitepackages\n"
        "SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # Templates arrive compiled.
    "jinja2.bccache": "BytecodeCache = FileSystemBytecodeCache = MemcachedBytecodeCache = None",
    "jinja2.compiler": "CodeGenerator = generate = None",
    "jinja2.lexer": "Lexer = TokenStream = get_lexer = None",
    "jinja2.parser": "Parser = None",
}
# Jobs get the real ones, and widgets only this much of each. See deferred.py for the rest of it.
DEFERRED = {
    "asyncio": "",
    "ctypes": "",
    "hashlib": "from _sha1 import sha1",
    "pickle": "",
    "pyodide.webloop": "def _initialize_event_loop(): pass",
    "threading": "from _thread import allocate_lock as Lock",
    "urllib.parse": "def quote_from_bytes(*_): __getattr__('quote_from_bytes')",
    "numpy._core._add_newdocs": "",
    "numpy._core._add_newdocs_scalars": "",
    "numpy._core.records": "",
    "numpy.lib._histograms_impl": "",
    "numpy.lib._nanfunctions_impl": "",
    "numpy.lib._npyio_impl": "",
    "numpy.lib._polynomial_impl": "",
    "numpy.lib._utils_impl": "",
    "numpy.lib.format": "",
    "numpy.lib.npyio": "",
    "numpy.linalg._umath_linalg": "",  # LAPACK
}


def for_jobs(sources: Files) -> Files:
    return sources | {_path(name, sources): text.encode() for name, text in _UNUSED.items()}


def for_widgets(sources: Files) -> Files:
    files = for_jobs(sources)
    files[f"{STDLIB}/_deferred.py"] = Path(__file__).with_name("deferred.py").read_bytes()
    for name, kept in DEFERRED.items():
        path = _path(name, sources)
        real = files.pop(path)
        exports = _exports(real) if name.startswith("numpy") else []
        text = f"__import__('_deferred').defer(__name__, {exports})\n{kept}"
        files[f"{path.split('.cpython')[0].removesuffix('.py')}.py"] = text.encode()
    return files


def _path(module: str, sources: Files) -> str:
    stems = [f"{folder}/{module.replace('.', '/')}" for folder in (STDLIB, SITE_PACKAGES)]
    starts = tuple(stem + ending for stem in stems for ending in (".", "/__init__."))
    return next(path for path in sources if path.startswith(starts))


def _exports(source: bytes) -> list[str]:
    """Not by parsing it all, since its syntax may be newer than this Python's."""
    listed = re.search(rb"^__all__ = \[(.*?)\]", source, re.DOTALL | re.MULTILINE)
    return re.findall(r"\w+", listed[1].decode()) if listed else []
