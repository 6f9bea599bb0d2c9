"""A rebuild redoes what an edit touches, and never shows anything stale."""

import os
import shutil
import sys

import pytest

from site_builder.base import memo, seal
from site_builder.base.cache import SPARE_VERSIONS, cache_root, cached
from site_builder.commands import build
from site_builder.lessons.widgets import prerender
from support.courses import LESSON, WIDGETS, WORDS, cache_with_tools

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def work(monkeypatch):
    """The pages compiled and the widgets drawn."""
    done = []
    for module, name, field in (build, "compile_lesson", "name"), (prerender, "_draw", "id"):

        def counted(first, *rest, real=getattr(module, name), field=field):  # noqa: B008
            done.append(getattr(first, field))
            return real(first, *rest)

        monkeypatch.setattr(module, name, counted)
    return done


def test_an_edit_redoes_only_its_part(course, work):
    first = course.html()
    assert work == ["home", "one", "dot"]
    assert course.html() == first
    course.append("More.")
    assert "More." in course.html()
    course.replace(WORDS, "Café", "Tea")
    assert "Tea" in course.html()
    assert work[3:] == ["one", "one"]  # a title or a caption only frames the drawing
    course.replace(WORDS, "Tea", "Tea\n    query_axis: Asker")
    assert "Asker" in course.html()
    assert work[5:] == ["one", "dot"]


def test_every_input_counts(course):
    course.write("common/a.py", "first = 1")
    course.write("one/a.svg", "<svg/>")
    course.append("::: listing ../common/a.py\n\n![A](a.svg)")
    seen = [course.html()]
    for name, content in (
        ("common/a.py", "other = 1"),
        ("one/a.svg", "<svg />"),
        ("one/en/a.svg", "<svg  />"),  # now hides the chapter's
        (WIDGETS, course.read(WIDGETS).replace("[3, 4]", "[3, 5]")),
    ):
        course.write(name, content)
        seen.append(course.html())
    assert len(set(seen)) == len(seen)
    assert course.soup().select_one(".fact").get_text() == "13.0000"
    course.write("one/sections.yaml", "gone: {}")
    assert len(course.mistakes()) == 1


def test_a_changed_product_compiles_anew(course, work, monkeypatch):
    course.html()
    monkeypatch.setattr(memo, "_product", lambda: "another version")
    course.html()
    assert work == ["home", "one", "dot"] * 2


def test_a_mistake_is_reported_every_time(course):
    course.replace(WIDGETS, "query: nap", "query: dogs")
    assert course.mistakes() == course.mistakes() != []


def test_links_of_a_cached_lesson_are_still_checked(course):
    course.write("home/en/lesson.md", "[Go](one#second)")
    assert course.mistakes() == []
    course.replace(LESSON, "{#second}", "{#last}")
    assert course.mistakes()[0].startswith('home/en/lesson.md:1: broken link "one#second"')


def test_a_damaged_or_unwritable_cache_only_costs_time(course, own_cache, monkeypatch):
    expected = course.html()
    for entry in (own_cache / "compiled").iterdir():
        entry.write_bytes(entry.read_bytes()[:40])
    assert course.html() == expected
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(course.folder / "course.yaml/cache"))
    assert course.html() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME stands in for the redirection")
def test_a_redirected_cache_is_made_and_then_named_by_its_real_path(tmp_path, monkeypatch):
    (tmp_path / "real").mkdir()
    (tmp_path / "seen").symlink_to(tmp_path / "real")
    monkeypatch.delenv("ATTENTION_COURSE_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "seen"))
    assert cache_root() == tmp_path / "real/attention-course"
    assert (tmp_path / "real/attention-course").is_dir()


def test_compiled_results_are_trimmed_oldest_first(own_cache, monkeypatch):
    monkeypatch.setattr(memo, "MAX_BYTES", 3 * 2**20)
    for number in range(6):
        memo.remembered([str(number)], lambda: bytes(10**6))
    for entry in (own_cache / "compiled").iterdir():
        os.utime(entry, (0, 0))
    memo.remembered(["0"], bytes)
    memo.forget_oldest()
    assert len(list((own_cache / "compiled").iterdir())) == 3
    assert len(memo.remembered(["0"], bytes)) == 10**6


def test_old_versions_of_a_folder_are_dropped(own_cache):
    other = cached("other", [], lambda _: None).parent
    os.utime(other, (0, 0))
    folders = []
    for number in range(8):
        folders.append(cached("tool", [str(number)], lambda _: None).parent)
        os.utime(folders[-1], (number, number))
    assert set(own_cache.iterdir()) == {other, *folders[-SPARE_VERSIONS:]}


def test_one_wrong_digit_in_a_compiled_lesson_is_not_published(course, own_cache):
    expected = course.html()
    for entry in (own_cache / "compiled").iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"11.0000", b"17.0000"))
    assert "11.0000" in expected
    assert course.html() == expected


