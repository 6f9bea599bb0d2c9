"""The kind `gpt2`."""

import base64
import json
import re
import zlib
from dataclasses import replace

import numpy as np
import pytest

from attention_core.models.passes import forward
from attention_widgets.models.drawings import thumbnails
from attention_widgets.models.labels import token_labels
from site_builder.models.recorded_heads import Probe
from support.widgets import Driver
from support.writing import GPT2, tiny, work


@pytest.fixture
def lab():
    return Driver("gpt2", "lab")


@pytest.fixture
def live(lab):
    lab.with_spec(live=[*lab.widget.spec.live, GPT2])
    return lab.send("text", "mine")


def finish(live, **changes):
    """Answer the running job with a recorded trace."""
    trace = json.loads(live.widget.spec.recorded.text)["examples"]["journey"]
    reply = {"trace": trace | {"changes": changes, "model": "gpt2"}, "reused": 0, "seconds": 0.5}
    return live.send("job-done", json.dumps(reply))


def next_row(lab, row):
    return list(lab.html.select_one(f"[data-next] tbody tr:nth-child({row})").stripped_strings)


@pytest.mark.parametrize(
    ("pieces", "labels"),
    [
        ([b" the", b"\n\t"], ["␣the", "↵⇥"]),
        ([b" \xe6", b"\xb3", b"\xa8"], ["␣注(1/3)", "注(2/3)", "注(3/3)"]),
        ([b"\xf0\x9f", b"\x98\x80!"], ["😀(1/2)", "😀(2/2)!"]),
        ([b"a", b"\xe6\xb3"], ["a", "<E6><B3>"]),
        (["\u202e\u3000".encode(), "\u0301".encode()], ["<U+202E><U+3000>", "◌\u0301"]),
    ],
)
def test_every_token_has_a_visible_label(pieces, labels):
    assert token_labels([piece.hex() for piece in pieces]) == labels


def test_thumbnails_stand_side_by_side():
    png = base64.b64decode(thumbnails(np.array([np.eye(3), np.eye(3)[[0, 0, 0]]])).split(",")[1])
    rows = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :]).hex()
    assert rows == "00f00f00" + "000f0f00" + "0000ff00"


def test_the_opening_is_recorded_and_causal(lab):
    weights = np.array(lab.matrix("weights"))
    assert weights.shape == (14, 14)
    assert not np.triu(weights, 1).any()
    np.testing.assert_allclose(weights.sum(axis=1), 1, atol=2e-4)
    assert lab.text("[data-origin]") == "recorded"
    assert len(lab.html.select("[name=pick]")) == 144
    assert "--model gpt2" in lab.text("#lab--status")


def test_the_q_and_k_behind_the_cells_give_their_weights(lab):
    scaled = []
    for key in range(4):
        q, k = lab.send("cell", f"3,{key}").matrix("vectors")
        scaled.append(np.dot(q, k) / 8)
        shown = float(lab.text("[data-stat=scaled]").replace("−", "-"))
        assert shown == pytest.approx(scaled[-1], abs=1e-4)
    expected = np.exp(scaled) / np.exp(scaled).sum()
    np.testing.assert_allclose(lab.matrix("weights")[3][:4], expected, atol=5e-4)
    assert "recorded only for" in lab.send("pick", "2.2").text(".gpt2-cell")


def test_ranking_finds_the_known_heads(lab):
    lab.send("ranking", "probe")
    assert lab.text("#lab--previous--0").startswith("4.11")
    best = {lab.text(f"#lab--induction--{rank}").split()[0] for rank in range(4)}
    assert best == {"5.1", "5.5", "6.9", "7.10"}
    lab.send("ranking", "text").send("example", "journey")
    assert "No token repeats" in lab.text(".gpt2-ranks")


def test_heads_switch_off_one_by_one(lab):
    for head in ("9.6", "9.9", "10.0"):
        lab.send("pick", head).send("off", "on")
    token, before, after = next_row(lab, 1)
    assert (token, round(float(before), 2), round(float(after), 2)) == ("␣Mary", 0.45, 0.25)
    assert "not been measured" in lab.send("pick", "1.1").send("off", "on").text(".gpt2-verdict")
    assert next_row(lab.send("group", ""), 1)[-1] == "–"


