"""Stops a build that publishes, by another way, what a homework's own widget withholds."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from warnings import catch_warnings

from attention_widgets.engine.registry import OWN
from attention_widgets.grading.exercise import FILENAME, Exercise, Function

from ...base.problems import Place, Problems, mistake
from ...course.copies import Copy
from ...course.course import Course
from ...course.roles import is_exercise, is_homework, is_quiz
from ...course.settings import BUNDLED
from ..lesson import Lesson
from .assignments import Placed
from .published import MAKE_HOMEWORK, REMOVE, Published, of_file, published
from .withheld import Secret, named, question_word, withheld


class Leak(NamedTuple):
    place: Place
    cause: str
    advice: str
    owner: str  # the homework's target
    widget: str = ""  # the target of the widget that gives it away
    page: str = ""


def leaks_in(
    course: Course, widgets: list[Placed], lessons: list[Lesson]
) -> Iterator[tuple[Place, str]]:
    leaks: list[Leak] = []
    for one in widgets:
        spec = one.widget.spec
        if is_homework(spec):
            leaks += _solved(one, widgets) if is_exercise(spec) else _asked(one, widgets, lessons)
        elif is_exercise(spec) and spec.exercise.hidden and not one.widget.states("homework"):
            cause = f'the hidden cases of "{one.widget.id}" are published'
            advice = 'add "homework: true", or "homework: false" if you mean that'
            leaks.append(Leak(one.widget.place, cause, advice, one.target))
    told = {(leak.owner, leak.widget) for leak in leaks if leak.widget}
    if secrets := withheld(widgets, lessons):
        spelled = _spelled(secrets, published(course, widgets, lessons))
        leaks += (leak for leak in spelled if (leak.owner, leak.widget) not in told)
    for place, cause, advice, *_, page in leaks:
        if page in course.bundled and not place.path.is_relative_to(course.folder):
            place, cause = course.place_of(page), f'in "{BUNDLED}{page}", {cause}'
            advice = "leave that chapter out until the homework is in, or change the homework"
        yield place, f"{cause}; {advice}"


def check_folder(content: Path, out: Path, foreign: Iterable[Path], secrets: list[Secret]) -> None:
    """Whoever publishes the site's folder publishes all that lies in it."""
    if content.resolve().is_relative_to(out.resolve()):
        cause = "the site's folder would hold the course's source, and so its homework"
        raise mistake(Place(content / "course.yaml"), f"{cause}; choose another --out")
    advice = "no build wrote it, so move it out of the site's folder"
    problems = Problems()
    texts = (text for path in foreign for text in of_file(path, advice))
    for leak in _spelled(secrets, texts):
        problems.add(leak.place, f"{leak.cause}; {leak.advice}")
    problems.stop_if_any()


def _spelled(secrets: list[Secret], texts: Iterable[Published]) -> Iterator[Leak]:
    for text in texts:
        owners = set()  # a whole file of secrets is one leak
        for secret in secrets:
            if secret.owner not in owners and secret.line_in(text.text):
                owners.add(secret.owner)
                place = Place(text.place.path, secret.line_in(text.source) or text.place.line)
                cause, advice = f"{text.what} publishes {secret.what}", text.advice + secret.advice
                yield Leak(place, cause, advice, secret.owner, text.widget, text.page)


def _through(one: Placed, homework: Placed, place: Place, cause: str, advice: str) -> Leak:
    return Leak(place, cause, advice, homework.target, one.target, one.chapter.name)


