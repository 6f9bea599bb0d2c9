"""A few of GPT-2's heads side by side, as arcs over one recorded sentence."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from attention_core.models.trace import Trace
from attention_widgets.events import Event, choices
from attention_widgets.models.drawings import arcs
from attention_widgets.models.labels import token_labels
from attention_widgets.models.recording import (
    all_weights,
    keep_excerpt,
    read_excerpt,
    require_heads,
)
from attention_widgets.specs import Record, SourceFile, require


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    recorded: SourceFile
    """The file that `python -m site_builder.gpt2.record` wrote."""
    example: str
    """One of its examples."""
    heads: dict[str, str]
    """One to three heads, as layer.head, each by the name of its word `heads.<name>`."""

    def __post_init__(self) -> None:
        require(1 <= len(self.heads) <= 3, "heads", f"has {len(self.heads)} entries; give 1 to 3")
        keep_excerpt(self, self._excerpt)

    def _excerpt(self, trace: Trace) -> dict[str, Any]:
        heads = require_heads(list(self.heads.values()), "heads", trace)
        weights = {
            name: all_weights(trace)[head].round(4).tolist()
            for name, head in zip(self.heads, heads, strict=True)
        }
        return {"labels": token_labels(trace["pieces"]), "weights": weights}


@dataclass(frozen=True)
class State:
    query: int


def start(spec: Spec) -> State:
    return State(len(read_excerpt(spec.recorded)["labels"]) - 1)


def words(spec: Spec) -> list[str]:
    return [f"heads.{name}" for name in spec.heads]


def update(spec: Spec, state: State, event: Event) -> State:
    return State(event.index(len(read_excerpt(spec.recorded)["labels"])))


def previews(spec: Spec, state: State) -> list[Event]:
    return choices("query", range(len(read_excerpt(spec.recorded)["labels"])))


def view(spec: Spec, state: State) -> dict[str, Any]:
    excerpt = read_excerpt(spec.recorded)
    return {
        "drawings": {
            name: arcs(np.array(weights), excerpt["labels"], state.query, name)
            for name, weights in excerpt["weights"].items()
        }
    }


def facts(spec: Spec) -> dict[str, Any]:
    """Each head's weights, [queries, keys]."""
    return dict(read_excerpt(spec.recorded)["weights"])
