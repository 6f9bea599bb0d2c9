"""A whole attention layer in one picture, from the tokens to the next word."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from attention_widgets.drawing.formats import num
from attention_widgets.events import Event, choices, steps, switches
from attention_widgets.reuse import once
from attention_widgets.specs import require

from .blocks import BLOCKS, STEPS, WITHOUT_ATTENTION
from .model import GUESSES, Run, run
from .places import plans
from .sentence import sentence
from .spec import Spec as Spec
from .working import Stretch, working

MAX_PREVIEWS = 350
LARGEST = 100  # no cell has room for more
# The blocks whose numbers can be of any size, each with the key that a teacher would change.
UNBOUNDED = {
    **{"x": "example", "w_q": "w_q", "w_k": "w_k", "w_v": "w_v", "w_next": "next_words"},
    **{"q": "w_q", "k": "w_k", "v": "w_v", "scores": "w_q"},
}


@dataclass(frozen=True)
class State:
    word: str
    step: int = 0
    masks: bool = True
    attends: bool = True
    at: tuple[str, int, int] | None = None  # the block, row and column that are pointed at
    has_changed: bool = False  # the word or a switch, since the last step or pointing


def start(spec: Spec) -> State:
    return State(spec.options[0])


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "word":
            return replace(state, word=event.choice(spec.options), has_changed=True)
        case "mask":
            return replace(state, masks=bool(event.value), has_changed=True)
        case "attention":
            return replace(state, attends=bool(event.value), has_changed=True)
        case "at":
            name, _, cell = event.value.partition(",")
            block = Event("at", name).choice(BLOCKS)
            at = (block, *Event("at", cell).cell(*_shape(spec, block)))
            return replace(state, at=at, has_changed=False)
        case "previous" | "next" | "step":
            step = event.step(state.step, len(STEPS))
            return replace(state, step=step, at=None, has_changed=False)
    return state


def previews(spec: Spec, state: State) -> list[Event]:
    tabs = steps(len(STEPS)) + choices("word", spec.options) + switches("mask", "attention")
    return tabs + _numbers(spec) if state == start(spec) else tabs


def _numbers(spec: Spec) -> list[Event]:
    places = ((name, *at) for name in BLOCKS for at in np.ndindex(_shape(spec, name)))
    return [Event("at", ",".join(map(str, place))) for place in places]


def words(spec: Spec) -> list[str]:
    names = dict.fromkeys(spec.features + spec.matches) if spec.translated else {}
    return [f"names.{name}" for name in names]


def check(spec: Spec) -> None:
    for block, number in _extremes(spec):
        fault = f"leads to {number:g} in {block}; keep every number under {LARGEST} in size"
        require(abs(number) < LARGEST, UNBOUNDED[block], fault)


def facts(spec: Spec) -> dict[str, Any]:
    """Each block as the figure opens, and `chances` with another word, or with a switch off."""
    word, other = spec.options[0], spec.options[-1]
    return {
        **run(spec, word).numbers,
        "swapped": run(spec, other).numbers["chances"],
        "unmasked": run(spec, word, masks=False).numbers["chances"],
        "without": run(spec, word, attends=False).numbers["chances"],
    }


def view(spec: Spec, state: State) -> dict[str, Any]:
    word, masks, attends = setting = state.word, state.masks, state.attends
    layer = once("run", setting, caller=lambda: run(spec, word, masks=masks, attends=attends))
    at = state.at or _example(spec, state, layer)
    step = STEPS[state.step]
    return {
        **once("plans", caller=lambda: _plans(spec)),
        "layer": layer,
        "setting": setting,
        "sentence": once("words", setting, caller=lambda: sentence(spec, layer, *setting)),
        "naming": lambda plain: once(
            "names", state.word, caller=lambda: _names(spec, layer, plain)
        ),
        "blocks": BLOCKS,
        "numbered": {step.makes[0]: number for number, step in enumerate(STEPS, 1)},
        "steps": STEPS,
        "lit": step.makes + step.uses if state.attends else WITHOUT_ATTENTION,
        "at": Stretch(*at),
        "working": working(spec, layer, *at, state.attends),
    }


def _shape(spec: Spec, name: str) -> tuple[int, int]:
    named = {"features": spec.features, "matches": spec.matches, "values": spec.values}
    sizes = {axis: len(names) for axis, names in named.items()}
    sizes |= {"tokens": len(spec.example.tokens), "words": len(spec.next_words), "guesses": GUESSES}
    return sizes[BLOCKS[name].rows], sizes[BLOCKS[name].columns]


def _names(spec: Spec, layer: Run, plain: Callable[[str], str]) -> dict[str, list[str]]:
    """What the rows and the columns of the blocks stand for."""
    named = {"features": spec.features, "matches": spec.matches, "values": spec.values}
    if spec.translated:
        named = {axis: [plain(f"names.{name}") for name in named[axis]] for axis in named}
    guesses = [plain("first_guess"), plain("second_guess")]
    return {**named, "tokens": layer.tokens, "words": list(spec.next_words), "guesses": guesses}


def _example(spec: Spec, state: State, layer: Run) -> tuple[str, int, int]:
    """The number that a step works out by itself: on the way to the last token's guess."""
    block = STEPS[state.step].makes[0]
    if block == "masked":
        return block, 0, 1
    row = spec.swapped if block == "x" else len(layer.tokens) - 1
    return block, row, int(layer.numbers[block][row].round(9).argmax())


def _extremes(spec: Spec) -> list[tuple[str, float]]:
    """The ends of each block's range, whatever the reader chooses."""
    runs = [run(spec, word).numbers for word in spec.options]
    return [
        (block, float(end(numbers[block])))
        for block, numbers, end in product(UNBOUNDED, runs, (np.min, np.max))
    ]


def _plans(spec: Spec) -> dict[str, Any]:
    longest = max(len(num(number, spec.decimals)) for _, number in _extremes(spec))
    return plans({name: _shape(spec, name) for name in BLOCKS}, max(3, 0.6 * longest))
