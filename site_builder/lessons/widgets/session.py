"""Works a drawn widget without a browser, in the messages that the page sends to its worker."""

import json
import random
from collections.abc import Iterator
from typing import Any, ClassVar

from attention_widgets.engine.browser import handle
from attention_widgets.engine.controls import Control, controls_in
from attention_widgets.events import Event

from ...course.kinds.folders import Kinds
from ...course.templating import environment


class Session:
    # The worker knows one widget by each id, so a session that shares its id must define it anew.
    _last: ClassVar[dict[str, "Session"]] = {}

    def __init__(
        self,
        widget_id: str,
        definition: dict[str, Any],
        state: dict[str, Any],
        kinds: Kinds | None = None,
    ) -> None:
        self.id, self.definition, self.kinds = widget_id, definition, kinds or Kinds()
        self.reply: dict[str, Any] = {"state": state, "rejection": None}
        self._told: dict[str, Any] = {}
        self._last.pop(widget_id, None)
        self.exchange([])

    def exchange(self, events: list[dict[str, Any]]) -> dict[str, Any]:
        """The reply, with the whole state."""
        state, is_known = self.reply["state"], self._last.pop(self.id, None) is self
        news = {name: v for name, v in state.items() if not is_known or v is not self._told[name]}
        request = {
            "id": self.id,
            "definition": None if is_known else self.definition,
            "events": events,
            "state": news,
            "rejection": self.reply["rejection"],
        }
        self.kinds.make_importable()
        reply: dict[str, Any] = json.loads(handle(json.dumps(request), environment(self.kinds)))
        self._last[self.id], self._told = self, state
        self.reply = reply = reply | {"state": state | reply["state"]}
        return reply

    def wander(self, rng: random.Random, steps: int) -> Iterator[Event]:
        """Uses its controls at random, and yields after each event."""
        for _ in range(steps):
            if not (events := offered_events(self.reply["html"])):
                return
            name = rng.choice(sorted({event.name for event in events}))
            event = rng.choice([event for event in events if event.name == name])
            self.exchange([vars(event)])
            yield event

    def try_controls(self) -> None:
        """Sends the first and the last event of each control, each from the present state."""
        opening, events = self.reply, offered_events(self.reply["html"])
        for ends in (reversed(events), events):
            for event in {event.name: event for event in ends}.values():
                self.reply = opening
                self.exchange([vars(event)])
                self.exchange([])  # the new state must come back from the page, too


def offered_events(html: str) -> list[Event]:
    """Of a slider its two ends, of a checkbox the other state, and of a field what it holds."""
    return [Event(one.name, value) for one in controls_in(html) for value in _samples(one)]


def _samples(control: Control) -> tuple[str, ...]:
    if control.type == "range":
        return control.ends
    if control.type == "checkbox" and "checked" in control.attributes:
        return ("",)
    return () if control.type in ("drag", "file") else (control.value,)
