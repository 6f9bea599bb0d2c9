"""Reading a Llama's folder. The bundled model tiny is one."""

import json
import shutil

import pytest

from site_builder.base.paths import KERNEL
from site_builder.base.problems import BuildError
from site_builder.development.kernel import FEATURES, compile_kernel
from site_builder.models.checkpoint import Checkpoint
from site_builder.models.shards import tiny_of


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(tiny_of().folder, tmp_path / "tiny")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rms_norm_eps": 1e-6}, "rms_norm_eps is 1e-06, and must be 1e-05"),
        ({"tie_word_embeddings": False}, "tie_word_embeddings is false"),
        ({"rope_parameters": {"rope_type": "llama3"}}, 'rope_type is "llama3"'),
        ({"num_key_value_heads": 3}, "no model has 4 and 3 heads"),
        ({"intermediate_size": 8}, "gate_proj.weight has shape"),
        ({"vocab_size": 300}, "256 tokens, but config.json says 300"),
        ({"hidden_size": None}, "cannot be read"),
    ],
)
def test_a_model_that_would_be_computed_wrongly_is_refused(folder, change, words):
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | change))
    with pytest.raises(BuildError, match=words):
        Checkpoint(folder, "tiny").weights()


def test_a_config_with_a_byte_order_mark_reads_the_same(folder):
    text = (folder / "config.json").read_text().replace("\n", "\r\n")
    (folder / "config.json").write_text(text, "utf-8-sig")
    assert Checkpoint(folder, "tiny").sizes == tiny_of().sizes


def test_cut_weights_and_a_missing_tokeniser_are_named(folder):
    with pytest.raises(BuildError, match=r"tokenizer\.json: no such file"):
        Checkpoint(folder, "smollm2")
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:9000])
    with pytest.raises(BuildError, match=r"model\.safetensors: "):
        Checkpoint(folder, "tiny").weights()


def test_the_committed_kernel_is_what_its_source_compiles_to(tmp_path):
    compile_kernel(tmp_path)
    for name in FEATURES:
        assert (tmp_path / name).read_bytes() == (KERNEL / name).read_bytes()
