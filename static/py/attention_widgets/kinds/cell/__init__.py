"""Code that the learner edits and runs. It shows what was printed, the last value and heatmaps."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.events import Event, InputError, Job
from attention_widgets.running.endings import cut_short
from attention_widgets.running.libraries import packs_for
from attention_widgets.set_aside import after_swap, stored_texts, waiting
from attention_widgets.specs import Record, SourceFile, require, require_range

from .heatmaps import MOST_MAPS, MOST_ROWS, drawn

CATALOGUES = ("running", "set_aside")
JOB = f"{__name__}.worker:run"
MOST_CHARACTERS = 100_000


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    source: SourceFile
    """The code that it opens with."""
    examples: dict[str, SourceFile] = field(default_factory=dict)
    """Files to start from instead, each with a button whose word is `examples.<name>`."""
    seconds: float = 15
    """How long a run may take."""

    def __post_init__(self) -> None:
        require_range(self.seconds, "seconds", 1, 120)
        for key, files in ("source", [self.source]), ("examples", list(self.examples.values())):
            fit = all(len(file.text) <= MOST_CHARACTERS for file in files)
            require(fit, key, f"has over {MOST_CHARACTERS:,} characters; shorten it")

    def original(self, example: str | None) -> str:
        return (self.source if example is None else self.examples[example]).text


@dataclass(frozen=True)
class State:
    code: str
    example: str | None = None  # the one that the code started from
    set_aside: list[str] = field(default_factory=list)  # what buttons replaced, newest first
    runs: int = 0
    running: str | None = None
    wait: str = ""  # why that has yet to begin
    printed: str = ""  # so far, by the code that is running
    ran: str | None = None  # the code that the outcome is about
    outcome: dict[str, Any] | None = None


def words(spec: Spec) -> list[str]:
    return [f"examples.{name}" for name in spec.examples]


def programs(spec: Spec) -> list[tuple[SourceFile, tuple[str, ...]]]:
    return [(file, packs_for(file.text)) for file in (spec.source, *spec.examples.values())]


def start(spec: Spec) -> State:
    return State(spec.source.text)


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "code":
            return replace(state, code=event.value)
        case "run" if len(state.code) > MOST_CHARACTERS:
            raise InputError("too_long", most=f"{MOST_CHARACTERS:,}")
        case "run" if state.running != state.code:  # a double click must not end the worker
            return replace(state, runs=state.runs + 1, running=state.code, wait="", printed="")
        case "reset" if state.code != spec.original(state.example):
            return _start_from(spec, state, state.example)
        case "example":
            return _start_from(spec, state, event.choice(spec.examples))
        case "undo" if versions := waiting(state.set_aside, state.code):
            others = _set_aside(spec, state, versions[0], last=True)
            return replace(state, code=versions[0], set_aside=others)
        case "discard":
            return replace(state, set_aside=[])
        case "restore":
            return _restored(spec, state, event.data)
    return state if state.running is None else _follow_run(spec, state, event)


def _set_aside(spec: Spec, state: State, code: str, *, last: bool = False) -> list[str]:
    given = [spec.original(state.example)]
    return after_swap(state.set_aside, state.code, code, given=given, last=last)


def _start_from(spec: Spec, state: State, example: str | None) -> State:
    code = spec.original(example)
    return State(code, example, _set_aside(spec, state, code), state.runs)


def _follow_run(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "worker-waiting":
            return replace(state, wait=event.data)
        case "job-progress":
            return replace(state, printed=event.data)
        case "job-done":
            outcome = event.data
            outcome["result"] = "error" if "problem" in outcome else "done"
        case "stop" | "job-timeout" | "job-failed":
            problem = cut_short(event, spec.seconds, state.running or "")
            result = "error" if event.name == "job-failed" else "stopped"
            outcome = {"result": result, "problem": problem, "printed": state.printed}
        case _:
            return state
    return replace(state, running=None, printed="", ran=state.running, outcome=outcome)


def job(spec: Spec, state: State) -> Job | None:
    if state.running is None:
        return None
    return Job(state.runs, JOB, {"code": state.running}, spec.seconds, packs_for(state.running))


def marks(spec: Spec, state: State) -> dict[str, str | None]:
    return {"result": state.outcome["result"]} if state.outcome and state.running is None else {}


def saved(spec: Spec, state: State) -> dict[str, Any]:
    return {"example": state.example, "set_aside": state.set_aside}


def _restored(spec: Spec, state: State, record: Any) -> State:
    record = record if isinstance(record, dict) else {}
    example = record.get("example")
    return replace(
        state,
        example=example if isinstance(example, str) and example in spec.examples else None,
        set_aside=stored_texts(record.get("set_aside")),
    )


def view(spec: Spec, state: State) -> dict[str, Any]:
    return {
        "job": JOB,
        "outcome": state.outcome or {},
        "uses_torch": "torch" in packs_for(state.code),
        "is_original": state.code == spec.original(state.example),
        "waiting": len(waiting(state.set_aside, state.code)),
        "drawn": drawn,
        "most_maps": MOST_MAPS,
        "most_rows": MOST_ROWS,
    }
