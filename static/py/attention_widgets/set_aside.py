"""The versions of a learner's work that buttons replaced, kept so that none is lost."""

from collections.abc import Container
from typing import TypeVar

from .events import InputError

Work = TypeVar("Work")
MOST_CHARACTERS = 100_000  # in one widget; a browser stores about 5,000,000 for a whole origin


def stored_texts(stored: object) -> list[str]:
    """Storage may hold anything. A damaged version does not take the others with it."""
    return [text for text in stored if isinstance(text, str)] if isinstance(stored, list) else []


def waiting(set_aside: list[Work], present: Work) -> list[Work]:
    """What can be brought back, the next one first."""
    return [version for version in set_aside if version != present]


def after_swap(
    set_aside: list[Work],
    present: Work,
    new: Work,
    *,
    given: Container[Work],
    last: bool = False,
    most: int = MOST_CHARACTERS,
) -> list[Work]:
    """What is set aside once `new` has replaced `present`. A button can make the `given` again.

    Undo puts the present version `last`, so that presses go round them all. No version is dropped
    to make room: one more is refused, unless it is the only one.
    """
    others = waiting(waiting(set_aside, present), new)
    leaving = [] if present == new or present in given else [present]
    adds_one = others and leaving and new not in set_aside
    if adds_one and sum(len(str(version)) for version in others + leaving) > most:
        raise InputError("set_aside.full", most=f"{most:,}")
    return others + leaving if last else leaving + others
