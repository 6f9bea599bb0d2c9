"""What passes between the page and a widget kind."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .typed import within


class InputError(Exception):
    """Refuse an event. The widget keeps its state and the typed text, and shows the word `key`."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@dataclass(frozen=True)
class Event:
    """A control's `name` and value. A checkbox sends "on" or ""."""

    name: str
    value: str = ""

    def number(self, low: float, high: float) -> float:
        if (number := within(self.value, low, high)) is None:
            raise InputError("needs_number", low=low, high=high)
        return number

    def whole(self, low: int, high: int) -> int:
        if (number := within(self.value, low, high, whole=True)) is None:
            self.number(low, high)  # if it is no number in range, that is said first
            raise InputError("needs_whole_number", low=low, high=high)
        return int(number)

    def index(self, count: int) -> int:
        return self.whole(0, count - 1)

    def cell(self, rows: int, columns: int) -> tuple[int, int]:
        """The "row,column" that a pointable matrix sends."""
        row, _, column = self.value.partition(",")
        return Event(self.name, row).index(rows), Event(self.name, column).index(columns)

    def choice(self, options: Iterable[str]) -> str:
        if self.value not in options:
            raise InputError("needs_choice")
        return self.value

    def step(self, current: int, count: int) -> int:
        """Where a stepper stands after `previous`, `next` or a jump to `step`."""
        if self.name == "step":
            return self.index(count)
        return min(max(current + (1 if self.name == "next" else -1), 0), count - 1)

    @property
    def point(self) -> tuple[float, float]:
        """Where a `data-drag` drawing was pressed. It may lie outside the drawing."""
        x, _, y = self.value.partition(",")
        far = 10**6
        return Event(self.name, x).number(-far, far), Event(self.name, y).number(-far, far)

    @property
    def data(self) -> Any:
        """The value of a `restore`, `join` or `job-…` event."""
        return json.loads(self.value)

    @property
    def cause(self) -> str:
        """Why a `job-failed` event's job failed: the last line of its traceback."""
        return str(self.data).strip().rpartition("\n")[2]


def choices(name: str, values: Iterable[object]) -> list[Event]:
    return [Event(name, str(value)) for value in values]


def switches(*names: str) -> list[Event]:
    """Every event that these checkboxes can send."""
    return [Event(name, value) for name in names for value in ("on", "")]


def cells(name: str, rows: int, columns: int) -> list[Event]:
    """Every event that a pointable matrix can send."""
    return [Event(name, f"{row},{column}") for row in range(rows) for column in range(columns)]


def steps(count: int) -> list[Event]:
    """Every event that a stepper can send."""
    return [Event("previous"), Event("next"), *choices("step", range(count))]


@dataclass(frozen=True)
class Job:
    """Work for the job worker. A new `id` starts it; it is stopped when no longer asked for."""

    id: int
    call: str  # "module:function", called with (args, host)
    args: Any
    seconds: float | None = None  # counted from when the function starts
    packs: tuple[str, ...] = ()  # fetched on first use, before that, such as "torch"
    patience: float | None = None  # the seconds that may pass between two of `host.pulse()`
    tells_waits: bool = False  # whether the widget gets `worker-waiting` events


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    text: str


@dataclass(frozen=True)
class Standing:
    """How far the learner has got with a widget. It is saved beside what `saved` returns."""

    rank: int  # of two records, an import keeps the higher
    score: int = 0
    out_of: int = 0  # above 0, the home page counts this widget's score
    finished: bool = False  # until then, Continue leads here
    version: str = ""  # of the task; a result counts only if the opening state has the same
