"""An exercise without its code: what its solution and its mistakes gave when the site was built.

The builder writes a file that declares one of these, and publishes it in place of a homework's.
"""

import base64
import functools
import json
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np

from .exercise import Exercise, Function
from .results import Numbers, Results
from .variants import Variant

MISTAKE_DIGITS = 6  # a hundred times finer than a comparison
PAIR_CELLS = 6  # there are a thousand pairs, so each keeps only a few cells of each result


def _withheld(*_: object) -> NoReturn:
    raise LookupError("a homework's solution is not published")


@dataclass(frozen=True, kw_only=True, eq=False)
class Recorded(Exercise):
    """The last three fields are `packed`, and may be left out of a copy that only runs code."""

    solution: Function = _withheld
    function: str
    arguments: Sequence[str]
    names: Sequence[str] = ()
    kept_answers: str = ""  # for each input, and then for the finale
    kept_singles: str = ""  # [name, whether it is paired, results for each input]
    kept_pairs: str = ""  # [one of the singles, another, results for each input]

    @property
    def name(self) -> str:
        return self.function

    @property
    def parameters(self) -> list[str]:
        return list(self.arguments)

    @property
    def mistake_names(self) -> list[str]:
        return list(self.names)

    def example_results(self) -> Results:
        return read(unpacked(self.kept_answers)[0])

    def finale_results(self) -> Results:
        return read(unpacked(self.kept_answers)[-1])

    @functools.cached_property
    def answers(self) -> list[list[Numbers]]:
        return [read(one) or [] for one in unpacked(self.kept_answers)[:-1]]

    @functools.cached_property
    def singles(self) -> list[Variant]:
        return [self._replayed((name,), kept) for name, _, kept in unpacked(self.kept_singles)]

    @functools.cached_property
    def pairable(self) -> list[Variant]:
        both = zip(self.singles, unpacked(self.kept_singles), strict=True)
        return [one for one, (_, is_paired, _) in both if is_paired]

    @functools.cached_property
    def _kept_pairs(self) -> dict[tuple[Variant, Variant], list[Any]]:
        return {
            (self.singles[a], self.singles[b]): kept for a, b, kept in unpacked(self.kept_pairs)
        }

    def _both(self, a: Variant, b: Variant) -> Variant | None:
        kept = self._kept_pairs.get((a, b))
        return self._replayed(a.names + b.names, kept) if kept else None

    def _replayed(self, names: tuple[str, ...], kept: list[Any]) -> Variant:
        return Variant(names, list(map(read, kept)).__getitem__, self._telling_first, {})


def packed(data: object) -> str:
    return base64.b64encode(
        zlib.compress(json.dumps(data, separators=(",", ":")).encode())
    ).decode()


@functools.cache
def unpacked(text: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(text)))


def written(results: Results, *, digits: int = 17, most: int | None = None) -> Any:
    """Each array as its shape and its cells, of which there are at `most` so many."""

    def cells(part: Numbers) -> list[Any]:
        kept = part.ravel()[_spread(part.size, most or part.size)].tolist()
        return [float(f"{cell:.{digits}g}") for cell in kept] if part.dtype.kind == "f" else kept

    return results and [[part.shape, cells(part)] for part in results]


def read(results: Any) -> Results:
    """A cell that was left out is NaN, which matches anything."""

    def array(shape: list[int], cells: list[Any]) -> Numbers:
        if len(cells) == (size := math.prod(shape)):
            return np.reshape(cells, shape)
        values = np.full(size, np.nan)
        values[_spread(size, len(cells))] = cells
        return values.reshape(shape)

    return None if results is None else [array(*part) for part in results]


def _spread(size: int, count: int) -> list[int]:
    if size <= count:
        return list(range(size))
    # The steps are uneven, or they could stay in one column.
    return [
        size - 1 - at * (size // count) - (at % 2 if size >= 2 * count else 0)
        for at in range(count)
    ]
