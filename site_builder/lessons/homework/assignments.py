"""What each hand-in widget collects, and so what the gradebook grades."""

from collections.abc import Iterator
from dataclasses import dataclass

from attention_widgets.specs import SourceError

from ...base.problems import Place, Problems, suggest
from ...course.copies import Copy
from ...course.course import Chapter
from ...course.roles import is_exercise, is_hand_in, is_homework, is_quiz, is_task
from ...course.widget_spec import WidgetSpec
from ..lesson import Lesson


@dataclass(frozen=True)
class Placed:
    """A widget that a lesson shows."""

    chapter: Chapter
    widget: WidgetSpec

    @property
    def target(self) -> str:
        return f"{self.chapter.name}#{self.widget.id}"


@dataclass(frozen=True)
class Assignment:
    hand_in: Placed | None  # none in a course that has no such widget
    tasks: list[Placed]


def placed_widgets(chapters: dict[str, Chapter], edition: dict[str, Lesson]) -> Iterator[Placed]:
    for name, lesson in edition.items():
        for widget_id in lesson.figures:
            if widget := chapters[name].widgets[widget_id]:
                yield Placed(chapters[name], widget)


def assignments(widgets: list[Placed], problems: Problems) -> list[Assignment]:
    """Without a hand-in widget, there is one: all homework or, failing that, all that is graded."""
    graded = {one.target: one for one in widgets if is_task(one.widget.spec)}
    homework = [one for one in widgets if is_homework(one.widget.spec)]
    found = [
        Assignment(one, _tasks(one, graded, problems))
        for one in widgets
        if is_hand_in(one.widget.spec)
    ]
    if not found:
        pages = {one.chapter.name for one in homework}
        quizzes = (one for one in graded.values() if is_quiz(one.widget.spec))
        beside = (one for one in quizzes if one.chapter.name in pages)
        tasks = [*(one for one in homework if is_exercise(one.widget.spec)), *beside]
        return [Assignment(None, tasks or list(graded.values()))]
    collected = {task.target for assignment in found for task in assignment.tasks}
    for one in homework:
        if one.target not in collected:
            advice = f'add "{one.target}" to the "work" of one'
            problems.warn(one.widget.place, f"no hand-in collects this homework; {advice}")
    return found


def _tasks(hand_in: Placed, graded: dict[str, Placed], problems: Problems) -> list[Placed]:
    tasks: dict[str, Placed] = {}
    spec, here = hand_in.widget.spec, hand_in.chapter.name
    for written, (page, widget_id) in zip(spec.work, spec.work_on(here), strict=True):
        place = hand_in.widget.place_of(written)
        if not (task := graded.get(f"{page}#{widget_id}")):
            advice = suggest(written, (target.removeprefix(f"{here}#") for target in graded))
            problems.add(place, f'"{written}" is no exercise or quiz that a lesson shows; {advice}')
        elif task.target in tasks:
            problems.add(place, f'"{written}" is in the work twice; remove one')
        else:
            tasks[task.target] = task
    return list(tasks.values())


def points(found: list[Assignment]) -> dict[str, float]:
    """By target."""
    return dict.fromkeys(unpaid(found), 0.0) | _worth(found)


def unpaid(found: list[Assignment]) -> list[str]:
    """The targets of published work to which the teacher gave no points."""
    targets = {task.target for assignment in found for task in assignment.tasks}
    return sorted(targets - _worth(found).keys())


def _worth(found: list[Assignment]) -> dict[str, float]:
    tasks = [task for assignment in found for task in assignment.tasks]
    # In a course that sets no homework at all, the gradebook counts practice.
    is_practice = not found[0].hand_in and not any(is_homework(one.widget.spec) for one in tasks)
    worth: dict[str, float] = {}
    for task in tasks:
        spec = task.widget.spec
        if task.widget.states("points"):
            worth[task.target] = spec.points
        elif is_homework(spec) or is_practice:
            worth[task.target] = len(spec.questions) if is_quiz(spec) else 1
    for assignment in found:
        if assignment.hand_in:
            spec = assignment.hand_in.widget.spec
            stated = getattr(spec, "points", {})  # a course's copy of the kind may lack them
            listed = zip(spec.work, assignment.tasks, strict=True)
            worth |= {task.target: stated[entry] for entry, task in listed if entry in stated}
    return worth


def check_inputs(assignment: Assignment, problems: Problems) -> None:
    """The gradebook copies the hidden inputs too. That must not fail only when grading."""
    for task in assignment.tasks:
        if is_exercise(spec := task.widget.spec):
            try:
                Copy(spec.source, spec.exercise)
            except SourceError as error:
                problems.add(Place(task.chapter.folder / error.path, error.line), str(error))
