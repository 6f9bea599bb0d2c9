import itertools
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from attention_core.models import trace
from attention_core.models.ablation import switched_off
from attention_core.models.passes import forward
from attention_core.models.patterns import share, targets
from attention_core.models.tokeniser import Tokeniser
from attention_core.models.weights import Sizes, Weights, layout, project
from site_builder.base.problems import BuildError
from site_builder.models.checkpoint import Checkpoint
from site_builder.models.recorded_heads import Example, Probe, record
from support import tiny_gpt2

IDS = [5, 261, 40, 5, 265, 99, 0]
TOKENISER = Tokeniser("\n".join(tiny_gpt2.MERGES))
seeded = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return Checkpoint(tiny_gpt2.write(tmp_path_factory.mktemp("model"))).weights()


@pytest.mark.parametrize("off", [(), [(0, 1)], [(1, 0), (2, 1)]])
def test_forward_agrees_with_plain_loops(weights, off):
    result = forward(IDS, weights, off=switched_off(off))
    attention, logits = tiny_gpt2.reference(IDS, off)
    np.testing.assert_allclose([heads.weights for heads in result.layers], attention, atol=1e-5)
    np.testing.assert_allclose(result.logits, logits, atol=1e-4)


def test_cached_steps_agree_with_one_pass(weights):
    result = forward(IDS[:3], weights)
    for step in (IDS[3:4], IDS[4:6], IDS[6:]):
        result = forward(step, weights, past=result.layers)
    attention, logits = tiny_gpt2.reference(IDS)
    np.testing.assert_allclose(result.layers[-1].weights, attention[-1, :, -1:], atol=1e-5)
    np.testing.assert_allclose(result.logits, logits, atol=1e-4)


@pytest.mark.parametrize("count", [0, 65])
def test_no_tokens_or_too_many_are_refused(weights, count):
    with pytest.raises(ValueError, match=f"1 to 64 new tokens, got {count}"):
        forward([1] * count, weights)


def test_project_is_exact_for_every_finite_float16():
    every = np.arange(2**16, dtype=np.uint16).view(np.float16)
    matrix = every[np.isfinite(every)].reshape(-1, 2)
    np.testing.assert_array_equal(project(np.eye(2), matrix), matrix.T.astype(np.float32))


def test_a_short_shard_is_refused_and_stays_missing():
    weights = Weights(Sizes(1, 1, 2, 40, 4))
    with pytest.raises(ValueError, match="should have 32 bytes, got 3"):
        weights.add("wte.1", b"abc")
    assert "wte.1" in weights.missing


def test_gpt2_shards_are_small_and_any_layer_0_needs_under_8_mb():
    size = {
        name: sum(np.prod(t.shape) * np.dtype(t.dtype).itemsize for t in tensors)
        for name, tensors in layout(Sizes(12, 12, 768, 50257, 64)).items()
    }
    merges_and_manifest = 456_318 + 140_000
    assert max(size.values()) < 20e6
    assert size["ends"] + size["attend.0"] + 64 * size["wte.0"] + merges_and_manifest < 8e6


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("the cat the", ["t", "he", " cat", " the"]),
        ("aaaaaaa", ["aaaa", "aa", "a"]),
        ("a  the", ["a", " ", " the"]),
        ("a'the", ["a", "'", "t", "he"]),
        ("a<|endoftext|>t", ["a", "<|endoftext|>", "t"]),
        ("", []),
    ],
)
def test_merges_apply_in_order_within_words(text, pieces):
    assert [TOKENISER.piece(token).decode() for token in TOKENISER.encode(text)] == pieces


@seeded
@given(st.text() | st.text("at hec'\n"))
def test_pieces_spell_the_text(text):
    assert b"".join(map(TOKENISER.piece, TOKENISER.encode(text))) == text.encode()


def test_half_a_surrogate_pair_becomes_a_question_mark():
    assert TOKENISER.encode("\ud83d") == TOKENISER.encode("?")


