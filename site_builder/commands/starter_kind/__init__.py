"""Softmax at a temperature that the learner chooses."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from attention_core import softmax
from attention_widgets.events import Event
from attention_widgets.specs import Record, require, require_range

COLDEST, HOTTEST = 0.1, 5.0


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    """What you write in widgets.yaml."""

    scores: dict[str, float] = field(default_factory=lambda: {"mat": 2, "sofa": 1, "moon": -1})
    """Each token's score."""
    temperature: float = 1.0
    """Where the slider starts."""

    def __post_init__(self) -> None:
        require(len(self.scores) >= 2, "scores", "needs at least two tokens; add some")
        require_range(self.temperature, "temperature", COLDEST, HOTTEST)


@dataclass(frozen=True)
class State:
    """What the learner can change."""

    temperature: float


def start(spec: Spec) -> State:
    return State(spec.temperature)


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name == "temperature":
        return State(event.number(COLDEST, HOTTEST))
    return state


def view(spec: Spec, state: State) -> dict[str, Any]:
    """The values that view.html gets, besides `spec` and `state`."""
    tokens, scores = list(spec.scores), np.array(list(spec.scores.values()))
    weights = softmax(scores / state.temperature)
    return {
        "coldest": COLDEST,
        "hottest": HOTTEST,
        "tokens": tokens,
        "weights": weights,
        "top": int(weights.argmax()),
    }
