"""One widget: a kind's functions bound to a spec and its words."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jinja2 import Environment, Template

from ..events import Event, InputError
from ..reuse import Parts, last_parts
from ..words import Words
from .kind import Kind
from .registry import load_kind
from .templating import Drawing, Rejection, drawing

_INDENT = re.compile(r"\n\s+")
# A line break there would show as a space. Looking behind it is quicker than looking for the stops.
_AFTER_WIDE_STOP = re.compile(r"\n(?<=[。！？；]\n)(?!<)")
_VERBATIM = re.compile(r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>)", re.DOTALL)
_SVG = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_BDI = re.compile(r"(?<=<)bdi(?= )|(?<=</)bdi(?=>)")


@dataclass(frozen=True)
class Widget:
    kind: str
    id: str
    spec: Any
    words: Words
    environment: Environment
    is_own: bool = False  # its kind is the course's
    _parts: Parts = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def hooks(self) -> Kind[Any, Any]:
        return load_kind(self.kind, self.is_own)

    @cached_property
    def _template(self) -> Template:
        return self.environment.get_template(f"{self.hooks.module.replace('.', '/')}/view.html")

    def start(self) -> Any:
        return self.hooks.start(self.spec) or self.hooks.State()

    def update(self, state: Any, event: Event) -> tuple[Any, Rejection | None]:
        try:
            worded = self.hooks.update_with_words(self.spec, state, event, self.words)
            return worded or self.hooks.update(self.spec, state, event), None
        except InputError as error:
            return state, Rejection(event.name, event.value, error.key, error.values)

    def render(self, state: Any, rejection: Rejection | None = None) -> str:
        token = drawing.set(Drawing(self.id, self.words, rejection))
        parts_token = last_parts.set({} if rejection else self._parts)  # any part may show it
        try:
            values = self.hooks.view(self.spec, state)
            html = self._template.render(spec=self.spec, state=state, **values)
        finally:
            drawing.reset(token)
            last_parts.reset(parts_token)
        html = html.replace('<a href=""', "<a")  # to a page that the course leaves out
        if "<bdi " in html:  # around a word that is not translated yet
            html = _SVG.sub(lambda svg: _BDI.sub("tspan", svg[0]), html)
        parts = _VERBATIM.split(html.strip())
        parts[::2] = [_AFTER_WIDE_STOP.sub("", _INDENT.sub("\n", part)) for part in parts[::2]]
        return "".join(parts)
