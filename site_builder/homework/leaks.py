"""Warns where a course publishes, by another way, what a homework's own widget withholds."""

import ast
import inspect
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote
from warnings import catch_warnings

from attention_widgets.grading.exercise import FILENAME, Exercise, Function
from attention_widgets.grading.variants import Variant
from attention_widgets.specs import SourceFile

from ..lessons.lesson import Lesson
from ..problems import BuildError, Place, Problems
from ..reading.course import Chapter
from ..reading.listings import read_source, split_reference
from ..reading.sources import read_text
from .assignments import Placed
from .copies import Copy
from .roles import is_exercise, is_homework

_Definition = ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Published:
    place: Place
    what: str
    text: str
    advice: str = "remove it until the homework is in"


def check_leaks(
    widgets: list[Placed], chapters: dict[str, Chapter], lessons: list[Lesson], problems: Problems
) -> None:
    texts = [
        *(text for one in widgets for text in _in_widget(one)),
        *(text for lesson in lessons for text in _in_lesson(lesson, chapters[lesson.name])),
    ]
    for one in widgets:
        spec = one.widget.spec
        if is_exercise(spec) and is_homework(spec):
            for place, message in _leaks_of(one, widgets, texts):
                problems.warn(place, message)
        elif is_exercise(spec) and spec.exercise.hidden:
            message = f'the hidden cases of "{one.widget.id}" are published; add "homework: true"'
            problems.warn(one.widget.place, message)


def _leaks_of(
    homework: Placed, widgets: list[Placed], texts: list[Published]
) -> Iterator[tuple[Place, str]]:
    spec, name = homework.widget.spec, homework.widget.id
    solution = f'publishes the solution of the homework "{name}"'
    files = [spec.source, spec.pytorch] if spec.pytorch else [spec.source]
    wanted = (spec.exercise.name, spec.exercise.solution.__name__)
    secrets = [node for file in files for node in _definitions(file.text) if node.name in wanted]
    for one in widgets:
        if not is_exercise(other := one.widget.spec):
            continue
        for helper in other.exercise.given:
            if _solves(helper, spec.exercise):
                advice = 'take it out of "given"'
                yield _place_of(helper, one), f'the helper "{helper.__name__}" {solution}; {advice}'
        if not is_homework(other) and _solves(other.exercise.solution, spec.exercise):
            advice = "make it homework too, or remove it"
            yield one.widget.place, f'the widget "{one.widget.id}" {solution}; {advice}'
    yield from _in_its_own_copy(homework)
    for text in texts:
        if any(_holds(text.text, secret) for secret in secrets):
            yield text.place, f"{text.what} {solution}; {text.advice}"


def _in_its_own_copy(homework: Placed) -> Iterator[tuple[Place, str]]:
    """A given function or a harness brings along whatever it uses."""
    spec = homework.widget.spec
    exercise: Exercise = spec.exercise
    forms = [exercise.mistakes, *(step.mistakes for step in exercise.taken)]
    secrets: dict[str, list[Any]] = {
        "solution": [exercise.solution, exercise.steps],
        "hidden cases": [exercise.hidden],
        "mistakes": [one for named in forms for functions in named.values() for one in functions],
    }
    for statement in Copy(spec.source, exercise.visible).code:
        first = statement.place.line
        lines = range(first, first + statement.text.count("\n") + 1)
        for what, functions in secrets.items():
            if any(_line_of(one) in lines for one in functions if one not in exercise.given):
                cause = f'publishes the {what} of the homework "{homework.widget.id}"'
                place = Place(homework.chapter.folder / spec.source.path, first)
                yield place, f"a given function or the harness uses this, which {cause}; part them"


