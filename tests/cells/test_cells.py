"""Cells in real Chromium: the scratchpad, and listings that open in place."""

import json

import pytest
from playwright.sync_api import expect

from attention_widgets.running.runner import run_script
from attention_widgets.running.sandbox import PRINT_LIMIT
from support import integer_sample
from support.browsing import matrix_values, visiting, wait_until_ready
from support.cells import bundled_programs, output, run_in_page


@pytest.fixture(scope="module")
def scratchpad(browser, site):
    """From disk, where the packs have the longer way to go."""
    with visiting(browser, (site / "en/scratchpad/index.html").as_uri()) as page:
        yield page.locator("[data-widget=cell]")


def test_every_example_runs_and_the_books_class_prints_the_books_numbers(scratchpad, book):
    assert run_in_page(scratchpad) == "done"
    for row in book["outputs"]["mha_context"]["printed"][0]:
        assert f"[{row[0]:.4f}, {row[1]:.4f}]" in output(scratchpad)
    assert matrix_values(scratchpad, "shown-2")[0] == [1, 0, 0, 0, 0, 0]
    expect(scratchpad.locator(".cm-line[data-note]", has_text="scores =")).to_have_count(1)
    for button in scratchpad.locator("[name=example]:not([value=train])").all()[1:]:
        button.click()
        assert run_in_page(scratchpad) == "done", scratchpad.inner_text()
    assert output(scratchpad, "value") == "True"  # einops agrees with view and transpose


def test_every_bundled_listing_runs(scratchpad):
    assert len(bundled_programs()) >= 32
    for name, code in bundled_programs().items():
        assert run_in_page(scratchpad, code) == "done", (name, scratchpad.inner_text()[-500:])
        text = output(scratchpad) + output(scratchpad, "value")
        assert text or scratchpad.locator("[data-matrix]").count(), name
        assert not any(word in text for word in ("False", "nan", "Warning")), (name, text)


@pytest.mark.parametrize("sample", [integer_sample.expressions, integer_sample.sweep])
def test_integers_are_the_desktops(scratchpad, sample):
    code = sample()
    desktop = run_script(code)
    assert "problem" not in desktop
    assert 0 < len(desktop["printed"]) < PRINT_LIMIT
    assert run_in_page(scratchpad, code) == "done", scratchpad.inner_text()[-500:]
    assert output(scratchpad).splitlines() == desktop["printed"].splitlines()


def test_an_integer_that_c_code_would_cut_stops_the_run(scratchpad):
    calls = "repeat([1], n); bincount(n); random.binomial(n, 1); take([1, 2, 3], n, mode='wrap')"
    for call in (*calls.split("; "), "unravel_index(n, (3, 3))"):
        assert run_in_page(scratchpad, f"n = np.array([2**32 + 1])\nnp.{call}") == "error"
        expect(scratchpad.locator(".exercise-trace")).to_contain_text("integers below 2**31")


def test_a_draw_that_c_code_would_cut_stops_the_run(scratchpad):
    for call in "geometric(1e-12)", "negative_binomial(5, 1e-10, 3)", "logseries(1 - 1e-15, 99)":
        assert run_in_page(scratchpad, f"np.random.seed(0)\nnp.random.{call}") == "error"
        expect(scratchpad.locator(".exercise-trace")).to_contain_text("draws integers below 2**31")


DRAWS = """np.random.seed(1)
for a, size in (1.1, None), (1.2, (2, 9)), ([1.1, 3, 3], None), ([2, 1.3], (4, 2)), (2, 0), (2, ()):
    print(repr(np.random.zipf(a, size)))
print(np.random.RandomState(2).zipf(1.5, 200_000).sum(), np.random.geometric(1e-7, 3))"""


def test_long_tailed_draws_are_the_desktops(scratchpad):
    assert run_in_page(scratchpad, DRAWS) == "done", scratchpad.inner_text()[-500:]
    assert output(scratchpad) == run_script(DRAWS)["printed"]


