"""Products of vectors and matrices. They promote no types."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Any

from .. import dtypes, strides
from ..dtypes import Array, Number
from ..errors import MissingHere
from ..graph import unchanged
from ..kernels.products import product, rows_of
from ..registry import BOTH, FUNCTIONAL, TORCH, enter, offered
from ..settings import settings
from ..tensor import Tensor, fresh, owning, renamed, track, values_of
from .arithmetic import mul
from .views import expanded, permuted, reshaped, t


def _same_type(a: Tensor, b: Tensor) -> None:
    if a._dtype is not b._dtype:
        raise RuntimeError(
            "expected m1 and m2 to have the same dtype, but got: "
            f"{a._dtype.label.lower()} != {b._dtype.label.lower()}"
        )


def _check_shapes(a: strides.Ints, b: strides.Ints) -> None:
    if not a or not b:
        raise RuntimeError(
            f"both arguments to matmul need to be at least 1D, but they are {len(a)}D and {len(b)}D"
        )
    rows = b[-2] if len(b) > 1 else b[0]
    batch = strides.broadcast(a[:-2], b[:-2])
    if a[-1] == rows:
        return
    if len(b) == 1:
        raise RuntimeError(f"size mismatch, got {list(a)} and vec ({rows})")
    if len(b) == 2:
        raise RuntimeError(
            "mat1 and mat2 shapes cannot be multiplied "
            f"({math.prod(a[:-1])}x{a[-1]} and {rows}x{b[1]})"
        )
    raise RuntimeError(
        "Expected size for first two dimensions of batch2 tensor to be: "
        f"[{math.prod(batch)}, {a[-1]}] but got: [{math.prod(batch)}, {rows}]."
    )


def _last_step(a: Tensor, b: Tensor, result: Tensor) -> str:
    """PyTorch's matmul is several operations, and the grad_fn is that of the last."""
    ranks = len(a._shape), len(b._shape)
    if max(ranks) <= 2:
        names = {(1, 1): "DotBackward0", (2, 1): "MvBackward0", (2, 2): "MmBackward0"}
        return names.get(ranks, "SqueezeBackward4")
    lone_matrix = ranks[0] == 2 or (ranks == (3, 3) and a._shape[0] == 1 != b._shape[0])
    if lone_matrix and a._tracked:
        return "TransposeBackward0" if 1 in result._shape[-2:] else "CloneBackward0"
    return "UnsafeViewBackward0"


@lru_cache(maxsize=256)
def _folds(layout: strides.Layout, other: strides.Ints, on_left: bool) -> bool:
    shape, steps = layout
    if len(other) < 3:
        if not on_left:
            shape, steps = ((*each[:-2], each[-1], each[-2]) for each in layout)
        return strides.viewed((shape, steps), (math.prod(shape[:-1]), shape[-1])) is not None
    whole = (*strides.broadcast(shape[:-2], other[:-2]), *shape[-2:])
    folded = (math.prod(whole[:-2]), *shape[-2:])
    return strides.viewed((whole, strides.expanded(layout, whole)), folded) is not None


def _kept(factor: Tensor, other: Tensor, on_left: bool) -> Tensor:
    """What is saved of a factor for the other's gradient.

    PyTorch folds the batch into one dimension. Where that takes a copy, the factor itself, which
    may be a cache, can be overwritten afterwards.
    """
    shape = factor._shape
    if len(shape) < 3 or not (settings.grad_enabled and other._tracked):
        return factor
    folds = _folds(factor._layout, other._shape, on_left)
    return factor if folds else fresh(factor._array, factor._dtype)


@offered(*BOTH)
def matmul(input: Tensor, other: Tensor) -> Tensor:
    left, right = input, other
    _check_shapes(left._shape, right._shape)
    _same_type(left, right)
    dtypes.require(left._dtype, "addmm_impl_cpu_", dtypes.INTEGRAL, dtypes.FLOATING, dtypes.COMPLEX)
    kept_left, kept_right = _kept(left, right, True), _kept(right, left, False)
    a, b = values_of(kept_left), values_of(kept_right)
    is_row, is_column = a.ndim == 1, b.ndim == 1
    a, b = a[None] if is_row else a, b[:, None] if is_column else b
    values = product(a, b)
    shape = values.shape

    def to_left(g: Array) -> Array:
        return product(g.reshape(shape), b.mT.conj())

    def to_right(g: Array) -> Array:
        if b.ndim > 2:
            return product(a.mT.conj(), g.reshape(shape))
        summed = product(rows_of(a).T.conj(), rows_of(g.reshape(shape)))
        return summed[:, 0] if is_column else summed

    made = owning(values.squeeze((-2,) * is_row + (-1,) * is_column), left._dtype)
    ways = (left, to_left, kept_right), (right, to_right, kept_left)
    return track(made, _last_step(left, right, made), *ways)


def _of_ranks(name: str, a: Tensor, b: Tensor, ranks: tuple[int, int]) -> Tensor:
    if (len(a._shape), len(b._shape)) != ranks:
        raise RuntimeError(
            f"{name} expects a {ranks[0]}D and a {ranks[1]}D tensor, "
            f"but got {len(a._shape)}D and {len(b._shape)}D"
        )
    if a._shape[:-2] != b._shape[:-2]:
        raise RuntimeError(f"{name} expects equal batches, but got {a._shape[0]} and {b._shape[0]}")
    return renamed(matmul(a, b), f"{name.title()}Backward0")


