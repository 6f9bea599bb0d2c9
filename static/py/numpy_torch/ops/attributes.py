"""What a tensor tells about itself, and its way out to Python and NumPy."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np

from .. import dtypes, printing, strides
from ..devices import CPU, MemoryFormat
from ..dtypes import Array
from ..registry import BOTH, METHOD, TORCH, enter, offered, offered_class
from ..settings import settings
from ..tensor import Size, Storage, Tensor

offered_class(TORCH)(Tensor)
offered_class(TORCH)(Size)

enter(METHOD, "shape", property(lambda self: Size(self._shape)))
enter(METHOD, "ndim", property(lambda self: len(self._shape)))
enter(METHOD, "dtype", property(lambda self: self._dtype))
enter(METHOD, "device", property(lambda self: CPU))
enter(METHOD, "is_cpu", property(lambda self: True))
enter(METHOD, "is_cuda", property(lambda self: False))
enter(METHOD, "itemsize", property(lambda self: self._dtype.itemsize))
enter(METHOD, "nbytes", property(lambda self: self._array.size * self._dtype.itemsize))


def _along(values: strides.Ints, dim: int) -> int:
    if not values:
        raise IndexError(f"Dimension specified as {dim} but tensor has no dimensions")
    return values[strides.wrap(dim, len(values))]


@offered(METHOD)
def size(input: Tensor, dim: int | None = None) -> Size | int:
    return Size(input._shape) if dim is None else _along(input._shape, dim)


@offered(METHOD)
def stride(input: Tensor, dim: int | None = None) -> strides.Ints | int:
    return input._strides if dim is None else _along(input._strides, dim)


@offered(METHOD)
def storage_offset(input: Tensor) -> int:
    return input._offset


@offered(METHOD)
def data_ptr(input: Tensor) -> int:
    return int(input._array.__array_interface__["data"][0])


@offered(METHOD, names="dim ndimension")
def dim(input: Tensor) -> int:
    return len(input._shape)


@offered(METHOD, names="nelement")
@offered(*BOTH)
def numel(input: Tensor) -> int:
    return input._array.size


@offered(METHOD)
def element_size(input: Tensor) -> int:
    return input._dtype.itemsize


@offered(METHOD)
def is_contiguous(input: Tensor, *, memory_format: MemoryFormat | None = None) -> bool:
    return strides.is_contiguous(*input._layout)


@offered(*BOTH)
def is_floating_point(input: Tensor) -> bool:
    return input._dtype.is_floating_point


@offered(*BOTH)
def is_complex(input: Tensor) -> bool:
    return input._dtype.is_complex


@offered(TORCH)
def is_tensor(obj: object) -> bool:
    return isinstance(obj, Tensor)


@offered(METHOD)
def item(input: Tensor) -> Any:
    if input._array.size != 1:
        raise RuntimeError(
            f"a Tensor with {input._array.size} elements cannot be converted to Scalar"
        )
    return input._array.item()


@offered(METHOD)
def tolist(input: Tensor) -> Any:
    return input._array.tolist()


@offered(METHOD)
def numpy(input: Tensor, *, force: bool = False) -> Array:
    if input._tracked and settings.grad_enabled and not force:
        raise RuntimeError(
            "Can't call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead."
        )
    if input._dtype is dtypes.bfloat16:
        raise TypeError("Got unsupported ScalarType BFloat16")
    return input._array.view()


def _as_array(self: Tensor, dtype: Any = None, copy: bool | None = None) -> Array:
    return np.array(numpy(self), dtype, copy=copy)


def _as_number(self: Tensor) -> Any:
    if self._array.size != 1:
        raise ValueError("only one element tensors can be converted to Python scalars")
    return self._array.item()


def _as_index(self: Tensor) -> int:
    if self._array.size != 1 or self._dtype.kind > dtypes.INTEGRAL:
        raise TypeError("only integer tensors of a single element can be converted to an index")
    return int(self._array.item())


def _as_truth(self: Tensor) -> bool:
    if self._array.size != 1:
        amount = "more than one value" if self._array.size else "no values"
        raise RuntimeError(f"Boolean value of Tensor with {amount} is ambiguous")
    return bool(self._array.item())


def _length(self: Tensor) -> int:
    if not self._shape:
        raise TypeError("len() of a 0-d tensor")
    return self._shape[0]


def _format(self: Tensor, spec: str) -> str:
    if not self._shape and type(self) is Tensor:
        return format(self._array.item(), spec)
    return object.__format__(self, spec)


def _deep_copy(self: Tensor, memo: dict[int, Any]) -> Tensor:
    if self._history:
        raise RuntimeError(
            "Only Tensors created explicitly by the user (graph leaves) support the deepcopy "
            "protocol at the moment."
        )
    storage: Storage = copy.deepcopy(self._storage, memo)
    made = copy.copy(self)
    made._point_at(storage, *self._layout, self._offset, self._dtype)
    if type(self) is Tensor:  # a Parameter's copy has no gradient
        made._grad = copy.deepcopy(self._grad, memo)
    return made


for _name, _method in {
    "array": _as_array,
    "bool": _as_truth,
    "complex": lambda self: complex(_as_number(self)),
    "deepcopy": _deep_copy,
    "float": lambda self: float(_as_number(self)),
    "format": _format,
    "index": _as_index,
    "int": lambda self: int(_as_number(self)),
    "len": _length,
    "repr": printing.describe,
}.items():
    enter(METHOD, f"__{_name}__", _method)
