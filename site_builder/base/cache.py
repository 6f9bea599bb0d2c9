"""The user's cache folder. An entry is named by its inputs, appears only when complete, and is
made again if it is found damaged.
"""

import hashlib
import os
import re
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .paths import files_under
from .problems import mistake
from .seal import is_intact, write_seal

SPARE_VERSIONS = 3
_FILES, _SEAL = "files", "seal"  # the two parts of an entry
_DAY = 24 * 60 * 60


def cache_root() -> Path:
    """Its real path. The Microsoft Store's Python redirects a folder as it makes it, and Node.js
    would look for it in vain under the name that was asked for."""
    root = Path(os.environ.get("ATTENTION_COURSE_CACHE") or user_cache_path("attention-course"))
    with suppress(OSError):  # those who must write to it say so
        root.mkdir(parents=True, exist_ok=True)
    return root.resolve()


def fingerprint(inputs: Iterable[Path | bytes | str], length: int = 12) -> str:
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            item = item.name.encode() + item.read_bytes()
        data = item.encode(errors="surrogatepass") if isinstance(item, str) else item
        digest.update(hashlib.sha256(data).digest())
    return digest.hexdigest()[:length]


def fingerprint_tree(root: Path, files: Iterable[Path] | None = None) -> str:
    """Each file's place below `root` counts too, since many have the same name."""
    paths = files_under(root) if files is None else files
    return fingerprint(item for path in paths for item in (path.relative_to(root).as_posix(), path))


def cached(name: str, inputs: Iterable[Path | bytes | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills from these inputs."""
    entry = cache_root() / f"{name}-{fingerprint([_SEAL, *inputs])}"
    if _is_usable(entry):
        with suppress(OSError):
            os.utime(entry)
        return entry / _FILES
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix="unfinished-", dir=entry.parent))
    except OSError as error:
        raise mistake(
            None,
            f"cannot write to {entry.parent} ({error.strerror});"
            " set ATTENTION_COURSE_CACHE to a folder that you can write to",
        ) from None
    if damaged := os.path.lexists(entry):
        print(f"• {entry} is damaged; making it again", file=sys.stderr, flush=True)
    try:
        new = scratch / "new"
        (new / _FILES).mkdir(parents=True)
        make(new / _FILES)
        write_seal(new / _SEAL, new / _FILES)
        if damaged and not _is_usable(entry):
            with suppress(FileNotFoundError):  # another build is mending it too
                entry.rename(scratch / "damaged")
        new.rename(entry)
    except OSError:
        if not _is_usable(entry):  # else another build got there first
            raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    _drop_unused(name, spare=SPARE_VERSIONS)
    _drop_unused("unfinished", spare=0)
    return entry / _FILES


def _is_usable(entry: Path) -> bool:
    return is_intact(entry / _SEAL, entry / _FILES)


def _drop_unused(name: str, spare: int) -> None:
    """Remove an entry's older versions, unless a build may still be using them."""
    with suppress(OSError):  # another build is doing the same
        folders = [p for p in cache_root().iterdir() if re.fullmatch(rf"{name}-\w+", p.name)]
        for folder in sorted(folders, key=lambda path: -path.stat().st_mtime)[spare:]:
            if folder.stat().st_mtime < time.time() - _DAY:
                # Renamed first, so that a half-removed folder never passes for an entry.
                doomed = folder.rename(folder.with_name(f"unfinished-{secrets.token_hex(4)}"))
                shutil.rmtree(doomed)
