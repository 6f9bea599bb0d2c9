"""The published GPT-2, as `transformers` runs it."""

from contextlib import contextmanager
from functools import cache

import numpy as np
import torch
from transformers import AutoTokenizer, GPT2LMHeadModel

from attention_core.models.ablation import probe_texts
from attention_core.models.interface import Sizes
from site_builder.models.sources import SOURCES

NAME, REVISION = SOURCES["gpt2"].repository, SOURCES["gpt2"].revision
SENTENCES = [
    "When Mary and John went to the store, John gave a drink to",
    "Your journey starts with one step",
    "The keys to the old cabinet in the hall",
    "She poured water from the jug into the cup until it was",
    "It rained all night, so the match was moved to",
    "In 1969, three astronauts flew to the",
    "I don't think we've met before. My name is",
    "Add two eggs, 150 g of flour and a pinch of",
    "The train was late again, and the people on the platform began to wonder whether",
    "Dr. Quillfeather wrote the book, and everyone thanked Dr. Quill",
]


@cache
def tokeniser():
    return AutoTokenizer.from_pretrained(NAME, revision=REVISION)


@cache
def model():
    return GPT2LMHeadModel.from_pretrained(
        NAME, revision=REVISION, attn_implementation="eager"
    ).eval()


@contextmanager
def replacing(stand_ins):
    """Gives each (layer, head) that output. Yields the layers' own, [texts, tokens, 12, 64]."""
    outputs = []

    def hook(_, inputs):
        heads = inputs[0].unflatten(-1, (12, 64))
        outputs.append(heads.clone())
        for (layer, head), stand_in in stand_ins.items():
            if layer == len(outputs) - 1:
                heads[:, :, head] = stand_in

    hooks = [b.attn.c_proj.register_forward_pre_hook(hook) for b in model().transformer.h]
    with torch.no_grad():
        yield outputs
    for one in hooks:
        one.remove()


@cache
def probe():
    """The recording's random texts, and every head's output on them: [12, 8, 48, 12, 64]."""
    ids = torch.tensor(probe_texts(Sizes(12, 12, 768, 50257, 1024)))
    with replacing({}) as outputs:
        model().transformer(ids)
    return ids, torch.stack(outputs)


def run(ids, off=(), stand_in="zero"):
    """Attention weights [layers, heads, queries, keys] and the next token's probabilities."""
    means = probe()[1].mean((1, 2)) if stand_in == "mean" else torch.zeros(12, 12)
    with replacing({head: means[head] for head in off}):
        result = model()(torch.tensor([ids]), output_attentions=True, logits_to_keep=1)
    return np.concatenate(result.attentions), result.logits[0, -1].softmax(-1).numpy()
