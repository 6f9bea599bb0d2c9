"""Figures take the blackboard's matrices, and a quiz takes typed numbers."""

import json
import math
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import InputError
from attention_widgets.sums import read_number
from site_builder.lessons.widgets.session import Session
from support.courses import LESSON, WIDGETS, WORDS
from support.widgets import widget_data

EXAMPLE = "example: {tokens: [the, cat, the], embeddings: [[1, 0], [0, 1], [1, 1]]}"
MATRICES = "w_q: [[1, 0], [0, 2]], w_k: [[0, 1], [1, 0]], w_v: [[1, 2], [3, 4]]"
# By hand: q = [1 0] [0 2] [1 2], k = [0 1] [1 0] [1 1], v = [1 2] [3 4] [4 6].
LAST_SCORES = [2, 1, 3]
RAISED = [math.exp(score / math.sqrt(2)) for score in LAST_SCORES]
LAST_WEIGHTS = [one / sum(RAISED) for one in RAISED]
LAST_OUTPUT = [
    sum(map(math.prod, zip(LAST_WEIGHTS, v, strict=True))) for v in ([1, 3, 4], [2, 4, 6])
]


def show(course, keys, words="{}", prose=""):
    course.write(WIDGETS, f"- {{id: it, {keys}}}")
    course.write(WORDS, f"title: One\nwidgets:\n  it: {words}")
    course.write(LESSON, f"## A {{#a}}\n\n::: widget it\n\n{prose}")


def open_widget(course):
    lesson = course.editions()["en"]["one"]
    data = widget_data(str(lesson.parts[0].body), lesson.files)["it"]
    return Session("it", data["definition"], data["state"])


def send(session, *events):
    reply = session.exchange([{"name": name, "value": value} for name, value in events])
    return BeautifulSoup(reply["html"], "html.parser")


def layer(name, more=""):
    return f"kind: output, layers: [{{id: a, layer: {name}, {MATRICES}{more}}}]"


@pytest.mark.parametrize(
    ("keys", "words", "fact", "expected"),
    [
        (f"kind: derivation, query: the@3, projection: {{{MATRICES}}}", "{}",
         "context", LAST_OUTPUT),
        (f"kind: masking, {MATRICES}", "{}", "causal[2]", LAST_WEIGHTS),
        (f"kind: masking, d_out: 2, seed: 1, {MATRICES}", "{}", "all[2]", LAST_WEIGHTS),
        (f"kind: dropout, seed: 1, p: 0.5, {MATRICES}", "{}", "before[2]", LAST_WEIGHTS),
        (f"kind: scaling, query: the@3, seed: 1, {MATRICES}",
         "{mark: M, notes: {random: R, sentence: S}}", "scores", LAST_SCORES),
        (layer("SelfAttentionV1"), "{layers: {a: A}}", "a[2]", LAST_OUTPUT),
        (layer("SelfAttentionV2"), "{layers: {a: A}}", "a[2]", LAST_OUTPUT),
        (layer("CausalAttention"), "{layers: {a: A}}", "a[2]", LAST_OUTPUT),
        # The second token sees two: by its scores 0 and 0 in one head, and 2 and 0 in the other.
        (layer("MultiHeadAttentionWrapper", ", num_heads: 2"), "{layers: {a: A}}", "a[1]",
         [2, (2 * math.e**2 + 4) / (math.e**2 + 1)]),
    ],
)  # fmt: skip
def test_a_figure_computes_with_the_blackboards_matrices(course, keys, words, fact, expected):
    show(course, f"{EXAMPLE}, decimals: 1, {keys}", words, f"((it.{fact}:.6f))")
    assert json.loads(course.soup().select_one(".fact").text) == pytest.approx(expected, abs=1e-6)
    events = [("step", "5")] if "derivation" in keys else []
    shown = send(open_widget(course), *events).select("[data-value], .bars .number")
    assert {len(cell.text.strip().partition(".")[2]) for cell in shown} == {1}