def test_every_type_is_sorted_in_every_way_without_the_vector_sort(scratchpad):
    code = """for letter in "?bBhHiIlLqQefdg":
    x = (np.random.default_rng(0).random(999) * 120).astype(letter)
    right = sorted(x.tolist())
    for way in {}, {"kind": "quicksort"}, {"kind": "heapsort"}, {"stable": False}, {"stable": True}:
        assert np.sort(x, **way).tolist() == x[x.argsort(**way)].tolist() == right, letter
    assert np.sort(x, descending=True).tolist() == right[::-1], letter
    assert np.unique(x).tolist() == sorted(set(right)), letter
    assert np.partition(x, 499)[499] == np.median(x) == right[499], letter
print(np.sort([np.nan, 2, -np.inf]))"""
    assert run_in_page(scratchpad, code) == "done", scratchpad.inner_text()[-500:]
    assert output(scratchpad) == "[-inf   2.  nan]\n"


def test_integer_tensors_have_64_bits_too(scratchpad):
    code = """import torch
sizes, order = torch.tensor([2, 32, 32, 128, 4096, 2]), torch.tensor([3.0, 1.0, 2.0]).argsort()
print(sizes.prod(), order * 2**32, end=" ")
print(torch.from_numpy(np.arange(2)).dtype, order.repeat_interleave(order))
torch.zeros(2**16, 2**16)"""
    assert run_in_page(scratchpad, code) == "error"
    assert output(scratchpad) == (
        f"tensor({2**31}) tensor([{2**32}, {2**33},          0]) torch.int64 tensor([1, 2, 2])\n"
    )
    expect(scratchpad.locator("[data-problem=memory]")).to_be_visible()


def test_seeds_and_patches_are_undone_in_the_warm_worker(scratchpad):
    imports = "import attention_core as core, random, torch\n"
    seeds = "np.random.seed(1); random.seed(1); torch.manual_seed(1)\n"
    draws = "print(np.random.rand(), random.random(), torch.rand(1).item())\n"
    run_in_page(scratchpad, imports + seeds + draws)
    seeded = output(scratchpad).split()
    patch = "core.Generator.rand = np.exp = torch.rand = None"
    assert run_in_page(scratchpad, imports + seeds + patch) == "done"
    assert run_in_page(scratchpad, imports + draws + "np.exp(core.Generator(1).rand(1))") == "done"
    assert len(seeded) == 3
    assert not set(seeded) & set(output(scratchpad).split())


def test_it_survives_endless_printing_and_a_huge_allocation(scratchpad):
    scratchpad.get_by_role("textbox").fill("while True: print('again')")
    scratchpad.page.keyboard.press("Control+Enter")
    expect(scratchpad.locator("output[name=printed]")).to_contain_text("again")
    scratchpad.locator("[name=stop]").click()
    expect(scratchpad).to_have_attribute("data-result", "stopped")
    assert run_in_page(scratchpad, "print('x' * 10**6)\nnp.ones((10**5, 10**5))") == "error"
    expect(scratchpad.locator("[data-problem=memory]")).to_be_visible()
    assert output(scratchpad) == f"{'x' * 100_000}\n⋮\n{'x' * 99_999}\n"
    assert run_in_page(scratchpad, "6 * 7") == "done"
    assert output(scratchpad, "value") == "42"


def test_the_gpt_draws_its_loss_as_it_learns_and_stop_keeps_that(scratchpad):
    scratchpad.locator("[name=example][value=train]").click()
    scratchpad.locator("[name=run]").click()
    expect(scratchpad.locator("output[name=printed]")).to_contain_text("held-out", timeout=60_000)
    expect(scratchpad.locator(".legend")).to_contain_text("latest: 2.", timeout=60_000)
    assert scratchpad.get_attribute("data-result") is None
    scratchpad.locator("[name=stop]").click()
    expect(scratchpad).to_have_attribute("data-result", "stopped")
    assert scratchpad.locator("[data-curve]").get_attribute("d").count("L") > 3
    assert "held-out loss 4." in output(scratchpad)  # about ln 90, before it has learnt


