"""Other ways to see the same elements: new shapes, and dimensions in another order."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from .. import strides
from ..arguments import Dims, Tensors, read
from ..dtypes import DType
from ..errors import MissingHere
from ..graph import Back, unchanged
from ..registry import BOTH, METHOD, TORCH, enter, offered
from ..strides import Ints, wrap, wrap_all
from ..tensor import Size, Tensor, fresh, track, view_of
from ..writing import changing


def _to_shape_of(input: Tensor) -> Back:
    shape = input._shape
    return lambda g: g.reshape(shape)


@offered(METHOD)
def view(input: Tensor, *sizes: Any, size: Ints | None = None, dtype: object = None) -> Tensor:
    if dtype or any(isinstance(each, DType) for each in sizes):
        raise MissingHere("Tensor.view(dtype)", "To convert the values, use to(dtype).")
    if size is None:
        spread = sizes and not (len(sizes) == 1 and isinstance(sizes[0], tuple | list))
        size = read(sizes if spread else next(iter(sizes), None), "Ints", "view", "size")
    shape = strides.inferred(size, input._array.size)
    steps = strides.viewed(input._layout, shape)
    if steps is None:
        raise RuntimeError(
            "view size is not compatible with input tensor's size and stride (at least one "
            "dimension spans across two contiguous subspaces). Use .reshape(...) instead."
        )
    return view_of(input, "ViewBackward0", shape, steps, back=_to_shape_of(input))


def reshaped(input: Tensor, shape: Sequence[int]) -> Tensor:
    shape = strides.inferred(tuple(shape), input._array.size)
    steps = strides.viewed(input._layout, shape)
    if steps is None:
        made = fresh(input._array.reshape(shape), input._dtype)
        return track(made, "UnsafeViewBackward0", (input, _to_shape_of(input)))
    name = "ViewBackward0" if strides.is_contiguous(*input._layout) else "ReshapeAliasBackward0"
    return view_of(input, name, shape, steps, back=_to_shape_of(input))


@offered(*BOTH)
def reshape(input: Tensor, *shape: int) -> Tensor:
    return reshaped(input, shape)


@offered(METHOD)
def view_as(input: Tensor, other: Tensor) -> Tensor:
    return view(input, other._shape)


@offered(METHOD)
def reshape_as(input: Tensor, other: Tensor) -> Tensor:
    return reshaped(input, other._shape)


@offered(*BOTH)
def flatten(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    shape = input._shape
    start, end = wrap(start_dim, len(shape)), wrap(end_dim, len(shape))
    if start > end:
        raise RuntimeError("flatten() has invalid args: start_dim cannot come after end_dim")
    if shape and start == end:
        return input
    return reshaped(input, (*shape[:start], math.prod(shape[start : end + 1]), *shape[end + 1 :]))


@offered(*BOTH)
def ravel(input: Tensor) -> Tensor:
    return view(input.contiguous(), -1)


@offered(*BOTH)
def unflatten(input: Tensor, dim: int, sizes: Ints) -> Tensor:
    shape, dim = input._shape, wrap(dim, len(input._shape))
    if not shape or not sizes:
        raise RuntimeError("unflatten: neither the tensor's shape nor the sizes may be empty")
    return view(input, (*shape[:dim], *strides.inferred(sizes, shape[dim]), *shape[dim + 1 :]))


@lru_cache(maxsize=1024)
def _reordered(layout: strides.Layout, dims: Ints) -> tuple[Ints, Ints, Ints]:
    """The shape and strides, and the order that undoes this one."""
    shape, steps = (tuple(values[dim] for dim in dims) for values in layout)
    return shape, steps, tuple(sorted(range(len(dims)), key=dims.__getitem__))


def _keeping(input: Tensor, name: str, dims: Sequence[int]) -> Tensor:
    own = input._shape
    shape, steps, undoing = _reordered(input._layout, tuple(dims))

    def back(g: Any) -> Any:
        return g.transpose(undoing).reshape(own)

    return view_of(input, name, shape, steps, back=back)


def permuted(input: Tensor, dims: Sequence[int]) -> Tensor:
    ndim = len(input._shape)
    if len(dims) != ndim:
        raise RuntimeError(
            "permute(): number of dimensions in the tensor input does not match the length of the "
            f"desired ordering of dimensions i.e. input.dim() = {ndim} is not equal to "
            f"len(dims) = {len(dims)}"
        )
    return _keeping(input, "PermuteBackward0", wrap_all(dims, ndim))


@offered(*BOTH)
def permute(input: Tensor, *dims: int) -> Tensor:
    return permuted(input, dims)


@offered(*BOTH, names="transpose swapdims")
def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
    ndim = len(input._shape)
    first, second = wrap(dim0, ndim), wrap(dim1, ndim)
    order = [{first: second, second: first}.get(dim, dim) for dim in range(ndim)]
    return _keeping(input, "TransposeBackward0", order)


@offered(*BOTH)
def swapaxes(input: Tensor, axis0: int, axis1: int) -> Tensor:
    return transpose(input, axis0, axis1)


@offered(*BOTH)
def t(input: Tensor) -> Tensor:
    ndim = len(input._shape)
    if ndim > 2:
        raise RuntimeError(f"t() expects a tensor with <= 2 dimensions, but self is {ndim}D")
    return _keeping(input, "TBackward0", range(ndim)[::-1])


def _matrix_transpose(self: Tensor) -> Tensor:
    if len(self._shape) == 1:
        raise RuntimeError(
            "tensor.mT is only supported on matrices or batches of matrices. Got 1-D tensor."
        )
    return transpose(self, -2, -1) if self._shape else self


enter(METHOD, "T", property(lambda self: permuted(self, range(len(self._shape))[::-1])))
enter(METHOD, "mT", property(_matrix_transpose))


@offered(*BOTH, names="movedim moveaxis")
def movedim(input: Tensor, source: Dims, destination: Dims) -> Tensor:
    ndim = len(input._shape)
    sources, places = wrap_all(source, ndim), wrap_all(destination, ndim)
    if len(sources) != len(places):
        raise RuntimeError("movedim: source and destination must have the same number of dims")
    if not ndim:
        return alias(input)
    order = [dim for dim in range(ndim) if dim not in sources]
    for place, dim in sorted(zip(places, sources, strict=True)):
        order.insert(place, dim)
    return permuted(input, order)


def alias(input: Tensor) -> Tensor:
    return view_of(input, "AliasBackward0", *input._layout, back=unchanged)


@offered(*BOTH)
def unsqueeze(input: Tensor, dim: int) -> Tensor:
    shape, steps = input._layout
    dim = wrap(dim, len(shape) + 1)
    step = shape[dim] * steps[dim] if dim < len(shape) else 1
    layout = (*shape[:dim], 1, *shape[dim:]), (*steps[:dim], step, *steps[dim:])
    return view_of(input, "UnsqueezeBackward0", *layout, back=_to_shape_of(input))


@offered(*BOTH)
def squeeze(input: Tensor, dim: Dims | None = None, *more: Any) -> Tensor:
    every = range(len(input._shape))
    if more:
        dim = read((dim, *more), "Ints", "squeeze", "dim")
    chosen = every if dim is None else wrap_all(dim, len(every))
    name = f"SqueezeBackward{0 if dim is None else 1 if isinstance(dim, int) else 2}"
    return _keeping(input, name, [d for d in every if d not in chosen or input._shape[d] != 1])


def expanded(input: Tensor, size: Ints) -> Tensor:
    own, new = input._shape, len(size) - len(input._shape)
    if new < 0:
        raise RuntimeError(
            f"expand: the number of sizes provided ({len(size)}) must be greater or equal to the "
            f"number of dimensions in the tensor ({len(own)})"
        )
    shape = tuple(own[d - new] if n == -1 and d >= new else n for d, n in enumerate(size))
    steps = list(strides.expanded(input._layout, shape))
    for dim in reversed(range(len(shape))):
        if shape[dim] < 0:
            raise RuntimeError(f"The expanded size {shape[dim]} isn't allowed in dimension {dim}")
        if dim >= new and own[dim - new] not in (1, shape[dim]):
            raise RuntimeError(
                f"The expanded size of the tensor ({shape[dim]}) must match the existing size "
                f"({own[dim - new]}) at non-singleton dimension {dim}.  Target sizes: "
                f"{list(size)}.  Tensor sizes: {list(own)}"
            )
        if dim < new and shape[dim] == 1 and own:
            steps[dim] = shape[dim + 1] * steps[dim + 1]
    return view_of(input, "ExpandBackward0", shape, tuple(steps), back=unchanged)


@offered(*BOTH, names="broadcast_to")
@offered(METHOD)
def expand(input: Tensor, *size: int) -> Tensor:
    return expanded(input, size)


@offered(METHOD)
def expand_as(input: Tensor, other: Tensor) -> Tensor:
    return expanded(input, other._shape)


@offered(TORCH)
def broadcast_shapes(*shapes: Any) -> Size:
    return Size(strides.broadcast(*((s,) if isinstance(s, int) else tuple(s) for s in shapes)))


@offered(TORCH)
def broadcast_tensors(*tensors: Any) -> tuple[Tensor, ...]:
    given: Tensors = read(tensors, "Tensors", "broadcast_tensors", "tensors")
    shape = strides.broadcast(*(each._shape for each in given))
    return tuple(each if each._shape == shape else expanded(each, shape) for each in given)


@offered(*BOTH)
def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    shape, steps = input._layout
    rows, columns = wrap_all((dim1, dim2), len(shape))
    down, right = max(-offset, 0), max(offset, 0)
    length = max(min(shape[rows] - down, shape[columns] - right), 0)
    others = [dim for dim in range(len(shape)) if dim not in (rows, columns)]
    return view_of(
        input,
        "DiagonalBackward0",
        (*(shape[dim] for dim in others), length),
        (*(steps[dim] for dim in others), steps[rows] + steps[columns]),
        input._offset + (down * steps[rows] + right * steps[columns] if length else 0),
    )


@offered(METHOD)
def unfold(input: Tensor, dimension: int, size: int, step: int) -> Tensor:
    dim = wrap(dimension, len(input._shape))
    shape, steps = (list(values) or [1] for values in input._layout)
    if not 0 <= size <= shape[dim] or step <= 0:
        raise RuntimeError(f"unfold: no windows of {size}, {step} apart, in a size of {shape[dim]}")
    shape, steps = [*shape, size], [*steps, steps[dim]]
    shape[dim], steps[dim] = (shape[dim] - size) // step + 1, steps[dim] * step
    first = 0 if input._shape else 1
    return view_of(input, "UnfoldBackward0", tuple(shape[first:]), tuple(steps[first:]))


@offered(*BOTH)
def as_strided(
    input: Tensor, size: Ints, stride: Ints, storage_offset: int | None = None
) -> Tensor:
    if len(size) != len(stride) or min((*size, *stride, storage_offset or 0)) < 0:
        raise RuntimeError("as_strided: sizes and strides must be as many, and none negative")
    try:
        return view_of(input, "AsStridedBackward0", size, stride, storage_offset)
    except (ValueError, TypeError):
        raise RuntimeError(f"sizes {size} and strides {stride} are out of bounds") from None


def _offer_in_place(function: Callable[..., Tensor], renamed: Callable[[str], str]) -> None:
    def in_place(self: Tensor, *args: Any, **keywords: Any) -> Tensor:
        result = function(self, *args, **keywords)
        with changing(self, result._history and renamed(result._history), (result, unchanged)):
            self._become(result)
        return self

    enter(METHOD, f"{function.__name__}_", in_place)


# PyTorch numbers the grad_fn of an in-place form after those of the other forms.
_offer_in_place(t, lambda _: "TBackward1")
_offer_in_place(transpose, lambda _: "TransposeBackward1")
_offer_in_place(unsqueeze, lambda _: "UnsqueezeBackward1")
_offer_in_place(squeeze, lambda name: f"SqueezeBackward{int(name[-1]) + 3}")
