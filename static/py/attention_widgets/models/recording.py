"""Reads the file that `site_builder.gpt2.record` writes."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypedDict

import numpy as np

from attention_core.arrays import Array
from attention_core.models.passes import Head
from attention_core.models.trace import Trace, layer_weights, parse_heads

from ..specs import SourceFile, SpecError, require, require_token


class Recording(TypedDict):
    examples: dict[str, Trace]
    probe: dict[str, list[list[float]]]  # each pattern's share, [layers, heads]
    losses: dict[str, float]  # on the probe: "intact", or a head and its stand-in


@lru_cache(maxsize=16)
def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None


def read_recording(file: SourceFile) -> Recording:
    match _parsed(file.text):
        case {"examples": dict(examples), "probe": dict(probe)} if examples:
            losses = _parsed(file.text).get("losses", {})
            return Recording(examples=examples, probe=probe, losses=losses)
    advice = "write it with: python -m site_builder.gpt2.record EXAMPLES.yaml"
    raise SpecError("recorded", f'"{file.path}" is not a recording; {advice}')


def read_example(file: SourceFile, example: str) -> Trace:
    examples = read_recording(file)["examples"]
    require_token(example, "example", list(examples))
    return examples[example]


def keep_excerpt(spec: Any, excerpt: Callable[[Trace], dict[str, Any]]) -> None:
    """Cut a figure's `recorded` down to what it draws, since the page carries every spec."""
    data = _parsed(spec.recorded.text)
    if not (isinstance(data, dict) and "excerpt" in data):
        text = json.dumps({"excerpt": excerpt(read_example(spec.recorded, spec.example))})
        object.__setattr__(spec, "recorded", SourceFile(path=spec.recorded.path, text=text))


def read_excerpt(file: SourceFile) -> dict[str, Any]:
    excerpt: dict[str, Any] = _parsed(file.text)["excerpt"]
    return excerpt


def all_weights(trace: Trace) -> Array:
    """[layers, heads, queries, keys]"""
    return _unpacked(len(trace["ids"]), *(_hashable(trace, i) for i in range(len(trace["layers"]))))


def extent(trace: Trace) -> tuple[int, int, int]:
    """How many layers, heads and tokens it has, without unpacking every layer."""
    tokens = len(trace["ids"])
    return len(trace["layers"]), _head_count(tokens, *_hashable(trace, 0)), tokens


@lru_cache(maxsize=16)
def _head_count(tokens: int, largest: float, data: str) -> int:
    return len(layer_weights({"largest": largest, "data": data}, tokens))


def _hashable(trace: Trace, layer: int) -> tuple[float, str]:
    packed = trace["layers"][layer]["weights"]
    return packed["largest"], packed["data"]


@lru_cache(maxsize=2)
def _unpacked(tokens: int, *layers: tuple[float, str]) -> Array:
    return np.stack([layer_weights({"largest": top, "data": data}, tokens) for top, data in layers])


def require_heads(names: list[str], key: str, trace: Trace) -> list[Head]:
    layers, heads, _ = extent(trace)
    known = {f"{layer}.{head}" for layer in range(layers) for head in range(heads)}
    for name in names:
        advice = f"write layer.head, from 0.0 to {layers - 1}.{heads - 1}"
        require(name in known, key, f'has "{name}"; {advice}')
    return parse_heads(" ".join(names))
