"""What a page may need to know of the whole course's saved work. It loads on use."""

import re
from typing import Any

from markupsafe import Markup

from ..base.cache import fingerprint
from ..lessons.lesson import Lesson
from ..lessons.widgets.deferred import as_script
from .scored import FIGURE

_IDS = re.compile(r' (?:id|data-opens-ids)="([^"]+)"')


def course_mark(home: Lesson) -> str:
    """Saved with each record, to tell this course's progress from another's on the same origin."""
    return fingerprint([home.words["title"].striptags()], length=8)


def outline_script(edition: dict[str, Lesson]) -> str:
    return as_script({name: _page(lesson) for name, lesson in edition.items()})


def _page(lesson: Lesson) -> dict[str, Any]:
    """`names` has what the learner knows each id by: its own title, or else its section's."""
    names = {part.id: part.title.striptags() for part in lesson.parts}
    joining = []
    for section, body in [("", lesson.opening), *((part.id, part.body) for part in lesson.parts)]:
        ids = " ".join(_IDS.findall(body)).split()
        names |= {id: names.get(section, "") for id in ids if id in lesson.anchors}
        for figure in FIGURE.finditer(body):
            if figure[3]:
                names[figure[1]] = Markup(figure[3]).striptags()
            if " data-joins" in body[figure.end() : body.index("data-widget-data", figure.end())]:
                joining.append(figure[1])
    return {"title": lesson.words["title"].striptags(), "names": names, "joining": joining}
