"""The PyTorch listing of the chapter `masks`, and what the lesson says about PyTorch."""

import runpy

import numpy as np
import pytest
import torch
from torch.nn import functional

from attention_widgets.padded_batch import Layer, embed, forward, projections
from site_builder.base.paths import BUNDLED_COURSE

pytestmark = pytest.mark.slow

LISTING = runpy.run_path(str(BUNDLED_COURSE / "masks/listings/padded_torch.py"))
RIGHT = [[1, 2, 3, 4, 0], [6, 7, 8, 0, 0]]
LEFT = [[0, 1, 2, 3, 4], [0, 0, 6, 7, 8]]


@pytest.mark.parametrize("ids", [RIGHT, LEFT])
def test_the_two_tabs_give_the_same_output(ids):
    layer = Layer()
    module = LISTING["PaddedAttention"](layer.width, layer.heads).double()
    for theirs, ours in zip(module.children(), projections(layer), strict=True):
        theirs.weight.data = torch.tensor(ours.weight).double()
    x = embed(layer, ids)
    output = module(torch.tensor(x), torch.tensor(ids)).detach().numpy()
    expected = forward(layer, x, ids, causal=True, padding=True).output
    np.testing.assert_allclose(output, expected, atol=1e-12, equal_nan=False)


@pytest.mark.parametrize(
    ("ids", "labels"),
    [
        (RIGHT, [[2, 3, 4, -100, -100], [7, 8, -100, -100, -100]]),
        (LEFT, [[-100, 2, 3, 4, -100], [-100, -100, 7, 8, -100]]),
    ],
)
def test_the_label_mask_equals_labels_of_minus_100(ids, labels):
    logits = torch.randn(2, 5, 9, generator=torch.Generator().manual_seed(0))
    expected = functional.cross_entropy(logits.flatten(0, 1), torch.tensor(labels).flatten())
    torch.testing.assert_close(LISTING["next_token_loss"](logits, torch.tensor(ids)), expected)


def test_true_hides_in_multihead_attention_and_an_empty_row_is_nan():
    x = torch.ones(2, 4)
    hidden = torch.tensor([[True, True], [True, False]])
    _, weights = torch.nn.MultiheadAttention(4, 2)(x, x, x, attn_mask=hidden)
    assert weights[0].isnan().all()
    assert weights[1].tolist() == [0, 1]
