"""Reading and writing at the positions that a tensor of indices gives along one dimension."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import dtypes, strides
from ..arguments import Operand
from ..derivatives import rearranged
from ..dtypes import Array, Number
from ..errors import MissingHere
from ..graph import unchanged
from ..registry import ALL_FORMS, BOTH, FUNCTIONAL, offered
from ..strides import wrap
from ..tensor import Tensor, Way, fresh, track
from .indexing import checked_positions, cleared_at
from .views import expanded, view


def _positions(index: Tensor, size: int, dim: int, error: type[Exception]) -> Array:
    if index._dtype not in (dtypes.int32, dtypes.int64) and index._array.size:
        raise RuntimeError("Expected dtype int32 or int64 for index")
    return checked_positions(np.atleast_1d(index._array), size, dim, error)


def _coordinates(input: Tensor, dim: int, index: Tensor) -> tuple[Any, ...]:
    """For each index its own coordinates, with its value in place of the one along `dim`."""
    shape, wanted = input._shape or (1,), index._shape or (1,)
    dim = wrap(dim, len(shape))
    if len(shape) != len(wanted):
        raise RuntimeError("Index tensor must have the same number of dimensions as input tensor")
    for axis, (size, count) in enumerate(zip(shape, wanted, strict=True)):
        if axis != dim and count > size:
            raise RuntimeError(
                f"Size does not match at dimension {axis} expected index {list(wanted)} to be no "
                f"larger than self {list(shape)} apart from dimension {dim}"
            )
    grid = list(np.indices(wanted, np.intp, sparse=True))
    grid[dim] = _positions(index, shape[dim], dim, RuntimeError)
    return tuple(grid)


@offered(*BOTH)
def gather(input: Tensor, dim: int, index: Tensor, *, sparse_grad: bool = False) -> Tensor:
    where, shape = _coordinates(input, dim, index), index._shape
    return rearranged(
        input, "GatherBackward0", lambda x: np.atleast_1d(x)[where].reshape(shape), input, index
    )


@offered(*BOTH)
def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    if dim is None:
        return gather(view(input, -1), 0, view(indices, -1))
    if len(input._shape) != len(indices._shape):
        raise RuntimeError("input and indices should have the same number of dimensions")
    dim = wrap(dim, len(input._shape))
    shape = list(
        strides.broadcast(*((*x._shape[:dim], 1, *x._shape[dim + 1 :]) for x in (input, indices)))
    )
    shape[dim] = -1
    positions = fresh(indices._array + input._shape[dim] * (indices._array < 0), indices._dtype)
    return gather(expanded(input, tuple(shape)), dim, expanded(positions, tuple(shape)))


def _scattered(input: Tensor, index: Tensor, src: Tensor, where: Any) -> tuple[Array, Way]:
    """The values to write, and the way back to them."""
    if src._dtype is not input._dtype:
        raise RuntimeError("scatter(): Expected self.dtype to be equal to src.dtype")
    have, wanted = src._shape or (1,), index._shape or (1,)
    if len(have) != len(wanted) or any(a < b for a, b in zip(have, wanted, strict=True)):
        raise RuntimeError(f"Expected index {list(wanted)} to be no larger than src {list(have)}")

    def back(g: Array) -> Array:
        if have != wanted:
            raise RuntimeError("The gradient of scatter needs index and src to have one shape")
        return np.asarray(np.atleast_1d(g)[where])

    return np.atleast_1d(src._array)[tuple(map(slice, wanted))], (src, back, index)


@offered(*ALL_FORMS)
def scatter(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Operand | None = None,
    *,
    value: Operand | None = None,
    reduce: str | None = None,
) -> Tensor:
    source = value if src is None else src
    if reduce is not None:
        raise MissingHere("The argument reduce of scatter", "For sums, use scatter_add.")
    if source is None:
        raise TypeError("scatter() needs src or value")
    where, made = _coordinates(input, dim, index), fresh(input._array, input._dtype)
    kept = input, cleared_at(where), index
    if isinstance(source, Tensor):
        np.atleast_1d(made._array)[where], written = _scattered(input, index, source, where)
        return track(made, "ScatterBackward0", kept, written)
    np.atleast_1d(made._array)[where] = dtypes.fitted(source, input._dtype)
    return track(made, "ScatterBackward1", kept)


@offered(*ALL_FORMS)
def scatter_add(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    sums, where = input._array.copy(), _coordinates(input, dim, index)
    values, added = _scattered(input, index, src, where)
    np.add.at(np.atleast_1d(sums), where, values)
    return track(fresh(sums, input._dtype), "ScatterAddBackward0", (input, unchanged), added)


@offered(*BOTH)
def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    if len(index._shape) > 1:
        raise IndexError("index_select(): Index is supposed to be a vector")
    dim = wrap(dim, len(input._shape))
    at = _positions(index, (input._shape or (1,))[dim], dim, IndexError)
    return rearranged(
        input, "IndexSelectBackward0", lambda x: x.take(at, dim) if x.ndim else x, index
    )


@offered(*BOTH)
def nonzero(input: Tensor, *, as_tuple: bool = False) -> Tensor | tuple[Tensor, ...]:
    rows = np.argwhere(np.atleast_1d(input._array) if as_tuple else input._array)
    found = fresh(rows, dtypes.int64, strides.packed(rows.shape, (0, 1)))
    return found.unbind(1) if as_tuple else found


@offered(FUNCTIONAL)
def one_hot(tensor: Tensor, num_classes: int = -1) -> Tensor:
    if tensor._dtype is not dtypes.int64:
        raise RuntimeError("one_hot is only applicable to index tensor of type LongTensor.")
    classes = tensor._array
    count = int(classes.max(initial=-1)) + 1 if num_classes == -1 else num_classes
    if count <= 0 or (classes < 0).any() or (classes >= count).any():
        raise RuntimeError("Class values must be non-negative and smaller than num_classes.")
    return fresh(classes[..., None] == np.arange(count), dtypes.int64)


def _slices(input: Tensor, dim: int, index: Tensor, negative: bool) -> tuple[Any, ...]:
    if index._dtype is not dtypes.int64 or len(index._shape) > 1:
        raise RuntimeError("Expected a vector of type long for index")
    size = (input._shape or (1,))[dim]
    positions = checked_positions(np.atleast_1d(index._array), size, dim, IndexError, negative)
    return (*[slice(None)] * dim, positions)


@offered(*ALL_FORMS)
def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    shape, dim = input._shape, wrap(dim, len(input._shape))
    if len(source._shape) != len(shape) or source.size(dim) != index._array.size:
        raise IndexError("index_copy_(): source must have self's dimensions, and a slice per index")
    if source._dtype is not input._dtype or source._shape != (
        *shape[:dim],
        index._array.size,
        *shape[dim + 1 :],
    ):
        raise RuntimeError(
            "index_copy_(): Source and self must have the same dtype and slice shapes"
        )
    made, where = fresh(input._array, input._dtype), _slices(input, dim, index, False)
    made._array[where] = source._array
    kept, written = (input, cleared_at(where), index), (source, lambda g: g[where], index, source)
    return track(made, "IndexCopyBackward0", kept, written)


@offered(*ALL_FORMS)
def index_fill(input: Tensor, dim: int, index: Tensor, value: Number) -> Tensor:
    where = _slices(input, wrap(dim, len(input._shape)), index, True)
    made = fresh(input._array, input._dtype, strides.preserved(*input._layout))
    np.atleast_1d(made._array)[where] = dtypes.fitted(value, input._dtype)
    return track(made, "IndexFillBackward0", (input, cleared_at(where), index))
