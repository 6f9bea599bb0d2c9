"""What Canvas and Moodle export, and what their importers would do with a file.

These are models, written after reading the sources that docs/gradebook.md names. They share no code
with the gradebook.
"""

import csv
import io
import re
from dataclasses import dataclass


class Refused(Exception):
    pass


@dataclass
class Student:
    id: int
    name: str
    grade: str = ""
    late: bool = False
    group: str = ""


def written(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue().encode()


def canvas_path(student, file="a.json", upload=7000):
    name = re.sub(r"\W", "", student.name.lower())
    return "_".join([name, *["LATE"] * student.late, str(student.id), str(upload), file])


def canvas_export(students, title="Week 1", most="9.00", delimiter=",", split_names=False):
    """The assignment has the id 501. Another, with the id 500, is posted by hand."""
    names = ["LastName", "FirstName"] if split_names else ["Student"]
    gap = [""] * (len(names) + 4)
    first = [*names, "ID", "SIS User ID", "SIS Login ID", "Section", "Notes"]
    rows = [
        [*first, "Essay (500)", f"{title} (501)", "Current Score", "Final Score"],
        ["", *gap, "Manual Posting", "", "", ""],
        ["    Points Possible", *gap, "20.00", most, "(read only)", "(read only)"],
    ]
    for one in students:
        name = one.name.partition(", ")[::2] if split_names else [one.name]
        rows.append([*name, one.id, f"00{one.id}", "", "Lab, B", "", "15.00", one.grade, "", ""])
    return written(rows, delimiter)


def canvas_import(data, students, title="Week 1"):
    """The assignment's grades afterwards. Anything that Canvas would ask about is refused."""
    text = data.decode()
    if re.match('\ufeff"', text):
        raise Refused("Ruby keeps the mark, and then meets a quote inside a field")
    header, *rows = csv.reader(io.StringIO(text, newline=""), strict=True)
    if len(header) < 4 or "Student" not in header[0] or "ID" not in header[1]:
        raise Refused("header")
    section = 2 + sum(name.startswith("SIS") for name in header[2:4])
    if "Section" not in header[section] or header[section + 1 :] not in (
        [f"{title} (501)"],
        [title],
    ):
        raise Refused("columns")
    grades = {one.id: one.grade for one in students}
    for row in rows:
        if "Points Possible" in row[0]:
            continue
        if not row[1].isdigit() or int(row[1]) not in grades:
            raise Refused(f"unknown student {row[1]}")
        grades[int(row[1])] = row[section + 1].strip()  # so an empty cell erases
    return grades


ENGLISH = {
    "heading": "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,"
    "Grade can be changed,Last modified (submission),Online text,Last modified (grade),"
    "Feedback comments",
    "participant": "Participant ",
    "submitted": "Submitted for grading",
    "late": "2 hours 5 mins late",
    "time": "Friday, 15 January 2027, 9:30 AM",
}
CHINESE = {
    "heading": "識別碼,全名,電子郵件,狀態,群組,成績,最高成績,可以更改成績,最後修改的(作業),"
    "線上文字,最後修改的(得分),評語",
    "participant": "參與者",
    "submitted": "已繳交",
    "late": "過期2 小時 5 分鐘",
    "time": "2027年 01月 15日(週五) 09:30",
}


def moodle_path(name, number, file="a.json"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def moodle_worksheet(students, most="9.00", words=ENGLISH, anonymous=False):
    rows = [words["heading"].split(",")]
    for one in students:
        status = " - ".join([words["submitted"], *[words["late"]] * one.late, "", ""])
        person = [f"{words['participant']}{one.id}", one.name, f"{one.id}@example.org"]
        grading = [one.grade, most, "Yes", words["time"], "", words["time"] if one.grade else "-"]
        rows.append([*person, status, one.group, *grading, "Well done" if one.grade else ""])
    absent = {1, 2} if anonymous else set()
    absent |= set() if any(one.group for one in students) else {4}
    kept = ([cell for at, cell in enumerate(row) if at not in absent] for row in rows)
    return b"\xef\xbb\xbf" + written(kept)


def moodle_import(data, students, most=9, words=ENGLISH):
    """The grades after "Upload grading worksheet". What Moodle would skip unsaid is refused."""
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig").strip(), newline=""))
    key, grade, modified, comments = (words["heading"].split(",")[at] for at in (0, 5, 10, 11))
    if not {key, grade, modified} <= set(header) or any(len(row) != len(header) for row in rows):
        raise Refused("columns")
    if comments in header:
        raise Refused("it would replace the comments with their plain text")
    grades = {one.id: one.grade for one in students}
    for row in (dict(zip(header, cells, strict=True)) for cells in rows):
        number = row[key][len(words["participant"]) :]
        if not number.isdigit() or int(number) not in grades:
            raise Refused(f"unknown student {row[key]}")
        if grades[int(number)] and row[modified] != words["time"]:
            raise Refused("the grade in Moodle seems newer")
        if not 0 <= float(row[grade]) <= most:
            raise Refused("out of range")
        grades[int(number)] = row[grade]
    return grades
