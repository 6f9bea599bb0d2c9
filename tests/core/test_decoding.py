"""Decoding with a cache equals recomputing everything."""

import runpy
from itertools import accumulate, pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from attention_core import attention, causal_mask, rope, window_mask
from attention_core.decoding import Cache, decode_step
from site_builder.base.paths import BUNDLED_COURSE

LISTING = BUNDLED_COURSE / "modern/listings/layer_numpy.py"
ModernAttention = runpy.run_path(str(LISTING))["ModernAttention"]

randoms = st.integers(0, 2**32 - 1).map(np.random.default_rng)
spans = st.lists(st.integers(1, 6), min_size=1, max_size=6).map(
    lambda sizes: list(pairwise([0, *accumulate(sizes)]))
)


@given(randoms, spans)
def test_cached_steps_equal_one_pass_with_rope(rng, spans):
    n = spans[-1][1]
    q, k, v = qkv = rng.normal(size=(3, 2, n, 6))
    expected = attention(rope(q, range(n)), rope(k, range(n)), v, mask=causal_mask(n)).output
    cache = Cache(k[:, :0], v[:, :0])
    for start, end in spans:
        output, cache = decode_step(*qkv[..., start:end, :], cache)
        assert_allclose(output, expected[:, start:end], atol=1e-12)


@given(randoms, spans, st.integers(1, 8))
def test_a_rolling_cache_equals_one_pass_with_a_window(rng, spans, window):
    n = spans[-1][1]
    x = rng.normal(size=(2, n, 5))
    w_q, (w_k, w_v), w_out = (rng.normal(size=shape) for shape in [(5, 16), (2, 5, 8), (16, 5)])
    q, k, v = (np.split(x @ w, w.shape[1] // 4, -1) for w in (w_q, w_k, w_v))
    at, mask = range(n), window_mask(n, window)
    heads = [
        attention(rope(q[head], at), rope(k[head // 2], at), v[head // 2], mask=mask).output
        for head in range(4)
    ]
    expected = np.concatenate(heads, -1) @ w_out
    layer = ModernAttention(w_q, w_k, w_v, w_out, head_dim=4, window=window)
    for start, end in spans:
        assert_allclose(layer(x[:, start:end]), expected[:, start:end], atol=1e-10)
        assert layer.cache[0].shape == (2, 2, min(end, window), 4)