@pytest.mark.parametrize(("text", "words"), [("", "0 tokens"), ("<b>" * 43, "129 tokens")])
def test_text_that_cannot_run_is_refused_and_stays(lab, text, words):
    if lab.send("text", text).send("run").reply["job"]:
        work(lab)
    assert words in lab.text("[role=alert]")
    assert lab.text("textarea") == text
    assert lab.reply["job"] is None


def test_recorded_heads_off_redraw_the_later_layers_only(lab):
    def weights(head):
        return lab.send("pick", head).matrix("weights")

    lab.send("example", "list")
    early, late = weights("0.1"), weights("5.5")
    buttons = {button.text: button["value"] for button in lab.html.select("[name=group]")}
    lab.send("group", buttons["Off: the top 20 previous-token heads"])
    assert weights("0.1") == early
    assert weights("5.5")[13][7] < 0.2 < 0.6 < late[13][7]
    assert "later layers are drawn" in lab.text(".gpt2-verdict")
    assert "whole model" in lab.send("off", "on").text(".gpt2-verdict")


def test_every_build_runs_own_text_in_tiny(lab):
    work(lab.send("text", "KING HENR").send("run"))
    assert (chosen(lab), next_row(lab, 1)[0]) == ("3.3", "Y")
    assert "heads 2, 3 of a layer share" in lab.text(".gpt2-sharing")
    assert chosen(lab.send("example", "names")) == "9.6"
    scaled = [
        np.dot(*lab.send("example", "").send("cell", f"8,{key}").matrix("vectors"))
        for key in range(9)
    ]
    raised = np.exp(np.array(scaled) / 24**0.5)
    np.testing.assert_allclose(before := lab.matrix("weights")[8], raised / raised.sum(), atol=2e-3)

    work(lab.send("pick", "0.1").send("off", "on"))
    assert lab.send("pick", "3.3").matrix("weights")[8] != before
    work(lab.send("group", "").send("more"))
    assert lab.html.select_one("textarea").text.startswith("\nKING HENRY")
    assert len(lab.matrix("weights")) == 9 + 16
    np.testing.assert_allclose(lab.matrix("weights")[8][:9], before, atol=1e-4)


def test_the_mean_stands_in_for_recorded_heads(lab):
    buttons = lab.send("example", "list").send("pick", "5.5").html.select("[name=group]")
    lab.send("group", {button.text: button["value"] for button in buttons}["Off: 4.11"])
    assert lab.matrix("weights")[13][7] == pytest.approx(0.947, abs=0.002)  # as transformers has it
    lab.send("stand_in", "mean")
    assert lab.matrix("weights")[13][7] == pytest.approx(0.795, abs=0.002)
    assert float(next_row(lab, 1)[2]) == pytest.approx(0.760, abs=0.002)
    said = r"With the mean for 4\.11, .* gives ␣tiger a weight of 0\.79\d+, against 0\.95"
    assert re.search(said, lab.text(".gpt2-verdict"))
    assert "a weight of" not in lab.send("pick", "4.3").text(".gpt2-verdict")


def test_a_recording_without_means_shows_no_number_for_them(lab):
    recording = json.loads(lab.widget.spec.recorded.text)
    del recording["losses"], recording["examples"]["names"]["mean_changes"]
    lab.with_spec(recorded=replace(lab.widget.spec.recorded, text=json.dumps(recording)))
    assert next_row(lab.send("off", "on").send("stand_in", "mean"), 1)[-1] == "–"
    assert "not been measured" in lab.text(".gpt2-verdict")


@pytest.mark.parametrize("stand_in", ["zero", "mean"])
def test_the_likeliest_are_added_with_the_heads_off(lab, stand_in):
    w, ids, off = tiny().weights, list(b"KING HENR"), [(0, 0), (0, 1), (1, 2)]
    work(lab.send("text", "KING HENR").send("run")).send("stand_in", stand_in)
    for layer, head in off:
        work(lab.send("pick", f"{layer}.{head}").send("off", "on"))
    work(lab.send("more"))

    def written(off):
        text = list(ids)
        for _ in range(16):
            text.append(int(forward(text, w, off=off).logits.argmax()))
        return bytes(text).decode()

    means = Probe(w).means if stand_in == "mean" else np.zeros((4, 4))
    expected = written({head: means[head] for head in off})
    assert lab.html.select_one("textarea").text[1:] == expected != written({})
    assert "with 0.0, 0.1, 1.2 off" in lab.text("#lab--status")
    assert work(lab.send("stand_in", "zero" if stand_in == "mean" else "mean")).reply["job"] is None


