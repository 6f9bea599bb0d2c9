"""The page and the worker send each other only the fields of a state that have changed."""

import json
from dataclasses import replace

import pytest

from attention_widgets.engine import browser
from site_builder.course.templating import environment
from support.widgets import Driver


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(browser, "_environment", environment)
    monkeypatch.setattr(browser, "_widgets", {})

    def ask(state, *events, definition=None):
        sent = [{"name": name, "value": value} for name, value in events]
        request = {"id": "book-dropout", "definition": definition, "state": state, "events": sent}
        return json.loads(browser.handle(json.dumps(request)))

    data = Driver("attention", "book-dropout").data
    assert ask(data["state"], definition=data["definition"])["state"] == {}
    return ask


def test_a_field_that_is_left_out_stays_as_it_was_last_told(ask):
    assert ask({}, ("p", "0.25"))["state"] == {"p": 0.25}
    assert ask({"p": 0.25}, ("resample", ""))["state"] == {"draw": 1}
    expected = Driver("attention", "book-dropout").send("p", 0.25).send("resample")
    assert ask({"draw": 1})["html"] == expected.reply["html"]


def test_a_reply_that_the_page_does_not_take_up_changes_nothing(ask):
    opening = ask({})["html"]
    assert ask({}, ("p", "0.25"))["html"] != opening
    assert ask({})["html"] == opening


def test_a_state_that_cannot_be_sent_names_the_cause(ask, monkeypatch):
    widget, _ = browser._widgets["book-dropout"]
    hooks = replace(widget.hooks, update=lambda spec, state, _: replace(state, mode={"a set"}))
    monkeypatch.setitem(vars(widget), "hooks", hooks)
    with pytest.raises(TypeError, match="must survive JSON, but this one holds a set"):
        ask({}, ("mode", ""))
