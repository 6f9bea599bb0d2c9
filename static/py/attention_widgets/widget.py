"""One widget: a kind's functions bound to a spec and its words."""

import re
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from jinja2 import Environment

from .events import Event, InputError
from .reuse import Parts, last_parts
from .templating import Drawing, Rejection, drawing
from .words import Words

_INDENT = re.compile(r"\n\s+")
# A line break there would show as a space. Looking behind it is quicker than looking for the stops.
_AFTER_WIDE_STOP = re.compile(r"\n(?<=[。！？；]\n)(?!<)")
_VERBATIM = re.compile(r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>)", re.DOTALL)


@cache
def load_kind(kind: str) -> ModuleType:
    return import_module(f"attention_widgets.kinds.{kind.replace('-', '_')}")


@dataclass(frozen=True)
class Widget:
    kind: str
    id: str
    spec: Any
    words: Words
    environment: Environment
    _parts: Parts = field(default_factory=dict, init=False, repr=False, compare=False)

    def ask(self, function: str, *arguments: object, default: Any = None) -> Any:
        """Call one of the kind's optional functions."""
        found = getattr(load_kind(self.kind), function, None)
        return found(self.spec, *arguments) if found else default

    def start(self) -> Any:
        return self.ask("start") or load_kind(self.kind).State()

    def update(self, state: Any, event: Event) -> tuple[Any, Rejection | None]:
        try:
            return self.ask("update", state, event, default=state), None
        except InputError as error:
            return state, Rejection(event.name, event.value, error.key, error.values)

    def render(self, state: Any, rejection: Rejection | None = None) -> str:
        token = drawing.set(Drawing(self.id, self.words, rejection))
        parts_token = last_parts.set({} if rejection else self._parts)  # any part may show it
        try:
            template = self.environment.get_template(f"widgets/{self.kind}.html")
            values = self.ask("view", state, default={})
            html = template.render(spec=self.spec, state=state, **values)
        finally:
            drawing.reset(token)
            last_parts.reset(parts_token)
        parts = _VERBATIM.split(html.strip())
        parts[::2] = [_AFTER_WIDE_STOP.sub("", _INDENT.sub("\n", part)) for part in parts[::2]]
        return "".join(parts)
