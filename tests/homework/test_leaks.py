"""The ways in which a hurried teacher gives homework away. Each stops the build."""

import gzip
import io
import json
import py_compile
import shutil
import tarfile
import zipfile
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.commands.build import chapters_of, check
from site_builder.commands.gradebook import courses
from site_builder.course.kinds.folders import BUNDLED_KINDS
from site_builder.lessons.homework.assignments import placed_widgets
from site_builder.lessons.homework.withheld import withheld
from support.homework import guides_course

WIDGETS, WORDS, LESSON = "week-1/widgets.yaml", "week-1/en/words.yaml", "week-1/en/lesson.md"
FILE = "week-1/distances.py"
BODY = "    positions = np.arange(tokens)\n    return positions[:, None] - positions[None, :]\n"
RENAMED = "def gaps(n):\n    at = np.arange(n)  # 0, 1, …\n    return at[:,None] - at[None,:]\n"
REWRITTEN = "def table(n):\n    return np.subtract.outer(range(n), range(n))\n"
SOLUTION = 'publishes the solution of the homework "distances"'


@pytest.fixture
def course(tmp_path):
    return guides_course(tmp_path)


def add(course, name, text):
    course.write(name, f"{course.read(name)}\n{text}\n")


def causes(course):
    return [line.partition(";")[0] for line in course.mistakes()]


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(True))


def zipped(name, text):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return data.getvalue()


def tarred(name, text):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        (entry := tarfile.TarInfo(name)).size = len(text.encode())
        archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


@pytest.mark.parametrize("command", [["check"], ["build"], ["publish", "remote"]])
def test_a_leak_stops_every_command_and_nothing_is_written(course, command):
    add(course, LESSON, "::: listing distances.py:cases")
    advice = "a listing offers its whole file, so list another file"
    assert course.run(*command) == (1, [f"{LESSON}:11: this listing {SOLUTION}; {advice}"])
    assert not (course.folder / "dist").exists()


def test_a_leak_is_only_a_warning_to_a_teacher_who_grades(course, capsys):
    add(course, LESSON, "::: listing distances.py:cases")
    assert "week-1#distances" in courses(course.folder)[0]["en"]["exercises"]
    assert f":11: warning: this listing {SOLUTION}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("ours", "copied", "leaks"),
    [
        ("1e-5", "1e-05", True),
        ("1e-5", "0.00001", True),
        ("0.5", ".50", True),
        ("10_000", "1E+4", True),
        ("1e-5", "1e-6", False),
    ],
)
def test_a_number_is_the_same_however_it_is_spelled(course, ours, copied, leaks):
    body = BODY.replace("(tokens)", "(tokens) + 0 * int({})")
    course.replace(FILE, BODY, body.format(ours))
    add(course, LESSON, f"```python\ndef gaps(tokens):\n{body.format(copied)}```")
    assert causes(course) == [f"{LESSON}:13: this text {SOLUTION}"] * leaks


@pytest.mark.parametrize(
    ("text", "line", "what"),
    [
        ('::: listing "distances copy.py"', 11, "this listing"),
        ("::: listing empty.py {#try example.py}", 11, "this listing"),
        (f"```python\n{RENAMED}```", 13, "this text"),
        (f"```python\n{prefixed('>>> ', RENAMED)}```", 13, "this text"),
        (f'??? note "Later"\n{prefixed("    ", f"```{chr(10)}{RENAMED}```")}', 14, "this text"),
        (f"Like this:\n\n{BODY}", 13, "this text"),
        ("![Code](code.svg)", 11, "this image"),
    ],
)
def test_in_a_lesson(course, text, line, what):
    course.write("week-1/distances copy.py", course.read(FILE))
    course.write("week-1/empty.py", "import numpy as np\n")
    course.write("week-1/example.py", f"{RENAMED}gaps(3)\n")
    lines = "".join(f"<text>{escape(one)}</text>" for one in RENAMED.splitlines())
    course.write("week-1/code.svg", f'<svg width="9" height="9">{lines}</svg>')
    add(course, LESSON, text)
    assert causes(course) == [f"{LESSON}:{line}: {what} {SOLUTION}"]


