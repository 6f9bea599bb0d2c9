"""The puzzles by finger and by keyboard, on a phone."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.in_view import SCREENS, cut_numbers, settle
from support.puzzles import HINTED, Player, presses

PLACE_ON_PAGE = "it => Math.round(it.getBoundingClientRect().top + scrollY)"
IS_UNCOVERED = """it => {
    const {left, top, bottom} = it.getBoundingClientRect()
    return [top + 1, bottom - 1].every(y => it.contains(document.elementFromPoint(left + 30, y)))
}"""


@pytest.fixture(scope="module")
def page(browser, site_url):
    url = f"{site_url}en/circuits/index.html"
    with visiting(browser, url, **SCREENS["phone"]) as page:
        yield page


def test_taps_solve_a_puzzle_while_the_grids_hold_still(page):
    spec, puzzle = Player("puzzle-copy").spec, page.locator("#puzzle-copy")
    places = set()
    for at in presses(spec, spec.puzzle.start, HINTED["puzzle-copy"]):
        puzzle.locator(f"[name=cell][value='{at}']").tap()
        places.add(puzzle.locator(".circuit-grids").evaluate(PLACE_ON_PAGE))
    expect(puzzle).to_have_attribute("data-result", "pass")
    assert len(places) == 1
    expect(puzzle.locator(".circuit-keys")).to_be_hidden()


def test_keys_alone_solve_a_puzzle(page):
    puzzle = page.locator("#puzzle-colour")
    puzzle.locator("[data-matrix=w_q]").focus()
    for keys in (
        "ArrowDown Enter Enter Enter",
        "Tab ArrowDown ArrowDown Space Space",
        "Tab ArrowDown ArrowDown ArrowDown Enter ArrowDown ArrowRight Enter",
    ):
        for key in keys.split():
            page.keyboard.press(key)
    expect(puzzle).to_have_attribute("data-result", "pass")
    expect(puzzle.locator(":focus")).to_have_accessible_name("1, value matrix, blue, blue")


def test_solved_is_seen_from_any_cell_that_is_on_screen(page):
    puzzle = page.locator("#puzzle-rest")
    cell = puzzle.locator("[name=cell]").last
    for block in "center", "end":
        cell.evaluate("(it, block) => it.scrollIntoView({block})", block)
        assert puzzle.locator(".circuit-status").evaluate(IS_UNCOVERED)


def test_a_second_enter_alters_no_grid(page):
    puzzle = page.locator("#puzzle-rest")
    own = puzzle.locator("[name=cell]").first
    own.tap()
    expect(puzzle).to_have_attribute("data-source", "python")
    puzzle.locator("[name=solution]").press("Enter")
    for name in "load", "undo":
        puzzle.locator(f"[name={name}]").press("Enter")
        expect(puzzle.locator("[name=load]")).to_have_count(0)
        settle(page)
        expect(puzzle.locator(":focus")).to_have_count(1)
        expect(puzzle.locator(":is([name=cell], [name=reset], table):focus")).to_have_count(0)


def test_no_solution_cuts_off_a_number_on_a_small_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for puzzle in page.locator("[data-widget=circuit]").all():
        puzzle.locator("[name=solution]").tap()
        puzzle.locator("[name=load]").wait_for()
        assert cut_numbers(puzzle) == []
        vectors = puzzle.locator(".circuit-vectors td")
        assert vectors.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth + 1)")