def test_heads_switched_off_during_a_run_stay_with_their_model(lab):
    work(lab.send("text", "KING").send("run").send("off", "on").send("stand_in", "mean"))
    assert (lab.reply["job"], lab.text(".gpt2-verdict")) == (None, "")


def test_the_learners_text_outlasts_an_example_and_a_reload(lab):
    assert lab.send("example", "list").send("pick", "1.1").reply["saved"] is None
    work(work(lab.send("text", "KING HENR").send("run")).send("add", 0)).send("example", "names")
    later = Driver("gpt2", "lab").send("restore", json.dumps(lab.reply["saved"]))
    assert later.text("textarea") == "KING HENRY"
    assert "your last text" in later.text("#lab--status")
    emptied = json.dumps(later.send("text", "").reply["saved"])
    for record in emptied, "3", '{"text": 1, "model": []}':
        assert Driver("gpt2", "lab").send("restore", record).text("textarea").startswith("When")


def test_heads_of_one_model_are_not_switched_off_in_another(live):
    assert (
        live.send("off", "on").send("model", "tiny").send("run").reply["job"]["args"]["off"] == ""
    )


def test_choosing_an_example_keeps_a_draft(lab):
    assert lab.send("example", "journey").text("textarea").startswith("Your journey")
    assert lab.send("text", "mine").send("example", "list").text("textarea") == "mine"


def test_only_run_starts_a_download(live):
    assert live.send("off", "on").reply["job"] is None
    assert "250 MB" in live.text("[name=run]")
    finish(live.send("run")).send("delete").send("job-done", '{"deleted": true}')
    assert live.send("pick", "1.1").send("off", "on").send("add", 0).reply["job"] is None


def test_input_during_a_job_waits_its_turn(live):
    first = live.send("run").reply["job"]
    assert live.send("run").send("text", "other").send("run").reply["job"] == first
    assert finish(live).reply["job"]["args"]["text"] == "other"
    assert live.reply["marks"] == {"result": None}
    live.send("off", "on")
    assert finish(live).reply["job"]["args"]["off"] == "9.6"


def arrive(live, *layers):
    """Report those layers of a recorded trace, as a download does."""
    trace = json.loads(live.widget.spec.recorded.text)["examples"]["journey"]
    for layer in layers:
        bare = trace | {"layers": [], "next": [], "model": "gpt2"}
        news = {"trace": bare, "layer": layer, "packed": trace["layers"][layer]}
        live.send("job-progress", json.dumps(news))
    return live


def chosen(lab):
    head = lab.html.select_one("[name=pick][checked]")["value"]
    assert head == ".".join(lab.text(f"[name={name}] [selected]") for name in ("layer", "head"))
    return head


def test_the_chosen_head_outlasts_a_download_and_no_other_stands_in(live):
    expected = Driver("gpt2", "lab").send("example", "journey").send("pick", "5.5")
    arrive(live.send("pick", "5.5").send("run"), 0, 1)
    assert chosen(live) == "5.5"
    assert "Head 5.5 is on its way" in live.text(".gpt2-tokens")
    assert live.matrix("weights") == []
    assert "Press Run to carry on" in live.send("stop").text(".gpt2-tokens")
    arrive(live.send("run"), *range(6))
    assert live.matrix("weights") == expected.matrix("weights")
    arrive(live.send("query", 2).send("stop").send("text", "Your journey").send("run"), 0)
    assert live.matrix("weights") == expected.matrix("weights")
    assert live.html.select_one("[data-point][aria-pressed=true]")["data-point"] == "query=2"
    assert chosen(finish(live)) == "5.5"


