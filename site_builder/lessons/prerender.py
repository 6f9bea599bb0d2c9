"""Draws a widget at build time, in its frame and with its words."""

import json
from dataclasses import asdict
from typing import Any

from markupsafe import Markup, escape

from attention_widgets.widget import Widget, load_kind
from attention_widgets.words import MissingWordError, Words

from ..caching.memo import remembered
from ..markup.prose import Prose
from ..paths import LOCALES
from ..problems import BuildError, Problems, blaming, mistake, suggest
from ..reading.course import WidgetSpec
from ..reading.sources import Document
from ..templating import environment, render
from .catalogue import catalogue
from .previews import preview_table

FRAME_WORDS = ("title", "caption")


def prerender(entry: WidgetSpec, own_words: Document, language: str, prose: Prose) -> str:
    with blaming(entry.place, f'widget "{entry.id}"'):
        words = _compile_words(entry, own_words, language, prose)
        # The frame is left out of what is remembered, so that a new caption draws no preview again.
        inner = {key: html for key, html in words.items() if key not in FRAME_WORDS}
        widget = Widget(entry.kind, entry.id, entry.spec, Words(inner), environment())
        inputs = ["widget", entry.id, entry.key, json.dumps(inner)]
        try:
            content = remembered(inputs, lambda: _draw(widget, entry.key))
            return render("parts/widget.html", Words(words), entry.id, widget=widget, **content)
        except MissingWordError as error:
            raise _wrong_word(entry, own_words, error) from None


def _draw(widget: Widget, spec_key: str) -> dict[str, Any]:
    state = widget.start()
    body, previews = widget.render(state), preview_table(widget, state, spec_key)
    definition = {"kind": widget.kind, "spec": asdict(widget.spec), "words": widget.words.compiled}
    return {
        "body": Markup(body),
        "marks": widget.ask("marks", state, default={}),
        "data": {"definition": definition, "state": asdict(state), "previews": previews},
    }


def _wrong_word(entry: WidgetSpec, own_words: Document, error: MissingWordError) -> BuildError:
    named = (at for key, (_, at) in own_words.leaves().items() if f'"{key}"' in str(error))
    advice = r"write \{ for a brace" if "offered" in str(error) else "add it"
    return mistake(next(named, own_words.place()), f'in widget "{entry.id}", {error}; {advice}')


def _compile_words(
    entry: WidgetSpec, own_words: Document, language: str, prose: Prose
) -> dict[str, str]:
    words = dict(catalogue(language, "widgets"))
    kind = load_kind(entry.kind)
    for shared in getattr(kind, "CATALOGUES", ()):
        words |= catalogue(language, shared)
    if (LOCALES / "en" / f"{entry.kind}.yaml").exists():
        words |= catalogue(language, entry.kind)
    needed = entry.listed("words")
    known = {*words, *FRAME_WORDS, *needed}
    problems = Problems()
    leaves = own_words.leaves()
    for key, (text, place) in leaves.items():
        if key not in known:
            problems.add(place, f'unknown word "{key}" in "{entry.id}"; {suggest(key, known)}')
        words[key] = prose.phrase(text, place)
    for key in needed:
        if key not in words:
            problems.add(own_words.place(), f'widget "{entry.id}" lacks the word "{key}"; add it')
    for target in entry.listed("links"):
        words[f"href.{target}"] = escape(prose.address(target, entry.place_of(target)))
    problems.stop_if_any()
    return words
