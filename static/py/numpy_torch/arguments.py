"""Checks arguments as PyTorch does, by the annotations of the function that takes them."""

from collections.abc import Callable
from types import NoneType
from typing import Any

import numpy as np

from . import dtypes
from .dtypes import DType, Number
from .generator import Generator
from .strides import Ints
from .tensor import Tensor

Operand = Tensor | Number
Dims = int | Ints
Tensors = list[Tensor] | tuple[Tensor, ...]


def _instance_of(*types: type) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not isinstance(value, types):
            raise TypeError
        return value

    return read


def _int(value: Any) -> int:
    if type(value) is int:
        return value
    if (
        isinstance(value, Tensor)
        and value._array.size == 1
        and value._dtype.kind == dtypes.INTEGRAL
    ):
        return int(value._array.item())
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError
    return int(value)


def _number(value: Any) -> Any:
    if isinstance(value, Tensor) and not value._shape and not value._tracked:
        return value._array.item()
    if isinstance(value, np.number | np.bool_):
        return value.item()
    return _instance_of(int, float, complex)(value)


def _ints(value: Any) -> Ints:
    if type(value) is tuple and set(map(type, value)) <= {int}:
        return value
    # PyTorch is strict about the first one only.
    sizes = enumerate(_instance_of(tuple, list)(value))
    return tuple(int(size) if at and isinstance(size, bool) else _int(size) for at, size in sizes)


def _tensors(value: Any) -> list[Tensor]:
    return list(map(_instance_of(Tensor), _instance_of(tuple, list)(value)))


def _dtype(value: Any) -> Any:
    python_types = {bool: dtypes.boolean, int: dtypes.int64, float: dtypes.float64}
    return _instance_of(DType)(python_types.get(value) if isinstance(value, type) else value)


# An annotation, what PyTorch's errors call it, and how to read a value of it.
_READERS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "Tensor": ("Tensor", _instance_of(Tensor)),
    "Tensors": ("tuple of Tensors", _tensors),
    "Operand": ("Tensor or Number", lambda v: v if isinstance(v, Tensor) else _number(v)),
    "Number": ("Number", _number),
    "float": ("float", lambda v: float(_number(v))),
    "int": ("int", _int),
    "bool": ("bool", _instance_of(bool)),
    "str": ("str", _instance_of(str)),
    "Ints": ("tuple of ints", _ints),
    "Dims": (
        "int or tuple of ints",
        lambda v: _ints(v) if isinstance(v, tuple | list) else _int(v),
    ),
    "DType": ("torch.dtype", _dtype),
    "Generator": ("torch.Generator", _instance_of(Generator)),
}


def as_they_are(annotation: str) -> tuple[type, ...]:
    """The commonest types of which `read` would change nothing, so that it need not be asked."""
    required = annotation.removesuffix(" | None")
    if required not in _READERS:
        return (object,)
    tensor = (Tensor,) if required in ("Tensor", "Operand") else ()
    return (*tensor, NoneType) if required != annotation else tensor


def read(value: Any, annotation: str, function: str, parameter: str) -> Any:
    """The value in its plain form. Annotations that are not listed above accept anything."""
    required = annotation.removesuffix(" | None")
    if required not in _READERS or (value is None and required != annotation):
        return value
    expected, reader = _READERS[required]
    try:
        return reader(value)
    except TypeError:
        raise TypeError(
            f"{function}(): argument {parameter!r} must be {expected}, not {_describe(value)}"
        ) from None


def _describe(value: object) -> str:
    if isinstance(value, tuple | list) and value:
        return f"{type(value).__name__} of ({', '.join(map(_describe, value[:8]))})"
    return "numpy.ndarray" if isinstance(value, np.ndarray) else type(value).__name__
