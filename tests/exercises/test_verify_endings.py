"""`verify` with real PyTorch, on code that strains the sandbox or the process."""

import pytest

from site_builder.commands.cli import main

pytestmark = pytest.mark.slow

LOWER_RIGHT = """import torch.nn.functional as F

def causal_attention(q, k, v):
    from torch.nn.attention.bias import causal_lower_right
    return F.scaled_dot_product_attention(q, k, v, causal_lower_right(len(q), len(k)))
"""
RECURSIVE = """import sys, torch
class Layer(torch.nn.Module):
    def forward(self, x):
        queries = self(x)
def softmax(x):
    return Layer()(x)
def dropout(*arguments):
    sys.setrecursionlimit(10**7)
    return list(map(dropout, arguments))
"""


def verify(code, tmp_path, capsys):
    (tmp_path / "mine.py").write_text(code, "utf-8")
    return main(["verify", str(tmp_path / "mine.py")]), capsys.readouterr().out


def test_the_mask_that_the_lesson_recommends_passes(tmp_path, capsys):
    status, said = verify(LOWER_RIGHT, tmp_path, capsys)
    assert (status, said.startswith("causal_attention: Passed")) == (0, True), said


def test_recursion_is_named_with_its_line_even_if_it_ends_the_process(tmp_path, capsys):
    status, said = verify(RECURSIVE, tmp_path, capsys)
    assert (status, said.count("calls itself"), "never ends" in said) == (1, 2, False), said
    assert "4 |         queries = self(x)" in said
    assert "9 |     return list(map(dropout, arguments))" in said
