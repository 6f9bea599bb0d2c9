"""The core against live PyTorch and transformers, in float32."""

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import scaled_dot_product_attention as sdpa
from transformers import LlamaConfig
from transformers.models.gptj import modeling_gptj as gptj
from transformers.models.llama import modeling_llama as llama

import attention_core as core
from attention_core import Generator

pytestmark = pytest.mark.slow

many_seeds = pytest.mark.parametrize("seed", range(25))


@pytest.fixture(autouse=True)
def _no_gradients():
    with torch.no_grad():
        yield


def assert_agrees(ours, theirs, tolerance=1e-5):
    np.testing.assert_allclose(ours, theirs.numpy(), rtol=0, atol=tolerance, strict=True)


def random_sizes(seed, *limits):
    torch.manual_seed(seed)
    return [int(torch.randint(1, limit + 1, ())) for limit in limits]


def arrays(*tensors):
    return [tensor.numpy() for tensor in tensors]


@pytest.mark.parametrize("seed", [0, 1, 123, 789, 2**31, 2**32 - 1])
def test_rand_and_dropout_share_pytorchs_stream(seed):
    torch.manual_seed(seed)
    rng = Generator(seed)
    for shape in [(3, 2), (), (0,), (17,), (5, 7, 31)]:
        assert_agrees(rng.rand(*shape), torch.rand(shape), tolerance=0)
        # nn.Dropout itself draws differently on some processors.
        kept = torch.rand(shape, dtype=torch.float64) < 0.7
        assert_agrees(core.dropout(np.ones(shape, np.float32), 0.3, rng), kept / 0.7)


@many_seeds
def test_attention_and_blockwise_attention(seed):
    batch, heads, n, keys, d_k, d_v, block = random_sizes(seed, 3, 4, 12, 12, 32, 9, 13)
    q = torch.randn(batch, heads, n, d_k)
    k, v = torch.randn(batch, heads, keys, d_k), torch.randn(batch, heads, keys, d_v)
    ids = torch.randint(0, 3, (batch, keys))
    scattered = torch.rand(batch, heads, n, keys) < 0.4
    scattered[0, 0, 0] = False
    for ours, theirs in [
        (None, None),
        (scattered.numpy(), scattered),
        (core.padding_mask(ids.numpy()), ids.bool().view(batch, 1, 1, keys)),
    ]:
        expected = sdpa(q, k, v, theirs)
        assert_agrees(core.attention(*arrays(q, k, v), mask=ours).output, expected)
        assert_agrees(core.blockwise_attention(*arrays(q, k, v), mask=ours, block=block), expected)
    for scale in (0.0, 0.3, -0.5):
        expected = sdpa(q, k, v, scale=scale)
        assert_agrees(core.attention(*arrays(q, k, v), scale=scale).output, expected)
    assert_agrees(core.softmax(q.numpy(), axis=seed % 4), q.softmax(seed % 4))


@many_seeds
def test_grouped_attention_with_the_lower_right_causal_mask(seed):
    batch, kv_heads, group, n, cached, width = random_sizes(seed, 3, 4, 4, 6, 9, 16)
    keys = n + cached - 1
    q = torch.randn(batch, kv_heads * group, n, width)
    k, v = torch.randn(2, batch, kv_heads, keys, width)
    ours = core.grouped_attention(*arrays(q, k, v), mask=core.causal_mask(n, keys))
    assert_agrees(ours.output, sdpa(q, k, v, causal_lower_right(n, keys), enable_gqa=True))
    assert_agrees(core.grouped_attention(*arrays(q, k, v)).output, sdpa(q, k, v, enable_gqa=True))


@many_seeds
def test_window_mask(seed):
    n, window, sinks = random_sizes(seed, 20, 8, 4)
    q, k, v = torch.randn(3, 2, n, 8)
    theirs = torch.ones(n, n, dtype=torch.bool).triu(1 - window)
    theirs[:, : sinks - 1] = True
    ours = core.attention(*arrays(q, k, v), mask=core.window_mask(n, window, sinks - 1))
    assert_agrees(ours.output, sdpa(q, k, v, theirs.tril()))


@pytest.mark.parametrize("base", [10_000.0, 500_000.0])
@pytest.mark.parametrize("head_dim", [2, 6, 64, 128])
def test_the_half_layout_is_llamas_rotary_embedding(head_dim, base):
    torch.manual_seed(head_dim)
    config = LlamaConfig(
        head_dim=head_dim, rope_parameters={"rope_type": "default", "rope_theta": base}
    )
    # Llama takes its angles in float32, so its own error passes 1e-4 at far positions.
    x, positions = torch.randn(2, 3, 16, head_dim), torch.randint(0, 256, (2, 16))
    theirs, _ = llama.apply_rotary_pos_emb(x, x, *llama.LlamaRotaryEmbedding(config)(x, positions))
    assert_agrees(core.rope(x.numpy(), positions[:, None].numpy(), base=base), theirs, 1e-4)


