"""A kind's example.yaml: the keys of one spec, for the reference and for trying the kind."""

from dataclasses import replace

from ...base.problems import BuildError, Problem, Problems
from ...course.course import Course, load_widget
from ...course.kinds.folders import KindFolder
from ...course.settings import HOME
from ...course.sources import Document, read_yaml
from ...course.widget_spec import WidgetSpec
from ..markup.prose import Prose
from .prerender import Drawn, prerender


def load_example(kind: KindFolder, course: Course) -> WidgetSpec:
    """Its paths start where a chapter's do. It may also be written as an entry of widgets.yaml."""
    document = read_yaml(kind.example)
    entry = document.part(0) if isinstance(document.data, list) else document
    keys = entry.data if isinstance(entry.data, dict) else {}
    chapter = course.unread(HOME)
    return load_widget(chapter, replace(entry, data=keys | {"id": kind.name, "kind": kind.name}))


def draw_example(entry: WidgetSpec, language: str) -> Drawn:
    """With stand-ins for the words that a chapter would give it."""
    words = Document(entry.source.path, dict.fromkeys(entry.words, "Words"), {})
    prose = Prose(HOME, {}, Problems())
    return prerender(entry, words, language, prose)


def try_example(kind: KindFolder, course: Course) -> list[Problem]:
    """Warnings, since no page depends on an example."""
    try:
        if kind.example.exists():
            draw_example(load_example(kind, course), course.settings.languages[0])
    except BuildError as error:
        return [replace(problem, is_warning=True) for problem in error.problems]
    return []
