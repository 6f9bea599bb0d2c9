"""A rebuild redoes what an edit touches, and never shows anything stale."""

import os

import pytest

from site_builder import build
from site_builder.caching import memo
from site_builder.caching.cache import SPARE_VERSIONS, cached
from site_builder.lessons import prerender
from support.courses import LESSON, WIDGETS, WORDS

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
    other = cached("other", [], lambda _: None)
    os.utime(other, (0, 0))
    folders = []
    for number in range(8):
        folders.append(cached("tool", [str(number)], lambda _: None))
        os.utime(folders[-1], (number, number))
    assert set(own_cache.iterdir()) == {other, *folders[-SPARE_VERSIONS:]}
