"""Spares a widget from working out again what an input has left as it was."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

Parts = dict[object, tuple[tuple[object, ...], Any]]  # by name: the inputs, and what they gave

# Those of the widget that is being drawn.
last_parts: ContextVar[Parts] = ContextVar("last_parts")


def once(name: object, *inputs: object, caller: Callable[[], T]) -> T:
    """What `caller` returned for this name last time, unless one of `inputs` has changed.

    They must be all that it takes from the state. Jinja's `call` passes its body as `caller`.
    """
    parts = last_parts.get({})
    if name not in parts or parts[name][0] != inputs:
        parts[name] = inputs, caller()
    result: T = parts[name][1]
    return result
