"""The chapter `real-code`: its small figures, its sums, and what its prose says of them."""

import numpy as np
import pytest

from attention_core import Generator
from attention_core.latent import Latents, expanded
from attention_core.sizes import LayerSizes
from attention_widgets import sums
from attention_widgets.grading.exercise import load
from attention_widgets.specs import SpecError
from site_builder.base.paths import BUNDLED_COURSE
from support.reading import bars, note, number, stat
from support.widgets import Driver, lesson_html
from widgets.exercise_answers import TEXTS


def widget(widget_id, **changes):
    return Driver("real-code", widget_id).with_spec(**changes)


def test_the_two_forms_agree_until_the_heads_own_keys_are_turned():
    fold = widget("fold")
    assert stat(fold, "made") == 3 * 6 * (2 + 2)
    assert stat(fold.send("form", "folded"), "made") == 3 * (4 + 4)
    np.testing.assert_allclose(*fold.matrix("outputs"), atol=1e-5)
    one, other = fold.send("turned", "on").matrix("outputs")
    assert stat(fold, "difference") >= np.abs(np.subtract(one, other)).max() - 1e-4 > 0.01


def test_the_exercises_solution_gives_the_expanded_output():
    exercise = load(TEXTS["latent_attention"])
    for arguments in exercise.inputs:
        wanted = expanded(Latents(*arguments))[2]
        np.testing.assert_allclose(exercise.solution(*arguments)[1], wanted, atol=1e-12)


def test_folding_more_than_triples_the_work_of_a_pair_in_deepseek():
    plain = LayerSizes(7168, 128, 128, 192, 128)
    assert plain._replace(rank=512, d_rope=64).per_key / plain.per_key == (576 + 512) / (192 + 128)


def test_the_state_holds_as_many_values_as_a_key_has_features():
    recall = widget("recall").send("stored", 4)
    np.testing.assert_allclose(
        recall.matrix("recalled"), [[v] * 4 for v in (3, 7, 2, 5)], atol=1e-4
    )
    assert note(recall).startswith("Every value")
    # Eve's key overlaps Ann's by a half, and her value is 4.
    assert recall.send("stored", 5).matrix("recalled")[0] == pytest.approx([3, 3, 5, 5], abs=1e-3)
    assert note(recall).startswith("The values run")
    stored, softmax, table, state = np.transpose(recall.send("stored", 8).matrix("recalled"))
    np.testing.assert_allclose([softmax, table], [stored, state], atol=0.005)
    assert bars(recall) == [8 * 5, 4]


def test_the_square_catches_up_at_twelve_widths():
    """An MLP of three matrices, 8/3 as wide, has the parameters of GPT-2's."""
    work = widget("work", width=1024, heads=8, kv_heads=8, head_dim=128, mlp=2731)
    for power in 7, 13, 20:
        n, d = 2**power, 1024
        shown = [
            work.send("power", power).text(f"[data-stat={phase}-share]")
            for phase in ("prompt", "token")
        ]
        shares = [100 * n / (n + 12 * d), 100 * n / (n + 6 * d)]
        assert [number(text[:-1]) for text in shown] == pytest.approx(shares, abs=0.07)


def test_the_three_masks_show_as_many_pairs_as_they_should():
    members = widget("three-masks", source=["a", "b"]).html.select(".family-member")
    counts = [[path["d"].count("M") for path in one.select("path")] for one in members]
    assert counts == [[25, 0, 0], [15, 0, 10], [4 + 6, 6, 9]]


def test_the_prose_quotes_the_right_models():
    text = " ".join(lesson_html("real-code").get_text().split())
    for phrase in (
        "would be 40,960 numbers for each token in each layer. It stores 576.",
        "Falcon 7B lists 71",
        "Only 10 of its 62 layers",
        "take 2.91 GiB, against Llama’s 4 GiB",
        "only 12 of its 48 layers",
        "point at 53,247 tokens",
    ):
        assert phrase in text


@pytest.mark.parametrize("seed", range(10))
def test_the_quizs_sums_have_the_right_answers(seed):
    drawn = sums.draw("real_code.latent_cache", Generator(seed))
    given = {key: number(text) for key, text in drawn.givens.items()}
    assert number(drawn.answers["right"]) == given["rank"] + given["rope"]
    drawn = sums.draw("real_code.mixed_cache", Generator(seed))
    given = {key: number(text.split()[0]) for key, text in drawn.givens.items()}
    kib = given["each"] * (given["full"] * given["tokens"] + given["windowed"] * given["window"])
    size, unit = drawn.answers["right"].split()
    assert number(size) * {"MiB": 2**10, "GiB": 2**20}[unit] == pytest.approx(kib, rel=0.005)


@pytest.mark.parametrize(
    ("widget_id", "key", "value"),
    [
        ("fold", "tokens", ["a"]),
        ("reader", "presets", []),
        ("reader", "power", 21),
        ("work", "heads", 0),
        ("recall", "values", [1]),
        ("recall", "stored", 9),
        ("three-masks", "target", []),
    ],
)
def test_a_wrong_spec_names_its_key(widget_id, key, value):
    with pytest.raises(SpecError, match=f'^"{key}"'):
        widget(widget_id, **{key: value})


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "beginning that they have in common"),
        ("zh-Hant", "相同的開頭"),
        ("zh-Hans", "相同的开头"),
    ],
)
def test_every_edition_allows_that_conversations_share_a_cached_beginning(language, said):
    assert said in (BUNDLED_COURSE / "real-code" / language / "lesson.md").read_text("utf-8")
