"""The chapter `attention`: what holds across its figures, its listings and its sums."""

import json
import math
import re
import runpy

import numpy as np
import pytest

from attention_core import Generator, attention, softmax
from attention_widgets import sums
from attention_widgets.models.labels import token_labels
from attention_widgets.models.recording import all_weights, read_excerpt
from site_builder.base.paths import BUNDLED_COURSE
from support.reading import number
from support.widgets import Driver, lesson_html

RELEASED_IDS = """
    bank fits route long-sequences predict-bottleneck missed-train origins simple scores
    predict-self dot softmax softmax-code weighted-sum simple-steps all-tokens predict-symmetry
    all-pairs simple-code trainable red-hat trainable-steps scaling width two-versions
    attention-code versions-code versions causal masking two-masks dropout book-dropout
    causal-class causal-code causal-class-code causal-output heads wrapper wrapper-class
    predict-width side-by-side split-heads predict-parameters shapes heads-code
    output-projection heads-class efficient book-names summary check quiz sources
"""


def widget(widget_id):
    return Driver("attention", widget_id)


def test_every_badge_in_every_prerendered_state_is_true(book):
    checked = set()
    for root in lesson_html("attention").select("[data-widget]"):
        pieces = (widget(root["id"]).data["previews"] or {}).get("pieces", [])
        lines = [piece for piece in pieces if isinstance(piece, str)]
        badges = re.findall(
            r'data-book="(\w+)" data-computed="([^"]+)"', "\n".join(lines) + str(root)
        )
        for name, computed in badges:
            printed = np.array(book["outputs"][name]["printed"], dtype=float)
            printed = printed[0] if printed.ndim == 3 else printed
            shown = [number(word.replace("∞", "inf")) for word in computed.split()]
            assert shown == printed.ravel().tolist(), name
            checked.add(name)
    named = set(re.findall(r"\w+", (BUNDLED_COURSE / "attention/widgets.yaml").read_text()))
    assert checked == named & set(book["outputs"])
    assert len(checked) >= 20


def test_a_badge_goes_when_the_numbers_are_no_longer_the_books():
    def badges(driver):
        return {badge["data-book"] for badge in driver.html.select("[data-book]")}

    for name, value in (("resample", ""), ("p", 0.3), ("mode", "inference")):
        assert badges(widget("book-dropout").send(name, value)) == {"causal_weights"}
    assert badges(widget("dot").send("query", 0)) == set()
    assert badges(widget("versions").send("copy", "on")) == {"v2_context"}


def test_the_float32_example_of_masking_is_as_the_lesson_says():
    scores, visible = np.float32([0, 200]), np.array([True, False])
    zeroed = softmax(scores) * visible
    assert zeroed.tolist() == [0, 0]
    hidden_first = attention(np.float32([[1]]), scores[:, None], scores[:, None], mask=visible)
    assert hidden_first.weights.tolist() == [[1, 0]]


@pytest.mark.parametrize("function", ["with_loops", "with_matrices"])
def test_the_simple_listing_gives_the_books_context_vectors(book, function):
    listing = runpy.run_path(BUNDLED_COURSE / "attention/listings/simple_numpy.py")
    context = listing[function](np.array(book["embeddings"]))
    expected = book["outputs"]["simple_context"]["printed"]
    np.testing.assert_allclose(context, expected, atol=book["tolerance"])


@pytest.mark.parametrize("seed", range(25))
def test_the_sums_agree_with_pencil_and_paper(seed):
    drawn = sums.draw("attention.scaled_weight", Generator(seed))
    first, second, d_k = (number(drawn.givens[name]) for name in ("first", "second", "d_k"))
    assert drawn.answers["right"] == f"{1 / (1 + math.exp((second - first) / d_k**0.5)):.4f}"
    assert drawn.answers["no-scale"] == f"{1 / (1 + math.exp(second - first)):.4f}"

    drawn = sums.draw("attention.causal_weight", Generator(seed))
    first, second, _ = map(number, drawn.givens["scores"].strip("[]").split(", "))
    share = 1 / (1 + math.exp(second - first))
    assert drawn.answers["right"] == f"[{share:.2f}, {1 - share:.2f}, 0.00]"

    drawn = sums.draw("attention.kept_weight", Generator(seed))
    kept = number(drawn.givens["weight"]) / (1 - number(drawn.givens["p"]))
    assert number(drawn.answers["right"]) == pytest.approx(kept, abs=6e-5)


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_every_released_heading_widget_and_listing_stays_in_its_order(language):
    lesson = (BUNDLED_COURSE / "attention" / language / "lesson.md").read_text("utf-8")
    ids, released = re.findall(r"(?:\{#|::: widget )([\w-]+)", lesson), RELEASED_IDS.split()
    assert [one for one in ids if one in released] == released


def test_the_plain_attention_gives_the_books_context_vectors(book):
    listing = runpy.run_path(BUNDLED_COURSE / "attention/listings/simple_numpy.py")
    x, rng = np.array(book["embeddings"]), Generator(123)
    context = listing["attention"](*(x @ rng.rand(3, 2) for _ in "qkv"))
    expected = book["outputs"]["v1_context"]["printed"]
    np.testing.assert_allclose(context, expected, atol=book["tolerance"])


def test_the_real_head_is_the_recorded_one_and_gpt2_guesses_mary():
    trace = json.loads((BUNDLED_COURSE / "gpt2/recorded.json").read_text())["examples"]["names"]
    spec = widget("real-weights").widget.spec
    excerpt = read_excerpt(spec.recorded)
    assert spec.heads == {"mover": "9.6"}
    assert excerpt["labels"] == token_labels(trace["pieces"])
    np.testing.assert_allclose(excerpt["weights"]["mover"], all_weights(trace)[9, 6], atol=6e-5)
    assert bytes.fromhex(trace["next"][0]["piece"]) == b" Mary"
