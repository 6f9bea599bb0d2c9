"""Every kind serves examples other than the bundled course's."""

import random
import re
from dataclasses import replace

import pytest

from attention_widgets.specs import SpecError
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import Chapter, load_widget
from site_builder.course.kinds.folders import bundled_kinds
from site_builder.development import reference
from site_builder.lessons.widgets import previews
from site_builder.lessons.widgets.reachable import reachable
from support.any_kind import wander

NOT_A_NUMBER = re.compile(r'[=" ,>]-?nan[" ,%;<]|[=",]-?inf[",%;]')
SMALL = [["0.05"], ["-0.02"]]
# The rest of a spec that depends on its sentence, for three tokens of two features.
REFITTED = {
    "layer": {
        **{"features": ["a", "<x>"], "matches": ["<x>"], "values": ["<x>"]},
        **{"w_q": SMALL, "w_k": SMALL, "w_v": SMALL},
        **{"swap": '<x>"', "alternatives": {"rats": ["1", "0"]}},
        "next_words": {'<x>"': ["9", "0"], "mice": ["0", "9"]},
    }
}


@pytest.fixture(scope="module")
def examples():
    return reference.examples()


@pytest.fixture(autouse=True)
def few_previews(own_cache, monkeypatch):
    monkeypatch.setattr(
        previews, "reachable", lambda widget, opening, *_, **__: reachable(widget, opening, 2)
    )


@pytest.mark.parametrize("kind", bundled_kinds())
def test_its_example_survives_use(examples, kind):
    for html in wander(examples[kind], random.Random(0), steps=6):
        assert html
        assert not NOT_A_NUMBER.search(html)


@pytest.mark.parametrize("rows", [[["0", "0"]] * 3, [["-90", "80"], ["70", "1"], ["5", "5"]]])
def test_awkward_sentences_and_numbers(examples, rows):
    tried = [entry for entry in examples.values() if hasattr(entry.spec, "example")]
    for entry in (entry for entry in tried if not isinstance(entry.spec.example, str)):
        example = {"tokens": ["cats", '<x>"', "mice"], "embeddings": rows}
        data = {"id": "a", "kind": entry.kind, **entry.source.data, "example": example}
        data |= REFITTED.get(entry.kind, {})
        chapter = Chapter("one", BUNDLED_COURSE)
        load_widget(chapter, replace(entry.source, data=data))
        for html in wander(chapter.widgets["a"], random.Random(0), steps=2):
            assert "<x>" not in html, entry.kind
            assert not NOT_A_NUMBER.search(html), entry.kind


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text("utf-8") == reference.page(), (
        "run: python -m site_builder.reference"
    )


def test_the_reference_can_be_read_as_text():
    prose = [line for line in reference.page().splitlines() if not line.startswith("|")]
    assert max(map(len, prose)) <= 120


@pytest.mark.parametrize(("key", "value"), [("heads", 5), ("width", 0), ("dropout", 2)])
def test_stages_refuses_a_layer_that_cannot_exist(examples, key, value):
    with pytest.raises(SpecError, match=key):
        replace(examples["stages"].spec.goal, **{key: value})
