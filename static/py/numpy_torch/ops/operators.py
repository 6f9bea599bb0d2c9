"""Python's operators on tensors."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from ..registry import METHOD, OFFERED, enter
from ..tensor import Tensor, renamed
from . import arithmetic, comparison, products, unary
from .creation import from_numpy

_METHODS = OFFERED[METHOD]


def _offer(name: str, function: Callable[[Tensor, Any], Any]) -> None:
    def operator(self: Tensor, other: Any) -> Any:
        try:
            return function(self, other)
        except TypeError:
            return NotImplemented

    enter(METHOD, f"__{name}__", operator)


def _swapped(function: Callable[[Any, Any], Any]) -> Callable[[Tensor, Any], Any]:
    return lambda self, other: function(other, self)


def _subtracted_from(self: Tensor, other: Any) -> Tensor:
    name = f"RsubBackward{int(not isinstance(other, Tensor))}"
    return renamed(arithmetic.sub(other, self), name)


for _name, _method in {
    "add": "add",
    "sub": "sub",
    "mul": "mul",
    "truediv": "div",
    "floordiv": "floor_divide",
    "mod": "remainder",
    "pow": "pow",
    "and": "bitwise_and",
    "or": "bitwise_or",
    "xor": "bitwise_xor",
    "lshift": "bitwise_left_shift",
    "rshift": "bitwise_right_shift",
}.items():
    _offer(_name, _METHODS[_method])
    _offer(f"i{_name}", _METHODS[f"{_method}_"])
    commutes = _name in ("add", "mul", "and", "or", "xor")
    _offer(f"r{_name}", _METHODS[_method] if commutes else _swapped(_METHODS[_method]))

for _name in ("ne", "lt", "le", "gt", "ge"):
    _offer(_name, _METHODS[_name])

_offer(
    "eq", lambda self, other: self.eq(from_numpy(other) if isinstance(other, np.ndarray) else other)
)
_offer("matmul", products.matmul)
_offer("rmatmul", _swapped(products.matmul))
_offer("rsub", _subtracted_from)
_offer("rtruediv", lambda self, other: arithmetic.mul(self.reciprocal(), other))


def _invert(self: Tensor) -> Tensor:
    if self._dtype.is_floating_point or self._dtype.is_complex:
        raise TypeError(
            "~ (operator.invert) is only implemented on integer and Boolean-type tensors"
        )
    return comparison.bitwise_not(self)


enter(METHOD, "__invert__", _invert)
enter(METHOD, "__neg__", unary.neg)
enter(METHOD, "__abs__", unary.absolute)
enter(METHOD, "__pos__", lambda self: self)
