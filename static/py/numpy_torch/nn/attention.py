"""`scaled_dot_product_attention`."""

from __future__ import annotations

import math
from operator import itemgetter
from typing import Any

import numpy as np

from .. import dtypes, strides
from ..dtypes import Array
from ..graph import Back
from ..kernels.elements import add, multiply
from ..kernels.products import product
from ..kernels.rows import softmax
from ..ops.products import matmul
from ..registry import FUNCTIONAL, offered
from ..settings import settings
from ..tensor import Tensor, fresh, owning, renamed, track, values_of
from .dropout import dropout


def additive(mask: Tensor, hidden: bool, dtype: dtypes.DType) -> Tensor:
    """A mask to add to the scores: -inf where a boolean one equals `hidden`."""
    if mask._dtype is not dtypes.boolean:
        return mask
    return fresh(np.where(mask._array == hidden, -np.inf, 0), dtype)


def _check(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None) -> None:
    if not query._dtype is key._dtype is value._dtype:
        raise RuntimeError(
            "Expected query, key, and value to have the same dtype, but got query.dtype: "
            f"{query._dtype} key.dtype: {key._dtype} and value.dtype: {value._dtype} instead."
        )
    if min(len(each._shape) for each in (query, key, value)) < 2:
        raise RuntimeError("Expected query, key, and value to all be at least 2 dimensional")
    if mask is not None and mask._dtype not in (dtypes.boolean, dtypes.float32, query._dtype):
        raise RuntimeError(
            "Expected attn_mask dtype to be bool or float or to match query dtype, but got "
            f"attn_mask.dtype: {mask._dtype} and query.dtype: {query._dtype} instead."
        )


def _is_fused(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, grouped: bool
) -> bool:
    """Whether PyTorch would use its fused kernel, which has its own layout and refusals."""
    parts = (query, key, value)
    if any(len(x._shape) != 4 or x._strides[-1] != 1 or not x._shape[2] for x in parts):
        return False
    if len({(x._shape[0], 0 if grouped else x._shape[1], x._shape[3]) for x in parts}) > 1:
        return False
    if mask is None:
        return query._dtype.is_floating_point
    scores = (*query._shape[:3], key._shape[2])
    fits = all(n in (1, m) for n, m in zip(mask._shape[::-1], scores[::-1], strict=False))
    return (
        query._dtype.is_floating_point and len(mask._shape) in (2, 4) and fits and not mask._tracked
    )


def _shared_heads(x: Tensor, heads: int) -> Any:
    if heads % x.size(-3):
        raise RuntimeError(
            "Number of heads in key and value must divide the number of heads in query"
        )
    return x.repeat_interleave(heads // x.size(-3), -3)


def _weights(scores: Array, scale: float, is_causal: bool) -> tuple[Array, Back]:
    """A softmax in which a query that sees no key gets zeros."""
    weights, back = softmax(scores, scale, is_causal)
    if np.isnan(weights[..., :1]).any():
        later = is_causal and ~np.tri(*scores.shape[-2:], dtype=np.bool_)
        weights[(np.isneginf(scores * scale) | later).all(-1)] = 0
    return weights, back


def _attended(
    q: Array, k: Array, v: Array, mask: Tensor | None, scale: float, is_causal: bool
) -> tuple[Array, Back]:
    """The fused form. Its way back gives the gradients of q, k and v."""
    scores, is_masked = product(q, k.mT), mask is not None
    if mask is not None:
        scores = add(multiply(scores, scores.dtype.type(scale)), values_of(mask))
    weights, to_scores = _weights(scores, 1 if is_masked else scale, is_causal)

    def back(g: Array) -> tuple[Array, Array, Array]:
        of_scores = to_scores(product(g, v.mT))
        if is_masked:
            of_scores = multiply(of_scores, of_scores.dtype.type(scale))
        of_q, of_k = product(of_scores, k, like=q), product(of_scores.mT, q, like=k)
        return of_q, of_k, product(weights.mT, g, like=v)

    return product(weights, v, like=q), back


@offered(FUNCTIONAL)
def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    _check(query, key, value, attn_mask)
    fused = dropout_p == 0 and _is_fused(query, key, value, attn_mask, enable_gqa)
    fused = fused and "FLASH_ATTENTION" in settings.attention_kernels
    if not fused and "MATH" not in settings.attention_kernels:
        raise RuntimeError("No viable backend for scaled_dot_product_attention was found.")
    if is_causal and attn_mask is not None and not fused:
        raise RuntimeError("Explicit attn_mask should not be set when is_causal=True")
    if (
        attn_mask is not None
        and len(attn_mask._shape) < 2
        and _is_fused(query, key, value, None, enable_gqa)
        and not dropout_p
    ):
        raise IndexError("Dimension out of range: attn_mask needs at least 2 dimensions")
    if not query._dtype.is_floating_point:
        raise RuntimeError(f"expected floating point tensors, but got {query._dtype}")
    wide = dtypes.of_numpy(dtypes.working(query._dtype))
    q, k, v = (each if each._dtype is wide else each.to(wide) for each in (query, key, value))
    if enable_gqa:
        k, v = (_shared_heads(each, q.size(-3)) for each in (k, v))
    scale = 1 / math.sqrt(max(q._shape[-1], 1)) if scale is None else scale
    mask = None if attn_mask is None else additive(attn_mask, False, wide)
    if fused:
        values, back = _attended(q._array, k._array, v._array, mask, scale, is_causal)
        made = owning(values, query._dtype, strides.preserved(*query._layout))
        track(made, "", *((x, itemgetter(at)) for at, x in enumerate((q, k, v))), first=back)
        name = "ScaledDotProductFlashAttentionForCpuBackward0"
        return renamed(made, name, query, key, value, made)
    scores = matmul(q.clone(), k.clone().mT)  # PyTorch saves copies, so q and k may be overwritten
    if mask is not None:
        scores, scale = scores.mul(scale).add_(mask), 1
    values, back = _weights(scores._array, scale, is_causal)
    weights = owning(values, wide)
    track(weights, "SafeSoftmaxBackward0", (scores, back, weights))
    if dropout_p > 1:
        raise RuntimeError(f"dropout probability has to be between 0 and 1, but got {dropout_p}")
    context: Tensor = matmul(dropout(weights, max(dropout_p, 0)), v).to(query._dtype)
    return context
