"""Put a learner's functions to work inside other code, which calls them with NumPy arrays."""

import ast
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from types import FrameType
from typing import Any

import numpy as np

from .absent import STAND_IN, defer_failed_imports, stand_in
from .crossing import NUMPY, Crossing, Function, tensors
from .errors import explain
from .libraries import imports, numpy_as_torch
from .lines import FILENAME, numbered_lines
from .reports import Problem
from .sandbox import HIDDEN, clipped, namespace, sandbox

Shapes = list[tuple[int, ...]]

SECONDS = 7  # for one call


@dataclass(frozen=True)
class Answer:
    code: str
    given: Sequence[Function]
    shapes: Callable[..., Shapes]  # of the results, from the arguments


@dataclass
class Loan:
    functions: dict[str, Function] = field(default_factory=dict)
    calls: dict[str, int] = field(default_factory=dict)
    printed: str = ""  # once the loan has ended


class BorrowedError(BaseException):
    """Not an Exception, so that it passes through another of the learner's functions."""

    def __init__(self, name: str, problem: Problem) -> None:
        super().__init__(name)
        self.name, self.problem = name, problem


class _TooSlow(BaseException):
    pass


@contextmanager
def borrowed(answers: Mapping[str, Answer]) -> Iterator[Loan]:
    """Each function either returns finite float32 arrays of its shapes, or raises BorrowedError."""
    in_torch = {name for name, answer in answers.items() if imports(answer.code, "torch")}
    loan = Loan()
    with numpy_as_torch() if in_torch else nullcontext():
        crossings = {name: tensors() if name in in_torch else NUMPY for name in answers}
        with sandbox(None, HIDDEN - {"torch"} if in_torch else HIDDEN) as printed:
            for name, answer in answers.items():
                loan.calls[name] = 0
                loan.functions[name] = _Borrowed(name, answer, crossings[name], loan.calls)
            printed.take()  # their experiments around the functions
            yield loan
            loan.printed = clipped(printed.take())


class _Borrowed:
    def __init__(
        self, name: str, answer: Answer, crossing: Crossing, calls: dict[str, int]
    ) -> None:
        self.name, self.answer, self.crossing, self.calls = name, answer, crossing, calls
        self.given = {helper.__name__: crossing.lend(helper) for helper in answer.given}
        self.line, self.deadline = 1, 0.0
        scope = namespace() | self.given | {STAND_IN: stand_in}
        self._watched(lambda: _execute(answer.code, scope))
        self.function = self._watched(lambda: eval(name, scope))

    def __call__(self, *arguments: Any) -> Any:
        self.calls[self.name] += 1
        value = self._watched(partial(self.function, *map(self.crossing.inward, arguments)))
        wanted = self.answer.shapes(*arguments)
        value = self.crossing.outward(value)
        try:
            found = [np.array(part, np.float32) for part in (value if len(wanted) > 1 else [value])]
        except (TypeError, ValueError):
            found = []
        if [part.shape for part in found] != wanted:
            actual = _spelt([part.shape for part in found]) if found and value is not None else ""
            values = {"actual": actual or type(value).__name__, "expected": _spelt(wanted)}
            raise self._at_last_line("other-shape", values)
        if not all(np.isfinite(part).all() for part in found):
            raise self._at_last_line("no-number", {})
        return tuple(found) if len(wanted) > 1 else found[0]

    def _watched(self, call: Callable[[], Any]) -> Any:
        """Ending the worker would stop an endless loop too, but could not tell its line."""
        outer, self.deadline = sys.gettrace(), time.monotonic() + SECONDS
        sys.settrace(self._follow)
        try:
            return call()
        except BorrowedError:
            raise
        except _TooSlow:
            raise self._at_last_line("too-slow", {"seconds": SECONDS}) from None
        except BaseException as error:
            raise BorrowedError(self.name, explain(error, self.answer.code, self.given)) from None
        finally:
            sys.settrace(outer)

    def _follow(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != FILENAME:
            return None
        self.line = frame.f_lineno or self.line
        if event == "line" and time.monotonic() > self.deadline:
            raise _TooSlow
        return self._follow

    def _at_last_line(self, key: str, values: Mapping[str, str | int]) -> BorrowedError:
        lines = numbered_lines([self.line], self.answer.code)
        return BorrowedError(self.name, {"key": key, "values": {**values}, "lines": lines})


def _execute(code: str, scope: dict[str, Any]) -> None:
    tree = ast.parse(code, FILENAME)
    defer_failed_imports(tree)
    exec(compile(tree, FILENAME, "exec"), scope)


def _spelt(shapes: Shapes) -> str:
    return ", ".join(str(list(shape)) for shape in shapes)