@offered(*BOTH)
def mm(input: Tensor, mat2: Tensor) -> Tensor:
    return _of_ranks("mm", input, mat2, (2, 2))


@offered(*BOTH)
def bmm(input: Tensor, mat2: Tensor) -> Tensor:
    return _of_ranks("bmm", input, mat2, (3, 3))


@offered(*BOTH)
def mv(input: Tensor, vec: Tensor) -> Tensor:
    return _of_ranks("mv", input, vec, (2, 1))


@offered(*BOTH)
def dot(input: Tensor, tensor: Tensor) -> Tensor:
    return _of_ranks("dot", input, tensor, (1, 1))


@offered(*BOTH, names="outer ger")
def outer(input: Tensor, vec2: Tensor) -> Tensor:
    for vector in (input, vec2):
        if len(vector._shape) != 1:
            raise RuntimeError(f"outer: Expected 1-D argument, but got {len(vector._shape)}-D")
    return mul(reshaped(input, (*input._shape, 1)), vec2)


def _added(name: str, start: Tensor, term: Tensor, beta: Number, alpha: Number) -> Tensor:
    _same_type(start, term)
    values = alpha * values_of(term)
    addend = values_of(expanded(start, term._shape))
    made = fresh(values + beta * addend if beta else values, term._dtype)  # 0 ignores a NaN
    return track(made, name, (start, lambda g: g * beta), (term, lambda g: g * alpha))


@offered(*BOTH)
def addmm(
    input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: Number = 1, alpha: Number = 1
) -> Tensor:
    return _added("AddmmBackward0", input, mm(mat1, mat2), beta, alpha)


@offered(*BOTH)
def baddbmm(
    input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: Number = 1, alpha: Number = 1
) -> Tensor:
    return _added("BaddbmmBackward0", input, bmm(batch1, batch2), beta, alpha)


def _layer(input: Tensor, weight: Tensor, bias: Tensor | None, name: str) -> Tensor:
    """`linear` as one step, for real rows that need no copy."""
    x, w, shape = rows_of(values_of(input)), values_of(weight), input._shape
    values = product(x, w.T, None if bias is None else values_of(bias))
    return track(
        owning(values.reshape(shape[:-1] + w.shape[:1]), input._dtype),
        name,
        (input, lambda g: product(g, w).reshape(shape), weight),
        (weight, lambda g: product(g.T, x), input),
        (bias, unchanged),
        first=rows_of,
    )


@offered(FUNCTIONAL)
def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    shape, dtype = input._shape, input._dtype
    folds = len(shape) == 2 or strides.is_contiguous(shape, input._strides)
    if len(shape) == 2:
        name = "MmBackward0" if bias is None else "AddmmBackward0"
    else:
        name = "UnsafeViewBackward0" if bias is None else "ViewBackward0"
    if (
        folds
        and len(shape) > 1
        and dtype.kind == dtypes.FLOATING
        and (weight._dtype, weight._shape[1:]) == (dtype, shape[-1:])
        and (bias is None or (bias._dtype, bias._shape) == (dtype, weight._shape[:1]))
    ):
        return _layer(input, weight, bias, name)
    term = matmul(input, t(weight))
    if bias is None:
        return term
    return _added(name, bias, term, 1, 1) if folds else term.add_(bias)


enter("torch.linalg", "matmul", matmul)


@offered(TORCH, python=True)
def tensordot(a: Tensor, b: Tensor, dims: Any = 2) -> Tensor:
    if isinstance(dims, int):
        if not 0 <= dims <= min(len(a._shape), len(b._shape)):
            raise RuntimeError(f"tensordot expects 0 <= dims <= ndim, but got dims={dims}")
        dims = range(-dims, 0), range(dims)
    summed = [strides.wrap_all(each, len(x._shape)) for x, each in zip((a, b), dims, strict=True)]
    sizes = [[x._shape[dim] for dim in each] for x, each in zip((a, b), summed, strict=True)]
    if sizes[0] != sizes[1]:
        if 1 in sizes[0] + sizes[1]:
            raise MissingHere("tensordot that broadcasts")
        raise RuntimeError(
            f"contracted dimensions need to match, but got {sizes[0]} and {sizes[1]}"
        )
    left, right = (
        [dim for dim in range(len(x._shape)) if dim not in each]
        for x, each in zip((a, b), summed, strict=True)
    )
    rows, columns = [a._shape[dim] for dim in left], [b._shape[dim] for dim in right]
    inner = math.prod(sizes[0])
    matrix = mm(
        reshaped(permuted(a, [*left, *summed[0]]), (math.prod(rows), inner)),
        reshaped(permuted(b, [*summed[1], *right]), (inner, math.prod(columns))),
    )
    return reshaped(matrix, rows + columns)


@offered(*BOTH)
def inner(input: Tensor, other: Tensor) -> Tensor:
    if not input._shape or not other._shape:
        return mul(input, other)
    if input._shape[-1] != other._shape[-1]:
        raise RuntimeError("inner() the last dimension must match on both input tensors")
    return tensordot(input, other, ([-1], [-1]))
