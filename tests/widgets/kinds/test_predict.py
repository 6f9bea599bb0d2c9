"""The kind `predict`."""

import json

from support.widgets import Driver, lesson_html


def test_a_prediction_is_saved_and_outlives_its_option():
    name = lesson_html("attention").select_one("[data-widget=predict]")["id"]
    asked = Driver("attention", name)
    unanswered = asked.reply["html"]
    assert asked.reply["saved"] is None
    record = asked.send("guess", asked.widget.spec.answer).reply["saved"]
    restored = Driver("attention", name).send("restore", json.dumps(record))
    assert restored.html.fieldset["data-result"] == "right"
    for other in ({"guess": "removed"}, None, [1]):
        assert restored.send("restore", json.dumps(other)).reply["html"] == unanswered


def test_a_wrong_prediction_cannot_be_changed_into_a_right_one():
    asked = Driver("attention", "predict-self")
    spec = asked.widget.spec
    wrong = next(option for option in spec.options if option != spec.answer)
    asked.send("guess", wrong).send("guess", spec.answer)
    assert (asked.text(".verdict b"), asked.reply["saved"]) == ("Not this time.", {"guess": wrong})
    assert [radio["value"] for radio in asked.html.select("input:not([disabled])")] == [wrong]
