"""What an exercise file's own functions return, and when two results count as the same."""

import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .steps import Function

Arguments = tuple[Any, ...]
Numbers = NDArray[Any]
Results = list[Numbers] | None  # None if a function gave anything but the arrays asked for

# Loose enough for float32, and for a difference to show in the four decimals that are printed.
TOLERANCE = 1e-4


def call(function: Function, arguments: Arguments) -> Any:
    """Call one of the exercise file's own functions, which may write into its arguments."""
    copies = (a.copy() if isinstance(a, np.ndarray) else copy.deepcopy(a) for a in arguments)
    return function(*copies)


def differing(actual: Numbers, expected: Numbers) -> NDArray[np.bool_]:
    """As `~np.isclose` where `expected` is finite, in a fraction of its time."""
    with np.errstate(invalid="ignore", over="ignore"):
        gap = np.abs(np.subtract(actual, expected, dtype=np.float64))
        return np.asarray(~(gap <= TOLERANCE + TOLERANCE * np.abs(expected)))


def same(actual: Results, expected: list[Numbers]) -> bool:
    return actual is not None and all(
        a.shape == e.shape and not differing(a, e).any()
        for a, e in zip(actual, expected, strict=True)
    )
