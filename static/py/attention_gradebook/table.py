"""The class as a whole: each file's line, the commonest mistakes, and the CSV."""

import calendar
import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from attention_widgets.pasted.cells import FORMULA
from attention_widgets.words import Words

from .records import Assignment, Course, Mark, Row, Task, task_of

# What a spreadsheet would show as another number, a date or a truth value: 007, 1e5, 3-4, MAR1.
_MONTHS = "|".join([*calendar.month_name[1:], *calendar.month_abbr[1:], "sept"])
_REWRITTEN = re.compile(
    r"(?i)(?![1-9][0-9]{0,10}$)[($]?\.?\d[\d\s.,:/%e)+-]*"
    rf"|({_MONTHS})[ /-]?\d+|true|false"
)
_ROWS_NAMED = 3


@dataclass(frozen=True)
class Line:
    number: int
    row: Row
    marks: list[Mark]  # one for each task, or none
    notes: list[str]

    @property
    def total(self) -> float:
        return round(sum(mark["points"] for mark in self.marks), 2)

    @property
    def student(self) -> str:
        """Equal for files of one student."""
        typed = unicodedata.normalize("NFKC", self.row.get("id", "")).casefold().replace(" ", "")
        return typed or self.row.get("digest", "")

    @property
    def uploader(self) -> str:
        """Equal for files that a platform got from one student or group, and else empty."""
        found = self.row.get("uploader")
        return f"{found['platform']} {found['id'] or found['name']}" if found else ""


@dataclass(frozen=True)
class Mistake:
    task: Task
    name: str
    html: str
    count: int


class Table:
    def __init__(self, course: Course, assignment: Assignment, rows: list[Row]) -> None:
        self.course, self.words = course, Words(course["words"])
        self.title = assignment["title"]
        self.is_waiting = any("marks" not in row and "fault" not in row for row in rows)
        self.tasks = [task_of(course, target) for target in assignment["targets"]]
        self.out_of = round(sum(task["points"] for task in self.tasks), 2)
        self.lines = [self._line(number, row) for number, row in enumerate(rows, 1)]
        self.graded = [line for line in self.lines if line.marks]
        self.students = defaultdict[str, list[Line]](list)
        uploads = defaultdict[str, list[Line]](list)
        for line in self.graded:
            self.students[line.student].append(line)
            uploads[line.uploader].append(line)
        for lines in self.students.values():
            if len({line.row["digest"] for line in lines}) == 1:
                self._point_at_each_other(lines, "same_file")
            else:
                is_shared = len({line.uploader for line in lines} - {""}) > 1
                self._point_at_each_other(lines, "shared_id" if is_shared else "same_id")
        for uploader, lines in uploads.items():
            if uploader and len({line.student for line in lines}) > 1:
                self._point_at_each_other(lines, "same_uploader")

    def _line(self, number: int, row: Row) -> Line:
        say = self.words.plain
        if fault := row.get("fault"):
            return Line(number, row, [], [say(fault["word"], **fault["values"])])
        marks = [row["marks"][task["target"]] for task in self.tasks] if "marks" in row else []
        notes = [
            say("about_task", task=task["title"], note=say(note["word"], **note["values"]))
            for task, mark in zip(self.tasks, marks, strict=False)
            for note in mark["notes"]
        ]
        if not row["assignment"]:
            notes.insert(0, say("notes.no_name"))
        elif row["assignment"] not in (one["id"] for one in self.course["assignments"]):
            notes.insert(0, say("notes.unknown_assignment", assignment=row["assignment"][:80]))
        return Line(number, row, marks, notes)

    def _point_at_each_other(self, lines: list[Line], word: str) -> None:
        """Each names only a few, since a whole class may have typed the example's id."""
        say, unnamed = self.words.plain, len(lines) - 1 - _ROWS_NAMED
        for line in lines if len(lines) > 1 else ():
            others = [str(other.number) for other in lines[: _ROWS_NAMED + 1] if other is not line]
            rows = ", ".join(others[:_ROWS_NAMED])
            rows = say("notes.and_more", rows=rows, count=unnamed) if unnamed > 0 else rows
            line.notes.insert(0, say(f"notes.{word}", rows=rows))

    def mistakes(self) -> list[Mistake]:
        """The commonest first. A student with several files counts once."""
        students, texts = defaultdict[tuple[int, str], set[str]](set), {}
        for line in self.graded:
            for at, mark in enumerate(line.marks):
                for name, html in mark["mistakes"].items():
                    students[at, name].add(line.student)
                    texts[at, name] = html
        order = sorted(students, key=lambda key: (-len(students[key]), key))
        return [Mistake(self.tasks[k[0]], k[1], texts[k], len(students[k])) for k in order]

    def csv(self) -> str:
        rows = ([as_text(c) if isinstance(c, str) else c for c in row] for row in self._cells())
        return csv_text(rows, quote_text=True)

    def _cells(self) -> Iterator[list[str | float]]:
        say = self.words.plain
        columns = [(task["title"], task["points"]) for task in self.tasks]
        columns.append((say("columns.total"), self.out_of))
        yield [
            *(say(f"columns.{key}") for key in ("number", "name", "id")),
            *(f"{title} ({points:g})" for title, points in columns),
            *(say(f"columns.{key}") for key in ("findings", "notes", "saved", "file")),
        ]
        for line in self.lines:
            row, points = line.row, [*(mark["points"] for mark in line.marks), line.total]
            shown = [int(x) if x == int(x) else x for x in points]
            yield [
                *(line.number, row.get("name", ""), row.get("id", "")),
                *(shown if line.marks else [""] * len(columns)),
                " ".join(self._findings(line)),
                *(" ".join(line.notes), row.get("saved", ""), row["path"]),
            ]

    def _findings(self, line: Line) -> Iterator[str]:
        say = self.words.plain
        for task, mark in zip(self.tasks, line.marks, strict=False):
            if mark["result"] != "pass":
                summary = say(mark["summary"]["word"], **mark["summary"]["values"])
                names = f" [{', '.join(mark['mistakes'])}]" if mark["mistakes"] else ""
                yield say("finding", task=task["title"], summary=summary + names)


def csv_text(rows: Iterable[Sequence[str | float]], *, quote_text: bool = False) -> str:
    """Spreadsheets need the byte-order mark to read it as UTF-8. Canvas bears no quote after it."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL).writerows(
        rows
    )
    return "\ufeff" + out.getvalue()


def as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running =1+1, or making 7 of 007."""
    return f"'{text}" if re.match(FORMULA, text) or _REWRITTEN.fullmatch(text) else text
