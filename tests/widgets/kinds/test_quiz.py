"""The kind `quiz`."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import Standing
from support.courses import WIDGETS, WORDS, Course
from support.widgets import Driver

CHAPTERS = ["attention", "masks", "train", "modern", "gpt2", "real-code"]


def options(fieldset):
    return [radio["value"] for radio in fieldset.select("input[type=radio]")]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_of_six_questions_explains_every_option(chapter):
    quiz = Driver(chapter, "quiz")
    fieldsets = quiz.html.select("fieldset")
    assert len(fieldsets) == 6
    assert len({options(fieldset).index("right") for fieldset in fieldsets}) >= 3
    for i, fieldset in enumerate(fieldsets):
        explanations = set()
        for option in options(fieldset):
            graded = quiz.send(fieldset.input["name"], option).html.select("fieldset")[i]
            assert graded["data-result"] == ("right" if option == "right" else "wrong")
            assert graded.select_one(".verdict a")["href"]
            explanations.add(graded.select_one(".verdict").get_text())
        assert len(explanations) == len(options(fieldset))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_longest_option_is_no_safe_guess(chapter):
    def longest_is_right(fieldset):
        lengths = {one.input["value"]: len(one.get_text()) for one in fieldset.select("label")}
        return lengths.pop("right") > max(lengths.values())

    assert sum(map(longest_is_right, Driver(chapter, "quiz").html.select("fieldset"))) <= 2


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_retry_clears_the_answers_and_draws_new_numbers(chapter):
    quiz = Driver(chapter, "quiz")
    numeric = [i for i, question in enumerate(quiz.widget.spec.questions) if question.sum]
    assert len(numeric) >= 2
    for _ in range(25):
        before = quiz.send(quiz.widget.spec.questions[0].id, "right").html.select("legend")
        after = quiz.send("retry").html
        assert not after.select("[data-result], [checked]")
        assert all(before[i] != after.select("legend")[i] for i in numeric)


def test_saved_answers_return_and_those_of_removed_questions_do_no_harm():
    quiz = Driver("attention", "quiz").send("retry").send("kept-weight", "right")
    record = quiz.reply["saved"]
    record["answers"] |= {"removed": "right", "more-heads": "removed"}
    restored = Driver("attention", "quiz").send("restore", json.dumps(record))
    assert restored.reply["html"] == quiz.reply["html"]


def answer_all(quiz, *, right):
    for question in quiz.widget.spec.questions:
        quiz.send(question.id, "right" if right else question.options[-1])
    return quiz


def test_six_wrong_and_then_six_right_score_nothing_but_are_explained():
    quiz = answer_all(answer_all(Driver("attention", "quiz"), right=False), right=True)
    assert quiz.reply["marks"] == {"score": "0"}
    assert quiz.text("[data-score]") == "0 of 6 right at the first try, 6 answered"
    assert len(quiz.html.select("fieldset[data-result=right] .first-answer")) == 6
    restored = Driver("attention", "quiz").send("restore", json.dumps(quiz.reply["saved"]))
    assert restored.reply["html"] == quiz.reply["html"]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 2)), max_size=12))
def test_the_score_counts_first_answers_in_any_order(choices):
    quiz = Driver("attention", "quiz")
    questions = quiz.widget.spec.questions
    answers = [(questions[i].id, questions[i].options[option]) for i, option in choices]
    for answer in answers:
        quiz.send(*answer)
    first = dict(reversed(answers))
    score = sum(option == "right" for option in first.values())
    assert quiz.reply["marks"] == {"score": str(score)}
    standing = {"rank": len(first), "score": score, "out_of": 6, "finished": len(first) == 6}
    assert quiz.reply["standing"].items() >= standing.items()


def test_a_finished_attempt_stands_until_the_next_is_finished():
    quiz = answer_all(Driver("attention", "quiz"), right=True).send("retry").send("retry")
    assert quiz.reply["marks"] == {"score": "0"}
    assert quiz.reply["standing"] == asdict(Standing(6, score=6, out_of=6, finished=True))
    assert "Last finished attempt: 6 of 6" in quiz.text(".quiz-score")
    answer_all(quiz, right=False)
    assert quiz.reply["standing"] == asdict(Standing(12, score=0, out_of=6, finished=True))


@pytest.mark.parametrize("finishes", [False, True])
def test_undo_brings_back_what_retry_put_away_even_twice_and_after_a_reload(finishes):
    quiz = answer_all(Driver("attention", "quiz"), right=False).send("retry")
    quiz.send("more-heads", "right")
    before = (answer_all(quiz, right=True) if finishes else quiz).reply
    assert not quiz.html.select("[name=undo]")
    record = quiz.send("retry").send("retry").reply["saved"]
    quiz = Driver("attention", "quiz").send("restore", json.dumps(record))
    assert len(quiz.html.select("button[name=undo], [checked]")) == 1
    after = quiz.send("undo").send("undo").reply
    assert (after["html"], after["standing"]) == (before["html"], before["standing"])


def test_two_halves_of_an_attempt_are_joined_and_the_one_in_use_wins():
    other = answer_all(Driver("attention", "quiz"), right=False).send("more-heads", "right")
    half = json.dumps(other.reply["saved"])
    assert not Driver("attention", "quiz").send("retry").send("join", half).html.select("[checked]")
    quiz = Driver("attention", "quiz").send("kept-weight", "right").send("join", half)
    assert quiz.text("[data-score]") == "1 of 6 right at the first try, 6 answered"
    assert len(quiz.html.select("fieldset[data-result=right]")) == 2
    joined = quiz.reply["saved"]
    assert quiz.send("join", half).send("join", "[1]").reply["saved"] == joined


def test_the_answers_of_version_1_count_as_first_answers():
    record = {"attempt": 2, "answers": {"kept-weight": "no-rescale", "more-heads": "right"}}
    quiz = Driver("attention", "quiz").send("restore", json.dumps(record))
    assert quiz.reply["saved"] == record
    assert quiz.send("kept-weight", "right").reply["marks"] == {"score": "1"}


def test_a_waiting_answer_to_a_removed_question_does_no_harm():
    quiz = Driver("attention", "quiz").send("removed", "right").send("more-heads", "removed")
    assert quiz.reply["saved"] == {"attempt": 0, "answers": {}}


@pytest.mark.parametrize(("own", "label"), [("", "Retry"), ("retry: Once more", "Once more")])
def test_retry_promises_numbers_only_if_it_draws_some(tmp_path, own, label):
    assert Driver("attention", "quiz").text("[name=retry]") == "Retry with new numbers"
    course = Course.tiny(tmp_path)
    question = '{id: q, section: "#first", wrong: [other]}'
    course.write(
        WIDGETS, f"{course.read(WIDGETS)}- {{id: quiz, kind: quiz, questions: [{question}]}}"
    )
    words = "q: {question: A, right: {text: B, why: C}, other: {text: D, why: E}}"
    course.write(WORDS, f"{course.read(WORDS)}  quiz:\n    {words}\n    {own}\n")
    course.append("::: widget quiz")
    assert course.soup().select_one("[name=retry]").get_text() == label
