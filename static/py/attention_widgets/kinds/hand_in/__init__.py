"""Takes the student's name and id, and saves their code and quiz answers as one file to hand in."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.events import Event
from attention_widgets.specs import Record, require, require_range

LONGEST_NAME = 100
PERSONAL = True


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    work: list[str]
    """The exercises and quizzes to hand in: `id`, or `chapter#id`. See [Homework](homework.md)."""
    points: dict[str, float] = field(default_factory=dict)
    """What entries of `work` are worth, in place of their own. Bundled work earns only these."""
    formerly: dict[str, str] = field(default_factory=dict)
    """For entries of `work` that you have renamed: the old `id` or `chapter#id`."""

    def __post_init__(self) -> None:
        require(self.work, "work", "is empty; name at least one exercise or quiz")
        require(len({*self.work_on("")}) == len(self.work), "work", "repeats an id; remove one")
        for key, targets in ("points", self.points), ("formerly", self.formerly):
            for target in targets:
                require(target in self.work, key, f'has "{target}"; write it as in "work"')
        for points in self.points.values():
            require_range(points, "points", 0, 1000)

    def work_on(self, page: str) -> list[tuple[str, str]]:
        """Each one's page and id, if the hand-in is on this page."""
        return [_place(target, page) for target in self.work]

    def renamed_on(self, page: str) -> list[tuple[tuple[str, str], tuple[str, str]]]:
        """Likewise, the new and the old."""
        return [(_place(new, page), _place(old, page)) for new, old in self.formerly.items()]


def _place(target: str, page: str) -> tuple[str, str]:
    other, _, widget_id = target.removeprefix("bundled:").rpartition("#")
    return other or page, widget_id


@dataclass(frozen=True)
class State:
    name: str = ""
    student: str = ""
    stages: list[dict[str, Any]] = field(default_factory=list)  # once the page has told of any work


def links(spec: Spec) -> list[str]:
    return [f"{page}#{widget_id}" for page, widget_id in spec.work_on("")]


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "name":
            return replace(state, name=event.value)
        case "student":
            return replace(state, student=event.value)
        case "work":
            return replace(state, stages=[_stage(**work) for work in event.data])
    return state


def _stage(
    record: Any, rank: int, questions: int, drafts: dict[str, str], outdated: bool, stray: str
) -> dict[str, Any]:
    """How far one piece of work has got, as the file would hold it."""
    record = record if isinstance(record, dict) else {}
    if stray:
        return {"word": "stray", "values": {"old": stray}, "is_done": False}
    if questions and record:  # a finished attempt still counts in the rank after Retry
        counts = {"count": min(rank, questions), "total": questions}
        return {"word": "answered", "values": counts, "is_done": rank >= questions}
    if "code" not in drafts or record.get("starter"):
        word = "nothing"
    elif record.get("passed") is None:
        word = "written"
    elif outdated or record.get("outdated"):
        word = "changed"
    else:
        word = "passed" if record["passed"] == drafts["code"] else "edited"
    return {"word": word, "values": {}, "is_done": word == "passed"}


def view(spec: Spec, state: State) -> dict[str, Any]:
    stages = state.stages or [{}] * len(spec.work)
    rows = list(zip(spec.work_on(""), links(spec), stages, strict=True))
    return {"rows": rows, "longest": LONGEST_NAME}
