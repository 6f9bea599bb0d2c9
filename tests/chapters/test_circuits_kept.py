"""A puzzle's work outlasts the page that it was done in."""

import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, visiting, wait_until_ready
from support.puzzles import OTHER, Player, presses

pytestmark = pytest.mark.slow


def test_presses_made_before_python_survive_a_reload_and_reach_the_home_page(browser, site_url):
    spec = Player("puzzle-average").spec
    with visiting(browser, None) as page:
        page.route("**/*.wasm", lambda route: None)
        page.goto(f"{site_url}en/circuits/index.html")
        puzzle = page.locator("#puzzle-average")
        for at in presses(spec, spec.puzzle.start, OTHER["puzzle-average"]):
            puzzle.locator(f"[name=cell][value='{at}']").click()
        page.goto(f"{site_url}en/index.html")
        page.unroute("**/*.wasm")
        page.goto(f"{site_url}zh-Hant/circuits/index.html")
        wait_until_ready(page)
        expect(puzzle).to_have_attribute("data-result", "pass")
        assert matrix_values(puzzle, "w_k") == [[2], [2], [2]]
        page.goto(f"{site_url}en/index.html")
        expect(page.locator("[data-results=circuit]")).to_have_text("Puzzles: 1 of 7 solved")


def test_presses_that_python_has_yet_to_answer_survive_leaving(browser, site_url):
    spec = Player("puzzle-average").spec
    press_and_leave = """(root, cells) => {
        for (const at of cells) root.querySelector(`[name=cell][value='${at}']`).click()
        location.reload()
    }"""
    with visiting(browser, f"{site_url}en/circuits/index.html") as page:
        puzzle = page.locator("#puzzle-average")
        page.workers[0].evaluate("setTimeout(() => { for (;;); })")  # as busy as it may ever be
        with page.expect_navigation():
            cells = list(presses(spec, spec.puzzle.start, OTHER["puzzle-average"]))
            puzzle.evaluate(press_and_leave, cells)
        wait_until_ready(page)
        expect(puzzle).to_have_attribute("data-result", "pass")
