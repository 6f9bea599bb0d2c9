"""Work along the last axis. Each function gives its values, and its way back."""

from typing import Any

import numpy as np

from ..dtypes import Array
from ..graph import Back
from . import link
from .elements import dense, multiply, subtract, summed_to
from .link import FLOAT, takes


def _softmax(scores: Array, scale: float, is_causal: bool) -> tuple[Array, Array, Array]:
    """The weights, each row's greatest score, and each row's sum of exponentials."""
    if takes(scores) and scale > 0:
        scores, weights = dense(scores, scores.shape), np.empty(scores.shape, FLOAT)
        stats = np.empty((2, *scores.shape[:-1], 1), FLOAT)
        link.kernel.softmax(id(scores), id(weights), id(stats), scale, is_causal)
        return weights, stats[0], stats[1]
    scores = scores * scale
    if is_causal:
        scores = np.where(np.tri(*scores.shape[-2:], dtype=np.bool_), scores, -np.inf)
    greatest = scores.max(-1, keepdims=True, initial=-np.inf)
    powers = np.exp(scores - greatest)
    total = powers.sum(-1, keepdims=True)
    return powers / total, greatest, total


def softmax(scores: Array, scale: float = 1, is_causal: bool = False) -> tuple[Array, Back]:
    """Of `scores * scale`. If causal, row i of each matrix sees its first i + 1 columns."""
    weights = _softmax(scores, scale, is_causal)[0]

    def back(g: Array) -> Any:
        if not takes(weights):
            return weights * scale * (g - (g * weights).sum(-1, keepdims=True))
        p, g = dense(weights, weights.shape), dense(g, weights.shape)
        out = np.empty(p.shape, FLOAT)
        link.kernel.softmaxBack(id(p), id(g), id(out), scale)
        return out

    return weights, back


def log_softmax(scores: Array) -> tuple[Array, Back]:
    weights, greatest, total = _softmax(scores, 1, False)
    logs = subtract(subtract(scores, greatest), np.log(total))
    return logs, lambda g: subtract(g, multiply(weights, g.sum(-1, keepdims=True)))


def layer_norm(x: Array, weight: Array, bias: Array, eps: float) -> tuple[Array, Back]:
    """The way back gives the gradients of x and the weight."""
    if takes(x):
        return _layer_norm_in_kernel(dense(x, x.shape), weight, bias, eps)
    centred = x - x.mean(-1, keepdims=True)
    spread = np.sqrt((centred * centred).mean(-1, keepdims=True) + eps)
    normal = centred / spread

    def back(g: Array) -> tuple[Array, Array]:
        weighted = g * weight
        along = (weighted * normal).mean(-1, keepdims=True)
        of_x = (weighted - weighted.mean(-1, keepdims=True) - normal * along) / spread
        return of_x, summed_to(g * normal, weight.shape)

    return normal * weight + bias, back


def _layer_norm_in_kernel(x: Array, weight: Array, bias: Array, eps: float) -> tuple[Array, Back]:
    weight, bias = dense(weight, x.shape[-1:]), dense(bias, x.shape[-1:])
    out, stats = np.empty(x.shape, FLOAT), np.empty((*x.shape[:-1], 2), FLOAT)
    link.kernel.normalise(id(x), id(weight), id(bias), id(out), id(stats), eps)

    def back(g: Array) -> tuple[Array, Array]:
        g, of_x, of_weight = dense(g, x.shape), np.empty(x.shape, FLOAT), np.zeros_like(weight)
        link.kernel.normaliseBack(id(x), id(weight), id(stats), id(g), id(of_x), id(of_weight))
        return of_x, of_weight

    return out, back
