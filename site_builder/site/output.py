"""Writes a finished site. It replaces and deletes only files that an earlier build wrote.

All that has changed is first written to a folder of its own, so a build that is interrupted or
runs out of room leaves the old site whole. Moving the files into place then takes an instant.
Builds into one folder take turns.
"""

import filecmp
import json
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..base.cache import fingerprint
from ..base.problems import BuildError, Place, mistake
from .lock import sole_writer

Site = dict[str, bytes | Path]  # by address; a Path is a file to copy

RECORD = ".attention-course-files.json"
NOT_FOUND = "404.html"  # the one file that gives way to a teacher's own
_STAGE = ".attention-course-unfinished-"


def write_site(site: Site, out: Path) -> None:
    try:
        if out.is_file():
            raise _in_the_way(out)
        out.mkdir(parents=True, exist_ok=True)
        with sole_writer(out):
            _update(site, out)
    except OSError as error:
        raise mistake(
            None, f"cannot write to {out} ({error.strerror}); mend that, or choose another --out"
        ) from None


def _update(site: Site, out: Path) -> None:
    recorded = earlier = written_earlier(out)
    if os.path.lexists(out / NOT_FOUND) and not _is_signed(out / NOT_FOUND):
        site = {name: content for name, content in site.items() if name != NOT_FOUND}
        earlier = recorded - {NOT_FOUND}
    changed = {name: new for name, new in site.items() if not _holds(out / name, new)}
    for address in changed:
        _require_room(out, address, ours=address in earlier or address == NOT_FOUND)
    if changed or recorded != site.keys():
        _replace(out, changed, earlier, set(site))


def signed(page: bytes) -> bytes:
    """With a last line by which a later build can tell that nobody has edited the page."""
    return page + f"\n<!-- {fingerprint([page])} -->".encode()


def _is_signed(path: Path) -> bool:
    page = path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""  # git may add \r
    return page == signed(page.rpartition(b"\n")[0])


def _replace(out: Path, changed: Site, earlier: set[str], now: set[str]) -> None:
    # Assets go first and leave last, so that even a power cut parts no page from its own.
    order = sorted(changed, key=lambda name: (not name.startswith("assets/"), name))
    steps = [(RECORD, _record(earlier | now)), *((name, changed[name]) for name in order)]
    for abandoned in out.glob(f"{_STAGE}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    stage = out / f"{_STAGE}{os.getpid()}"
    stage.mkdir()
    try:
        moves = [(_staged(stage / str(i), new), name) for i, (name, new) in enumerate(steps)]
        last_record = _staged(stage / "record", _record(now))
        with _uninterrupted():
            for staged, address in moves:
                (out / address).parent.mkdir(parents=True, exist_ok=True)
                staged.replace(out / address)
            for address in earlier - now:
                _remove(out, address)
            last_record.replace(out / RECORD)
            stage.rmdir()
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _record(addresses: set[str]) -> bytes:
    return json.dumps(sorted(addresses), indent=0).encode()


def written_earlier(out: Path) -> set[str]:
    record, root = out / RECORD, out.resolve()
    addresses = listed_in(record.read_bytes(), record) if record.exists() else set()
    return {name for name in addresses if (out / name).resolve().is_relative_to(root)}


def listed_in(record: bytes, path: Path) -> set[str]:
    with suppress(ValueError):
        names = json.loads(record)
        if isinstance(names, list) and all(isinstance(x, str) and "\0" not in x for x in names):
            return set(names)
    advice = "delete the site and build it anew"
    raise mistake(Place(path), f"the list of built files is damaged; {advice}")


def foreign_files(out: Path) -> Iterator[Path]:
    """Those that a build will leave in place. Hidden ones are uploaded with the rest."""
    ours = {out / name for name in written_earlier(out)}
    paths = (path for path in sorted(out.rglob("*")) if path not in ours and path.is_file())
    yield from (path for path in paths if ".git" not in path.relative_to(out).parts)


def _holds(target: Path, content: bytes | Path) -> bool:
    if not target.is_file():
        return False
    if isinstance(content, Path):
        return filecmp.cmp(target, content)  # reads them only if their size or time differs
    return target.read_bytes() == content


def _require_room(out: Path, address: str, *, ours: bool) -> None:
    target = out / address
    obstacles = [out / up for up in Path(address).parents if (out / up).is_file()]
    if target.is_dir() or (os.path.lexists(target) and not ours):
        obstacles.append(target)
    if obstacles:
        raise _in_the_way(obstacles[0])


def _in_the_way(path: Path) -> BuildError:
    return mistake(Place(path), "no build wrote this, and it is in the way; choose another --out")


def _staged(path: Path, content: bytes | Path) -> Path:
    if isinstance(content, Path):
        status = content.stat()
        shutil.copyfile(content, path)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    else:
        path.write_bytes(content)
    return path


def _remove(out: Path, address: str) -> None:
    if (out / address).is_file():
        (out / address).unlink()
    for folder in Path(address).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (out / folder).rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl+C, or a request to end, takes effect afterwards."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    received: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in ((signal.SIGINT, signal.SIGTERM) if in_main_thread else ())
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if received:
        signal.raise_signal(received[0])
