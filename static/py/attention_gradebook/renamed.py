"""Finds a task's work in a file, also if the task or its chapter has been renamed since."""

import json
import re
from typing import Any

from attention_widgets.grading.exercise import load

from .records import Course, Task, Work, note, task_of

LONGEST_CODE = 100_000
_RECORD = re.compile(r"([\w-]{1,100})/(?:widget|waiting)/([\w-]{1,100})(?:/code)?")
_DEFINED = re.compile(r"(?m)^(?:def|class) +(\w+)")


def work_in(records: dict[str, Any], target: str, course: Course) -> Work:
    task = task_of(course, target)
    traces = task["traces"]
    own, *earlier = (_under(records, one, task, course) for one in (target, *traces["formerly"]))
    if found := next(filter(_is_begun, (own, *earlier)), None):
        return found
    strays = {one: _under(records, one, task, course) for one in _strays(records, task)}
    strays = {one: work for one, work in strays.items() if _is_begun(work)}
    for old, work in strays.items():
        if _is_for(task, work):
            return {**work, "remark": note("notes.renamed", old=old)}
    for old, work in strays.items():
        if not any(_is_for(other, work) for other in course["exercises"].values()):
            return {**own, "remark": note("notes.stray", old=old, new=target.partition("#")[2])}
    return own


def _is_for(task: Task, work: Work) -> bool:
    return task["traces"]["defines"] in _DEFINED.findall(work.get("code", ""))


def _strays(records: dict[str, Any], task: Task) -> list[str]:
    """Widgets that the course lacks, and that have the task's page or its id."""
    page, _, widget = task["target"].partition("#")
    found = filter(None, map(_RECORD.fullmatch, records))
    near = {f"{one[1]}#{one[2]}" for one in found if one[1] == page or one[2] == widget}
    return sorted(near - {*task["traces"]["others"]})


def _is_begun(work: Work) -> bool:
    return "code" in work or "is_answered" in work


def _under(records: dict[str, Any], target: str, task: Task, course: Course) -> Work:
    page, _, widget = target.partition("#")
    record, waiting = (records.get(f"{page}/{sort}/{widget}") for sort in ("widget", "waiting"))
    work: Work = {"saved": json.dumps([record, waiting])}
    code = records.get(f"{page}/widget/{widget}/code")
    if not (graded := course["exercises"].get(task["target"])):
        if waiting or (isinstance(record, dict) and "answers" in record):
            work["is_answered"] = True
    elif isinstance(code, str) and code.strip():
        exercise = load(graded["results"])
        if code not in map(exercise.starter_in, ("numpy", "torch")):
            code = code[: LONGEST_CODE + 1]
            work["code"], work["packs"] = code, list(exercise.packs_for(code))
    return work
