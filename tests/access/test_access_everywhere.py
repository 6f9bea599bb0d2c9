"""axe-core on every page, in every language, theme and width, and a walk through it by Tab."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.in_view import cut_numbers
from support.replaying import work_and_compare
from support.states import reach_later_states
from support.sweeping import COLOUR_RULES, COURSE, faults_in_view, page_address, work_every_widget
from support.tabbing import buttons_that_lose_the_focus, faults_when_tabbing

pytestmark = pytest.mark.slow

# The editions share their controls, so each takes one walk: a desk, a small phone, 200% zoom.
WALKS = {
    "en": (320, 568, "Shift+Tab"),
    "zh-Hant": (1280, 720, "Tab"),
    "zh-Hans": (640, 400, "Shift+Tab"),
}
MOVING = """[...document.querySelectorAll("body *")].filter(it => {
    const style = getComputedStyle(it)
    return /[1-9]/.test(style.transitionDuration) || style.animationName !== "none"
}).map(it => it.cloneNode().outerHTML)"""


def faults_in_both_themes(page, width, within="html"):
    light = faults_in_view(page, width, "light", within=within)
    return light + faults_in_view(page, width, "dark", within=within, rules=COLOUR_RULES)


@pytest.mark.parametrize("language", COURSE.settings.languages)
@pytest.mark.parametrize("name", COURSE.page_names)
def test_a_page_that_has_been_worked_has_no_fault(browser, site_url, name, language):
    url = site_url + page_address(language, name)
    with visiting(browser, None) as page:
        if language == "en":
            work_and_compare(page, url, name)
        else:
            page.goto(url)
            wait_until_ready(page)
            work_every_widget(page)
        reach_later_states(page, name)
        faults = faults_in_both_themes(page, 1280) + faults_in_both_themes(page, 360)
        width, height, key = WALKS[language]
        page.set_viewport_size({"width": width, "height": height})
        assert faults + faults_when_tabbing(page, key) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert cut_numbers(page.locator("main")) == []
        if language == "en":
            assert buttons_that_lose_the_focus(page) == []
        page.emulate_media(reduced_motion="reduce")
        assert page.evaluate(MOVING) == []


@pytest.mark.parametrize("language", COURSE.settings.languages)
def test_open_menus_and_search_have_no_fault(browser, site_url, language):
    with visiting(browser, site_url + page_address(language, "train"), ready=False) as page:
        faults = []
        for menu, widths in (("site--languages", (1280, 360)), ("site--contents", (360,))):
            page.locator(f"[popovertarget={menu}]").press("Enter")
            page.keyboard.press("Tab")
            expect(page.locator(f"#{menu} a").first).to_be_focused()
            for width in widths:
                faults += faults_in_both_themes(page, width, f"#{menu}")
            page.keyboard.press("Escape")
            expect(page.locator(f"[popovertarget={menu}]")).to_be_focused()
        page.keyboard.type("/softmax")
        expect(page.locator("dialog mark").first).to_be_visible()
        page.keyboard.press("ArrowDown")
        for width in (1280, 360):
            faults += faults_in_both_themes(page, width, "dialog")
        assert faults == []
