"""The three models as `transformers` runs them, and each mistake made in its attention."""

from functools import cache

import numpy as np
import torch
import transformers

from site_builder.models.shards import tiny_of
from site_builder.models.sources import download
from support import real_gpt2


@cache
def _model(name):
    folder = tiny_of().folder if name == "tiny" else download(name)
    load = transformers.AutoModelForCausalLM.from_pretrained
    return load(folder, dtype=torch.float32, attn_implementation="eager").eval()


@cache
def tokeniser(name):
    if name == "gpt2":
        return real_gpt2.tokeniser()
    # AutoTokenizer rebuilds this one as GPT-2's, and so loses the published rule for digits.
    return transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(download(name) / "tokenizer.json")
    )


def encode(name, text):
    return list(text.encode()) if name == "tiny" else tokeniser(name).encode(text)


def decode(name, ids):
    return bytes(ids).decode(errors="replace") if name == "tiny" else tokeniser(name).decode(ids)


@torch.no_grad()
def attention(name, ids):
    """[layers, heads, queries, keys]"""
    return np.concatenate(_model(name)(torch.tensor([ids]), output_attentions=True).attentions)


@torch.no_grad()
def greedy(name, ids, count, *, restart=False):
    """The new ids, and by how much each one's logit led. `restart` gives them all position 0."""
    model, new, leads = _model(name), [], []
    step = model(torch.tensor([ids]))
    while len(new) < count and model.config.eos_token_id not in new:
        best = step.logits[0, -1].topk(2)
        new.append(int(best.indices[0]))
        leads.append(float(best.values[0] - best.values[1]))
        position = torch.tensor([[0 if restart else len(ids) + len(new) - 1]])
        cache = step.past_key_values
        step = model(torch.tensor([new[-1:]]), past_key_values=cache, position_ids=position)
    return new, leads


@torch.no_grad()
def loss(name, ids, mistake=None):
    """One pass, with `transformers`' own projections and RoPE's angles."""
    model = _model(name)

    def attend(module, q, k, v, attention_mask, **_):
        group = q.shape[1] // k.shape[1]
        if mistake == "heads-tiled":
            k, v = (x.repeat(1, group, 1, 1) for x in (k, v))
        output = torch.nn.functional.scaled_dot_product_attention(
            *(q, k, v),
            is_causal=mistake != "no-mask",
            scale=1.0 if mistake == "no-scale" else None,
            enable_gqa=True,
        )
        joined = output.transpose(1, 2)
        return (output.reshape(joined.shape) if mistake == "no-transpose" else joined), None

    def to_halves(module, inputs, output):
        """So that the half layout's RoPE turns what were neighbours."""
        return output.unflatten(-1, (-1, model.config.head_dim // 2, 2)).mT.flatten(-3)

    turned = [m for n, m in model.named_modules() if n.endswith(("q_proj", "k_proj"))]
    hooks = [m.register_forward_hook(to_halves) for m in turned if mistake == "other-layout"]
    transformers.AttentionInterface.register("mistaken", attend)
    model.config._attn_implementation = "mistaken"
    try:
        return float(model(torch.tensor([ids]), labels=torch.tensor([ids])).loss)
    finally:
        model.config._attn_implementation = "eager"
        for hook in hooks:
            hook.remove()
