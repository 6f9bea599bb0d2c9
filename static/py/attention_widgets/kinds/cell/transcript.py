"""What a run has printed, as a terminal would show it, or else its start and its end."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

MOST_PRINTED = 200_000  # characters

# A notebook's cell or else 0; "printed", "value", "skipped" or "gap"; and the text.
Piece = Sequence[Any]


def condensed(pieces: Iterable[Piece]) -> tuple[list[Piece], int]:
    """Also returns how many characters it has cut. Parts may be condensed before the whole is."""
    runs = groupby(pieces, key=lambda piece: (piece[0], piece[1]))
    joined: list[Piece] = [
        [*key, _overwritten("".join(one[2] for one in run))] for key, run in runs
    ]
    total, half = sum(len(text) for _, _, text in joined), MOST_PRINTED // 2
    if total <= MOST_PRINTED:
        return joined, 0
    start, end = list(_between(joined, 0, half)), _between(joined, total - half, total)
    return [*start, [start[-1][0], "gap", ""], *end], total - MOST_PRINTED


def _overwritten(text: str) -> str:
    """What follows a carriage return replaces its line. One at either end has yet to act."""
    if "\r" not in text:
        return text
    lines = [line.rstrip("\r") for line in text.split("\n")]
    shown = "\n".join(line.rpartition("\r")[2] for line in lines)
    return "\r" * ("\r" in lines[0]) + shown + "\r" * text.endswith("\r")


def _between(pieces: list[Piece], low: int, high: int) -> Iterator[Piece]:
    at = 0
    for cell, role, text in pieces:
        if part := text[max(low - at, 0) : max(high - at, 0)]:
            yield [cell, role, part]
        at += len(text)


def by_cell(pieces: list[Piece]) -> dict[int, dict[str, str]]:
    """Each cell's text for each role. There is at least one cell."""
    cells: dict[int, dict[str, str]] = {}
    for cell, role, text in pieces or [[0, "printed", ""]]:
        texts = cells.setdefault(cell, {"skipped": "", "printed": "", "value": ""})
        if role == "gap":
            texts["printed"] += "\n⋮\n"
        else:
            texts[role] += text.replace("\r", "")
    return cells
