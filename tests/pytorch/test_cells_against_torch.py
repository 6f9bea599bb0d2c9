"""What a cell makes of PyTorch code in Chromium, against the real PyTorch."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from attention_widgets.kinds.playground.listing import listing
from site_builder.base.paths import BUNDLED_COURSE
from support import playground_cases, torch_cases, torch_replay
from support.browsing import matrix_values, visiting
from support.cells import bundled_programs, output, run_in_page

pytestmark = pytest.mark.slow

NUMBER = re.compile(r"-?\d+\.\d*(?:e[-+]\d+)?")
CASES_A_TOPIC = 80
EXAMPLES = BUNDLED_COURSE / "scratchpad/examples"
# The worker can read no file of ours, so the comparison goes to it.
REPLAY = """import torch, einops, json, sys, types
replaying = types.ModuleType("replaying")
exec({source!r}, vars(replaying))
jobs, real = json.loads({data!r})
for job, ours, theirs in zip(jobs, json.loads(replaying.replay(jobs)), real, strict=True):
    if how := replaying.difference(ours, theirs):
        print(job, how)
len(jobs)
"""


@pytest.fixture(scope="module")
def cell(browser, site_url):
    with visiting(browser, f"{site_url}en/scratchpad/index.html") as page:
        yield page.locator("[data-widget=cell]")


def playground_program(seed):
    problem = playground_cases.read_problem(playground_cases.random_settings(seed))
    code = listing(problem, playground_cases.solve(problem), "torch")
    # Three heads of weights are more than a cell prints, so they are drawn.
    return code.replace("print(weights)", "show(weights)") + "\nshow(output)"


def with_real_torch(code, capsys):
    """What it prints, then its last value; and the matrices that it shows."""
    shown = []

    def show(matrix, *_, **__):
        shown.extend(matrix.detach().reshape(-1, *matrix.shape[-2:]).tolist())

    body, _, last = code.rstrip().rpartition("\n")
    names = {"show": show, "__name__": "__main__"}
    capsys.readouterr()
    exec(body, names)
    value = eval(last, names)
    return capsys.readouterr().out + ("" if value is None else repr(value)), shown


def programs(source):
    if source == "playground":
        return [playground_program(seed) for seed in range(12)]
    examples = (path.read_text() for path in EXAMPLES.glob("*.py") if path.stem != "train")
    return [code for code in (*bundled_programs().values(), *examples) if "import torch" in code]


@pytest.mark.parametrize("source", ["course", "playground"])
def test_a_pytorch_program_gives_pytorchs_numbers(cell, source, capsys):
    assert len(programs(source)) >= 12
    for code in programs(source):
        text, shown = with_real_torch(code, capsys)
        assert run_in_page(cell, code) == "done", code
        ours = output(cell) + output(cell, "value")
        assert NUMBER.sub("#", ours).split() == NUMBER.sub("#", text).split(), code
        numbers = [list(map(float, NUMBER.findall(one))) for one in (ours, text)]
        np.testing.assert_allclose(*numbers, atol=1.1e-4, rtol=1e-4, err_msg=code)
        assert cell.locator("[data-matrix]").count() == len(shown)
        for number, matrix in enumerate(shown, 1):
            np.testing.assert_allclose(matrix_values(cell, f"shown-{number}"), matrix, atol=1e-5)


def test_the_gpt_learns_as_under_pytorch(cell, capsys, tmp_path, monkeypatch):
    assert run_in_page(cell, "print(open('lessons.txt').read()[:20_000], end='')") == "done"
    (tmp_path / "lessons.txt").write_text(output(cell), "utf-8")
    monkeypatch.chdir(tmp_path)
    code = (EXAMPLES / "train.py").read_text().replace("= 1000,", "= 20,")
    code = code.replace('("utf-8")', '("utf-8")[:20_000]').replace("print(write(200))", "losses")
    text, _ = with_real_torch(f"plot = lambda *_, **__: None\n{code}", capsys)
    assert run_in_page(cell, code) == "done"
    theirs = json.loads(text.splitlines()[-1])
    assert len(theirs) == 20
    np.testing.assert_allclose(json.loads(output(cell, "value")), theirs, atol=1e-3)


def batches(pairs, room=60_000):
    batch, size = [], 0
    for pair in pairs:
        length = len(repr(json.dumps(pair)))
        if size + length > room and batch:
            yield batch
            batch, size = [], 0
        if length <= room:
            batch, size = [*batch, pair], size + length
    if batch:
        yield batch


def test_a_sample_of_the_subsets_cases_agrees(cell):
    pick, source = random.Random(0), Path(torch_replay.__file__).read_text()
    topics = torch_cases.jobs().values()
    jobs = [job for some in topics for job in pick.sample(some, min(len(some), CASES_A_TOPIC))]
    compared = 0
    for batch in batches(zip(jobs, json.loads(torch_replay.replay(jobs)), strict=True)):
        code = REPLAY.format(source=source, data=json.dumps(list(zip(*batch, strict=True))))
        assert run_in_page(cell, code) == "done", cell.locator(".cell-status").inner_text()
        assert output(cell) == ""
        compared += int(output(cell, "value"))
    assert compared >= 0.95 * len(jobs) > 100


def test_offline_a_listing_opens_and_torch_loads(browser, site_url):
    with visiting(browser, f"{site_url}en/index.html", service_workers="allow") as page:
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
        page.context.set_offline(True)
        page.goto(f"{site_url}en/masks/index.html")
        page.locator("#loss-code [data-opener]").click()
        assert run_in_page(page.locator("#loss-code-1")) == "done"
        assert output(page.locator("#loss-code-1")).startswith("tensor(")
