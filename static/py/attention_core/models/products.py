"""The product that takes nearly all of a model's time: float32 inputs times 16-bit weights."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Array
from ..kernel import linked

_ROWS_PER_PRODUCT = 128


def project(x: Array, matrix: NDArray[Any]) -> Array:
    """`x @ matrix.T`, without ever holding the whole matrix in float32."""
    if x.ndim != 2 or matrix.ndim != 2 or x.shape[1] != matrix.shape[1] or matrix.itemsize != 2:
        raise ValueError(f"cannot project {x.shape} with a {matrix.dtype} matrix {matrix.shape}")
    if linked() and x.size and matrix.size:
        return with_kernel(x, matrix)
    return with_numpy(x, matrix)


def with_numpy(x: Array, matrix: NDArray[Any]) -> Array:
    x, out = np.asarray(x, np.float32), np.empty((len(x), len(matrix)), np.float32)
    for first in range(0, len(matrix), _ROWS_PER_PRODUCT):
        rows = slice(first, first + _ROWS_PER_PRODUCT)
        out[:, rows] = x @ widen(matrix[rows]).T
    return out


def with_kernel(x: Array, matrix: NDArray[Any]) -> Array:
    """static/kernel/linear.ts says what it takes."""
    if spare := -x.shape[1] % 8:
        x, matrix = (np.pad(array, [(0, 0), (0, spare)]) for array in (x, matrix))
    x, matrix = np.ascontiguousarray(x, np.float32), np.ascontiguousarray(matrix)
    (tokens, width), rows = x.shape, len(matrix)
    out = np.empty((tokens + tokens % 2, rows + -rows % 4), np.float32)
    scratch = np.empty((len(out) + 4, width), np.float32)
    is_bfloat = matrix.dtype.kind == "u"
    linked().linear(_at(x), _at(matrix), _at(out), _at(scratch), tokens, rows, width, is_bfloat)
    return out[:tokens, :rows]


def _at(array: NDArray[Any]) -> int:
    address: int = array.__array_interface__["data"][0]
    return address


def widen(half: NDArray[Any]) -> Array:
    """Finite 16-bit floats as float32s, in a third of the time that `astype` takes."""
    bits = half.view(np.int16).astype(np.int32)
    if half.dtype.kind == "u":
        bits <<= 16  # a bfloat16 is the upper half of a float32
        return bits.view(np.float32)
    bits <<= 13  # line the exponent and the fraction up with float32's
    bits &= ~0x70000000  # drop the copies of the sign
    return bits.view(np.float32) * np.float32(2.0**112)
