"""A tensor is a shape, strides and an offset into a storage. `ops` gives it its methods."""

from __future__ import annotations

import math
import operator
import sys
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from . import dtypes
from .aliasing import Place, through_view
from .dtypes import Array, DType
from .errors import MissingHere, absent
from .graph import Back, Node
from .kernels.elements import fill
from .settings import settings
from .strides import Ints, Layout, in_bytes, row_major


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


# An input, the `Back` that gives its gradient, and then all that this reads: what PyTorch saves.
Way = tuple[object, Back, *tuple[object, ...]]

_CONSTANT = (Storage(np.empty(0)), 0, ())  # saved, but no tensor, so nothing can overwrite it


class Tensor:
    _construct: ClassVar[Callable[..., Tensor]]  # `torch.Tensor(...)`, which `ops.creation` sets

    _storage: Storage
    _shape: Ints
    _strides: Ints
    _offset: int
    _dtype: DType
    _array: Array  # NumPy's view of the same elements

    _wants_grad = False
    _node: Node | None = None  # how it was made: PyTorch's grad_fn
    _leaf: Node | None = None  # where its gradient arrives if it has no history
    _grad: Tensor | None = None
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
            "_node": None,
            "_leaf": None,
            "_grad": None,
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
        return self._wants_grad or self._node is not None or (base is not None and base._tracked)

    @property
    def _place(self) -> Place:
        if self._dtype.is_complex:
            steps = (*(2 * step for step in self._strides), 1)
            return Place((*self._shape, 2), steps, 2 * self._offset, True)
        return Place(self._shape, self._strides, self._offset, False)

    @property
    def _history(self) -> str | None:
        base = self._base
        if base is not None and self._writes_seen != self._storage.writes and base._tracked:
            return "AsStridedBackward0"
        return self._node.name if self._node else None

    def _source(self) -> Node | None:
        """The node to which the gradient of its present values goes, if it is tracked."""
        base = self._base
        if base is not None and self._writes_seen != self._storage.writes and base._tracked:
            if self._frozen_because:
                raise RuntimeError(
                    f"This view {self._frozen_because}, and its base or another view of its base "
                    "has been modified inplace. Replace the inplace operation by an out-of-place "
                    "one."
                )
            way = base, through_view(self._place, base._place)
            self._continue_from(node_for(self, "AsStridedBackward0", [way]))
            self._writes_seen = self._storage.writes
        if self._node is not None:
            return self._node
        if not self._wants_grad and (base is None or not base._tracked):
            return None
        if self._leaf is None:
            self._leaf = Node("AccumulateGrad", self._shape, dtypes.working(self._dtype), [], [])
            self._leaf.keeper = weakref.ref(self)
        return self._leaf

    def _continue_from(self, node: Node | None) -> None:
        """After a write. `retain_grad` follows the tensor to its new values."""
        if self._node and node:
            node.keeper, self._node.keeper = self._node.keeper, None
        self._node = node

    def _point_at(
        self, storage: Storage, shape: Ints, strides: Ints, offset: int, dtype: DType
    ) -> None:
        self._storage, self._shape, self._strides = storage, shape, strides
        self._offset, self._dtype = offset, dtype
        width = dtype.numpy.itemsize
        if 0 in shape:
            self._array = np.empty(shape, dtype.numpy)
        else:
            steps = in_bytes(strides, width)
            self._array = np.ndarray(shape, dtype.numpy, storage.elements, offset * width, steps)

    def _become(self, other: Tensor) -> None:
        if (self._shape, self._dtype) != (other._shape, other._dtype):
            self._leaf = None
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
    if math.prod(shape) * dtype.numpy.itemsize > sys.maxsize:
        raise MemoryError(f"no room for a tensor of shape {list(shape)}")
    storage = Storage(np.zeros(math.prod(shape), dtype.numpy))
    return over(storage, shape, strides or row_major(shape), 0, dtype)


