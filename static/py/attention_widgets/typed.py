"""The one rule for a number as people type it: 0.5, 0,5, 1/2, −5e-1, 1 024."""

import math
import re

_PLAIN = str.maketrans(
    "−–—‐‑‒﹣－＋．。，、／⁄٫ｅＥ＿\xa0\u202f\u2009\u3000", "--------+..,,//.eE_    "
)
_DIGITS = r"\d++(?:_\d++)*+"
_DECIMAL = re.compile(
    rf"[-+]?(?:{_DIGITS}(?:[.,](?:{_DIGITS})?)?|[.,]{_DIGITS})(?:[eE][-+]?{_DIGITS})?"
)
_GROUPED = re.compile(r"[-+]?[1-9１-９]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")


def readings(typed: str) -> list[float]:
    """Each finite number that it may mean: as a rule one or none, but 1,024 is 1.024 or 1024."""
    top, slash, bottom = typed.translate(_PLAIN).partition("/")
    divisors = _decimals(bottom) if slash else [1.0]
    numbers = (x / y for x in _decimals(top) for y in divisors if 0 < abs(y) < math.inf)
    return [*filter(math.isfinite, numbers)]


def within(typed: str, low: float, high: float, *, whole: bool = False) -> float | None:
    """The number, if exactly one reading fits the field. A whole 1,000 is never 1."""
    numbers = filter(float.is_integer, readings(typed)[-1:]) if whole else readings(typed)
    fitting = [number for number in numbers if low <= number <= high]
    return fitting[0] if len(fitting) == 1 else None


def _decimals(text: str) -> list[float]:
    text = re.sub(r"^([-+]) +", r"\1", text.strip())
    spellings = [text] if _DECIMAL.fullmatch(text) else []
    if (grouped := _GROUPED.fullmatch(text)) and ("," in text or not spellings):
        spellings.append(text.replace(grouped[1], ""))
    return [float(spelling.replace(",", ".")) for spelling in spellings]
