"""Gradients between two tensors that share a storage, whatever their strides.

Each gradient is laid out in a scratch copy of the storage as its tensor is, and read from there as
the other tensor would be.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from .dtypes import Array
from .graph import Back
from .strides import Ints, is_dense


class Place(NamedTuple):
    """Where a tensor lies, counted in real numbers: a complex element is a pair of them."""

    shape: Ints
    strides: Ints
    offset: int
    paired: bool

    @property
    def end(self) -> int:
        spans = (max(n - 1, 0) * step for n, step in zip(self.shape, self.strides, strict=True))
        return self.offset + sum(spans) + 1

    def within(self, scratch: Array) -> Array:
        width = scratch.itemsize
        steps = [step * width for step in self.strides]
        return np.ndarray(self.shape, scratch.dtype, scratch, self.offset * width, steps)

    def add(self, scratch: Array, values: Any) -> None:
        values = np.stack([values.real, values.imag], -1) if self.paired else values
        if is_dense(self.shape, self.strides):
            self.within(scratch)[...] += values
        else:  # several elements may lie in one place
            np.add.at(scratch, self.within(np.arange(scratch.size)), values)

    def read(self, scratch: Array) -> Array:
        values = self.within(scratch).copy()
        return values.view(np.result_type(values, 1j))[..., 0] if self.paired else values


def _scratch(gradient: Array, *places: Place) -> Array:
    return np.zeros(max(place.end for place in places), gradient.real.dtype)


def through_view(view: Place, source: Place) -> Back:
    def back(gradient: Array) -> Array:
        scratch = _scratch(gradient, view, source)
        view.add(scratch, gradient)
        if not is_dense(source.shape, source.strides):  # elements in one place share its gradient
            sharers = source.within(np.arange(scratch.size)).ravel()
            scratch /= np.maximum(np.bincount(sharers, minlength=scratch.size), 1)
        return source.read(scratch)

    return back


def around_write(view: Place, base: Place) -> Back:
    """Parts a base's gradient in two: that of what a view left of it, and of what it wrote."""

    def parted(gradient: Array) -> tuple[Array, Array]:
        scratch = _scratch(gradient, view, base)
        covered = np.zeros(scratch.size, bool)
        view.within(covered)[...] = True
        if np.count_nonzero(covered) < math.prod(view.shape):
            raise RuntimeError(
                "unsupported operation: more than one element of the written-to tensor refers to "
                "a single memory location. Please clone() the tensor before writing to it."
            )
        base.add(scratch, gradient)
        written = view.read(scratch)
        scratch[covered] = 0
        return base.read(scratch), written

    return parted
