"""`serve`: builds the course, shows it, and builds it again whenever a file changes."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL

from ..base.tools import announce
from ..site.output import RECORD
from .preview import Preview, Status, listen
from .watching import watch_sources


def serve(
    content: Path, out: Path, build_flags: list[str], port: int | None, *, open_browser: bool
) -> None:
    # Each build has a process of its own, so it sees edited kinds and cannot harm the server.
    # Folders go by their full names: the one that we stand in may be replaced by another.
    here, out = Path.cwd(), out.absolute()
    command = [sys.executable, "-P", "-m", "site_builder", "build", *build_flags]
    command += ["--content", str(content), "--out", str(out)]
    with listen(out, port) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a build ends with us
        changes = watch_sources(content, out)
        if failure := subprocess.run(command, stdout=DEVNULL, check=False).returncode:
            sys.exit(failure)
        server.publish(Status(_version(out)))
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            server.invite("course", open_browser=open_browser)
            for changed in changes:
                while changed:
                    changed = _rebuild(command, here, out, server, changes)
        finally:
            server.shutdown()


def _rebuild(
    command: list[str], here: Path, out: Path, server: Preview, changes: Iterator[bool]
) -> bool:
    """True if a newer edit cut it short, which also ends an exercise that loops for ever."""
    start = time.perf_counter()
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        folder = next(folder for folder in (here, *here.parents) if folder.is_dir())
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=DEVNULL, stderr=log
        ) as build:
            try:
                while build.poll() is None:
                    if next(changes):
                        return True
            finally:
                build.terminate()
        log.seek(0)
        said = log.read()
    mistakes = f"{said}The last good site is still shown." if build.returncode else ""
    # Without news, silence: a line could change a log in the course's folder, and so on for ever.
    if (status := Status(_version(out), mistakes)) != server.status:
        server.publish(status)
        if mistakes:
            print(mistakes, file=sys.stderr, flush=True)
        else:
            sys.stderr.writelines(line for line in said.splitlines(True) if "warning: " in line)
            announce(f"Rebuilt in {time.perf_counter() - start:.1f} s")
    return False


def _version(out: Path) -> str:
    """A build touches its record only when the site has changed."""
    return str((out / RECORD).stat().st_mtime_ns) if (out / RECORD).exists() else ""
