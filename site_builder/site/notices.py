"""The licences of the third-party files in a built site."""

import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ..base.paths import STATIC
from ..base.tools import node_modules, wheels

_LICENCE = re.compile(r"(licen[cs]e|copying)", re.IGNORECASE)
_WHEEL_LICENCE = re.compile(r"\.dist-info/licenses/.*[^/]$|^jaxtyping/.*LICENSE$")
_PYODIDE = """\
Pyodide is used under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), with its
package installer left out and some other modules deferred.
Its source is at https://github.com/pyodide/pyodide. It contains CPython and its standard library,
copyright Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html,
which also gives the notices of the libraries inside CPython), and Emscripten's runtime, copyright
the Emscripten authors, under the MIT License. This site carries some of the standard library as
bytecode."""


def third_party_notices() -> str:
    entries = [*_npm_licences(), *(_wheel_licence(wheel) for wheel in wheels())]
    blocks = (f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in entries)
    return "This site includes the following software and fonts.\n\n" + "\n".join(blocks)


def _npm_licences() -> Iterator[tuple[str, str]]:
    modules = node_modules()
    packages = json.loads((STATIC / "package-lock.json").read_bytes())["packages"]
    for key, package in packages.items():
        name = key.removeprefix("node_modules/")
        folder = modules / name
        if not name or package.get("dev") or "esbuild" in name or not folder.is_dir():
            continue
        files = sorted(path for path in folder.iterdir() if _LICENCE.match(path.name))
        text = _PYODIDE if name == "pyodide" else "\n".join(f.read_text("utf-8") for f in files)
        yield f"{name} {package['version']} ({package.get('license', 'see below')})", text


def _wheel_licence(wheel: Path) -> tuple[str, str]:
    with zipfile.ZipFile(wheel) as archive:
        names = sorted(name for name in archive.namelist() if _WHEEL_LICENCE.search(name))
        texts = [archive.read(name).decode(errors="replace") for name in names]
    return " ".join(wheel.name.split("-")[:2]), "\n\n".join(texts)
