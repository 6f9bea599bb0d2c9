"""What is homework and what it is worth, and mistakes in setting it."""

import pytest

from site_builder.commands.build import chapters_of, check
from site_builder.commands.gradebook import courses
from support.courses import Course
from support.homework import SECRETIVE, guides_course

WIDGETS, WORDS, LESSON = "week-1/widgets.yaml", "week-1/en/words.yaml", "week-1/en/lesson.md"
FILE = "week-1/distances.py"
HAND_IN = "- id: hand-in\n  kind: hand-in\n  work: [distances, attend, quiz]\n"
WEEK = {"week-1#distances": 2, "week-1#attend": 5, "week-1#quiz": 2}


@pytest.fixture
def course(tmp_path):
    return guides_course(tmp_path)


def homework(course):
    """The widgets of which the site gets a copy."""
    chapters = chapters_of(check(course.folder)[0]).values()
    return {f"{c.name}#{w.id}" for c in chapters for w in c.widgets.values() if w.copy}


def points(course):
    told = courses(course.folder)[0]["en"]
    return {target: one["points"] for target, one in (told["exercises"] | told["quizzes"]).items()}


def drop_the_hand_in(course):
    course.replace(WIDGETS, HAND_IN, "")
    course.replace(LESSON, "::: widget hand-in", "")
    course.write(WORDS, course.read(WORDS).partition("  hand-in:")[0])


def test_what_a_hand_in_lists_is_homework_without_a_flag(course):
    course.replace(WIDGETS, "  homework: true\n", "")
    assert course.run("check", "--strict") == (0, [])
    assert homework(course) == WEEK.keys()
    assert points(course) == WEEK


def test_so_is_work_in_another_chapter_from_the_next_build_on(course):
    assert homework(course) == WEEK.keys()
    course.replace(WIDGETS, "quiz]", "quiz, first-steps#quiz]")
    assert homework(course) == {*WEEK, "first-steps#quiz"}
    assert "Softmax divides" not in str(course.editions()["en"]["first-steps"].parts)
    assert points(course)["first-steps#quiz"] == 1


def test_so_is_work_with_points_that_the_hand_in_forgot(course):
    course.replace(WIDGETS, "  homework: true\n", "")
    course.replace(WIDGETS, "[distances, ", "[")
    [warning] = course.warnings()
    assert warning.startswith(f"{WIDGETS}:1: warning: no hand-in collects this homework")
    assert homework(course) == WEEK.keys()


def test_work_that_is_published_on_purpose_earns_only_the_points_that_were_written(course):
    course.replace(WIDGETS, "homework: true\n  points: 2", "homework: false\n  points: 2")
    course.replace(WIDGETS, "kind: quiz", "kind: quiz\n  homework: false")
    assert course.run("check", "--strict") == (0, [])
    assert homework(course) == {"week-1#attend"}
    assert points(course) == WEEK | {"week-1#quiz": 0}


def test_a_bundled_chapters_work_gets_its_points_from_the_hand_in(course, capsys):
    course.replace("course.yaml", "week-1]", "week-1, bundled:masks]")
    course.replace(WIDGETS, "quiz]", "quiz, masks#quiz]")
    assert homework(course) == WEEK.keys()
    assert points(course) == WEEK | {"masks#quiz": 0}
    assert "Published work earns no points: masks#quiz;" in capsys.readouterr().err
    course.replace(WIDGETS, "masks#quiz]", "masks#quiz]\n  points: {masks#quiz: 3}")
    assert points(course) == WEEK | {"masks#quiz": 3}


def test_without_a_hand_in_the_quizzes_beside_homework_are_graded_and_so_are_homework(course):
    drop_the_hand_in(course)
    assert homework(course) == WEEK.keys()
    assert points(course) == WEEK


def test_a_course_without_any_homework_counts_practice(course):
    course.replace("course.yaml", ", week-1", "")
    assert homework(course) == set()
    assert points(course) == {"first-steps#softmax": 1, "first-steps#quiz": 1}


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
