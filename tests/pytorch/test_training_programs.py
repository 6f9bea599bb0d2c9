"""Whole training programs give PyTorch's losses in a cell, in Chromium."""

import ast

import pytest

from support.browsing import visiting
from support.cells import output, run_in_page
from support.torch_cases import TRAINING
from support.torch_replay import outcome

pytestmark = pytest.mark.slow

PROGRAMS = {path.stem: path.read_text() for path in sorted(TRAINING.glob("*.txt"))}


@pytest.fixture(scope="module")
def cell(browser, site_url):
    with visiting(browser, f"{site_url}en/scratchpad/index.html") as page:
        yield page.locator("[data-widget=cell]")


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_losses_are_pytorchs(cell, name):
    _, *losses = outcome(PROGRAMS[name], "float32")["result"]
    assert len(losses) == 20
    assert run_in_page(cell, PROGRAMS[name]) == "done", cell.inner_text()
    assert ast.literal_eval(output(cell, "value")) == pytest.approx(losses, abs=1e-3)


def test_a_long_history_is_walked_and_freed(cell):
    """A browser's stack is far smaller than a native one."""
    code = """import torch
total = start = torch.ones((), requires_grad=True)
for _ in range(20_000):
    total = total + start
total.backward()
del total
start.grad"""
    assert run_in_page(cell, code) == "done", cell.inner_text()
    assert output(cell, "value") == "tensor(20001.)"


def test_a_state_dict_is_saved_and_loaded_by_name(cell):
    code = """import torch
torch.save(torch.nn.Linear(2, 2).state_dict(), "layer.pt")
list(torch.load("layer.pt"))"""
    assert run_in_page(cell, code) == "done", cell.inner_text()
    assert output(cell, "value") == "['weight', 'bias']"
