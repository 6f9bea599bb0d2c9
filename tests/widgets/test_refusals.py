"""Refused text stays in its field, with the reason, until something else fills that field."""

from dataclasses import asdict, replace

import pytest
from bs4 import BeautifulSoup

from support.widgets import Driver, respond


def press(driver, name, value):
    driver.exchange([{"name": name, "value": value, "click": True}])
    return driver


def test_a_button_of_the_mask_lab_keeps_refused_ids_and_the_reason():
    lab = Driver("masks", "lab-leak").send("ids", "1 2 <x")
    reason = lab.text("[role=alert]")
    press(lab, "change", "1")
    assert lab.html.select_one("[name=change][aria-pressed=true]")["value"] == "1"
    assert lab.text("[name=ids]") == "1 2 <x"
    assert lab.text("[role=alert]") == reason != ""
    assert lab.send("ids", "1 2 3").text("[role=alert]") == ""


def test_the_refusal_of_a_button_goes_with_the_next_press():
    lab = press(Driver("masks", "lab-leak"), "change", "99")
    assert lab.text("[role=alert]")
    assert press(lab, "change", "1").text("[role=alert]") == ""


@pytest.mark.parametrize(
    ("button", "shown"), [("run", "refused"), ("sample", "7 8"), ("reset", "17 42")]
)
def test_only_a_button_that_refills_the_field_takes_refused_text_away(button, shown):
    widget = Driver("masks", "lab").widget
    lab = widget.hooks

    def update(spec, state, event):
        if event.name == "sample":
            return replace(state, text="7 8")
        return lab.update(spec, state, event)

    vars(widget)["hooks"] = replace(lab, update=update)
    events = [{"name": "ids", "value": "refused"}, {"name": button, "value": "", "click": True}]
    reply = respond(widget, {"state": asdict(widget.start()), "events": events})
    assert BeautifulSoup(reply["html"], "html.parser").textarea.text.strip().startswith(shown)
    assert bool(reply["rejection"]) == (button == "run")
