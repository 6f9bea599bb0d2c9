"""Dropout, which draws as the core's does."""

from __future__ import annotations

from typing import Any

from ..dtypes import float32
from ..kernels.elements import dropout_factors
from ..ops.arithmetic import mul
from ..ops.creation import blank
from ..ops.sampling import bernoulli_
from ..registry import FUNCTIONAL, TORCH, offered, offered_class
from ..settings import settings
from ..strides import is_contiguous
from ..tensor import Tensor, owning
from .module import Module
from .parameter import NN


def _check(p: float, error: type[Exception] = ValueError) -> None:
    if not 0 <= p <= 1:
        raise error(f"dropout probability has to be between 0 and 1, but got {p}")


@offered(FUNCTIONAL, python=True)
def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: Any = False) -> Tensor:
    _check(p)
    if p == 0 or not training or not input._array.size:
        return input
    if p < 1 and input._dtype is float32 and is_contiguous(*input._layout):
        drawn = dropout_factors(settings.generator, input._array.size, 1 - p)
        factors = owning(drawn.reshape(input._shape), float32)
    else:
        factors = blank(input._shape, input._dtype, {}, input)
        if p < 1:
            bernoulli_(factors, 1 - p).div_(1 - p)
    result: Tensor = input.mul_(factors) if inplace else mul(input, factors)
    return result


@offered(TORCH, names="dropout")
def plain_dropout(input: Tensor, p: float, train: bool) -> Tensor:
    _check(p, RuntimeError)
    return dropout(input, p, train)


@offered_class(NN)
class Dropout(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None:
        super().__init__()
        _check(p)
        self.p, self.inplace = p, inplace

    def forward(self, input: Tensor) -> Tensor:
        return dropout(input, self.p, self.training, self.inplace)

    def extra_repr(self) -> str:
        return f"p={self.p}, inplace={self.inplace}"
