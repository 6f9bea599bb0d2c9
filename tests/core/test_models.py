"""What the models share. Slow tests compare them with `transformers`."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_core.models.parts import next_token_weights
from attention_core.models.passes import forward
from attention_core.models.products import project, widen
from attention_core.models.writing import loss, sample
from support.writing import tiny


@pytest.mark.parametrize(("stored", "meant"), [("f2", "f2"), ("u2", ml_dtypes.bfloat16)])
def test_every_finite_16_bit_number_is_widened_exactly(stored, meant):
    bits = np.arange(2**16, dtype=np.uint16)
    expected = bits.view(meant).astype(np.float32)
    finite = np.isfinite(expected)
    np.testing.assert_array_equal(widen(bits[finite].view(stored)), expected[finite])


@given(st.integers(1, 5), st.integers(1, 300), st.integers(1, 20))
def test_a_projection_is_a_matrix_product(tokens, rows, width):
    rng = np.random.default_rng(rows)
    x, matrix = rng.normal(size=(tokens, width)), rng.normal(size=(rows, width)).astype("f2")
    np.testing.assert_allclose(project(x, matrix), x @ matrix.T.astype(float), atol=1e-5)


@given(st.binary(min_size=2, max_size=12), st.data())
def test_a_cache_cut_anywhere_gives_the_same_logits(text, data):
    ids, w, cut = list(text), tiny().weights, data.draw(st.integers(1, len(text) - 1))
    cached = forward(ids[cut:], w, past=forward(ids[:cut], w).layers)
    np.testing.assert_allclose(cached.logits, forward(ids, w).logits, atol=2e-3)


def test_the_loss_is_the_mean_surprise_of_one_token_after_another():
    ids, w = list(b"What say you, my good lord?"), tiny().weights
    logits = [forward(ids[:at], w).logits.astype(float) for at in range(1, len(ids))]
    surprises = [np.logaddexp.reduce(row) - row[i] for row, i in zip(logits, ids[1:], strict=True)]
    assert loss(ids, forward(ids, w).stream, w) == pytest.approx(np.mean(surprises), abs=1e-4)


@given(st.lists(st.integers(-99, 99), min_size=1, max_size=9, unique=True), st.data())
def test_draws_fall_on_the_top_k_in_proportion(logits, data):
    k = data.draw(st.integers(1, len(logits)))
    weights = next_token_weights(np.array(logits) / 50, 0.8, k)
    counts = np.bincount([sample(weights, i / 200) for i in range(200)], minlength=len(logits))
    raised = np.array([np.exp(x / 40) * (x in sorted(logits)[-k:]) for x in logits])
    np.testing.assert_allclose(counts / 200, raised / raised.sum(), atol=0.0051)
    assert not counts[raised == 0].any()
