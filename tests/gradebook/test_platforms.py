"""From a platform's zip and sheet to the grades that its importer would then hold."""

import copy
import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from attention_gradebook import files
from attention_gradebook.judge import Judge
from benchmarks.homework_class import zipped
from site_builder.course.templating import environment
from support.hand_ins import CODE, QUIZ, changed
from support.homework import DISTANCES, FLIPPED, SAMPLE, csv_rows
from support.platforms import (
    CHINESE,
    Refused,
    Student,
    canvas_export,
    canvas_import,
    canvas_path,
    moodle_import,
    moodle_path,
    moodle_worksheet,
)

SIX, EIGHT = SAMPLE.read_bytes(), changed({CODE: DISTANCES})
BY_HAND = changed({CODE: "import torch\ndef distances(n):\n    return torch.fft.fft(n)\n"})
NOTHING = json.dumps(json.loads(SIX) | {"records": {}}).encode()
CLAIM = {CODE: FLIPPED, "week-1/widget/distances": {"passed": FLIPPED}}
SAYS_RIGHT = {"attempt": 0, "answers": {"rows": "right"}}
PDF = b"%PDF-1.7"
# Each with the files uploaded, the grade in the platform afterwards, and the lists that show them.
CLASS = [
    (Student(202612345678, "王小明"), [changed(id="202612345678")], "6", {"ready"}),
    (Student(11, "Late, =1+1", late=True), [EIGHT], "8", {"late", "ready"}),
    (Student(12, "Types a classmate's id"), [changed(id="11")], "6", {"ready"}),
    (Student(13, "Missing"), [], "", {"missing"}),
    (Student(14, "Doubled"), [SIX, EIGHT], "", {"doubled"}),
    (Student(15, "Twice the same"), [SIX, SIX], "6", {"equal", "ready"}),
    (Student(16, "Damaged"), [SIX[:200]], "", {"ungraded"}),
    (Student(17, "With a cover"), [PDF, SIX], "6", {"ready"}),
    (Student(18, "Good and damaged"), [SIX, EIGHT[:200]], "", {"doubled"}),
    (Student(19, "By hand"), [BY_HAND], "", {"by_hand"}),
    (Student(20, "Other browser"), [NOTHING], "", {"blank"}),
    (Student(25, "Too long"), [changed({CODE: "#" * 100_001})], "6", {"stopped", "ready"}),
    (Student(26, "Says right"), [changed({QUIZ: SAYS_RIGHT})], "", {"own_word"}),
    (Student(27, "Says passed"), [changed(CLAIM)], "6", {"claimed", "ready"}),
    (Student(21, "Raised", grade="7.50"), [SIX], "7.50", {"kept"}),
    (Student(22, "Imported before", grade="6.00"), [SIX], "6.00", {"unchanged"}),
    (Student(23, "On paper", grade="9.00"), [], "9.00", {"unchanged"}),
    (Student(24, "Entered by hand", grade="8.00"), [BY_HAND], "8.00", {"by_hand"}),
]
STUDENTS = [one[0] for one in CLASS]
PLATFORMS = {
    "canvas": (lambda one, at: canvas_path(one, upload=at), canvas_export, canvas_import),
    "moodle": (
        lambda one, at: moodle_path(one.name, one.id, f"{at}.json"),
        moodle_worksheet,
        moodle_import,
    ),
}


@pytest.fixture(scope="module")
def dropped(judge, graded):
    """What the page would show and save, as (the lists by name, the file, the rows)."""

    def drop(uploads, sheet=None, **choices):
        found = files.unzip("all.zip", zipped(uploads))
        rows = [graded(data, key, path) for key, (path, data) in enumerate(found)]
        if sheet:
            choices |= {"sheet": judge.open("sheet.csv", sheet)["sheet"]}
        page = BeautifulSoup(judge.draw(0, rows, choices), "html.parser")
        lists = {
            one["data-list"]: [name.text for name in one.select("bdi")]
            for one in page.select("[data-list]")
        }
        text = judge.platform_csv(0, rows, choices)
        return lists, text and text.encode(), rows

    return drop


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_class_goes_back_and_nothing_doubtful_becomes_a_grade(judge, dropped, platform):
    path, export, imported = PLATFORMS[platform]
    uploads = {path(one[0], at): data for one in CLASS for at, data in enumerate(one[1])}
    uploads |= {path(Student(99, "left"), 0): SIX, "by-mail.json": changed(id="13")}
    lists, file, rows = dropped(uploads, export(STUDENTS))
    assert imported(file, STUDENTS) == {one.id: grade for one, _, grade, _ in CLASS}
    for one, *_, wanted in CLASS:
        assert {name for name, names in lists.items() if one.name in names} == wanted
    assert lists["stranger"] == ["by-mail.json", "left"]
    with pytest.raises(Refused):
        imported(judge.csv(0, rows).encode(), STUDENTS)

    _, file, _ = dropped(uploads, export(STUDENTS), replace=True, trust=True)
    assert imported(file, STUDENTS) == {one.id: grade for one, _, grade, _ in CLASS} | {
        21: "6",
        26: "6",
    }


