"""The record of how tensors were made, and the walk back through it.

Gradients are NumPy arrays here. Nothing may write to one, since several edges can share it.
A tensor holds its node, so a node holds no tensor: its functions close over arrays and shapes.
Without such cycles, a step's memory is freed as soon as its loss is dropped.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np

from .dtypes import Array
from .errors import MissingHere
from .kernels.elements import add, summed_to
from .strides import Ints

if TYPE_CHECKING:
    from .tensor import Storage, Tensor

# From a result's gradient to an input's. It may leave broadcast dimensions unsummed.
Back = Callable[[Any], Any]

_countdown = count(0, -1)
_dropped: deque[list[Any]] = deque()  # the edges of dead nodes, which wait to be freed


class Node:
    """One value of one tensor, and the ways from its gradient to those of its inputs."""

    def __init__(
        self,
        name: str,
        shape: Ints,
        dtype: np.dtype[Any] | None,  # None for the several results of one function
        edges: list[tuple[Node, Back]],
        saved: list[tuple[Storage, int, Ints]],  # what the edges read, and its count of writes
    ) -> None:
        self.name, self.shape, self.dtype, self.edges, self.saved = name, shape, dtype, edges, saved
        self.first: Back | None = None  # work that the edges share: they get its result
        self.keeper: Callable[[], Tensor | None] | None = None  # weakly: its `grad` is filled in
        self.hooks: dict[Any, Back] | None = None
        self.spent = False
        self.turn = next(_countdown)  # a node is younger than its inputs, so it goes before them

    def __del__(self, waiting: deque[list[Any]] = _dropped) -> None:
        """Frees a history in a loop. Python would recurse, which overflows a browser's stack."""
        outermost = not waiting
        waiting.append(self.edges)
        while outermost and waiting:
            waiting[0].clear()
            waiting.popleft()

    def check(self) -> None:
        if self.spent:
            raise RuntimeError(
                "Trying to backward through the graph a second time (or directly access saved "
                "tensors after they have already been freed). Saved intermediate values of the "
                "graph are freed when you call .backward() or autograd.grad(). Specify "
                "retain_graph=True if you need to backward through the graph a second time."
            )
        for storage, writes, shape in self.saved:
            if storage.writes != writes:
                raise RuntimeError(
                    "one of the variables needed for gradient computation has been modified by an "
                    f"inplace operation: a tensor of shape {list(shape)}, which {self.name} saved, "
                    f"is at version {storage.writes}; expected version {writes} instead."
                )

    def release(self) -> None:
        self.edges = [(source, unchanged) for source, _ in self.edges]
        self.saved, self.first, self.spent = [], None, True


def unchanged(gradient: Any) -> Any:
    return gradient


def zero(gradient: Any) -> Any:
    return np.zeros_like(gradient)


def missing(name: str) -> Back:
    def back(gradient: Any) -> None:
        raise MissingHere(f"The derivative {name}")

    return back


def _fitted(gradient: Any, node: Node) -> Array:
    """Undoes broadcasting and promotion."""
    assert node.dtype is not None
    if gradient.shape != node.shape:
        gradient = summed_to(gradient, node.shape)
    return np.asarray(gradient if node.dtype.kind == "c" else gradient.real, node.dtype)


def leading_to(goals: Collection[Node], roots: Iterable[Node]) -> set[Node]:
    """The goals, and the nodes on the ways from the roots to them."""
    seen = set(waiting := list(roots))
    while waiting:
        unseen = {source for source, _ in waiting.pop().edges} - seen
        seen |= unseen
        waiting += unseen
    found = set(goals)
    for node in sorted(seen, key=lambda node: -node.turn):
        if any(source in found for source, _ in node.edges):
            found.add(node)
    return found


def walk(
    starts: Iterable[tuple[Node, Array]], retain: bool, within: Collection[Node] | None = None
) -> Iterator[tuple[Node, Any]]:
    """Each node that a gradient reaches, with the whole of that gradient."""
    arrived: dict[Node, Any] = {}
    queue: list[tuple[int, Node]] = []

    def send(node: Node, gradient: Any) -> None:
        if node.dtype is not None and (
            gradient.shape != node.shape or gradient.dtype is not node.dtype
        ):
            gradient = _fitted(gradient, node)
        if node in arrived:
            held = arrived[node]
            arrived[node] = held + gradient if node.dtype is None else add(held, gradient)
        else:
            arrived[node] = gradient
            heappush(queue, (node.turn, node))

    for start in starts:
        send(*start)
    while queue:
        node = heappop(queue)[1]
        gradient = arrived.pop(node)
        if node.hooks:
            for hook in list(node.hooks.values()):
                gradient = hook(gradient)
        yield node, gradient
        edges = node.edges if within is None else [e for e in node.edges if e[0] in within]
        if not edges:
            continue
        if node.saved or node.spent:
            node.check()
        if node.first:
            gradient = node.first(gradient)
        for source, back in edges:
            if (share := back(gradient)) is not None:
                send(source, share)
        if node.saved and not retain:
            node.release()
