"""What PyTorch checks and notes when a tensor is changed in place."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from operator import itemgetter
from typing import Any

import numpy as np

from . import dtypes
from .aliasing import around_write
from .dtypes import Array
from .errors import MissingHere
from .graph import Node, unchanged
from .settings import settings
from .strides import is_dense
from .tensor import Tensor, Way, fresh, node_for, store, track, version_of


@contextmanager
def changing(target: Tensor, name: str | None, *ways: Way) -> Iterator[Array]:
    """Yields the elements to write to. `name` and `ways` are the change's, as for `track`."""
    node = None
    if settings.grad_enabled and (
        target._tracked or any(isinstance(way[0], Tensor) and way[0]._tracked for way in ways)
    ):
        _refuse_to_lose_history(target)
        if name and target._dtype.kind >= dtypes.FLOATING:
            node = node_for(target, name, ways)
    if not target._array.flags.writeable:
        raise MissingHere("Writing to a conjugate or a read-only array", "Use clone() first.")
    with np.errstate(all="ignore"):
        yield target._array
    if target._dtype is dtypes.bfloat16:
        dtypes.round_to_bfloat16(target._array)
    target._storage.writes += 1
    if node:
        _record(target, node)


def _record(target: Tensor, written: Node) -> None:
    """A write through a view becomes its base's history, from which all views then take theirs."""
    written.shape, base = target._shape, target._base  # `t_` and its like change the shape
    if base is None:
        target._continue_from(written)
        return
    node = Node("CopySlices", base._shape, dtypes.working(base._dtype), [], [])
    node.first = around_write(target._place, base._place)
    sources = enumerate((base._source(), written))
    node.edges = [(source, itemgetter(part)) for part, source in sources if source]
    base._continue_from(node)


def _refuse_to_lose_history(target: Tensor) -> None:
    if target._frozen_because:
        raise RuntimeError(
            f"This view {target._frozen_because} and is being modified inplace, which is not "
            "allowed while gradients are tracked. Replace the inplace operation by an "
            "out-of-place one."
        )
    if target._base is not None and target._base._wants_grad and not target._base._node:
        raise RuntimeError(
            "a view of a leaf Variable that requires grad is being used in an in-place operation."
        )
    if target._wants_grad and not target._node:
        raise RuntimeError(
            "a leaf Variable that requires grad is being used in an in-place operation."
        )


def refuse_overlap(target: Tensor, *sources: object) -> None:
    if any(size > 1 and not step for size, step in zip(*target._layout, strict=True)):
        raise RuntimeError(
            "unsupported operation: more than one element of the written-to tensor refers to a "
            "single memory location. Please clone() the tensor before performing the operation."
        )
    for source in sources:
        if isinstance(source, Tensor) and _overlap_partly(target, source):
            raise RuntimeError(
                "unsupported operation: some elements of the input tensor and the written-to "
                "tensor refer to a single memory location. Please clone() the tensor before "
                "performing the operation."
            )


def _overlap_partly(a: Tensor, b: Tensor) -> bool:
    if a._storage.elements is not b._storage.elements:
        return False
    if not (is_dense(*a._layout) and is_dense(*b._layout)):
        return False
    same = (a._offset, a._strides, a._array.size) == (b._offset, b._strides, b._array.size)
    return not same and np.may_share_memory(a._array, b._array)


def require_shape(target: Tensor, shape: tuple[int, ...]) -> None:
    if shape != target._shape:
        raise RuntimeError(
            f"output with shape {list(target._shape)} doesn't match the broadcast shape "
            f"{list(shape)}"
        )


def in_place_form(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """`add_` from `add`."""

    @wraps(function)
    def in_place(target: Tensor, *args: Any, **keywords: Any) -> Tensor:
        given = [*args, *keywords.values()]
        before = target
        if settings.grad_enabled and any(
            isinstance(each, Tensor) and each._tracked for each in (target, *given)
        ):  # the way back may read the old values
            before = track(fresh(target._array, target._dtype), "", (target, unchanged))
        result = function(before, *args, **keywords)
        with changing(target, result._history, (result, unchanged)):
            refuse_overlap(target, *given)
            require_shape(target, result._shape)
            if result._dtype.kind > target._dtype.kind:
                raise RuntimeError(
                    f"result type {result._dtype.label} can't be cast to the desired output type "
                    f"{target._dtype.label}"
                )
            store(target, result._array)
        if node := result._node:  # for PyTorch, a saved result is the target
            node.saved = [version_of(target) if s[0] is result._storage else s for s in node.saved]
        return target

    return in_place
