"""The states that a kind's `previews` events lead to, and the moves between them."""

from collections import defaultdict
from typing import Any, NamedTuple

from attention_widgets.events import Event
from attention_widgets.widget import Widget

Moves = dict[str, int]  # of one control in one state: the state that each `name=value` leads to


class Reachable(NamedTuple):
    states: list[Any]  # the opening one, then the nearest first
    controls: list[list[int]]  # for each state, its places in `moves`
    moves: list[Moves]


def reachable(widget: Widget, opening: Any, most: int) -> Reachable:
    states, numbers = [opening], {repr(opening): 0}
    controls: dict[int, dict[str, int]] = defaultdict(dict)
    places: dict[tuple[tuple[str, int], ...], int] = {}
    is_pointed: dict[str, bool] = {}

    def moves_from(state: Any, events: list[Event]) -> Moves:
        moves = {}
        for event in events:
            after, _ = widget.update(state, event)
            key = repr(after)
            if key not in numbers and len(states) < most:
                numbers[key] = len(states)
                states.append(after)
            if key in numbers:
                moves[f"{event.name}={event.value}"] = numbers[key]
        return moves

    for number, state in enumerate(states):  # grows while it is walked
        untried: dict[str, list[Event]] = defaultdict(list)
        for event in widget.ask("previews", state):
            if event.name not in controls[number]:
                untried[event.name].append(event)
        for name, events in untried.items():
            moves = moves_from(state, events)
            controls[number][name] = place = places.setdefault(tuple(moves.items()), len(places))
            if name not in is_pointed:
                is_pointed[name] = f'data-point="{name}=' in widget.render(state)
            # Only the last place pointed at counts, as in the page's queue. That spares trying
            # every cell of a matrix from every other.
            for target in moves.values() if is_pointed[name] else ():
                controls[target].setdefault(name, place)
    by_state = [list(controls[number].values()) for number in range(len(states))]
    return Reachable(states, by_state, [dict(moves) for moves in places])