WORD = "".join(f"<w:p><w:t>{escape(line)}</w:t></w:p>" for line in RENAMED.splitlines())
LINKED = {
    "distances.py.bak": RENAMED,
    "windows.py": RENAMED.replace("\n", "\r\n").encode("utf-16"),
    "commented.py": prefixed("# ", RENAMED.replace("  # 0, 1, …", "")),
    "lab.ipynb": json.dumps({"cells": [{"source": ["%pip install numpy\n", RENAMED]}]}),
    "notes.md": f"# Notes\n\n```\n{RENAMED}```\n",
    "week.zip": zipped("inner.zip", zipped("a/b.py", RENAMED)),
    "week.tar.gz": tarred("b.py", RENAMED),
    "b.py.gz": gzip.compress(RENAMED.encode()),
    "sheet.docx": zipped("word/document.xml", WORD),
}


@pytest.mark.parametrize("name", [*LINKED, "distances.pyc"])
def test_in_a_linked_file(course, name):
    course.write(f"week-1/{name}", LINKED.get(name, ""))
    py_compile.compile(course.folder / FILE, course.folder / "week-1/distances.pyc")
    add(course, LESSON, f"See [this]({name}).")
    [cause] = causes(course)
    assert cause.startswith(f'{LESSON}:11: the linked file "{name.removesuffix(".gz")}')
    assert cause.endswith(SOLUTION)


def test_a_solution_is_found_whatever_its_names_layout_and_surroundings(course):
    loaded, editions = check(course.folder)
    secrets = withheld(list(placed_widgets(chapters_of(loaded), editions["en"])), [])
    name, space = st.from_regex(r"[a-z_]\w{0,5}", fullmatch=True), st.sampled_from(["", " ", "\t"])

    @given(
        name.filter(str.isascii),
        space,
        st.text(),
        st.text(st.characters(exclude_categories=["Cc"])),
    )
    def finds(variable, gap, before, comment):
        code = BODY.replace("positions", variable).replace(", ", f"{gap},{gap}")
        code = code.replace("(tokens)", f"(n){gap}#{comment.replace(chr(92), '')}")
        lines = {secret.line_in(f"{before}\n{code}") for secret in secrets}
        assert lines - {None} == {before.count("\n") + 2}

    finds()


def test_a_students_version_of_the_file_may_still_hold_the_hidden_cases(course):
    course.write("week-1/blank.py", course.read(FILE).replace(BODY, "    ...\n"))
    add(course, LESSON, "[Work offline](blank.py)")
    assert causes(course) == [
        f'{LESSON}:11: the linked file "blank.py" {SOLUTION.replace("solution", "hidden cases")}'
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"<!--\n```\n{RENAMED}```\n-->",
        f"```\n{RENAMED.replace(' - ', ' + ')}```",
        f"```\n{RENAMED.replace(',:]', ',:] > 0').replace('>', '<')}```",
        "```\ndef cases(draw):\n    yield (1,)\n    yield (11,)\n```",
        "Take the square root. The keys are the columns.",
    ],
)
def test_what_only_looks_alike_or_is_not_published_stops_nothing(course, text):
    add(course, LESSON, text)
    assert course.mistakes() == []


@pytest.mark.parametrize(
    ("text", "is_leak"),
    [
        ("```\ndef f(m):\n    return np.subtract.outer(range(m), range(m))\n```", True),
        ("Write `return np.subtract.outer(range(n), range(n))`.", True),
        (
            "```\ndef f(n):\n    n += 1\n    return np.subtract.outer(range(n), range(n))\n```",
            False,
        ),
        ("```\ndef f(n):\n    return np.subtract.outer(range(n), range(n)) / 2\n```", False),
    ],
)
def test_a_solution_of_one_line_is_not_every_functions_last_line(course, text, is_leak):
    course.replace(FILE, f"(tokens):\n{BODY}", REWRITTEN.removeprefix("def table"))
    add(course, LESSON, text)
    assert [cause.endswith(SOLUTION) for cause in causes(course)] == [True] * is_leak


