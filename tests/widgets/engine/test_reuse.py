"""A part that is kept from an earlier drawing is never stale."""

import random

import pytest

from attention_widgets.reuse import once
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_course
from site_builder.lessons.widgets.session import offered_events
from support.widgets import Driver, lesson_html, respond


def assert_as_if_new(driver):
    fresh = respond(driver.widget, driver.reply | {"events": []})
    assert driver.reply["html"] == fresh["html"]


@pytest.mark.parametrize("page", load_course(BUNDLED_COURSE).page_names)
def test_a_used_widget_draws_as_a_new_one_does(page):
    rng = random.Random(0)
    for root in {
        one["data-widget"]: one for one in lesson_html(page).select("[data-widget]")
    }.values():
        driver = Driver(page, root["id"])
        # Each control once in every round, so that each is the only change at some time.
        for _ in range(4):
            events = offered_events(driver.reply["html"])
            rng.shuffle(events)
            for name, value in {event.name: event.value for event in events}.items():
                assert_as_if_new(driver.send(name, value))


@pytest.mark.parametrize(
    ("page", "widget_id", "name", "typed", "then"),
    [
        ("masks", "lab", "ids", "1 two", ["3 4", "3  4"]),
        ("playground", "playground", "heads", "x", ["3", "1"]),
        ("train", "trainer", "seed", "x", ["5"]),
        ("gpt2", "lab", "layer", "99", ["1"]),
    ],
)
def test_refused_input_shows_and_goes(page, widget_id, name, typed, then):
    driver = Driver(page, widget_id).send(name, typed)
    assert driver.text("[role=alert]")
    assert_as_if_new(driver)
    for value in then:
        assert_as_if_new(driver.send(name, value))
    assert not driver.text("[role=alert]")


def test_outside_a_drawing_nothing_is_kept():
    assert [once("name", caller=[n].pop) for n in (1, 2)] == [1, 2]
