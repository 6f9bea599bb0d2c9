"""Sums, means, norms and their like, over some dimensions or all."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import dtypes
from ..arguments import Dims
from ..derivatives import Formula, by_formula
from ..dtypes import FLOATING, Array, DType, Number
from ..errors import MissingHere
from ..graph import missing, unchanged
from ..promotion import floating
from ..registry import BOTH, offered
from ..strides import Ints, wrap, wrap_all
from ..tensor import Tensor, fresh, renamed, track, values_of


def axes_of(input: Tensor, dim: Dims | None) -> Ints:
    every = tuple(range(len(input._shape)))
    chosen = every if dim is None or dim == () else wrap_all(dim, len(every))
    return chosen if every else ()


def reduced(
    function: Callable[..., Any],
    name: str,
    input: Tensor,
    dim: Dims | None,
    keepdim: bool,
    dtype: DType,
    gives: DType | None = None,
    back: Formula | None = None,
) -> Tensor:
    """`back` may also read `axes`. For it, `g` and `out` keep their dimensions."""
    x, axes, shape = values_of(input, dtype), axes_of(input, dim), input._shape
    made = fresh(function(x, axis=axes, keepdims=keepdim), gives or dtype)
    if not input._tracked:
        return made
    kept = [1 if axis in axes else size for axis, size in enumerate(shape)]
    values = {"x": x, "out": values_of(made).reshape(kept), "axes": axes}
    way = by_formula(input, back or missing(name), values, {"x": input, "out": made})
    return track(made, name, way, first=lambda g: np.broadcast_to(g.reshape(kept), shape))


def _count(x: Array, axes: Ints) -> int:
    return math.prod(x.shape[axis] for axis in axes)


def shared_by_ties(g: Array, x: Array, out: Array, axes: Ints) -> Any:
    chosen = (x == out) | np.isnan(x)
    return np.where(chosen, g / chosen.sum(axes, g.dtype, keepdims=True), 0)


def _accumulator(input: Tensor, dtype: DType | None) -> DType:
    return dtype or (input._dtype if input._dtype.kind >= FLOATING else dtypes.int64)


def _inexact(dtype: DType, operation: str) -> DType:
    if dtype.kind < FLOATING:
        raise RuntimeError(
            f"{operation}(): input dtype must be either a floating point or complex dtype. "
            f"Got: {dtype.label}"
        )
    return dtype


def _mean(x: Array, axis: Ints, keepdims: bool, correction: float = 0) -> Any:
    return np.sum(x, axis, keepdims=keepdims) / np.float64(max(_count(x, axis) - correction, 0))


@offered(*BOTH, names="sum")
def total(
    input: Tensor, dim: Dims | None = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    name = f"SumBackward{int(dim is not None)}"
    return reduced(np.sum, name, input, dim, keepdim, _accumulator(input, dtype), back=unchanged)


@offered(*BOTH)
def prod(
    input: Tensor, dim: int | None = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    name = f"ProdBackward{int(dim is not None)}"

    def back(g: Array, x: Array, out: Array, axes: Ints) -> Any:
        zeros = x == 0
        others = np.where(zeros, 1, x).prod(axes, keepdims=True)
        return g * np.where(zeros, others * (zeros.sum(axes, keepdims=True) == 1), out / x).conj()

    return reduced(np.prod, name, input, dim, keepdim, _accumulator(input, dtype), back=back)


@offered(*BOTH)
def mean(
    input: Tensor, dim: Dims | None = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    name = f"MeanBackward{int(dim is not None)}"
    dtype = _inexact(dtype or input._dtype, "mean")
    return reduced(
        _mean, name, input, dim, keepdim, dtype, back=lambda g, axes: g / _count(g, axes)
    )


def _offer_spread(name: str, finish: Callable[[Any], Any]) -> None:
    @offered(*BOTH, names=name)
    def spread(
        input: Tensor,
        dim: Any = None,
        unbiased: bool | None = None,
        keepdim: bool = False,
        *,
        correction: float | None = None,
    ) -> Tensor:
        if isinstance(dim, bool):
            dim, unbiased = None, dim
        lost = float(unbiased is not False) if correction is None else correction

        def function(x: Array, axis: Ints, keepdims: bool) -> Any:
            squares = np.abs(x - _mean(x, axis, True)) ** 2
            return finish(_mean(squares, axis, keepdims, lost))

        def of_variance(g: Array, x: Array, axes: Ints) -> Any:
            return (
                2 * g * (x - _mean(x, axes, True).astype(x.dtype)) / max(_count(x, axes) - lost, 0)
            )

        def of_deviation(g: Array, x: Array, out: Array, axes: Ints) -> Any:
            return of_variance(np.where(out == 0, 0, g / (2 * out)), x, axes)

        dtype, node = _inexact(input._dtype, name), f"{name.title()}Backward0"
        back = of_variance if name == "var" else of_deviation
        return reduced(function, node, input, dim, keepdim, dtype, dtypes.real_of(dtype), back)


_offer_spread("var", np.asarray)
_offer_spread("std", np.sqrt)


@offered(*BOTH)
def logsumexp(input: Tensor, dim: Dims, keepdim: bool = False) -> Tensor:
    dtypes.require(floating(input._dtype), "logsumexp", FLOATING)

    def function(x: Array, axis: Ints, keepdims: bool) -> Any:
        top = np.nan_to_num(np.max(x, axis, keepdims=True, initial=-np.inf), posinf=0, neginf=0)
        result = np.log(np.exp(x - top).sum(axis, keepdims=True)) + top
        return result if keepdims else np.squeeze(result, axis)

    def back(g: Array, x: Array, out: Array) -> Any:
        return g * np.exp(x - out)

    dtype = floating(input._dtype)
    return reduced(function, "LogsumexpBackward0", input, dim, keepdim, dtype, back=back)


def _offer_truth(name: str) -> None:
    @offered(*BOTH, names=name)
    def truth(input: Tensor, dim: Dims | None = None, keepdim: bool = False) -> Tensor:
        gives = dtypes.uint8 if input._dtype is dtypes.uint8 else dtypes.boolean
        if dim == ():
            return fresh(input._array != 0, gives)
        return reduced(getattr(np, name), "", input, dim, keepdim, dtypes.boolean, gives)


_offer_truth("all")
_offer_truth("any")


@offered(*BOTH)
def count_nonzero(input: Tensor, dim: Dims | None = None) -> Tensor:
    return total(fresh(input._array != 0), dim)


@offered("torch.linalg")
def vector_norm(
    x: Tensor,
    ord: Number = 2,
    dim: Dims | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | None = None,
) -> Tensor:
    p = ord.real

    def function(values: Array, axis: Ints, keepdims: bool) -> Any:
        sizes = np.abs(values).astype(np.float64)
        if abs(p) == np.inf:
            return (np.max if p > 0 else np.min)(sizes, axis, keepdims=keepdims)
        if p == 0:
            return np.sum(sizes != 0, axis, keepdims=keepdims)
        return np.sum(sizes**p, axis, keepdims=keepdims) ** (1 / p)

    def back(g: Array, x: Array, out: Array, axes: Ints) -> Any:
        if abs(p) == np.inf:
            return np.sign(x) * shared_by_ties(g, np.abs(x), out, axes)
        slope = np.sign(x) * (np.abs(x) / out) ** (p - 1)
        return np.where((x == 0) | (out == 0), 0, g * slope) if p else None

    _inexact(x._dtype, "linalg.vector_norm")
    dtype = dtype or x._dtype
    return reduced(
        function, "LinalgVectorNormBackward0", x, dim, keepdim, dtype, dtypes.real_of(dtype), back
    )


@offered(*BOTH, python=True)
def norm(
    input: Tensor,
    p: Any = "fro",
    dim: Dims | None = None,
    keepdim: bool = False,
    dtype: DType | None = None,
) -> Tensor:
    if p == "nuc":
        raise MissingHere("The nuclear norm")
    return vector_norm(input, 2 if p in ("fro", None) else p, dim, keepdim, dtype=dtype)


@offered("torch.linalg", names="norm")
def linalg_norm(
    input: Tensor,
    ord: Any = None,
    dim: Dims | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | None = None,
) -> Tensor:
    count = len(axes_of(input, dim))
    if count > 2 and (ord is not None or dim is not None):
        raise RuntimeError("linalg.norm: takes one or two dimensions")
    if ord is not None and (ord == "fro") != (count == 2):
        raise MissingHere(f"torch.linalg.norm with ord={ord!r} over {count} dimensions")
    return norm(input, ord, dim, keepdim, dtype)


def _sums_from_end(g: Array, axis: int) -> Array:
    return np.flip(np.flip(g, axis).cumsum(axis), axis)


def _of_running_product(g: Array, x: Array, out: Array, axis: int) -> Array:
    x, out = x.conj(), out.conj()
    first_zero = (x == 0) & ((x == 0).cumsum(axis) == 1)
    without_it = _sums_from_end(g * np.where(first_zero, 1, x).cumprod(axis), axis)
    return np.where(x == 0, without_it * first_zero, _sums_from_end(g * out, axis) / x)


def _offer_running(name: str, back: Formula) -> None:
    @offered(*BOTH, names=name)
    def running(input: Tensor, dim: int, *, dtype: DType | None = None) -> Tensor:
        dtype = _accumulator(input, dtype)
        x = np.atleast_1d(values_of(input, dtype))
        wide, axis = np.float64 if dtype.is_floating_point else x.dtype, wrap(dim, x.ndim)
        made = fresh(getattr(np, name)(x, axis, wide).reshape(input._shape), dtype)
        values = {"x": x, "out": values_of(made), "axis": axis}
        way = by_formula(input, back, values, {"x": input, "out": made})
        return track(made, f"{name.title()}Backward0", way, first=np.atleast_1d)


_offer_running("cumsum", _sums_from_end)
_offer_running("cumprod", _of_running_product)


@offered(*BOTH)
def trace(input: Tensor) -> Tensor:
    if len(input._shape) != 2:
        raise RuntimeError(f"trace: expected a matrix, but got tensor with dim {len(input._shape)}")
    dtypes.require(input._dtype, "trace", dtypes.INTEGRAL, FLOATING, dtypes.COMPLEX)
    return renamed(total(input.diagonal()), "TraceBackward0")
