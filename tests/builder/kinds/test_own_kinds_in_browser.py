"""A course's own kinds, in the browser's Python and under `serve`."""

import json
import sys

import pytest
from playwright.sync_api import expect

from site_builder.course.kinds.imports import ABSENT
from support.browsing import visiting
from support.courses import WIDGETS, Course, running_serve

PAGE = "en/one/index.html"
# Its job tries to import each of the standard modules that the builder knows.
IMPORTER = """
import importlib
from dataclasses import dataclass
from pathlib import Path

from attention_widgets.events import Job
from attention_widgets.specs import Record

from kinds._names import NAMES


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    pass


@dataclass(frozen=True)
class State:
    running: bool = False
    absent: list[str] | None = None


def update(spec, state, event):
    if event.name == "fail" and state.absent:
        return 1 / 0
    return State(absent=event.data) if event.name == "job-done" else State(event.name == "go")


def view(spec, state):
    return {"greeting": Path(__file__).with_name("greeting.txt").read_text()}


def job(spec, state):
    return Job(1, f"{__name__}:find_absent", NAMES) if state.running else None


def find_absent(names, host):
    absent = []
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError:
            absent.append(name)
    return absent
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.tiny(tmp_path_factory.mktemp("own") / "course")
    course.run("new-kind", "heat")
    names = sorted(name for name in sys.stdlib_module_names - {"antigravity"} if name[0] != "_")
    course.write("kinds/_names.py", f"NAMES = {names}\n")
    course.write("kinds/importer/__init__.py", IMPORTER)
    course.write("kinds/importer/greeting.txt", "Hello")
    course.write(
        "kinds/importer/part.html", "<output>{{ greeting }} {{ state.absent|tojson }}</output>"
    )
    course.write(
        "kinds/importer/view.html",
        '{% import "macros/controls.html" as c %}\n'
        '{{ c.button("go", "Go", job=true) }}{{ c.button("fail", "Fail") }}'
        '{% include "./part.html" %}',
    )
    for name in ("heat", "importer"):
        course.write(WIDGETS, f"{course.read(WIDGETS)}- {{id: {name}, kind: {name}}}\n")
        course.append(f"::: widget {name}")
    return course


@pytest.fixture(scope="module")
def url(course):
    with running_serve("--port", 0, cwd=course.folder) as address:
        yield address


def assert_the_slider_works(page):
    page.locator("#heat [name=temperature]").fill("2")
    expect(page.locator("#heat .number").first).to_have_text("0.5465")  # e¹ / (e¹ + e^½ + e^−½)
    expect(page.locator("#heat")).to_have_attribute("data-source", "python")


def test_from_disk_with_a_job_and_a_fault(browser, course, url):
    with visiting(browser, (course.folder / "dist" / PAGE).as_uri()) as page:
        assert_the_slider_works(page)
        expect(page.locator("#heat .slider")).to_have_css("max-width", "384px")
        page.locator("#importer [name=go]").click()
        output = page.locator("#importer output")
        expect(output).to_contain_text("Hello [", timeout=90_000)
        assert set(json.loads(output.inner_text().removeprefix("Hello"))) <= ABSENT
        page.locator("#importer [name=fail]").click()
        line = IMPORTER.partition("1 / 0")[0].count("\n") + 1
        fault = page.locator("#importer [data-widget-fault]")
        expect(fault).to_contain_text(f"kinds/importer/__init__.py:{line}: ZeroDivisionError")


def test_serve_follows_the_module_the_words_and_the_styles(browser, course, url):
    with visiting(browser, url + PAGE) as page:
        assert_the_slider_works(page)
        course.replace("kinds/heat/style.css", "24rem", "20rem")
        course.replace("kinds/heat/words/en.yaml", "Temperature", "Warmth")
        course.replace("kinds/heat/__init__.py", "scores / state", "scores * state")
        course.replace("kinds/heat/__init__.py", '"mat"', '"rug"')
        expect(page.locator("#heat dt").first).to_have_text("rug")
        expect(page.locator("#heat .slider")).to_have_css("max-width", "320px")
        page.get_by_label("Warmth").fill("2")
        expect(page.locator("#heat .number").first).to_have_text("0.8789")  # e⁴ / (e⁴ + e² + e⁻²)
