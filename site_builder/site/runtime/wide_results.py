"""Runs in the browser, as NumPy is imported. See wide_integers.py.

Indices, counts and the draws of `RandomState` are written by C code in 32 bits. They fit there,
but a product of them might not, so they are widened as they come out.
"""

import functools
import gc
import sys
from collections.abc import Callable
from itertools import groupby
from types import ModuleType
from typing import Any

import numpy as np

Function = Callable[..., Any]

METHODS = "argmax argmin argpartition argsort nonzero searchsorted"  # the functions call these
FUNCTIONS = "bincount count_nonzero lexsort ravel_multi_index unravel_index"
DRAWS = "binomial hypergeometric multinomial poisson random_integers"
UNBOUNDED_DRAWS = "geometric logseries negative_binomial"

# NumPy with the sizes that its types have in C, for the modules that hand them to C code.
NARROW = ModuleType("numpy")
vars(NARROW).update(long=np.int32, intp=np.int32, __getattr__=functools.partial(getattr, np))


def widen_indices() -> None:
    methods = {name: _wide(vars(np.ndarray)[name]) for name in METHODS.split()}
    methods["repeat"] = _checked(np.ndarray.repeat, 1, "repeats")
    methods["take"] = _checked(np.ndarray.take, 1, "indices")
    _set_methods(np.ndarray, methods)
    functions = {name: _wide(vars(np)[name]) for name in FUNCTIONS.split()}
    functions["bincount"] = _checked(functions["bincount"], 0, "x")
    functions["unravel_index"] = _checked(functions["unravel_index"], 0, "indices")
    vars(np).update(functions, where=_wide(np.where, when=lambda *given: len(given) == 1))


def widen_draws(exports: dict[str, Any]) -> None:
    for name in "_common", "_generator", "mtrand":
        exports[name].np = NARROW
    legacy = exports["RandomState"]
    narrow = dict(vars(legacy))

    @functools.wraps(narrow["randint"])
    def randint(self: Any, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        drawn = narrow["randint"](self, low, high, size, np.int64 if dtype is int else dtype)
        return int(drawn) if dtype is int and isinstance(drawn, np.integer) else drawn

    spare = legacy(0)

    @functools.wraps(narrow["zipf"])
    def zipf(self: Any, a: Any, size: Any = None) -> Any:
        like = narrow["zipf"](spare, a, size)  # for its refusals, and the shape
        runs = groupby(np.broadcast_to(a, np.shape(like)).ravel().tolist())
        drawn = [x for power, run in runs for x in _zipf(self, power, len(list(run)))]
        return drawn[0] if type(like) is int else np.array(drawn, int).reshape(like.shape)

    methods = {name: _wide(narrow[name]) for name in DRAWS.split()}
    methods |= {name: _wide(_uncut(narrow[name])) for name in UNBOUNDED_DRAWS.split()}
    methods |= {"randint": randint, "zipf": zipf}
    methods["binomial"] = _checked(methods["binomial"], 1, "n")
    for name in "choice", "permutation":  # of an array, they keep its type
        methods[name] = _wide(narrow[name], when=lambda _, a=0, *__, **___: np.isscalar(a))
    _set_methods(legacy, methods)
    exports.update({name: getattr(exports["mtrand"]._rand, name) for name in methods})


def _wide(function: Function, when: Callable[..., bool] | None = None) -> Function:
    @functools.wraps(function)
    def wide(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments, **named)
        return _widened(result) if when is None or when(*arguments, **named) else result

    return wide


def _checked(function: Function, position: int, name: str) -> Function:
    """For an argument that C code would cut to 32 bits without a word."""

    @functools.wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        given = arguments[position] if position < len(arguments) else named.get(name)
        if isinstance(given, np.ndarray | np.integer) and (np.abs(given) >= 2**31).any():
            raise OverflowError(f"in a browser, {function.__name__} takes integers below 2**31")
        return function(*arguments, **named)

    return checked


def _uncut(draw: Function) -> Function:
    """C code turns a draw that is too large into one end of the range."""

    @functools.wraps(draw)
    def uncut(*arguments: Any, **named: Any) -> Any:
        drawn = draw(*arguments, **named)
        if np.any((drawn < 0) | (drawn == 2**31 - 1)):
            raise OverflowError(f"in a browser, {draw.__name__} draws integers below 2**31")
        return drawn

    return uncut


def _zipf(generator: Any, a: float, count: int) -> list[int]:
    """Devroye's method, as on a desktop. The C code would reject each candidate from 2**31 up."""
    drawn: list[int] = []
    with np.errstate(all="ignore"):
        b = np.float64(2) ** (a - 1)
        while len(drawn) < count:
            u, v = generator.random_sample((count - len(drawn), 2)).T
            x = np.floor((1 - u) ** (-1 / (a - 1)))
            t = (1 + 1 / x) ** (a - 1)
            drawn += x[(x < 2.0**63) & (v * x * (t - 1) / (b - 1) <= t / b)].astype(int).tolist()
    return drawn


def _widened(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_widened, result))
    return result.astype(np.int64) if getattr(result, "dtype", None) == np.int32 else result


def _set_methods(compiled: type, methods: dict[str, Function]) -> None:
    """A compiled class refuses `setattr`, so this writes to the dict behind its read-only view."""
    (attributes,) = gc.get_referents(vars(compiled))
    attributes.update(methods)
    sys._clear_internal_caches()  # type: ignore[attr-defined]  # the browser's Python has it
