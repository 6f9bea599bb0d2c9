"""New tensors: from data, filled with one value, or counting."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from .. import dtypes
from ..arguments import read
from ..devices import require_cpu
from ..dtypes import Array, DType, Number
from ..errors import MissingHere
from ..promotion import type_of_number
from ..registry import METHOD, TORCH, enter, offered
from ..settings import settings
from ..strides import Ints
from ..tensor import Size, Storage, Tensor, allocate, over, store
from .conversion import strides_of_copy, to
from .gradients import detach, requires_grad_
from .views import alias

_OPTIONS = {"dtype", "device", "requires_grad", "layout", "pin_memory"}


def blank(
    shape: Ints, usual: DType | None, options: dict[str, Any], like: Tensor | None = None
) -> Tensor:
    """Zeros, made with the keyword arguments that all of PyTorch's factories take."""
    for name in options.keys() - _OPTIONS - ({"memory_format"} if like is not None else set()):
        raise TypeError(f"got an unexpected keyword argument {name!r}")
    require_cpu(options.get("device"))
    dtype = read(options.get("dtype"), "DType | None", "tensor", "dtype")
    steps = None if like is None else strides_of_copy(like, options.get("memory_format"))
    made = allocate(shape, dtype or usual or settings.default_dtype, steps)
    return requires_grad_(made, options.get("requires_grad", False))


def _filled(tensor: Tensor, value: Number) -> Tensor:
    tensor._array[...] = dtypes.fitted(value, tensor._dtype)
    return tensor


def _offer_constant(name: str, value: int) -> None:
    @offered(TORCH, names=name)
    def constant(*size: int, **options: Any) -> Tensor:
        return _filled(blank(size, None, options), value)

    @offered(TORCH, names=f"{name}_like")
    def constant_like(input: Tensor, **options: Any) -> Tensor:
        return _filled(blank(input._shape, input._dtype, options, input), value)

    @offered(METHOD, names=f"new_{name}")
    def new_constant(input: Tensor, *size: int, **options: Any) -> Tensor:
        return _filled(blank(size, input._dtype, options), value)


_offer_constant("zeros", 0)
_offer_constant("ones", 1)
_offer_constant("empty", 0)


@offered(TORCH)
def full(size: Ints, fill_value: Number, **options: Any) -> Tensor:
    return _filled(blank(size, type_of_number(fill_value), options), fill_value)


@offered(TORCH)
def full_like(input: Tensor, fill_value: Number, **options: Any) -> Tensor:
    return _filled(blank(input._shape, input._dtype, options, input), fill_value)


@offered(METHOD)
def new_full(input: Tensor, size: Ints, fill_value: Number, **options: Any) -> Tensor:
    return _filled(blank(size, input._dtype, options), fill_value)


def _holding(values: Array, usual: DType | None, options: dict[str, Any]) -> Tensor:
    made = blank(values.shape, usual, options)
    store(made, values)
    return made


@offered(TORCH)
def eye(n: int, m: int | None = None, **options: Any) -> Tensor:
    made = blank((n, n if m is None else m), None, options)
    np.fill_diagonal(made._array, 1)
    return made


@offered(TORCH)
def arange(
    start: Number | None = None, end: Number | None = None, step: Number = 1, **options: Any
) -> Tensor:
    if end is None:
        start, end = 0, start
    if end is None:
        raise TypeError("arange() needs an end")
    first, last, step = (start or 0).real, end.real, step.real
    if step == 0:
        raise RuntimeError("step must be nonzero")
    if not math.isfinite(last - first):
        raise RuntimeError(f"unsupported range: {first} -> {last}")
    if (last - first) * step < 0:
        raise RuntimeError("upper bound and lower bound inconsistent with step sign")
    whole = all(isinstance(each, int) for each in (first, last, step))
    made = blank((math.ceil((last - first) / step),), dtypes.int64 if whole else None, options)
    dtypes.require(made._dtype, "arange_cpu", dtypes.INTEGRAL, dtypes.FLOATING)
    if made._dtype.kind == dtypes.INTEGRAL and any(each % 1 for each in (first, last, step)):
        raise MissingHere("An integer arange with fractional bounds", "Pass whole numbers.")
    store(made, first + step * np.arange(made._array.size, dtype=np.int64))
    return made


@offered(TORCH)
def linspace(start: float, end: float, steps: int, **options: Any) -> Tensor:
    if steps < 0:
        raise RuntimeError("number of steps must be non-negative")
    return _holding(np.linspace(start, end, steps), None, options)


@offered(TORCH)
def logspace(start: float, end: float, steps: int, base: float = 10.0, **options: Any) -> Tensor:
    return _holding(base ** linspace(start, end, steps, dtype=dtypes.float64)._array, None, options)


