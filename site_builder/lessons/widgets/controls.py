"""The events that a widget's HTML can send."""

from attention_widgets.engine.controls import Control, controls_in
from attention_widgets.events import Event


def offered_events(html: str) -> list[Event]:
    """Of a slider its two ends, of a checkbox the other state, and of a field what it holds."""
    return [Event(one.name, value) for one in controls_in(html) for value in _samples(one)]


def _samples(control: Control) -> tuple[str, ...]:
    if control.type == "range":
        return control.ends
    if control.type == "checkbox" and "checked" in control.attributes:
        return ("",)
    return () if control.type == "drag" else (control.value,)