def _line_of(function: Any) -> int | None:
    if isinstance(function, partial):
        return _line_of(function.func)
    code = getattr(function and inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILENAME else None


def _place_of(function: Function, one: Placed) -> Place:
    return Place(one.chapter.folder / one.widget.spec.source.path, _line_of(function) or 1)


def _solves(function: Function, exercise: Exercise) -> bool:
    with catch_warnings(action="ignore"):
        return Variant(exercise, (), function).is_harmless


def _in_widget(one: Placed) -> Iterator[Published]:
    what, spec = f'the widget "{one.widget.id}"', one.widget.spec
    if is_exercise(spec):
        yield Published(one.widget.place, f"the starter of {what}", "\n".join(spec.starters))
        if is_homework(spec):
            return
    advice = "make it homework too, or remove it" if is_exercise(spec) else Published.advice
    for file in _files_in(spec):
        yield Published(one.widget.place, what, file.text, advice)


def _files_in(value: Any) -> Iterator[SourceFile]:
    if isinstance(value, SourceFile):
        yield value
    elif is_dataclass(value) or isinstance(value, dict | list):
        parts = value if isinstance(value, dict | list) else vars(value)
        for part in parts.values() if isinstance(parts, dict) else parts:
            yield from _files_in(part)


def _in_lesson(lesson: Lesson, chapter: Chapter) -> Iterator[Published]:
    for key, (text, place) in lesson.leaves.items():
        yield Published(place, f'the word "{key}"', text)
    for landmark, place in lesson.landmarks.items():
        if landmark.startswith("::: listing "):
            advice = "a listing offers its whole file, so list another file"
            for reference in re.findall(r"[^\s{}#]+", landmark.removeprefix("::: listing ")):
                with suppress(BuildError):  # it is the listing's id
                    file = read_source(chapter.folder, split_reference(reference)[0], place)
                    yield Published(place, "this listing", file.text, advice)
    text = read_text(lesson.source.path) if lesson.source.path.is_file() else ""

    def place_at(offset: int) -> Place:
        return Place(lesson.source.path, text.count("\n", 0, max(offset, 0)) + 1)

    for fence in re.finditer(r"(?ms)^([ >]*)(```+|~~~+)[^\n]*\n(.*?)^\1\2", text):
        code = re.sub(rf"(?m)^{fence[1]}", "", fence[3])
        yield Published(place_at(fence.start()), "this code", code)
    for path in lesson.assets.values():
        if isinstance(path, Path):
            place = place_at(max(text.find(path.name), text.find(quote(path.name))))
            yield Published(place, f'the linked file "{path.name}"', _code_in(path))


def _code_in(path: Path) -> str:
    with suppress(BuildError, ValueError, LookupError, TypeError):  # it is not text
        text = read_text(path)
        if path.suffix != ".ipynb":
            return text
        return "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    return ""


def _holds(text: str, secret: _Definition) -> bool:
    """The same steps under any names, or the same characters."""
    if _form(secret) in map(_form, _definitions(text)):
        return True
    if _definitions(text) and len(_body(secret)) == 1:
        return False  # many a function ends in `return weights @ v`
    return _squeezed(ast.unparse(ast.Module(_body(secret), []))) in _squeezed(text)


@cache
def _definitions(text: str) -> list[_Definition]:
    with suppress(SyntaxError, ValueError, RecursionError), catch_warnings(action="ignore"):
        if "def " in text:
            return [node for node in ast.walk(ast.parse(text)) if isinstance(node, _Definition)]
    return []


def _body(definition: _Definition) -> list[ast.stmt]:
    return definition.body[ast.get_docstring(definition) is not None :]


@cache
def _form(definition: _Definition) -> str:
    """Its body, with its own names numbered in the order of their definition."""
    own = list(dict.fromkeys(_local_names(ast.walk(definition))))
    dumped = "".join(map(ast.dump, _body(definition)))
    return re.sub(
        r"(?<=\bid=)'(\w+)'",
        lambda found: str(own.index(found[1])) if found[1] in own else found[0],
        dumped,
    )


def _local_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                yield name


@cache
def _squeezed(text: str) -> str:
    return re.sub(r"  #.*|[\s()'\"]", "", text)
