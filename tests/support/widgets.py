"""Works a widget of the bundled course without a browser, through the browser's own entry point."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from functools import cache

from bs4 import BeautifulSoup

from attention_widgets.engine.browser import _react
from attention_widgets.engine.registry import load_kind
from attention_widgets.engine.widget import Widget
from attention_widgets.specs import revive
from attention_widgets.words import Words
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.base.problems import Problems
from site_builder.course.course import load_chapter
from site_builder.course.templating import environment
from site_builder.development.transcript import with_deferred
from site_builder.lessons.lesson import compile_lesson
from site_builder.lessons.widgets.session import Session
from site_builder.models.shards import course_with_models

_WIDGET = re.compile(r'<figure class="widget" id="([^"]+)".*?data-widget-data>([^<]*)', re.DOTALL)


def widget_data(html, files):
    """What the page gives each widget, by its id."""
    return {id: with_deferred(json.loads(text), files) for id, text in _WIDGET.findall(html)}


def respond(widget, request):
    """As the worker's `handle`, with the whole state both ways and no memory."""
    state, reply = _react(widget, revive(widget.hooks.State, request["state"]), request)
    return {"state": asdict(state), **reply}


@cache
def _compiled(chapter, language):
    problems = Problems()
    loaded = load_chapter(course_with_models(BUNDLED_COURSE), chapter, problems)
    lesson = compile_lesson(loaded, language, problems)
    problems.stop_if_any()
    html = "".join([lesson.opening, *(part.body for part in lesson.parts)])
    return html, widget_data(html, lesson.files)


@cache
def lesson_html(chapter, language="en"):
    return BeautifulSoup(_compiled(chapter, language)[0], "html.parser")


def spell(pieces, number):
    """The HTML of a piece of a table of previews."""
    if isinstance(pieces[number], str):
        return pieces[number]
    separator, *parts = (spell(pieces, part) for part in pieces[number])
    return separator.join(parts)


class Driver(Session):
    def __init__(self, chapter, widget_id, language="en"):
        self.data = _compiled(chapter, language)[1][widget_id]
        self.previews = self.data["previews"]
        super().__init__(widget_id, self.data["definition"], self.data["state"])

    @property
    def widget(self):
        kind, spec, words = (self.definition[key] for key in ("kind", "spec", "words"))
        spec = revive(load_kind(kind).Spec, spec)
        return Widget(kind, self.id, spec, Words(words), environment())

    def with_spec(self, **changes):
        """Opens it anew, as if its spec said this."""
        widget = replace(self.widget, spec=replace(self.widget.spec, **changes))
        definition = self.definition | {"spec": asdict(widget.spec)}
        super().__init__(self.id, definition, asdict(widget.start()))
        return self

    def send(self, name, value=""):
        self.exchange([{"name": name, "value": str(value)}])
        return self

    @property
    def html(self):
        return BeautifulSoup(self.reply["html"], "html.parser")

    def text(self, selector):
        return " ".join(self.html.select_one(selector).get_text().split())

    def matrix(self, name):
        rows = self.html.select(f'table[data-matrix="{name}"] tbody tr')
        return [[float(cell["data-value"]) for cell in row.select("[data-value]")] for row in rows]


def awaited(job):
    with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's event loop
        return thread.submit(asyncio.run, job).result()
