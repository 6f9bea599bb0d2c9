"""The puzzles by finger and by keyboard, on a phone."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.in_view import SCREENS
from support.puzzles import HINTED, Player, presses

PLACE_ON_PAGE = "it => Math.round(it.getBoundingClientRect().top + scrollY)"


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
