"""Views of parts of a tensor."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from ..arguments import Dims
from ..dtypes import Array
from ..graph import Back, unchanged
from ..kernels.elements import fill
from ..registry import BOTH, METHOD, TORCH, enter, offered
from ..settings import settings
from ..strides import Ints, wrap
from ..tensor import Tensor, node_for, view_of


def _dimension(input: Tensor, dim: int, operation: str) -> tuple[int, int]:
    if not input._shape:
        raise RuntimeError(f"{operation} expects at least a 1-dimensional tensor")
    dim = wrap(dim, len(input._shape))
    return dim, input._shape[dim]


def _among_zeros(shape: Ints, dim: int, pieces: list[tuple[slice | int, Array]]) -> Array:
    whole = np.zeros(shape, pieces[0][1].dtype)
    for part, values in pieces:
        fill(whole[(*[slice(None)] * dim, part, ...)], values)
    return whole


def _from_part(shape: Ints, dim: int, part: slice | int) -> Back:
    return lambda g: _among_zeros(shape, dim, [(part, g)])


def sliced(input: Tensor, dim: int, part: slice, name: str = "SliceBackward0") -> Tensor:
    shape, steps = map(list, input._layout)
    positions = range(shape[dim])[part]
    offset = input._offset + positions.start * steps[dim]
    shape[dim], steps[dim] = len(positions), steps[dim] * positions.step
    back = _from_part(input._shape, dim, slice(positions.start, positions.stop, positions.step))
    return view_of(input, name, tuple(shape), tuple(steps), offset, back=back)


def selected(input: Tensor, dim: int, index: int, name: str = "SelectBackward0") -> Tensor:
    shape, steps = map(list, input._layout)
    size, step = shape.pop(dim), steps.pop(dim)
    if not -size <= index < size:
        raise IndexError(f"index {index} is out of bounds for dimension {dim} with size {size}")
    offset, back = input._offset + index % size * step, _from_part(input._shape, dim, index)
    return view_of(input, name, tuple(shape), tuple(steps), offset, back=back)


@offered(*BOTH)
def select(input: Tensor, dim: int, index: int) -> Tensor:
    if not input._shape:
        raise IndexError("select() cannot be applied to a 0-dim tensor.")
    return selected(input, wrap(dim, len(input._shape)), index)


@offered(*BOTH)
def narrow(input: Tensor, dim: int, start: int, length: int) -> Tensor:
    dim, size = _dimension(input, dim, "narrow")
    if not -size <= start <= size:
        raise IndexError(f"start out of range (expected [{-size}, {size}], but got {start})")
    start += size if start < 0 else 0
    if not 0 <= length <= size - start:
        raise RuntimeError(f"start ({start}) + length ({length}) exceeds dimension size ({size}).")
    return sliced(input, dim, slice(start, start + length))


def _siblings(input: Tensor, name: str, dim: int, parts: Iterable[Any]) -> tuple[Tensor, ...]:
    """Views of parts that do not overlap. Their gradients meet in one node, as a list."""
    shape = input._shape
    meeting = node_for(input, name, [(input, unchanged)]) if settings.grad_enabled else None
    if meeting:
        meeting.dtype, meeting.first = None, lambda pieces: _among_zeros(shape, dim, pieces)

    def sibling(part: Any) -> Tensor:
        view = (sliced if isinstance(part, slice) else selected)(input, dim, part, name)
        view._frozen_because = "is the output of a function that returns multiple views"
        if meeting and view._node:
            view._node.edges = [(meeting, lambda g: [(part, g)])]
        return view

    return tuple(map(sibling, parts))


def _split(input: Tensor, sizes: Dims, dim: int) -> tuple[Tensor, ...]:
    dim, total = _dimension(input, dim, "split")
    name = "SplitBackward0" if isinstance(sizes, int) else "SplitWithSizesBackward0"
    if isinstance(sizes, int):
        if sizes < 0 or (sizes == 0 and total):
            raise RuntimeError(f"split expects a positive split_size, but got {sizes}")
        sizes = tuple(min(sizes, total - at) for at in range(0, total, sizes or 1)) or (0,)
    if sum(sizes) != total or any(size < 0 for size in sizes):
        raise RuntimeError(
            f"split_with_sizes expects split_sizes to sum exactly to {total} (input tensor's size "
            f"at dimension {dim}), but got split_sizes={list(sizes)}"
        )
    bounds = pairwise(accumulate(sizes, initial=0))
    return _siblings(input, name, dim, (slice(*ends) for ends in bounds))


@offered(TORCH, names="split", python=True)
def split_function(
    tensor: Tensor, split_size_or_sections: Dims, dim: int = 0
) -> tuple[Tensor, ...]:
    return _split(tensor, split_size_or_sections, dim)


@offered(METHOD, python=True)
def split(input: Tensor, split_size: Dims, dim: int = 0) -> tuple[Tensor, ...]:
    return _split(input, split_size, dim)


@offered(*BOTH)
def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    dim, total = _dimension(input, dim, "chunk")
    if chunks <= 0:
        raise RuntimeError(f"chunk expects `chunks` to be greater than 0, got: {chunks}")
    return _split(input, -(-total // chunks) if total else (0,) * chunks, dim)


@offered(*BOTH)
def tensor_split(
    input: Tensor,
    indices_or_sections: object = None,
    dim: int = 0,
    *,
    sections: int | None = None,
    indices: Dims | None = None,
) -> tuple[Tensor, ...]:
    dim, total = _dimension(input, dim, "tensor_split")
    cuts = next(each for each in (indices_or_sections, sections, indices, 0) if each is not None)
    cuts = cuts.tolist() if isinstance(cuts, Tensor) else cuts
    if isinstance(cuts, int):
        if cuts <= 0:
            raise RuntimeError(f"number of sections must be larger than 0, got {cuts}")
        size, longer = divmod(total, cuts)
        cuts = [n * size + min(n, longer) for n in range(1, cuts)]
    if not isinstance(cuts, tuple | list):
        raise TypeError("tensor_split() takes a number of sections, or indices")
    return tuple(sliced(input, dim, slice(*ends)) for ends in pairwise([0, *cuts, total]))


@offered(*BOTH)
def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    if not input._shape:
        raise IndexError(f"Dimension specified as {dim} but tensor has no dimensions")
    dim = wrap(dim, len(input._shape))
    return _siblings(input, "UnbindBackward0", dim, range(input._shape[dim]))


def _iterate(self: Tensor) -> Iterator[Tensor]:
    if not self._shape:
        raise TypeError("iteration over a 0-d tensor")
    return iter(unbind(self))


enter(METHOD, "__iter__", _iterate)
