"""The kind `model-config` against the models that `transformers` builds from the same settings."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import torch
from transformers import AutoConfig, AutoModel, DynamicCache

from attention_widgets.kinds.model_config import families
from attention_widgets.kinds.model_config.model import read_model
from attention_widgets.kinds.model_config.settings import CannotCount
from attention_widgets.kinds.model_config.text import read_settings
from site_builder.base.paths import BUNDLED_COURSE

pytestmark = pytest.mark.slow

PRESETS = {path.stem: path for path in (BUNDLED_COURSE / "real-code/configs").glob("*.json")}
WINDOW = 5
# What attention does not depend on. A family ignores the keys that it lacks.
THE_REST = {
    **dict.fromkeys(("intermediate_size", "moe_intermediate_size", "n_inner"), 4),
    **dict.fromkeys(("shared_expert_intermediate_size", "ffn_hidden_size", "ffn_dim"), 4),
    **dict.fromkeys(("linear_key_head_dim", "linear_value_head_dim"), 4),
    **dict.fromkeys(("linear_num_key_heads", "linear_num_value_heads"), 1),
    **dict.fromkeys(("num_experts", "num_local_experts", "n_routed_experts"), 2),
    **dict.fromkeys(("num_experts_per_tok", "n_group", "topk_group"), 1),
    **dict.fromkeys(("pad_token_id", "bos_token_id", "eos_token_id"), 0),
    "vocab_size": 8,
    "rotary_dim": 2,
    "use_mamba_kernels": False,
}
NARROW = {
    "head_dim": 8,
    "kv_lora_rank": 7,
    "q_lora_rank": 3,
    "qk_nope_head_dim": 2,
    "qk_rope_head_dim": 4,
    "v_head_dim": 3,
    "sliding_window": WINDOW,
}
SMALL = {"hidden_size": 64, "num_attention_heads": 16, "num_hidden_layers": 7}
QWEN2_VL = ("qwen2_vl", "qwen2_vl_text", "qwen2_5_vl", "qwen2_5_vl_text")
# Without these, the library cannot run a small model of the family.
NEEDED = {
    **{name: {"num_key_value_heads": 16} for name in ("deepseek_v2", "deepseek_v3")},
    "ministral": {"head_dim": 4},
    **{
        name: {"hidden_size": 512, "num_attention_heads": 64}
        for name in ("qwen2", "qwen3", "qwen3_vl_text", "stablelm")
    },
    **{name: {"rope_parameters": {"mrope_section": [1, 1, 0]}} for name in QWEN2_VL},
}
# Each counts in some families, and is ignored by the rest.
STRAYS = {
    **{"num_key_value_heads": 2, "n_kv_heads": 4, "n_kv_groups": 8, "multi_query": True},
    **{"kv_lora_rank": 6, "q_lora_rank": 3, "v_head_dim": 6, "head_dim": 16},
    **{"full_attention_interval": 2, "attn_layer_period": 3, "attn_layer_offset": 1},
    **{"max_window_layers": 2, "sliding_window_pattern": 3},
}
# With a `head_dim`, the library builds no model of these that runs.
FIXED_HEAD_DIM = ("deepseek_v2", "deepseek_v3", "falcon", "olmoe", "stablelm", *QWEN2_VL)
WINDOWS = [
    {"use_sliding_window": False},
    {"use_sliding_window": True},
    {"use_sliding_window": True, "layer_types": ["full_attention"] + ["sliding_attention"] * 6},
]
VARIANTS = [
    {"model_type": "deepseek_v2", "q_lora_rank": None},
    {"model_type": "falcon", "multi_query": False, "alibi": True},
    {"model_type": "falcon", "new_decoder_architecture": True, "num_kv_heads": 2},
    {"model_type": "gemma3_text", "sliding_window_pattern": 3, "sliding_window": WINDOW},
    {"model_type": "llama", "num_key_value_heads": 1, "head_dim": 6},
    {"model_type": "gpt_bigcode", "multi_query": False, "num_key_value_heads": 2},
    {"model_type": "mistral", "sliding_window": None},
    *(
        {"model_type": name, "num_key_value_heads": 2, "max_window_layers": 3}
        | {"use_sliding_window": True, "sliding_window": WINDOW}
        for name in ("qwen2", "qwen3")
    ),
    {"model_type": "qwen3_moe", "max_window_layers": 3}
    | {"use_sliding_window": True, "sliding_window": WINDOW},
]


def build(settings):
    with TemporaryDirectory() as folder:
        Path(folder, "config.json").write_text(json.dumps(settings | THE_REST), "utf-8")
        config = AutoConfig.from_pretrained(folder).get_text_config()
    return AutoModel.from_config(config, attn_implementation="eager").eval().requires_grad_(False)


def run(model, tokens):
    """The numbers in each layer's cache, and how many keys each query of each layer sees."""
    cache, ids = DynamicCache(config=model.config), torch.ones(1, tokens, dtype=torch.long)
    weights = model(ids, cache=cache, use_cache=True, output_attentions=True).attentions
    held = [[getattr(layer, part, None) for part in ("keys", "values")] for layer in cache.layers]
    cached = [sum(part.numel() for part in parts if part is not None) for parts in held]
    return cached, [one[0, 0].count_nonzero(dim=-1).tolist() for one in weights]


