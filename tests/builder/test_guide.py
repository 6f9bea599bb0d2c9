"""The home page's core chapters, routes and times."""

import pytest
from bs4 import BeautifulSoup

from site_builder.commands.build import check
from site_builder.site.guide import minutes_for
from support.courses import LESSON, WIDGETS, WORDS

HOME_WORDS = """title: Tiny
routes:
  both: {title: <b>Both</b>, summary: For the *patient*.}
  short: {title: Short}
"""
SETTINGS = """languages: [en]
chapters: [one, two]
core: [two]
routes:
  both: [two, one]
  short: [two]
times: true
"""


@pytest.fixture
def guided(course):
    course.write("course.yaml", SETTINGS)
    course.write("home/en/words.yaml", HOME_WORDS)
    course.write("two/en/words.yaml", "title: Two")
    course.write("two/en/lesson.md", "\n\n".join(["word " * 150] * 60))
    return course


def home_of(course, out):
    return BeautifulSoup(course.build(out)["en/index.html"], "html.parser")


def texts(page, selector):
    return [element.text for element in page.select(selector)]


def test_a_route_keeps_its_order_and_adds_up_its_chapters_times(guided, tmp_path):
    page = home_of(guided, tmp_path / "site")
    assert texts(page, ".route-card h3") == ["<b>Both</b>", "Short"]
    assert texts(page, "[data-route=both] li") == ["2 Two", "1 One"]
    assert texts(page, ".syllabus time") == ["About 5 min", "About 1 h"]
    assert texts(page, ".route-card time") == ["About 1 h 5 min", "About 1 h"]
    assert texts(page, "li:has([data-core]) h3") == ["Two"]


def test_a_chapter_that_is_left_out_takes_its_advice_with_it(guided, tmp_path):
    guided.replace("course.yaml", "chapters: [one, two]", "chapters: [one]")
    page = home_of(guided, tmp_path / "site")
    assert texts(page, ".route-card li") == ["1 One"]
    assert not page.select("[data-route=short], [data-core]")


def test_a_course_that_asks_for_no_advice_shows_none(course, tmp_path):
    assert not home_of(course, tmp_path / "site").select(".routes, .syllabus-advice, time")


def test_a_misspelt_chapter_is_a_warning_at_its_line(guided):
    guided.replace("course.yaml", "short: [two]", "short: [twoo]")
    assert guided.run("check") == (
        0,
        ['course.yaml:6: warning: there is no chapter "twoo"; did you mean "two"?'],
    )


def test_a_route_needs_a_name(guided):
    guided.replace("home/en/words.yaml", "  short: {title: Short}\n", "")
    [line] = guided.mistakes()
    assert line.endswith('the route "short" has no name; add "routes.short.title"')


@pytest.mark.parametrize(
    ("paragraph", "minutes"),
    [("word " * 150, 20), ("注意" * 150, 20), ("::: listing code.py:f{}", 40)],
    ids=["words", "characters", "listings"],
)
def test_a_time_follows_the_documented_rule(course, paragraph, minutes):
    course.write(WIDGETS, "")
    course.write(WORDS, "title: One")
    course.write("one/code.py", "".join(f"def f{i}(): ...\n" for i in range(20)))
    course.write(LESSON, "\n\n".join(map(paragraph.format, range(20))))
    assert minutes_for(check(course.folder)[1]["en"]["one"]) == minutes
