import json
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml

from attention_core.models import trace
from attention_core.models.ablation import STAND_INS
from attention_core.models.passes import forward
from site_builder.models.checkpoint import Checkpoint
from site_builder.models.recorded_heads import Example, Probe, record
from site_builder.models.sources import download
from support import real_gpt2, real_models

pytestmark = pytest.mark.slow

CHAPTER = Path(__file__).parents[2] / "content" / "gpt2"
WRITTEN = yaml.safe_load((CHAPTER / "examples.yaml").read_bytes())
EXAMPLES = {name: Example(**fields) for name, fields in WRITTEN.items()}
RECORDED = json.loads((CHAPTER / "recorded.json").read_bytes())
FRAGMENTS = [
    [" the", "The", " attention", "ing", " é", "e\u0301", "ß", "Ωμέγα", "привет", "مرحبا", "हिन्दी"],
    ["'s", "'t", "'re", "'ve", "'m", "'ll", "'d", "'S", "'", "’s", "''"],
    [*" \t\n\r\v\f\x1c\x1f\x85\xa0\u1680\u180e\u2003\u200b\u2028\u202f\u3000\ufeff", "  ", "\n\n"],
    [*"0123456789²½Ⅷ٣５〇", "2019", "3.14"],
    [*"注意力機制是一種方法，。「」ひらがなカタカナ한국어"],
    [
        "😀",
        "👩\u200d👩\u200d👧",
        "🇹🇼",
        "👍🏽",
        "❤️",
        "<|endoftext|>",
        "<|im_start|>",
        "<|",
        "_",
        "...",
        "\x00",
    ],
    [chr(code) for code in range(0x21, 0x250)],
    [chr(code) for code in range(0x4E00, 0x9FA6)],
]


@pytest.fixture(scope="module")
def checkpoint():
    return Checkpoint(download())


@pytest.fixture(scope="module")
def weights(checkpoint):
    return checkpoint.weights()


@pytest.fixture(scope="module")
def probe(weights):
    return Probe(weights)


@pytest.mark.parametrize("name", ["gpt2", "smollm2"])
def test_the_tokeniser_equals_the_real_one(name):
    checkpoint = Checkpoint(download(name), name)
    rng = random.Random(0)
    texts = [
        "".join(rng.choice(rng.choice(FRAGMENTS)) for _ in range(rng.randint(1, 24)))
        for _ in range(20_000)
    ]
    expected = real_models.tokeniser(name)(texts)["input_ids"]
    pairs = zip(texts, expected, strict=True)
    assert [text for text, ids in pairs if checkpoint.tokeniser.encode(text) != ids] == []


def test_a_cached_step_agrees_with_transformers(weights):
    ids = real_gpt2.tokeniser().encode(real_gpt2.SENTENCES[0])
    step = forward(ids[-1:], weights, past=forward(ids[:-1], weights).layers)
    attention, p = real_gpt2.run(ids)
    rows = [heads.weights for heads in step.layers]
    np.testing.assert_allclose(rows, attention[:, :, -1:], atol=0.005)
    assert step.logits.argmax() == p.argmax()


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_recording_is_what_the_code_computes(checkpoint, weights, probe, name):
    """All of it but the many sets of heads switched off, which the next test samples."""
    example = replace(EXAMPLES[name], switch_off=(), redraw=(), each_off=False)
    fresh = record(example, weights, checkpoint.tokeniser, probe.means)
    stored = RECORDED["examples"][name]
    assert [fresh[key] for key in ("text", "ids", "pieces")] == [
        stored[key] for key in ("text", "ids", "pieces")
    ]
    n = len(fresh["ids"])
    for ours, theirs in zip(fresh["layers"], stored["layers"], strict=True):
        both = [trace.layer_weights(layer["weights"], n) for layer in (ours, theirs)]
        np.testing.assert_allclose(*both, atol=1e-4)
        assert ours["vectors"].keys() == theirs["vectors"].keys()
        for head in ours["vectors"]:
            both = [trace.head_vectors(layer, int(head), n) for layer in (ours, theirs)]
            np.testing.assert_allclose(*both, atol=2e-3)
    for ours, theirs in zip(fresh["next"], stored["next"], strict=True):
        assert ours == theirs | {"p": pytest.approx(theirs["p"], abs=1e-4)}


@pytest.mark.parametrize("stand_in", STAND_INS)
@pytest.mark.parametrize("name", ["names", "list"])
def test_recorded_changes_agree_with_transformers(name, stand_in):
    stored = RECORDED["examples"][name]
    changes = trace.changes_with(stored, stand_in)
    assert changes.keys() == stored["changes"].keys()
    largest = sorted(changes, key=len)[-6:]
    for heads in largest + random.Random(0).sample(sorted(changes), 10):
        _, p = real_gpt2.run(stored["ids"], trace.parse_heads(heads), stand_in)
        expected = p[[candidate["id"] for candidate in stored["next"]]]
        np.testing.assert_allclose(changes[heads]["p"], expected, atol=0.005)


@pytest.mark.parametrize("stand_in", STAND_INS)
@pytest.mark.parametrize("name", ["names", "list"])
def test_redrawn_layers_agree_with_transformers(name, stand_in):
    stored = RECORDED["examples"][name]
    for heads in map(trace.parse_heads, EXAMPLES[name].redraw):
        expected, _ = real_gpt2.run(stored["ids"], heads, stand_in)
        later = trace.changes_with(stored, stand_in)[trace.head_names(heads)]["later"]
        ours = [trace.layer_weights(layer["weights"], len(stored["ids"])) for layer in later]
        np.testing.assert_allclose(ours, expected[min(heads)[0] + 1 :], atol=0.01)


def test_the_recorded_probe_is_what_the_code_computes(probe):
    for pattern, shares in probe.shares().items():
        np.testing.assert_allclose(shares, RECORDED["probe"][pattern], atol=2e-4)
