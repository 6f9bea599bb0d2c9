"""The kind `circuit`: its arithmetic, what it says about a fault, and that no work is lost."""

import json
import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.kinds import circuit
from attention_widgets.specs import SpecError
from support.puzzles import COLOURS, HINTED, OTHER, OVERFITTED, TWO_COLOURS, Player

SPECS = {name: Player(name).spec for name in HINTED}
COLOUR = SPECS["puzzle-colour"]


def by_pencil(spec, grid, sequence):
    """The last layer's output, with a dict of features for each token and no array."""
    entries = dict(zip(spec.puzzle.cells, grid, strict=True))
    stream = [
        dict.fromkeys([*spec.tokens[token], f"position-{i + 1}"], 1.0)
        for i, token in enumerate(sequence)
    ]

    def project(number, role, token):
        layer = spec.layers[number]
        hidden = layer.solution[role] if role in layer.given else {}
        return [
            sum(
                amount * entries.get((number, role, name, c), hidden.get(name, [0] * 4)[c])
                for name, amount in token.items()
            )
            for c in range(layer.columns(role))
        ]

    for number, layer in enumerate(spec.layers):
        q, k, v = ([project(number, role, token) for token in stream] for role in "qkv")
        output = []
        for i, query in enumerate(q):
            scores = [sum(a * b for a, b in zip(query, key, strict=True)) for key in k[: i + 1]]
            shares = [math.exp(score - max(scores)) for score in scores]
            output.append(
                [
                    sum(share * v[j][c] for j, share in enumerate(shares)) / sum(shares)
                    for c in range(len(layer.writes))
                ]
            )
        for token, row in zip(stream, output, strict=True):
            for name, amount in zip(layer.writes, row, strict=True):
                token[name] = token.get(name, 0) + amount
    return output


@given(st.sampled_from(list(SPECS)), st.randoms(use_true_random=False))
def test_any_grid_gives_what_pencil_and_paper_give(name, rng):
    spec = SPECS[name]
    grid = [rng.choice(spec.steps) for _ in spec.puzzle.cells]
    case = rng.randrange(len(spec.puzzle.sequences))
    computed = spec.puzzle.trial(grid).heads[-1].output[case]
    for row, expected in zip(
        computed, by_pencil(spec, grid, spec.puzzle.sequences[case]), strict=True
    ):
        assert row == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("name", "sequence", "sources"),
    [
        ("average", "red,blue,red", {0: [0], 1: [0, 1], 2: [0, 1, 2]}),
        ("previous", "A,A,B", {1: [0], 2: [1]}),
        ("colour", "a,blue,rose,and,cup", {2: [1], 4: [1]}),
        ("colour", "red,blue,hat", {}),
        ("copy", "red A,blue B,A?,A?", {2: [0], 3: [0]}),
        ("copy", "red A,blue A,A?", {}),
        ("copy", "red A,B?", {}),
        ("rest", "▸,red A,B?,A?", {2: [0], 3: [1]}),
        ("induction", "▸,A,B,A,B", {3: [2], 4: [3]}),
        ("induction", "▸,A,A,B", {}),
        ("induction", "A,B,A,C,A", {}),
    ],
)
def test_a_goal_names_what_to_read_or_rejects_the_sequence(name, sequence, sources):
    assert SPECS[f"puzzle-{name}"].sources(sequence.split(",")) == sources


@pytest.mark.parametrize(
    ("q", "k", "v", "said"),
    [
        (
            {},
            {},
            TWO_COLOURS,
            "“hat” gets 0.33 of red, not 1.00. It should read “red”, but “a” also",
        ),
        ({"noun": [1]}, {"noun": [2]}, TWO_COLOURS, "but “hat” wins, by 2 to 0."),
        ({"noun": [1]}, {"adjective": [1]}, TWO_COLOURS, "“red” scores 1 and its best rival 0"),
        ({"noun": [3]}, {"adjective": [3]}, {"red": [2, 0]}, "2.00 of red, not 1.00. It looks in"),
    ],
)
def test_a_fault_is_given_its_cause(q, k, v, said):
    player = Player("puzzle-colour")
    player.send("restore", record(player, [{"q": q, "k": k, "v": v}]))
    assert said in player.text(".circuit-why")


def record(player, answer):
    return json.dumps(Player(player.id).enter(answer).reply["saved"])


def test_uneven_weights_are_the_cause_when_an_average_is_wanted():
    player = Player("puzzle-average").enter([{"q": {"blue": [1]}, "k": {"red": [2]}, "v": COLOURS}])
    assert "its weights are uneven" in player.text(".circuit-why")


def test_the_picture_shows_the_chosen_query_and_every_key():
    player = Player("puzzle-copy").send("load").send("query", 3)
    keys = [td.get_text() for td in player.html.select(".circuit-vectors td")]
    assert player.text(".circuit-query") == "0, 2, 0, 3"
    assert keys == ["2, 0, 0, 0", "0, 2, 0, 0", "0, 0, 2, 0", "0, 2, 0, −3", "2, 0, 0, −3"]


def test_presses_take_a_cell_round_its_steps():
    player = Player("puzzle-thin")
    assert [player.send("cell", 0).matrix("w_q")[0][0] for _ in range(5)] == [1, 2, 3, -3, 0]


