"""Reads the list of a class: Canvas's gradebook export, or Moodle's grading worksheet."""

import csv
import io
import re
from collections import Counter

from .files import LARGEST_FILE, MEGABYTE, Unreadable
from .records import Column, Listed, Sheet, Uploader
from .table import as_text

Cells = list[list[str]]

_CANVAS_HEADING = ["Student", "ID", "Section"]
_ASSIGNMENT = re.compile(r".* \(\d+\)", re.DOTALL)
_NUMBER = re.compile(r"[0-9][0-9.,\s]{0,20}")
_PARTICIPANT = re.compile(r"[^\W\d][^\d@]*([0-9]+)")
_TIME = re.compile(r"-|.{0,60}\d{4}.{0,60}")
# "Submitted for grading - 2 hours late" has a number, but not a year as an extension has.
_LATE = re.compile(r"(?<= [-–] )[^\d–-]*\d{1,3} [^–-]*")


def read_sheet(path: str, data: bytes) -> Sheet:
    if len(data) > LARGEST_FILE:
        raise Unreadable("too_large", megabytes=LARGEST_FILE // MEGABYTE)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("sheet_encoding") from None
    for delimiter in ",;\t":
        rows = _cells(text, delimiter)
        for at, row in enumerate(rows[:10]):  # someone may have put a title above it
            if row[:2] == ["Student", "ID"] or row[:3] == ["LastName", "FirstName", "ID"]:
                return _checked(_canvas(path, *_table(rows[at:])))
            if at and _PARTICIPANT.fullmatch(row[0]) and len(list(filter(None, row))) > 4:
                return _checked(_moodle(path, *_table(rows[at - 1 :])))
    raise Unreadable("sheet_unknown")


def canvas_sheet_of(uploaders: list[Uploader], column: Column) -> Sheet:
    """What Canvas's zip tells by itself."""
    names = {one["id"]: one["name"] for one in uploaders}
    students = [_canvas_student(number, name, "", [""]) for number, name in names.items()]
    return _canvas_sheet("", [column], students)


def _cells(text: str, delimiter: str) -> Cells:
    csv.field_size_limit(LARGEST_FILE)  # a comment may hold a pasted picture
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return [row for line in lines if any(row := [cell.strip() for cell in line])]


def _table(rows: Cells) -> tuple[list[str], Cells]:
    """The heading, and rows as long as it. One that was cut short would hide a student's grade."""
    heading, *body = rows
    while not heading[-1]:
        heading.pop()
    for row in body:
        if len(row) < len(heading) or any(row[len(heading) :]):
            raise Unreadable("sheet_row", row=row[0][:80])
    return heading, [row[: len(heading)] for row in body]


def _checked(sheet: Sheet) -> Sheet:
    if not sheet["columns"] or not sheet["students"]:
        raise Unreadable("sheet_empty")
    [(number, times)] = Counter(one["id"] for one in sheet["students"]).most_common(1)
    if times > 1:
        raise Unreadable("sheet_twice", id=number)
    return sheet


def number_in(cell: str) -> float | None:
    """As for Canvas, the last point or comma is the decimal mark."""
    if not _NUMBER.fullmatch(cell):
        return None
    *whole, last = re.split("[.,]", "".join(cell.split()))
    return float(f"{''.join(whole)}.{last}" if whole else last)


def _canvas(path: str, heading: list[str], rows: Cells) -> Sheet:
    key = heading.index("ID")
    most = next((row for row in rows if row[0] and not row[key]), None)  # Points Possible
    if most is None or "Section" not in heading:
        raise Unreadable("sheet_unknown")
    section = heading.index("Section")
    graded = [at for at, title in enumerate(heading) if _ASSIGNMENT.fullmatch(title)]
    graded = [at for at in graded if not most[at].startswith(("(", "（"))]  # a total: (read only)
    if any(most[at] and number_in(most[at]) is None for at in graded):
        raise Unreadable("sheet_row", row=most[0][:80])
    students = []
    for row in rows:
        if row is most or not any(row[: key + 1]):  # or it says which grades are posted by hand
            continue
        if not re.fullmatch("[0-9]+", row[key]):
            raise Unreadable("sheet_row", row=row[0][:80])
        name, grades = ", ".join(filter(None, row[:key])), [row[at] for at in graded]
        students.append(_canvas_student(row[key], name, row[section], grades))
    columns: list[Column] = [{"title": heading[at], "most": number_in(most[at])} for at in graded]
    return _canvas_sheet(path, columns, students)


def _canvas_sheet(path: str, columns: list[Column], students: list[Listed]) -> Sheet:
    return {
        "platform": "canvas",
        "path": path,
        "heading": _CANVAS_HEADING,
        "columns": columns,
        "students": students,
    }


def _canvas_student(number: str, name: str, section: str, grades: list[str]) -> Listed:
    cells = [as_text(name), number, section]
    return {"id": number, "name": name, "cells": cells, "grades": grades, "groups": [], "late": ""}


def _moodle(path: str, heading: list[str], rows: Cells) -> Sheet:
    """Its headings are in the teacher's language, so columns are known by what they hold."""
    columns = list(zip(*rows, strict=True))
    times = [at for at, cells in enumerate(columns) if all(map(_TIME.fullmatch, cells))]
    grades = [at for at in range(2, max(times, default=0) - 2) if _is_grade(*columns[at : at + 3])]
    if not grades:
        raise Unreadable("sheet_no_points" if times else "sheet_unknown")
    grade = grades[-1]
    # Anonymous marking has no names, and its second column is the status, which rows share.
    has_names = grade > 2 and len(set(columns[1])) > len(rows) / 2
    # Moodle wants the time of the last grading back. Its comments it would overwrite.
    kept = [0, *([1] if has_names else []), *(at for at in times if at > grade + 1)]
    students: list[Listed] = []
    for row in rows:
        if not (participant := _PARTICIPANT.fullmatch(row[0])):
            raise Unreadable("sheet_row", row=row[0][:80])
        late = next(filter(None, map(_LATE.search, row[1:grade])), None)
        students.append(
            {
                "id": participant[1],
                "name": row[1] if has_names else row[0],
                "cells": [as_text(row[at]) if at == 1 else row[at] for at in kept],
                "grades": [row[grade]],
                "groups": row[max(2, grade - 2) : grade],  # a marker may stand after the group
                "late": late[0].strip() if late else "",
            }
        )
    return {
        "platform": "moodle",
        "path": path,
        "heading": [heading[at] for at in kept],
        "columns": [{"title": heading[grade], "most": number_in(rows[0][grade + 1])}],
        "students": students,
    }


def _is_grade(grades: tuple[str, ...], most: tuple[str, ...], after: tuple[str, ...]) -> bool:
    """After the grade come its maximum, the same for all, and a word."""
    return (
        all(not cell or number_in(cell) is not None for cell in grades)
        and len(maxima := set(map(number_in, most))) == 1
        and all(maxima)
        and all(cell and number_in(cell) is None for cell in after)
    )