def _solved(homework: Placed, widgets: list[Placed]) -> Iterator[Leak]:
    """Published functions are known by their results, however they are written."""
    exercise, solution = homework.widget.spec.exercise, f"publishes {named('solution', homework)}"
    for one in widgets:
        if not is_exercise(other := one.widget.spec):
            continue
        for helper in other.exercise.given:
            if _solves(helper, exercise):
                place = Place(one.chapter.folder / other.source.path, _line_of(helper) or 1)
                cause = f'the helper "{helper.__name__}" {solution}'
                yield _through(one, homework, place, cause, 'take it out of "given"')
        if not is_homework(other) and _solves(other.exercise.solution, exercise):
            cause = f'the widget "{one.widget.id}" {solution}'
            yield _through(one, homework, one.widget.place, cause, MAKE_HOMEWORK)
    yield from _in_its_own_copy(homework)
    yield from _in_shared_modules(homework)


def _in_its_own_copy(homework: Placed) -> Iterator[Leak]:
    """A given function or a harness brings along whatever it uses."""
    spec = homework.widget.spec
    exercise: Exercise = spec.exercise
    forms = [exercise.mistakes, *(step.mistakes for step in exercise.taken)]
    secrets: dict[str, list[Any]] = {
        "solution": [exercise.solution, exercise.steps],
        "hidden cases": [exercise.hidden],
        "mistakes": [one for known in forms for functions in known.values() for one in functions],
    }
    for statement in Copy(spec.source, exercise.visible).code:
        first = statement.place.line
        lines = range(first, first + statement.text.count("\n") + 1)
        for what, functions in secrets.items():
            if any(_line_of(one) in lines for one in functions if one not in exercise.given):
                place = Place(homework.chapter.folder / spec.source.path, first)
                cause = "a given function or the harness uses this, which publishes"
                cause += f" {named(what, homework)}"
                yield _through(homework, homework, place, cause, "part them")


def _in_shared_modules(homework: Placed) -> Iterator[Leak]:
    """An exercise file may import from the course's kinds, which every student downloads."""
    exercise: Exercise = homework.widget.spec.exercise
    solution = inspect.unwrap(exercise.solution)
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{OWN}.")]
    scopes = [solution.__globals__, *map(vars, modules)]
    called = {id(scope.get(name)) for scope in scopes for name in solution.__code__.co_names}
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and (
                function is exercise.hidden
                or (id(function) in called and _solves(function, exercise))
            ):
                what = named(
                    "hidden cases" if function is exercise.hidden else "solution", homework
                )
                place = Place(Path(function.__code__.co_filename), function.__code__.co_firstlineno)
                advice = f"every student downloads {OWN}/, so move it into the exercise's file"
                yield Leak(place, f"this function publishes {what}", advice, homework.target)


def _line_of(function: Any) -> int | None:
    if isinstance(function, partial):
        return _line_of(function.func)
    code = getattr(function and inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILENAME else None


def _solves(function: Function, exercise: Exercise) -> bool:
    with catch_warnings(action="ignore"):
        return exercise.variant((), function, {}).is_harmless


def _asked(homework: Placed, widgets: list[Placed], lessons: list[Lesson]) -> Iterator[Leak]:
    """A published quiz asks the same question, and marks it."""
    for one in widgets:
        if not is_quiz(other := one.widget.spec) or is_homework(other):
            continue
        for question, again in product(homework.widget.spec.questions, other.questions):
            if _forms(homework, question, lessons) & _forms(one, again, lessons):
                key = named(f'key to "{question.id}"', homework)
                cause = f'the question "{again.id}" of "{one.widget.id}" publishes {key}'
                advice = 'give one of the quizzes another "seed"' if question.sum else REMOVE
                yield _through(one, homework, one.widget.place_of(again.id), cause, advice)


def _forms(quiz: Placed, question: Any, lessons: list[Lesson]) -> set[tuple[str, ...]]:
    """Two questions that share one of these have the same key."""
    if question.sum:
        return {(question.sum, repr(question.drawn(quiz.widget.spec.seed, 0)))}
    keys, editions = ("question", "right.text"), (x for x in lessons if x.name == quiz.chapter.name)
    return {
        (question.answer, *(question_word(lesson, quiz, question, key) for key in keys))
        for lesson in editions
    }
