"""What buttons replace is limited by size, and only the learner discards any of it."""

import json

import pytest

from support.puzzles import Player
from support.widgets import Driver


@pytest.mark.parametrize("place", [("build-it", "softmax"), ("scratchpad", "scratchpad")])
def test_a_reset_past_the_limit_is_refused_until_the_learner_discards(place):
    driver = Driver(*place)
    versions = [f"# {number} " + "x" * 1500 for number in range(67)]  # 66 fit into 100,000
    for code in versions:
        driver.exchange([{"name": "code", "value": code}, {"name": "reset", "value": ""}])
    state = driver.reply["state"]
    assert [state["code"], *state["set_aside"]] == versions[::-1]
    assert "100,000 characters" in driver.text("[role=alert]")
    assert driver.send("undo").reply["state"]["code"] == versions[-2]
    assert driver.text("[name=discard]") == "Discard for good (66)"
    driver.send("discard").send("reset")
    assert driver.reply["state"]["set_aside"] == [versions[-2]]


def test_a_lone_version_may_have_any_size():
    driver = Driver("scratchpad", "scratchpad").send("code", "x" * 150_000).send("reset")
    assert driver.reply["state"]["set_aside"] == ["x" * 150_000]


def test_a_puzzle_discards_its_grids_and_joins_another_versions_pass():
    player, other = Player("puzzle-colour"), Player("puzzle-colour").send("load").send("hint")
    mine = player.send("cell", 0).send("reset").send("cell", 1).grid
    assert player.send("discard").reply["saved"]["set_aside"] == []
    player.send("join", json.dumps(other.reply["saved"])).send("join", "7")
    assert (player.grid, player.reply["saved"]["hints"]) == (mine, 1)
    assert player.reply["standing"]["finished"]


def test_the_mask_lab_keeps_a_batch_behind_the_lessons_however_that_is_padded():
    lab = Driver("masks", "lab").send("ids", "1 2").send("reset").send("side", "left").send("reset")
    lab = Driver("masks", "lab").send("restore", json.dumps(lab.reply["saved"]))
    assert lab.send("undo").reply["state"]["ids"] == [[1, 2]]


def test_the_mask_lab_goes_round_all_its_batches_until_they_are_discarded():
    lab = Driver("masks", "lab")
    assert lab.send("reset").reply["saved"] is None
    lab.send("ids", "1 2").send("reset").send("ids", "3 4").send("reset")
    assert [lab.send("undo").reply["state"]["text"] for _ in range(3)] == ["3 4", "1 2", "3 4"]
    assert lab.text("[name=discard]") == "Discard for good (1)"
    assert lab.send("discard").reply["saved"] == {"set_aside": []}
