"""`new DIR` writes a course that works, and overwrites nothing."""

from contextlib import contextmanager

import pytest
from bs4 import BeautifulSoup

from support.courses import Course, snapshot


@pytest.fixture
def teacher(tmp_path):
    return Course(tmp_path)


def test_the_course_builds_from_outside_and_from_inside_its_folder(teacher):
    assert teacher.run("new", "my 課程") == teacher.run("--content", "my 課程") == (0, [])
    inside = Course(teacher.folder / "my 課程")
    assert inside.run() == (0, [])
    site = snapshot(teacher.folder / "dist")
    assert snapshot(inside.folder / "dist") == site
    page = BeautifulSoup(site["en/first-steps/index.html"], "html.parser")
    kinds = [widget["data-widget"] for widget in page.select("[data-widget]")]
    assert kinds == ["matrix", "exercise", "quiz"]
    assert page.select_one(".fact").get_text() == f"{1.2 * 0.3 + 0.1 * 1.1:.2f}"


def test_a_folder_named_content_is_found(teacher):
    teacher.run("new", "content")
    teacher.replace("content/course.yaml", "first-steps", "first-step")
    assert teacher.mistakes()[0].startswith("content/course.yaml:5: there is no folder")


def test_it_joins_other_files(teacher):
    teacher.write("README.md", "mine")
    assert teacher.run("new", ".") == (0, [])
    assert teacher.read("README.md") == "mine"


@pytest.mark.parametrize("name", ["a", "a/home", "a/first-steps/widgets.yaml"])
def test_it_writes_nothing_if_anything_is_in_the_way(teacher, name):
    teacher.write(name, "mine")
    assert teacher.run("new", "a") == (1, [f"{name}:1: this exists already; name a new folder"])
    assert snapshot(teacher.folder) == {name: b"mine"}


@contextmanager
def room_for_files_of(size):
    """The system refuses the write partway, as on a full disk."""
    resource = pytest.importorskip("resource", reason="Windows has no such limit")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("command", [("new", "a/b"), ("new-kind", "dial")])
def test_a_failed_write_leaves_nothing_in_the_way_of_the_next_try(teacher, command, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    teacher.run("new", ".")
    before = set(teacher.folder.rglob("*"))
    with room_for_files_of(500):
        code, (line,) = teacher.run(*command)
    assert code == 1
    assert line.endswith("(File too large); mend that and try again")
    assert set(teacher.folder.rglob("*")) == before
    assert teacher.run(*command) == (0, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("def f(:", ""), ("raise SystemExit", "SystemExit")],
)
def test_a_broken_exercise_is_a_mistake_like_any_other(teacher, line, cause):
    teacher.run("new", ".")
    teacher.replace("first-steps/softmax.py", "import numpy as np", f"import numpy as np\n{line}")
    (message,) = teacher.mistakes()
    assert message.startswith(f"first-steps/softmax.py:4: {cause}")


@pytest.mark.parametrize("command", ["build", "check", "serve", "gradebook"])
@pytest.mark.parametrize("folder", ["my-course", "teaching/2027/spring/my-course"])
def test_ours_is_not_taken_in_place_of_a_course_in_a_subfolder(teacher, folder, command):
    teacher.run("new", folder)
    code, [line] = teacher.run(command)
    assert code == 1
    assert line.startswith(f'there is a course in "{folder}"; add --content "{folder}" for that')


def test_nor_of_the_course_that_we_stand_in_or_whose_file_is_misnamed(teacher):
    teacher.run("new", ".")
    [line] = Course(teacher.folder / "first-steps/en").mistakes()
    assert line.startswith(f'there is a course in "{teacher.folder}"')
    (teacher.folder / "course.yaml").rename(teacher.folder / "course.yml")
    assert teacher.mistakes() == ['course.yaml:1: this file is missing; rename "course.yml"']


def test_a_clone_means_its_own_course_until_another_is_started_in_it(teacher):
    teacher.write("site_builder/cli.py", "")
    teacher.write(".venv/lib/course.yaml", "")
    for folder in "content", "starter":
        teacher.run("new", folder)
    assert teacher.mistakes() == []
    teacher.run("new", "mine")
    assert teacher.mistakes() == [
        'there is a course in "mine"; add --content "mine" for that one,'
        ' or --content "content" for the bundled one'
    ]
