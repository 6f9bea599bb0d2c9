"""Finds few steps that lead from a widget's opening view to the one shown.

The reader's own input is the last resort: it can be long, and saved work came without any.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

from ..events import Event
from .steps import MOST_STEPS, Position, quietly_updated
from .widget import Widget

_MOST_PRESSES = 8  # in a row, on a button that cycles through values


def route_to(widget: Widget, state: Any, trail: list[Event]) -> tuple[tuple[Event, ...], bool]:
    """The steps, and whether they show all of the state. `trail` is the input that led to it."""
    goal, opening = Position(widget, state), Position(widget, widget.start())
    if widget.hooks.is_personal:
        return (), opening.html == goal.html
    latest = list({event.name: event for event in reversed(trail)}.values())[::-1]
    reached = []
    for lead in dict.fromkeys(map(tuple, ([], latest, trail[-MOST_STEPS:]))):
        position = opening
        for event in lead:
            position = position.after(event) or position
        position = _approach(position, goal)
        if position.html == goal.html:
            return position.steps, True
        reached.append(position)
    return min(reached, key=lambda position: _gap(position.state, state)).steps, False


def _approach(position: Position, goal: Position) -> Position:
    """Takes each step that brings the state nearer, the best first, until there is none."""
    settings = [event for control in goal.controls if (event := control.setting)]
    while position.state != goal.state and len(position.steps) <= MOST_STEPS:
        presses = [event for control in position.controls for event in control.presses]
        gains = {event: _best_run(position, event, goal) for event in settings + presses}
        before = position
        for event in sorted((one for one in gains if gains[one][1]), key=gains.__getitem__):
            for _ in range(_best_run(position, event, goal)[1]):
                position = position.after(event) or position
        if _gap(position.state, goal.state) >= _gap(before.state, goal.state):
            return before
    return position


def _best_run(position: Position, event: Event, goal: Position) -> tuple[float, int]:
    """The least gap that repeating the event leaves, and how many times that takes."""
    states = islice(_repeated(position, event), _MOST_PRESSES + 1)
    return min((_gap(state, goal.state), times) for times, state in enumerate(states))


def _repeated(position: Position, event: Event) -> Iterator[Any]:
    state, seen = position.state, []
    is_offered = any(control.can_set(event) for control in position.controls)
    while state is not None and state not in seen:
        yield state
        seen.append(state)
        state = quietly_updated(position.widget, state, event) if is_offered else None


def _gap(one: Any, other: Any) -> float:
    """How many values differ. Numbers that are near count for less."""
    if one == other:
        return 0
    one, other = _parts(one), _parts(other)
    if isinstance(one, dict) and isinstance(other, dict):
        return sum(_gap(one.get(key), other.get(key)) for key in one | other)
    if type(one) in (int, float) and type(other) in (int, float):
        apart: float = abs(one - other)
        return 1 - 0.5 / (1 + apart)
    return 1


def _parts(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(enumerate(value)) if isinstance(value, list | tuple) else value