def attention_parameters(model):
    return sum(
        parameter.numel()
        for name, parameter in model.named_parameters()
        if parameter.ndim == 2
        and {"attn", "attention", "self_attn", "self_attention"} & set(name.split("."))
    )


def assert_read_rightly(settings):
    """Both as it is written, and as the library prints it."""
    model = build(settings)
    config, (one, _), (many, seen) = model.config, run(model, 1), run(model, 2 * WINDOW)
    for text in json.dumps(settings), repr(config), repr(config.to_dict()):
        read = read_model(read_settings(text))
        reach = [read.window if kind == "window" else 99 for kind in read.layers if kind != "state"]
        assert [[min(i + 1, most) for i in range(2 * WINDOW)] for most in reach] == seen
        assert [read.layer.cached * (kind != "state") for kind in read.layers] == one
        # Between steps, the library has already dropped the token that the next one pushes out.
        dropped = read.layers.count("window") if read.window <= 2 * WINDOW else 0
        assert (read.keys_read(2 * WINDOW) - dropped) * read.layer.cached == sum(many)
        assert read.keys_read(1) * read.layer.parameters == attention_parameters(model)
        if "window" in read.layers:
            assert read.window == config.sliding_window
        layers = DynamicCache(config=config).layers
        windowed = [getattr(layer, "is_sliding", False) for layer in layers]
        assert [kind == "window" for kind in read.layers] == windowed


@pytest.mark.parametrize("name", sorted(PRESETS))
def test_a_narrowed_copy_of_each_preset(name):
    """It keeps all its layers and heads."""
    settings = json.loads(PRESETS[name].read_text("utf-8"))
    settings = settings.get("text_config", settings)
    heads = settings.get("num_attention_heads") or settings["n_head"]
    narrow = NARROW | dict.fromkeys(("hidden_size", "n_embd"), 4 * heads)
    assert_read_rightly({key: narrow.get(key, value) for key, value in settings.items()})


@pytest.mark.parametrize("family", families.FAMILIES)
def test_what_a_family_takes_for_the_keys_that_are_left_out(family):
    assert_read_rightly(SMALL | {"model_type": family} | NEEDED.get(family, {}))


def with_strays(family):
    settings = SMALL | STRAYS | {"model_type": family} | NEEDED.get(family, {})
    if family in FIXED_HEAD_DIM:
        del settings["head_dim"]
    return settings


@pytest.mark.parametrize("family", families.FAMILIES)
def test_the_keys_of_other_families(family):
    assert_read_rightly(with_strays(family))


def gets_a_number(settings):
    try:
        return bool(read_model(settings))
    except CannotCount:
        return False


WINDOWED = [
    with_strays(family) | {"sliding_window": WINDOW} | window
    for family in families.FAMILIES
    for window in WINDOWS
]


@pytest.mark.parametrize(
    "settings", list(filter(gets_a_number, WINDOWED)), ids=lambda settings: settings["model_type"]
)
def test_a_window_is_counted_as_the_model_has_it_or_not_at_all(settings):
    assert_read_rightly(settings)


@pytest.mark.parametrize("settings", VARIANTS, ids=lambda settings: settings["model_type"])
def test_the_switches_of_a_family(settings):
    assert_read_rightly(SMALL | settings)


@pytest.mark.parametrize("family", ["gemma3", "llava", "mistral3", "qwen3_5"])
def test_a_model_with_images_is_read_as_its_language_model(family):
    config = AutoConfig.for_model(family)
    whole, inner = (read_model(read_settings(repr(one))) for one in (config, config.text_config))
    assert whole._replace(notes=[]) == inner._replace(notes=[])
    assert len(whole.layers) == config.text_config.num_hidden_layers


@pytest.mark.parametrize(
    "family",
    [
        *families.ENCODERS,
        *families.RECURRENT,
        *("deepseek_v32", "gemma3n", "gemma4", "llama4", "nemotron_h", "paligemma", "t5"),
    ],
)
def test_a_design_that_it_cannot_count_gets_no_number(family):
    with pytest.raises(CannotCount):
        read_model(read_settings(repr(AutoConfig.for_model(family))))


@pytest.mark.parametrize(
    "family", ["bert", "deberta-v2", "gemma3n_text", "jamba", "mamba2", "nemotron_h", "vit"]
)
def test_nor_does_it_without_its_model_type(family):
    with pytest.raises(CannotCount):
        read_model(AutoConfig.for_model(family).to_diff_dict() | {"model_type": None})


@pytest.mark.parametrize(
    "name", ["deepseek-v3", "falcon-7b", "gpt2", "mistral-7b", "qwen3-next-80b"]
)
def test_a_preset_has_the_sizes_that_the_library_gives_its_model(name):
    """These are the models whose sizes are their families' defaults."""
    settings = read_settings(PRESETS[name].read_text("utf-8"))
    ours = read_model(settings)
    theirs = read_model(read_settings(repr(AutoConfig.for_model(settings["model_type"]))))
    assert (ours.layer, ours.layers, ours.window) == (theirs.layer, theirs.layers, theirs.window)
