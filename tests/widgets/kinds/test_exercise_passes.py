"""A pass belongs to one version of its exercise, and each library keeps its own."""

import json
from dataclasses import replace

import pytest

from attention_widgets.grading.exercise import load, source_of
from attention_widgets.grading.version import version_of
from attention_widgets.specs import SourceFile
from site_builder.course.copies import Copy
from support.widgets import Driver
from widgets.exercise_answers import TEXTS, in_torch
from widgets.kinds.test_exercise import finish_job

TEXT = TEXTS["dropout"]
RIGHT = source_of("dropout", TEXT)
CORRECTED = TEXT.replace("weights / (1 - p), 0.0", "weights / (2 - p), 0.0")
MORE_CASES = TEXT.replace("((3, 3), 0.5), ", "((3, 3), 0.5), ((1, 2), 0.6), ")
HIDDEN = "    hidden=lambda draw: [(draw(2), np.ones(2, bool), 0.9)],\n    cases=cases,"


def opened(text=TEXT, record=None, code=RIGHT):
    driver = Driver("build-it", "dropout")
    driver.with_spec(source=replace(driver.widget.spec.source, text=text))
    return driver.send("restore", json.dumps(record)).send("code", code)


def check(driver, code):
    return finish_job(driver.send("code", code).send("check"))


@pytest.fixture(scope="module")
def record():
    return check(opened(), RIGHT).reply["saved"]


@pytest.fixture(scope="module")
def released():
    return {"passed": RIGHT, "replaced": None, "hints": 0}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("import numpy", "# A comment\nimport numpy"),
        ("np.where(keep, weights / (1 - p), 0.0)", "1 / (1 - p) * keep * weights"),
        ("the same shape", "of one shape"),
        ('"no-rescale"', '"not-enlarged"'),
        ("    cases=cases,", HIDDEN),
    ],
)
def test_what_changes_no_visible_result_changes_no_version(old, new):
    assert old in TEXT
    assert version_of(load(TEXT.replace(old, new))) == version_of(load(TEXT))


@pytest.mark.parametrize("name", ["dropout", "block", "combined_mask", "online_softmax"])
def test_the_students_copy_is_all_that_the_version_is_made_of(name):
    exercise = load(TEXTS[name])
    copy = Copy(SourceFile(path="", text=TEXTS[name]), exercise).with_results()
    assert version_of(load(copy)) == version_of(exercise)


@pytest.mark.parametrize("saved", ["record", "released"])
def test_a_pass_ends_with_a_correction_and_returns_if_that_is_undone(saved, request):
    driver = finish_job(opened(CORRECTED, request.getfixturevalue(saved)))
    assert (driver.reply["marks"], driver.reply["job"]) == ({"result": None}, None)
    assert driver.text(".exercise-verdict").startswith("The exercise has changed")
    assert driver.reply["standing"]["version"] not in ("", version_of(load(CORRECTED)))
    listed = Driver("build-it", "download")
    listed.send("watched", json.dumps({"dropout": driver.reply["saved"]}))
    assert listed.text("[data-announce]") == "0 of 10 passed"
    assert "no longer counts" in check(driver, RIGHT).text(".exercise-verdict")
    undone = opened(TEXT, driver.reply["saved"])
    assert (finish_job(undone) if undone.reply["job"] else undone).reply["marks"][
        "result"
    ] == "pass"


def test_code_that_is_still_right_keeps_its_pass_unasked(record):
    driver = opened(MORE_CASES, record, "# another idea")
    assert driver.reply["saved"]["outdated"]
    saved = finish_job(driver).reply["saved"]
    assert saved == record | {"version": version_of(load(MORE_CASES)), "edited": True}
    assert opened(MORE_CASES, saved).reply["job"] is None
    assert driver.send("restore", json.dumps(record)).reply["job"] is None  # from an older tab


def test_a_released_pass_counts_even_if_it_cannot_be_checked_again(released):
    driver = opened(TEXT, released).send("job-failed", '"Failed to fetch"')
    assert (driver.reply["marks"], driver.reply["job"]) == ({"result": "pass"}, None)
    assert driver.reply["saved"] == released


def test_a_failed_check_takes_back_a_pass_that_was_luck(record):
    lucky = "def dropout(weights, keep, p): return np.random.rand(*weights.shape)"
    driver = check(opened(TEXT, record | {"passed": lucky}), lucky)
    assert (driver.reply["saved"]["passed"], driver.reply["standing"]["finished"]) == (None, False)


@pytest.mark.parametrize("order", [1, -1])
def test_each_library_keeps_its_pass_also_after_a_reload(order):
    (first, older), (second, newer) = [("numpy", RIGHT), ("torch", in_torch("dropout"))][::order]
    driver = check(check(check(opened(), older), newer + "# a draft"), newer)
    driver = opened(TEXT, driver.reply["saved"], newer)
    assert [button["value"] for button in driver.html.select("[name=recall]")] == [first]
    driver.send("recall", first)
    assert (driver.reply["state"]["code"], driver.reply["marks"]) == (older, {"result": "pass"})
    assert driver.reply["saved"]["passed"] == older  # which the download then holds
    assert driver.send("recall", second).reply["state"]["code"] == newer
