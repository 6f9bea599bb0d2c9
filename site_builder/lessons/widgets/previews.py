"""The views that a widget can show before Python has started, as a table for previews.js."""

from dataclasses import asdict, fields
from typing import Any

from attention_widgets.engine.widget import Widget

from ...base.memo import remembered
from ...course.widget_spec import WidgetSpec
from .pieces import Pieces
from .reachable import reachable


def preview_table(widget: Widget, opening: Any, entry: WidgetSpec) -> dict[str, Any] | None:
    hooks = widget.hooks
    if not list(hooks.previews(widget.spec, opening)):
        return None
    # The states are the same in every language.
    states, controls, moves = remembered(
        ["reachable", entry.key], lambda: reachable(widget, opening, hooks.max_previews)
    )
    pieces = Pieces()
    looks = [repr(hooks.appearance(widget.spec, state)) for state in states]
    drawn = {
        look: pieces.add(widget.render(state))
        for look, state in dict(zip(looks, states, strict=True)).items()
    }
    return {
        "fields": _by_field(states),
        "controls": controls,
        "moves": moves,
        "views": [drawn[look] for look in looks],
        "pieces": pieces.table,
    }


def _by_field(states: list[Any]) -> dict[str, Any]:
    """Each field's distinct values, and which of them each state has, if they are several."""
    table = {}
    for name in (field.name for field in fields(states[0])):
        keys = [repr(getattr(state, name)) for state in states]
        holders = dict(zip(keys, states, strict=True))
        numbers = {key: number for number, key in enumerate(holders)}
        table[name] = {
            "values": [asdict(state)[name] for state in holders.values()],
            "chosen": [numbers[key] for key in keys] if len(numbers) > 1 else [],
        }
    return table
