"""What a page may need to know of the whole course's saved work. It loads on use."""

from typing import Any

from ..base.cache import fingerprint
from ..lessons.lesson import Lesson
from ..lessons.widgets.deferred import as_script


def course_mark(home: Lesson) -> str:
    """Saved with each record, to tell this course's progress from another's on the same origin."""
    return fingerprint([home.words["title"].striptags()], length=8)


def outline_script(edition: dict[str, Lesson]) -> str:
    return as_script({name: _page(lesson) for name, lesson in edition.items()})


def _page(lesson: Lesson) -> dict[str, Any]:
    """`names` has what the learner knows each id by: its own title, or else its section's."""
    names = {part.id: part.title.striptags() for part in lesson.parts}
    names |= {anchor: names.get(part, "") for anchor, part in lesson.part_of.items()}
    names |= {figure.id: figure.title for figure in lesson.figures.values() if figure.title}
    joining = [figure.id for figure in lesson.figures.values() if figure.joins]
    return {"title": lesson.words["title"].striptags(), "names": names, "joining": joining}
