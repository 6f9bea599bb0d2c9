"""The sites of earlier releases, each built by its own builder from the repository's history."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from site_builder.base.cache import cached
from site_builder.base.paths import ROOT
from site_builder.base.tools import announce, run

RELEASES = ("0afa1a1", "0acf4f4")


def released_sites() -> dict[str, Path]:
    """By commit. A release that this copy of the repository lacks is left out, with a message."""
    sites = {}
    for commit in RELEASES:
        if _is_in_history(commit):
            sites[commit] = cached("release", [commit], partial(_build, commit))
        else:
            announce(
                f"Release {commit} is left out, since this copy's history lacks it;"
                ' in a shallow clone, run "git fetch --unshallow"'
            )
    return sites


def _is_in_history(commit: str) -> bool:
    command = ["git", "cat-file", "-e", f"{commit}^{{commit}}"]
    return bool(shutil.which("git")) and not subprocess.call(
        command, cwd=ROOT, stderr=subprocess.DEVNULL
    )


def _build(commit: str, site: Path) -> None:
    announce(f"Building release {commit} (once)")
    with tempfile.TemporaryDirectory() as folder:
        archive, source = Path(folder, "source.zip"), Path(folder, "source")
        run(["git", "archive", "--output", archive, commit], f"git cannot read {commit}", cwd=ROOT)
        shutil.unpack_archive(archive, source)
        subprocess.run(
            [sys.executable, "-m", "site_builder", "build", "--out", site],
            cwd=source,
            env=os.environ | {"PYTHONPATH": f"{source}{os.pathsep}{source / 'static/py'}"},
            stdout=subprocess.DEVNULL,
            check=True,
        )