def test_canvas_needs_only_its_zip_but_moodle_its_worksheet(dropped):
    students = [Student(34, "Doe, J", late=True), Student(35, "Ill", grade="4.00")]
    uploads = {canvas_path(students[0]): SIX, canvas_path(students[1]): PDF}
    lists, file, _ = dropped(uploads)
    assert canvas_import(file, students) == {34: "6", 35: "4.00"}
    assert lists == {"ungraded": ["ill"], "late": ["doej"], "ready": ["doej"]}
    assert dropped({moodle_path("Doe", 34): SIX})[1] is None


@pytest.mark.parametrize("options", [{}, {"delimiter": ";", "most": "100,00", "split_names": True}])
def test_canvas_scales_and_keeps_the_excused_and_guesses_no_assignment(dropped, options):
    students = [Student(1, "A, B"), Student(2, "C", grade="EX"), Student(3, "D", grade="N/A")]
    uploads = {canvas_path(one): SIX for one in students}
    sheet = canvas_export(students, **{"title": "HW; one", "most": "100.00"} | options)
    assert dropped(uploads, sheet)[:2] == ({}, None)
    lists, file, _ = dropped(uploads, sheet, column="HW; one (501)", replace=True)
    assert canvas_import(file, students, "HW; one") == {1: "66.67", 2: "EX", 3: "N/A"}
    assert lists == {"excused": ["C", "D"], "ready": ["A, B"]}
    assert b"Points Possible,,,100\r\n" in file


def test_an_assignment_worth_nothing_gives_nobody_a_zero(course, graded):
    free = copy.deepcopy(course)
    for task in (*free["exercises"].values(), *free["quizzes"].values()):
        task["points"] = 0
    judge, rows = Judge(free, environment()), [graded(SIX, path="doe_34_56_a.json")]
    assert judge.platform_csv(0, rows, {}) is None
    assert "worth no points" in judge.draw(0, rows)


@pytest.mark.parametrize("count", [1, 2])
def test_a_worksheet_in_another_language_goes_back_in_it(dropped, count):
    students = [Student(7, "王小明", late=True), Student(8, "李")][:count]
    sheet = moodle_worksheet(students, "100.00", CHINESE)
    lists, file, _ = dropped({moodle_path("王小明", 7): EIGHT}, sheet)
    assert [*moodle_import(file, students, 100, CHINESE).values()] == ["88.89", ""][:count]
    assert lists["late"] == ["王小明"]


def test_every_member_of_a_moodle_group_gets_its_grade(dropped):
    groups = {1: "Team_A", 2: "Team_A", 3: "B: two", 4: "C", 5: "Default group"}
    students = [Student(number, f"S{number}", group=name) for number, name in groups.items()]
    sheet, wanted = moodle_worksheet(students), {1: "6", 2: "6", 3: "8", 4: "", 5: "6"}
    # The groups' own numbers, 4 and 1, are also those of students in other groups.
    by_group = {moodle_path("Team A", 4): SIX, moodle_path("B two", 1): EIGHT}
    by_group["Default group_assignsubmission_file/a.json"] = SIX
    assert moodle_import(dropped(by_group, sheet)[1], students) == wanted
    earlier = {
        moodle_path(f"{one.group.replace('_', ' ')}-{one.name}", one.id): data
        for one, data in zip(students, [SIX, SIX, EIGHT, PDF, SIX], strict=True)
    }
    assert moodle_import(dropped(earlier, sheet)[1], students) == wanted


def test_a_canvas_group_has_one_row_for_the_member_in_its_file_name(dropped):
    students = [Student(1, "One"), Student(2, "Two")]
    upload = {canvas_path(replace(students[1], name="Team 1")): SIX}
    lists, file, _ = dropped(upload, canvas_export(students))
    assert (canvas_import(file, students), lists["missing"]) == ({1: "", 2: "6"}, ["One"])


def test_anonymous_marking_shows_no_name_and_goes_back_only_to_moodle(judge, dropped):
    students, name = [Student(7, "李"), Student(8, "Other")], "week-1-hand-in-s1234.json"
    sheet = moodle_worksheet(students, anonymous=True)
    lists, file, moodle = dropped({moodle_path("Participant", 7, name): SIX}, sheet)
    assert moodle_import(file, students) == {7: "6", 8: ""}
    assert lists == {"missing": ["Participant 8"], "ready": ["Participant 7"]}
    lists, file, canvas = dropped({f"anon_12345_70_{name}": SIX, f"LATE_anon_aB3xZ_71_{name}": SIX})
    assert (lists, file) == ({"anonymous": ["anon_12345", "anon_aB3xZ"]}, None)
    shown = judge.draw(0, moodle + canvas) + judge.csv(0, moodle + canvas)
    assert "李" not in shown
    assert "s1234" not in shown


