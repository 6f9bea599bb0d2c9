"""Softmax and its logarithm."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array, DType
from ..graph import Back
from ..kernels import rows
from ..registry import BOTH, FUNCTIONAL, offered
from ..strides import wrap
from ..tensor import Tensor, owning, track, values_of


def _along(
    function: Callable[[Array], tuple[Array, Back]],
    name: str,
    input: Tensor,
    dim: int,
    dtype: DType | None,
) -> Tensor:
    dim, dtype, shape = wrap(dim, len(input._shape)), dtype or input._dtype, input._shape
    if input._array.size:
        dtypes.require(dtype, "softmax_lastdim_kernel_impl", dtypes.FLOATING)
    scores = values_of(input, dtype) if input._array.size else np.empty(shape)

    def turned(array: Array) -> Array:
        return array.swapaxes(dim, -1) if shape else array.reshape(1)

    values, back = function(turned(scores))
    made = owning(turned(values).reshape(shape), dtype)
    return track(made, name, (input, lambda g: turned(back(turned(g))).reshape(shape), made))


@offered(*BOTH)
def softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    return _along(rows.softmax, "SoftmaxBackward0", input, dim, dtype)


@offered(*BOTH)
def log_softmax(input: Tensor, dim: int, dtype: DType | None = None) -> Tensor:
    return _along(rows.log_softmax, "LogSoftmaxBackward0", input, dim, dtype)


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
