"""Choosing and filling elements: by a mask, by a triangle, or all of them."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from .. import dtypes, strides
from ..arguments import Operand
from ..derivatives import rearranged
from ..dtypes import Array, Number
from ..graph import unchanged, zero
from ..promotion import common_type, operand_values
from ..registry import ALL_FORMS, BOTH, METHOD, TORCH, offered
from ..tensor import Tensor, Way, fresh, track
from ..writing import changing
from .views import expanded


def _element(value: Operand, target: Tensor, operation: str) -> Array:
    if not isinstance(value, Tensor):
        return dtypes.fitted(value, target._dtype)
    if value._shape:
        raise RuntimeError(
            f"{operation} only supports a 0-dimensional value tensor, but got tensor with "
            f"{len(value._shape)} dimension(s)."
        )
    return dtypes.fitted(value._array.item(), target._dtype)


def _either(condition: Tensor, yes: object, no: object) -> tuple[Way, Way]:
    chosen = condition._array
    return (
        (yes, lambda g: np.where(chosen, g, 0), condition),
        (no, lambda g: np.where(chosen, 0, g), condition),
    )


@offered(METHOD)
def masked_fill_(input: Tensor, mask: Tensor, value: Operand) -> Tensor:
    name = f"MaskedFillBackward{int(isinstance(value, Tensor))}"
    with changing(input, name, *_either(mask, value, input)) as elements:
        if mask._dtype is not dtypes.boolean:
            raise RuntimeError(
                "masked_fill_ only supports boolean masks, but got mask with dtype "
                f"{mask._dtype.label.lower()}"
            )
        hidden = expanded(mask, input._shape)._array.copy()
        np.copyto(elements, _element(value, input, "masked_fill_"), where=hidden)
    return input


@offered(*BOTH)
def masked_fill(input: Tensor, mask: Tensor, value: Operand) -> Tensor:
    shape = strides.broadcast(mask._shape, input._shape)
    made = fresh(np.broadcast_to(input._array, shape), input._dtype)
    return masked_fill_(track(made, "CloneBackward0", (input, unchanged)), mask, value)


@offered(*BOTH)
def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    if mask._dtype is not dtypes.boolean:
        raise RuntimeError("masked_select: expected BoolTensor for mask")
    shape = strides.broadcast(mask._shape, input._shape)
    chosen = np.broadcast_to(mask._array, shape)
    return rearranged(
        input, "MaskedSelectBackward0", lambda x: np.broadcast_to(x, shape)[chosen], input, mask
    )


@offered(TORCH)
def where(condition: Tensor, input: Operand | None = None, other: Operand | None = None) -> Any:
    if input is None and other is None:
        return condition.nonzero(as_tuple=True)
    if input is None or other is None:
        raise TypeError("where() takes a condition alone, or with both input and other")
    if condition._dtype not in (dtypes.boolean, dtypes.uint8):
        raise RuntimeError(
            "where expected condition to be a boolean tensor, but got a tensor with dtype "
            f"{condition._dtype.label}"
        )
    dtype = common_type(input, other)
    yes, no = (
        each.to(dtype) if isinstance(each, Tensor) else fresh(_scalar(each, dtype))
        for each in (input, other)
    )
    _, steps = strides.elementwise(condition._layout, yes._layout, no._layout)
    made = fresh(np.where(condition._array, yes._array, no._array), dtype, steps)
    return track(made, "WhereBackward0", *_either(condition, input, other))


def _scalar(value: Number, dtype: dtypes.DType) -> Array:
    if dtype is dtypes.float16:  # here PyTorch lets a large number become infinite
        return operand_values(value, dtype).astype(dtype.numpy)
    return dtypes.fitted(value, dtype)


@offered(METHOD, names="where")
def where_method(input: Tensor, condition: Tensor, other: Operand) -> Any:
    return where(condition, input, other)


def _triangle(input: Tensor, name: str, values: Any, diagonal: int) -> Tensor:
    if len(input._shape) < 2:
        raise RuntimeError(f"{name}: input tensor must have at least 2 dimensions")
    reach = sum(input._shape[-2:])
    cut = partial(values, k=max(-reach, min(diagonal, reach)))
    return track(fresh(cut(input._array), input._dtype), f"{name.title()}Backward0", (input, cut))


@offered(*ALL_FORMS)
def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    return _triangle(input, "tril", np.tril, diagonal)


@offered(*ALL_FORMS)
def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    return _triangle(input, "triu", np.triu, diagonal)


@offered(TORCH)
def tril_indices(
    row: int,
    col: int,
    offset: int = 0,
    *,
    device: object = None,
    dtype: dtypes.DType = dtypes.int64,
) -> Any:
    return fresh(np.tril_indices(row, offset, col), dtypes.int64).to(device, dtype)


@offered(TORCH)
def triu_indices(
    row: int,
    col: int,
    offset: int = 0,
    *,
    device: object = None,
    dtype: dtypes.DType = dtypes.int64,
) -> Any:
    return fresh(np.triu_indices(row, offset, col), dtypes.int64).to(device, dtype)


@offered(METHOD)
def fill_(input: Tensor, value: Operand) -> Tensor:
    name = f"FillBackward{2 + isinstance(value, Tensor)}"
    with changing(input, name, (input, zero), (value, unchanged)) as elements:
        if isinstance(value, Tensor) and not value._shape:
            elements[...] = fresh(value._array, input._dtype)._array
        else:
            elements[...] = _element(value, input, "fill_")
    return input


@offered(METHOD)
def zero_(input: Tensor) -> Tensor:
    with changing(input, "ZeroBackward0", (input, zero)) as elements:
        elements[...] = 0
    return input


@offered(METHOD)
def fill_diagonal_(input: Tensor, fill_value: Number, wrap: bool = False) -> Tensor:
    ndim = len(input._shape)
    if ndim < 2 or (ndim > 2 and len(set(input._shape)) > 1):
        raise RuntimeError("fill_diagonal_ needs a matrix, or dimensions of equal length")
    on_it = np.zeros(input._shape, bool)
    np.fill_diagonal(on_it, True, wrap)
    with changing(input, "CopySlices", (input, lambda g: np.where(on_it, 0, g))) as elements:
        elements[on_it] = dtypes.fitted(fill_value, input._dtype)
    return input
