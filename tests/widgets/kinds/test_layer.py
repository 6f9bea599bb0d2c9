"""The picture of a whole layer: what it shows a reader, and what it tells a teacher."""

from copy import copy

import pytest

from support.layers import EXAMPLE, Layer, course_with_layer


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    return Layer(course_with_layer(tmp_path_factory.mktemp("layer")))


@pytest.fixture
def layer(opened):
    return copy(opened).with_spec()


def test_an_early_word_changes_the_guess_only_through_attention(layer):
    assert layer.text(".layer-guesses .is-winner") == "fly 0.89"
    assert layer.send("word", "fish").text(".layer-guesses .is-winner") == "swim 0.89"
    assert "key of “fish”, whose value brings in fins" in layer.text(".layer-verdict")
    layer.send("attention", "")
    for word in ("bird", "fish"):
        assert layer.send("word", word).text(".layer-guesses") == "fly 0.48 swim 0.48"
        assert not layer.html.select(".is-winner, .layer-words path")


def test_without_the_mask_a_token_reads_its_answer(layer):
    def first_guess(word):
        return layer.send("word", word).text("[data-point='at=next,0,0']")

    assert first_guess("bird") == first_guess("fish")
    layer.send("mask", "")
    assert [first_guess("bird"), first_guess("fish")] == ["bird 0.87", "fish 0.87"]
    assert "“the” now sees “fish”" in layer.text(".layer-verdict")
    assert "from 0.48 to 0.87" in layer.text(".layer-verdict")


@pytest.mark.parametrize(
    ("at", "arithmetic", "marks"),
    [
        ("q,3,0", "0.80×2.50 glue + 0×0 wings + 0×0 fins + 0.60×1.00 verb = 2.60", 3),
        ("k_turned,0,1", "0×0 glue + 0.90×2.00 wings + 0×2.00 fins + 0×0 verb = 1.80", 4),
        ("scores,3,1", "2.60×1.80 animal + 0.30×0 verb = 4.68", 3),
        ("masked,0,1", "4.50 → −∞", 2),
        ("weights,3,1", "27.36 exp(4.68 ÷ √2) ÷ (1.00 + 27.36 + 1.53 + 1.29)", 2),
        ("blend,3,0", "0.03×0 the + 0.88×0.90 bird + 0.05×0 likes + 0.04×0 to ≈ 0.79", 3),
        ("next,3,1", "0.80×3.00 glue + 0.79×0 wings + 0×3.00 fins + 0.60×3.00 verb = 4.20", 4),
    ],
)
def test_pointing_shows_what_made_a_number(layer, at, arithmetic, marks):
    assert layer.send("at", at).text(".layer-sum").startswith(arithmetic)
    assert len(layer.html.select(".layer-lit")) == marks


def test_rounded_factors_that_miss_their_result_are_not_called_equal(layer):
    layer.with_spec(decimals=1).send("at", "scores,1,3")
    assert layer.text(".layer-sum") == "0×0 animal + 1.4×1.2 verb ≈ 1.6"


def test_a_model_that_avoids_the_animal_is_described_as_it_is(layer):
    layer.with_spec(w_q=[[-5, 0], [0, 0], [0, 0], [0, 1]], next_words={"a": [1] * 4, "b": [0] * 4})
    assert "key of “likes”, whose value is all zeros" in layer.text(".layer-verdict")
    assert layer.send("at", "weights,3,1").text(".layer-sum").startswith("6.2e−03 exp(−7.20 ÷ √2)")
    assert "each token can see" in layer.send("mask", "").text(".layer-verdict")


@pytest.mark.parametrize("at", ["", "nothing,0,0", "q,4,0", "q,0,2", "q,a,b"])
def test_a_place_outside_the_picture_is_refused(layer, at):
    assert layer.send("at", at).reply["rejection"]
    assert layer.reply["state"]["at"] is None


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"example": {"tokens": list("abcdefg"), "embeddings": [[0] * 4] * 7}}, "has 7 tokens"),
        ({"w_q": None, "w_k": None, "w_v": None}, '"w_q" is missing; give w_q, w_k and w_v'),
        ({"w_v": [[0, 1, 0, 0], [0, 0, 1, 0]]}, '"w_v" is 4 wide; give 1 to 3 columns'),
        ({"features": ["a", "b"]}, "has 2 names for the 4 columns of the embeddings"),
        ({"matches": ["a", "a"]}, '"matches" has a name twice'),
        ({"values": ["wings", "legs"]}, 'has "legs", which is no feature'),
        ({"next_words": {"fly": [1] * 4}}, '"next_words" has 1 words; give 2 to 8'),
        ({"alternatives": {"fish": [1]}}, 'has 1 numbers for "fish"'),
        ({"alternatives": {"bird": [1] * 4}}, 'has "bird" itself'),
        ({"swap": "cat"}, '"swap" is "cat"; choose one of the, bird, likes, to'),
        ({"swap": None}, '"swap" is missing'),
        ({"alternatives": {"fish": [0, 0, 30, 0]}}, "leads to 156 in scores"),
        ({"translated": True}, 'lacks the word "names.glue"'),
    ],
)
def test_a_teacher_is_told_what_is_wrong(tmp_path, changes, fault):
    assert fault in course_with_layer(tmp_path, **changes).mistakes()[0]


def test_a_teachers_words_stay_text_and_none_need_be_changeable(layer):
    example = layer.widget.spec.example
    marked = type(example)(tokens=["<s>", "a&b", '"', "*x*"], embeddings=example.embeddings)
    layer.with_spec(example=marked, swap=None, alternatives={}).send("at", "scores,3,0")
    assert layer.text(".layer-working p") == "The query of “*x*” times the key of “<s>”"
    assert not layer.html.select("s, [name=word]")
    assert layer.matrix("x") == EXAMPLE["example"]["embeddings"]