def test_values_may_be_wider_than_keys(course):
    matrices = "w_q: [[1], [0]], w_k: [[0], [1]], w_v: [[1, 2, 3], [4, 5, 6]]"
    show(course, f"kind: derivation, {EXAMPLE}, query: cat, projection: {{{matrices}}}")
    html = send(open_widget(course), ("step", "5"))
    widths = [len(html.select(f"[data-matrix={name}] thead th")) for name in ("keys", "values")]
    assert (widths, "√1" in html.text) == ([1, 3], True)


@pytest.mark.parametrize("kind", ["matrix", "dot-product"])
@pytest.mark.parametrize(("query", "row"), [("the", 0), ("the@1", 0), ("the@3", 2), ("cat@2", 1)])
def test_a_repeated_token_is_chosen_by_its_position(course, kind, query, row):
    show(course, f"kind: {kind}, {EXAMPLE}, query: {query}")
    state = open_widget(course).reply["state"]
    assert state.get("row", state.get("query")) == row


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("kind: matrix, query: 3", '"query" is "3"; choose one of the@1, cat, the@3'),
        ("kind: matrix, query: the@2", '"query" is "the@2"; choose one of'),
        ("kind: matrix, query: cat, decimals: 7", '"decimals" is 7; choose a value from 0 to 6'),
        ("kind: masking, d_out: 2", '"seed" is missing; add it, or give w_q and w_k'),
        ("kind: masking, seed: 2", '"d_out" is missing'),
        ("kind: masking, w_q: [[1], [2]]", '"w_k" is missing'),
        ("kind: masking, w_q: [], w_k: []", '"w_q" has rows of lengths []'),
        ("kind: masking, w_q: [[1], [2]], w_k: [[1, 2], [3, 4]]", '"w_k" has 2 columns and w_q'),
        ("kind: masking, w_q: [[1, 2]], w_k: [[1, 2]]", "embeddings of 2 features; transpose it"),
        (f"kind: masking, d_out: 3, {MATRICES}", '"d_out" is 3, but w_q has 2 columns'),
        (f"kind: masking, book: {{all: x}}, {MATRICES}", '"book" cannot hold'),
        (layer("MultiHeadAttention"), '"seed" is missing; it draws the output projection'),
    ],
)
def test_wrong_numbers(course, keys, message):
    show(course, f"{EXAMPLE}, {keys}")
    (found,) = course.mistakes()
    assert message in found


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *(
            (text, 0.5)
            for text in ("0.5", "0,5", ".5", "1/2", " 1 / 2 ", "5e-1", "０．５", "0,500")
        ),
        *((text, -0.5) for text in ("−0.5", "- 1/2", "1/-2", "–0,5")),
        *((text, 1234567.5) for text in ("1,234,567.5", "1.234.567,5", "1 234 567,5")),
        ("1 024", 1024),
        ("1.024", 1.024),
        ("٣", 3),
    ],
)
def test_a_number_as_people_type_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "half",
        "1/0",
        "1/2/3",
        "nan",
        "1e999",
        "10²",
        "1½",
        "1 1/2",
        "50%",
        "1__0",
        "1 2",
        "1,024",
    ],
)
def test_what_is_not_plainly_one_number_is_refused(typed):
    with pytest.raises(InputError):
        read_number(typed)


@given(st.integers(-9999, 9999), st.integers(1, 9999))
def test_any_fraction_is_read(top, bottom):
    assert read_number(f"{top}/{bottom}") == float(Fraction(top, bottom))


def quiz(course, keys, question="Q"):
    words = f"{{q: {{question: '{question}', right: {{why: Yes.}}, whole: {{why: Halve it.}}}}}}"
    show(course, f"kind: quiz, questions: [{{id: q, section: '#a', {keys}}}]", words)


def answer(session, text):
    return send(session, ("q", text), ("q.check", ""))


