"""Which widgets of a lesson are scored, so that the home page can show results without Python."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from ..lessons.lesson import Lesson

FIGURE = re.compile(
    r'<figure class="widget" id="([^"]+)" data-widget="([^"]+)"[^>]*>'
    r'(?:\s*<p class="widget-title">(.*?)</p>)?'
)


@dataclass(frozen=True)
class Scored:
    id: str
    kind: str
    title: str  # plain text; may be empty
    out_of: int
    section: str  # empty before the first heading


def scored_widgets(lesson: Lesson) -> list[Scored]:
    bodies = {"": lesson.opening} | {part.id: part.body for part in lesson.parts}
    return [
        Scored(figure[1], figure[2], Markup(figure[3] or "").striptags(), out_of, section)
        for section, body in bodies.items()
        for figure in FIGURE.finditer(str(body))
        if (out_of := lesson.out_of[figure[1]])
    ]
