"""Writes every bundled widget's HTML along a seeded walk of events, in each language.

To show that a refactoring changes nothing, run `python -m site_builder.development.transcript DIR`
before and after it, and compare the two folders.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

from ..base.paths import BUNDLED_COURSE
from ..commands.build import check
from ..lessons.lesson import Lesson
from ..lessons.widgets.deferred import widget_data
from ..lessons.widgets.session import Session

STEPS = 25


def sessions(lesson: Lesson) -> Iterator[Session]:
    html = "".join([lesson.opening, *(part.body for part in lesson.parts)])
    for widget_id, data in widget_data(html, lesson.files).items():
        yield Session(widget_id, data["definition"], data["state"])


def walk(session: Session, steps: int = STEPS) -> Iterator[str]:
    yield session.reply["html"]
    for event in session.wander(random.Random(session.id), steps):
        effects = {key: session.reply[key] for key in ("marks", "saved", "downloads")}
        yield f"<!-- {event} {json.dumps(effects)} -->\n{session.reply['html']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    folder = parser.parse_args().folder
    _, editions = check(BUNDLED_COURSE)
    for language, edition in editions.items():
        for name, lesson in edition.items():
            (folder / language / name).mkdir(parents=True, exist_ok=True)
            for session in sessions(lesson):
                path = folder / language / name / f"{session.id}.html"
                path.write_text("\n".join(walk(session)), "utf-8")


if __name__ == "__main__":
    main()
