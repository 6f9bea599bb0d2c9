"""The cells of the macros that draw tables, which describe the arguments.

In a template they would take half of a slider's frame.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup, escape
from numpy.typing import ArrayLike

from .formats import exact, legible, num, rows_of, shades

_ACTIVE = ' class="is-active"'
# These tell a screen reader what the class shows.
_TAGS = {"is-dropped": "del", "is-differing": "mark"}


@lru_cache(maxsize=512)
def _escaped(text: str) -> str:
    return str(escape(text))


def _label(label: object) -> str:
    """In the browser `escape` is plain Python, and slow."""
    return _escaped(str(label)) if type(label) in (str, int) else escape(label)


def printed(values: ArrayLike) -> str:
    return "".join(f"{num(value)} " for row in rows_of(values) for value in row)


def column_headers(labels: Iterable[object], active: int | None) -> Markup:
    return Markup(
        "\n".join(
            f'<th scope="col"{_ACTIVE if j == active else ""}>{_label(label)}</th>'
            for j, label in enumerate(labels)
        )
    )


def matrix_rows(
    cells: Sequence[str],
    labels: Sequence[object],
    width: int,
    point: str | None,
    active: int | None,
    sums: ArrayLike | None,
    places: int,
) -> Markup:
    """Each row's `cells`, between its label and its sum."""
    lines, event = [], _label(point or "")
    totals = None if sums is None else rows_of(sums)[0]
    for i, row in enumerate(cells):
        points = f' data-point="{event}={i},{i if i < width else 0}"' if event else ""
        lines += [
            f"<tr{_ACTIVE}>" if i == active else "<tr>",
            f'<th scope="row"{points}>{_label(labels[i])}</th>',
            row,
        ]
        if totals:
            lines.append(f'<td class="matrix-sum">{num(totals[i], places)}</td>')
        lines.append("</tr>")
    return Markup("\n".join(lines))


def cell_rows(
    values: ArrayLike,
    places: int | None,
    top: float | None,
    heat: bool,
    styles: Sequence[Sequence[str]] | None,
    point: str | None,
    active: Sequence[int | None],
) -> list[Markup]:
    """Each row's cells, one on a line. Without `places`, each is written as its size needs."""
    rows, event = [], _label(point or "")
    for i, (row, shaded) in enumerate(zip(rows_of(values), shades(values, top), strict=True)):
        cells = []
        for j, value in enumerate(row):
            classes = styles[i][j] if styles else ""
            if i == active[0] and j == active[1]:
                classes += " is-active"
            rest = _attributes_and_text(value, places, shaded[j] if heat else None, classes)
            cells.append(f'<td data-point="{event}={i},{j}"{rest}' if event else f"<td{rest}")
        rows.append(Markup("\n".join(cells)))
    return rows


@lru_cache(maxsize=4096, typed=True)
def _attributes_and_text(
    value: float, places: int | None, shade: float | None, classes: str
) -> str:
    html = f' data-value="{exact(value)}"'
    text = legible(value) if places is None else num(value, places)
    if shade is not None:
        shade = shade if text.strip("0.") else 0.0  # what reads as zero is not coloured
        html += f' style="--heat:{abs(shade)}"'
        classes += " is-negative" if shade < 0 else ""
    if names := classes.split():
        html += f' class="{_escaped(" ".join(names))}"'
        for tag in (_TAGS[name] for name in names if name in _TAGS):
            text = f"<{tag}>{text}</{tag}>"
    return f"{html}>{text}</td>"


def with_active(table: str, point: str) -> Markup:
    """A matrix that was drawn without an active entry, with that of this event marked."""
    html = str(table)
    start = html.index(f'<td data-point="{point}"')
    end = html.index(">", start)
    tag = html[start:end]
    marked = tag.replace(' class="', ' class="is-active ') if " class=" in tag else tag + _ACTIVE
    return Markup(html[:start] + marked + html[end:])


def mask_rows(
    mask: ArrayLike, stored: int | None, point: str | None, active: object, origin: object
) -> Markup:
    """The rows of a boolean grid, one on a line."""
    lines, event = [], _label(point or "")
    marked = {origin: ' class="is-origin"', active: _ACTIVE}
    for i, row in enumerate(rows_of(mask)):
        classes = "is-copy" if stored is not None and i >= stored else ""
        classes += " is-active" if active == (i, None) else ""
        cells = ""
        for j, visible in enumerate(map(int, row)):
            points = f' data-point="{event}={i},{j}"' if event else ""
            cells += f'<td data-value="{visible}"{marked.get((i, j), "")}{points}>{visible}</td>'
        lines.append(f'<tr class="{classes}"><th scope="row">{i}</th>{cells}</tr>')
    return Markup("\n".join(lines))
