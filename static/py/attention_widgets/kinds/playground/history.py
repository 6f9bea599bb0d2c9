"""The fillings of the form that are set aside, and how they are stored."""

import zlib
from bisect import bisect_left
from dataclasses import asdict, dataclass, field
from typing import Any

from .settings import Settings, changed_fields, settings_from

MOST_SAVED = 500_000  # characters; the browser's storage also holds the learner's progress
MOST_IN_ALL = 2 * MOST_SAVED
_SHORTEST_WORK = 5  # characters; less is retyped sooner than found again


@dataclass(frozen=True)
class Entry:
    settings: Settings
    # If the form has a fault, its last filling without one.
    last_good: Settings | None = field(default=None, compare=False)
    # Tokens or numbers were typed into it, and not only switches changed.
    own: bool = field(default=False, compare=False)

    @property
    def key(self) -> str:
        """Names it in a list whose order changes."""
        return str(zlib.crc32(ascii(self.settings).encode()))


def way_back(entries: list[Entry]) -> Entry | None:
    return next(iter(_own_first(entries)), None)


def overwrites(before: str, after: str) -> bool:
    """Whether an edit takes away most of a field at once, as pasting over it does."""
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    return len(before) >= _SHORTEST_WORK and 2 * (start + end) < len(before)


def _shared_start(one: str, other: str) -> int:
    """By bisection: this runs at every keystroke, on up to a megabyte."""
    lengths = range(1, len(one) + 1)
    return bisect_left(lengths, True, key=lambda length: not other.startswith(one[:length]))


def size(settings: Settings | None) -> int:
    return sum(len(str(value)) for value in vars(settings).values()) if settings else 0


def storable(entries: list[Entry]) -> list[Entry]:
    """Those that fit into storage: the first before all others, then those with own numbers."""
    room, fitting = MOST_IN_ALL, {}
    for entry in [*entries[:1], *_own_first(entries[1:])]:
        fits = entry
        if size(entry.settings) > MOST_SAVED and entry.last_good:
            fits = Entry(entry.last_good, own=entry.own)
        needed = size(fits.settings) + size(fits.last_good)
        if size(fits.settings) <= MOST_SAVED and needed <= room:
            room, fitting[entry] = room - needed, fits
    return [fitting[entry] for entry in entries if entry in fitting]


def to_record(entries: list[Entry]) -> dict[str, Any]:
    """The first entry's fields, and beside them only what there is to add."""
    first, *rest = entries
    earlier = [changed_fields(entry.settings) | _remarks(entry) for entry in rest]
    return asdict(first.settings) | _remarks(first) | ({"earlier": earlier} if earlier else {})


def from_record(record: object) -> list[Entry]:
    """Storage may hold anything. A damaged entry does not take the others with it."""
    earlier = record.get("earlier") if isinstance(record, dict) else None
    entries = []
    for item in [record, *(earlier if isinstance(earlier, list) else [])]:
        if isinstance(item, dict):
            fields = {name: item[name] for name in item.keys() - {"earlier", "last_good", "own"}}
            if settings := settings_from(fields):
                own = item.get("own") is not False
                entries.append(Entry(settings, settings_from(item.get("last_good")), own))
    return entries


def _remarks(entry: Entry) -> dict[str, Any]:
    last_good = {"last_good": changed_fields(entry.last_good)} if entry.last_good else {}
    return last_good | ({} if entry.own else {"own": False})


def _own_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: not entry.own)
