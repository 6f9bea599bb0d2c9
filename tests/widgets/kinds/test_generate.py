"""The kinds `generate` and `mistake-survey`, on the real model tiny."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest

from attention_core.models.mistakes import MISTAKES
from attention_core.models.passes import forward
from attention_widgets.running import borrowing
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.cli import main
from support.widgets import Driver
from support.writing import FUNCTIONS, GPT2, solution, tiny, work


@pytest.fixture
def writer():
    return Driver("generate", "writer").send("tokens", 12)


def text(writer):
    return writer.html.select_one("output[name=text]").get_text()


def passed(widget, **answers):
    return widget.send("watched", json.dumps({n: {"passed": code} for n, code in answers.items()}))


def mine(writer, **answers):
    return work(passed(writer, **answers).send("attention", "mine").send("generate"))


def test_the_opening_is_what_the_model_writes():
    writer = Driver("generate", "writer")
    recorded, loss = text(writer), writer.text("output[name=loss]")
    assert len(recorded) == 120
    assert writer.reply["saved"] is None
    work(writer.send("generate"))
    assert (text(writer), writer.text("output[name=loss]")) == (recorded, loss)
    assert writer.reply["marks"] == {"result": "done"}
    assert text(work(writer.send("tokens", 20).send("redraw"))) != recorded[:20]


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_stands_beside_the_right_text_as_the_survey_says(writer, name):
    right, survey = text(writer)[:12], Driver("generate", "survey")
    work(writer.send("attention", name).send("generate"))
    assert writer.html.select_one("[data-right-text]").get_text() == right != text(writer)
    row = survey.html.select_one(f"[data-code={name}]")
    assert row.samp.get_text().startswith(text(writer).replace("\n", "↵"))
    assert float(writer.text("output[name=loss]")) == pytest.approx(float(row.b.text), abs=0.0051)


def test_the_likeliest_text_repeats_itself_as_the_lesson_says(writer):
    written = text(work(writer.send("temperature", 0).send("tokens", 150).send("generate")))
    assert max(written.count(written[i : i + 12]) for i in range(138)) > 1


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_right_answers_write_the_courses_text(writer, library):
    expected = text(writer)[:12]
    mine(writer, **{name: solution(name, library) for name in FUNCTIONS})
    assert text(writer) == expected
    assert writer.html.select_one("[data-check]")["data-check"] == "same"
    assert writer.text("[data-calls=attend]") == f"attend × {4 * 12}"
    assert writer.text("[data-calls=next_token_weights]").endswith("× 12")


def test_it_is_the_learners_code_that_runs(writer):
    always_q = "def next_token_weights(x, t, k):\n    print('me')\n    return np.eye(256)[113]"
    assert text(mine(writer, next_token_weights=always_q)) == "q" * 12
    assert writer.text("details samp").startswith("me me")
    assert "is yours" in writer.text("[data-function=next_token_weights]")
    assert "until you pass it" in writer.text("[data-function=block]")
    mine(writer, block="def block(x, *parts):\n    return x + parts[1](x)")
    assert "logits differ" in writer.text("[data-check=different]")
    assert "passed none" in mine(writer).text(".note")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return x / 0j.imag.hex()", "raised an error"),
        ("return x[:, :2]", "where the model needs [71, 96]"),
        ("x * weight", "NoneType"),
        ("return x * np.nan", "NaN"),
        ("while x.size: pass", "still running"),
    ],
)
def test_a_failing_function_is_reported_with_its_line(writer, monkeypatch, body, words):
    monkeypatch.setattr(borrowing, "SECONDS", 0.2 if "while" in body else 7)
    before, inside_block = text(writer), solution("block")
    mine(writer, rms_norm=f"def rms_norm(x, weight):\n    {body}", block=inside_block)
    assert "Your rms_norm stopped the model" in writer.text("[role=alert]")
    assert words in writer.text("[role=alert]")
    assert writer.text(".exercise-trace span") == f"2 {body}"
    assert (writer.reply["marks"], text(writer)) == ({"result": "failed"}, before)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("prompt", "", "empty"),
        ("prompt", "注" * 86, "258 tokens"),
        ("prompt", "x" * 20_001, "20001 characters"),
        ("temperature", "-1", "from 0.01 to 5"),
        ("temperature", "nan", "from 0.01 to 5"),
        ("temperature", "1e-40", "from 0.01 to 5"),
        ("tokens", "1,000", "from 1 to 256"),
        ("tokens", "2.5", "from 1 to 256"),
        ("top_k", "", "whole number"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_run_is_refused_and_nothing_is_lost(writer, name, typed, words):
    before = text(writer)
    if writer.send(name, typed).send("generate").reply["job"]:
        work(writer)
    assert words in writer.text("[role=alert]")
    field = writer.html.select_one("[aria-invalid]")
    assert (field["name"], field.get("value", field.text.strip())) == (name, typed)
    assert text(writer) == before
    assert writer.send(name, "1").text("[role=alert]") == ""


@pytest.mark.parametrize("typed", ["0,5", " .5 ", "０．５"])
def test_a_temperature_as_people_type_it(writer, typed):
    assert (
        writer.send("temperature", typed).send("generate").reply["job"]["args"]["temperature"]
        == 0.5
    )


def test_the_context_ends_the_text_and_one_token_has_no_loss(writer):
    assert len(text(work(writer.send("prompt", "ab " * 84).send("generate")))) == 5
    assert "at most 256" in writer.text("#writer--status")
    assert work(writer.send("prompt", "<").send("generate")).text("output[name=loss]") == ""
    assert writer.text(".generate-prompt") == "<"


def test_a_second_press_stop_and_a_reload_lose_nothing(writer):
    job = writer.send("attention", "no-scale").send("generate").reply["job"]
    assert writer.send("generate").reply["job"] == job
    written = text(work(writer, finish=False).send("stop"))
    assert (len(written), writer.reply["marks"]) == (12, {"result": "stopped"})
    later = Driver("generate", "writer").send("restore", json.dumps(writer.reply["saved"]))
    assert (text(later), later.text("[name=attention] [selected]")) == (written, "Bug: no scaling")
    assert later.text("[data-right-loss]") == writer.text("[data-right-loss]")


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("DownloadError: Failed to fetch", "Check your connection"),
        ("RangeError: Maximum call stack size exceeded", "calls itself"),
    ],
)
def test_a_wait_and_a_failure_are_named_for_what_they_are(writer, cause, words):
    writer.send("generate").send("worker-waiting", '"start"')
    assert "Loading what" in writer.text("#writer--status")
    assert writer.send("worker-waiting", '""').text("#writer--status") == "Writing…"
    assert words in writer.send("job-failed", json.dumps(cause)).text("[role=alert]")


def reloaded(writer, change=lambda record: None):
    record = json.loads(json.dumps(writer.reply["saved"]))
    change(record)
    return Driver("generate", "writer").send("restore", json.dumps(record))


def is_marked_unfinished(writer):
    return bool(writer.html.select(".generate-unfinished"))


@pytest.mark.parametrize("ending", [[("stop", "")], [("job-timeout", "null")], []], ids=str)
@pytest.mark.parametrize("attention", ["course", "no-scale", "mine"])
def test_a_run_that_was_cut_short_never_looks_finished(writer, attention, ending):
    work(writer.send("attention", attention).send("generate"), finish=False)
    assert not is_marked_unfinished(writer)
    for event in ending:
        assert is_marked_unfinished(writer.send(*event).send("model", "tiny"))
    later = reloaded(writer)
    assert is_marked_unfinished(later)
    assert "stopped before its end" in later.text("#writer--status")
    assert not is_marked_unfinished(reloaded(work(later.send("tokens", 3).send("generate"))))


@pytest.mark.parametrize(("written", "is_cut"), [(0, True), (5, True), (12, False)])
def test_a_comparison_saved_without_the_mark_is_judged_by_its_texts(writer, written, is_cut):
    def as_released(record):
        del record["run"]["unfinished"], record["run"]["right"]["tokens"][written:]
        if not written:
            del record["run"]["right"]

    work(writer.send("attention", "no-scale").send("generate"))
    assert is_marked_unfinished(reloaded(writer, as_released)) == is_cut


def settings(writer):
    fields = writer.html.select(".generate-fields :is(input, textarea, [selected])")
    return [field.get("value", field.text) for field in fields], text(writer)


def test_going_back_to_the_lessons_settings_loses_nothing(writer):
    opening = Driver("generate", "writer")
    assert opening.html.select_one("[name=reset]").has_attr("aria-disabled")
    first = settings(work(writer.send("prompt", "A").send("attention", "no-mask").send("redraw")))
    assert settings(writer.send("reset")) == settings(opening)
    second = settings(writer.send("temperature", "half-typed"))
    later = reloaded(writer.send("reset").send("reset"))
    assert (
        later.send("generate").reply["job"]["args"] == opening.send("generate").reply["job"]["args"]
    )
    assert [settings(later.send("undo")) for _ in range(3)] == [second, first, second]
    assert text(work(later.send("undo").send("generate"))) == first[1]  # so the seed is back too
    later = reloaded(later.send("reset").send("discard"))
    assert later.html.select_one("[name=undo]").has_attr("aria-disabled")


def test_a_choice_that_was_taken_back_is_saved_too(writer):
    writer.send("attention", "no-mask").send("attention", "course")
    assert writer.reply["saved"]["attention"] == "course"


def test_the_lesson_says_truly_that_a_bug_shows_in_the_spelling_or_in_the_loss():
    rows = json.loads((BUNDLED_COURSE / "generate/survey.json").read_bytes())["tiny"]["rows"]
    lessons = " ".join(path.read_text("utf-8") for path in BUNDLED_COURSE.glob("*/en/lesson.md"))
    english = set(re.findall("[a-z]+", lessons.lower()))

    def is_english(name):
        words = re.findall("[a-z]+", rows[name]["text"].lower())
        return np.mean([word in english for word in words]) > 0.5

    spelled = {name for name in MISTAKES if is_english(name)}
    same_loss = {name for name in MISTAKES if rows[name]["loss"] == rows["course"]["loss"]}
    assert is_english("course")
    assert spelled >= {"no-mask", "no-transpose"}
    assert same_loss == {"position-zero"}
    assert not spelled & same_loss


@pytest.mark.parametrize("run", [None, 3, {}, {"chosen": {"tokens": [{"piece": "z"}]}}])
def test_a_damaged_record_opens_the_recorded_text(writer, run):
    record, before = {"model": "gone", "attention": "gone", "seed": -1, "run": run}, text(writer)
    record["set_aside"] = [run, record.copy()]
    assert text(writer.send("restore", json.dumps(record))) == before


def test_a_token_shows_its_candidates_and_each_heads_strongest_key(writer):
    work(writer.send("prompt", "KING HENR").send("temperature", 0).send("generate")).send(
        "token", 1
    )
    assert writer.text("[data-bars=candidates] .is-active dt") == "Y"
    layers = forward(list(b"KING HENR"), tiny().weights).layers
    keys = np.array([heads.weights[:, -1].argmax(-1) for heads in layers]).ravel()
    cells = [cell.text for cell in writer.html.select(".generate-heads td bdi")]
    assert cells == ["KING␣HENR"[key] for key in keys]


def test_it_says_what_cannot_matter_to_gpt2(writer):
    writer.with_spec(live=[*writer.widget.spec.live, GPT2]).send("model", "gpt2")
    about = {m: writer.send("attention", m).text(".generate-about") for m in MISTAKES}
    idle = {name for name, words in about.items() if "cannot affect this model" in words}
    assert idle == {"other-layout", "heads-tiled", "position-zero"}
    assert "LayerNorm" in writer.send("attention", "mine").text("[data-function=rms_norm]")
    assert "250 MB" in writer.text("[name=generate]")


def program(tmp_path, **answers):
    file = passed(Driver("generate", "download"), **answers)
    [download] = work(file.send("download")).reply["downloads"]
    (path := tmp_path / download["name"]).write_text(download["text"], "utf-8")
    return path


@pytest.mark.parametrize("names", [FUNCTIONS, ["rms_norm"]])
def test_the_download_writes_the_same_text_on_its_own(writer, tmp_path, capsys, names):
    path = program(tmp_path, **{name: solution(name) for name in names})
    expected = text(work(writer.send("prompt", "KING").send("temperature", 0).send("generate")))
    command = [sys.executable, "-I", path, "KING", "--temperature=0", "--tokens=300"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.startswith("KING" + expected)
    assert len(printed) == 305
    assert main(["verify", str(path)]) == 0
    said = capsys.readouterr().out
    assert [name for name in FUNCTIONS if name in said] == list(names)
