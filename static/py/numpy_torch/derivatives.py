"""Two short ways to give an operation its derivative."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from .dtypes import Array
from .strides import Ints
from .tensor import Tensor, Way, fresh, track

# A gradient from `g`, the result's. Its other parameters name what it reads, such as the operands
# `x`, `y` and `z`, or the result `out`. Those alone are kept, and must not be overwritten.
Formula = Callable[..., Any]


def by_formula(
    source: object, formula: Formula, values: Mapping[str, Any], owners: Mapping[str, object]
) -> Way:
    code = formula.__code__
    if code.co_argcount == 1:
        return source, formula
    names = code.co_varnames[1 : code.co_argcount]
    read = [values[name] for name in names]
    return source, lambda g: formula(g, *read), *[owners[name] for name in names if name in owners]


def rearranged(
    input: Tensor,
    name: str,
    move: Callable[[Array], Any],
    *saved: object,
    strides: Callable[[Ints], Ints | None] | None = None,
) -> Tensor:
    """The result of `move`, which picks, repeats or reorders elements, and may put in zeros.

    Moving the elements' numbers in the same way tells where each gradient belongs.
    """
    shape, values = input._shape, move(input._array)

    def back(g: Array) -> Array:
        size = math.prod(shape)
        origins = np.ravel(move(np.arange(1, size + 1).reshape(shape)))
        sums: Any = np.bincount(origins, g.real.ravel(), size + 1)
        if g.dtype.kind == "c":
            sums = sums + 1j * np.bincount(origins, g.imag.ravel(), size + 1)
        return np.asarray(sums[1:].reshape(shape))

    made = fresh(values, input._dtype, strides(values.shape) if strides else None)
    return track(made, name, (input, back, *saved))
