"""Rows of cells, and the numbers in them."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..typed import readings
from .characters import plain
from .errors import PasteError

_NUMBER = re.compile(r"[-+]?(?:[0-9]++(?:[.,][0-9]*+)?|[.,][0-9]++)(?:[eE][-+]?[0-9]++)?")
_FRACTION = re.compile(r"[-+]?[0-9.]++/[-+]?[0-9.]++")  # a comma is for the whole table to settle
_NOT_FINITE = re.compile(r"[-+]?(?:\w{1,5}\.)?(?:nan|inf|infinity|∞|\\infty)", re.IGNORECASE)
_EMPHASIS = re.compile(r"^(\*{1,3}|_{1,2}|[`$])(.+?)\1$")
_JULIA_EXPONENT = re.compile(r"(?<=\.)(\d++)f(?=-?\d)")
_GROUPED = re.compile(r"[-+]?[0-9]{1,3}(?:[., '][0-9]{3})++(?:[.,][0-9]++)?")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]++,[0-9]++(?:[eE][-+]?[0-9]++)?")
_FOREIGN = re.compile(r"[^-+.0-9eE]")
_SEPARATOR = re.compile(r"\s*+,\s*+|\s++")
ELLIPSIS = re.compile(r"\.\.|…|\\[cvdl]?dots")
FORMULA = r"['=+\-@＝＋－＠\s]"  # how a label that CSV files guard with an apostrophe starts
_TOTAL = r"(?i:total|sum|[合總总][計计]):?"
NAME_MARK = r"(?:[:：=→]|->)"


class Row(NamedTuple):
    line: int
    cells: list[str]
    label: str | None = None
    lead: str | None = None  # what stood before the numbers, be it a label or an index
    semicolons: bool = False  # between semicolons, a comma can only be a decimal mark


def unguarded(label: str) -> str:
    return re.sub(rf"^'(?={FORMULA}|{_TOTAL}$)", "", label)


def label_of(cell: str) -> str:
    return unguarded(re.sub(rf"(?<=\S) *+{NAME_MARK}$", "", cell))


def _spelled(cell: str) -> str:
    """As Python would spell the number."""
    cell = plain(cell)
    if _FOREIGN.search(cell):
        cell = _JULIA_EXPONENT.sub(r"\1e", _EMPHASIS.sub(r"\2", cell))
    return cell


def is_number(cell: str) -> bool:
    cell = _spelled(cell)
    return bool(_NUMBER.fullmatch(cell) or _NOT_FINITE.fullmatch(cell) or _fraction(cell))


def _fraction(text: str) -> list[float]:
    return readings(text) if _FRACTION.fullmatch(text) else []


def split_cells(text: str, line: int, whole: bool) -> list[str]:
    """Split at commas or spaces. Unless the numbers are `whole`, a comma may be a decimal mark."""
    text = text.strip().removesuffix(",").rstrip()
    if "," not in text:
        return text.split()
    groups = (part.split() for part in text.split(","))
    if all(len(group) > 1 and all(map(is_number, group)) for group in groups):
        raise PasteError("ambiguous_groups", line=line, text=text)
    if not whole and "." not in text:
        pieces = [piece.removesuffix(",") for piece in text.split()]
        numbers = [piece for piece in pieces if is_number(piece)]
        commas = [piece for piece in numbers if _DECIMAL_COMMA.fullmatch(piece)]
        if commas and len(numbers) > 1:
            if len(commas) < len(numbers) or ", " in text:  # as in "1,2 3" or "1,2, 3,4"
                raise PasteError("ambiguous_comma", line=line, text=commas[0])
            return pieces
    return _SEPARATOR.split(text)


def to_numbers(rows: Sequence[Row], *, minus_infinity: bool = False) -> list[list[float]]:
    _check_decimal_marks(rows)
    return [_row_numbers(row, index, minus_infinity) for index, row in enumerate(rows, 1)]


def _row_numbers(row: Row, index: int, minus_infinity: bool) -> list[float]:
    if not _FOREIGN.search("".join(row.cells)):  # the usual row, without a pattern for each cell
        with suppress(ValueError):
            numbers = list(map(float, row.cells))
            if math.isfinite(sum(numbers)):
                return numbers
    return [
        _number(cell, minus_infinity, line=row.line, row=index, column=column)
        for column, cell in enumerate(row.cells, 1)
    ]


def _number(cell: str, minus_infinity: bool, **place: int) -> float:
    text = _spelled(cell)
    if _NUMBER.fullmatch(text):
        number = float(text.replace(",", "."))
        if math.isfinite(number):
            return number
    if fraction := _fraction(text):
        return fraction[0]
    if is_number(text):
        if minus_infinity and text[0] == "-" and "nan" not in text.lower():
            return -math.inf
        raise PasteError("not_finite", text=cell, **place)
    if not text:
        raise PasteError("missing", **place)
    if text[0] == text[-1] in "\"'" and is_number(text[1:-1]):
        raise PasteError("quoted", line=place["line"], text=cell)
    if ELLIPSIS.match(text):
        raise PasteError("elided", line=place["line"])
    raise PasteError("grouped" if _GROUPED.fullmatch(text) else "not_number", text=cell, **place)


def _check_decimal_marks(rows: Sequence[Row]) -> None:
    """1,234 is a thousand and more to some readers and about one to others: never guess."""
    commas = [
        (row, cell)
        for row in rows
        if "," in plain("".join(row.cells))
        for cell in map(plain, row.cells)
        if "," in cell and _NUMBER.fullmatch(cell)
    ]
    if not commas:
        return
    points = any("." in cell and is_number(cell) for row in rows for cell in row.cells)
    proven = any(row.semicolons or not _MAYBE_THOUSANDS.fullmatch(cell) for row, cell in commas)
    if points or not proven:
        row, cell = commas[0]
        raise PasteError("ambiguous_comma", line=row.line, text=cell)


def check_split_decimals(rows: Sequence[Row]) -> None:
    """Refuse 0,43,0,05: whole numbers that look like decimals cut at their commas."""
    if not rows or any(len(row.cells) % 2 for row in rows):
        return
    pairs = [
        (row, row.cells[i], row.cells[i + 1]) for row in rows for i in range(0, len(row.cells), 2)
    ]
    if not all(units.lstrip("-").isdigit() and part.isdigit() for _, units, part in pairs):
        return
    below_one = all(units in ("0", "-0") for _, units, _ in pairs)
    for row, units, part in pairs:
        if units == "-0" or (len(part) > 1 and (below_one or part[0] == "0")):
            raise PasteError("ambiguous_comma", line=row.line, text=f"{units},{part}")


def ends_in_total(rows: Sequence[Row]) -> bool:
    """A spreadsheet's last row may be the sum of the others, and no token."""
    if len(rows) < 3 or not re.fullmatch(_TOTAL, rows[-1].lead or ""):
        return False
    columns = zip(*to_numbers(rows, minus_infinity=True), strict=False)
    return all(abs(sum(column) - total) < 1e-6 for *column, total in columns)
