"""Every head as a dot: the attention it pays to the answer, against what it does for the answer."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from attention_core.models.trace import Trace
from attention_widgets.events import Event, choices
from attention_widgets.models.labels import token_label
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
    """An example recorded with `each_off`, whose likeliest next token stands in its text."""
    labelled: list[str] = field(default_factory=list)
    """Heads to name in the plot, as layer.head. The first is chosen at the start."""

    def __post_init__(self) -> None:
        keep_excerpt(self, self._excerpt)

    def _excerpt(self, trace: Trace) -> dict[str, Any]:
        require_heads(self.labelled, "labelled", trace)
        answer = trace["next"][0]
        is_answer = np.array(trace["ids"]) == answer["id"]
        require(is_answer.any(), "example", "lacks its own next token; choose another")
        paid = all_weights(trace)[:, :, -1, is_answer].sum(axis=-1)
        heads = {f"{layer}.{head}": weight for (layer, head), weight in np.ndenumerate(paid)}
        require(heads.keys() <= trace["changes"].keys(), "example", 'needs "each_off: true"')
        return {
            "answer": token_label(answer["piece"]),
            "p": answer["p"],
            "dots": {
                name: [round(float(weight), 4), trace["changes"][name]["p"][0]]
                for name, weight in heads.items()
            },
        }


@dataclass(frozen=True)
class State:
    head: str


def start(spec: Spec) -> State:
    return State(spec.labelled[0] if spec.labelled else "0.0")


def update(spec: Spec, state: State, event: Event) -> State:
    return State(event.choice(read_excerpt(spec.recorded)["dots"]))


def previews(spec: Spec, state: State) -> list[Event]:
    return choices("head", read_excerpt(spec.recorded)["dots"])


def view(spec: Spec, state: State) -> dict[str, Any]:
    excerpt = read_excerpt(spec.recorded)
    tenths = (np.floor(np.max(list(excerpt["dots"].values()), axis=0) * 10) + 1).tolist()
    return excerpt | {"across": int(tenths[0]), "up": int(tenths[1])}


def facts(spec: Spec) -> dict[str, Any]:
    """`head_9_6`: that head's weight on the answer, and the answer's probability without it."""
    dots = read_excerpt(spec.recorded)["dots"]
    return {f"head_{name.replace('.', '_')}": dot for name, dot in dots.items()}
