"""Notes which files a piece of work has read, so that its cached result knows when it is stale."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from .paths import is_litter

Reads = dict[str, object]  # what was found at each path

_current: ContextVar[Reads | None] = ContextVar("reads", default=None)


@contextmanager
def noting_reads() -> Iterator[Reads]:
    reads: Reads = {}
    outer, token = _current.get(), _current.set(reads)
    try:
        yield reads
    finally:
        _current.reset(token)
        if outer is not None:
            outer.update(reads)


def note_read(path: Path, data: bytes | None) -> None:
    """`data` is None where there was no file to read."""
    if (reads := _current.get()) is not None:
        reads[str(path)] = _finding(path, data)


def unchanged(reads: Reads) -> bool:
    return all(
        _finding(path := Path(name), path.read_bytes() if path.is_file() else None) == finding
        for name, finding in reads.items()
    )


def _finding(path: Path, data: bytes | None) -> object:
    """Where a link leads counts too, since no file may lie outside the course."""
    found = _neighbours(path) if data is None else hashlib.sha256(data).digest()
    return os.path.realpath(path), found


def _neighbours(path: Path) -> list[str] | None:
    """In place of an absent file: one of these may be it, under a wrong name."""
    try:
        return sorted(other.name for other in path.parent.iterdir() if not is_litter(other.name))
    except OSError:
        return None
