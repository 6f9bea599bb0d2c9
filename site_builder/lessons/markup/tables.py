"""Makes a table's rows regular, so that the parser finds the cells that were meant."""

import re
from collections.abc import Callable

from .formulas import INLINE_FORMULAS
from .markdown_text import CODE

BAR = "\ue000"  # stands for a formula's "|" until the cells have been cut

_CODE_OR_FORMULA = re.compile(f"{CODE}|{INLINE_FORMULAS}")
_CODE_OR_BAR = re.compile(rf"{CODE}|\\.|(?P<bar>\|)")
_NORM = r"\|"


def regular_rows(rows: list[str], warn: Callable[[int, str], None]) -> list[str] | None:
    """None if the header does not fit the line of dashes under it."""
    columns, regular = len(_cells(rows[1])), []
    for number, row in enumerate(rows):
        cells = _cells(row)
        if len(cells) != columns:  # otherwise no bar can be a formula's, as in "|5$|6$|"
            cells = _cells(_CODE_OR_FORMULA.sub(_hide_bars, row))
        if number == 0 and len(cells) != columns:
            warn(1, f"{columns} columns here, but {len(cells)} in the header; make them equal")
            return None
        if any(cell.strip() for cell in cells[columns:]):
            advice = r"write \| for a bar"
            warn(number, f"{len(cells)} cells in {columns} columns, so some are lost; {advice}")
        regular.append(f"| {' | '.join(_CODE_OR_FORMULA.sub(_unescape, one) for one in cells)} |")
    return regular


def _cells(row: str) -> list[str]:
    row = row.strip()
    bars = [match.start() for match in _CODE_OR_BAR.finditer(row) if match["bar"]]
    cells = [row[start + 1 : end] for start, end in zip([-1, *bars], [*bars, None], strict=True)]
    return cells[bool(bars and not cells[0]) : -1 if bars and not cells[-1] else None]


def _hide_bars(match: re.Match[str]) -> str:
    return match[0] if match["ticks"] else re.sub(r"(?<!\\)\|", BAR, match[0])


def _unescape(match: re.Match[str]) -> str:
    r"""GitHub's \| is a plain bar, and LaTeX's a double one. Those come in pairs."""
    if match["ticks"]:
        return match[0].replace(_NORM, "|")

    def single(part: str) -> str:
        return part.replace(_NORM, BAR) if part.count(_NORM) == 1 else part

    return single(re.sub(r"\([^()]*\)", lambda group: single(group[0]), match[0]))
