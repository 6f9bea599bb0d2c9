"""Which grades go back to Moodle or Canvas, who is left out and why, and the file to import."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import ClassVar

from .records import Choices, Column, Listed, Sheet
from .sheets import canvas_sheet_of, number_in
from .table import Line, Table, csv_text

# The page's lists in their order: those that wait for the teacher, and then the others.
_TO_DO = ("doubled", "by_hand", "ungraded", "blank", "stranger", "anonymous", "own_word", "kept")
_TO_KNOW = ("replaced", "missing", "late", "stopped", "claimed", "trusted", "equal", "excused")
_SETTLED = ("unchanged", "ready")
_BESIDE_THE_WORK = ("faults.pdf", "faults.other_file", "faults.other_assignment", "faults.empty")
_NO_GRADE_WANTED = ("EX", "N/A")  # in Canvas: excused, and not assigned or anonymous


@dataclass(frozen=True)
class Entry:
    name: str
    lines: list[Line]
    detail: str = ""


@dataclass
class Handback:
    """It has no sheet where Moodle's is still to be dropped, and no column until one is chosen."""

    TO_DO: ClassVar = _TO_DO
    SETTLED: ClassVar = _SETTLED
    platform: str
    sheet: Sheet | None
    column: Column | None = None
    grades: list[tuple[Listed, str]] = field(default_factory=list)
    lists: dict[str, list[Entry]] = field(
        default_factory=lambda: {name: [] for name in (*_TO_DO, *_TO_KNOW, *_SETTLED)}
    )

    def csv(self) -> str | None:
        """A student without a grade has no row, since Canvas takes an empty cell as an erasure."""
        if not (self.sheet and self.column and self.grades):
            return None
        rows = [[*self.sheet["heading"], self.column["title"]]]
        if self.platform == "canvas" and self.column["most"] is not None:
            rows.append(["    Points Possible", "", "", _written(self.column["most"])])
        return csv_text([*rows, *([*student["cells"], grade] for student, grade in self.grades)])


def hand_back(table: Table, choices: Choices) -> Handback | None:
    """None unless something of Moodle's or Canvas's has been dropped."""
    uploaders = [line.row["uploader"] for line in table.lines if "uploader" in line.row]
    if not (sheet := choices.get("sheet")):
        platforms = {one["platform"] for one in uploaders}
        if "canvas" not in platforms:
            return Handback("moodle", None) if "moodle" in platforms else None
        known = [one for one in uploaders if one["platform"] == "canvas" and not one["anonymous"]]
        sheet = canvas_sheet_of(known, {"title": table.title, "most": table.out_of})
    back = Handback(sheet["platform"], sheet)
    at = _column(sheet["columns"], choices.get("column"), table.title)
    back.column = None if at is None else sheet["columns"][at]
    if at is None or table.is_waiting or not table.out_of:
        return back
    files = _files_by_student(table.lines, sheet)
    for student in sheet["students"]:
        _enter(back, table, student, files[student["id"]], at, choices)
    placed = {line.number for lines in files.values() for line in lines}
    for line in table.lines:
        if line.number not in placed:
            uploader = line.row.get("uploader")
            is_hidden = uploader and uploader["anonymous"] and uploader["platform"] == "canvas"
            name = uploader["name"] if uploader else line.row["path"]
            back.lists["anonymous" if is_hidden else "stranger"].append(Entry(name, [line]))
    return back


def _column(columns: list[Column], chosen: str | None, title: str) -> int | None:
    """Canvas's ids are the same in every assignment, so nothing would show a wrong guess."""
    titles = [one["title"] for one in columns]
    if chosen in titles:
        return titles.index(chosen)
    same = [at for at, one in enumerate(titles) if _plain(one.rpartition(" (")[0]) == _plain(title)]
    return 0 if len(titles) == 1 else same[0] if len(same) == 1 else None


def _plain(name: str) -> str:
    """Without what Moodle takes out of a folder's name."""
    return re.sub(r"""[\s_&<>"`|':\\/]""", "", name).casefold()


def _files_by_student(lines: list[Line], sheet: Sheet) -> dict[str, list[Line]]:
    ours = [
        (line, uploader["id"], _plain(uploader["name"]))
        for line in lines
        if (uploader := line.row.get("uploader")) and uploader["platform"] == sheet["platform"]
    ]
    names = {one["id"]: _plain(one["name"]) for one in sheet["students"]}
    members = defaultdict[str, list[str]](list)
    for student in sheet["students"]:
        for group in set(map(_plain, student["groups"])):
            members[group].append(student["id"])
    # The number in a group's folder is the group's, and may by chance be some participant's too.
    by_group = any(name in members and name != names.get(number) for _, number, name in ours)
    files = defaultdict[str, list[Line]](list)
    for line, number, name in ours:
        for owner in members[name] if by_group else names.keys() & {number}:
            files[owner].append(line)
    return files


def _enter(
    back: Handback, table: Table, student: Listed, lines: list[Line], at: int, choices: Choices
) -> None:
    assert back.column
    before, most = student["grades"][at], back.column["most"]

    def listed(name: str, detail: str = "") -> None:
        back.lists[name].append(Entry(student["name"], lines, detail))

    if lines and (student["late"] or any(line.row["uploader"]["late"] for line in lines)):
        listed("late", student["late"])
    if before.upper() in _NO_GRADE_WANTED:
        return listed("excused", before)
    if obstacle := _obstacle(lines):
        now = before and table.words.plain("back.now", grade=before)
        return listed("unchanged", before) if before and not lines else listed(obstacle, now)
    graded = [line for line in lines if line.marks]
    total = graded[0].total
    grade = _written(total * most / table.out_of if most else total)
    if number_in(before) == float(grade):
        return listed("unchanged", before)
    marks = [mark for line in graded for mark in line.marks]
    notes = {note["word"] for mark in marks for note in mark["notes"]}
    if "notes.own_word" in notes:  # an honest old file has it, and so does a forged one
        if not choices.get("trust"):
            return listed("own_word")
        listed("trusted")
    if "notes.no_version" in notes:
        listed("claimed")
    if any(mark["result"] == "stopped" for mark in marks):
        listed("stopped")
    if len(graded) > 1:
        listed("equal")
    replace = choices.get("replace")
    if before:
        listed("replaced" if replace else "kept", f"{before} → {grade}")
    if replace or not before:
        listed("ready", grade)
        back.grades.append((student, grade))
    return None


def _obstacle(lines: list[Line]) -> str | None:
    """Why one student's files settle no grade."""
    graded = [line for line in lines if line.marks]
    if not graded:
        return "ungraded" if lines else "missing"
    faults = [line.row["fault"]["word"] for line in lines if "fault" in line.row]
    if len({line.total for line in graded}) > 1 or set(faults) - set(_BESIDE_THE_WORK):
        return "doubled"
    results = {mark["result"] for line in graded for mark in line.marks}
    return "by_hand" if "unknown" in results else "blank" if results == {"missing"} else None


def _written(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")
