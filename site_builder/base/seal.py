"""Tells whether a folder in the cache still holds what was put there.

A seal has a hash of the files, and a hash of their sizes and times. As in git, the files are read
again only when the second has changed, so that checking 70 MB takes milliseconds.
"""

import hashlib
import os
import stat
from contextlib import suppress
from pathlib import Path

from .paths import is_litter

Listing = dict[str, os.stat_result]  # by path below the folder


def write_seal(seal: Path, folder: Path) -> None:
    files = _listing(folder)
    seal.write_text(f"{_contents(folder, files)} {_stamps(files)}")


def is_intact(seal: Path, folder: Path) -> bool:
    try:
        contents, _, stamps = seal.read_text("ascii").partition(" ")
        files = _listing(folder)
        # A file written in the seal's own clock tick could change again, and keep its times.
        sealed = seal.stat().st_mtime_ns
        if stamps == _stamps(files) and all(s.st_ctime_ns < sealed for s in files.values()):
            return True
        if contents != _contents(folder, files):
            return False
    except (OSError, ValueError):
        return False
    # Only the times differ, as in a cache that was copied. Another build may be reading the seal.
    with suppress(OSError), seal.open("r+") as file:
        file.write(f"{contents} {_stamps(files)}")
    return True


def _listing(folder: Path, prefix: str = "") -> Listing:
    files: Listing = {}
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if is_litter(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            files |= _listing(Path(entry), f"{prefix}{entry.name}/")
        else:
            files[prefix + entry.name] = entry.stat(follow_symlinks=False)
    return files


def _stamps(files: Listing) -> str:
    return _hash([(name, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for name, s in files.items()])


def _contents(folder: Path, files: Listing) -> str:
    def content(name: str, mode: int) -> object:
        if not stat.S_ISREG(mode):
            return stat.S_IFMT(mode)
        with (folder / name).open("rb") as file:
            return mode & stat.S_IXUSR, hashlib.file_digest(file, "sha256").digest()

    return _hash([(name, content(name, status.st_mode)) for name, status in files.items()])


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