@pytest.mark.parametrize(
    "spec",
    ["kind: exercise-file, exercises: {distances: distances.py}", "kind: cell, source: o.py"],
)
def test_in_another_widget_but_only_while_a_lesson_shows_it(course, spec):
    course.write("week-1/o.py", RENAMED)
    add(course, WIDGETS, f"- {{id: more, {spec}}}")
    assert course.mistakes() == []
    add(course, LESSON, "::: widget more")
    assert causes(course) == [f'{WIDGETS}:23: the widget "more" {SOLUTION}']


def test_in_a_starter_as_a_comment(course):
    starter = f"def distances(tokens):\n{prefixed('    #', BODY)}    ...\n"
    course.replace(FILE, r'"def distances(tokens):\n    ...\n"', repr(starter))
    assert causes(course) == [f'{WIDGETS}:1: the widget "distances" {SOLUTION}']


def test_a_helper_is_known_by_its_results_however_it_is_written(course):
    course.replace("week-1/attend.py", "def softmax", f"{REWRITTEN}\n\ndef softmax")
    course.replace("week-1/attend.py", "[softmax]", "[softmax, table]")
    assert course.mistakes() == [
        f'week-1/attend.py:6: the helper "table" {SOLUTION}; take it out of "given"'
    ]


def test_a_helper_that_calls_the_solution_brings_it_along(course):
    course.replace(FILE, "def cases", "def size(n):\n    return distances(n).size\n\n\ndef cases")
    course.replace(FILE, "    hidden=", "    given=[size],\n    hidden=")
    assert causes(course) == [
        f"{FILE}:6: a given function or the harness uses this, which {SOLUTION}"
    ]


def test_in_an_exercise_that_is_set_twice(course):
    course.replace(WIDGETS, "quiz]", "quiz, again]")
    add(course, WIDGETS, "- {id: again, kind: exercise, source: ../first-steps/softmax.py}")
    add(course, WORDS, "  again: {task: Again., mistakes: {no-exp: No.}}")
    add(course, LESSON, "::: widget again")
    again = 'publishes the solution of the homework "again"'
    assert causes(course) == [
        f'first-steps/widgets.yaml:14: the widget "softmax" {again}',
        f'week-1/attend.py:6: the helper "softmax" {again}',
    ]


def test_in_a_bundled_chapter_which_is_blamed_in_the_courses_own_file(course):
    course.replace("course.yaml", "week-1]", "week-1, bundled:build-it]")
    [line, *_] = course.mistakes()
    assert line.startswith('course.yaml:2: in "bundled:build-it", ')
    assert 'the solution of the homework "attend"; leave that chapter out' in line


def test_in_the_words_of_another_language_or_of_the_interface(course):
    course.replace("course.yaml", "[en]", "[en, zh-Hans]\nfallback: true")
    hint = json.dumps(f"像这样：`{BODY}`", ensure_ascii=False)
    course.write("week-1/zh-Hans/words.yaml", f"widgets:\n  distances:\n    task: {hint}\n")
    course.write("locales/en/exercise.yaml", f"\ncheck: {hint}\n")
    assert causes(course) == [
        f'locales/en/exercise.yaml:2: the file "exercise.yaml" {SOLUTION}',
        f'week-1/zh-Hans/words.yaml:3: the word "widgets.distances.task" {SOLUTION}',
    ]


def test_among_the_courses_own_kinds(course):
    assert course.run("new-kind", "ruler") == (0, [])
    course.write("kinds/ruler/old.txt", course.read(FILE))
    assert causes(course) == [f'kinds/ruler/old.txt:7: the file "old.txt" {SOLUTION}']


def test_in_a_module_that_the_exercise_shares_with_them(course):
    assert course.run("new-kind", "ruler") == (0, [])
    more = "def more(draw):\n    yield (13,)\n"
    course.write("kinds/_shared.py", f"import numpy as np\n{REWRITTEN}{more}")
    course.replace(FILE, BODY, "    from kinds._shared import table\n    return table(tokens)\n")
    course.replace(FILE, "hidden=hidden", "hidden=_shared.more")
    course.replace(FILE, "import numpy as np", "import numpy as np\nfrom kinds import _shared")
    assert causes(course) == [
        f"kinds/_shared.py:2: this function {SOLUTION}",
        f"kinds/_shared.py:4: this function {SOLUTION.replace('solution', 'hidden cases')}",
    ]


