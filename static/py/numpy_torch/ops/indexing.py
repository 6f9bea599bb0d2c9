"""Square brackets. Integers and slices are applied first and give a view; tensors then copy."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import dtypes, strides
from ..arguments import read
from ..derivatives import rearranged
from ..dtypes import Array
from ..graph import Back
from ..registry import METHOD, enter
from ..tensor import Tensor, Way, fresh
from ..writing import changing
from .conversion import copy_
from .creation import tensor
from .masking import fill_
from .pieces import selected, sliced
from .views import alias, expanded, reshaped, unsqueeze

Picks = dict[int, Tensor]  # the positions to take along each dimension

_MASKS = (dtypes.boolean, dtypes.uint8)


def _parts(index: Any) -> list[Any]:
    nested = (Tensor, Sequence, np.ndarray, slice, type(None), type(...))
    as_tuple = isinstance(index, list) and len(index) < 32
    if not isinstance(index, tuple) and not (
        as_tuple and any(isinstance(i, nested) for i in index)
    ):
        index = [index]
    return [_plain(part) for part in index]


def _plain(part: Any) -> Any:
    if part is None or part is ... or isinstance(part, int | slice):
        return part
    if isinstance(part, np.integer):
        return int(part)
    if isinstance(part, Sequence | np.ndarray):
        part = tensor(part)
        part = part if part._dtype in _MASKS else part.long()
    if not isinstance(part, Tensor):
        raise IndexError(
            "only integers, slices (`:`), ellipsis (`...`), None and long or byte Variables are "
            f"valid indices (got {type(part).__name__})"
        )
    if not part._shape and part._dtype.kind <= dtypes.INTEGRAL:
        return bool(part._array) if part._dtype in _MASKS else int(part._array)
    if part._dtype not in (*_MASKS, dtypes.int32, dtypes.int64):
        raise IndexError("tensors used as indices must be long, int, byte or bool tensors")
    return part


def _dimensions_used(part: Any) -> int:
    if isinstance(part, Tensor) and part._dtype in _MASKS:
        return len(part._shape)
    return 0 if part is None or part is ... or isinstance(part, bool) else 1


def _narrowed(source: Tensor, index: Any, whole_is_view: bool = False) -> tuple[Tensor, Picks]:
    parts, view, dim = _parts(index), source, 0
    picks: Picks = {}
    spare = len(source._shape) - sum(map(_dimensions_used, parts))
    if spare < 0:
        raise IndexError(f"too many indices for tensor of dimension {len(source._shape)}")
    for part in parts:
        if part is ...:
            dim += spare
        elif part is None or isinstance(part, bool):
            view = unsqueeze(view, dim)
            if part is not None:
                picks[dim] = fresh(np.zeros(int(part), np.int64))
            dim += 1
        elif dim >= len(view._shape):
            raise IndexError(f"too many indices for tensor of dimension {len(source._shape)}")
        elif isinstance(part, int):
            view = selected(view, dim, part)
        elif isinstance(part, slice):
            if part.step is not None and operator.index(part.step) <= 0:
                raise ValueError("step must be greater than zero")
            size = view._shape[dim]
            if part.indices(size) != (0, size, 1) or whole_is_view:
                view = sliced(view, dim, part)
            dim += 1
        else:
            for positions in _positions(part, view, dim):
                picks[dim] = positions
                dim += 1
    return view, picks


def _positions(part: Tensor, view: Tensor, dim: int) -> list[Tensor]:
    if part._dtype not in _MASKS:
        return [part]
    if part._shape != view._shape[dim : dim + len(part._shape)]:
        raise IndexError(
            f"The shape of the mask {list(part._shape)} does not match the shape of the indexed "
            f"tensor {list(view._shape)} at index {dim}"
        )
    return [fresh(along, dtypes.int64) for along in np.nonzero(part._array)]


def checked_positions(
    positions: Array, size: int, dim: int, error: type[Exception], negative: bool = False
) -> Array:
    """Checked here, since NumPy in a browser would cut them to 32 bits before it checks them."""
    outside = (positions < (-size if negative else 0)) | (positions >= size)
    if outside.any():
        raise error(
            f"index {positions[outside].flat[0]} is out of bounds for dimension {dim} "
            f"with size {size}"
        )
    return positions.astype(np.intp)


def _for_numpy(view: Tensor, picks: Picks) -> tuple[Any, ...]:
    try:
        strides.broadcast(*(each._shape for each in picks.values()))
    except RuntimeError:
        shapes = ", ".join(str(list(each._shape)) for each in picks.values())
        raise IndexError(
            f"shape mismatch: indexing tensors could not be broadcast together with shapes {shapes}"
        ) from None
    return tuple(
        checked_positions(picks[dim]._array, size, dim, IndexError, negative=True)
        if dim in picks
        else slice(None)
        for dim, size in enumerate(view._shape)
    )


def _strides_of_picked(view: Tensor, picks: Picks, shape: strides.Ints) -> strides.Ints:
    """The result follows the source in the dimensions that it keeps, and the indices in theirs."""
    picked = strides.broadcast(*(each._shape for each in picks.values()))
    kept = [step for dim, step in enumerate(view._strides) if dim not in picks]
    before = min(picks) if max(picks) - min(picks) < len(picks) else 0
    operands = [(*kept[:before], *[0] * len(picked), *kept[before:])]
    for each in picks.values():
        own = strides.expanded(each._layout, picked)
        operands.append((*[0] * before, *own, *[0] * (len(kept) - before)))
    return strides.packed(shape, strides.memory_order(shape, operands))


def get_item(self: Tensor, index: Any) -> Tensor:
    view, picks = _narrowed(self, index, whole_is_view=isinstance(index, slice))
    if not picks:
        return alias(self) if view is self else view
    return rearranged(
        view,
        "IndexBackward0",
        operator.itemgetter(_for_numpy(view, picks)),
        *picks.values(),
        strides=lambda shape: _strides_of_picked(view, picks, shape),
    )


def cleared_at(where: Any) -> Back:
    """The way back to a tensor whose elements at `where` were overwritten."""

    def back(g: Array) -> Array:
        rest = np.array(g)
        np.atleast_1d(rest)[where] = 0
        return rest

    return back


def _fitting(value: Tensor, shape: strides.Ints) -> Tensor:
    """Leading dimensions of size 1 may go, and the rest must broadcast."""
    while len(value._shape) > len(shape) and value._shape[0] == 1:
        value = reshaped(value, value._shape[1:])
    return value if value._shape == shape else expanded(value, shape)


def set_item(self: Tensor, index: Any, value: Any) -> None:
    try:
        value = read(value, "Operand", "", "")
    except TypeError:
        raise TypeError(
            f"can't assign a {type(value).__name__} to a torch.{self._dtype.label}Tensor"
        ) from None
    if not isinstance(value, Tensor):
        value = fresh(dtypes.fitted(value, self._dtype), self._dtype)
    view, picks = _narrowed(self, index)
    if not picks:
        if view._shape and not value._shape:
            fill_(view, value)
        else:
            copy_(view, _fitting(value, view._shape))
        return
    where = _for_numpy(view, picks)
    masked_fill = len(picks) == len(view._shape) and not value._shape
    value = _fitting(value, view._array[where].shape)
    kept: Way = view, cleared_at(where), *picks.values()
    written: Way = value, operator.itemgetter(where), *picks.values()
    with changing(view, "IndexPutBackward0", kept, written) as elements:
        if value._dtype is not self._dtype and not (masked_fill and _is_mask(index)):
            raise RuntimeError(
                f"Index put requires the source and destination dtypes match, got "
                f"{self._dtype.label} for the destination and {value._dtype.label} for the source."
            )
        elements[where] = value._array.copy()


def _is_mask(index: Any) -> bool:
    return isinstance(index, Tensor) and index._dtype in _MASKS


enter(METHOD, "__getitem__", get_item)
enter(METHOD, "__setitem__", set_item)