def test_patterns_on_a_repeat():
    where = {name: np.argwhere(mask).tolist() for name, mask in targets([7, 8, 7, 8]).items()}
    assert where == {
        "previous": [[1, 0], [2, 1], [3, 2]],
        "duplicate": [[2, 0], [3, 1]],
        "induction": [[2, 1], [3, 2]],
        "first": [[1, 0], [2, 0], [3, 0]],
    }
    uniform = np.tri(4) / np.arange(1, 5)[:, None]
    assert share(uniform, targets([7, 8, 7, 8])["induction"]) == pytest.approx((1 / 3 + 1 / 4) / 2)
    assert share(uniform, targets([1, 2, 3, 4])["induction"]) is None


def test_a_recording_holds_the_weights_vectors_and_changes(weights):
    example = Example("the cat", vectors="1.1", switch_off=("2.0 0.1",))
    recorded = json.loads(json.dumps(record(example, weights, TOKENISER, Probe(weights).means)))
    attention, logits = tiny_gpt2.reference(recorded["ids"])
    layer = recorded["layers"][1]
    np.testing.assert_allclose(trace.layer_weights(layer["weights"], 3), attention[1], atol=3e-5)
    q, k = trace.head_vectors(layer, 1, 3)
    raised = np.exp(k @ q[-1] / 2)
    np.testing.assert_allclose(raised / raised.sum(), attention[1, 1, -1], atol=1e-4)
    assert trace.head_vectors(layer, 0, 3) is None
    assert recorded["next"][0]["id"] == logits.argmax()
    assert set(recorded["changes"]) == {"0.1", "2.0", "0.1 2.0"}
    for key, stand_ins in ("changes", None), ("mean_changes", tiny_gpt2.means()):
        raised = np.exp(tiny_gpt2.reference(recorded["ids"], [(0, 1), (2, 0)], stand_ins)[1])
        after = raised[logits.argmax()] / raised.sum()
        assert recorded[key]["0.1 2.0"]["p"][0] == pytest.approx(after, abs=2e-5)


def test_the_probes_loss_is_that_of_the_second_half(weights):
    probe = Probe(weights)
    losses = probe.losses()
    name = next(name for name in losses if name.endswith(" mean"))
    surprises = []
    for ids, at in itertools.product(probe.texts, range(25, 48)):
        _, logits = tiny_gpt2.reference(ids[:at], trace.parse_heads(name.split()[0]), probe.means)
        surprises.append(np.log(np.exp(logits).sum()) - logits[ids[at]])
    assert losses[name] == pytest.approx(np.mean(surprises), abs=1e-3)


def test_a_model_saved_with_its_head_loads_too(tmp_path, weights):
    tensors = {f"transformer.{name}": values for name, values in tiny_gpt2.parameters().items()}
    loaded = Checkpoint(tiny_gpt2.write(tmp_path, tensors)).weights()
    np.testing.assert_array_equal(forward(IDS, loaded).logits, forward(IDS, weights).logits)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("merges.txt", None, "merges.txt: no such file"),
        ("merges.txt", "a b\nzz y", "merges.txt: line 2 does not join"),
        ("merges.txt", "a b", "makes 258 tokens, but config.json says 266"),
        ("config.json", "{", "config.json: it cannot be read"),
        ("config.json", "{}", "config.json: it has no 'n_layer'"),
        ("config.json", json.dumps(tiny_gpt2.CONFIG | {"n_head": 3}), "no model has"),
        ("config.json", json.dumps(tiny_gpt2.CONFIG | {"n_embd": 4}), r"has shape \(64, 8\)"),
        ("config.json", json.dumps(tiny_gpt2.CONFIG | {"n_layer": 4}), "h.3.ln_1.weight"),
        ("model.safetensors", "a Git LFS pointer", "model.safetensors: .*the folder needs"),
    ],
)
def test_a_faulty_folder_is_named(tmp_path, name, content, message):
    path = tiny_gpt2.write(tmp_path) / name
    path.unlink() if content is None else path.write_text(content)
    with pytest.raises(BuildError, match=message):
        Checkpoint(tmp_path).weights()
