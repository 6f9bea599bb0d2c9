"""The spec and state of the `generate` kind."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from attention_core.models.mistakes import MISTAKES
from attention_core.models.parts import Parts
from attention_widgets.grading.exercise import load
from attention_widgets.models.offer import LiveModel, named
from attention_widgets.models.runs import Run, is_run
from attention_widgets.models.stock import Stock
from attention_widgets.specs import Record, SourceFile, require

ATTENTIONS = ("course", "mine", *MISTAKES)
FUNCTIONS = Parts._fields[:4]
TYPED = ("prompt", "temperature", "tokens", "top_k")
Version = dict[str, Any]  # the settings and the run, by their fields of `State`


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    opening: SourceFile
    """The `opening.json` that `python -m site_builder.models.record` wrote."""
    exercises: dict[str, SourceFile] = field(default_factory=dict)
    """The id of each `exercise` widget on this page whose answer may run, and its file."""
    live: list[LiveModel] = field(default_factory=list)

    def __post_init__(self) -> None:
        advice = "write it with: python -m site_builder.models.record EXAMPLES.yaml"
        is_opening = _opening(self.opening.text) is not None
        require(is_opening, "opening", f'"{self.opening.path}" is not an opening; {advice}')

    @property
    def recorded(self) -> dict[str, Any]:
        return _opening(self.opening.text) or {}

    def function_of(self, widget_id: str) -> str:
        return load(self.exercises[widget_id].text).name

    def model(self, name: str) -> LiveModel:
        return named(self.live, name) or self.live[0]


@lru_cache(maxsize=4)
def _opening(text: str) -> dict[str, Any] | None:
    try:
        found: dict[str, Any] = json.loads(text)
        settings = found["settings"].keys() >= {"prompt", "temperature", "tokens", "top_k", "seed"}
        return found if settings and is_run(found["run"]) else None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


@dataclass(frozen=True)
class State:
    model: str
    prompt: str
    # As typed. They are read when Generate is pressed, so that no half-typed number is refused.
    temperature: str
    tokens: str
    top_k: str
    seed: int
    attention: str = "course"
    run: Run | None = None  # None: the recorded one
    pointed: int | None = None  # a new token; None: the last
    showings: int = 0  # how often a text has begun or ended
    set_aside: list[Version] = field(default_factory=list)
    is_saved: bool = False  # then even the lesson's settings are, in place of earlier ones
    answers: dict[str, str] = field(default_factory=dict)  # the code that passed, by widget
    edited: list[str] = field(default_factory=list)  # whose editors no longer hold that
    jobs: int = 0
    request: dict[str, Any] | None = None  # of the job that is running
    waiting: str = ""  # what that job waits for, until it begins
    stock: Stock = field(default_factory=Stock)
    result: str | None = None
    news: dict[str, Any] = field(default_factory=dict)  # a word's key and values
    problem: dict[str, Any] = field(default_factory=dict)


def start(spec: Spec) -> State:
    settings = spec.recorded["settings"]
    temperature, tokens, top_k = (f"{settings[n]:g}" for n in ("temperature", "tokens", "top_k"))
    return State(
        spec.live[0].name, settings["prompt"], temperature, tokens, top_k, settings["seed"]
    )


def shown(spec: Spec, state: State) -> Run:
    run: Run = state.run or spec.recorded["run"]
    return run
