"""Pointing, tabs and steppers work before Python has started."""

import random
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import Event
from site_builder.lessons.pieces import Pieces
from site_builder.lessons.reachable import reachable
from site_builder.paths import BUNDLED_COURSE
from site_builder.reading.course import load_course
from support.widgets import Driver, lesson_html, spell

PAGES = load_course(BUNDLED_COURSE).page_names
POINT = re.compile(r'data-point="([^"]*)"')
TAB_OR_STEP = re.compile(
    r'(?:<label><input type="radio"[^>]*|<button[^>]*(?= name="(?:previous|next|step)"))'
    r' name="([^"]*)" value="([^"]*)"'
)


def sent_by(html):
    named = ("=".join(pair) for pair in TAB_OR_STEP.findall(html))
    return set(map(unescape, [*POINT.findall(html), *named]))


def moves_of(table, state):
    return {k: v for place in table["controls"][state] for k, v in table["moves"][place].items()}


def drivers(page):
    return (Driver(page, root["id"]) for root in lesson_html(page).select("[data-widget]"))


def test_the_patterns_find_each_sort_of_control():
    expected = {"element=0,0", "heads=2", "previous=", "next=", "step=4"}
    assert expected <= sent_by(Driver("masks", "split").reply["html"])


@pytest.mark.parametrize("page", PAGES)
def test_no_view_that_is_drawn_ahead_has_a_tab_step_or_hover_that_waits(page):
    for driver in drivers(page):
        if not (table := driver.data["previews"]):
            assert not sent_by(driver.reply["html"]), driver.widget.id
            continue
        sent = {view: sent_by(spell(table["pieces"], view)) for view in set(table["views"])}
        for state, view in enumerate(table["views"]):
            assert not sent[view] - moves_of(table, state).keys(), driver.widget.id


@pytest.mark.parametrize("page", PAGES)
def test_a_walk_through_the_previews_shows_what_python_would(page):
    rng = random.Random(0)
    for driver in (one for one in drivers(page) if one.data["previews"]):
        table, at = driver.data["previews"], 0
        for _ in range(min(len(table["views"]), 100)):
            moves = table["moves"][rng.choice(table["controls"][at])]
            event, at = rng.choice(list(moves.items()))
            reply = driver.send(*event.split("=", 1)).reply
            assert spell(table["pieces"], table["views"][at]) == reply["html"]
            assert reply["state"] == {
                name: field["values"][field["chosen"][at] if field["chosen"] else 0]
                for name, field in table["fields"].items()
            }


def test_past_the_limit_the_nearest_states_are_kept():
    widget = Driver("attention", "simple-steps").widget
    states, controls, moves = reachable(widget, widget.start(), most=2)
    assert states == [widget.start(), widget.update(widget.start(), Event("next"))[0]]
    assert {target for place in controls[1] for target in moves[place].values()} == {0, 1}


@given(st.lists(st.lists(st.sampled_from(["\n", "</div>", "</tr>", "a", "中"])).map("".join)))
def test_pieces_spell_every_text_as_it_was(texts):
    pieces = Pieces()
    numbers = [pieces.add(text) for text in texts]
    assert [spell(pieces.table, number) for number in numbers] == texts


@pytest.mark.parametrize("page", PAGES)
def test_every_opening_choice_is_drawn_ahead(page):
    """Quizzes are graded and saved by Python, and each of GPT-2's heads has its own heatmaps."""
    for driver in (one for one in drivers(page) if one.widget.kind != "quiz"):
        if radios := driver.html.select("input[type=radio]"):
            moves = moves_of(driver.data["previews"], 0)
            waiting = {it["name"] for it in radios if f"{it['name']}={it['value']}" not in moves}
            assert waiting == ({"pick"} if driver.widget.kind == "gpt2" else set())


@pytest.mark.parametrize(
    ("widget_id", "events"),
    [
        ("lab", ["cell-0=1,2", "view=weights", "sample=1", "view=masks", "cell-1=4,4"]),
        ("lab-leak", ["change=4", "sample=1", "view=weights", "view=leak", "change=0"]),
        ("split", ["element=0,1", "next=", "bug=on", "element=3,5", "step=4"]),
    ],
)
def test_pointing_leaves_the_tabs_and_steppers_working(widget_id, events):
    driver = Driver("masks", widget_id)
    table, at = driver.data["previews"], 0
    for event in events:
        at = moves_of(table, at)[event]
        shown = spell(table["pieces"], table["views"][at])
        assert shown == driver.send(*event.split("=")).reply["html"]
