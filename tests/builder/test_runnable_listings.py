"""A listing with an id and an example becomes a program that runs by itself."""

import pytest

from attention_widgets.running.runner import run_script
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.build import check
from site_builder.site.search import search_index
from support.cells import programs_in
from support.courses import Course

SOURCE = '''"""A teacher's file."""
import json, math as m
from functools import cache
import helper_beside_it

BASE = 2; UNUSED = 1 / 0
TABLE = {}
TABLE["root"] = m.sqrt


@cache
def inner(x):
    return TABLE["root"](x) * BASE


def outer(json):
    return [inner(x) for x in json]


class Box:
    size = 9

    def root(self):
        return inner(self.size)


if __name__ == "__main__":
    BASE = 100
'''


@pytest.fixture
def course(tmp_path):
    course = Course.tiny(tmp_path)
    course.write("one/code.py", SOURCE)
    return course


def programs(course):
    return programs_in(check(course.folder)[1]["en"]["one"])


def last_value(code):
    script = run_script(code, allowed=["attention_core"])
    assert "problem" not in script, code
    return script["last"]


def test_an_excerpt_gets_what_it_needs_and_nothing_else(course):
    course.write("one/calls.py", "n = 16\nno = 1 / 0\n# %% a\nouter([n])\n# %% box\nBox().root()")
    course.append("::: listing code.py:outer code.py:Box.root {#a calls.py calls.py:box}")
    found = programs(course)
    assert {name: last_value(code) for name, code in found.items()} == {
        "a-1": "[8.0]",
        "a-2": "6.0",
    }
    assert "import json" not in found["a-1"]
    assert "Box" not in found["a-1"]


def test_a_whole_file_stays_as_it_is(course):
    course.write("one/whole.py", "# Note\nx = 2\n")
    course.write("one/call.py", "x + 1\n")
    course.append("::: listing whole.py {#a call.py}")
    assert programs(course) == {"a-1": "# Note\nx = 2\n\n\nx + 1\n"}


def test_an_edit_to_the_cores_excerpt_reaches_what_calls_it(course):
    course.write("one/call.py", "int(window_mask(3, 3).sum())")
    course.append("::: listing attention_core/masks.py:causal_mask {#a call.py}")
    code = programs(course)["a-1"]
    assert last_value(code) == "6"
    assert last_value(code.replace("keys - n,", "keys,")) == "9"


@pytest.mark.parametrize(
    ("line", "call", "message"),
    [
        ("code.py:outer {#a}", "", "lesson.md:11: a listing with an id needs one example"),
        ("code.py:outer {#a call.py call.py}", "", "or one for each tab"),
        ("code.py:outer {#a! call.py}", "", '"a!" is no id'),
        ("code.py:outer {#dot call.py}", "1", 'the id "dot" is used twice'),
        ("code.py:outer {#a cal.py}", "", 'there is no file "cal.py"'),
        ("widgets.yaml {#a call.py}", "", '"widgets.yaml" cannot be run'),
        ("code.py:outer {#a call.py}", "# %% b\n1", 'call.py has no line "# %% a"'),
        ("code.py:outer {#a call.py}", "# %% b\n# %% a\n1\nouterr(1)", "call.py:4: nothing in"),
        ("code.py:outer {#a call.py}", "# %% a\n\nouter(", "call.py:3: '(' was never closed"),
        ("code.py:outer {#a call.py}", "helper_beside_it.f()", "code.py:4: a cell cannot import"),
        ("code.py:outer {#a call.py}", "from .code import outer", 'cannot import ".code"'),
    ],
)
def test_a_mistake_is_reported_at_its_line(course, line, call, message):
    course.write("one/call.py", call)
    course.append(f"::: listing {line}")
    (found,) = course.mistakes()
    assert message in found


def test_a_listing_without_an_id_is_only_shown(course):
    course.append('::: listing "{#1}=code.py:outer" Box=code.py:Box')
    assert not course.soup().select("[data-opens], [data-opener]")
    assert [tab.text for tab in course.soup().select(".listing-tabs label")] == ["{#1}", "Box"]


def test_an_edit_to_the_example_is_noticed_and_search_skips_the_buttons(course):
    course.append("::: listing code.py:outer code.py:inner {#a call.py}")
    for number in 1, 4:
        course.write("one/call.py", f"inner({number**2})" + "\n" * number)
        assert last_value(programs(course)["a-2"]) == f"{2.0 * number}"
    _, index = search_index(check(course.folder)[1]["en"])
    assert b"Edit and run" not in index
    assert b"Copy" not in index


def test_every_bundled_listing_can_be_opened():
    lines = [
        line
        for path in BUNDLED_COURSE.glob("*/*/lesson.md")
        for line in path.read_text("utf-8").splitlines()
        if line.startswith("::: listing")
    ]
    assert lines
    assert [line for line in lines if "{#" not in line] == []
