"""Arrays of any rank on their way to the page: as JSON, and from there as tables."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from .exercise import Arguments, Exercise
from .results import Numbers, differing
from .verdict import Shown

SHOWN_CELLS = 600  # a larger array is reported by its shape alone


@dataclass(frozen=True)
class Table:
    index: tuple[int, ...]  # where it lies along the leading axes
    values: Numbers  # [rows, columns]
    styles: list[list[str]]


@dataclass(frozen=True)
class Drawn:
    name: str
    shape: list[int]
    places: int
    tables: list[Table]
    text: str = ""


def show_inputs(exercise: Exercise, arguments: Arguments) -> list[Shown]:
    return [_show(*pair) for pair in zip(exercise.parameters, arguments, strict=True)]


def show_results(
    exercise: Exercise, parts: list[Numbers], expected: list[Numbers] | None = None
) -> list[Shown]:
    shown = [_show(*pair) for pair in zip(exercise.returns or [""], parts, strict=True)]
    for entry, got, wanted in zip(shown, parts, expected or [], strict=False):
        if got.shape == wanted.shape:
            entry["differs"] = differing(got, wanted).ravel().tolist()
    return shown


def _show(name: str, value: Any) -> Shown:
    if value is None or callable(value):
        text = "None" if value is None else value.__doc__ or value.__name__
        return {"name": name, "shape": [], "cells": [], "text": text}
    array = np.asarray(value)
    cells = array.ravel().tolist() if array.size <= SHOWN_CELLS else []
    return {
        "name": name,
        "shape": list(array.shape),
        "cells": [cell if math.isfinite(cell) else str(cell) for cell in cells],
    }


def draw_all(verdict: Mapping[str, Any]) -> dict[str, list[Drawn]]:
    keys = ("inputs", "expected", "actual", "finale")
    return {key: [draw(shown) for shown in verdict[key]] for key in keys if key in verdict}


def draw(shown: Shown) -> Drawn:
    """One table for each matrix in the last two axes."""
    shape, cells = shown["shape"], shown["cells"]
    if not cells:
        return Drawn(shown["name"], shape, 0, [], shown.get("text", ""))
    values = np.atleast_2d(np.reshape([float(cell) for cell in cells], shape))
    styles = np.where([cell is False for cell in cells], "is-masked", "")
    styles = np.where(shown.get("differs", False), "is-differing", styles).reshape(values.shape)
    # Round inputs are easier to read, and to check by hand, without their trailing zeros.
    small = values[np.abs(values) < 1e15]
    places = next((n for n in (0, 1, 2) if (small.round(n) == small).all()), 4)
    tables = [Table(at, values[at], styles[at].tolist()) for at in np.ndindex(values.shape[:-2])]
    return Drawn(shown["name"], shape, places, tables)