@pytest.mark.parametrize("head_dim", [2, 6, 64])
def test_the_interleaved_layout_is_gpt_js(head_dim):
    torch.manual_seed(head_dim)
    x = torch.randn(2, 3, 40, head_dim)
    sin, cos = gptj.create_sinusoidal_positions(40, head_dim)[None].chunk(2, -1)
    theirs = gptj.apply_rotary_pos_emb(x.transpose(1, 2), sin, cos).transpose(1, 2)
    assert_agrees(core.rope(x.numpy(), range(40), layout="interleaved"), theirs, 1e-4)


def torch_head(d_in, d_out, bias):
    linears = [nn.Linear(d_in, d_out, bias) for _ in "qkv"]
    return lambda x, **options: sdpa(*(linear(x) for linear in linears), **options)


@many_seeds
@pytest.mark.parametrize("bias", [False, True])
def test_layers_from_the_same_seed(seed, bias):
    batch, n, d_in, d_out, heads = random_sizes(seed, 3, 9, 8, 6, 4)
    x = torch.randn(batch, n, d_in)
    torch.manual_seed(seed)
    rng = Generator(seed)  # one stream for all four, so each must also draw the right amount

    theirs = sdpa(*(x @ torch.rand(d_in, d_out) for _ in "qkv"))
    assert_agrees(core.SelfAttentionV1(d_in, d_out, rng=rng)(x.numpy()), theirs)

    theirs = torch_head(d_in, d_out, bias)(x)
    assert_agrees(core.SelfAttentionV2(d_in, d_out, bias, rng=rng)(x.numpy()), theirs)

    theirs = torch_head(d_in, d_out, bias)(x, is_causal=True)
    assert_agrees(core.CausalAttention(d_in, d_out, 9, 0.1, bias, rng=rng)(x.numpy()), theirs)

    outputs = [torch_head(d_in, d_out, bias)(x, is_causal=True) for _ in range(heads)]
    wrapper = core.MultiHeadAttentionWrapper(d_in, d_out, 9, 0.1, heads, bias, rng=rng)
    assert_agrees(wrapper(x.numpy()), torch.cat(outputs, -1))


@many_seeds
@pytest.mark.parametrize("bias", [False, True])
def test_the_efficient_layer_is_nn_multihead_attention(seed, bias):
    batch, n, heads, head_dim = random_sizes(seed, 3, 9, 6, 8)
    width = heads * head_dim
    x, reference = (
        torch.randn(batch, n, width),
        nn.MultiheadAttention(width, heads, batch_first=True),
    )
    torch.manual_seed(seed)
    linears = [nn.Linear(width, width, bias) for _ in "qkv"]
    reference.out_proj = nn.Linear(width, width)
    reference.in_proj_weight.copy_(torch.cat([linear.weight for linear in linears]))
    if bias:
        reference.in_proj_bias.copy_(torch.cat([linear.bias for linear in linears]))
    theirs, _ = reference(x, x, x, attn_mask=torch.ones(n, n, dtype=torch.bool).triu(1))
    ours = core.MultiHeadAttention(width, width, 9, 0.1, heads, bias, rng=Generator(seed))
    assert_agrees(ours(x.numpy()), theirs)


@many_seeds
def test_training_drops_weights_with_the_rest_of_the_stream(seed):
    batch, n, heads, head_dim = random_sizes(seed, 3, 9, 4, 8)
    x, width = torch.randn(batch, n, 5), heads * head_dim
    torch.manual_seed(seed)
    q, k, v = (nn.Linear(5, width, False)(x).unflatten(-1, (heads, -1)) for _ in "qkv")
    out = nn.Linear(width, width)
    scores = torch.einsum("bqhd,bkhd->bhqk", q, k) / head_dim**0.5
    weights = (scores + torch.full((n, n), -torch.inf).triu(1)).softmax(-1)
    ours = core.MultiHeadAttention(5, width, 9, 0.25, heads, rng=Generator(seed))
    for _ in range(2):
        dropped = weights * (torch.rand(weights.shape, dtype=torch.float64) < 0.75) / 0.75
        theirs = out(torch.einsum("bhqk,bkhd->bqhd", dropped, v).flatten(2))
        assert_agrees(ours(x.numpy(), training=True), theirs)
