"""Numbers in prose: `((widget.fact[0]:.2f))` is filled in from the widget's own computation."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from attention_widgets.drawing import formats

from ...base.problems import suggest
from ...course.widget_spec import WidgetSpec

REFERENCE = re.compile(r"\(\(([A-Za-z][\w-]*)\.(\w+)((?:\[-?\d+\])*)(?::([^()\s]+))?\)\)")

# Also what was probably meant as one, which must not be printed as it stands.
ATTEMPT = re.compile(r"\(\( ?[A-Za-z][\w-]*\.[A-Za-z_][^()\n]*\)\)")


class FactError(ValueError):
    pass


def fill_facts(text: str, widgets: Mapping[str, WidgetSpec | None], *, latex: bool = False) -> str:
    def fill(match: re.Match[str]) -> str:
        reference = REFERENCE.fullmatch(match[0])
        if reference is None:
            raise FactError(f"cannot read {match[0]}; write ((widget.name[0][1]:.2f))")
        written = _quote(reference, widgets)
        return re.sub(r",(?=\d)", "{,}", written).replace("%", r"\%") if latex else written

    return ATTEMPT.sub(fill, text)


def _quote(match: re.Match[str], widgets: Mapping[str, WidgetSpec | None]) -> str:
    widget_id, name, indices, style = match.groups()
    if widget_id not in widgets:
        raise FactError(f"{match[0]} names no widget; {suggest(widget_id, widgets)}")
    widget = widgets[widget_id]
    if widget is None:
        return "0"  # its spec is wrong, which stops the build anyway
    if name not in widget.facts:
        raise FactError(f'"{widget_id}" computes no "{name}"; {suggest(name, widget.facts)}')
    value = widget.facts[name]
    try:
        for index in re.findall(r"-?\d+", indices):
            value = value[int(index)]
    except (LookupError, TypeError, ValueError):
        raise FactError(f"{match[0]} has no such entry; count from 0") from None
    try:
        return _written(np.asarray(value).tolist(), style)
    except (TypeError, ValueError):
        raise FactError(f'{match[0]} has a bad format; try ":.2f" or ":.0%"') from None


def _written(value: Any, style: str | None) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_written(item, style) for item in value)}]"
    if isinstance(value, str):
        return value
    if style and re.search(r"\d{3}", style):
        raise ValueError("too wide")
    if style:
        return formats.styled(value, style)
    return formats.count(value) if isinstance(value, int) else formats.num(value)
