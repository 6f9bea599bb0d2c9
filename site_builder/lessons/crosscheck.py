"""Checks between pages: links arrive, and every language holds the same course."""

from collections.abc import Collection

from ..base.paths import BUNDLED_COURSE
from ..base.problems import Place, Problems, suggest
from .catalogue import compare_words
from .lesson import Lesson


def check_links(edition: dict[str, Lesson], pages: Collection[str], problems: Problems) -> None:
    for lesson in edition.values():
        for link in lesson.links:
            target = edition.get(link.page)
            if not link.written:
                problems.add(link.place, 'this link is empty; write "#id" or "chapter#id"')
            elif link.page not in pages:
                advice = suggest(link.page, pages)
                problems.add(link.place, f'broken link "{link.written}": no such page; {advice}')
            elif target and link.anchor and link.anchor not in target.anchors:
                if _is_ours(lesson) and not _is_ours(target):
                    continue  # the course's own page of that name; the link leads to its top
                advice = suggest(link.anchor, target.anchors)
                problems.add(link.place, f'broken link "{link.written}": no such id; {advice}')


def _is_ours(lesson: Lesson) -> bool:
    return lesson.source.path.is_relative_to(BUNDLED_COURSE)


def check_translation(model: Lesson, lesson: Lesson, problems: Problems) -> None:
    if "title" in model.words and "title" in lesson.words:  # which each may have in lesson.md
        ours, theirs = (
            {**one.leaves, "title": ("", Place(one.words_path))} for one in (model, lesson)
        )
        compare_words(ours, theirs, lesson.words_path, problems)
    if (model.opening or model.parts) and not (lesson.opening or lesson.parts):
        problems.add(lesson.source, f"this lesson is empty or missing; translate {model.source}")
        return
    unmatched = [
        one.landmarks[landmark]
        for one, other in ((model, lesson), (lesson, model))
        for landmark in one.unnamed - other.landmarks.keys()
    ]
    for place in unmatched:
        advice = 'end it with "{#some-id}", the same in each language'
        problems.add(place, f"a translated heading needs an id; {advice}")
    if unmatched:
        return
    for landmark, place in model.landmarks.items():
        if landmark not in lesson.landmarks:
            problems.add(lesson.source, f'"{landmark}" is missing; add it, as in {place}')
    for landmark, place in lesson.landmarks.items():
        if landmark not in model.landmarks:
            problems.add(
                place, f'"{landmark}" is not in {model.source.path.parent.name}; remove it'
            )
    # Sentences may quote their numbers in another order; headings and widgets may not move.
    shared = {mark for mark in model.landmarks if mark in lesson.landmarks and mark[0] != "("}
    orders = ([mark for mark in one.landmarks if mark in shared] for one in (model, lesson))
    for expected, found in zip(*orders, strict=True):
        if expected != found:
            problems.add(
                lesson.landmarks[found], f'"{found}" is out of order; "{expected}" is next'
            )
            break