def link_from_outside(path):
    path.symlink_to(path.rename(path.parents[2] / path.name))


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: (folder / "one/sections.yml").write_text("first: {}"),
        lambda folder: (folder / "home/Widgets.yaml").write_text("[]"),
        lambda folder: (folder / "home/en/lesson.md.txt").write_text("Hello."),
        lambda folder: (folder / "one/sections.yaml").mkdir(),
        lambda folder: (folder / "one/sections.yaml").symlink_to("nowhere"),
        lambda folder: shutil.rmtree(folder / "home"),
        lambda folder: shutil.rmtree(folder / "one/en"),
        lambda folder: link_from_outside(folder / "one/a.py"),
    ],
)
def test_a_warm_check_reports_what_a_cold_one_does(course, own_cache, change):
    course.write("one/a.py", "first = 1")
    course.append("::: listing a.py")
    assert course.mistakes() == []
    change(course.folder)
    warm = course.mistakes()
    shutil.rmtree(own_cache)
    assert warm == course.mistakes() != []


def fill(folder):
    (folder / "inner").mkdir()
    (folder / "inner/tool").write_bytes(b"good")
    (folder / "inner/tool").chmod(0o755)


def overwrite_unnoticeably(path):
    before = path.stat()
    path.write_bytes(b"evil")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def replace_by_a_file(folder):
    shutil.rmtree(folder)
    folder.write_bytes(b"")


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "inner/tool").write_bytes(b"go"),
        lambda folder: (folder / "inner/tool").unlink(),
        lambda folder: (folder / "inner/tool").chmod(0o644),
        lambda folder: (folder / "inner/tool").rename(folder / "inner/other"),
        lambda folder: overwrite_unnoticeably(folder / "inner/tool"),
        lambda folder: (folder / "stray").write_bytes(b""),
        lambda folder: (folder.parent / "seal").write_bytes(b"\xff"),
        lambda folder: (folder.parent / "seal").unlink(),
        lambda folder: replace_by_a_file(folder.parent),
        shutil.rmtree,
    ],
)
def test_a_damaged_entry_is_made_again(damage, capsys):
    damage(cached("tool", [], fill))
    folder = cached("tool", [], fill)
    assert "is damaged; making it again" in capsys.readouterr().err
    assert [path.name for path in folder.rglob("*")] == ["inner", "tool"]
    assert (folder / "inner/tool").read_bytes() == b"good"
    assert cached("tool", [], pytest.fail) == folder


def test_a_copied_cache_is_read_once_and_then_trusted(own_cache, tmp_path, monkeypatch):
    (cached("tool", [], fill) / ".DS_Store").touch()
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(shutil.copytree(own_cache, tmp_path / "copy")))
    folder = cached("tool", [], pytest.fail)
    later = (folder / "inner/tool").stat().st_ctime + 1
    os.utime(folder.parent / "seal", (later, later))
    monkeypatch.setattr(seal, "_contents", pytest.fail)
    assert cached("tool", [], pytest.fail) == folder


def test_a_build_from_a_truncated_script_publishes_the_whole_one(course, tmp_path, monkeypatch):
    monkeypatch.undo()
    cache = cache_with_tools(tmp_path / "linked")
    for link in cache.glob("bundles-*"):
        link.unlink()
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(cache))
    expected = course.build(tmp_path / "first")
    (script,) = cache.glob("bundles-*/files/site.*.js")
    script.write_bytes(script.read_bytes()[:100])
    assert course.build(tmp_path / "second") == expected
