"""What stands in for a head that is switched off: zero, or its mean output on the probe."""

from collections.abc import Iterable

import numpy as np

from ..arrays import Array
from ..generator import Generator
from .interface import Sizes
from .passes import Head, Off, Pass

STAND_INS = ("zero", "mean")
PROBE_DRAWS, PROBE_TOKENS = 8, 24


def probe_texts(sizes: Sizes) -> list[list[int]]:
    """Random tokens, said twice: meaning cannot help."""
    tokens = min(PROBE_TOKENS, sizes.context // 2)
    draws = Generator(0).rand(PROBE_DRAWS, tokens) * (sizes.vocabulary - 1)
    return [once * 2 for once in draws.astype(int).tolist()]


def outputs(whole: Pass) -> Array:
    return np.stack([heads.output for heads in whole.layers])  # [layers, heads, tokens, head_dim]


def mean_outputs(of_texts: list[Array]) -> Array:
    """Over every position of every text: [layers, heads, head_dim]."""
    return np.asarray(np.mean(of_texts, axis=(0, 3)))


def switched_off(heads: Iterable[Head], stand_ins: Array | None = None) -> Off:
    """Each head with its entry of `stand_ins`, or else with zero."""
    return {head: 0.0 if stand_ins is None else stand_ins[head] for head in heads}
