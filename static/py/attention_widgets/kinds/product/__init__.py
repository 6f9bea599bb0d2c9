"""The scores as one matrix product: each is where a row of X meets a column of its transpose."""

from dataclasses import dataclass
from typing import Any

from attention_widgets.events import Event, cells
from attention_widgets.examples.blackboard import position_of, require_position
from attention_widgets.specs import Example, Record


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    example: Example
    query: str
    """The row that is chosen at first. `the@5` names one by its position."""
    key: str
    """The column that is chosen at first."""

    def __post_init__(self) -> None:
        require_position(self.query, "query", self.example.tokens)
        require_position(self.key, "key", self.example.tokens)


@dataclass(frozen=True)
class State:
    row: int
    column: int


def start(spec: Spec) -> State:
    return State(*(position_of(token, spec.example.tokens) for token in (spec.query, spec.key)))


def update(spec: Spec, state: State, event: Event) -> State:
    return State(*event.cell(len(spec.example.tokens), len(spec.example.tokens)))


def previews(spec: Spec, state: State) -> list[Event]:
    return cells("cell", len(spec.example.tokens), len(spec.example.tokens))


def view(spec: Spec, state: State) -> dict[str, Any]:
    x = spec.example.x
    return {"x": x.tolist(), "transposed": x.T.tolist(), "scores": (x @ x.T).tolist()}