@pytest.mark.parametrize("name", ["cell", "query", "layer"])
@pytest.mark.parametrize("value", ["-1", "999", "x", ""])
def test_an_impossible_press_changes_nothing(name, value):
    player = Player("puzzle-colour")
    assert player.send(name, value).reply["state"] == player.data["state"]


def test_looking_at_the_solution_neither_passes_nor_touches_the_learners_grid():
    player = Player("puzzle-colour").send("cell", 0)
    mine = player.grid
    player.send("solution").send("cell", 1)
    assert player.matrix("w_q") == [[3], [0], [0], [0]]
    assert (player.grid, player.result, player.reply["saved"]["passed"]) == (mine, "fail", None)
    assert player.send("solution").matrix("w_q") == [[1], [0], [0], [0]]


def test_every_grid_that_a_button_replaced_can_be_brought_back():
    player = Player("puzzle-colour")
    first = player.enter(OVERFITTED[player.id]).grid
    second = player.send("reset").send("reset").enter(OTHER[player.id]).grid
    solution = player.send("load").send("load").grid
    assert [player.send("undo").grid for _ in range(4)] == [second, first, solution, second]


def test_a_pass_outlives_further_tinkering_and_a_reload():
    player = Player("puzzle-colour").send("hint").enter(OTHER["puzzle-colour"])
    passed = player.grid
    assert player.send("cell", len(passed) - 1).result == "fail"
    reopened = Player(player.id).send("restore", json.dumps(player.reply["saved"]))
    assert reopened.grid == player.grid
    assert reopened.reply["standing"]["finished"]
    assert len(reopened.html.select(".circuit-hints p")) == 1
    assert reopened.send("recall").grid == passed


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=5,
)
SIZE = len(COLOUR.puzzle.cells)
GRIDS = JSON | st.lists(st.integers(-1, 4) | st.just(1.0), min_size=SIZE, max_size=SIZE)
RECORDS = {"grid": GRIDS, "passed": GRIDS, "set_aside": st.lists(GRIDS, max_size=2), "hints": JSON}


@given(JSON | st.fixed_dictionaries(RECORDS))
def test_any_record_opens_as_a_playable_puzzle(stored):
    player = Player("puzzle-colour").send("restore", json.dumps(stored))
    assert len(player.send("undo").send("recall").send("cell", 0).grid) == SIZE
    assert set(player.grid) <= set(COLOUR.steps)


def test_a_record_cannot_claim_a_pass_that_its_grid_does_not_earn():
    zeros = [0] * SIZE
    stored = {"grid": zeros, "passed": zeros, "set_aside": [], "hints": 0}
    player = Player("puzzle-colour").send("restore", json.dumps(stored))
    assert not player.reply["standing"]["finished"]


def test_a_token_stays_text():
    tokens = COLOUR.tokens | {"<b>*x*": ["noun"]}
    player = Player("puzzle-colour").with_spec(
        tokens=tokens, opening=["a", "red", "<b>*x*", "and", "a"]
    )
    assert player.text(".circuit-why").startswith("“<b>*x*” gets")
    assert player.text(".token[aria-pressed=true]").startswith("<b>*x*")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"opening": ["a", "red", "hut", "and", "a"]}, 'names "hut"; choose one of a, the'),
        ({"opening": ["a"] * 5}, "has no token that this goal can judge"),
        ({"patterns": [[["a"]]]}, "needs 5 lists"),
        ({"patterns": [[list(COLOUR.tokens)] * 5]}, "makes 537824 sequences"),
        ({"patterns": [[["a"]] * 5]}, "only the opening"),
        ({"tokens": COLOUR.tokens | {"a": ["position-2"]}}, "positions are added for you"),
        ({"mark": "verb"}, "verb"),
        ({"steps": [1, 2, 3]}, "needs 0"),
        ({"steps": [0, 1, 2]}, 'holds 3; add that to "steps"'),
        ({"tints": {"red": 8}}, "tints"),
        ({"layers": []}, "one layer or two"),
    ],
)
def test_a_teachers_mistake_is_named(change, message):
    with pytest.raises(SpecError, match=message):
        replace(COLOUR, **change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"solution": {"v": TWO_COLOURS}}, 'solution that fails on "a red hat and coat"'),
        ({"start": COLOUR.layers[0].solution}, "solved from the start"),
        ({"start": {"q": {"noun": [1, 1]}}}, "needs 1 numbers in q.noun"),
        ({"start": {"q": {"position-1": [1]}}}, "in no grid"),
        ({"given": ["q", "k", "v"]}, "leaves no grid"),
        ({"width": 4}, "makes 10 columns"),
    ],
)
def test_a_mistake_in_a_layer_is_named(change, message):
    with pytest.raises(SpecError, match=message):
        replace(COLOUR, layers=[replace(COLOUR.layers[0], **change)])


def test_a_lesson_must_name_the_features_and_give_the_hints():
    assert circuit.words(SPECS["puzzle-previous"]) == ["task", "hints.1", "hints.2", "hints.3"]
    assert "features.after-a" in circuit.words(SPECS["puzzle-induction"])
