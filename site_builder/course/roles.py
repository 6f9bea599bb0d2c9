"""What a widget has to do with homework. An exercise is known by its fields, so that a course's
renamed copy of that kind keeps its secrets too."""

from typing import Any

from attention_widgets.engine.registry import BUNDLED
from attention_widgets.grading.exercise import Exercise


def is_exercise(spec: Any) -> bool:
    return hasattr(spec, "homework") and isinstance(getattr(spec, "exercise", None), Exercise)


def is_quiz(spec: Any) -> bool:
    """Only ours, since the gradebook marks by its rules."""
    return hasattr(spec, "for_students") and type(spec).__module__.startswith(f"{BUNDLED}.")


def is_task(spec: Any) -> bool:
    return is_exercise(spec) or is_quiz(spec)


def is_homework(spec: Any) -> bool:
    return is_task(spec) and spec.homework is True


def is_hand_in(spec: Any) -> bool:
    return hasattr(spec, "work_on")


def concerns_homework(spec: Any) -> bool:
    return (
        is_hand_in(spec) or is_homework(spec) or (is_exercise(spec) and bool(spec.exercise.hidden))
    )
