"""A job's status is true while it waits, when its download drops, and when its worker dies."""

import pytest
from playwright.sync_api import expect

from site_builder.commands.build import build
from site_builder.commands.new import write_starter
from support.browsing import visiting
from support.cells import output, run_in_page
from support.hosting import hosting
from support.writing import PAGE, generate, pass_exercise

pytestmark = pytest.mark.slow

CELLS = "".join(f"\n- {{id: {name}, kind: cell, source: one.py, seconds: 120}}" for name in "ab")
MODULE = """import torch
class Attention(torch.nn.Module):
    def forward(self, x):
        queries = self(x)
        return queries
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The starter, with the cells `a` and `b`. Their limit is longer than any test's patience."""
    folder = tmp_path_factory.mktemp("jobs")
    write_starter(folder / "course")
    chapter = folder / "course/first-steps"
    (chapter / "one.py").write_text("6 * 7")
    with (chapter / "widgets.yaml").open("a") as widgets:
        widgets.write(CELLS)
    for path in chapter.glob("*/lesson.md"):
        path.write_text(path.read_text("utf-8") + "\n::: widget a\n\n::: widget b\n", "utf-8")
    build(folder / "course", folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def visit(browser, small):
    with (
        hosting(small) as host,
        visiting(browser, f"{host.url}en/first-steps/", errors_allowed=True) as page,
    ):
        yield host, page


def start(widget, code):
    widget.get_by_role("textbox").fill(code)
    widget.locator("[data-starts-job]").click()


def expect_problem(widget, key, line=None):
    expect(widget.locator("[data-problem]")).to_have_attribute("data-problem", key)
    if line:
        expect(widget.locator(".exercise-trace span")).to_contain_text(line)  # and no other line


def test_a_download_holds_up_no_other_cell_and_a_dropped_one_is_named(visit):
    host, page = visit
    a, b = page.locator("#a"), page.locator("#b")
    host.faults["torch."] = "silent"
    start(a, "import torch\ntorch.ones(1)")
    expect(a.locator(".cell-headline")).to_contain_text("Loading")
    assert run_in_page(b) == "done"
    a.locator("[name=stop]").click()
    expect_problem(a, "stop")
    assert run_in_page(a, "1 + 1") == "done"

    start(a, "import torch\ntorch.ones(1)")
    expect(a.locator(".cell-headline")).to_contain_text("Loading")
    host.faults["torch."] = "cut"
    host.mended.set()
    expect_problem(a, "download")
    host.mend()
    assert (run_in_page(a), output(a, "value")) == ("done", "tensor([1.])")


def test_a_cell_behind_another_says_so_until_its_turn(visit):
    a, b = (visit[1].locator(f"#{name}") for name in "ab")
    start(a, "print('a')\nwhile True: pass")
    expect(a.locator("output[name=printed]")).to_have_text("a")
    start(b, "print('b')\nwhile True: pass")
    expect(b.locator(".cell-headline")).to_contain_text("Waiting for another")
    expect(a.locator(".cell-headline")).to_have_text("Running…")
    a.locator("[name=stop]").click()
    expect(b.locator("output[name=printed]")).to_have_text("b")
    expect(b.locator(".cell-headline")).to_have_text("Running…")
    b.locator("[name=stop]").click()
    expect_problem(b, "stop")


@pytest.mark.parametrize(
    ("code", "key", "line"),
    [
        (MODULE + "Attention()(1)", "recursion", "queries = self(x)"),
        ("def f(x):\n    return f(x)\nf(1)", "recursion", "return f(x)"),
        ("def f(x):\n    return list(map(f, [x]))\nf(1)", "recursion", "map(f"),
        ("x = []\nfor _ in range(10**5): x = [x]\nrepr(x)", "recursion", "repr(x)"),
        ("import os\nos.abort()", "failed", "os.abort()"),
        ("import os\nos._exit(1)", "failed", None),
    ],
)
def test_a_death_is_reported_at_once_and_the_next_run_works(visit, code, key, line):
    cell = visit[1].locator("#a")
    assert run_in_page(cell, code) == "error"
    expect_problem(cell, key, line)
    assert (run_in_page(cell, "6 * 7"), output(cell, "value")) == ("done", "42")


def test_an_exercise_names_a_recursion_that_kills_its_worker(visit):
    exercise = visit[1].locator("#softmax")
    start(exercise, MODULE + "def softmax(scores):\n    return Attention()(scores)")
    expect_problem(exercise, "recursion", "queries = self(x)")
    expect(exercise).to_have_attribute("data-result", "fail")


def test_a_model_names_a_dropped_download_and_a_recursion(browser, site):
    block = """class Again:
    def __call__(self): return self()
def block(x, norm_1, attention, norm_2, mlp):
    if x.shape[1] > 9: Again()()  # never in the exercise, whose arrays are narrow
    x = x + attention(norm_1(x))
    return x + mlp(norm_2(x))"""
    with (
        hosting(site, faults={"/tiny.": "cut"}) as host,
        visiting(browser, host.url + PAGE, errors_allowed=True) as page,
    ):
        generate(page, "failed")
        expect(page.locator("#writer")).to_contain_text("could not be downloaded")
        host.mend()
        pass_exercise(page, "block", block)
        generate(page, "failed", attention="mine")
        expect(page.locator("#writer")).to_contain_text("calls itself")
