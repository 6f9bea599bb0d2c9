"""The listings of the chapter `real-code`, and its claims, against `transformers`."""

import inspect
import runpy

import pytest
import torch
import transformers
from transformers import AutoConfig, AutoModel, DynamicCache

from site_builder.base.paths import BUNDLED_COURSE

pytestmark = pytest.mark.slow

OURS = runpy.run_path(str(BUNDLED_COURSE / "real-code/listings/layers.py"))
BASE, TOKENS = 500.0, 9
SIZES = {
    "llama": {"num_key_value_heads": 2, "head_dim": 8},
    "deepseek_v3": {
        "num_key_value_heads": 6,
        "q_lora_rank": 10,
        "kv_lora_rank": 7,
        "qk_nope_head_dim": 5,
        "qk_rope_head_dim": 4,
        "v_head_dim": 3,
    },
}
LISTINGS = {
    "llama": ("llama", OURS["LlamaAttention"], {}),
    "expanded": ("deepseek_v3", OURS["DeepseekV3Attention"], {}),
    "folded": ("deepseek_v3", OURS["DeepseekV3Attention"], {"folded": True}),
}


def small_model(family, **settings):
    """One block, whose weights are far from uniform and whose norms' gains are not 1."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 24, "num_attention_heads": 6, "num_hidden_layers": 1}
    sizes |= {"intermediate_size": 8, "vocab_size": 16, "rope_theta": BASE}
    config = AutoConfig.for_model(family, **sizes | SIZES.get(family, {}) | settings)
    model = AutoModel.from_config(config, attn_implementation="eager").eval().requires_grad_(False)
    for parameter in model.parameters():
        parameter.normal_(0, 0.4)
    return model


def calls_of(model, ends):
    """Runs the whole model on a text in parts, so that the library makes positions and masks."""
    layer, calls, cache = model.layers[0].self_attn, [], DynamicCache(config=model.config)
    hook = layer.register_forward_hook(
        lambda _, __, given, returned: calls.append((given, returned)), with_kwargs=True
    )
    text = torch.randn(2, TOKENS, model.config.hidden_size).to(model.dtype)
    for part in text.tensor_split(ends, dim=1):
        model(inputs_embeds=part, cache=cache, use_cache=True)
    hook.remove()
    return calls, cache.layers[0]


def assert_listing_agrees(name, ends, dtype, tolerance):
    family, listing, options = LISTINGS[name]
    model = small_model(family)
    speeds = model.rotary_emb.inv_freq
    model.to(dtype).rotary_emb.inv_freq = speeds  # loading a model leaves these in float32
    calls, their_cache = calls_of(model, ends)
    layer = listing(model.config, 0, **options).to(dtype).requires_grad_(False)
    layer.load_state_dict(model.layers[0].self_attn.state_dict())
    cache = OURS["Cache"]() if ends else None

    for (given, expected), ids in zip(calls, torch.arange(TOKENS).tensor_split(ends), strict=True):
        turns = OURS["rotary_emb"](ids[None], 2 * len(speeds), BASE, dtype)
        mask = OURS["additive_mask"](ids[None], int(ids[-1]) + 1, dtype)
        found = layer(given["hidden_states"], turns, mask, cache)
        torch.testing.assert_close(found, expected, atol=tolerance, rtol=0)
    if cache:
        theirs = their_cache.keys, their_cache.values
        torch.testing.assert_close(cache.layers[0], theirs, atol=tolerance, rtol=0)


@pytest.mark.parametrize("ends", [[], [5, 6]], ids=["at once", "with a cache"])
@pytest.mark.parametrize("name", LISTINGS)
def test_a_listing_loads_the_librarys_parameters_and_gives_its_results(name, ends):
    assert_listing_agrees(name, ends, torch.float32, 1e-4)


def test_llamas_listing_agrees_in_bfloat16_too():
    assert_listing_agrees("llama", [5, 6], torch.bfloat16, 1e-4)


def test_bfloat16_cannot_count():
    assert torch.tensor([256, 257, 258, 5000]).bfloat16().tolist() == [256, 256, 258, 4992]


def test_the_layer_is_handed_an_additive_mask_and_ones_and_zeros_hide_nothing():
    model = small_model("llama")
    [(given, _)], _ = calls_of(model, [])
    assert given["attention_mask"].unique().tolist() == [torch.finfo(torch.float32).min, 0]
    triangle = torch.ones(TOKENS, TOKENS).tril()
    layer = model.layers[0].self_attn
    _, weights = layer(given["hidden_states"], given["position_embeddings"], triangle)
    assert weights.min() > 0


def test_the_names_in_the_lesson_are_the_librarys():
    source = inspect.getsource(transformers.models.llama.modeling_llama)
    lesson = (BUNDLED_COURSE / "real-code/en/lesson.md").read_text("utf-8")
    table = lesson.partition("| In this course |")[2].partition("\n\n")[0]
    names = [name for row in table.splitlines()[2:] for name in row.split("|")[2].split("`")[1::2]]
    assert len(names) >= 12
    assert [name for name in names if name not in source] == []
    assert small_model("llama").layers[0].self_attn.k_proj.weight.shape == (2 * 8, 24)


def test_the_layers_that_are_left_to_the_reader_hold_what_is_promised():
    sizes = {"num_key_value_heads": 2, "head_dim": 8}
    llama, qwen = (small_model(name, **sizes).layers[0].self_attn for name in ("llama", "qwen3"))
    assert set(qwen.state_dict()) - set(llama.state_dict()) == {"q_norm.weight", "k_norm.weight"}
    [(_, (_, weights))], _ = calls_of(small_model("gpt_oss", num_local_experts=4, **sizes), [])
    assert weights.sum(-1).mean() < 0.99
