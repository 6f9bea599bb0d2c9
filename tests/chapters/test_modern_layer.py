"""What the chapter `modern` says of real models, against `transformers`."""

import runpy
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import torch
from transformers import MistralConfig, MistralModel, Qwen2Config
from transformers.models.cohere import modeling_cohere
from transformers.models.llama import modeling_llama

from site_builder.base.paths import BUNDLED_COURSE

pytestmark = pytest.mark.slow

LANGUAGES = ["en", "zh-Hant", "zh-Hans"]


def listing(library):
    return runpy.run_path(str(BUNDLED_COURSE / f"modern/listings/layer_{library}.py"))


def torch_layer(window, **placement):
    """The PyTorch listing with 4 query and 2 key heads, and an input of 12 tokens."""
    torch.manual_seed(0)
    weights = [(torch.randn(32, width) / 6).to(**placement) for width in (32, 16, 16, 32)]
    layer = listing("torch")["ModernAttention"](*weights, head_dim=8, window=window)
    return layer, torch.randn(2, 12, 32).to(**placement)


@pytest.mark.parametrize(("library", "convert"), [("numpy", np.asarray), ("torch", torch.clone)])
@pytest.mark.parametrize(("kv_heads", "window"), [(4, 64), (2, 6), (2, 5), (1, 1)])
@pytest.mark.parametrize("cuts", [(0, 12), (0, 6, 7, 8, 9, 12)])
def test_the_listing_is_mistrals_attention(library, convert, kv_heads, window, cuts):
    torch.manual_seed(kv_heads)
    config = MistralConfig(
        vocab_size=50,
        hidden_size=32,
        intermediate_size=8,
        num_hidden_layers=1,
        num_attention_heads=4,
        num_key_value_heads=kv_heads,
        sliding_window=window,
        initializer_range=0.2,  # large enough for the weights to be far from uniform
    )
    model = MistralModel(config).requires_grad_(False)
    theirs, seen = model.layers[0].self_attn, {}
    model.layers[0].input_layernorm.register_forward_hook(lambda *call: seen.update(x=call[2]))
    theirs.o_proj.register_forward_hook(lambda *call: seen.update(output=call[2]))
    model(torch.randint(0, 50, (2, 12)), use_cache=False)

    weights = [convert(getattr(theirs, f"{name}_proj").weight.T) for name in "qkvo"]
    ours = listing(library)["ModernAttention"](*weights, head_dim=8, window=window)
    outputs = [np.asarray(ours(convert(seen["x"][:, a:b]))) for a, b in pairwise(cuts)]
    np.testing.assert_allclose(np.concatenate(outputs, 1), seen["output"], rtol=0, atol=1e-5)


@pytest.mark.parametrize("seen", [0, 5000])  # bfloat16 cannot count to 5,000 in ones
def test_the_pytorch_listing_works_in_bfloat16(seen):
    outputs = []
    for dtype in (torch.float32, torch.bfloat16):
        layer, x = torch_layer(8, dtype=dtype)
        layer.seen = seen
        outputs.append(torch.cat([layer(part) for part in x.split([6, 1, 5], dim=1)], dim=1))
    assert outputs[1].dtype == layer.cache[0].dtype == torch.bfloat16
    torch.testing.assert_close(outputs[1].float(), outputs[0], rtol=0, atol=0.04)


def test_the_pytorch_listing_stays_on_the_device_of_its_input():
    layer, x = torch_layer(8, device="meta")
    assert [layer(part).device.type for part in x.split(6, dim=1)] == ["meta", "meta"]


def test_a_prompt_that_fits_the_window_passes_no_mask(monkeypatch):
    attend, masks = torch.nn.functional.scaled_dot_product_attention, []

    def noting_the_mask(q, k, v, mask=None, **options):
        masks.append(mask is not None)
        return attend(q, k, v, mask, **options)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", noting_the_mask)
    for window in (12, 11):
        layer, x = torch_layer(window)
        layer(x)
    assert masks == [False, True]


def test_pytorchs_flash_kernel_still_refuses_a_mask():
    """Running it needs a GPU, so this reads the check that PyTorch ships among its headers."""
    header = Path(torch.__file__).parent / "include/ATen/native/transformers/sdp_utils_cpp.h"
    assert "Flash Attention does not support non-null attn_mask" in header.read_text("utf-8")


def test_rotate_half_means_either_layout():
    features = torch.arange(8)
    assert modeling_llama.rotate_half(features).abs().tolist() == [4, 5, 6, 7, 0, 1, 2, 3]
    assert modeling_cohere.rotate_half(features).abs().tolist() == [1, 0, 3, 2, 5, 4, 7, 6]


def test_settings_are_read_as_the_table_says():
    assert MistralConfig(rope_theta=123.0).to_dict()["rope_parameters"]["rope_theta"] == 123
    assert Qwen2Config(sliding_window=4096, use_sliding_window=False).sliding_window is None


def test_the_lesson_quotes_the_published_sizes():
    lesson = " ".join((BUNDLED_COURSE / "modern/en/lesson.md").read_text("utf-8").split())
    mistral = MistralConfig()
    assert (
        f"{mistral.num_hidden_layers} layers with a window of {mistral.sliding_window:,}" in lesson
    )
