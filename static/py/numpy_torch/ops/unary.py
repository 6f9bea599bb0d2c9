"""Functions of one tensor, element by element."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .. import dtypes
from ..derivatives import Formula
from ..dtypes import COMPLEX, FLOATING, INTEGRAL, Array
from ..graph import zero
from ..kernels.elements import at_least, error_function, logistic, where_positive
from ..promotion import apply, floating
from ..registry import ALL_FORMS, offered
from ..tensor import Tensor


def _offer_analytic(names: str, function: Any, back: Formula) -> None:
    """One that turns integers into floats."""
    node = f"{names.split()[0].title()}Backward0"

    @offered(*ALL_FORMS, names=names)
    def analytic(input: Tensor) -> Tensor:
        return apply(function, node, input, dtype=floating(input._dtype), back=(back,))


_ANALYTIC: dict[str, tuple[Any, Formula]] = {
    "acos arccos": (np.arccos, lambda g, x: -g / np.sqrt(1 - x * x)),
    "asin arcsin": (np.arcsin, lambda g, x: g / np.sqrt(1 - x * x)),
    "atan arctan": (np.arctan, lambda g, x: g / (1 + x * x)),
    "cos": (np.cos, lambda g, x: -g * np.sin(x)),
    "cosh": (np.cosh, lambda g, x: g * np.sinh(x)),
    "deg2rad": (np.deg2rad, lambda g: np.deg2rad(g)),
    "erf": (error_function, lambda g, x: g * np.exp(-x * x) * (2 / math.sqrt(math.pi))),
    "exp": (np.exp, lambda g, out: g * out),
    "exp2": (np.exp2, lambda g, out: g * out * math.log(2)),
    "expm1": (np.expm1, lambda g, out: g * (out + 1)),
    "log": (np.log, lambda g, x: g / x),
    "log10": (np.log10, lambda g, x: g / (x * math.log(10))),
    "log1p": (np.log1p, lambda g, x: g / (x + 1)),
    "log2": (np.log2, lambda g, x: g / (x * math.log(2))),
    "rad2deg": (np.rad2deg, lambda g: np.rad2deg(g)),
    "reciprocal": (lambda x: 1 / x, lambda g, out: -g * (out * out)),
    "rsqrt": (lambda x: 1 / np.sqrt(x), lambda g, out: -0.5 * g * (out * out * out)),
    "sigmoid": (logistic, lambda g, out: g * (1 - out) * out),
    "sin": (np.sin, lambda g, x: g * np.cos(x)),
    "sinh": (np.sinh, lambda g, x: g * np.cosh(x)),
    "sqrt": (np.sqrt, lambda g, out: g / (2 * out)),
    "tan": (np.tan, lambda g, out: g * (1 + out * out)),
    "tanh": (np.tanh, lambda g, out: g * (1 - out * out)),
}
for _names, (_function, _back) in _ANALYTIC.items():
    _offer_analytic(_names, _function, _back)


def _offer_rounding(name: str) -> None:
    @offered(*ALL_FORMS, names=name)
    def rounding(input: Tensor) -> Tensor:
        dtypes.require(input._dtype, f"{name}_vml_cpu", INTEGRAL, FLOATING)
        function = getattr(np, name) if input._dtype.is_floating_point else np.positive
        return apply(function, f"{name.title()}Backward0", input, back=(zero,))


for _names in ("floor", "ceil", "trunc"):
    _offer_rounding(_names)


@offered(*ALL_FORMS, names="round")
def round_(input: Tensor, *, decimals: int | None = None) -> Tensor:
    dtypes.require(input._dtype, "round_cpu", FLOATING, *([] if decimals else [INTEGRAL]))
    name = f"RoundBackward{int(decimals is not None)}"
    return apply(lambda x: np.round(x, decimals or 0), name, input, back=(zero,))


@offered(*ALL_FORMS, names="neg negative")
def neg(input: Tensor) -> Tensor:
    if input._dtype is dtypes.boolean:
        raise RuntimeError(
            "Negation, the `-` operator, on a bool tensor is not supported. If you are trying to "
            "invert a mask, use the `~` or `logical_not()` operator instead."
        )
    return apply(np.negative, "NegBackward0", input, back=(lambda g: -g,))


@offered(*ALL_FORMS, names="abs absolute")
def absolute(input: Tensor) -> Tensor:
    dtypes.require(input._dtype, "abs_cpu", INTEGRAL, FLOATING, COMPLEX)
    back = (lambda g, x: g * np.where(np.isnan(x), 0, np.sign(x.conj())),)
    return apply(np.abs, "AbsBackward0", input, gives=dtypes.real_of(input._dtype), back=back)


@offered(*ALL_FORMS)
def sign(input: Tensor) -> Tensor:
    dtypes.require(input._dtype, "sign_cpu", dtypes.BOOLEAN, INTEGRAL, FLOATING)
    return apply(lambda x: (x > 0).astype(np.int8) - (x < 0), "SignBackward0", input, back=(zero,))


@offered(*ALL_FORMS)
def relu(input: Tensor) -> Tensor:
    if input._dtype is dtypes.boolean:
        raise RuntimeError("Boolean inputs not supported for relu")
    dtypes.require(input._dtype, "relu", INTEGRAL, FLOATING)
    back = (lambda g, out: where_positive(g, out),)
    return apply(lambda x: at_least(x, x.dtype.type(0)), "ReluBackward0", input, back=back)


@offered(*ALL_FORMS)
def nan_to_num(
    input: Tensor,
    nan: float | None = None,
    posinf: float | None = None,
    neginf: float | None = None,
) -> Tensor:
    def replaced(x: Array) -> Any:
        if not input._dtype.is_floating_point:
            return np.nan_to_num(x, nan=nan or 0.0, posinf=posinf, neginf=neginf)
        most = dtypes.largest(input._dtype)  # of the stored type, not the one that we compute in
        high, low = most if posinf is None else posinf, -most if neginf is None else neginf
        return np.nan_to_num(x, nan=nan or 0.0, posinf=high, neginf=low)

    return apply(replaced, "NanToNumBackward0", input, back=(lambda g, x: g * np.isfinite(x),))