def test_a_line_shows_though_nothing_follows_it(scratchpad):
    scratchpad.get_by_role("textbox").fill("print('a', end='\\r'); print('b', end='')\nwhile 1: 0")
    scratchpad.locator("[name=run]").click()
    expect(scratchpad.locator("output[name=printed]")).to_have_text("b", timeout=60_000)
    scratchpad.locator("[name=stop]").click()
    expect(scratchpad).to_have_attribute("data-result", "stopped")


LIBRARIES = """import matplotlib.pyplot as plt, torch
from importlib.metadata import version
from jaxtyping import Float
from tqdm.notebook import tqdm
print([isinstance(torch.ones(2, 3), Float[torch.Tensor, axes]) for axes in ("n d", "n n")])
print(version("torch") == torch.__version__, version("numpy") == np.__version__, version("einops"))
for _ in tqdm(range(3)): pass
plt.show()"""


def test_the_libraries_are_real_and_a_missing_one_stops_only_its_use(scratchpad):
    assert run_in_page(scratchpad, LIBRARIES) == "error"
    shapes, versions, bar = output(scratchpad).splitlines()
    assert (shapes, versions) == ("[True, False]", "True True 0.8.2")
    assert bar.startswith("100%|██████████| 3/3")
    expect(scratchpad.locator(".cell-headline")).to_have_text("Cannot be checked here")
    expect(scratchpad.locator(".exercise-trace")).to_have_text("8 plt.show()")


def test_a_notebook_reads_a_file_that_lasts_as_long_as_the_page(browser, site_url):
    sources = ["!pip install x\ntext = open('输入.txt').read()\nprint(text)", "len(text)"]
    notebook = {"cells": [{"cell_type": "code", "source": source} for source in sources]}
    with visiting(browser, f"{site_url}en/scratchpad/index.html") as page:
        cell = page.locator("[data-widget=cell]")

        def choose(name, data):
            file = {"name": name, "mimeType": "text/plain", "buffer": data}
            cell.locator("[name=file]").set_input_files(file)

        choose("large.txt", bytes(10_000_001))
        expect(cell.get_by_role("alert")).to_contain_text("large.txt is larger than 10 MB")
        for name, text in (
            ("输入.txt", "old"),
            ("a.ipynb", json.dumps(notebook)),
            ("输入.txt", "你好"),
        ):
            choose(name, text.encode())
            expect(cell.locator(".cell-headline")).to_contain_text(f"Opened {name}")
        assert run_in_page(cell) == "done"
        assert output(cell.locator("[data-cell='1']")) == "你好\n"
        assert output(cell.locator("[data-cell='2']"), "value") == "2"
        page.reload()
        assert run_in_page(cell) == "error"
        expect(cell.locator("[data-problem=no-file]")).to_contain_text("输入.txt")


def test_a_listing_opens_in_place_follows_its_tabs_and_keeps_each_draft(browser, site_url):
    with visiting(browser, f"{site_url}en/attention/index.html", ready=False) as page:
        listing = page.locator("#softmax-code")
        cell, opener = listing.locator("[data-widget=cell]"), listing.locator("[data-opener]")
        editor = cell.locator(".cm-content")
        assert page.locator("[data-editor]").count() == 0
        opener.click()
        editor.fill("print('mine')")
        listing.get_by_label("PyTorch").check()
        expect(editor).to_contain_text("import torch")
        assert run_in_page(cell) == "done"
        assert "tensor([0.0900, 0.2447, 0.6652])" in output(cell)  # eᵏ / (e + e² + e³)
        expect(page.locator("[data-announcer]")).to_contain_text("Done")
        opener.click()
        expect(cell).to_have_count(0)
        expect(listing.locator("pre:visible")).to_contain_text("torch.exp")

        page.goto(f"{site_url}zh-Hant/attention/index.html#softmax-code-1")
        expect(editor).to_have_text("print('mine')")
        wait_until_ready(page)
        cell.locator("[name=reset]").click()
        expect(editor).to_contain_text("def softmax")
        cell.locator("[name=undo]").click()
        expect(editor).to_have_text("print('mine')")

        page.goto(f"{site_url}en/attention/index.html?figure=softmax-code-1")
        expect(page.locator("[data-alone] .cm-content")).to_have_text("print('mine')")
