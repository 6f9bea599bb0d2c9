"""Pointing, tabs and steppers work before Python has started."""

import random
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import Event
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_course
from site_builder.lessons.widgets.pieces import Pieces
from site_builder.lessons.widgets.reachable import reachable
from support.widgets import Driver, lesson_html, spell

PAGES = load_course(BUNDLED_COURSE).page_names
POINT = re.compile(r'data-point="([^"]*)"')
TAB_OR_STEP = re.compile(
    r'(?:<label><input type="radio"[^>]*|<button[^>]*(?= name="(?:previous|next|step)"))'
    r' name="([^"]*)" value="([^"]*)"'
)


def tabs_and_steps(html):
    return {unescape("=".join(pair)) for pair in TAB_OR_STEP.findall(html)}


def hovers(html):
    return set(map(unescape, POINT.findall(html)))


def moves_of(table, state):
    return {k: v for place in table["controls"][state] for k, v in table["moves"][place].items()}


def drivers(page):
    return (Driver(page, root["id"]) for root in lesson_html(page).select("[data-widget]"))


def assert_shows(driver, table, at):
    assert spell(table["pieces"], table["views"][at]) == driver.reply["html"]
    assert driver.reply["state"] == {
        name: field["values"][field["chosen"][at] if field["chosen"] else 0]
        for name, field in table["fields"].items()
    }


def test_the_patterns_find_each_sort_of_control():
    html = Driver("masks", "split").reply["html"]
    assert {"heads=2", "previous=", "next=", "step=4"} <= tabs_and_steps(html)
    assert "element=0,0" in hovers(html)


@pytest.mark.parametrize("page", PAGES)
def test_no_tab_or_step_waits_and_no_hover_of_the_opening_view(page):
    for driver in drivers(page):
        opening = driver.reply["html"]
        if driver.id == "writer":  # a view for each of its tokens would take a megabyte
            continue
        if not (table := driver.previews):
            assert not tabs_and_steps(opening) | hovers(opening), driver.id
            continue
        assert not hovers(opening) - moves_of(table, 0).keys(), driver.id
        for state, view in enumerate(table["views"]):
            sent = tabs_and_steps(spell(table["pieces"], view))
            assert not sent - moves_of(table, state).keys(), driver.id


@pytest.mark.parametrize("page", PAGES)
def test_a_walk_through_the_previews_shows_what_python_would(page):
    rng = random.Random(0)
    for driver in (one for one in drivers(page) if one.previews):
        table, at = driver.previews, 0
        pointed = sorted(hovers(driver.reply["html"]))
        for event in rng.sample(pointed, min(len(pointed), 5)):
            hovering = Driver(page, driver.id).send(*event.split("=", 1))
            assert_shows(hovering, table, moves_of(table, 0)[event])
        names = {event.split("=")[0] for event in pointed}
        for _ in range(min(len(table["views"]), 30)):
            moves = [
                one for one in moves_of(table, at).items() if one[0].split("=")[0] not in names
            ]
            if moves:
                event, at = rng.choice(moves)
                assert_shows(driver.send(*event.split("=", 1)), table, at)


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
            moves = moves_of(driver.previews, 0)
            waiting = {it["name"] for it in radios if f"{it['name']}={it['value']}" not in moves}
            assert waiting == ({"pick"} if driver.widget.kind == "gpt2" else set())


@pytest.mark.parametrize(
    ("widget_id", "hover", "events"),
    [
        ("lab", "cell-0=1,2", ["view=weights", "sample=1", "view=masks"]),
        ("split", "element=0,1", ["next=", "bug=on", "step=4"]),
    ],
)
def test_pointing_leaves_the_tabs_and_steppers_working(widget_id, hover, events):
    driver = Driver("masks", widget_id)
    table = driver.previews
    at = moves_of(table, 0)[hover]
    for event in events:
        at = moves_of(table, at)[event]
        assert_shows(driver.send(*event.split("=")), table, at)
