"""Runs Node.js, npm and pip, and fetches the pinned packages that the browser runs."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from .cache import cached
from .paths import STATIC
from .problems import mistake

OLDEST_NODE = 20
DOWNLOAD_ADVICE = (
    "check your connection, proxy or mirror settings and run the command again;"
    " finished steps are kept"
)


def announce(step: str) -> None:
    """Progress goes to standard error, so that standard output holds only results."""
    print(f"• {step}", file=sys.stderr, flush=True)


def run(command: list[str | Path], failure: str, *, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        details = "\n".join((done.stdout + done.stderr).strip().splitlines()[-20:])
        raise mistake(None, f"{details}\n{failure}")
    return done.stdout


@cache
def node_tool(name: str) -> str:
    """The full path of node or npm, which on Windows is npm.cmd."""
    advice = f"install Node.js {OLDEST_NODE} or newer from nodejs.org and run the command again"
    found = shutil.which(name)
    if not found:
        raise mistake(None, f'Node.js is needed, but "{name}" is not on PATH; {advice}')
    if name == "node":
        version = run([found, "--version"], f"Node.js does not start; {advice}").strip()
        if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
            raise mistake(None, f"Node.js {version} is too old; {advice}")
    return found


def npm_install(folder: Path, *options: str) -> None:
    node_tool("node")
    run(
        [node_tool("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", *options],
        f"npm could not fetch the packages; {DOWNLOAD_ADVICE}",
        cwd=folder,
    )


def node_modules() -> Path:
    manifests = [STATIC / "package.json", STATIC / "package-lock.json"]

    def install(folder: Path) -> None:
        announce("Fetching Pyodide, the fonts and the bundler with npm (once)")
        for manifest in manifests:
            shutil.copy(manifest, folder)
        npm_install(folder, "--omit=dev")

    return cached("npm", manifests, install) / "node_modules"


def wheels() -> list[Path]:
    pins = STATIC / "wheels.txt"

    def download(folder: Path) -> None:
        announce("Fetching NumPy and Jinja for the browser with pip (once)")
        options = (
            "download --no-deps --require-hashes --only-binary=:all: --python-version 3.14"
            " --platform pyemscripten_2026_0_wasm32 --platform win_amd64"
        )
        run(
            [sys.executable, "-m", "pip", *options.split(), "-r", pins, "-d", folder],
            f"pip could not fetch the packages; {DOWNLOAD_ADVICE}",
        )

    return sorted(cached("wheels", [pins], download).glob("*.whl"))
