"""The kind `cell`, with its job run in this process."""

import json
import random
import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import attention_core
from support.cell_driver import cell, job_of, ran


def labels(driver, scope):
    return [th.text for th in driver.html.select(f"[data-matrix=shown-1] th[scope={scope}]")]


def test_it_shows_what_was_printed_the_last_value_and_the_shapes():
    driver = ran("print('<b>')\nx = np.ones((2, 3))\nint(x.sum())")
    assert driver.reply["marks"] == {"result": "done"}
    assert [driver.text(f"output[name={name}]") for name in ("printed", "value")] == ["<b>", "6"]
    assert driver.text("[data-line='2']") == "x [2, 3]"
    assert not driver.html.select(".cell-subset")
    assert not driver.send("code", "1").html.select("[data-line]")


def test_the_first_example_prints_the_books_numbers_and_says_what_torch_is(book):
    driver = ran()
    for row in book["outputs"]["mha_context"]["printed"][0]:
        assert f"[{row[0]:.4f}, {row[1]:.4f}]" in driver.text("output[name=printed]")
    assert "subset" in driver.text(".cell-subset")
    assert labels(driver, "row") == labels(driver, "col") == book["tokens"]


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("1 / 0", "error"),
        ("input()", "input"),
        ("def f(): f()\nf()", "recursion"),
        ("import pandas as pd\npd.DataFrame()", "import-missing"),
        ("from_an_earlier_run", "undefined"),
        ("open('input.txt')", "no-file"),
        ("plot(0.5)", "plot-numbers"),
        ("plot([1, 2], [3, 4])", "plot-numbers"),
        ("plot(['1'])", "plot-numbers"),
        ("plot(np.eye(2))", "plot-numbers"),
        ("show('abc')", "show-numbers"),
        ("show([[1], [1, 2]])", "show-numbers"),
        ("show(np.ones(2) * 1j)", "show-numbers"),
        ("show(np.ones((0, 3)))", "show-empty"),
        ("show(np.eye(3), 'a b')", "show-labels"),
        ("show(np.ones((2, 3)), 'a b c', columns='a b c')", "show-labels"),
        ("try: show('abc')\nexcept ValueError: 1 / 0", "error"),
    ],
)
def test_a_problem_is_named_and_what_came_before_it_stays(code, key, language):
    driver = ran(f"print('before'); show([[7]])\n{code}", cell(language))
    assert driver.reply["marks"] == {"result": "error"}
    assert driver.html.select_one("[data-problem]")["data-problem"] == key
    assert (driver.text("output[name=printed]"), driver.matrix("shown-1")) == ("before", [[7]])


@pytest.mark.parametrize(
    ("call", "rows", "columns"),
    [
        ("np.ones((2, 3)), ['<a>', '注']", ["<a>", "注"], ["0", "1", "2"]),
        ("np.ones(2), 'a b'", ["0"], ["a", "b"]),
        ("np.ones((2, 2)), np.array([5, 6]), columns='x y'", ["5", "6"], ["x", "y"]),
        ("np.ones((1, 1)), ['\\ud800']", ["?"], ["?"]),
        ("3", ["0"], ["0"]),
    ],
)
def test_tokens_name_the_axes_that_they_fit(call, rows, columns):
    driver = ran(f"show({call})")
    assert (labels(driver, "row"), labels(driver, "col")) == (rows, columns)


def test_show_takes_tensors_and_keeps_the_values_of_that_moment():
    driver = ran(
        "import torch\nw = torch.tensor([[1.0, -torch.inf]], requires_grad=True) * 2\n"
        "show(w); show([w[0], w[0]])\nx = np.eye(2, dtype=bool); show(x); x[:] = False"
    )
    assert driver.matrix("shown-1") == [[2, -np.inf]]
    assert driver.matrix("shown-2") == [[2, -np.inf]] * 2
    assert driver.matrix("shown-3") == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("numbers", "texts"),
    [
        ("[1e-9, 0, -2.5e-10]", "1.00e−9 0.0000 −2.50e−10"),
        ("[0.99, 0.001, 4e-5]", "0.9900 0.0010 4.00e−5"),
        ("[1e300, -1e9, 0.5, np.nan, -np.inf]", "1.00e300 −1.00e9 0.5000 NaN −∞"),
        ("[2**60 + 1, -1, 1]", f"{2**60 + 1} −1 1"),
        ("[True, False]", "1 0"),
        ("np.float16([1, 6e-8])", "1.0000 5.96e−8"),
    ],
)
def test_show_writes_a_number_of_any_size_so_that_it_can_be_read(numbers, texts):
    cells = ran(f"show({numbers})").html.select("[data-matrix] [data-value]")
    assert [cell.text for cell in cells] == texts.split()


