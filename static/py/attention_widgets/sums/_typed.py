"""A typed answer."""

import re

from ..events import InputError
from ..typed import readings

LONGEST = 40  # characters


def read_number(typed: str) -> float:
    """Raises an InputError for what is no number, or could be either of two."""
    numbers = readings(typed) if len(typed) <= LONGEST else []
    if len(numbers) > 1:
        whole, part = (re.sub("[,，、]", mark, typed.strip()) for mark in ("", "."))
        raise InputError("either_number", whole=whole, part=part)
    if not numbers:
        raise InputError("not_a_number")
    return numbers[0]


def is_near(typed: float, answer: float, tolerance: float) -> bool:
    """With room for rounding in binary, so that 0.51 is within 0.01 of 0.5."""
    return abs(typed - answer) <= tolerance + 1e-12 * max(abs(answer), tolerance)
