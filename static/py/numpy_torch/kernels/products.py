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
    return a.reshape(math.prod(a.shape[:-1]), a.shape[-1])


def product(a: Array, b: Array, bias: Array | None = None, like: Array | None = None) -> Array:
    """`a @ b + bias` as a new array. `a` and `b` have two dimensions or more, and `bias` one.

    The kernel lays a batch out in memory as `like` is, if it can.
    """
    shape = a.shape[:-1] + b.shape[-1:]
    if b.ndim == 2 < a.ndim:  # one large product is quicker than a batch
        return product(rows_of(a), b, bias).reshape(shape)
    if not takes(a, b) or a.shape[-1] != b.shape[-2]:
        return np.asarray(a @ b if bias is None else a @ b + bias)
    if a.shape[:-2] != b.shape[:-2]:
        shape = broadcast(a.shape[:-2], b.shape[:-2]) + shape[-2:]
    out = None if like is None else np.empty_like(like, FLOAT, shape=shape)
    if out is None or out.strides[-1] != FLOAT.itemsize:
        out = np.empty(shape, FLOAT)
    row = None if bias is None else dense(bias, shape[-1:])
    link.kernel.product(id(a), id(b), 0 if row is None else id(row), id(out), id(_SCRATCH))
    return out
