"""The PyTorch listing in `build-it` is the function that the learner has just written."""

import re
import runpy

import numpy as np
import pytest
import torch

from attention_widgets.grading.exercise import load
from widgets.exercise_answers import CONTENT, TEXTS

pytestmark = pytest.mark.slow

LISTING = str(CONTENT / "build-it/listings/in_pytorch.py")


@pytest.mark.parametrize("name", ["step_by_step", "fused"])
def test_listing_agrees_with_the_exercise_on_every_input(name):
    layer, exercise = runpy.run_path(LISTING)[name], load(TEXTS["multi_head_attention"])
    for *arrays, heads in exercise.inputs:
        output = layer(*map(torch.tensor, arrays), heads)
        np.testing.assert_allclose(output, exercise.solution(*arrays, heads), atol=1e-9)


def test_running_it_prints_the_books_output_twice(book, capsys):
    runpy.run_path(LISTING, run_name="__main__")
    numbers = [float(number) for number in re.findall(r"\d\.\d+", capsys.readouterr().out)]
    assert numbers == np.ravel(book["outputs"]["mha_context"]["printed"]).tolist()