def test_show_says_what_it_has_left_out():
    driver = ran("show(np.broadcast_to(np.arange(30), (1000, 1000, 2, 30)))")
    assert len(driver.html.select("[data-matrix]")) == 12
    assert driver.matrix("shown-12") == [list(range(24))] * 2
    assert "[0, 11, :, :] shape [1000, 1000, 2, 30]; at most 24" in driver.text(".cell-heatmaps")
    assert "Left out: 999,988." in driver.text(".cell-outcome")


def test_no_name_seed_or_patch_outlives_its_run():
    imports = "import attention_core as core, random, statistics, torch, einops\n"
    draws = "print(np.random.rand(), random.random(), torch.rand(1).item())\n"
    seeded = "np.random.seed(1); random.seed(1); torch.manual_seed(1)\n"
    first = ran(imports + seeded + draws).text("output[name=printed]").split()
    patches = (
        "left = core.softmax = core.Generator.rand = core.Generator._words = None\n"
        "np.exp = torch.softmax = statistics.mean = random.choice = einops.rearrange = None"
    )
    assert ran(imports + seeded + patches).reply["marks"] == {"result": "done"}
    after = ran(
        imports + draws + "'left' in dir(), None in (core.softmax, core.Generator.rand, np.exp,"
        " torch.softmax, statistics.mean, random.choice, einops.rearrange)"
    )
    assert after.text("output[name=value]") == "(False, False)"
    assert not set(first) & set(after.text("output[name=printed]").split())
    assert None not in (attention_core.Generator.rand, statistics.mean, random.choice)


@pytest.mark.parametrize(
    ("event", "result"), [("stop", "stopped"), ("job-timeout", "stopped"), ("job-failed", "error")]
)
def test_a_run_that_does_not_end_keeps_what_it_showed(event, result):
    driver = cell().send("code", "print('so far'); show([[7]]); plot([2, 1])")
    streamed, _ = job_of(driver.send("run"))
    driver.send("job-streamed", streamed)
    assert driver.send("run").reply["job"]["id"] == 1
    assert driver.reply["marks"] == {}
    driver.send(event, '"why"')
    assert (driver.reply["marks"], driver.reply["job"]) == ({"result": result}, None)
    assert driver.text("output[name=printed]") == "so far"
    assert (driver.matrix("shown-1"), driver.text(".legend")) == ([[7]], "latest: 1.0000")


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_each_wait_has_a_status_of_its_own(language):
    driver = cell(language).send("run")
    running = driver.text(".cell-headline")
    said = [
        driver.send("worker-waiting", json.dumps(wait)).text(".cell-headline")
        for wait in ("start", "", "turn")
    ]
    assert len(set(said)) == 3
    assert driver.send("stop").send("run").text(".cell-headline") == said[1] == running


def test_too_much_code_is_refused_and_kept():
    driver = cell().send("code", "#" * 100_001).send("run")
    assert "100,000" in driver.text("[role=alert]")
    assert (driver.reply["job"], len(driver.reply["state"]["code"])) == (None, 100_001)


PRESSES = [("reset", ""), ("undo", ""), ("example", "masks"), ("example", "axes"), ("reload", "")]


@given(st.lists(st.sampled_from([*PRESSES, ("code", "a"), ("code", "b")]), max_size=10))
def test_whatever_a_button_replaces_can_be_brought_back(events):
    driver, replaced = cell(), set()
    for name, value in events:
        code = driver.reply["state"]["code"]
        if name == "reload":
            driver = cell().send("restore", json.dumps(driver.reply["saved"])).send("code", code)
        elif name == "code":
            replaced.discard(code)  # typing over it is the learner's own doing
            driver.send(name, value)
        else:
            replaced |= {code} & {"a", "b"}
            driver.send(name, value)
    found = {driver.reply["state"]["code"]}
    found |= {driver.send("undo").reply["state"]["code"] for _ in range(4)}
    assert replaced <= found


def test_what_is_set_aside_can_be_discarded():
    driver = cell().send("code", "mine").send("reset")
    assert driver.html.select("[name=discard]")
    assert driver.send("discard").reply["saved"]["set_aside"] == []


def test_the_original_is_the_example_that_was_chosen():
    driver = cell().send("example", "masks")
    masks = driver.reply["state"]["code"]
    driver = cell().send("restore", json.dumps(driver.reply["saved"])).send("code", "mine")
    assert driver.send("reset").reply["state"]["code"] == masks


@pytest.mark.parametrize("record", [7, {"example": "gone", "set_aside": [1]}, {"example": []}])
def test_a_damaged_record_leaves_the_draft_alone(record):
    driver = cell().send("code", "mine").send("restore", json.dumps(record))
    assert driver.send("reset").send("undo").reply["state"]["code"] == "mine"