@pytest.mark.parametrize(
    ("path", "uploader"),
    [
        ("Doe J_12_assignsubmission_file_/99_98_a.json", "moodle 12"),
        ("Doe J_12_assignsubmission_file_x_99_98_a.json", "moodle 12"),
        ("all/Doe_12_assignsubmission_file/a.zip/X_99_assignsubmission_file/a.json", "moodle 12"),
        ("doe_34_56_x_99_assignsubmission_file_.json", "canvas 34"),
        ("doe_LATE_34_56_a_2027_1_5.zip/x_99_98_a.json", "canvas 34"),
        ("hw_1_2_all/doe_34_text.html", "canvas 34"),
        ("HW_1_jdoe_attempt_2027-01-15-09-30-00_a.json", "blackboard jdoe"),
        ("hw_2027_10_15_all.zip", None),
        ("week-1-hand-in-s_34_56_.json", None),
    ],
)
def test_only_the_platforms_part_of_a_path_tells_who_uploaded(judge, path, uploader):
    found = judge.read(path, SIX).get("uploader")
    assert (found and f"{found['platform']} {found['id']}") == uploader


def test_a_students_own_files_name_nobody_else_and_are_no_sheet(judge):
    [(path, _)] = files.unzip("doe_34_56_mine.zip", zipped({"x_99_98_a.json": SIX}))
    assert judge.read(path, SIX)["uploader"]["id"] == "34"
    assert [*judge.open("doe_34_56_sheet.csv", canvas_export(STUDENTS))] == ["row"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"First name,Last name,ID number,Email address\nA,B,7,a@example.org\n", "from “Grades”"),
        (canvas_export(STUDENTS[:1]).decode().encode("gbk"), "not a CSV in UTF-8"),
        (canvas_export(STUDENTS).replace(b",202612345678,", b",2.02612E+11,"), "“王小明”"),
        (canvas_export(STUDENTS)[:-9], "“Entered by hand”"),
        (canvas_export(STUDENTS[1:2] * 2), "ID 11 has two rows"),
        (canvas_export(STUDENTS, most="1E+02"), "“Points Possible”"),
        (canvas_export([]), "no students"),
        (moodle_worksheet(STUDENTS, most="Fail\nPass"), "no grades in points"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_cannot_be_used_says_why(judge, data, says):
    assert says in judge.open("sheet.csv", data)["complaint"]


@given(st.sampled_from([*PLATFORMS]), st.integers(0, 700), st.text(',;"\n\r1.a -', max_size=4))
def test_no_damage_to_a_sheet_breaks_the_page(judge, platform, at, noise):
    text = PLATFORMS[platform][1](STUDENTS[-4:]).decode()
    found = judge.open("sheet.csv", (text[:at] + noise + text[at + len(noise) :]).encode())
    assert "complaint" in found or "handback" in judge.draw(0, [], found)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("王小明/a.json".encode(), "王小明/a.json"),
        ("Jose\u0301\\a.json".encode(), "José/a.json"),
        ("José.json".encode("cp437"), "José.json"),
    ],
)
def test_names_in_a_zip_that_does_not_say_their_encoding(judge, written, name):
    stand_in = "x" * len(written)
    [found] = files.unzip("a.zip", zipped({stand_in: SIX}).replace(stand_in.encode(), written))
    assert judge.read(*found)["path"] == name


def test_blackboards_receipts_make_no_rows_and_its_attempts_are_duplicates(judge, dropped):
    first, second = (f"HW 1_jdoe_attempt_2027-01-1{day}-09-30-00" for day in (4, 5))
    receipts = {f"{one}.txt": b"Name: J (jdoe)\nAssignment: HW 1\n" for one in (first, second)}
    uploads = {f"{first}_a.json": changed(id="typo"), f"{second}_a.json.txt": EIGHT}
    _, file, rows = dropped(receipts | uploads)
    notes = [row["Notes"] for row in csv_rows(judge.csv(0, rows))]
    assert ["the same student also uploaded" in one for one in notes] == [True, True]
    assert file is None
    assert [judge.open(*one) for one in receipts.items()] == [{}, {}]


def test_notes_on_a_shared_id_stay_short(judge, graded):
    row = graded(SIX)
    rows = [row | {"key": key, "digest": str(key)} for key in range(files.MOST_FILES)]
    notes = [one["Notes"] for one in csv_rows(judge.csv(0, rows))]
    assert "row 2, 3, 4 and 1996 more" in notes[0]
    assert "row 1, 2, 3 and 1996 more" in notes[-1]
    theirs = [graded(data, 1, f"s_{at}_7_a.json") for at, data in enumerate([SIX, EIGHT])]
    assert "Someone else typed the same ID" in judge.csv(0, theirs)
