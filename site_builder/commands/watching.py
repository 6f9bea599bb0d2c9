"""Hears of changes to the course, and in a clone to the product's own sources."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from watchfiles import Change, watch

from ..base.paths import INSTALLED, LOCALES, STATIC, TEMPLATES, is_litter

_PRODUCT = [] if INSTALLED else [LOCALES, TEMPLATES, *(STATIC / n for n in ("css", "js", "py"))]
_TICK_MS = 100

Roots = dict[Path, int]  # each folder's inode, by its real path


def watch_sources(content: Path, out: Path) -> Iterator[bool]:
    """Whether a file has changed, ten times a second. Watching starts now, before any build."""
    next(changes := _changes(content, out))
    return changes


def _changes(content: Path, out: Path) -> Iterator[bool]:
    """The system watches a folder and not its name, so one that is replaced is watched anew."""
    while True:
        roots = _roots(content)
        with closing(_batches(list(roots), content.resolve(), out.resolve())) as batches:
            next(batches, None)
            yield True
            for batch in batches:
                # A new folder may get the inode of the one just deleted.
                if _roots(content) != roots or any(
                    (Change.deleted, str(r)) in batch for r in roots
                ):
                    break
                yield bool(batch)


def _roots(content: Path) -> Roots:
    found = {}
    for folder in (content, *_PRODUCT):
        with suppress(OSError):  # the build will say that there is no course
            found[folder.resolve()] = folder.stat().st_ino
    return found


def _batches(
    roots: list[Path], content: Path, out: Path
) -> Generator[set[tuple[Change, str]], None, None]:
    def matters(_: Change, name: str) -> bool:
        path = Path(name)
        if path.is_relative_to(out) and not content.is_relative_to(out):
            return False
        below = (path.relative_to(root) for root in roots if path.is_relative_to(root))
        return any(not any(map(is_litter, relative.parts)) for relative in below)

    while not roots:
        time.sleep(_TICK_MS / 1000)
        yield set()
    start = partial(
        watch,
        *roots,
        watch_filter=matters,
        yield_on_timeout=True,
        rust_timeout=_TICK_MS,
        ignore_permission_denied=True,
    )
    try:
        yield from start()
    except FileNotFoundError:  # a folder went as watching began
        return
    except (OSError, RuntimeError):  # the system allows no more watches
        with suppress(FileNotFoundError):
            yield from start(force_polling=True)
