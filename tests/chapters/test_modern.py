"""The chapter `modern`: what holds across its figures, its listings and its sums."""

import math

import numpy as np
import pytest
import yaml

from attention_core import Generator
from attention_core.blockwise import Running, absorb
from attention_widgets import sums
from attention_widgets.specs import Example, SpecError
from site_builder.base.paths import BUNDLED_COURSE
from support.reading import number
from support.widgets import Driver


def widget(widget_id, **changes):
    """One of the chapter's widgets, perhaps with a teacher's own spec."""
    return Driver("modern", widget_id).with_spec(**changes)


@pytest.mark.parametrize("seed", range(10))
def test_the_quizs_sums_have_the_right_answers(seed):
    def draw(name):
        drawn = sums.draw(f"modern.{name}", Generator(seed))
        return {key: number(text) for key, text in drawn.givens.items()}, drawn.answers["right"]

    given, right = draw("cache_size")
    assert right == f"{given['layers'] * given['kv_heads'] * given['head_dim'] / 256:g}\xa0KiB"
    given, right = draw("window_reach")
    assert number(right) == given["layers"] * (given["window"] - 1) + 1
    given, right = draw("running_total")
    assert right == f"{given['total'] * math.exp(given['peak'] - given['score']) + 1:.4f}"


@pytest.mark.parametrize(
    ("widget_id", "changes", "events"),
    [
        (
            "shuffle",
            {"example": Example(tokens=["<b>", "<b>"], embeddings=[[0, 0]] * 2), "order": [1, 0]},
            [("swap", 0), ("positions", "on")],
        ),
        ("dials", {"q": [0, 0], "k": [0, 0], "last": 1, "query": 0, "key": 1}, [("shift", 9)]),
        ("dials", {"layout": "interleaved"}, [("layout", "half"), ("convert", "on")]),
        ("cache", {"steps": [["<b>"], ["<b>"]]}, [("slip", "mask"), ("next", "")]),
        ("sharing", {"models": [], "heads": 7, "kv_heads": 7}, [("kv_heads", 1)]),
        ("reach", {"length": 4}, [("sinks", 4), ("layers", 6), ("token", 0)]),
        ("online", {"scores": [-99, 99], "values": [0, -1.5], "block": 1}, [("next", "")] * 3),
    ],
)
def test_a_teachers_smallest_example_draws(widget_id, changes, events):
    driver = widget(widget_id, **changes)
    pages = [driver.reply["html"], *(driver.send(*event).reply["html"] for event in events)]
    assert len(set(pages)) > 1
    for fault in ("NaN", "nan", "<b><"):
        assert not any(fault in page for page in pages)


@pytest.mark.parametrize(
    ("widget_id", "key", "value"),
    [
        ("shuffle", "order", [0, 1, 2, 2]),
        ("dials", "q", [1, 2, 3]),
        ("dials", "k", [1, 2]),
        ("dials", "query", 25),
        ("dials", "base", 0),
        ("cache", "steps", [["a"], []]),
        ("cache", "steps", [["a"] * 12, ["b"]]),
        ("sharing", "kv_heads", 3),
        ("sharing", "kv_heads", 0),
        ("sharing", "context", 5000),
        ("reach", "window", 0),
        ("reach", "length", 25),
        ("online", "values", [1]),
        ("online", "block", 13),
        ("online", "length", 1000),
    ],
)
def test_a_wrong_spec_names_its_key(widget_id, key, value):
    with pytest.raises(SpecError, match=f'^"{key}"'):
        widget(widget_id, **{key: value})


def test_a_first_block_that_is_wholly_hidden_needs_a_finite_peak():
    """As the lesson and the exercise say."""
    start, v = Running.start((1, 1), np.dtype(float)), np.array([[7.0]])

    def output(running):
        for score in -np.inf, 2.0:
            running = absorb(running, np.array([[score]]), v)
        return running.output.item()

    assert output(start) == 7
    with np.errstate(invalid="ignore"):
        assert math.isnan(output(start._replace(peak=np.array([[-np.inf]]))))


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_wherever_the_peak_starts_from_minus_infinity_the_danger_is_named(language):
    words = yaml.safe_load((BUNDLED_COURSE / "modern" / language / "words.yaml").read_text("utf-8"))
    assert "NaN" in words["widgets"]["online_softmax"]["task"].partition("−∞")[2]
