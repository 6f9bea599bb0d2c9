"""What the explorer shows without the live model: GPT-2's heads on example sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Annotated, Any

import numpy as np
from pydantic import ConfigDict, Field, TypeAdapter

from attention_core.arrays import Array
from attention_core.models import trace
from attention_core.models.ablation import mean_outputs, outputs, probe_texts, switched_off
from attention_core.models.passes import Head, Heads, Off, forward
from attention_core.models.patterns import PATTERNS, share, targets
from attention_core.models.tokeniser import Tokeniser
from attention_core.models.weights import Weights
from attention_core.models.writing import loss

from .checkpoint import Checkpoint

HeadNames = Annotated[str, Field(pattern=r"^([0-9]+\.[0-9]+ ?)*$")]


@dataclass(frozen=True)
class Example:
    __pydantic_config__ = ConfigDict(extra="forbid")

    text: Annotated[str, Field(min_length=1)]
    vectors: HeadNames = ""  # the heads whose q and k are kept: all 144 would take 37 KB a token
    switch_off: tuple[HeadNames, ...] = ()  # groups: every subset of each is recorded
    redraw: tuple[HeadNames, ...] = ()  # sets whose effect on the later layers is recorded too
    each_off: bool = False  # also record every head switched off alone


def record(example: Example, weights: Weights, tokeniser: Tokeniser, means: Array) -> trace.Trace:
    ids = tokeniser.encode(example.text)
    result = forward(ids, weights)
    kept = trace.parse_heads(example.vectors)
    recorded = trace.new_trace(ids, tokeniser)

    def packed(layers: list[Heads]) -> list[trace.Layer]:
        return [
            trace.pack_layer(heads, [head for at, head in kept if at == layer], weights.sizes)
            for layer, heads in enumerate(layers)
        ]

    recorded["layers"] = packed(result.layers)
    recorded["next"] = trace.candidates(result.logits, tokeniser)
    redrawn = {tuple(sorted(trace.parse_heads(heads))) for heads in example.redraw if heads}
    sets = sorted(redrawn | _sets_to_switch_off(example, weights))
    for (stand_in, values), off in product({"zero": None, "mean": means}.items(), sets):
        without = forward(ids, weights, off=switched_off(off, values))
        change = trace.change(recorded, without.logits, tokeniser)
        if off in redrawn:
            change["later"] = packed(without.layers)[off[0][0] + 1 :]
        trace.changes_with(recorded, stand_in)[trace.head_names(off)] = change
    return recorded


class Probe:
    """The model on random tokens, said twice."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.texts = weights, probe_texts(weights.sizes)
        self.passes = [forward(ids, weights) for ids in self.texts]
        self.outputs = [outputs(one) for one in self.passes]
        self.means = mean_outputs(self.outputs)

    def shares(self) -> dict[str, list[list[float]]]:
        """Each pattern's share, [layers, heads]."""
        shares = []
        for ids, one in zip(self.texts, self.passes, strict=True):
            attention = np.stack([heads.weights for heads in one.layers])
            shares.append([share(attention, target) for target in targets(ids).values()])
        means = np.array(shares, dtype=float).mean(axis=0).round(4)
        return dict(zip(PATTERNS, means.tolist(), strict=True))

    def losses(self) -> dict[str, float]:
        """With a stand-in for the best previous-token head, and for its layer's runner-up."""
        previous = np.array(self.shares()["previous"])
        layer, count = int(previous.max(axis=1).argmax()), len(self.texts)
        stand_ins: dict[str, Sequence[Array | None]] = {  # for each text
            "zero": [None] * count,
            "mean": [self.means] * count,
            "other": [self.outputs[i - 1] for i in range(count)],
        }
        found = {"intact": self._loss([{}] * count)}
        for head in np.argsort(-previous[layer])[:2].tolist():
            for name, each in stand_ins.items():
                offs = [switched_off([(layer, head)], values) for values in each]
                found[f"{layer}.{head} {name}"] = self._loss(offs)
        return found

    def _loss(self, offs: list[Off]) -> float:
        """On the tokens that induction can predict: the second half, after its first."""
        losses = []
        for ids, off in zip(self.texts, offs, strict=True):
            stream, half = forward(ids, self.weights, off=off).stream, len(ids) // 2
            losses.append(loss(ids[half:], stream[half:], self.weights) or 0)
        return round(float(np.mean(losses)), 4)


def recordings(written: Any, checkpoint_of: Callable[[str], Checkpoint]) -> dict[str, Any]:
    examples = TypeAdapter(dict[str, Example]).validate_python(written)
    checkpoint = checkpoint_of("gpt2")
    weights, tokeniser = checkpoint.weights(), checkpoint.tokeniser
    probe = Probe(weights)
    traces = {name: record(e, weights, tokeniser, probe.means) for name, e in examples.items()}
    recorded = {"examples": traces, "probe": probe.shares(), "losses": probe.losses()}
    return {"recorded.json": recorded}


def _sets_to_switch_off(example: Example, weights: Weights) -> set[tuple[Head, ...]]:
    sets: set[tuple[Head, ...]] = set()
    for group in map(trace.parse_heads, example.switch_off):
        for size in range(1, len(group) + 1):
            sets.update(combinations(sorted(group), size))
    if example.each_off:
        every = product(range(weights.sizes.layers), range(weights.sizes.heads))
        sets.update((head,) for head in every)
    return sets