def _unpack(data: Any, found: set[DType]) -> Any:
    """Nested lists of Python's numbers. The types met on the way are added to `found`."""
    if isinstance(data, Tensor):
        if data._array.size != 1:
            raise ValueError("only one element tensors can be converted to Python scalars")
        found.add(data._dtype)
        return data._array.item()
    if isinstance(data, np.ndarray | np.number | np.bool_):
        found.add(dtypes.of_numpy(data.dtype))
        return data.tolist()
    if isinstance(data, int | float | complex):
        found.add(type_of_number(data))
        return data
    if isinstance(data, str):
        raise TypeError("new(): invalid data type 'str'")
    if isinstance(data, Sequence):
        return [_unpack(each, found) for each in data]
    raise RuntimeError(f"Could not infer dtype of {type(data).__name__}")


@offered(TORCH)
def tensor(data: object, **options: Any) -> Tensor:
    if isinstance(data, np.ndarray):
        data = from_numpy(data)
    if isinstance(data, Tensor):
        made = blank(data._shape, data._dtype, options, data)
        store(made, data._array)
        return made
    found: set[DType] = set()
    numbers = _unpack(data, found)
    try:
        values = np.array(numbers)
    except ValueError:
        raise ValueError("expected sequences of equal length at each dimension") from None
    made = blank(values.shape, reduce(dtypes.promote, found) if found else None, options)
    if made._dtype.kind == dtypes.INTEGRAL and values.size:
        dtypes.fitted(np.asarray(values.min()).item(), made._dtype)
        dtypes.fitted(np.asarray(values.max()).item(), made._dtype)
    store(made, values)
    return made


@offered(METHOD)
def new_tensor(input: Tensor, data: object, dtype: DType | None = None, **options: Any) -> Tensor:
    return tensor(data, dtype=dtype or input._dtype, **options)


@offered(TORCH)
def from_numpy(ndarray: object) -> Tensor:
    if not isinstance(ndarray, np.ndarray):
        raise TypeError(f"expected np.ndarray (got {type(ndarray).__name__})")
    dtype = dtypes.of_numpy(ndarray.dtype)
    if any(step < 0 for step in ndarray.strides):
        raise ValueError(
            "At least one stride in the given numpy array is negative, and tensors with negative "
            "strides are not currently supported. Make a copy with array.copy()."
        )
    steps = tuple(step // dtype.itemsize for step in ndarray.strides)
    reach = 1 + sum((size - 1) * step for size, step in zip(ndarray.shape, steps, strict=True))
    span = (reach if ndarray.size else 0,)
    elements = np.lib.stride_tricks.as_strided(ndarray, span, (dtype.itemsize,))
    return over(Storage(elements), ndarray.shape, steps, 0, dtype)


@offered(TORCH)
def as_tensor(data: object, dtype: DType | None = None, device: object = None) -> Tensor:
    if isinstance(data, np.ndarray):
        data = from_numpy(data)
    if isinstance(data, Tensor):
        return to(data, dtype=dtype, device=device)
    return tensor(data, dtype=dtype, device=device)


def _legacy(dtype: DType, *args: Any, device: object = None) -> Tensor:
    """`torch.Tensor(2, 3)` takes sizes, and `torch.Tensor([2, 3])` data."""
    require_cpu(device)
    if len(args) == 1 and isinstance(args[0], Tensor):
        if args[0]._dtype is not dtype:
            raise TypeError(f"expected {dtype.label} (got {args[0]._dtype.label})")
        return alias(args[0])
    if len(args) == 1 and isinstance(args[0], Size):
        return allocate(tuple(args[0]), dtype)
    if len(args) == 1 and isinstance(args[0], Sequence | np.ndarray):
        return as_tensor(args[0], dtype)
    return allocate(read(args or (0,), "Ints", "new", "size"), dtype)


def _construct(*args: Any, device: object = None) -> Tensor:
    given = args[0]._dtype if args and isinstance(args[0], Tensor) else None
    return _legacy(given or settings.default_dtype, *args, device=device)


class _LegacyType(type):
    dtype: DType

    def __call__(cls, *args: Any, device: object = None) -> Tensor:
        return _legacy(cls.dtype, *args, device=device)

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, Tensor) and value._dtype is cls.dtype


def _wrap_array(self: Tensor, array: Array, *context: object) -> Tensor:
    """What NumPy's own functions return when given a tensor."""
    return detach(from_numpy(array.astype(np.uint8) if array.dtype == bool else array))


Tensor._construct = staticmethod(_construct)
enter(METHOD, "__array_wrap__", _wrap_array)
for _dtype in dtypes.REAL:
    _name = f"{_dtype.label}Tensor"
    enter(TORCH, _name, _LegacyType(_name, (), {"dtype": _dtype, "__module__": TORCH}))
