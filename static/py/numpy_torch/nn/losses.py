"""Losses, as functions and as modules."""

from __future__ import annotations

from inspect import signature
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Array
from ..errors import MissingHere, refuse_options
from ..ops.arithmetic import square, sub
from ..ops.reductions import mean, total
from ..ops.softmax import log_softmax
from ..registry import FUNCTIONAL, offered, offered_class
from ..tensor import Tensor, fresh, renamed, track, values_of
from .module import Module
from .parameter import NN


def _check(name: str, reduction: str, size_average: object, reduce: object) -> None:
    if size_average is not None or reduce is not None:
        raise MissingHere(f"The old way to choose {name}'s reduction", "Pass `reduction`.")
    if reduction not in ("none", "mean", "sum"):
        raise ValueError(f"{reduction} is not a valid value for reduction")


@offered(FUNCTIONAL, python=True)
def nll_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    size_average: object = None,
    ignore_index: int = -100,
    reduce: object = None,
    reduction: str = "mean",
) -> Tensor:
    _check("nll_loss", reduction, size_average, reduce)
    refuse_options("the loss", weight=weight)
    shape = input._shape
    if len(shape) > 1 and shape[:1] != (target._shape[:1] or (0,)):
        raise ValueError(
            f"Expected input batch_size ({shape[0]}) to match target batch_size "
            f"({(target._shape or (0,))[0]})."
        )
    expected = (*shape[:1], *shape[2:]) if len(shape) > 1 else ()
    if target._shape != expected:
        raise RuntimeError(f"Expected target size {list(expected)}, got {list(target._shape)}")
    if target._dtype not in (dtypes.int64, dtypes.uint8):
        raise RuntimeError(f"expected scalar type Long but found {target._dtype.label}")
    dtypes.require(input._dtype, "nll_loss_out_frame", dtypes.FLOATING)
    classes = min(len(shape) - 1, 1)
    scores = np.moveaxis(values_of(input), classes, -1)
    counted = target._array.astype(np.int64) != ignore_index
    labels = np.where(counted, target._array, 0)
    if (outside := (labels < 0) | (labels >= scores.shape[-1])).any():
        raise IndexError(f"Target {labels[outside].flat[0]} is out of bounds.")
    at = labels.astype(np.intp)[..., None]
    losses: Any = np.where(counted, -np.take_along_axis(scores, at, -1)[..., 0], 0)
    divisor = int(counted.sum()) if reduction == "mean" else 1
    if reduction != "none":
        losses = losses.sum() / divisor

    def back(g: Array) -> Array:
        whole = np.zeros(shape, g.dtype)
        shares = np.where(counted, -g / divisor, 0)[..., None]
        np.put_along_axis(np.moveaxis(whole, classes, -1), at, shares, -1)
        return whole

    name = "NllLoss2DBackward0" if len(shape) > 2 else "NllLossBackward0"
    if reduction == "none" and len(shape) not in (1, 2, 4):
        name = "ViewBackward0"
    return track(fresh(losses, input._dtype), name, (input, back, input, target))


@offered(FUNCTIONAL, python=True)
def cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    size_average: object = None,
    ignore_index: int = -100,
    reduce: object = None,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    if not 0 <= label_smoothing <= 1:
        raise RuntimeError(f"label_smoothing must be between 0.0 and 1.0. Got: {label_smoothing}")
    if target._shape == input._shape:
        if not target._dtype.is_floating_point:
            raise RuntimeError("Expected floating point type for target with class probabilities")
        raise MissingHere("cross_entropy with probabilities as targets")
    classes = int(len(input._shape) > 1)
    scores = log_softmax(input, classes)
    if label_smoothing:
        scores = scores.lerp(mean(scores, classes, True), label_smoothing)
    loss = nll_loss(scores, target, weight, size_average, ignore_index, reduce, reduction)
    return renamed(loss, "AddBackward0") if label_smoothing else loss


@offered(FUNCTIONAL, python=True)
def mse_loss(
    input: Tensor,
    target: Tensor,
    size_average: object = None,
    reduce: object = None,
    reduction: str = "mean",
    weight: Tensor | None = None,
) -> Tensor:
    _check("mse_loss", reduction, size_average, reduce)
    refuse_options("mse_loss", weight=weight)
    dtype = dtypes.promote(input._dtype, target._dtype)
    dtypes.require(dtype, "mse_cpu", dtypes.FLOATING)
    losses = square(sub(input.to(dtype), target.to(dtype)))
    if reduction != "none":
        losses = mean(losses) if reduction == "mean" else total(losses)
    return renamed(losses, "MseLossBackward0", input, target)


def _offer_module(name: str, function: Any) -> None:
    class Loss(Module):
        """Takes the arguments of its function that follow the input and the target."""

        def __init__(self, *args: object, **keywords: object) -> None:
            super().__init__()
            settings = signature(function).bind(None, None, *args, **keywords)
            settings.apply_defaults()
            self._settings = list(settings.arguments)[2:]
            vars(self).update({key: settings.arguments[key] for key in self._settings})

        def forward(self, input: Tensor, target: Tensor) -> Any:
            return function(input, target, **{key: getattr(self, key) for key in self._settings})

    offered_class(NN, name)(Loss)


_offer_module("CrossEntropyLoss", cross_entropy)
_offer_module("MSELoss", mse_loss)
_offer_module("NLLLoss", nll_loss)
