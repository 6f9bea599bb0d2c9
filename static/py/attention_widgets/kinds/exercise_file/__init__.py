"""Lists the page's exercises that have been passed, and saves those answers as one Python file."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.events import Download, Event, Job
from attention_widgets.grading.exercise import BORROWED, JOB, load
from attention_widgets.grading.passes import passed_answers
from attention_widgets.models.offer import LiveModel
from attention_widgets.running.endings import failure
from attention_widgets.running.libraries import packs_for
from attention_widgets.specs import Record, SourceError, SourceFile, require
from attention_widgets.words import Words

CATALOGUES = ("running",)
SECONDS = 30
PROGRAM_JOB = "attention_widgets.models.program:run"


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    exercises: dict[str, SourceFile]
    """The id of each `exercise` widget on this page, and its file."""
    name: str = "my_attention.py"
    """The name of the download."""
    program: SourceFile | None = None
    """A script that runs the model tiny with the answers. See [Models](models.md)."""
    live: list[LiveModel] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(self.exercises, "exercises", "is empty; name at least one")
        require(self.name.endswith(".py"), "name", 'must end in ".py"')
        if not self.program:  # so that the site need not carry a model for it
            object.__setattr__(self, "live", [])


@dataclass(frozen=True)
class State:
    answers: dict[str, str] = field(default_factory=dict)
    edited: list[str] = field(default_factory=list)  # whose editors no longer hold those answers
    downloads: int = 0
    working: bool = False
    failed: str = ""  # the word that says why


def check(spec: Spec) -> None:
    from attention_widgets.grading.audit import (
        check_file,  # the page's renderer never needs the grader
    )

    for source in spec.exercises.values():
        check_file(source)
    if spec.program:
        from attention_widgets.models.program import PLACE

        if PLACE not in spec.program.text:
            raise SourceError(spec.program.path, 1, f"the script needs this line: {PLACE.strip()}")


def links(spec: Spec) -> list[str]:
    return [f"#{widget_id}" for widget_id in spec.exercises]


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "watched":
            answers, edited = passed_answers(event.data)
            return replace(state, answers=answers, edited=edited)
        case "download" if state.answers and not state.working:
            return replace(state, downloads=state.downloads + 1, working=True, failed="")
        case "job-done":
            return replace(state, working=False)
        case "job-timeout" | "job-failed":
            word = "problems.download" if failure(event) == "download" else "failed"
            return replace(state, working=False, failed=word)
    return state


def job(spec: Spec, state: State) -> Job | None:
    if not state.working:
        return None
    answers = [
        (source.text, state.answers[widget_id])
        for widget_id, source in spec.exercises.items()
        if widget_id in state.answers
    ]
    packs = {pack for text, code in answers for pack in load(text).packs_for(code)}
    args: dict[str, Any] = {"answers": answers}
    if spec.program:
        tiny, texts = spec.live[0], [source.text for source in spec.exercises.values()]
        args |= {"script": spec.program.text, "exercises": texts, "model": vars(tiny)}
        packs.add(tiny.name)
    return Job(state.downloads, _call(spec), args, SECONDS, tuple(sorted(packs)))


def _call(spec: Spec) -> str:
    return PROGRAM_JOB if spec.program else JOB


def download(spec: Spec, state: State, event: Event, words: Words) -> Download | None:
    if event.name != "job-done":
        return None
    needs = " ".join(["numpy", *packs_for(event.data)])
    about = words.plain("header") if needs == "numpy" else words.plain("header_needs", needs=needs)
    header = "".join(f"# {line}\n" for line in about.splitlines())
    text = event.data.replace(BORROWED, f"# {words.plain('borrowed')}")
    return Download(spec.name, "text/x-python", f"{header}\n{text}")


def marks(spec: Spec, state: State) -> dict[str, str]:
    if state.working or not state.downloads:
        return {}
    return {"result": "failed" if state.failed else "done"}


def view(spec: Spec, state: State) -> dict[str, Any]:
    names = {widget_id: load(source.text).name for widget_id, source in spec.exercises.items()}
    return {"job": _call(spec), "names": names}
