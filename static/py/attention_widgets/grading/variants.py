"""A mistaken function, known by its results."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from .results import Numbers, Results, same
from .steps import Function, Step


@dataclass(eq=False)
class Variant:
    names: tuple[str, ...]
    on: Callable[[int], Results]  # by the number of the input
    right: Mapping[int, list[Numbers]]  # the solution's, with the most telling inputs first
    forms: Mapping[Step, Function]  # the steps that it takes wrongly

    @functools.cached_property
    def is_harmless(self) -> bool:
        return all(same(self.on(index), right) for index, right in self.right.items())

    @functools.cached_property
    def only_nan(self) -> frozenset[int]:
        """Which of its results never hold a finite number."""
        blank = set(range(len(self.right[0])))
        for index in self.right:
            blank -= {at for at, part in enumerate(self.on(index) or []) if np.isfinite(part).any()}
            if not blank:
                break
        return frozenset(blank)
