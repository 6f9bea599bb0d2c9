"""The chapter `gpt2`: what holds across its figures, its listings and its sums."""

import json
import shutil

import pytest

from attention_core import Generator
from attention_widgets import sums
from site_builder.base.problems import BuildError
from site_builder.commands.build import check
from support.gpt2_course import write_course
from support.widgets import Driver, lesson_html


@pytest.fixture
def lab():
    return Driver("gpt2", "lab")


def test_what_the_lesson_says_in_words_holds(lab):
    assert "␣them" in lab.send("group", "9.6 9.9 10.0").text(".gpt2-verdict")
    lab.send("example", "list").send("group", "5.1 5.5 6.9 7.2 7.10")
    assert "␣tiger" in lab.text(".gpt2-verdict")
    assert sum("/" in b.text for b in lab.send("example", "chinese").html.select("bdi")[:10]) == 7
    effects = Driver("gpt2", "effects").widget
    dots = effects.hooks.facts(effects.spec)
    assert min(dots, key=lambda head: dots[head][1]) == "head_0_0"
    assert dots["head_9_6"][1] > effects.hooks.view(effects.spec, effects.start())["p"]


def test_figures_carry_only_their_excerpt():
    figures = lesson_html("gpt2").select("[data-widget^=gpt2-] [data-widget-data]")
    assert max(len(str(json.loads(data.string)["definition"])) for data in figures) < 10_000


@pytest.mark.parametrize("seed", range(5))
def test_the_quiz_sums(seed):
    drawn = sums.draw("gpt2.induction_target", Generator(seed))
    letters = drawn.givens["text"].split()
    assert drawn.answers["right"] == letters[letters.index(letters[-1]) + 1]
    drawn = sums.draw("gpt2.new_weights", Generator(seed))
    assert drawn.answers["right"] == f"{144 * (int(drawn.givens['cached']) + 1):,}"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gpt2, recorded: recorded.json, example: nams", 'is "nams"; choose one of names'),
        ("gpt2, recorded: recorded.json, example: names, head: '12.0'", "from 0.0 to 11.11"),
        ("gpt2, recorded: other.yaml, example: names", "is not a recording"),
        ("gpt2-heads, recorded: recorded.json, example: list, heads: {a: x}", 'has "x"'),
        ("gpt2-effects, recorded: recorded.json, example: journey", "lacks its own next token"),
    ],
)
def test_a_teachers_mistake_is_named(tmp_path, spec, message):
    write_course(tmp_path)
    shutil.copy(tmp_path / "course.yaml", tmp_path / "gpt2/other.yaml")
    (tmp_path / "gpt2/widgets.yaml").write_text(f"- {{id: lab, kind: {spec}}}\n")
    with pytest.raises(BuildError, match=f"widgets.yaml:1: .*{message}"):
        check(tmp_path)
