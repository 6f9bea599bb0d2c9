"""Point at lines of a learner's code."""

import re
from collections import Counter

from .reports import Line

FILENAME = "<your code>"
SHOWN_LINES = 6
MESSAGE_LIMIT = 600  # characters


def numbered_lines(numbers: list[int], code: str) -> list[Line]:
    """`numbers` are those of a traceback, outermost call first."""
    texts = re.split(r"\r\n?|\n", code)
    distinct = list(dict.fromkeys(reversed(numbers)))[:SHOWN_LINES]  # recursion repeats them
    return [
        {"number": number, "text": texts[number - 1][:MESSAGE_LIMIT]}
        for number in reversed(distinct)
        if 0 < number <= len(texts)
    ]


def recurring(numbers: list[int]) -> list[int]:
    """The calls that make up a recursion, without the chance line at which the stack ran out."""
    counts = Counter(numbers)
    return [number for number in numbers if counts[number] > 1] or numbers
