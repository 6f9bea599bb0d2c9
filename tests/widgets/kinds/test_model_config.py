"""The kind `model-config`. Slow tests hold its families to `transformers`."""

import json
import pprint

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.events import InputError
from attention_widgets.kinds.model_config import families
from attention_widgets.kinds.model_config.model import read_model
from attention_widgets.kinds.model_config.text import read_settings
from site_builder.base.paths import ROOT
from support.courses import LESSON, WIDGETS, WORDS, Course
from support.reading import bars, stat
from support.widgets import Driver

SMALL = {
    "model_type": "llama",
    "hidden_size": 96,
    "num_hidden_layers": 5,
    "num_attention_heads": 6,
    "num_key_value_heads": 2,
    "rope_scaling": None,
    "use_cache": True,
    "rms_norm_eps": 1e-05,
    "name": 'it\'s "{a}" # // b\\',
}
JSON = json.dumps(SMALL, indent=2)
CALL = "dim=96, n_layers=5, n_heads=6, n_kv_heads=2, dtype=torch.bfloat16, betas=(.9, 1_000.)"
BOOK = """GPT_CONFIG_124M = {
    "vocab_size": 50_257,    # the tokeniser's {ids}
    "context_length": 1024,  # 上下文長度
    "emb_dim": 768,
    "n_heads": 12,
    "n_layers": 12,
    "drop_rate": 0.1,
    "qkv_bias": False        # "True" for OpenAI's weights
}"""
BOOK_LLAMA = """import torch

# CONFIG = {
#     "emb_dim": 3072,
# }
CONFIG: dict[str, Any] = {
    "emb_dim": 2048, "n_heads": 32, "n_layers": 16, "hidden_dim": 8192, "n_kv_groups": 8,
    "rope_base": 500_000.0, "dtype": torch.bfloat16, "rope_freq": {"factor": 32.0,},
}"""


@pytest.fixture
def reader():
    return Driver("real-code", "reader")


def changed(**changes):
    return json.dumps(SMALL | changes)


def result(reader):
    scheme, cached = (output["data-value"] for output in reader.html.select("output[name]"))
    return scheme, int(cached)


def notes(reader):
    return [item["data-note"] for item in reader.html.select("[data-note]")]


def field(reader):
    return reader.html.select_one("textarea[name=config]").text.removeprefix("\n")


@pytest.mark.parametrize(
    ("preset", "scheme", "cached"),
    [
        ("Llama 3.1 8B", "gqa", 32 * 2 * 8 * 128),
        ("DeepSeek-V3", "mla", 61 * (512 + 64)),
        ("Gemma 3 27B", "gqa", 62 * 2 * 16 * 128),
        ("Qwen3-Next 80B", "gqa", 12 * 2 * 2 * 256),
        ("Qwen2 7B", "gqa", 28 * 2 * 4 * 128),
        ("Mistral 7B v0.1", "gqa", 32 * 2 * 8 * 128),
        ("Falcon 7B", "mqa", 32 * 2 * 64),
        ("GPT-2", "mha", 12 * 2 * 768),
    ],
)
def test_each_preset(reader, preset, scheme, cached):
    assert result(reader.send("preset", preset)) == (scheme, cached)
    assert not reader.text("[role=alert]")


def test_a_window_stops_the_cache_and_the_work_from_growing(reader):
    reader.send("preset", "Mistral 7B v0.1")
    assert stat(reader, "parameters") == 32 * 2 * 4096 * (4096 + 1024)
    for power, cache, scores in (11, "256 MiB", 0.54), (12, "512 MiB", 1.07), (20, "512 MiB", 1.07):
        assert reader.send("power", power).text("[data-stat=cache]") == cache
        assert bars(reader) == [1.34, scores]


