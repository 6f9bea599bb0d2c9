"""Words that no teacher writes, since they are made of other editions and other chapters."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from markupsafe import Markup, escape

from attention_widgets.words import key_of

from ..base.problems import BuildError, Problems, mistake
from ..course.course import Chapter
from ..course.roles import is_hand_in, is_quiz, is_task
from ..course.traces import traces_of
from ..course.widget_spec import WidgetSpec
from .catalogue import Leaves
from .markup.facts import FactError, fill_facts
from .markup.markdown_text import without_comments
from .markup.prose import Prose
from .page_words import read_words

Chapters = Callable[[], dict[str, Chapter]]  # few pages need them


def added_words(
    entry: WidgetSpec, chapter: Chapter, language: str, chapters: Chapters
) -> dict[str, str]:
    if is_quiz(entry.spec):
        return dict(_keys_of_options(entry, chapter, language))
    if is_hand_in(entry.spec):
        return dict(_about_work(entry, chapter.name, language, chapters()))
    return {}


def _own_words(chapter: Chapter, widget_id: str, language: str) -> Leaves:
    with suppress(BuildError):  # compiling that page reports it
        return read_words(chapter, language)[0].part("widgets", widget_id).leaves()
    return {}


def _keys_of_options(
    entry: WidgetSpec, chapter: Chapter, language: str
) -> Iterator[tuple[str, str]]:
    """Of the text as it is written, which no new release of the builder changes."""
    codes = dict.fromkeys([language, *chapter.languages])
    editions = [_own_words(chapter, entry.id, code) for code in codes]

    def keys(word: str) -> Iterator[str]:
        for text, place in (words[word] for words in editions if word in words):
            with suppress(FactError):
                text = fill_facts(text, chapter.widgets)
            yield key_of(place.path.parent.name, without_comments(text).split())

    for question in entry.spec.questions:
        taken = set[str]()
        for option in question.options if question.wrong else ():
            word = f"{question.id}.{option}"
            own = list(keys(f"{word}.text"))
            if entry.copy and taken.intersection(own):
                message = f'two options of "{question.id}" read alike; reword one'
                raise mistake(entry.place_of(option), message)
            taken.update(own)
            earlier = (key_of(" ".join(one.split())) for one in question.reworded.get(option, []))
            yield f"{word}.keys", " ".join([*own, *earlier])


def _about_work(
    entry: WidgetSpec, here: str, language: str, chapters: dict[str, Chapter]
) -> Iterator[tuple[str, str]]:
    for at, (page, widget_id) in enumerate(entry.spec.work_on(here)):
        chapter = chapters.get(page)
        task = chapter.widgets.get(widget_id) if chapter else None
        if not (chapter and task and is_task(task.spec)):
            continue  # the check of assignments reports it
        with suppress(BuildError):
            leaves = read_words(chapter, language)[0].leaves()
            prose = Prose(page, chapter.widgets, Problems())
            for word, key in ("title", f"widgets.{widget_id}.title"), ("chapter", "title"):
                if key in leaves:
                    text = Markup(prose.phrase(*leaves[key])).striptags()
                    yield f"work.{at}.{word}", str(escape(text)).replace("{", "&#123;")
        traces = traces_of(page, task, chapters)
        yield f"work.{at}.formerly", " ".join(traces["formerly"])
        yield f"work.{at}.others", " ".join(traces["others"])
        yield f"work.{at}.defines", traces["defines"]
        yield f"work.{at}.questions", str(len(getattr(task.spec, "questions", ())))
