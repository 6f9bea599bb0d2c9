"""A very small GPT-2 with seeded weights, in the published folder layout."""

import json

import numpy as np
from safetensors.numpy import save_file

from attention_core.models.ablation import probe_texts
from attention_core.models.interface import Sizes

MERGES = ["Ġ t", "h e", "Ġt he", "a t", "Ġ c", "Ġc at", "a a", "aa aa", "æ ³"]
CONFIG = {
    "n_layer": 3,
    "n_head": 2,
    "n_embd": 8,
    "vocab_size": 257 + len(MERGES),
    "n_positions": 80,
}


def parameters():
    """Matrices are [in, out], as published. Values survive float16, so tests can be exact."""
    width = CONFIG["n_embd"]
    shapes = {
        "wte.weight": (CONFIG["vocab_size"], width),
        "wpe.weight": (CONFIG["n_positions"], width),
        "ln_f.weight": (width,),
        "ln_f.bias": (width,),
    }
    parts = {
        "ln_1": (width,),
        "ln_2": (width,),
        "attn.c_attn": (width, 3 * width),
        "attn.c_proj": (width, width),
        "mlp.c_fc": (width, 4 * width),
        "mlp.c_proj": (4 * width, width),
    }
    for layer in range(CONFIG["n_layer"]):
        for name, shape in parts.items():
            shapes[f"h.{layer}.{name}.weight"] = shape
            shapes[f"h.{layer}.{name}.bias"] = shape[-1:]
    rng = np.random.default_rng(0)
    return {name: rng.normal(0, 0.6, s).astype("f2").astype("f4") for name, s in shapes.items()}


def write(folder, tensors=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *MERGES, ""]), "utf-8")
    save_file(tensors or parameters(), folder / "model.safetensors")
    return folder


def reference(ids, off=(), means=None, outputs=None):
    """Attention weights and next-token logits by plain loops, sharing no code with the course.

    The heads that are `off` output zero, or their `means`. Each layer's go into the list `outputs`.
    """
    p = {name: values.astype(float) for name, values in parameters().items()}
    size = CONFIG["n_embd"] // CONFIG["n_head"]

    def norm(x, name):
        rows = [(row - row.mean()) / (row.var() + 1e-5) ** 0.5 for row in x]
        return np.array(rows) * p[name + ".weight"] + p[name + ".bias"]

    def dense(x, name):
        return x @ p[name + ".weight"] + p[name + ".bias"]

    x = p["wte.weight"][ids] + p["wpe.weight"][: len(ids)]
    weights = np.zeros((CONFIG["n_layer"], CONFIG["n_head"], len(ids), len(ids)))
    for layer in range(CONFIG["n_layer"]):
        h = f"h.{layer}."
        qkv = dense(norm(x, h + "ln_1"), h + "attn.c_attn").reshape(len(ids), 3, -1, size)
        found = np.zeros((len(ids), CONFIG["n_head"], size))
        for head, i in np.ndindex(CONFIG["n_head"], len(ids)):
            raised = np.exp(qkv[: i + 1, 1, head] @ qkv[i, 0, head] / size**0.5)
            weights[layer, head, i, : i + 1] = raised / raised.sum()
            if (layer, head) not in off:
                found[i, head] = raised / raised.sum() @ qkv[: i + 1, 2, head]
            elif means is not None:
                found[i, head] = means[layer, head]
        if outputs is not None:
            outputs.append(found)
        x = x + dense(found.reshape(x.shape), h + "attn.c_proj")
        u = dense(norm(x, h + "ln_2"), h + "mlp.c_fc")
        u = u / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (u + 0.044715 * u**3)))
        x = x + dense(u, h + "mlp.c_proj")
    return weights, p["wte.weight"] @ norm(x, "ln_f")[-1]


def means():
    """Each head's mean output on the course's random texts."""
    outputs = []
    for ids in probe_texts(Sizes(3, 2, 8, CONFIG["vocab_size"], 80)):
        reference(ids, outputs=outputs)
    return np.reshape(outputs, (8, 3, 48, 2, 4)).mean(axis=(0, 2))
