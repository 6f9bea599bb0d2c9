"""A text as training data: what each position sees, and what it must predict."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from attention_core import causal_mask
from attention_widgets.events import Event, InputError, switches
from attention_widgets.specs import Record, require

CATALOGUES = ("batches",)
FEWEST, MOST = 2, 16


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    text: str
    """The opening text: 2 to 16 characters, each of which is a token."""

    def __post_init__(self) -> None:
        count = len(_tokens(self.text))
        require(FEWEST <= count <= MOST, "text", f"has {count} characters; give {FEWEST} to {MOST}")


@dataclass(frozen=True)
class State:
    text: str
    causal: bool = True


def start(spec: Spec) -> State:
    return State(spec.text)


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name == "causal":
        return replace(state, causal=bool(event.value))
    if event.name == "reset":
        return replace(state, text=spec.text)
    count = len(_tokens(event.value))
    if count < FEWEST:
        raise InputError("too_short", fewest=FEWEST)
    if count > MOST:
        raise InputError("too_long", count=count, most=MOST)
    return replace(state, text=event.value)


def previews(spec: Spec, state: State) -> list[Event]:
    return switches("causal")


def _tokens(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _visible(character: str) -> str:
    """A sign for each character that would draw nothing on its own."""
    if character.isspace():
        return "␣"
    group = unicodedata.category(character)
    if group in ("Cc", "Cf", "Cs"):
        return "□"
    return f"◌{character}" if group.startswith("M") else character


def view(spec: Spec, state: State) -> dict[str, Any]:
    tokens = [_visible(character) for character in _tokens(state.text)]
    inputs, labels = tokens[:-1], tokens[1:]
    mask = causal_mask(len(inputs)) | (not state.causal)
    return {
        "inputs": inputs,
        "labels": labels,
        "mask": mask.tolist(),
        "given_away": int(mask.diagonal(1).sum()),
    }
