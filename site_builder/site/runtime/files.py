"""The runtime's files: the interpreter, five packs, and those of optional_packs.py.

`loader` holds Pyodide's JavaScript, `start` what the interpreter imports as it starts, `numpy`
what widgets import, and `course` our own code. `rest` is laid over them for jobs: all else of NumPy
and the standard library, the real module for each deferred one, and the SIMD kernel.
"""

import json
import re
from pathlib import Path

from ...base.cache import cached
from ...base.pack import SITE_PACKAGES, STDLIB, pack, publish, squeezed
from ...base.paths import BUILDER, KERNEL, files_under
from ...base.tools import announce, node_modules, wheels
from ...course.kinds.folders import Kinds
from . import stand_ins
from .course_pack import course_folder
from .optional_packs import PACK_OF, metadata, optional_folder, project
from .plain_sort import with_plain_sort
from .under_node import PACK_READER, compiled, imported, unzip
from .wide_integers import widened

# A widget that imports anything else still works, but first waits for the pack `rest`.
WIDGET_IMPORTS = (
    "numpy numpy.typing jinja2 jinja2.debug base64 contextvars csv dataclasses heapq html.parser"
    " json pkgutil random unicodedata zlib encodings.utf_8_sig encodings.utf_16"
)
# Bytecode is quicker to import, but larger, so the standard library beyond these stays source.
JOB_IMPORTS = f"{WIDGET_IMPORTS} asyncio numpy.random symtable"
_UNUSED = re.compile(r"/tests/|_tests\.|\.dist-info/|/(_pyinstaller|_examples)/|/conftest\.py")
_OTHER_RECIPES = ("course_pack", "optional_packs")
_RECIPE = [
    *(p for p in files_under(Path(__file__).parent) if p.stem not in _OTHER_RECIPES),
    BUILDER / "base/pack.py",
    PACK_READER,
]


def runtime_folders(kinds: Kinds) -> list[Path]:
    """Cached folders whose files, already named by their hashes, go into assets/."""
    pyodide, packages = node_modules() / "pyodide", wheels()
    pinned: list[Path | str] = [
        pyodide / "package.json",
        *(wheel.name for wheel in packages),
        *_RECIPE,
    ]
    optional = [wheel for wheel in packages if project(wheel)[0] in PACK_OF]
    packages = [wheel for wheel in packages if wheel not in optional]
    libraries = cached(
        "runtime",
        [*pinned, *files_under(KERNEL)],
        lambda to: _pack_libraries(to, pyodide, packages),
    )
    return [libraries, course_folder(pinned, kinds), optional_folder(pinned, optional)]


def _pack_libraries(folder: Path, pyodide: Path, packages: list[Path]) -> None:
    announce("Compiling Python's libraries for a quick start (once)")
    sources = unzip(pyodide / "python_stdlib.zip", f"{STDLIB}/")
    for wheel in packages:
        sources |= {
            name: data
            for name, data in unzip(wheel, f"{SITE_PACKAGES}/").items()
            if name.endswith((".py", ".so")) and not _UNUSED.search(name)
        }
    sources = with_plain_sort(widened(sources))
    start, numpy = imported(stand_ins.for_widgets(sources), WIDGET_IMPORTS)
    whole, early = stand_ins.for_jobs(sources), start | numpy
    rest = {name: data for name, data in whole.items() if early.get(name) != data}
    for_jobs = {name for files in imported(whole, JOB_IMPORTS) for name in files}
    # A package is compiled whole, as under `python -OO`: NumPy asserts things of its docstrings,
    # so a module that kept its asserts would fail beside one that has lost its docstrings.
    names = [name for name in rest if name in for_jobs or name.startswith(SITE_PACKAGES)]
    rest |= compiled({name: rest.pop(name) for name in names})
    rest |= {f"kernel/{path.name}": path.read_bytes() for path in files_under(KERNEL)}
    for wheel in packages:
        rest |= metadata(*project(wheel))

    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    loader = {name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    loader["lock.json"] = json.dumps(lock).encode()
    publish(folder, "python", ".wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
    packs = {"loader": loader, "start": compiled(start), "numpy": compiled(numpy)}
    for name, files in packs.items():  # every first visit waits for these
        publish(folder, name, ".pack", squeezed(pack(files, level=1)))
    publish(folder, "rest", ".pack", pack(rest))