@pytest.mark.parametrize(
    "text",
    [
        JSON,
        "\ufeff" + JSON.replace("\n", "\r\n"),
        JSON.replace("  ", "\xa0\xa0"),
        JSON.replace("96,", "96.0,  // the width").replace("96.0,", "9.6e1,"),
        JSON.removesuffix("\n}") + ",  # the end\n}",
        repr(SMALL),
        pprint.pformat(SMALL),
        f"config = {SMALL!r};",
        f"```json\n{JSON}\n```",
        f">>> print(model.config)\nLlamaConfig {JSON}\n>>> ",
        f"OrderedDict({SMALL!r})",
        f"ModelArgs({CALL})",
        changed(model_type=None, multi_query=True, new_decoder_architecture=True),
        f"dict(  # small\n{CALL})",
        json.dumps({"vision_config": {"hidden_size": 7}, "hidden_size": 1, "text_config": SMALL}),
        changed(labels=list(range(20_000))),
    ],
    ids=range(16),
)
def test_settings_as_people_paste_them(reader, text):
    assert result(reader.send("config", text)) == ("gqa", 5 * 2 * 2 * 16)
    assert not reader.text("[role=alert]")


REFUSED = [
    (" \n", "nothing to read"),
    ("hidden_size: 96", "curly brackets"),
    (JSON[:60], "Line 4"),
    (JSON[:-2], "ends before its brackets"),
    (JSON.replace("96,", "96"), "Line 4"),
    (JSON.replace("96", "4,096"), "Line 3"),
    (JSON.replace('"llama"', "“llama”"), "Line 2"),
    (f"{JSON}\n{JSON}", "close in line 11"),
    ('{"a":' + "[" * 100_000, "more than 40 deep"),
    (changed(labels="x" * 2**20), "the limit is 200,000"),
    ("{}", "no num_attention_heads"),
    (changed(num_hidden_layers=None), "no num_hidden_layers"),
    (changed(model_type=None, kv_lora_rank=8), "no qk_rope_head_dim"),
    ('{"model_type": "qwen2", "hidden_size": 28, "num_attention_heads": 14}', "no num_key_value"),
    ('{"model_type": "llama", "dim": 28, "n_head": 14}', "no num_attention_heads"),
    (changed(model_type="gpt2", n_head=3), "name the same setting"),
    *(
        (changed(hidden_size=size), "hidden_size is")
        for size in (0, -96, 9.5, 1e300, True, "96", [])
    ),
    (changed(hidden_size=float("nan")), "hidden_size is"),
    (JSON.replace("96", "9" * 9000), "hidden_size is"),
    (changed(num_hidden_layers=10**6), "from 1 to 1,024"),
    (changed(hidden_size=100), "100 cannot be split evenly into 6"),
    (changed(num_key_value_heads=4), "6 query heads cannot share 4"),
    (changed(layer_types=["full_attention"]), "one entry for each layer"),
    (changed(model_type="falcon", multi_query="false"), "true or false"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_cannot_be_read_stays_and_gets_its_cause(reader, text, cause):
    before = result(reader)
    assert cause in reader.send("config", text).text("[role=alert]")
    assert (field(reader), result(reader)) == (text, before)
    assert cause in reader.send("power", 9).text("[role=alert]")
    assert not reader.send("config", JSON).text("[role=alert]")


UNCOUNTABLE = [
    ({"model_type": "<img src=x>"}, "does not know the family"),
    ({"model_type": "nemotron_h"}, "does not know the family"),
    *(({"model_type": name}, "is an encoder") for name in ("bert", "deberta-v2", "vit")),
    ({"model_type": "mamba2"}, "has no attention"),
    ({"is_encoder_decoder": True}, "two stacks"),
    ({"is_encoder_decoder": True, "text_config": SMALL}, "two stacks"),
    ({"model_type": "gemma3_text", "use_bidirectional_attention": True}, "see later ones"),
    ({"is_causal": False}, "see later ones"),
    ({"num_kv_shared_layers": 2}, "num_kv_shared_layers"),
    ({"model_type": "smollm3", "use_sliding_window": True}, "use_sliding_window"),
    ({"layer_types": ["`<img src=x>`"] * 5}, "a layer of the type"),
    ({"model_type": "qwen2", "layer_types": ["linear_attention"] * 5}, "a layer of the type"),
    ({"sliding_window": 4}, "ignore sliding_window"),
    ({"model_type": None, "latent_dim": 8, "kv_window_size": 4}, "latent_dim, kv_window_size"),
    ({"model_type": None, "num_key_value_groups": 3}, "num_key_value_groups"),
]


@pytest.mark.parametrize(("changes", "cause"), UNCOUNTABLE)
def test_where_it_cannot_tell_there_is_no_number(reader, changes, cause):
    for text in changed(**changes), "{":
        alert = reader.send("config", text).text("[role=alert]")
        assert cause in alert or text == "{"
        assert "still those" not in alert
        assert not reader.html.select("[data-value], [data-stat], [data-note], img")
    assert result(reader.send("config", JSON)) == ("gqa", 5 * 2 * 2 * 16)


@pytest.mark.parametrize("family", ["gpt2", "gpt_neox"])
def test_the_keys_that_a_family_ignores_are_named(reader, family):
    text = changed(model_type=family, head_dim=4, alibi=True)
    assert result(reader.send("config", text)) == ("mha", 5 * 2 * 96)
    assert "num_key_value_heads, head_dim, alibi" in reader.text("[data-note=ignored]")
    assert not {"alibi", "no_kv_heads"} & set(notes(reader))


def test_the_books_settings(reader):
    assert result(reader.send("config", BOOK)) == ("mha", 12 * 2 * 768)
    assert stat(reader, "parameters") == 12 * 4 * 768 * 768
    assert "only 1,024 tokens" in reader.text(".config-cost")
    assert result(reader.send("config", BOOK_LLAMA)) == ("gqa", 16 * 2 * 8 * 64)
    assert "500,000" in reader.text("[data-note=rope]")
    assert notes(reader)[0] == "unnamed"


def test_it_says_what_it_assumed_and_finds_each_base(reader):
    bases = {"full": {"rope_theta": 1e6}, "sliding": {"rope_theta": 10_000}}
    reader.send("config", changed(model_type="gemma2", rope_parameters=bases))
    assert "head_dim: 256" in reader.text("[data-note=assumed]")
    assert "10,000 / 1,000,000" in reader.text("[data-note=rope]")


def test_a_preset_sets_the_readers_own_text_aside(reader):
    reader.send("config", JSON[:-9]).send("preset", "GPT-2").send("preset", "Falcon 7B")
    assert field(reader.send("preset", "own")) == JSON[:-9]


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**9), 10**9)
    | st.floats(-1e30, 1e30)
    | st.text("a 1,:#{]/"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab=("), inner, max_size=3),
    max_leaves=8,
)
KEYS = [*SMALL, *(key for family in families.FAMILIES.values() for key in family.keys)]
KEYS = sorted({*KEYS, "rope_parameters", "text_config", "is_causal"})


@given(st.dictionaries(st.text("ab_"), VALUES, max_size=4), st.sampled_from([repr, json.dumps]))
def test_any_dictionary_is_read_back(settings, write):
    assert read_settings(write(settings)) == settings


@given(
    st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3),
    st.sampled_from([None, *families.FAMILIES]),
    st.integers(0, 250),
    st.text(max_size=2),
)
def test_damaged_settings_get_a_result_or_a_message(changes, family, place, typed):
    text = changed(**{"model_type": family} | changes)
    words = Driver("real-code", "reader").definition["words"]
    for one in text, text[:place] + typed + text[place + 1 :]:
        try:
            outcome = read_model(read_settings(one)).layer.cached > 0
        except InputError as error:
            outcome = error.key in str(words)
        assert outcome


def test_the_docs_list_the_known_families():
    page = (ROOT / "docs/model-config.md").read_text("utf-8")
    assert [name for name in families.FAMILIES if f"`{name}`" not in page] == []


def test_a_teachers_broken_preset_is_blamed_at_its_line(tmp_path):
    course = Course.tiny(tmp_path)
    course.write(WIDGETS, "- {id: r, kind: model-config, presets: [{name: A, source: a.json}]}")
    course.write(WORDS, "title: One")
    course.write(LESSON, "::: widget r")
    course.write("one/a.json", JSON.replace("96,", "96"))
    [line] = course.mistakes()
    assert "a.json:4: this preset cannot be read" in line
