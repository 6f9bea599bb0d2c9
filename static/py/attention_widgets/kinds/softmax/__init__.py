"""Softmax as a picture: scores to drag under the curve of exp, and the shares that they get."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from attention_core import softmax
from attention_widgets.events import Event
from attention_widgets.specs import Record, require, require_range

REACH, SHIFT = 2, 0.5  # scores run from −REACH to REACH; a button adds SHIFT to all
MIDDLE, FOOT, ACROSS, UP = 180, 136, 72, 17  # the drawing's origin, and its pixels for a unit
SHIFTS = {"lower": -SHIFT, "raise": SHIFT}


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    scores: dict[str, float]
    """Two to five tokens, each with a score from −2 to 2."""

    def __post_init__(self) -> None:
        require(2 <= len(self.scores) <= 5, "scores", f"has {len(self.scores)}; give 2 to 5")
        for score in self.scores.values():
            require_range(score, "scores", -REACH, REACH)


@dataclass(frozen=True)
class State:
    scores: list[float]


def start(spec: Spec) -> State:
    return State(list(spec.scores.values()))


def _shifted(state: State, by: float) -> State:
    """All move, or none, since the point is that their differences stay."""
    scores = [round(score + by, 6) for score in state.scores]
    return State(scores) if max(map(abs, scores)) <= REACH else state


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name in SHIFTS:
        return _shifted(state, SHIFTS[event.name])
    scores = list(state.scores)
    for at in range(len(scores)):
        if event.name == f"score-{at}":
            scores[at] = round(min(max((event.point[0] - MIDDLE) / ACROSS, -REACH), REACH), 1)
    return State(scores)


def previews(spec: Spec, state: State) -> list[Event]:
    return [Event(name) for name in SHIFTS]


def _on_curve(score: float) -> tuple[float, float]:
    return MIDDLE + ACROSS * score, FOOT - UP * math.exp(score)


_CURVE = [_on_curve(tenths / 10) for tenths in range(-10 * REACH, 10 * REACH + 1)]


def view(spec: Spec, state: State) -> dict[str, Any]:
    return {
        "reach": REACH,
        "foot": FOOT,
        "curve": _CURVE,
        "ticks": {score: _on_curve(score)[0] for score in range(-REACH, REACH + 1)},
        "tops": list(map(_on_curve, state.scores)),
        "raised": list(map(math.exp, state.scores)),
        "weights": softmax(np.array(state.scores)).tolist(),
        "is_stuck": {name: _shifted(state, by) is state for name, by in SHIFTS.items()},
        "shift": SHIFT,
    }
