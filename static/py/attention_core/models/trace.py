"""A pass through the model as compact JSON: the same form whether recorded or live."""

import base64
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np

from ..arrays import Array
from ..functional import softmax
from ..rotary import rope
from .interface import Sizes
from .passes import Head, Heads
from .tokeniser import Tokeniser

TOP = 5
_STEPS = 32767


class Packed(TypedDict):
    """Numbers as 16-bit fractions of the largest, in base64."""

    largest: float
    data: str


class Layer(TypedDict):
    weights: Packed  # [heads, the lower triangle]
    vectors: dict[str, Packed]  # by head: [2, tokens, head_dim], the queries and the keys


class Candidate(TypedDict):
    id: int
    piece: str  # its bytes, in hexadecimal
    p: float


class Change(TypedDict):
    """What differs when some heads are off."""

    p: list[float]  # of the whole model's candidates
    best: Candidate
    later: NotRequired[list[Layer]]  # the layers after the first with a head off


class Trace(TypedDict):
    text: str
    ids: list[int]
    pieces: list[str]
    layers: list[Layer]  # the first few, while a download lasts
    next: list[Candidate]
    changes: dict[str, Change]  # by `head_names` of the heads that are off
    mean_changes: NotRequired[dict[str, Change]]  # likewise, with their means in place of zero
    model: NotRequired[str]  # a live one's name


class Vectors(NamedTuple):
    q: Array  # [tokens, head_dim]
    k: Array


def head_names(heads: Iterable[Head]) -> str:
    return " ".join(f"{layer}.{head}" for layer, head in sorted(set(heads)))


def parse_heads(names: str) -> list[Head]:
    pairs = (name.partition(".") for name in names.split())
    return [(int(layer), int(head)) for layer, _, head in pairs]


def new_trace(ids: Sequence[int], tokeniser: Tokeniser) -> Trace:
    pieces = [tokeniser.piece(token) for token in ids]
    return Trace(
        text=b"".join(pieces).decode(errors="replace"),
        ids=list(ids),
        pieces=[piece.hex() for piece in pieces],
        layers=[],
        next=[],
        changes={},
        mean_changes={},
    )


def changes_with(trace: Trace, stand_in: str) -> dict[str, Change]:
    return trace.get("mean_changes", {}) if stand_in == "mean" else trace["changes"]


def pack_layer(heads: Heads, with_vectors: Collection[int], sizes: Sizes) -> Layer:
    """The vectors are those whose product is the score: turned, and of the shared key head."""
    tokens = heads.k.shape[1]
    q = heads.q if sizes.base is None else rope(heads.q, np.arange(tokens), base=sizes.base)
    return Layer(
        weights=_pack(heads.weights[:, np.tri(tokens, dtype=bool)]),
        vectors={str(h): _pack(np.stack([q[h], heads.k[h // sizes.group]])) for h in with_vectors},
    )


def layer_weights(packed: Packed, tokens: int) -> Array:
    triangles = _unpack(packed).reshape(-1, tokens * (tokens + 1) // 2)
    weights = np.zeros((len(triangles), tokens, tokens))
    weights[:, np.tri(tokens, dtype=bool)] = triangles
    return weights  # [heads, queries, keys]


def head_vectors(layer: Layer, head: int, tokens: int) -> Vectors | None:
    packed = layer["vectors"].get(str(head))
    return Vectors(*_unpack(packed).reshape(2, tokens, -1)) if packed else None


def candidates(logits: Array, tokeniser: Tokeniser) -> list[Candidate]:
    p = softmax(logits)
    return [
        Candidate(id=int(i), piece=tokeniser.piece(i).hex(), p=round(float(p[i]), 5))
        for i in np.argsort(-p)[:TOP]
    ]


def change(trace: Trace, logits: Array, tokeniser: Tokeniser) -> Change:
    p = softmax(logits)
    return Change(
        p=[round(float(p[candidate["id"]]), 5) for candidate in trace["next"]],
        best=candidates(logits, tokeniser)[0],
    )


def _pack(values: Array) -> Packed:
    largest = float(np.abs(values).max()) or 1.0
    steps = np.rint(values * (_STEPS / largest)).astype("<i2")
    return Packed(largest=largest, data=base64.b64encode(steps.tobytes()).decode())


def _unpack(packed: Packed) -> Array:
    steps = np.frombuffer(base64.b64decode(packed["data"]), "<i2")
    return np.asarray(steps / _STEPS * packed["largest"])
