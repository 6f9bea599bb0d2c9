"""A mark of what an exercise asks, so that a pass can tell whether it still counts."""

import functools
import zlib
from typing import Any

import numpy as np

from .exercise import Exercise
from .results import TOLERANCE

# Machines differ in a result's last bits. Round numbers would lie on the edge between two steps.
OFF_THE_EDGE = 1 / np.pi


@functools.cache
def version_of(exercise: Exercise) -> str:
    """Made only of what a homework's page holds anyway: the visible inputs, and their results."""
    visible = exercise.visible
    helpers = sorted(helper.__name__ for helper in visible.given)
    asked = _spelt([visible.name, helpers, visible.inputs, visible.answers])
    return f"{zlib.crc32(asked.encode()):08x}"


def _spelt(value: Any) -> str:
    if isinstance(value, tuple | list):
        return f"({','.join(map(_spelt, value))})"
    if isinstance(value, str):
        return value
    array = np.asarray(value)
    if array.dtype.kind not in "biuf":
        return "?"  # such as a function, which shows in the results
    steps = np.floor(np.arcsinh(array.astype(np.float64)) / TOLERANCE + OFF_THE_EDGE)
    return f"{array.shape}{steps.ravel().tolist()}"
