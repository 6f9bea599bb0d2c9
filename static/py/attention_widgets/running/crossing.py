"""The one place where values pass into and out of a learner's code.

Outside it, arrays are NumPy's. `tensors()` converts them to PyTorch's and back.
"""

import copy
import functools
import importlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

Function = Callable[..., Any]

DEEPEST = 8  # lists within lists; one may even contain itself

# It is text, so that a download holds the very code that the page ran.
LENDER = '''\
def _written_in(library):
    """Lets a helper take arrays or tensors. Given any tensor, it returns contiguous tensors."""
    import functools
    import inspect

    def crossed(value, to_torch, floats):
        if type(value) in (tuple, list):
            return type(value)(crossed(part, to_torch, floats) for part in value)
        if torch.is_tensor(value):
            if not to_torch:
                return value.numpy()
            value = value.to(floats) if floats and value.is_floating_point() else value
            return value.contiguous()
        if to_torch and isinstance(value, np.ndarray):
            dtype = {"b": torch.bool, "f": floats}.get(value.dtype.kind, torch.int64)
            return torch.tensor(value.copy(), dtype=dtype)
        return value.item() if to_torch and isinstance(value, np.generic) else value

    def decorate(helper):
        parameters = inspect.signature(helper).parameters

        @functools.wraps(helper)
        def lent(*arguments, **named):
            if "dim" in named and "axis" in parameters and "dim" not in parameters:
                named["axis"] = named.pop("dim")
            tensors = [one for one in (*arguments, *named.values()) if torch.is_tensor(one)]
            types = [one.dtype for one in tensors if one.is_floating_point()]
            floats = types[0] if types else torch.float32 if tensors else None
            named = {key: crossed(one, library == "torch", floats) for key, one in named.items()}
            result = helper(*crossed(arguments, library == "torch", floats), **named)
            return crossed(result, bool(tensors), floats)

        return lent

    return decorate
'''


class Helper:
    """A NumPy function that the learner is given, and perhaps its source in PyTorch."""

    __name__: str

    def __init__(self, function: Function, in_torch: str = "") -> None:
        functools.update_wrapper(self, function)
        self.function, self.in_torch = function, in_torch

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)


@dataclass(frozen=True)
class Crossing:
    inward: Callable[[Any], Any]  # one argument or result; it must share no memory with its source
    outward: Callable[[Any], Any]  # anything that the code has made, tuples and lists too
    lend: Callable[
        [Function], Function
    ]  # a NumPy function or a `Helper`, for the learner's code to call


NUMPY = Crossing(
    inward=lambda value: value if callable(value) else copy.deepcopy(value),
    outward=lambda value: value,
    lend=lambda helper: helper.function if isinstance(helper, Helper) else helper,
)


def tensors() -> Crossing:
    """For whichever `torch` can be imported now: the real one, or the subset."""
    torch: Any = importlib.import_module("torch")

    def inward(value: Any) -> Any:
        if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
            dtype = {"b": torch.bool, "f": torch.float32}.get(value.dtype.kind, torch.int64)
            return torch.tensor(value.copy(order="C"), dtype=dtype)
        if type(value) in (tuple, list):
            return type(value)(inward(part) for part in value)
        if callable(value):
            return lend(value)
        return value.item() if isinstance(value, np.generic) else copy.deepcopy(value)

    def outward(value: Any, depth: int = 0) -> Any:
        if isinstance(value, torch.Tensor):
            return (value.float() if value.dtype == torch.bfloat16 else value).numpy(force=True)
        if isinstance(value, tuple | list) and depth < DEEPEST:
            parts = [outward(part, depth + 1) for part in value]
            return tuple(parts) if isinstance(value, tuple) else parts
        return value

    def lend(helper: Function) -> Function:
        scope: dict[str, Any] = {"np": np, "torch": torch}
        # A check compares values, so a tensor that has a history may be handed over too.
        exec(LENDER.replace(".numpy()", ".numpy(force=True)"), scope)
        if isinstance(helper, Helper) and helper.in_torch:
            exec(lent_source(helper.__name__, helper.in_torch, "torch"), scope)
            return cast(Function, scope[helper.__name__])
        return cast(Function, scope["_written_in"]("numpy")(helper))

    return Crossing(inward, outward, lend)


def lent_source(name: str, source: str, library: str) -> str:
    """A helper as code that imports torch gets it. It needs `LENDER`."""
    return re.sub(rf"(?m)^(?=def {name}\()", f'@_written_in("{library}")\n', source)
