"""`publish`, against bare repositories on this machine."""

import subprocess

import pytest

from site_builder.site.output import RECORD
from support.courses import LESSON, Course, snapshot
from support.homework import guides_course

pytestmark = pytest.mark.slow


def git(folder, *arguments):
    command = ["git", "-c", "user.name=T", "-c", "user.email=t@example.org", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True, text=True).stdout


@pytest.fixture
def remote(tmp_path, monkeypatch):
    """The teacher has never told git their name."""
    (tmp_path / "settings").write_text("[core]\ncompression = 0\n")  # most of a test's time
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "settings"))
    git(tmp_path, "init", "--bare", "the site.git")
    return tmp_path / "the site.git"


@pytest.fixture
def course(tmp_path):
    return Course.tiny(tmp_path / "course")


def commit_all(folder):
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message=Work")


def pushed(remote):
    return set(git(remote, "ls-tree", "-r", "--name-only", "gh-pages").splitlines())


def seed(remote, name, text):
    other = Course(remote.parent / "other")
    other.write(name, text)
    commit_all(other.folder)
    git(other.folder, "push", remote, "HEAD:refs/heads/gh-pages")


def test_twice_from_a_folder_that_is_no_repository_keeps_the_domain_and_no_history(course, remote):
    seed(remote, "CNAME", "course.example")
    course.write("dist/notes.txt", "mine")
    assert course.run("publish", "../the site.git") == (0, [])
    built = snapshot(course.folder / "dist").keys() - {"notes.txt"}
    assert pushed(remote) == built | {"CNAME", ".nojekyll"}
    course.replace(LESSON, "Back to", "Return to")
    assert course.run("publish", remote.as_uri()) == (0, [])
    assert "Return to" in git(remote, "show", "gh-pages:en/one/index.html")
    assert git(remote, "show", "gh-pages:CNAME") == "course.example"
    assert git(remote, "rev-list", "--all", "--count") == "1\n"
    assert not (course.folder / ".git").exists()


def test_by_a_remotes_name_nothing_of_the_courses_repository_goes_along(tmp_path, remote):
    course = guides_course(tmp_path)
    commit_all(course.folder)
    git(course.folder, "branch", "gh-pages")
    git(course.folder, "remote", "add", "site", "../the site.git")
    refs = git(course.folder, "show-ref")
    course.write("dist/CNAME", "own.example")
    outside = Course(tmp_path)
    assert outside.run("publish", "site", "--content", "my-course", "--out", "my-course/dist") == (
        0,
        [],
    )
    assert {"en/week-1/index.html", RECORD} <= pushed(remote)
    assert git(remote, "show", "gh-pages:CNAME") == "own.example"
    source = {
        line.split()[0]
        for line in git(course.folder, "rev-list", "--objects", "--all").splitlines()
    }
    held = git(remote, "cat-file", "--batch-all-objects", "--batch-check=%(objectname)").split()
    assert source.isdisjoint(held)
    assert git(course.folder, "show-ref") == refs


def test_a_remote_that_ever_held_the_source_is_refused_unless_it_is_private(tmp_path, remote):
    git(remote, "config", "uploadpack.allowFilter", "true")  # as hosts do
    course = guides_course(tmp_path)
    course.write("slides.bin", bytes(2**21))
    commit_all(course.folder)
    git(course.folder, "rm", "-r", "--cached", "week-1")
    git(course.folder, "commit", "--message=Hide the homework")
    git(course.folder, "push", remote, "HEAD:refs/heads/main")
    code, [line] = course.run("publish", remote)
    assert code == 1
    assert line.startswith('the remote holds the solution of the homework "attend", in "week-1/')
    assert git(remote, "branch", "--format=%(refname:short)") == "main\n"
    assert course.run("publish", remote, "--private") == (0, [])
    assert "index.html" in pushed(remote)


def test_a_push_that_fails_says_why_and_leaves_the_site(course, remote):
    seed(remote, "CNAME", "course.example")
    hook = remote / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho over quota; exit 1\n")
    hook.chmod(0o755)
    code, lines = course.run("publish", remote)
    assert code == 1
    assert "over quota" in lines[0]
    assert lines[-1].startswith("the push failed, and the published site is as it was")
    assert pushed(remote) == {"CNAME"}


def test_someone_elses_site_is_not_replaced(course, remote):
    seed(remote, "thesis.html", "years of work")
    code, [line] = course.run("publish", remote)
    assert code == 1
    assert line.startswith('the remote\'s branch gh-pages holds "thesis.html", which no build')
    assert pushed(remote) == {"thesis.html"}


def test_a_mistyped_remote_is_named(course):
    code, lines = course.run("publish", "orign")
    assert code == 1
    assert "orign" in lines[0]
    assert lines[-1].startswith("git cannot read the remote")


def test_our_course_is_not_published_from_the_wrong_folder(remote):
    code, [line] = Course(remote.parent).run("publish", remote)
    assert code == 1
    assert line.startswith("there is no course here to publish")
