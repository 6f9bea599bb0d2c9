"""A lock on a folder. It leaves no file behind, and ends with its process however that ends."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..base.tools import announce


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    if (handle := _try_lock(folder)) is None:
        announce(f"Waiting for another build that is writing to {folder}")
    while handle is None:
        time.sleep(0.05)
        handle = _try_lock(folder)
    try:
        yield
    finally:
        os.close(handle)


if sys.platform == "win32":

    def _try_lock(folder: Path) -> int | None:
        try:
            return os.open(
                folder / ".attention-course-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
            )
        except FileExistsError:
            return None

else:
    import fcntl

    def _try_lock(folder: Path) -> int | None:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            return None
        except OSError:
            pass  # some network drives cannot lock a folder, and a build must still work there
        return handle
