"""The SIMD kernel in a cell in Chromium, against NumPy."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.courses import Course

pytestmark = pytest.mark.slow

CASES = (Path(__file__).parents[1] / "support/kernel_cases.py").read_text("utf-8")


def test_it_agrees_at_any_size_and_stride_and_on_odd_numbers(browser, tmp_path):
    course = Course.tiny(tmp_path / "course")
    course.write("one/cases.py", "import torch\n")
    course.write("one/en/words.yaml", "title: One\n")
    course.write("one/widgets.yaml", "- {id: it, kind: cell, source: cases.py, seconds: 60}\n")
    course.write("one/en/lesson.md", "::: widget it\n")
    course.build(tmp_path / "site")
    with visiting(browser, (tmp_path / "site/en/one/index.html").as_uri()) as page:
        code = f"import torch\n{CASES}\nprint(disagreements())"
        page.locator("#it").get_by_role("textbox").fill(code)
        page.click("#it [name=run]")
        page.locator("#it[data-result]").wait_for(timeout=90_000)
        expect(page.locator("#it output[name=printed]")).to_have_text("[]")
