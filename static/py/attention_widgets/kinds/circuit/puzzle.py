"""Runs a learner's grids on every sequence at once, and says which tokens come out wrong."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attention_core import attention, causal_mask
from attention_core.arrays import Array

from .goals import Sources
from .layer import ROLES, Layer

POSITION = "position-"
TOLERANCE = 0.1

Grid = list[int]  # the entries of all the matrices that are shown, in the order of `Puzzle.cells`


class Cell(NamedTuple):
    layer: int
    role: str
    feature: str
    column: int


class Head(NamedTuple):
    """One layer's work. All but `w` start with the axes [sequences, tokens]."""

    w: dict[str, Array]  # [features, columns], by role
    x: Array
    q: Array
    k: Array
    v: Array
    scores: Array
    weights: Array
    output: Array


class Trial(NamedTuple):
    heads: list[Head]
    errors: Array  # [sequences, tokens, output features or keys]
    wrong: NDArray[np.bool_]  # [sequences, tokens]

    @property
    def right(self) -> int:
        return int((~self.wrong.any(axis=-1)).sum())

    @property
    def passes(self) -> bool:
        return not self.wrong.any()


@dataclass(eq=False)
class Puzzle:
    layers: list[Layer]
    tokens: dict[str, list[str]]
    features: list[str]
    sequences: list[list[str]]  # the example comes first
    sources: list[Sources]  # for each of them
    causal: bool
    judged: str

    def __post_init__(self) -> None:
        self.row = {name: i for i, name in enumerate(self.features)}
        count, length = len(self.sequences), len(self.sequences[0])

        self.x = np.zeros((count, length, len(self.row)))
        self.wanted_weights = np.zeros((count, length, length))
        for n, sequence in enumerate(self.sequences):
            for i, token in enumerate(sequence):
                for name in (*self.tokens[token], f"{POSITION}{i + 1}"):
                    self.x[n, i, self.row[name]] = 1
            for i, sources in self.sources[n].items():
                self.wanted_weights[n, i, sources] = 1 / len(sources)
        self.wanted_output = self.wanted_weights @ self.x[..., self.rows(self.layers[-1].writes)]

        self.cells = [
            Cell(n, role, feature, column)
            for n, layer in enumerate(self.layers)
            for role in layer.shown
            for feature in layer.reads
            for column in range(layer.columns(role))
        ]
        self.solution = self._grid([layer.solution for layer in self.layers])
        self.start = self._grid([layer.start for layer in self.layers])
        self._remembered = lru_cache(maxsize=4)(self._run)  # one press asks several times

    def _grid(self, layers: list[dict[str, dict[str, list[int]]]]) -> Grid:
        rows = (layers[cell.layer].get(cell.role, {}).get(cell.feature) for cell in self.cells)
        return [row[cell.column] if row else 0 for cell, row in zip(self.cells, rows, strict=True)]

    def rows(self, features: list[str]) -> list[int]:
        return [self.row[name] for name in features]

    def trial(self, grid: Grid, *, first_off: bool = False) -> Trial:
        return self._remembered(tuple(grid), first_off)

    def _matrices(self, grid: tuple[int, ...]) -> list[dict[str, Array]]:
        layers: list[dict[str, Array]] = []
        for layer in self.layers:
            w: dict[str, Array] = {
                role: np.zeros((len(self.row), layer.columns(role))) for role in ROLES
            }
            for role in layer.given:
                for feature, row in layer.solution.get(role, {}).items():
                    w[role][self.row[feature]] = row
            layers.append(w)
        for cell, entry in zip(self.cells, grid, strict=True):
            layers[cell.layer][cell.role][self.row[cell.feature], cell.column] = entry
        return layers

    def _run(self, grid: tuple[int, ...], first_off: bool) -> Trial:
        x, heads, matrices = self.x, [], self._matrices(grid)
        if first_off:
            matrices[0]["v"][:] = 0
        mask = causal_mask(x.shape[-2]) if self.causal else None
        for layer, w in zip(self.layers, matrices, strict=True):
            q, k, v = (x @ w[role] for role in ROLES)
            heads.append(Head(w, x, q, k, v, *attention(q, k, v, mask=mask, scale=1)))
            x = x.copy()
            x[..., self.rows(layer.writes)] += heads[-1].output  # the residual stream
        if self.judged == "output":
            errors = np.abs(heads[-1].output - self.wanted_output)
        else:
            errors = np.abs(heads[-1].weights - self.wanted_weights)
        errors *= self.wanted_weights.any(axis=-1, keepdims=True)  # only judged tokens
        return Trial(heads, errors, errors.max(axis=-1) > TOLERANCE)