def fresh(values: Any, dtype: DType | None = None, strides: Ints | None = None) -> Tensor:
    """A tensor with a copy of the values, contiguous unless `strides` says otherwise."""
    array = np.asarray(values)
    dtype = dtype or dtypes.of_numpy(array.dtype)
    storage = Storage(np.empty(array.size, dtype.numpy))
    tensor = over(storage, array.shape, strides or row_major(array.shape), 0, dtype)
    if array.dtype is dtype.numpy and dtype is not dtypes.bfloat16:
        fill(tensor._array, array)
    else:
        store(tensor, array)
    return tensor


def owning(values: Any, dtype: DType, strides: Ints | None = None) -> Tensor:
    """As `fresh`, for values that nothing else will write to or show. It seldom has to copy."""
    array = np.asarray(values)
    strides = strides or row_major(array.shape)
    fits = array.dtype is dtype.numpy and array.strides == in_bytes(strides, array.itemsize)
    if not fits or dtype is dtypes.bfloat16 or not array.size:
        return fresh(array, dtype, strides)
    tensor = object.__new__(Tensor)
    tensor._storage, tensor._shape = Storage(array.ravel("K")), array.shape
    tensor._strides, tensor._offset, tensor._dtype, tensor._array = strides, 0, dtype, array
    return tensor


def store(tensor: Tensor, values: Array) -> None:
    target = tensor._array
    if values.dtype.kind == "c" and target.dtype.kind not in "cb":
        values = values.real
    if values.dtype.kind == "f" and target.dtype.kind == "u":
        values = values.astype(np.int64)  # else a negative one wraps on x86 and is 0 in a browser
    np.copyto(target, values, casting="unsafe")
    if tensor._dtype is dtypes.bfloat16:
        dtypes.round_to_bfloat16(target)


def node_for(result: Tensor, name: str, ways: Iterable[Way]) -> Node | None:
    edges, saved = [], []
    for way in ways:
        if isinstance(way[0], Tensor) and (source := way[0]._source()) is not None:
            edges.append((source, way[1]))
            for each in way[2:]:
                saved.append(version_of(each) if isinstance(each, Tensor) else _CONSTANT)
    return Node(name, result._shape, dtypes.working(result._dtype), edges, saved) if edges else None


def version_of(tensor: Tensor) -> tuple[Storage, int, Ints]:
    return tensor._storage, tensor._storage.writes, tensor._shape


def track(result: Tensor, name: str, *ways: Way, first: Back | None = None) -> Tensor:
    """Note the ways back from a new tensor. `name` is PyTorch's for its grad_fn.

    With `first`, the ways get what that makes of the gradient.
    """
    if settings.grad_enabled and result._dtype.kind >= dtypes.FLOATING:
        node = result._node = node_for(result, name, ways)
        if first and node:
            node.first = first
    return result


def renamed(result: Tensor, name: str, *saved: Tensor) -> Tensor:
    """For what is one step in PyTorch, which saves `saved`, and is made of several here."""
    if result._node is not None:
        result._node.name = name
        result._node.saved += map(version_of, saved)
    return result


def view_of(
    source: Tensor,
    name: str,
    shape: Ints,
    strides: Ints,
    offset: int | None = None,
    dtype: DType | None = None,
    back: Back | None = None,
) -> Tensor:
    """Without a `back`, which is quicker, the gradient is found from the strides."""
    offset = source._offset if offset is None else offset
    view = over(source._storage, shape, strides, offset, dtype or source._dtype)
    view._base = source if source._base is None else source._base
    view._writes_seen = source._storage.writes
    view._frozen_because = (
        source._frozen_because if settings.grad_enabled else "was created in no_grad mode"
    )
    if not source._tracked:
        return view
    return track(view, name, (source, back or through_view(view._place, source._place)))


def values_of(tensor: Tensor, dtype: DType | None = None) -> Array:
    """The elements as `dtype`, in the precision to compute in. Not to be written to."""
    dtype = dtype or tensor._dtype
    if dtype is tensor._dtype is not dtypes.float16:
        return tensor._array
    array = tensor._array if dtype is tensor._dtype else fresh(tensor._array, dtype)._array
    return array.astype(dtypes.working(dtype), copy=False)
