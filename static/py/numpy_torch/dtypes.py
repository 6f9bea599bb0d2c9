"""Element types, their limits, and which one a mix of them gives."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import MissingHere

Array = NDArray[Any]
Number = bool | int | float | complex

BOOLEAN, INTEGRAL, FLOATING, COMPLEX = range(4)


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    name: str
    label: str  # as PyTorch's errors and legacy classes spell it
    kind: int
    itemsize: int
    numpy: np.dtype[Any] = field(init=False)  # what holds the elements

    def __post_init__(self) -> None:
        held_as = "float32" if self.name == "bfloat16" else self.name
        object.__setattr__(self, "numpy", np.dtype(held_as))

    @property
    def is_floating_point(self) -> bool:
        return self.kind == FLOATING

    @property
    def is_complex(self) -> bool:
        return self.kind == COMPLEX

    @property
    def is_signed(self) -> bool:
        return self not in (boolean, uint8)

    def __repr__(self) -> str:
        return f"torch.{self.name}"

    def __reduce__(self) -> str:
        return self.name  # types are compared by identity, so a copy must be the original


boolean = DType("bool", "Bool", BOOLEAN, 1)
uint8 = DType("uint8", "Byte", INTEGRAL, 1)
int8 = DType("int8", "Char", INTEGRAL, 1)
int16 = DType("int16", "Short", INTEGRAL, 2)
int32 = DType("int32", "Int", INTEGRAL, 4)
int64 = DType("int64", "Long", INTEGRAL, 8)
float16 = DType("float16", "Half", FLOATING, 2)
float32 = DType("float32", "Float", FLOATING, 4)
float64 = DType("float64", "Double", FLOATING, 8)
complex64 = DType("complex64", "ComplexFloat", COMPLEX, 8)
complex128 = DType("complex128", "ComplexDouble", COMPLEX, 16)
# NumPy has no such type, so its values are held in float32, and rounded whenever they are stored.
bfloat16 = DType("bfloat16", "BFloat16", FLOATING, 2)

REAL = (boolean, uint8, int8, int16, int32, int64, float16, float32, float64)
ALL = (*REAL, complex64, complex128)
HALVES = (float16, bfloat16)
_BY_NUMPY = {each.numpy: each for each in ALL}


def of_numpy(dtype: np.dtype[Any]) -> DType:
    if dtype in _BY_NUMPY:
        return _BY_NUMPY[dtype]
    if dtype.kind == "u":
        raise MissingHere(f"torch.{dtype.name}")
    raise TypeError(f"can't convert np.ndarray of type numpy.{dtype.type.__name__}")


def promote(type1: DType, type2: DType) -> DType:
    """Unlike NumPy's rule, an integer never widens a float."""
    if type1 is type2:
        return type1
    low, high = sorted((type1, type2), key=lambda each: each.kind)
    if low.kind < FLOATING <= high.kind:
        return high
    return of_numpy(np.promote_types(low.numpy, high.numpy))


def complex_of(dtype: DType) -> DType:
    if dtype is float16:
        raise MissingHere("torch.complex32")
    return complex128 if dtype is float64 else complex64


def working(dtype: DType) -> np.dtype[Any]:
    """The type to compute in: half precision is only a way to store."""
    return float32.numpy if dtype is float16 else dtype.numpy


def real_of(dtype: DType) -> DType:
    return {complex64: float32, complex128: float64}.get(dtype, dtype)


def round_to_bfloat16(elements: Array) -> None:
    """In place: keeps the upper 16 bits of each float32, with ties going to the even one."""
    bits = elements.view(np.uint32)
    rounded = np.add(bits, 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000
    np.copyto(bits, rounded, where=~np.isnan(elements))


def largest(dtype: DType) -> float:
    return (2 - 2**-7) * 2.0**127 if dtype is bfloat16 else float(np.finfo(dtype.numpy).max)


def require(dtype: DType, operation: str, *kinds: int) -> None:
    if dtype.kind not in kinds:
        raise NotImplementedError(f"\"{operation}\" not implemented for '{dtype.label}'")


def fitted(value: Number, dtype: DType) -> Array:
    """A number as an element. One that is too large is refused: -1e9 in float16, say."""
    if isinstance(value, complex) and dtype.kind != COMPLEX:
        fits, value = value.imag == 0, value.real
    elif dtype.kind == FLOATING:
        fits = not largest(dtype) < abs(value) < np.inf
    elif dtype.kind == INTEGRAL:
        limits = np.iinfo(dtype.numpy)
        wraps = dtype is uint8 and isinstance(value, int)
        fits = (-limits.max if wraps else limits.min) <= value.real <= limits.max
    else:
        fits = True
    if not fits:
        raise RuntimeError(f"value cannot be converted to type {dtype.name} without overflow")
    element = np.asarray(value).astype(dtype.numpy)
    if dtype is bfloat16:
        round_to_bfloat16(element)
    return element


@dataclass
class FloatLimits:
    resolution: float
    min: float
    max: float
    eps: float
    smallest_normal: float
    tiny: float
    bits: int = field(repr=False)
    dtype: str


@dataclass
class IntegerLimits:
    min: int
    max: int
    bits: int = field(repr=False)
    dtype: str
