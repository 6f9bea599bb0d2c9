"""The playground against the real PyTorch: what it prints is read, and the copied code runs."""

import numpy as np
import pytest
import torch

from attention_widgets.pasted import PasteError, read_ids, read_mask, read_matrix
from support.playground_cases import check_listing, random_settings

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(120))
def test_the_pytorch_code_gives_the_numbers_shown(seed):
    check_listing(random_settings(seed), "torch")


@pytest.mark.parametrize("shape", [(1, 1), (6, 3), (1, 40), (40, 1), (7, 33), (15, 64)])
@pytest.mark.parametrize("size", [1e-6, 1, 1e5])
def test_what_pytorch_prints_is_read_back(shape, size):
    torch.manual_seed(0)
    x = torch.randn(shape) * size
    parameter = torch.nn.Parameter(x)
    for tensor in (x, x[None], x.double(), parameter, parameter * 1, list(x), x.tolist()):
        for text in (repr(tensor), f"Embeddings, layer 0\r\n\r\n{tensor}".replace("\n", "\r\n")):
            np.testing.assert_allclose(read_matrix(text).values, x, rtol=1e-4, atol=size * 1e-4)


def test_ids_and_masks_as_pytorch_prints_them():
    ids = torch.arange(120, dtype=torch.int32).reshape(2, 60)
    assert read_ids(repr(ids)) == ids.tolist()
    mask = torch.ones(20, 20, dtype=torch.bool).tril()
    assert read_mask(repr(mask)).tolist() == mask.tolist()


def test_an_abbreviated_tensor_is_refused():
    with pytest.raises(PasteError, match="elided"):
        read_matrix(repr(torch.rand(40, 40)))
