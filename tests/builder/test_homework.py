"""The build warns when something gives a homework away, and names mistakes in setting one."""

import json

import pytest

from support.courses import Course
from support.homework import SECRETIVE, guides_course

WIDGETS, WORDS, LESSON = "week-1/widgets.yaml", "week-1/en/words.yaml", "week-1/en/lesson.md"
FILE = "week-1/distances.py"
RENAMED = "def gaps(n):\n    at = np.arange(n)\n    return at[:, None] - at[None, :]\n"
PUBLISHES = 'publishes the solution of the homework "distances"'


@pytest.fixture
def course(tmp_path):
    return guides_course(tmp_path)


def add(course, name, text):
    course.write(name, f"{course.read(name)}\n{text}\n")


@pytest.mark.parametrize(
    ("name", "text", "line", "what"),
    [
        (LESSON, "::: listing distances.py:cases", 11, "this listing"),
        (LESSON, "::: listing other.py", 11, "this listing"),
        (LESSON, f"```python\n{RENAMED}```", 11, "this code"),
        (LESSON, "See [this](distances.py).", 11, 'the linked file "distances.py"'),
        (LESSON, "See [this](lab.ipynb).", 11, 'the linked file "lab.ipynb"'),
    ],
)
def test_a_lesson_that_shows_the_solution_is_warned_of(course, name, text, line, what):
    course.write("week-1/other.py", RENAMED)
    course.write("week-1/lab.ipynb", json.dumps({"cells": [{"source": [RENAMED]}]}))
    add(course, name, text)
    [warning] = course.warnings()
    assert warning.startswith(f"{name}:{line}: warning: {what} {PUBLISHES}; ")
    assert course.run("check", "--strict") == (1, [warning])


@pytest.mark.parametrize(
    "spec",
    ["kind: exercise-file, exercises: {distances: distances.py}", "kind: cell, source: o.py"],
)
def test_so_is_another_widget_but_only_while_a_lesson_shows_it(course, spec):
    course.write("week-1/o.py", RENAMED)
    add(course, WIDGETS, f"- {{id: more, {spec}}}")
    assert course.warnings() == []
    add(course, LESSON, "::: widget more")
    [warning] = course.warnings()
    assert warning.startswith(f'{WIDGETS}:23: warning: the widget "more" {PUBLISHES}')


def test_a_helper_is_known_by_its_results_however_it_is_written(course):
    helper = "def table(n):\n    return np.subtract.outer(range(n), range(n))\n\n\ndef softmax"
    course.replace("week-1/attend.py", "def softmax", helper)
    course.replace("week-1/attend.py", "[softmax]", "[softmax, table]")
    assert course.warnings() == [
        f'week-1/attend.py:6: warning: the helper "table" {PUBLISHES}; take it out of "given"'
    ]


def test_a_helper_that_calls_the_solution_brings_it_along(course):
    course.replace(FILE, "def cases", "def size(n):\n    return distances(n).size\n\n\ndef cases")
    course.replace(FILE, "    hidden=", "    given=[size],\n    hidden=")
    [warning] = course.warnings()
    assert warning.startswith(f"{FILE}:6: warning: a given function or the harness uses this")


def test_a_hint_or_an_ordinary_exercise_may_give_it_away_too(course):
    hint = "`positions = np.arange(tokens)\n      return positions[:, None] - positions[None, :]`"
    course.replace(WORDS, "title: Distances", f'title: Distances\n    caption: "{hint}"')
    add(
        course,
        WIDGETS,
        "- {id: again, kind: exercise, source: ../first-steps/softmax.py, homework: true}",
    )
    add(course, WORDS, "  again: {task: Again., mistakes: {no-exp: No.}}")
    add(course, LESSON, "::: widget again")
    assert [line.partition("warning: ")[2].partition(";")[0] for line in course.warnings()] == [
        'the widget "softmax" publishes the solution of the homework "again"',
        'the helper "softmax" publishes the solution of the homework "again"',
        f'the word "widgets.distances.caption" {PUBLISHES}',
        "no hand-in collects this homework",
    ]


def test_hidden_cases_without_homework_are_warned_of(course):
    course.replace(WIDGETS, "homework: true\n  points: 2", "homework: false")
    assert course.warnings() == [
        f'{WIDGETS}:1: warning: the hidden cases of "distances" are published; add "homework: true"'
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (WIDGETS, "quiz]", "homework]", '"homework" is no exercise or quiz that a lesson shows'),
        (WIDGETS, "quiz]", "first-steps#table]", '"first-steps#table" is no exercise or quiz'),
        (WIDGETS, "quiz]", "quizz]", 'did you mean "quiz"?'),
        (WIDGETS, "quiz]", "week-1#attend]", "is in the work twice"),
        (WIDGETS, "points: 2", "points: -1", '"points" is -1.0; choose a value from 0 to 1000'),
        (FILE, "yield (11,)", "yield 11", "every input must be a tuple"),
    ],
)
def test_a_mistake_is_named(course, name, old, new, message):
    course.replace(name, old, new)
    [line] = course.mistakes()
    assert line.startswith(f"{name}:")
    assert message in line


def test_a_hidden_input_that_cannot_be_copied_fails_the_check_and_not_the_grading(course):
    text = SECRETIVE.replace("triple(x", "triple(x, f=0").replace(
        "mistake_local:", "mistake_local, f:"
    )
    text = text.replace("local,)", "local, lambda: 0)").replace("]),)", "]), np.tanh)")
    course.write(FILE, text.replace("draw(3),)", "draw(3), twice)"))
    [line] = course.mistakes()
    assert line.startswith(f"{FILE}:12: this function cannot be an input of homework; use arrays")


def test_the_gradebook_needs_something_to_grade(tmp_path):
    code, [line] = Course.tiny(tmp_path).run("gradebook", "--no-open")
    assert code == 1
    assert line.startswith("course.yaml:1: there is nothing to grade; add an exercise")
