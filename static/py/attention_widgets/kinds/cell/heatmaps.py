"""`show(matrix, tokens)`: gathered as JSON while the code runs, and drawn afterwards."""

import math
from collections.abc import Iterable
from itertools import islice
from typing import Any, NoReturn, TypedDict

import numpy as np

from attention_widgets.drawing.formats import clipped, shape
from attention_widgets.running.reports import Array, Problem
from attention_widgets.running.values import describe, unpack

MOST_MAPS = 12
MOST_ROWS = 24  # and as many columns
LABEL_ROOM = 24
TITLE_ROOM = 80


class Heatmap(TypedDict):
    title: str
    index: list[int]  # along the leading axes
    shape: list[int]  # of the whole array
    top: float  # its largest finite size, so that its heatmaps share one scale
    values: Array
    rows: list[str]
    columns: list[str]


class ShowError(ValueError):
    """`Gallery.refusal` explains it."""


class Gallery:
    def __init__(self) -> None:
        self.maps: list[Heatmap] = []
        self.left_out = 0
        self.refusal: Problem | None = None

    def show(
        self,
        matrix: Any,
        tokens: Iterable[object] | None = None,
        *,
        columns: Iterable[object] | None = None,
        title: object = "",
    ) -> None:
        """Draw a heatmap, or one for each index of the leading axes."""
        array = self._numbers(matrix)
        grids = np.atleast_2d(array)
        *leading, height, width = grids.shape
        rows, across = self._labels(_texts(tokens), _texts(columns), height, width)
        room, count = MOST_MAPS - len(self.maps), math.prod(leading)
        self.left_out += max(count - room, 0)
        indices = list(islice(np.ndindex(*(min(size, room) for size in leading)), room))
        parts = [grids[index][:MOST_ROWS, :MOST_ROWS] for index in indices]
        sizes = (np.abs(part[np.isfinite(part)].astype(float)).max(initial=0) for part in parts)
        top = float(max(sizes, default=0))
        self.maps += [
            {
                "title": _text(title, TITLE_ROOM),
                "index": list(index),
                "shape": list(array.shape),
                "top": top,
                "values": describe(part)["array"],
                "rows": rows,
                "columns": across,
            }
            for index, part in zip(indices, parts, strict=True)
        ]

    def _numbers(self, matrix: Any) -> np.ndarray:
        try:
            array = np.asarray(_detached(matrix))
        except (TypeError, ValueError):
            array = np.asarray(None)
        if array.dtype.kind not in "biuf":
            self._refuse("show-numbers", type=type(matrix).__name__)
        if array.size == 0:
            self._refuse("show-empty", shape=shape(array.shape))
        return array

    def _labels(
        self, tokens: list[str] | None, columns: list[str] | None, height: int, width: int
    ) -> tuple[list[str], list[str]]:
        """Without `columns`, the tokens name each axis that is as long as they are."""
        fits = (height, width) if columns is None else (height,)
        for labels, lengths in (tokens, fits), (columns, (width,)):
            if labels is not None and len(labels) not in lengths:
                self._refuse("show-labels", count=len(labels), shape=shape((height, width)))

        def along(labels: list[str] | None, size: int) -> list[str]:
            named = labels if labels and len(labels) == size else range(size)
            return [str(label) for label in named[:MOST_ROWS]]

        return along(tokens, height), along(columns or tokens, width)

    def _refuse(self, key: str, **values: str | int) -> NoReturn:
        self.refusal = {"key": key, "values": values}
        raise ShowError(key)


def _detached(value: Any) -> Any:
    """NumPy refuses a tensor that tracks gradients, also within a list."""
    if isinstance(value, list | tuple):
        return [_detached(part) for part in value]
    return value.numpy(force=True) if hasattr(value, "detach") else value


def _texts(labels: Any) -> list[str] | None:
    if labels is None:
        return None
    if isinstance(labels, str):
        labels = labels.split()
    listed = labels.tolist() if hasattr(labels, "tolist") else labels
    return [_text(label, LABEL_ROOM) for label in listed]


def _text(label: object, room: int) -> str:
    return clipped(str(label)[: room + 1].encode(errors="replace").decode(), room)  # surrogates


def drawn(heatmap: Heatmap) -> dict[str, Any]:
    """What the macro `matrix` needs besides the labels."""
    values = unpack(heatmap["values"])
    return {
        "numbers": values,
        "styles": np.where(np.isneginf(values), "is-masked", "").tolist(),
        "is_cut": max(heatmap["shape"][-2:], default=0) > MOST_ROWS,
    }
