"""Every field reads a typed number alike, and as Python would where Python can."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import Event, InputError
from attention_widgets.kinds.playground.problem import read_problem
from attention_widgets.kinds.playground.settings import Settings
from attention_widgets.sums import read_number
from attention_widgets.typed import readings, within

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
PLAYGROUND = Settings(embeddings="1 2", scale="custom")


@st.composite
def spelled(draw):
    """A number of sixteenths, which is exact in binary, and a way to type it."""
    number = Fraction(draw(st.integers(-16_000, 16_000)), 16)
    decimal = f"{float(number):.4f}"
    forms = [decimal, decimal.replace(".", ","), f"{float(number):.9e}", str(number)]
    text = draw(st.sampled_from([*forms, f"{number * 16} / 16"]))
    text = draw(st.sampled_from([text, f" {text}\t", text.replace("-", "−"), text.translate(WIDE)]))
    return text, number


@given(spelled())
def test_a_quiz_a_kinds_field_and_the_playground_agree(case):
    text, number = case
    assert read_number(text) == Event("x", text).number(-1000, 1000) == number
    assert read_problem(replace(PLAYGROUND, factor=text)).factor == number


@given(st.text("0123456789１٣+-._e \tinf", max_size=9) | st.floats().map(repr))
def test_what_python_reads_keeps_its_value(text):
    try:
        number = float(text)
    except ValueError:
        return
    assert readings(text) == ([number] if math.isfinite(number) else [])


@given(st.text() | st.text("0123456789+-.,/'_e ", max_size=12))
def test_any_text_gives_finite_numbers_or_none(text):
    assert all(map(math.isfinite, readings(text)))


def test_a_field_settles_a_comma_only_if_one_reading_fits():
    assert within("1,024", 0, 2) == 1.024
    assert readings("１，０２４") == readings("1,024") == [1.024, 1024]
    assert Event("seed", "1,024").whole(0, 9999) == 1024
    assert within("1,024", 0, 9999) is within("1,000", 0, 256, whole=True) is None
    with pytest.raises(InputError) as refusal:
        read_number("1，024")
    assert refusal.value.values == {"whole": "1024", "part": "1.024"}
