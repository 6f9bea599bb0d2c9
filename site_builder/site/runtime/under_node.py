"""What only the browser's own Python can tell, asked of it under Node.js."""

import json
import tempfile
import zipfile
from pathlib import Path

from ...base.pack import Files, pack
from ...base.paths import STATIC
from ...base.tools import node_modules, node_tool, run

PACK_READER = STATIC / "js/runtime/pack.js"
_HERE = Path(__file__).parent


def compiled(sources: Files) -> Files:
    """Each `.py` as a `.pyc`, and other files as they are."""
    with tempfile.TemporaryDirectory() as scratch:
        with zipfile.ZipFile(Path(scratch, "in.zip"), "w") as archive:
            for name, data in sources.items():
                archive.writestr(name, data)
        failure = "Pyodide could not compile the Python above; mend it, or update Node.js"
        _run("compile_sources.mjs", [scratch], failure)
        return unzip(Path(scratch, "out.zip"))


def imported(sources: Files, modules: str) -> tuple[Files, Files]:
    """The files that the interpreter loads as it starts, and those that `modules` add."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "sources.pack").write_bytes(pack(sources, level=0))
        zipfile.ZipFile(Path(scratch, "empty.zip"), "w").close()
        arguments = [scratch, str(PACK_READER), *modules.split()]
        failure = "Pyodide does not start; update Node.js, or mend runtime/stand_ins.py"
        started, loaded = json.loads(_run("trace_imports.mjs", arguments, failure))
    return (
        {name: sources[name] for name in started},
        {name: sources[name] for name in loaded if name not in started},
    )


def unzip(path: Path, prefix: str = "") -> Files:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {prefix + name: archive.read(name) for name in names}


def _run(script: str, arguments: list[str], failure: str) -> str:
    return run([node_tool("node"), _HERE / script, node_modules() / "pyodide", *arguments], failure)
