"""Reads a model's config.json: the attention layer that it describes, its cache and its cost."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from attention_widgets.drawing.formats import memory
from attention_widgets.events import Event, InputError, choices
from attention_widgets.specs import Record, SourceError, SourceFile, require, require_range

from .model import Model, read_model
from .settings import CannotCount
from .text import LONGEST, read_settings

OWN = "own"
_POWERS = 7, 20
_BYTES_A_NUMBER = 2


@dataclass(frozen=True, kw_only=True)
class Preset(Record):
    name: str
    """Shown in the menu."""
    source: SourceFile
    """A `config.json`, or the part of one that concerns attention."""


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    presets: list[Preset]
    """The figure opens on the first. A reader may paste 200,000 characters, nested 40 deep, with up
    to 1,024 layers and other sizes up to 1,048,576."""
    power: int = 15
    """The slider opens on 2 to this power tokens; 7 to 20."""

    def __post_init__(self) -> None:
        names = [preset.name for preset in self.presets]
        require(names, "presets", "is empty; add one")
        require(len({OWN, *names}) > len(names), "presets", f'repeats a name, or has "{OWN}"')
        require_range(self.power, "power", *_POWERS)

    @property
    def texts(self) -> dict[str, str]:
        return {preset.name: preset.source.text for preset in self.presets}

    def name_of(self, text: str) -> str:
        return next((name for name, one in self.texts.items() if one == text), OWN)


@dataclass(frozen=True)
class State:
    text: str
    readable: str  # the last text that could be read, so that the figure holds still meanwhile
    power: int
    aside: str = ""  # the reader's own text, while a preset is shown


@lru_cache(maxsize=2)
def _read(text: str) -> Model | InputError:
    try:
        return read_model(read_settings(text))
    except InputError as error:
        return error


def _model(text: str) -> Model:
    return model if isinstance(model := _read(text), Model) else read_model(read_settings(text))


def check(spec: Spec) -> None:
    for preset in spec.presets:
        if isinstance(error := _read(preset.source.text), InputError):
            fault = " ".join(map(str, [error.key.partition(".")[2], *error.values.values()]))
            message = f"this preset cannot be read ({fault}); paste it into the figure to see why"
            raise SourceError(preset.source.path, int(str(error.values.get("line", 1))), message)


def start(spec: Spec) -> State:
    text = spec.presets[0].source.text
    return State(text, text, spec.power)


def update(spec: Spec, state: State, event: Event) -> State:
    text = event.value
    if event.name == "power":
        return replace(state, power=event.whole(*_POWERS))
    if event.name == "restore":
        return replace(state, aside=event.data) if isinstance(event.data, str) else state
    if event.name == "preset":
        if spec.name_of(state.text) == OWN and state.text.strip():
            state = replace(state, aside=state.text)
        text = spec.texts.get(event.choice([*spec.texts, OWN]), state.aside)
    readable = text if isinstance(_read(text), Model | CannotCount) else state.readable
    return replace(state, text=text, readable=readable)


def saved(spec: Spec, state: State) -> str | None:
    """The text in the field is a draft, which the page saves by itself."""
    return state.aside if 0 < len(state.aside) <= LONGEST else None


def previews(spec: Spec, state: State) -> list[Event]:
    return choices("preset", spec.texts)


def facts(spec: Spec) -> dict[str, Any]:
    """Lists with an entry for each preset. `cached` and `unshared` are for one layer and token."""
    models = [_model(text) for text in spec.texts.values()]
    sizes = ("width", "heads", "kv_heads", "d_k", "rank", "d_rope", "cached")
    layers, tokens = [model.layer for model in models], 2**spec.power
    return {
        **{size: [getattr(layer, size) for layer in layers] for size in sizes},
        "unshared": [layer.heads * (layer.d_k + layer.d_v) for layer in layers],
        "layers": [len(model.layers) for model in models],
        "full_layers": [model.layers.count("full") for model in models],
        "memory": [memory(_cache_bytes(model, tokens)) for model in models],
        "tokens": tokens,
    }


def _cache_bytes(model: Model, tokens: int) -> int:
    return model.keys_read(tokens) * model.layer.cached * _BYTES_A_NUMBER


def view(spec: Spec, state: State) -> dict[str, Any]:
    model, outcome = _read(state.readable), _read(state.text)
    return {
        "error": outcome if isinstance(outcome, InputError) else None,
        "preset": spec.name_of(state.text),
        "own": OWN,
        **(_figures(model, 2**state.power) if isinstance(model, Model) else {"model": None}),
    }


def _figures(model: Model, tokens: int) -> dict[str, Any]:
    layer, attending = model.layer, model.keys_read(1)
    work = [attending * layer.parameters, model.keys_read(tokens) * layer.per_key]
    return {
        "layer": layer,
        "powers": _POWERS,
        "model": model,
        "tokens": tokens,
        "per_token": attending * layer.cached,
        "parameters": attending * layer.parameters,
        "cache_bytes": _cache_bytes(model, tokens),
        "work": [one / 10**9 for one in work],
        "widest": max(one.outputs for one in layer.projections),
    }
