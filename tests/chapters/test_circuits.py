"""The chapter `circuits`: its puzzles can be won, only honestly, and its claims hold."""

import math
from copy import copy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_core import Generator
from attention_widgets import sums
from support.puzzles import HINTED, OTHER, OVERFITTED, Player, grid_of
from support.reading import number
from support.widgets import Driver, lesson_html

PUZZLES = [root["id"] for root in lesson_html("circuits").select("[data-widget=circuit]")]
each_puzzle = pytest.mark.parametrize("name", PUZZLES)


@each_puzzle
def test_the_start_fails_and_the_solution_passes(name):
    player = Player(name)
    assert player.result == "fail"
    assert player.send("load").result == "pass"
    assert player.text(".circuit-status b") == "Solved"


@each_puzzle
def test_the_hints_lead_to_a_pass(name):
    assert Player(name).enter(HINTED[name]).result == "pass"


@each_puzzle
def test_an_answer_built_in_another_way_passes(name):
    player = Player(name).enter(OTHER[name])
    assert player.grid != player.spec.puzzle.solution
    assert player.result == "pass"


@each_puzzle
def test_an_answer_that_fits_only_the_example_is_shown_a_sequence_that_breaks_it(name):
    player = Player(name).enter(OVERFITTED[name])
    assert player.result == "fail"
    assert player.text(".circuit-why").startswith("The example works, but this one breaks.")
    assert player.text(".circuit-which > p").startswith("Test")
    assert player.html.select(".token[aria-pressed=true] .icon-cross")


@each_puzzle
def test_the_judged_sequences_catch_every_slip_that_all_sequences_would(name):
    spec = Player(name).spec
    unlimited = copy(spec)
    object.__setattr__(unlimited, "sequences", 10**6)
    vars(unlimited).pop("puzzle", None)
    judge, everything = spec.puzzle, unlimited.puzzle
    slips = [
        [*judge.solution[:at], entry, *judge.solution[at + 1 :]]
        for at in range(len(judge.cells))
        for entry in spec.steps
    ]
    passing = {tuple(grid) for grid in slips if judge.trial(grid).passes}
    assert tuple(judge.solution) in passing
    assert [grid for grid in passing if not everything.trial(list(grid)).passes] == []


@pytest.mark.parametrize(("lead", "weight"), [(1, "0.40"), (2, "0.65"), (4, "0.93")])
def test_what_a_lead_over_four_rivals_earns(lead, weight):
    assert f"{math.exp(lead) / (math.exp(lead) + 4):.2f}" == weight
    assert weight in lesson_html("circuits").get_text()


def test_searching_by_colour_goes_wrong_on_a_noun_with_its_own():
    player = Player("puzzle-colour").enter(OVERFITTED["puzzle-colour"])
    shown = {token.get_text().split()[0] for token in player.html.select(".token")}
    assert shown & {"rose", "sky", "sea"}


def test_the_product_has_rank_two_and_survives_a_swap_of_columns():
    (layer,) = HINTED["puzzle-thin"]
    swapped = {
        role: {name: row[::-1] for name, row in rows.items()} for role, rows in layer.items()
    }
    product = Player("puzzle-thin").enter([layer]).matrix("product")
    assert Player("puzzle-thin").enter([swapped]).matrix("product") == product
    assert np.linalg.matrix_rank(product) == 2
    assert product[3] == [0, 0, 9, 0, -9, 0, 0]  # the query of position 2


def test_a_question_ties_with_its_twin_until_something_parts_them():
    letters = {name: row for name, row in HINTED["puzzle-rest"][0]["q"].items() if name != "asks"}
    puzzle = (spec := Player("puzzle-copy").spec).puzzle
    weights = puzzle.trial(grid_of(spec, [{"q": letters, "k": letters}])).heads[0].weights
    assert spec.opening[::4] == ["red A", "A?"]
    assert weights[0, 4] == pytest.approx([0.5, 0, 0, 0, 0.5], abs=1e-3)


def test_the_resting_puzzle_starts_from_an_answer_to_the_one_before():
    assert (
        Player("puzzle-copy").enter([Player("puzzle-rest").spec.layers[0].start]).result == "pass"
    )


def test_without_its_first_layer_the_induction_head_takes_an_average():
    player = Player("puzzle-induction").send("load").send("layer", 1).send("off", "on")
    assert player.result == "fail"
    assert player.text(".circuit-status .muted").startswith("0 of")
    assert player.matrix("head")[-5] == pytest.approx([0.2] * 5 + [0])
    assert "layer 1 writes nothing" in player.text(".circuit-why")
    assert "after" not in player.text("[data-matrix=head] thead")
    assert player.send("off", "").result == "pass"


INDUCTION = Player("puzzle-induction").spec.puzzle


@given(st.lists(st.integers(0, 3), min_size=len(INDUCTION.cells), max_size=len(INDUCTION.cells)))
def test_no_second_layer_can_tell_the_two_orders_apart_by_itself(grid):
    one, other = (INDUCTION.sequences.index(list(text)) for text in ("▸ABCAB", "▸ACBAC"))
    trial = INDUCTION.trial(grid, first_off=True)
    assert trial.heads[1].output[one, 4] == pytest.approx(trial.heads[1].output[other, 4])
    assert not trial.passes


@pytest.mark.parametrize("seed", range(10))
def test_the_quizs_sum(seed):
    drawn = sums.draw("circuits.thin_parameters", Generator(seed))
    matrix = np.ones((int(drawn.givens["width"]), int(drawn.givens["d_k"])))
    assert number(drawn.answers["right"]) == 2 * matrix.size
    assert number(drawn.answers["product"]) == (matrix @ matrix.T).size


def test_the_solved_head_in_the_chapter_attention_is_a_figure_and_no_task():
    figure = Driver("attention", "red-hat")
    weight = math.exp(6) / (math.exp(6) + 4)
    assert figure.matrix("head")[-2][2] == pytest.approx(weight)  # "hat" comes out red
    assert {button["name"] for button in figure.html.select("button[name]")} == {"another"}
    assert figure.send("cell", 0).reply["state"] == figure.data["state"]
    assert not figure.reply["marks"]