@pytest.mark.parametrize("choice", [[("pick", "11.7")], [("layer", 11), ("head", 7)]])
def test_a_head_can_be_chosen_before_it_arrives(live, choice):
    arrive(live.send("run"), 0, 1, 2)
    for name, value in [*choice, ("query", 13), ("cell", "13,2")]:  # of the text before
        assert not live.send(name, value).text("[role=alert]")
    assert chosen(arrive(live, 3)) == chosen(finish(live)) == "11.7"


def test_refused_input_hides_no_failure(live):
    problem = {"key": "interrupted", "values": {"file": "attend.3"}}
    arrive(live.send("run"), 0).send("layer", 99).send("job-done", json.dumps({"problem": problem}))
    assert "broke off at attend.3" in live.text("[role=alert]")


def test_a_ranking_of_some_layers_says_so(live):
    assert "3 of 12" in arrive(live.send("run"), 0, 1, 2).send("stop").text(".gpt2-ranks")
    assert "of 12" not in live.send("ranking", "probe").text(".gpt2-ranks")
    assert "of 12" not in finish(live.send("ranking", "text").send("run")).text(".gpt2-ranks")


@pytest.mark.parametrize(
    ("stored", "lacking", "label", "status"),
    [
        (False, None, "Run (250 MB download)", "downloads once"),
        (True, None, "Run (250 MB download)", "downloads once"),  # of an earlier deployment
        (True, 99_200_000, "Run (100 MB download)", "Only the rest"),
        (True, 0, "Run", "nothing is downloaded"),
    ],
)
def test_run_offers_only_what_is_not_stored(live, stored, lacking, label, status):
    news = {"manifest": GPT2.manifest, "stored": stored, "lacking": lacking}
    live.send("download-stored", json.dumps(news))
    assert live.text("[name=run]") == label
    assert status in live.text("#lab--status")
    assert live.html.select_one("[name=delete]").has_attr("aria-disabled") != stored


def test_stop_promises_nothing_that_storage_refused(live):
    live.send("run").send("download-not-kept", "null").send("stop")
    assert live.text("#lab--status") == "Stopped."


def add(live, piece):
    """Press the first next token, which turns out to be these bytes."""
    own, ids = live.reply["state"]["own"], live.send("add", 0).reply["job"]["args"]["ids"]
    text = own["text"] + piece.decode(errors="replace")
    trace = own | {"ids": ids[1:], "pieces": [*own["pieces"][1:], piece.hex()], "text": text}
    live.send("job-done", json.dumps({"trace": trace, "reused": 5, "seconds": 0.1}))
    return trace


def test_a_next_token_joins_the_text_in_the_box_but_never_a_draft(live):
    finish(live.send("text", "Your journey starts with one step").send("run"))
    add(live, b".")
    assert live.text("textarea") == "Your journey starts with one step."
    add(live.send("text", "my draft"), b"!")
    assert live.text("textarea") == "my draft"
    assert "has not been run" in live.text("#lab--status")
    live.send("example", "list").send("off", "on").send("pick", "1.1").send("off", "on")
    assert "put this text back" in live.text(".gpt2-verdict")


def test_run_keeps_a_token_that_is_part_of_a_character(live):
    finish(live.send("text", "Your journey starts with one step").send("run"))
    trace = add(live, b"\xe6")
    assert live.send("run").reply["job"]["args"]["ids"] == trace["ids"]
    live.send("stop").send("text", trace["text"] + " more").send("run")
    assert "part of a character" in live.text("[role=alert]")
    assert live.reply["job"] is None
    assert live.send("text", "more").send("run").reply["job"]["args"]["ids"] is None


def test_a_job_that_has_yet_to_begin_is_not_said_to_run(lab):
    lab.send("run").send("worker-waiting", '"turn"')
    assert "Waiting for another" in lab.text("#lab--status")
    assert lab.send("stop").send("run").text("#lab--status") == "Running…"


def test_a_dead_worker_is_reported(live):
    live.send("run").send("job-failed", json.dumps("Traceback\nRangeError: no room"))
    assert "RangeError: no room" in live.text("[role=alert]")
    assert live.reply["marks"] == {"result": "failed"}
    assert len(live.matrix("weights")) == 14
