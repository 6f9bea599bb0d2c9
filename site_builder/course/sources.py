"""Reads a course's files, however they were saved."""

import json
import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..base.problems import Place, Problem, Problems, mistake
from ..base.reads import note_read
from .yaml_tree import Key, parse_yaml

MAX_FILE_BYTES = 2**20

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def exists(path: Path) -> bool:
    """For optional files: a result that was made without one is stale once it appears."""
    if not path.is_file():
        note_read(path, None)
    return path.exists()


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise mistake(Place(path), "this is not a file; put a file in its place")
        if status.st_size > limit:
            raise mistake(Place(path), f"the file is over {limit:,} bytes; make it smaller")
        data = path.read_bytes()
    except FileNotFoundError:
        advice = f'rename "{twin.name}"' if (twin := misnamed(path)) else "create it"
        raise mistake(Place(path), f"this file is missing; {advice}") from None
    except OSError as error:
        raise mistake(Place(path), f"{error.strerror}; make it a readable file") from None
    note_read(path, data)
    return data


def misnamed(path: Path) -> Path | None:
    """A file that was surely meant to be this one: Words.yaml, words.yml or words.yaml.txt."""
    meant = {path.name, path.name.replace(".yaml", ".yml"), f"{path.name}.txt"}
    return next((other for other in path.parent.glob("*") if other.name.lower() in meant), None)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text with plain line ends, and exactly one at its end."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, -16 or -32; not only for JSON
    except UnicodeDecodeError as error:
        place = Place(path, len(error.object[: error.start + 1].splitlines()))
        raise mistake(place, "the file is not Unicode text; save it as UTF-8") from None
    text = re.sub("\r{1,2}\n|\r", "\n", text.lstrip("\ufeff"))
    if control := _CONTROL.search(text):
        place = Place(path, text.count("\n", 0, control.start()) + 1)
        raise mistake(place, f"an invisible control character, U+{ord(control[0]):04X}; remove it")
    return text.rstrip("\n") + "\n"


@dataclass(frozen=True)
class Document:
    """Part of a YAML file: lists, mappings and strings, and the line of each."""

    path: Path
    data: Any
    lines: dict[Key, int]
    prefix: Key = ()
    text: str = ""  # of the whole file
    doubts: tuple[Problem, ...] = ()  # warnings about it
    behind: "Document | None" = None  # where the keys stand that `lines` lacks

    def place(self, *key: str | int) -> Place:
        """Where the key stands, or else its nearest parent."""
        full = (*self.prefix, *key)
        if lender := self._holder(full):
            return Place(lender.path, lender.lines[full])
        while full and full not in self.lines:
            full = full[:-1]
        return Place(self.path, self.lines.get(full, 1))

    def _holder(self, key: Key) -> "Document | None":
        return self if key in self.lines else self.behind and self.behind._holder(key)

    def part(self, *key: str | int) -> "Document":
        """Its data is None where the key leads nowhere."""
        data = self.data
        for step in key:
            try:
                data = None if isinstance(data, str) else data[step]
            except (LookupError, TypeError):
                data = None
        return replace(self, data=data, prefix=(*self.prefix, *key))

    def leaves(self) -> dict[str, tuple[str, Place]]:
        """Every string, under its dotted key."""
        return {
            ".".join(map(str, key)): (text, self.place(*key))
            for key, text in _leaves(self.data)
            if key
        }


def _leaves(data: Any, key: Key = ()) -> Iterator[tuple[Key, str]]:
    if isinstance(data, str):
        yield key, data
    elif data:
        for name, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, (*key, name))


def read_yaml(path: Path) -> Document:
    text, problems = read_text(path), Problems()
    data, lines = parse_yaml(path, text, problems)
    return Document(path, data, lines, text=text, doubts=tuple(problems.found))
