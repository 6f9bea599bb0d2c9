"""A pack is many files as one download. static/js/runtime/pack.js reads it.

It is gzip of: a 4-byte length, a JSON list of [path, size], and the files' bytes.
"""

import base64
import gzip
import json
import struct
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import zopfli.gzip

from .cache import fingerprint

Files = dict[str, bytes]  # by path in the browser's file system

STDLIB = "lib/python3.14"
SITE_PACKAGES = f"{STDLIB}/site-packages"


def installed(root: Path, paths: Iterable[Path]) -> Files:
    return {f"{SITE_PACKAGES}/{p.relative_to(root).as_posix()}": p.read_bytes() for p in paths}


def pack(files: Files, level: int = 9) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    body = b"".join([struct.pack("<I", len(index)), index, *(files[name] for name in names)])
    return gzip.compress(body, level, mtime=0)


def squeezed(data: bytes) -> bytes:
    """The same pack, 5% smaller, for a second a megabyte."""
    smaller: bytes = zopfli.gzip.compress(gzip.decompress(data), numiterations=1)
    return smaller


def unpack(data: bytes) -> Files:
    body = BytesIO(gzip.decompress(data))
    (length,) = struct.unpack("<I", body.read(4))
    return {name: body.read(size) for name, size in json.loads(body.read(length))}


def publish(folder: Path, name: str, suffix: str, data: bytes) -> None:
    """Write the file, and a script that holds it: a page opened from disk cannot fetch."""
    file_name = f"{name}.{fingerprint([data])}{suffix}"
    (folder / file_name).write_bytes(data)
    script = b'document.currentScript.base64="%s"' % base64.b64encode(data)
    (folder / f"{file_name}.js").write_bytes(script)
