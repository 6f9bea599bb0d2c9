"""Every bundled widget's links, along seeded walks and under seeded damage."""

import random

import pytest

from support.linking import link_to, of_steps, opened, steps_in
from support.sweeping import COURSE
from support.widgets import Driver, lesson_html

pytestmark = pytest.mark.slow

ODD_VALUES = ["", "-1", "1e999", "nan", "99999999999", "0.123456", "<x>", "7,99", "\ud800", "[]"]
PERSONAL = ("quiz", "predict", "hand-in")
ODD_NAMES = ["restore", "job-done", "watched", "code", "link", "__class__"]


def widgets_of(page):
    """One of each kind, but for those that write their own links."""
    roots = lesson_html(page).select("[data-widget]:not(:has([data-link-field]))")
    return {root["data-widget"]: root["id"] for root in roots}


def walked(page, widget, rng):
    """The figure after some uses that run nothing, and those uses."""
    figure, trail = Driver(page, widget), []
    before = figure.reply
    for event in figure.wander(rng, 10):
        if figure.reply["job"] or figure.reply["rejection"]:
            figure.reply = before
        else:
            trail.append(event)
            before = figure.reply
    figure.exchange([])
    return figure, trail


@pytest.mark.parametrize("page", COURSE.page_names)
def test_a_link_opens_what_was_shown_and_a_changed_one_never_breaks_the_figure(page):
    for kind, widget in widgets_of(page).items():
        rng = random.Random(widget)
        figure, trail = walked(page, widget, rng)
        shown, made = figure.reply["html"], link_to(figure, trail)
        other = Driver(page, widget)
        opening, link = other.reply["html"], made["link"]
        if kind in PERSONAL:
            assert steps_in(link) == [], (widget, trail)
            shown = opening
        else:
            assert made["whole"], (widget, trail)
        assert opened(other, link)["html"] == shown, widget

        for at in rng.sample(range(len(link)), 8):
            assert opened(other, link[:at])["linkFault"], (widget, at)
            reply = opened(other, link[:at] + rng.choice("aZ0-.%") + link[at + 1 :])
            assert reply["html"] == (opening if reply["linkFault"] else shown), (widget, at)

        for value in ODD_VALUES:
            steps = steps_in(link) or [["step", "0"]]
            rng.choice(steps)[1] = value
            reply = opened(other, of_steps(*steps))
            assert reply["html"] == opening or not reply["linkFault"], (widget, steps)
            assert "<x>" not in reply["html"]
            assert (reply["job"], reply["rejection"], reply["downloads"]) == (None, None, [])
        for name in ODD_NAMES:
            assert opened(other, of_steps([name, "{}"]))["linkFault"] == "link_unfit", widget
