"""A teacher's page whose only live part is a listing, used carelessly."""

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.cells import output, run_in_page
from support.courses import LESSON, WIDGETS, WORDS, Course
from support.sweeping import faults_in_view

pytestmark = pytest.mark.slow


def test_a_lone_listing_survives_a_lost_line_a_double_click_and_an_endless_loop(browser, tmp_path):
    course = Course.tiny(tmp_path / "course")
    course.write(WIDGETS, "")
    course.write(WORDS, "title: One")
    course.write("one/code.py", "def double(x):\n    return 2 * x\n")
    course.write("one/call.py", "show(np.eye(2), 'a b')\ndouble(21)\n")
    course.write(LESSON, "::: listing code.py:double {#twice call.py}\n")
    course.build(tmp_path / "site")
    with (
        serving(tmp_path / "site") as url,
        visiting(
            browser,
            f"{url}en/one/index.html",
            errors_allowed=True,
            permissions=["clipboard-read", "clipboard-write"],
        ) as page,
    ):
        opener, cell = page.locator("[data-opener]"), page.locator("#twice-1")
        page.route("**/data/*", lambda route: route.abort())
        opener.click()
        expect(page.locator("#twice [role=alert]")).to_contain_text("could not be loaded")
        page.unroute("**/data/*")
        opener.dblclick()
        opener.press("Enter")
        assert run_in_page(cell) == "done"
        assert output(cell, "value") == "42"
        expect(page.locator(".cm-editor")).to_have_count(1)
        assert faults_in_view(page, 360, "dark") == []

        cell.get_by_role("textbox").fill("while True: pass")
        page.locator("[data-copy]").click()
        assert page.evaluate("navigator.clipboard.readText()") == "while True: pass"
        cell.locator("[name=run]").click()
        opener.click()
        opener.click()
        expect(cell.locator("[data-problem=timeout]")).to_be_visible(timeout=90_000)
        expect(cell).to_have_attribute("data-result", "stopped")
        cell.locator("[name=reset]").click()
        assert run_in_page(cell) == "done"