@pytest.mark.parametrize(
    ("typed", "verdict", "score"),
    [
        ("0,5", "0,5 · Right. Yes.", "1"),
        ("1/2", "1/2 · Right. Yes.", "1"),
        ("0.51", "0.51 · Right. Yes.", "1"),
        ("0.511", "0.511 · Not quite. Work it through once more.", "0"),
        ("1.004", "1.004 · Not quite. Halve it.", "0"),
    ],
)
def test_a_typed_answer_is_marked_saved_and_restored(course, typed, verdict, score):
    quiz(course, "answer: 1/2, tolerance: 0.01, mistakes: {whole: 1}")
    session = open_widget(course)
    refused = answer(session, "<b>")
    assert refused.select_one("[role=alert]").text.startswith("Type one number")
    assert (refused.input["value"], session.reply["saved"]["answers"]) == ("<b>", {})
    assert answer(session, typed).select_one(".verdict p").text.startswith(verdict)
    saved = json.dumps(session.reply["saved"])
    assert answer(session, "0.5").select_one("[data-score]")["data-score"] == score
    restored = send(open_widget(course), ("restore", saved))
    assert restored.select_one(".verdict p").text.startswith(verdict)
    assert restored.input["value"] == typed


GENERATOR = """\
from attention_widgets.sums import Sum, integer


def share(rng):
    n = integer(rng, 1, 9)
    return Sum({"n": n}, {"right": 1 / n, "whole": 1})
"""
DRAWN = "source: questions.py, sum: share, typed: true, tolerance: 0.001"


def test_a_generator_lives_in_the_course(course):
    course.write("one/questions.py", GENERATOR)
    quiz(course, DRAWN, "{n}")
    session, seen = open_widget(course), []
    for _ in range(12):
        seen.append(int(send(session, ("retry", "")).select("legend span")[-1].text))
        assert answer(session, f"1/{seen[-1]}").fieldset["data-result"] == "right"
        assert "Halve it." in answer(session, "1").text
    assert len(set(seen)) > 3
    assert 1 not in seen  # where the mistake would be right


def test_a_generators_numbers_may_be_options_too(course):
    course.write("one/questions.py", GENERATOR.replace("1, 9", "4, 4"))
    quiz(course, "source: questions.py, sum: share")
    html = send(open_widget(course), ("retry", ""))
    assert {option.text for option in html.select(".option")} == {"0.25", "1"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1, 9", "0, 9", "6: ZeroDivisionError"),
        ("def share", "def shared", '1: "share" cannot make a question; define it'),
        ("rng):", "rng)", "4: expected ':'"),
        ('"right"', '"correct"', '4: "share" cannot make a question; return Sum'),
        ("1 / n", "[n, n]", '4: "share" cannot make a question; give each answer as one'),
        ("1 / n", "1", '4: "share" cannot make a question; its answers always coincide'),
        ("n = integer(rng, 1, 9)", "import random; n = 2 + random.random()", '4: "share" cannot'),
        ("integer\n", "integer; import yaml\n", '1: warning: the browser has no "yaml"'),
    ],
)
def test_a_wrong_generator_is_blamed_at_its_line(course, old, new, message):
    course.write("one/questions.py", GENERATOR.replace(old, new))
    quiz(course, DRAWN)
    _, (found,) = course.run("check")
    assert found.startswith(f"one/questions.py:{message}")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("answer: half", '"answer" has "half"; write a number'),
        ("answer: 1, tolerance: 0.1, mistakes: {whole: 1.2}", "tolerance cannot tell apart"),
        ("answer: 1, wrong: [a]", "must be given; give one"),
        ("sum: attention.causal_weight, typed: true", '"typed" needs single numbers'),
        ("sum: attention.scaled_weight, tolerance: 0.1", '"tolerance" needs "typed: true"'),
    ],
)
def test_a_wrong_question(course, keys, message):
    quiz(course, keys)
    (found,) = course.mistakes()
    assert message in found
