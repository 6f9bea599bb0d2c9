"""Where elements lie in memory, counted in elements. This decides whether `view` works."""

import math
from collections.abc import Sequence
from functools import lru_cache

Ints = tuple[int, ...]
Layout = tuple[Ints, Ints]  # a shape and its strides


def wrap(dim: int, ndim: int) -> int:
    """A dimension counted from the front. A scalar takes 0 and -1."""
    ndim = max(ndim, 1)
    if not -ndim <= dim < ndim:
        raise IndexError(
            f"Dimension out of range (expected to be in range of [{-ndim}, {ndim - 1}], "
            f"but got {dim})"
        )
    return dim % ndim


def wrap_all(dims: int | Sequence[int], ndim: int) -> Ints:
    wrapped = tuple(wrap(dim, ndim) for dim in ([dims] if isinstance(dims, int) else dims))
    for dim in wrapped:
        if wrapped.count(dim) > 1:
            raise RuntimeError(f"dim {dim} appears multiple times in the list of dims")
    return wrapped


@lru_cache(maxsize=1024)
def broadcast(*shapes: Ints) -> Ints:
    result: Ints = ()
    for shape in shapes:
        ndim = max(len(result), len(shape))
        pairs = list(zip(padded(result, ndim), padded(shape, ndim), strict=True))
        for dim, (a, b) in reversed(list(enumerate(pairs))):
            if a != b and 1 not in (a, b):
                raise RuntimeError(
                    f"The size of tensor a ({a}) must match the size of tensor b ({b}) "
                    f"at non-singleton dimension {dim}"
                )
        result = tuple(b if a == 1 else a for a, b in pairs)
    return result


def padded(shape: Ints, ndim: int) -> Ints:
    return (1,) * (ndim - len(shape)) + shape


def packed(shape: Ints, fastest_first: Sequence[int]) -> Ints:
    strides, step = [0] * len(shape), 1
    for dim in fastest_first:
        strides[dim] = step
        step *= max(shape[dim], 1)
    return tuple(strides)


@lru_cache(maxsize=1024)
def row_major(shape: Ints) -> Ints:
    return packed(shape, range(len(shape))[::-1])


@lru_cache(maxsize=1024)
def in_bytes(strides: Ints, width: int) -> Ints:
    return tuple(stride * width for stride in strides)


def _agree(shape: Ints, first: Ints, second: Ints) -> bool:
    return 0 in shape or all(n == 1 or a == b for n, a, b in zip(shape, first, second, strict=True))


@lru_cache(maxsize=1024)
def is_contiguous(shape: Ints, strides: Ints) -> bool:
    return _agree(shape, strides, row_major(shape))


@lru_cache(maxsize=1024)
def is_dense(shape: Ints, strides: Ints) -> bool:
    """Whether some permutation of the dimensions is contiguous."""
    return _agree(shape, strides, packed(shape, sorted(range(len(shape)), key=strides.__getitem__)))


@lru_cache(maxsize=1024)
def expanded(layout: Layout, shape: Ints) -> Ints:
    own, strides = layout
    new = len(shape) - len(own)
    kept = (s if n == m else 0 for n, m, s in zip(own, shape[new:], strides, strict=True))
    return (0,) * new + tuple(kept)


def memory_order(shape: Ints, operands: Sequence[Ints]) -> list[int]:
    """Dimensions, fastest first. The first operand that tells two of them apart decides."""

    def slower(a: int, b: int) -> bool | None:
        for strides in operands:
            if strides[a] and strides[b]:
                if strides[a] != strides[b]:
                    return strides[a] > strides[b]
                if shape[a] > shape[b]:
                    return True
        return None

    # The comparison is not transitive, so the result depends on this very way to sort.
    order = list(range(len(shape)))[::-1]
    for start in range(1, len(order)):
        moving = start
        for earlier in reversed(range(start)):
            verdict = slower(order[earlier], order[moving])
            if verdict:
                order[earlier], order[moving] = order[moving], order[earlier]
                moving = earlier
            elif verdict is not None:
                break
    return order


@lru_cache(maxsize=1024)
def elementwise(*operands: Layout) -> Layout:
    """The layout of a result that is computed element by element: it follows its operands."""
    shape = broadcast(*(own for own, _ in operands))
    if all(own == shape for own, _ in operands):
        if all(is_contiguous(*operand) for operand in operands):
            return shape, row_major(shape)
        if len(shape) == 4:
            channels_last = packed(shape, (1, 3, 2, 0))
            if all(_agree(shape, strides, channels_last) for _, strides in operands):
                return shape, channels_last
        if len(set(operands)) == 1 and is_dense(*operands[0]):
            return operands[0]
    return shape, packed(shape, memory_order(shape, [expanded(each, shape) for each in operands]))


@lru_cache(maxsize=1024)
def preserved(shape: Ints, strides: Ints) -> Ints:
    """The strides of a copy."""
    return strides if is_dense(shape, strides) else packed(shape, memory_order(shape, [strides]))


def suggested(shape: Ints, strides: Ints) -> Ints:
    """Row-major strides, or those with dimension 1 fastest if the tensor seems laid out so."""
    if len(shape) not in (4, 5) or 0 in shape or not strides[1]:
        return row_major(shape)
    order, reach = channels_last_order(len(shape)), strides[1]
    for dim in order:
        if strides[dim] < reach or (dim == 0 and reach == strides[1]):
            return row_major(shape)
        reach = strides[dim] * shape[dim]
    return packed(shape, order)


def channels_last_order(ndim: int) -> Ints:
    return (1, *range(ndim - 1, 1, -1), 0)


@lru_cache(maxsize=1024)
def inferred(shape: Ints, count: int) -> Ints:
    """`shape` with its -1 filled in so that it holds `count` elements."""
    if shape.count(-1) > 1:
        raise RuntimeError("only one dimension can be inferred")
    if any(size < -1 for size in shape):
        raise RuntimeError(f"invalid shape dimension {min(shape)}")
    known = math.prod(size for size in shape if size != -1)
    if -1 in shape and known == count == 0:
        raise RuntimeError(f"cannot reshape tensor of 0 elements into shape {list(shape)}")
    if known != count and not (-1 in shape and known and count % known == 0):
        raise RuntimeError(f"shape '{list(shape)}' is invalid for input of size {count}")
    return tuple(count // known if size == -1 else size for size in shape)


@lru_cache(maxsize=1024)
def viewed(layout: Layout, shape: Ints) -> Ints | None:
    """Strides that show the same elements in a new shape, or None if there are none."""
    old, strides = layout
    if not old or 0 in old:
        return strides if old == shape else row_major(shape)
    runs = [(1, strides[-1])]  # length and step of each evenly spaced stretch, last first
    for size, stride in zip(old[::-1], strides[::-1], strict=True):
        length, step = runs[-1]
        if size == 1 or stride == length * step:
            runs[-1] = length * size, step
        else:
            runs.append((size, stride))
    waiting, result = list(shape), []
    for length, step in runs:
        taken = 1
        while waiting and (taken < length or waiting[-1] == 1):
            result.append(taken * step)
            taken *= waiting.pop()
        if taken != length:
            return None
    return tuple(result[::-1])
