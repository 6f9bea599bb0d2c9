"""Any model's forward pass: embeddings, a stack of blocks, and a score for every next token."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from .parts import COURSE, Parts
from .products import project
from .weights import Weights

Head = tuple[int, int]  # layer, head
Off = Mapping[Head, Array | float]  # heads that are switched off, and what each outputs instead


class Heads(NamedTuple):
    """What one layer's heads computed. Its k and v are the KV cache for the next token."""

    q: Array  # [heads, queries, head_dim], before any RoPE
    k: Array  # [kv_heads, keys, head_dim]
    v: Array  # [kv_heads, keys, head_dim]
    weights: Array  # [heads, queries, keys]
    output: Array  # [heads, queries, head_dim]


class Pass(NamedTuple):
    layers: list[Heads]
    logits: Array  # [vocabulary], for the token after the last
    stream: Array  # [new tokens, width], after the last block


def embed(ids: Sequence[int], w: Weights, start: int = 0) -> Array:
    room = w.sizes.context - start
    if not 0 < len(ids) <= room:
        raise ValueError(f"expected 1 to {room} new tokens, got {len(ids)}")
    return w.model.add_positions(w.embeddings(ids), w, start)  # [tokens, width]


def attend(
    x: Array, w: Weights, layer: int, past: Heads | None = None, parts: Parts = COURSE
) -> Heads:
    """From a normalised x to each head's context vectors."""
    q, k, v = w.model.qkv(x, w, layer)
    k_cache, v_cache = (past.k, past.v) if past else (k[:, :0], v[:, :0])
    output, weights, keys, values = parts.attend(q, k, v, k_cache, v_cache, w.sizes.base)
    return Heads(q, keys, values, weights, output)


def update(
    x: Array,
    w: Weights,
    layer: int,
    past: Heads | None = None,
    off: Off | None = None,
    parts: Parts = COURSE,
) -> tuple[Array, Heads]:
    """One block: the stream after it, and what its heads computed on the way."""
    found: list[Heads] = []

    def attention(x: Array) -> Array:
        found.append(attend(x, w, layer, past, parts))
        output = found[-1].output.copy()
        for (at, head), stand_in in (off or {}).items():
            if at == layer:
                output[head] = stand_in
        return w.model.out(parts.merge_heads(output), w, layer)

    def mlp(x: Array) -> Array:
        return w.model.mlp(x, w, layer)

    norm_1, norm_2 = norms(w, layer, parts)
    return parts.block(x, norm_1, attention, norm_2, mlp), found[-1]


def norms(w: Weights, layer: int | None, parts: Parts = COURSE) -> list[partial[Array]]:
    """A block's two, or the one after the last block."""
    names = w.model.norm_names(layer)
    return [partial(w.model.norm, w=w, name=name, rms_norm=parts.rms_norm) for name in names]


def predict(x: Array, w: Weights, parts: Parts = COURSE) -> Array:
    """Score every token of the vocabulary: its embedding, dotted with each position."""
    [last_norm] = norms(w, None, parts)
    return project(last_norm(x), w.table)  # [tokens, vocabulary]


def forward(
    ids: Sequence[int],
    w: Weights,
    past: Sequence[Heads] = (),
    off: Off | None = None,
    parts: Parts = COURSE,
) -> Pass:
    """Run the model. Given the layers of an earlier pass as `past`, ids are the new tokens."""
    x = embed(ids, w, start=past[0].k.shape[1] if past else 0)
    layers = []
    for layer in range(w.sizes.layers):
        x, heads = update(x, w, layer, past[layer] if past else None, off, parts)
        layers.append(heads)
    return Pass(layers, predict(x[-1:], w, parts)[0], x)


def extended(whole: Pass, token: int, w: Weights, off: Off | None = None) -> Pass:
    """What one pass over a token more would give, at the price of that token alone."""
    step = forward([token], w, whole.layers, off)
    return step._replace(layers=list(map(joined, whole.layers, step.layers)))


def joined(past: Heads, new: Heads) -> Heads:
    """A cached step's rows under the earlier ones: what one pass over all the tokens gives."""
    earlier = np.pad(past.weights, [(0, 0), (0, 0), (0, new.q.shape[1])])
    return new._replace(
        q=np.concatenate([past.q, new.q], axis=1),
        weights=np.concatenate([earlier, new.weights], axis=1),
        output=np.concatenate([past.output, new.output], axis=1),
    )
