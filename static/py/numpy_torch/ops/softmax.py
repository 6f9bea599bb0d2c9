"""Softmax and its logarithm."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array, DType
from ..registry import BOTH, FUNCTIONAL, offered
from ..strides import Ints
from ..tensor import Tensor, fresh, track, values_of
from .reductions import axes_of


def _shifted(input: Tensor, axes: Ints, dtype: DType) -> Any:
    """Scores less their greatest."""
    if input._array.size:
        dtypes.require(dtype, "softmax_lastdim_kernel_impl", dtypes.FLOATING)
    scores = values_of(input, dtype) if input._array.size else np.empty(input._shape)
    return scores - scores.max(axes, keepdims=True, initial=-np.inf)


@offered(*BOTH)
def softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    axes, dtype = axes_of(input, dim), dtype or input._dtype
    powers = np.exp(_shifted(input, axes, dtype))
    made = fresh(powers / powers.sum(axes, keepdims=True), dtype)
    weights = values_of(made)

    def back(g: Array) -> Any:
        return weights * (g - (g * weights).sum(axes, keepdims=True))

    return track(made, "SoftmaxBackward0", (input, back, made))


@offered(*BOTH)
def log_softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    axes, dtype = axes_of(input, dim), dtype or input._dtype
    shifted = _shifted(input, axes, dtype)
    made = fresh(shifted - np.log(np.exp(shifted).sum(axes, keepdims=True)), dtype)
    logs = values_of(made)

    def back(g: Array) -> Any:
        return g - np.exp(logs) * g.sum(axes, keepdims=True)

    return track(made, "LogSoftmaxBackward0", (input, back, made))


def _offer_functional(function: Any) -> None:
    @offered(FUNCTIONAL, names=function.__name__, python=True)
    def functional(
        input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: DType | None = None
    ) -> Any:
        if dim is None:  # PyTorch's old guess, which is rarely the last dimension
            dim = 0 if len(input._shape) in (0, 1, 3) else 1
            warnings.warn(
                f"Implicit dimension choice for {function.__name__} has been deprecated. "
                "Change the call to include dim=X as an argument.",
                stacklevel=_stacklevel,
            )
        return function(input, dim, dtype)


_offer_functional(softmax)
_offer_functional(log_softmax)
