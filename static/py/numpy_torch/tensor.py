"""A tensor is a shape, strides and an offset into a storage. `ops` gives it its methods."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from . import dtypes
from .dtypes import Array, DType
from .errors import MissingHere, absent
from .settings import settings
from .strides import Ints, Layout, row_major


class Size(tuple[int, ...]):
    def __new__(cls, sizes: Iterable[int] = ()) -> Size:
        return super().__new__(cls, map(operator.index, sizes))

    def numel(self) -> int:
        return math.prod(self)

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Size(found) if isinstance(index, slice) else found

    def __add__(self, other: Any) -> Size:
        return Size(super().__add__(other))

    def __radd__(self, other: Any) -> Any:
        return Size((*other, *self)) if isinstance(other, tuple) else NotImplemented

    def __mul__(self, times: Any) -> Size:
        return Size(super().__mul__(times))

    def __repr__(self) -> str:
        return f"torch.Size({list(self)})"


@dataclass(eq=False)
class Storage:
    elements: Array  # one-dimensional
    writes: int = 0


class Tensor:
    _construct: ClassVar[Callable[..., Tensor]]  # `torch.Tensor(...)`, which `ops.creation` sets

    _storage: Storage
    _shape: Ints
    _strides: Ints
    _offset: int
    _dtype: DType
    _array: Array  # NumPy's view of the same elements

    # No gradient is computed, but PyTorch's bookkeeping shows in printing and in refusals.
    _wants_grad = False
    _made_by: str | None = None  # the name of PyTorch's grad_fn
    _base: Tensor | None = None  # of a view
    _writes_seen = 0  # by the storage, when the view was taken
    _frozen_because: str | None = None  # why this view must not be written while tracking

    __array_priority__ = 1000  # so that `numpy_scalar * tensor` is ours to compute

    def __new__(cls, *args: Any, **options: Any) -> Tensor:
        made = Tensor._construct(*args, **options)
        made.__class__ = cls
        return made

    def __getattr__(self, name: str) -> Any:
        message = f"{type(self).__name__!r} object has no attribute {name!r}"
        raise absent("torch.Tensor", name, message)

    def __init_subclass__(cls) -> None:
        if Tensor in cls.__bases__ and not cls.__module__.startswith(__package__):
            raise MissingHere("Subclassing Tensor")

    def __getstate__(self) -> dict[str, Any]:
        """A copy is a leaf, with no history."""
        leaf = {
            "_wants_grad": self._tracked,
            "_made_by": None,
            "_base": None,
            "_frozen_because": None,
        }
        return vars(self) | leaf | {"_array": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._become(self)

    def __hash__(self) -> int:
        return id(self)

    @property
    def _layout(self) -> Layout:
        return self._shape, self._strides

    @property
    def _tracked(self) -> bool:
        base = self._base
        return self._wants_grad or bool(self._made_by) or (base is not None and base._tracked)

    @property
    def _history(self) -> str | None:
        stale = self._base is not None and self._writes_seen != self._storage.writes
        if stale and self._base is not None and self._base._tracked:
            return "AsStridedBackward0"
        return self._made_by

    def _point_at(
        self, storage: Storage, shape: Ints, strides: Ints, offset: int, dtype: DType
    ) -> None:
        self._storage, self._shape, self._strides = storage, shape, strides
        self._offset, self._dtype = offset, dtype
        width = dtype.itemsize
        if 0 in shape:
            self._array = np.empty(shape, dtype.numpy)
        else:
            steps = [stride * width for stride in strides]
            self._array = np.ndarray(shape, dtype.numpy, storage.elements, offset * width, steps)

    def _become(self, other: Tensor) -> None:
        self._point_at(other._storage, *other._layout, other._offset, other._dtype)


def over(storage: Storage, shape: Ints, strides: Ints, offset: int, dtype: DType) -> Tensor:
    tensor = object.__new__(Tensor)
    tensor._point_at(storage, shape, strides, offset, dtype)
    return tensor


def allocate(shape: Ints, dtype: DType, strides: Ints | None = None) -> Tensor:
    if any(size < 0 for size in shape):
        raise RuntimeError(
            f"Trying to create tensor with negative dimension {min(shape)}: {list(shape)}"
        )
    if math.prod(shape) * dtype.itemsize > sys.maxsize:
        raise MemoryError(f"no room for a tensor of shape {list(shape)}")
    storage = Storage(np.zeros(math.prod(shape), dtype.numpy))
    return over(storage, shape, strides or row_major(shape), 0, dtype)


def fresh(values: Any, dtype: DType | None = None, strides: Ints | None = None) -> Tensor:
    """A tensor with a copy of the values, contiguous unless `strides` says otherwise."""
    array = np.asarray(values)
    tensor = allocate(array.shape, dtype or dtypes.of_numpy(array.dtype), strides)
    store(tensor._array, array)
    return tensor


def store(target: Array, values: Array) -> None:
    if values.dtype.kind == "c" and target.dtype.kind not in "cb":
        values = values.real
    if values.dtype.kind == "f" and target.dtype.kind == "u":
        values = values.astype(np.int64)  # else a negative one wraps on x86 and is 0 in a browser
    np.copyto(target, values, casting="unsafe")


def track(result: Tensor, name: str, *inputs: object) -> Tensor:
    """Note that PyTorch would compute the result's gradient with the function `name`."""
    differentiable = settings.grad_enabled and result._dtype.kind >= dtypes.FLOATING
    if differentiable and any(isinstance(each, Tensor) and each._tracked for each in inputs):
        result._made_by = name
    return result


def view_of(
    source: Tensor,
    name: str,
    shape: Ints,
    strides: Ints,
    offset: int | None = None,
    dtype: DType | None = None,
) -> Tensor:
    offset = source._offset if offset is None else offset
    view = over(source._storage, shape, strides, offset, dtype or source._dtype)
    view._base = source if source._base is None else source._base
    view._writes_seen = source._storage.writes
    view._frozen_because = (
        source._frozen_because if settings.grad_enabled else "was created in no_grad mode"
    )
    return track(view, name, source)


def values_of(tensor: Tensor, dtype: DType | None = None) -> Array:
    """The elements as `dtype`, in the precision to compute in. Not to be written to."""
    dtype = dtype or tensor._dtype
    array = tensor._array if dtype is tensor._dtype else fresh(tensor._array, dtype)._array
    return array.astype(dtypes.working(dtype), copy=False)
