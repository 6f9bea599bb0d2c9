"""Comparisons, and logic on truth values and bits."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import dtypes
from ..arguments import Operand
from ..dtypes import BOOLEAN, FLOATING, INTEGRAL, boolean
from ..errors import MissingHere
from ..graph import zero
from ..promotion import apply, common_type
from ..registry import ALL_FORMS, BOTH, METHOD, TORCH, enter, offered
from ..tensor import Tensor, fresh, track
from ..writing import in_place_form


def _offer_comparison(names: str, function: Any) -> None:
    @offered(*BOTH, names=names)
    def compare(input: Tensor, other: Operand) -> Tensor:
        dtype = common_type(input, other)
        if function not in (np.equal, np.not_equal):
            dtypes.require(dtype, f"{names.split()[0]}_cpu", BOOLEAN, INTEGRAL, FLOATING)
        if dtype in dtypes.HALVES and not isinstance(other, Tensor):
            other = fresh(other, dtype)
        return apply(function, "", input, other, gives=boolean)

    def as_own_type(input: Tensor, other: Operand) -> Tensor:
        name = f"{names.split()[0].title()}Backward{int(isinstance(other, Tensor))}"
        return track(compare(input, other).to(input._dtype), name, (input, zero), (other, zero))

    for name in names.split():
        enter(METHOD, f"{name}_", in_place_form(as_own_type))


_offer_comparison("eq", np.equal)
_offer_comparison("ne not_equal", np.not_equal)
_offer_comparison("lt less", np.less)
_offer_comparison("le less_equal", np.less_equal)
_offer_comparison("gt greater", np.greater)
_offer_comparison("ge greater_equal", np.greater_equal)


def _offer_logic(name: str) -> None:
    @offered(*ALL_FORMS, names=f"logical_{name}")
    def logical(input: Tensor, other: Tensor) -> Tensor:
        return apply(getattr(np, f"logical_{name}"), "", input, other, gives=boolean)

    @offered(*ALL_FORMS, names=f"bitwise_{name}")
    def bitwise(input: Operand, other: Operand) -> Tensor:
        dtypes.require(common_type(input, other), f"bitwise_{name}_cpu", BOOLEAN, INTEGRAL)
        return apply(getattr(np, f"bitwise_{name}"), "", input, other)


for _name in ("and", "or", "xor"):
    _offer_logic(_name)


def _offer_shift(name: str) -> None:
    @offered(*ALL_FORMS, names=f"bitwise_{name}")
    def shift(input: Operand, other: Operand) -> Tensor:
        dtypes.require(common_type(input, other), f"{name}_cpu", INTEGRAL)
        return apply(getattr(np, name), "", input, other)


_offer_shift("left_shift")
_offer_shift("right_shift")


@offered(*ALL_FORMS)
def logical_not(input: Tensor) -> Tensor:
    return apply(np.logical_not, "", input, gives=boolean)


@offered(*ALL_FORMS)
def bitwise_not(input: Tensor) -> Tensor:
    dtypes.require(input._dtype, "bitwise_not_cpu", BOOLEAN, INTEGRAL)
    return apply(np.invert, "", input)


def _offer_test(name: str) -> None:
    @offered(*BOTH, names=name)
    def test(input: Tensor) -> Tensor:
        return apply(getattr(np, name), "", input, gives=boolean)


for _name in ("isnan", "isinf", "isfinite", "isneginf", "isposinf"):
    _offer_test(_name)


@offered(*BOTH)
def equal(input: Tensor, other: Tensor) -> bool:
    return input._shape == other._shape and bool(input.eq(other)._array.all())


@offered(*BOTH)
def isclose(
    input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Tensor:
    if input._dtype is not other._dtype:
        raise RuntimeError(f"{input._dtype.label} did not match {other._dtype.label}")
    if min(rtol, atol) < 0:
        raise RuntimeError("rtol and atol must be greater than or equal to zero")
    return apply(
        lambda a, b: np.isclose(a, b, rtol, atol, equal_nan), "", input, other, gives=boolean
    )


@offered(*BOTH)
def allclose(
    input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> bool:
    return bool(isclose(input, other, rtol, atol, equal_nan)._array.all())


@offered(TORCH)
def isin(
    elements: Tensor, test_elements: Operand, *, assume_unique: bool = False, invert: bool = False
) -> Tensor:
    if boolean in (elements._dtype, common_type(test_elements)):
        raise RuntimeError("Unsupported input type encountered for isin(): Bool")
    among = test_elements._array if isinstance(test_elements, Tensor) else test_elements
    return fresh(np.isin(elements._array, among, invert=invert))


enter(METHOD, "__contains__", lambda self, value: bool(self.eq(value)._array.any()))

_TOLERANCES = {  # relative and absolute; other types must be equal
    dtypes.bfloat16: (1.6e-2, 1e-5),
    dtypes.float16: (1e-3, 1e-5),
    dtypes.float32: (1.3e-6, 1e-5),
    dtypes.float64: (1e-7, 1e-7),
    dtypes.complex64: (1.3e-6, 1e-5),
    dtypes.complex128: (1e-7, 1e-7),
}


@offered("torch.testing")
def assert_close(
    actual: Any,
    expected: Any,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    equal_nan: bool = False,
    check_dtype: bool = True,
    msg: Any = None,
    **others: object,
) -> None:
    if others or not (isinstance(actual, Tensor) and isinstance(expected, Tensor)):
        raise MissingHere("assert_close beyond two tensors and their tolerances")
    if (rtol is None) != (atol is None):
        raise ValueError("Both 'rtol' and 'atol' must be either specified or omitted")
    dtype = dtypes.promote(actual._dtype, expected._dtype)
    if rtol is None or atol is None:
        rtol, atol = max(_TOLERANCES.get(each._dtype, (0.0, 0.0)) for each in (actual, expected))
    if actual._shape != expected._shape:
        fault = (
            f"The values for attribute 'shape' do not match: {actual.shape} != {expected.shape}."
        )
    elif check_dtype and actual._dtype is not expected._dtype:
        fault = (
            f"The values for attribute 'dtype' do not match: {actual.dtype} != {expected.dtype}."
        )
    else:
        close = isclose(actual.to(dtype), expected.to(dtype), rtol, atol, equal_nan)._array
        if close.all():
            return
        fault = (
            f"Tensor-likes are not close!\n\nMismatched elements: {(~close).sum()} / {close.size}"
        )
    raise AssertionError(msg(fault) if callable(msg) else msg or fault)
