"""Turns the form's text into arrays and numbers that fit together."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from attention_core import Generator
from attention_core.arrays import Array, Mask
from attention_core.layers import Linear
from attention_widgets.pasted import Matrix, Note, PasteError, noted_mask, noted_matrix, read_tokens
from attention_widgets.pasted.readers import LIMIT
from attention_widgets.specs import LARGEST_SEED
from attention_widgets.typed import readings, within

from .settings import FieldError, Settings

T = TypeVar("T")

# A keystroke changes one field; the others need no second reading.
_read_matrix = lru_cache(maxsize=16)(noted_matrix)
_read_mask = lru_cache(maxsize=2)(noted_mask)


class Projections(NamedTuple):
    kind: str
    seed: int
    matrices: dict[str, Array]  # w_q, w_k, w_v and perhaps w_out, each [d_in, d_out]
    b_out: Array | None = None


@dataclass(frozen=True)
class Problem:
    tokens: list[str]
    key_tokens: list[str]
    labelled: bool  # the tokens came with the pasted rows
    given: dict[str, Array]  # x, or else q, k and v
    projections: Projections | None
    heads: int
    scale: str
    factor: float
    causal: bool
    padding: int
    own_mask: Mask | None
    dropout: float
    dropout_seed: int


def read_problem(settings: Settings) -> Problem:
    """Only the fields that are switched on are read."""
    projections = None
    given: dict[str, Array]
    if settings.source == "qkv":
        q, k, v = (_matrix(settings, name) for name in "qkv")
        _check_qkv(q.values, k.values, v.values)
        given = {"q": q.values, "k": k.values, "v": v.values}
        tokens = _names(q, settings.tokens)
        same = len(q.values) == len(k.values) and not (k.labels or settings.key_tokens.strip())
        key_tokens = tokens if same else _names(k, settings.key_tokens)
        widths = [q.values.shape[1], v.values.shape[1]]
    else:
        x = _matrix(settings, "embeddings")
        given = {"x": x.values}
        tokens = key_tokens = _names(x, settings.tokens)
        widths = [x.values.shape[1]]
        if settings.projection != "none":
            make = _pasted if settings.projection == "pasted" else _drawn
            projections = make(settings, widths[0])
            widths = [projections.matrices[name].shape[1] for name in ("w_q", "w_v")]
    heads = _whole(settings, "heads", 1, LIMIT)
    for width in widths:
        if width % heads:
            raise FieldError("heads", "heads_misfit", width=width, heads=heads)
    dropout = _real(settings, "dropout", 0, 1)
    factor = 1 / math.sqrt(widths[0] // heads) if settings.scale == "root" else 1.0
    return Problem(
        tokens=tokens,
        key_tokens=key_tokens,
        labelled=bool((q if settings.source == "qkv" else x).labels),
        given=given,
        projections=projections,
        heads=heads,
        scale=settings.scale,
        factor=_real(settings, "factor", -1000, 1000) if settings.scale == "custom" else factor,
        causal=settings.causal,
        padding=_whole(settings, "padding", 0, len(key_tokens)),
        own_mask=_mask(settings, len(tokens), len(key_tokens)) if settings.own_mask else None,
        dropout=dropout,
        dropout_seed=_whole(settings, "dropout_seed", 0, LARGEST_SEED) if dropout else 0,
    )


def notes_on(settings: Settings, field: str) -> list[Note]:
    """What the reader left out of a field, whether or not the other fields fit it."""
    try:
        return (_read_mask if field == "mask" else _read_matrix)(getattr(settings, field))[1]
    except PasteError:
        return []


def _read(reader: Callable[[str], tuple[T, list[Note]]], settings: Settings, field: str) -> T:
    try:
        return reader(getattr(settings, field))[0]
    except PasteError as error:
        raise FieldError(field, error.key, **error.values) from error


def _matrix(settings: Settings, field: str) -> Matrix:
    return _read(_read_matrix, settings, field)


def _names(matrix: Matrix, typed: str) -> list[str]:
    """Pasted labels come first. Rows that are left without a token get their number."""
    rows = len(matrix.values)
    names = list(matrix.labels) or read_tokens(typed)[:rows]
    return names + [str(row + 1) for row in range(len(names), rows)]


def _real(settings: Settings, field: str, least: int, most: int) -> float:
    """The first reading that fits, since a factor of 1,000 in a shared link means 1."""
    for number in readings(getattr(settings, field)):
        if least <= number <= most:
            return number
    raise FieldError(field, "not_in_range", least=least, most=most)


def _whole(settings: Settings, field: str, least: int, most: int) -> int:
    if (number := within(getattr(settings, field), least, most, whole=True)) is None:
        raise FieldError(field, "not_whole", least=least, most=most)
    return int(number)


def _check_qkv(q: Array, k: Array, v: Array) -> None:
    if k.shape[1] != q.shape[1]:
        raise FieldError("k", "key_width", found=k.shape[1], wanted=q.shape[1])
    if len(v) != len(k):
        raise FieldError("v", "value_rows", found=len(v), wanted=len(k))


def _drawn(settings: Settings, d_in: int) -> Projections:
    d_out = _whole(settings, "d_out", 1, LIMIT)
    seed = _whole(settings, "seed", 0, LARGEST_SEED)
    return _draw(settings.projection, seed, d_in, d_out, settings.project_output)


@lru_cache(maxsize=2)
def _draw(kind: str, seed: int, d_in: int, d_out: int, project_output: bool) -> Projections:
    rng = Generator(seed)
    rows = {"w_q": d_in, "w_k": d_in, "w_v": d_in} | ({"w_out": d_out} if project_output else {})
    if kind == "uniform":
        return Projections(kind, seed, {name: rng.rand(n, d_out) for name, n in rows.items()})
    layers = {name: Linear(n, d_out, name == "w_out", rng) for name, n in rows.items()}
    matrices = {name: layer.weight.T for name, layer in layers.items()}
    return Projections(kind, seed, matrices, layers["w_out"].bias if project_output else None)


def _pasted(settings: Settings, d_in: int) -> Projections:
    def weight(field: str, rows: int) -> Array:
        pasted = _matrix(settings, field).values
        matrix = pasted.T if settings.transposed else pasted
        if len(matrix) != rows:
            key = "weight_columns" if settings.transposed else "weight_rows"
            raise FieldError(field, key, found=len(matrix), wanted=rows)
        return matrix

    matrices = {name: weight(name, d_in) for name in ("w_q", "w_k", "w_v")}
    d_q, d_k, d_v = (matrix.shape[1] for matrix in matrices.values())
    if d_k != d_q:
        raise FieldError("w_k", "key_width", found=d_k, wanted=d_q)
    if settings.project_output:
        matrices["w_out"] = weight("w_out", d_v)
    return Projections("pasted", 0, matrices)


def _mask(settings: Settings, queries: int, keys: int) -> Mask:
    mask = _read(_read_mask, settings, "mask")
    if mask.shape not in ((queries, keys), (1, keys)):
        rows, columns = np.shape(mask)
        raise FieldError(
            "mask", "mask_shape", rows=rows, columns=columns, queries=queries, keys=keys
        )
    return mask
