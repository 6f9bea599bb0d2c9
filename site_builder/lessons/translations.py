"""Checks a course's own interface strings, and counts what is left to translate."""

from collections.abc import Iterator
from pathlib import Path

from ..base.paths import LOCALES, files_under
from ..base.problems import Place, Problems, shown, suggest
from ..course.course import Course
from ..course.languages import MODEL
from .catalogue import Catalogue, compile_file
from .lesson import Lesson
from .page_words import LESSON, WORDS


def of_every_page(course: Course) -> list[Catalogue]:
    return [Catalogue(name, course.locales) for name in ("site", "offline")]


def check_locales(course: Course, problems: Problems) -> None:
    root = course.locales.root
    for path in files_under(root, "*.y*ml*") if root else ():
        with problems.gathering():
            _check_replacement(path, path.relative_to(root or "").parts, course, problems)
    for kind in course.kinds.own.values():
        for path in filter(Path.exists, map(kind.words, course.settings.languages)):
            with problems.gathering():
                compile_file(path, problems)
    for language in course.settings.languages:
        for catalogue in of_every_page(course):
            with problems.gathering():
                name = catalogue.words(language).get("language_name")
                if name and name.language != language:
                    message = 'the language has no name; write it here, as "language_name: Español"'
                    problems.add(Place(catalogue.to_write(language)), message)


def _check_replacement(path: Path, steps: tuple[str, ...], course: Course, found: Problems) -> None:
    models = {f"{name}.yaml": kind.first_words for name, kind in course.kinds.folders.items()}
    models |= {one.name: one for one in (LOCALES / MODEL).glob("*.yaml")}
    if len(steps) != 2:
        found.warn(Place(path), "nothing reads this file; move it to locales/<language>/")
    elif steps[0] not in course.settings.languages:
        return  # a translation that is not offered yet
    elif path.name not in models:
        found.warn(Place(path), f"nothing reads this file; {suggest(path.name, models)}")
    else:
        model = models[path.name]
        known = compile_file(model, Problems()) if model else {}
        for key, word in compile_file(path, found).items():
            if key not in known:
                found.warn(word.place, f'there is no string "{key}"; {suggest(key, known)}')


def left_to_translate(course: Course, editions: dict[str, dict[str, Lesson]]) -> Iterator[str]:
    """A line for each language that has gaps, and under it one for each file to write."""
    for language, edition in editions.items():
        lessons = [one for one in edition.values() if one.opening or one.parts]
        borrowed = [one for one in lessons if one.written_in != language]
        wanted = {course.folder / one.name / language / LESSON: one.source for one in borrowed}
        lines = [f"  {shown(path)}: all of {shown(source.path)}" for path, source in wanted.items()]
        left = total = 0
        for path, count, gaps in _string_files(course, language, edition):
            left, total = left + len(gaps), total + count
            if gaps:
                lines.append(f"  {shown(path)}: {len(gaps)} of {count}, the first at {gaps[0]}")
        if lines:
            counts = f"{len(borrowed)} of {len(lessons)} lessons and {left} of {total} strings"
            yield f"Left to translate into {language}: {counts}"
            yield from lines


def _string_files(
    course: Course, language: str, edition: dict[str, Lesson]
) -> Iterator[tuple[Path, int, list[Place]]]:
    """Each with how many strings it should have, and where those stand that it lacks."""
    catalogues = dict.fromkeys(of_every_page(course))
    for lesson in edition.values():
        places = [place for text, place in lesson.leaves.values() if text]
        gaps = [place for place in places if place.path.parent.name != language]
        yield course.folder / lesson.name / language / WORDS, len(places), gaps
        if lesson.written_in == language:  # a figure speaks the language of its lesson
            catalogues |= dict.fromkeys(lesson.catalogues)
    for catalogue in catalogues:
        words = catalogue.words(language).values()
        gaps = [word.place for word in words if word.language != language]
        yield catalogue.to_write(language), len(words), gaps
