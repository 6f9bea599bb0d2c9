"""The gradebook's Python without a browser: what it reads, how it marks, and what it writes."""

import io
import json
import zipfile

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from attention_gradebook import files
from attention_widgets.events import Event
from attention_widgets.grading.exercise import load
from benchmarks.homework_class import zipped
from support.hand_ins import CODE, QUIZ, changed, report_of
from support.homework import DISTANCES, FLIPPED, SAMPLE, UNSCALED, csv_rows

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["right", "8", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["scale", "rows", "name", "value", "passed"]), inner)
    ),
    max_leaves=6,
)


def points(row):
    return [mark["points"] for mark in row["marks"].values()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_sample_is_read_however_it_was_saved(graded, encoding):
    row = graded(SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert (row["name"], row["id"], points(row)) == ("李", "s1234", [0, 5, 1])


@pytest.mark.parametrize(
    ("path", "data", "fault"),
    [
        ("a.json", b" \n", "empty"),
        ("a.json", b"%PDF-1.4 {", "pdf"),
        ("a.py", DISTANCES.encode(), "other_file"),
        ("a.json", b'{"cells": []}', "other_file"),
        ("a.json", b"[" * 100_000, "damaged"),
        ("a.json", SAMPLE.read_text("utf-8").encode("gbk"), "damaged"),
        ("a.json", changed(name=7), "damaged"),
        ("a.json", changed(version=3), "too_new"),
        ("a.json", changed() + b" " * files.LARGEST_FILE, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_hand_in_says_why(judge, path, data, fault):
    assert judge.read(path, data)["fault"]["word"] == f"faults.{fault}"


def test_zips_as_platforms_and_students_make_them():
    data, folder = SAMPLE.read_bytes(), "李 明_12_assignsubmission_file_"
    found = files.unzip(
        "all.zip",
        zipped(
            {
                f"{folder}/": b"",
                f"{folder}/mine.zip": zipped({"a.json": data, "__MACOSX/._a.json": b"\0"}),
                "doejane_LATE_34_56_week-1-hand-in-s1-1.json.txt": data,
                "notes.docx": zipped({"word/document.xml": b"<w/>"}),
                "broken.zip": b"PK\3\4",
                ".DS_Store": b"\0",
            }
        ),
    )
    assert {path: one if one == data else one["word"] for path, one in found} == {
        f"{folder}/mine.zip/a.json": data,
        "doejane_LATE_34_56_week-1-hand-in-s1-1.json.txt": data,
        "notes.docx": "faults.other_file",
        "broken.zip": "faults.damaged_zip",
    }


def test_a_zip_has_limits_and_damage_to_one_file_spares_the_others():
    [(_, bomb)] = files.unzip("a.zip", zipped({"a.json": b"{" * 4 * files.LARGEST_FILE}))
    assert bomb["word"] == "faults.too_large"
    [(_, many)] = files.unzip("a.zip", zipped({f"{n}.json": b"{}" for n in range(2001)}))
    assert many["word"] == "faults.zip_too_full"
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("a.json", '{"a": 1}')
        archive.writestr("b.json", '{"b": 1}')
    first, second = files.unzip("a.zip", out.getvalue().replace(b'"a": 1', b'"a": 2'))
    assert (first[1]["word"], second[1]) == ("faults.damaged_zip", b'{"b": 1}')


@given(st.integers(0, 900), st.binary(max_size=4))
def test_no_damage_to_a_zip_is_misread(at, noise):
    data = zipped({"a.json": SAMPLE.read_bytes()})
    found = files.unzip("a.zip", data[:at] + noise + data[at + len(noise) :])
    assert found
    assert all(isinstance(one, dict) or one == SAMPLE.read_bytes() for _, one in found)


@given(
    st.fixed_dictionaries(dict.fromkeys(["attempt", "answers", "corrected", "typed"], JSON)), JSON
)
def test_no_record_breaks_the_marking(graded, record, other):
    records = {QUIZ: record, "week-1/waiting/quiz": other, "week-1/widget/distances": other}
    assert points(graded(changed(records | {CODE: other})))[:2] == [0, 5]


def test_students_workers_get_every_input_and_no_result(course):
    task = course["exercises"]["week-1#distances"]
    copy = load(task["inputs"])
    assert copy.inputs == [(3,), (2,), (4,), (1,), (11,)]
    assert (copy.kept_answers, copy.kept_singles, copy.kept_pairs) == ("", "", "")
    assert "arange" not in task["inputs"]


def test_code_that_knows_the_visible_results_by_heart_earns_nothing(graded):
    by_heart = DISTANCES.replace("return", "return 0 if n not in (2, 3, 4) else")
    assert points(graded(changed({CODE: DISTANCES})))[0] == 2
    mark = graded(changed({CODE: by_heart}))["marks"]["week-1#distances"]
    assert (mark["points"], [*mark["mistakes"]]) == (0, ["hidden-cases"])


@pytest.mark.parametrize(
    "forge",
    [
        lambda run: run.update(calls=[]),
        lambda run: [call.update(problem=None) for call in run["calls"]],
        lambda run: [call.update(problem={}) for call in run["calls"]],
        lambda run: run["calls"][0].update(
            problem={"key": "error", "values": {}, "mistake": "sign"}
        ),
        lambda run: run["calls"][0]["value"]["array"].update(dtype="|O"),
        lambda run: run.update(result="pass"),
        lambda run: run["script"].update(problem={"key": "made-up", "values": {}}),
    ],
)
def test_a_report_that_no_true_run_gives_is_refused(course, judge, forge):
    run = report_of(course, "week-1#distances", FLIPPED)
    forge(run)
    work = {"saved": "[null, null]", "code": FLIPPED}
    mark = judge.mark("week-1#distances", work, json.dumps(run))["mark"]
    assert (mark["points"], mark["summary"]["word"]) == (0, "results.broken")


@pytest.mark.parametrize(
    ("typed", "chosen", "earned"),
    [(["8"], ["right"], 2), (["64", "8"], ["keys", "right"], 0), (["8", "1", "2"], [], 1)],
)
def test_of_answers_that_waited_on_a_page_with_verdicts_the_first_counts(
    graded, typed, chosen, earned
):
    events = [one for text in typed for one in (Event("scale", text), Event("scale.check"))]
    events += [Event("rows", option) for option in chosen]
    waiting = {QUIZ: None, "week-1/waiting/quiz": [vars(event) for event in events]}
    assert points(graded(changed(waiting)))[2] == earned


def test_a_quiz_that_says_it_is_right_is_not_believed(graded):
    record = {"attempt": 1, "answers": {"scale": "right"}, "typed": {"scale": "64"}, "scores": [2]}
    mark = graded(changed({QUIZ: record}))["marks"]["week-1#quiz"]
    assert (mark["points"], [*mark["mistakes"]]) == (0, ["scale.no-root"])


def test_mistakes_are_counted_by_student_and_duplicates_are_marked(judge, graded):
    right = {CODE: DISTANCES, "week-1/widget/attend/code": UNSCALED}
    data = [changed(id="A 1"), changed(id="ａ1"), changed(id="b"), changed(right, id="c"), b"{"]
    rows = [graded(one, key) for key, one in enumerate(data)]
    page = BeautifulSoup(judge.draw(0, rows), "html.parser")
    assert [(one["data-mistake"], one.b.text) for one in page.select("[data-mistake]")] == [
        *(("rows.keys", "3 of 3"), ("sign", "2 of 3"), ("no-scale", "1 of 3"))
    ]
    table = csv_rows(judge.csv(0, rows))
    assert [row["Total (9)"] for row in table] == ["6", "6", "6", "3", ""]
    assert ["the same ID as row" in row["Notes"] for row in table] == [True, True, *[False] * 3]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+1", "-1", "@A1", "＝1", "007", "1e5", "3-4")),
        *((text, f"'{text}") for text in ("202612345678", "MAR1", "true")),
        *(
            (text, text)
            for text in ("李", "20261234", "2026CS01", "maria12", 'O\'Neil, "Al"; x', "<i>x</i>")
        ),
        ("\t\r\n=1+1\u202e\ud800", "'=1+1"),
    ],
    ids=ascii,
)
def test_a_name_stays_text(judge, graded, typed, cell):
    row = graded(changed({CODE: "print('<i>x</i>') # <i>"}, name=typed, id=typed))
    [line] = csv_rows(judge.csv(0, [row]))
    assert (line["Name"], line["ID"]) == (cell, cell)
    assert "<i>x" not in judge.draw(0, [row]) + row["html"]