def test_a_copy_of_the_quiz_kind_cannot_be_homework(course):
    shutil.copytree(BUNDLED_KINDS / "quiz", course.folder / "kinds/exam")
    course.replace(WIDGETS, "kind: quiz", "kind: exam")
    [line] = [line for line in course.mistakes() if "warning" not in line]
    assert line.startswith(f"{WIDGETS}:13: a copy of the quiz cannot keep its key secret")


def test_hidden_cases_of_an_exercise_that_nothing_makes_homework(course):
    course.replace(WIDGETS, "  homework: true\n  points: 2\n", "")
    course.replace(WIDGETS, "[distances, ", "[")
    assert causes(course) == [f'{WIDGETS}:1: the hidden cases of "distances" are published']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("::: listing widgets.yaml", 'this listing publishes the key to "scale"'),
        ("[Words](old.yaml)", 'the linked file "old.yaml" publishes the key to "rows"'),
        (
            "Recall: each *query*\nshares out one whole!",
            'this text publishes the explanation of "rows"',
        ),
    ],
)
def test_a_quizs_key_or_explanation(course, text, cause):
    course.write("week-1/old.yaml", "rows:\n  right:\n    text: 'A query'\n")
    add(course, LESSON, text)
    assert causes(course) == [f'{LESSON}:11: {cause} of the homework "quiz"']


def test_a_practice_quiz_with_the_same_question(course):
    question = '{id: same, section: "#homework", answer: 8}'
    add(course, WIDGETS, f"- {{id: try, kind: quiz, questions: [{question}]}}")
    asked = "The keys are 64 wide. What are the scores divided by?"
    add(course, WORDS, f"  try:\n    same:\n      question: {asked}\n      right: {{why: Yes.}}")
    add(course, LESSON, "::: widget try")
    key = 'the key to "scale" of the homework "quiz"'
    assert causes(course) == [f'{WIDGETS}:23: the question "same" of "try" publishes {key}']
    course.replace(WORDS, f"same:\n      question: {asked}", "same:\n      question: What is 2³?")
    assert course.mistakes() == []


RECIPE = """from attention_widgets.sums import Sum
def double(rng):
    n = int(rng.rand(1)[0] * 1000) + 1
    return Sum({"n": n}, {"right": 2 * n, "half": n / 2})
"""


def test_a_practice_quiz_that_draws_the_same_numbers(course):
    question = '{id: q, section: "#homework", sum: double, source: sums.py}'
    words = "{q: {question: Twice?, right: {why: Yes.}, half: {why: No.}}}"
    course.write("week-1/sums.py", RECIPE)
    course.replace(WIDGETS, "quiz]", "quiz, real]")
    for name in "real", "try":
        add(course, WIDGETS, f"- {{id: {name}, kind: quiz, questions: [{question}]}}")
        add(course, WORDS, f"  {name}: {words}")
        add(course, LESSON, f"::: widget {name}")
    [line] = course.mistakes()
    assert line.endswith('"q" of the homework "real"; give one of the quizzes another "seed"')
    course.replace(WIDGETS, "id: try,", "id: try, seed: 2,")  # but its file is still published
    assert causes(course) == [
        f'{WIDGETS}:25: the widget "try" publishes the key to "q" of the homework "real"'
    ]


@pytest.mark.parametrize("out", [".", ".."])
def test_the_sites_folder_may_not_hold_the_course(course, out):
    code, [line] = course.run("build", "--out", out)
    assert code == 1
    assert line.startswith("course.yaml:1: the site's folder would hold the course's source")


def test_a_file_that_was_left_in_the_sites_folder(course):
    course.write("dist/CNAME", "course.example")
    course.write("dist/old/.answers.py", RENAMED)
    code, [line] = course.run("build")
    assert code == 1
    assert line.startswith(f'dist/old/.answers.py:2: the file ".answers.py" {SOLUTION}; no build')
