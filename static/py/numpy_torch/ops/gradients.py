"""The switches around gradients, and what a tensor tells and is told about its own."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable
from functools import wraps
from inspect import isgeneratorfunction
from typing import Any

from .. import dtypes
from ..errors import MissingHere
from ..registry import BOTH, METHOD, TORCH, enter, offered, offered_class
from ..settings import settings
from ..tensor import Storage, Tensor, fresh, over, values_of


class _GradMode:
    """A context manager, and a decorator with or without parentheses."""

    _enabled = False

    def __new__(cls, mode: Any = None) -> Any:
        self = super().__new__(cls)
        return self(mode) if callable(mode) else self

    def __enter__(self) -> None:
        self._before = settings.grad_enabled
        settings.grad_enabled = self._enabled

    def __exit__(self, *error: object) -> None:
        settings.grad_enabled = self._before

    def __call__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        if isgeneratorfunction(function):
            raise MissingHere(f"@torch.{type(self).__name__} on a generator", "Use `with` in it.")

        @wraps(function)
        def switched(*args: Any, **keywords: Any) -> Any:
            before, settings.grad_enabled = settings.grad_enabled, self._enabled
            try:
                return function(*args, **keywords)
            finally:
                settings.grad_enabled = before

        return switched


@offered_class(TORCH, "no_grad")
class NoGrad(_GradMode):
    pass


@offered_class(TORCH, "enable_grad")
class EnableGrad(_GradMode):
    _enabled = True


@offered_class(TORCH, "inference_mode")
class InferenceMode(_GradMode):
    def __init__(self, mode: bool = True) -> None:
        self._enabled = not mode


@offered_class(TORCH, "set_grad_enabled")
class SetGradEnabled(_GradMode):
    """Switches at once, so that a bare call works too."""

    def __init__(self, mode: bool) -> None:
        self._enabled = mode
        super().__enter__()

    def __enter__(self) -> None:
        settings.grad_enabled = self._enabled

    def __call__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        self.__exit__()
        return super().__call__(function)


@offered(TORCH)
def is_grad_enabled() -> bool:
    return settings.grad_enabled


@offered(*BOTH)
def detach(input: Tensor) -> Tensor:
    return over(input._storage, *input._layout, input._offset, input._dtype)


@offered(METHOD)
def detach_(input: Tensor) -> Tensor:
    if input._base is not None:
        raise RuntimeError("Can't detach views in-place. Use detach() instead.")
    input._wants_grad, input._node = False, None
    return input


@offered(METHOD)
def requires_grad_(input: Tensor, requires_grad: bool = True) -> Tensor:
    if requires_grad and input._dtype.kind < dtypes.FLOATING:
        raise RuntimeError("Only Tensors of floating point and complex dtype can require gradients")
    if input._history and not requires_grad:
        raise RuntimeError("you can only change requires_grad flags of leaf variables.")
    input._wants_grad = requires_grad
    return input


@offered(METHOD)
def retain_grad(input: Tensor) -> None:
    if (node := input._source()) is None:
        raise RuntimeError("can't retain_grad on Tensor that has requires_grad=False")
    node.keeper = weakref.ref(input)


class RemovableHandle:
    def __init__(self, hooks: dict[Any, Callable[..., Any]], hook: Callable[..., Any]) -> None:
        self._hooks, self._key = hooks, object()
        hooks[self._key] = hook

    def remove(self) -> None:
        self._hooks.pop(self._key, None)


@offered(METHOD)
def register_hook(input: Tensor, hook: Callable[[Tensor], Tensor | None]) -> RemovableHandle:
    if (node := input._source()) is None:
        raise RuntimeError("cannot register a hook on a tensor that doesn't require gradient")
    dtype = input._dtype

    def on_array(gradient: Any) -> Any:
        given = fresh(gradient, dtype)
        changed = hook(given)
        if changed is not None and (changed._shape, changed._dtype) != (given._shape, dtype):
            raise RuntimeError("hook has changed the size or the type of value")
        return values_of(given if changed is None else changed)

    node.hooks = {} if node.hooks is None else node.hooks
    return RemovableHandle(node.hooks, on_array)


def clear_gradients(tensors: Iterable[Tensor], set_to_none: bool) -> None:
    for tensor in tensors:
        if set_to_none:
            tensor._grad = None
        elif tensor._grad is not None:
            tensor._grad.zero_()


def _grad_fn(self: Tensor) -> object:
    name = self._history
    return type(name, (), {"name": lambda _: name, "__module__": "builtins"})() if name else None


def _data(self: Tensor) -> Tensor:
    """Unlike those to `detach()`, writes to it go unnoticed by the way back."""
    return over(Storage(self._storage.elements), *self._layout, self._offset, self._dtype)


def _set_data(self: Tensor, data: object) -> None:
    if not isinstance(data, Tensor):
        raise TypeError(f"Variable data has to be a tensor, but got {type(data).__name__}")
    if self._tracked and data._dtype.kind < dtypes.FLOATING:
        raise RuntimeError("data set to a tensor that requires gradients must be floating point")
    storage = self._storage
    self._become(data)
    if storage.elements is data._storage.elements:  # as after `p.data -= step`
        self._storage = storage


def _set_grad(self: Tensor, grad: object) -> None:
    if grad is not None:
        if not isinstance(grad, Tensor):
            raise TypeError(
                f"assigned grad expected to be a Tensor or None, not {type(grad).__name__}"
            )
        if (grad._shape, grad._dtype) != (self._shape, self._dtype):
            raise RuntimeError("an assigned gradient must have its tensor's size and dtype")
    self._grad = grad


def _set_requires_grad(self: Tensor, wanted: bool) -> None:
    if self._history:
        raise RuntimeError("you can only change requires_grad flags of leaf variables.")
    requires_grad_(self, wanted)


enter(METHOD, "requires_grad", property(lambda self: self._tracked, _set_requires_grad))
enter(METHOD, "is_leaf", property(lambda self: not self._history))
enter(METHOD, "grad_fn", property(_grad_fn))
enter(METHOD, "grad", property(lambda self: self._grad, _set_grad))
enter(METHOD, "data", property(_data, _set_data))


@offered("torch.autograd", names="Variable")
def variable(data: Tensor, requires_grad: bool = False) -> Tensor:
    """Older tutorials still wrap their masks in it."""
    return requires_grad_(detach(data), requires_grad)
