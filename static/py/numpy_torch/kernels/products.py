"""The product of matrices."""

import math

import numpy as np

from ..dtypes import Array
from ..strides import broadcast
from . import link
from .elements import dense
from .link import FLOAT, takes

_SCRATCH = np.empty(256 * 260 + 16, FLOAT)  # static/kernel/product.ts gives its size


def rows_of(a: Array) -> Array:
    return a if a.ndim == 2 else a.reshape(math.prod(a.shape[:-1]), a.shape[-1])


def product(a: Array, b: Array, bias: Array | None = None, like: Array | None = None) -> Array:
    """`a @ b + bias` as a new array. `a` and `b` have two dimensions or more, and `bias` one.

    The kernel lays a batch out in memory as `like` is, if it can.
    """
    left, right = a.shape, b.shape
    shape = left[:-1] + right[-1:]
    if len(right) == 2 < len(left):  # one large product is quicker than a batch
        return product(rows_of(a), b, bias).reshape(shape)
    if left[-1] != right[-2] or not takes(a, b):
        return np.asarray(a @ b if bias is None else a @ b + bias)
    if left[:-2] != right[:-2]:
        shape = broadcast(left[:-2], right[:-2]) + shape[-2:]
    out = None if like is None else np.empty_like(like, FLOAT, shape=shape)
    if out is None or out.strides[-1] != FLOAT.itemsize:
        out = np.empty(shape, FLOAT)
    row = None if bias is None else dense(bias, shape[-1:])
    link.kernel.product(id(a), id(b), 0 if row is None else id(row), id(out), id(_SCRATCH))
    return out
