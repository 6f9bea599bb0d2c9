"""Arithmetic on two or more operands, element by element."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import dtypes
from ..arguments import Operand
from ..derivatives import Formula
from ..dtypes import BOOLEAN, COMPLEX, FLOATING, INTEGRAL, Array, DType, Number
from ..graph import unchanged, zero
from ..kernels import elements
from ..promotion import apply, common_type, floating
from ..registry import ALL_FORMS, BOTH, offered
from ..strides import preserved, row_major
from ..tensor import Tensor, renamed


def _scaled_by(alpha: Number, dtype: DType) -> Any:
    if isinstance(alpha, float) and dtype.kind < FLOATING:
        raise RuntimeError(
            "For integral input tensors, argument alpha must not be a floating point number."
        )
    return lambda values: values if alpha == 1 else values * np.asarray(alpha).astype(values.dtype)


@offered(*ALL_FORMS)
def add(input: Operand, other: Operand, *, alpha: Number = 1) -> Tensor:
    scaled = _scaled_by(alpha, common_type(input, other))
    return apply(
        lambda a, b: elements.add(a, scaled(b)),
        "AddBackward0",
        input,
        other,
        back=(unchanged, scaled),
    )


@offered(*ALL_FORMS, names="sub subtract")
def sub(input: Operand, other: Operand, *, alpha: Number = 1) -> Tensor:
    if dtypes.boolean in (common_type(input), common_type(other)):
        raise RuntimeError(
            "Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying "
            "to invert a mask, use the `~` or `logical_not()` operator instead."
        )
    scaled = _scaled_by(alpha, common_type(input, other))
    back = unchanged, lambda g: -scaled(g)
    return apply(
        lambda a, b: elements.subtract(a, scaled(b)), "SubBackward0", input, other, back=back
    )


@offered(*ALL_FORMS, names="mul multiply")
def mul(input: Operand, other: Operand) -> Tensor:
    back = (lambda g, y: elements.multiply(g, y)), (lambda g, x: elements.multiply(g, x))
    return apply(elements.multiply, "MulBackward0", input, other, back=back)


def _underivable(g: Array) -> None:
    raise RuntimeError("derivative for floor_divide, or a number's remainder, is not implemented")


def _dividing(function: Any, name: str, input: Operand, other: Operand, *back: Formula) -> Tensor:
    dtypes.require(common_type(input, other), "div_cpu", INTEGRAL, FLOATING)

    def divide(a: Array, b: Array) -> Any:
        if b.dtype.kind != "f" and not b.all() and a.size:
            raise RuntimeError("ZeroDivisionError")
        return function(a, b)

    return apply(divide, name, input, other, back=back)


def _truncated(a: Array, b: Array) -> Any:
    return np.trunc(a / b) if a.dtype.kind == "f" else (a - np.fmod(a, b)) // b


@offered(*ALL_FORMS, names="div divide true_divide")
def div(input: Operand, other: Operand, *, rounding_mode: str | None = None) -> Tensor:
    if rounding_mode is None:
        dtype = floating(common_type(input, other))
        back = (lambda g, y: elements.divide(g, y)), (lambda g, x, y: -g * (x / y / y))
        return apply(elements.divide, "DivBackward0", input, other, dtype=dtype, back=back)
    if rounding_mode not in ("floor", "trunc"):
        raise RuntimeError("div expected rounding_mode to be one of None, 'trunc', or 'floor'")
    function = np.floor_divide if rounding_mode == "floor" else _truncated
    return _dividing(
        function, "DivBackward2", input, other, lambda g, y: zero(g), lambda g, x, y: zero(g)
    )


@offered(*ALL_FORMS)
def floor_divide(input: Operand, other: Operand) -> Tensor:
    return _dividing(np.floor_divide, "NotImplemented", input, other, _underivable, _underivable)


@offered(*ALL_FORMS)
def remainder(input: Operand, other: Operand) -> Tensor:
    if not isinstance(input, Tensor):
        return _dividing(np.remainder, "NotImplemented", input, other, zero, _underivable)
    name = f"RemainderBackward{int(isinstance(other, Tensor))}"
    return _dividing(np.remainder, name, input, other, unchanged, lambda g, x, y: -g * (x // y))


@offered(*ALL_FORMS)
def fmod(input: Tensor, other: Operand) -> Tensor:
    name = f"FmodBackward{int(isinstance(other, Tensor))}"
    return _dividing(np.fmod, name, input, other, unchanged, lambda g, x, y: -g * np.trunc(x / y))


@offered(*ALL_FORMS)
def addcmul(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: Number = 1) -> Tensor:
    return renamed(add(input, mul(tensor1, tensor2), alpha=value), "AddcmulBackward0")


@offered(*ALL_FORMS)
def addcdiv(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: Number = 1) -> Tensor:
    if common_type(tensor1, tensor2).kind < FLOATING:
        raise RuntimeError("Integer division with addcdiv is no longer supported")
    return renamed(add(input, div(tensor1, tensor2), alpha=value), "AddcdivBackward0")


def _power(base: Array, exponent: Array) -> Any:
    if base.dtype.kind == "b":
        return base | ~exponent
    if base.dtype.kind != "i":
        return np.power(base, exponent)
    # A negative power of an integer is cut to 0, unless the base is 1 or -1.
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, np.power(base, np.abs(exponent)))


_POWER = (
    lambda g, x, y: np.where(y == 0, 0, g * (y * x ** (y - 1))),
    lambda g, x, y, out: g * np.where((x == 0) & (y.real >= 0), 0, out * np.log(x)),
)


@offered(*ALL_FORMS, names="pow")
def power(input: Operand, exponent: Operand) -> Tensor:
    dtype = common_type(input, exponent)
    if not isinstance(exponent, Tensor):
        if not isinstance(input, Tensor):
            raise TypeError("pow() needs a Tensor as its input or its exponent")
        if dtype.kind < FLOATING and exponent.real < 0:
            raise RuntimeError("Integers to negative integer powers are not allowed.")
        steps = preserved(*input._layout)
        return apply(_power, "PowBackward0", input, exponent, back=_POWER, steps=steps)
    if isinstance(input, Tensor):
        dtypes.require(dtype, "pow", INTEGRAL, FLOATING, COMPLEX)
        return apply(_power, "PowBackward1", input, exponent, back=_POWER)
    return apply(
        _power, "PowBackward2", input, exponent, back=_POWER, steps=row_major(exponent._shape)
    )


@offered(*ALL_FORMS)
def square(input: Tensor) -> Tensor:
    return power(input, 2)


def _ordered(function: Any, loses: Any, name: str, *operands: Operand) -> Tensor:
    if common_type(*operands).is_complex:
        raise RuntimeError("complex numbers have no order, so none is the least or greatest")

    def share(g: Array, x: Array, y: Array) -> Array:
        return np.where(loses(x, y), 0, np.where(x == y, g / 2, g))

    return apply(function, name, *operands, back=(share, lambda g, x, y: share(g, y, x)))


@offered(*BOTH)
def maximum(input: Tensor, other: Tensor) -> Tensor:
    return _ordered(np.maximum, np.less, "MaximumBackward0", input, other)


@offered(*BOTH)
def minimum(input: Tensor, other: Tensor) -> Tensor:
    return _ordered(np.minimum, np.greater, "MinimumBackward0", input, other)


def _clamped(input: Tensor, low: Operand | None, high: Operand | None, name: str) -> Tensor:
    bounds = [bound for bound in (low, high) if bound is not None]
    if not bounds:
        raise RuntimeError("torch.clamp: At least one of 'min' or 'max' must not be None")
    dtype = common_type(input, *bounds)
    dtypes.require(dtype, "clamp_cpu", BOOLEAN, INTEGRAL, FLOATING)

    has_low, has_high = low is not None, high is not None

    def limit(values: Array, *limits: Array) -> Any:
        raised = np.maximum(values, limits[0]) if has_low else values
        return np.minimum(raised, limits[-1]) if has_high else raised

    def inside(g: Array, x: Array, *limits: Array) -> Array:
        return np.where(
            (x >= limits[0] if has_low else True) & (x <= limits[-1] if has_high else True), g, 0
        )

    back: tuple[Formula, ...]
    if not any(isinstance(bound, Tensor) for bound in bounds):
        limits = [dtypes.fitted(bound, dtype) for bound in bounds if not isinstance(bound, Tensor)]
        back = (lambda g, x: inside(g, x, *limits),)
        return apply(lambda values: limit(values, *limits), name, input, dtype=dtype, back=back)
    if has_low and has_high:
        back = (
            lambda g, x, y, z: inside(g, x, y, z),
            lambda g, x, y, z: np.where((x < y) & (y < z), g, 0),
            lambda g, x, y, z: np.where((x > z) | (z < y), g, 0),
        )
    else:
        back = (lambda g, x, y: inside(g, x, y)), (lambda g, x, y: g - inside(g, x, y))
    return apply(limit, name, input, *bounds, back=back)


@offered(*ALL_FORMS, names="clamp clip")
def clamp(input: Tensor, min: Operand | None = None, max: Operand | None = None) -> Tensor:
    by_numbers = not isinstance(min, Tensor) and not isinstance(max, Tensor)
    return _clamped(input, min, max, f"ClampBackward{int(by_numbers)}")


@offered(*ALL_FORMS)
def clamp_min(input: Tensor, min: Operand) -> Tensor:
    return _clamped(input, min, None, f"ClampMinBackward{int(isinstance(min, Tensor))}")


@offered(*ALL_FORMS)
def clamp_max(input: Tensor, max: Operand) -> Tensor:
    return _clamped(input, None, max, f"ClampMaxBackward{int(isinstance(max, Tensor))}")


@offered(*ALL_FORMS)
def atan2(input: Tensor, other: Tensor) -> Tensor:
    dtype = floating(common_type(input, other))
    dtypes.require(dtype, "atan2_cpu", FLOATING)

    def slope(g: Array, x: Array, y: Array) -> Array:
        return np.where((x == 0) & (y == 0), 0, g * y / (x * x + y * y))

    back = slope, lambda g, x, y: -slope(g, y, x)
    return apply(np.arctan2, "Atan2Backward0", input, other, dtype=dtype, back=back)


@offered(*BOTH)
def logaddexp(input: Tensor, other: Tensor) -> Tensor:
    dtypes.require(common_type(input, other), "logaddexp_cpu", FLOATING)
    back = (lambda g, x, y: g / (1 + np.exp(y - x))), (lambda g, x, y: g / (1 + np.exp(x - y)))
    return apply(np.logaddexp, "LogaddexpBackward0", input, other, back=back)


@offered(*ALL_FORMS)
def lerp(input: Tensor, end: Tensor, weight: Operand) -> Tensor:
    if end._dtype is not input._dtype or common_type(input, weight) is not floating(input._dtype):
        raise RuntimeError(f"expected dtype {input._dtype.label} for `end` and `weight`")
    name = f"LerpBackward{int(isinstance(weight, Tensor))}"
    back = (lambda g, z: g * (1 - z)), (lambda g, z: g * z), (lambda g, x, y: g * (y - x))
    return apply(lambda a, b, share: a + share * (b - a), name, input, end, weight, back=back)
