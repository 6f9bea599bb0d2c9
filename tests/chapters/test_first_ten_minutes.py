"""The first chapter's sizes, its words that can be dragged, and what it folds away."""

import pytest
from playwright.sync_api import expect

from attention_widgets.engine.steps import encode
from attention_widgets.events import Event
from support.browsing import visiting
from support.in_view import SCREENS

PAGE = "en/attention/index.html"
FOLDED = ["versions-code", "versions", "wrapper-class", "side-by-side"]


@pytest.fixture(scope="module")
def page(browser, site_url):
    with visiting(browser, site_url + PAGE, **SCREENS["phone"]) as page:
        yield page


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_the_pictures_come_early_and_the_chapter_is_short(browser, site_url, language):
    with visiting(browser, None) as page:
        page.route("**/*.wasm", lambda route: None)  # left waiting: sizes need no Python
        page.goto(f"{site_url}{language}/attention/index.html")
        page.evaluate("document.fonts.ready")
        for screen in SCREENS["phone"], SCREENS["laptop"]:
            page.set_viewport_size(screen["viewport"])
            plane = page.locator("#bank .plot").bounding_box()
            assert plane["y"] + plane["height"] <= screen["viewport"]["height"]
            assert page.locator("#layer").bounding_box()["y"] <= 3000
        assert page.evaluate("document.documentElement.scrollHeight") <= 27_000


def test_a_word_follows_a_mouse_a_finger_and_the_keys(page):
    river = page.get_by_role("slider", name="river", exact=True)
    ring, after = river.locator(".halo"), page.locator("#bank [data-stat=after]")
    x, y = centre(ring)

    def expect_moved_and_reset(to):
        expect(after).not_to_have_text("[2.31, 0.65]")
        page.wait_for_function(
            """([ring, x, y]) => {
                const box = ring.getBoundingClientRect()
                return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2.5
            }""",
            arg=[ring.element_handle(), *to],
        )
        assert page.evaluate("scrollY") == 0
        page.locator("#bank [name=reset]").click()
        expect(river).to_have_attribute("aria-valuetext", "[2.80, 0.60]")
        expect(after).to_have_text("[2.31, 0.65]")

    page.mouse.move(x + 8, y)  # off its centre, which must not jump to the pointer
    page.mouse.down()
    page.mouse.move(x + 8 - 200, y - 120, steps=12)
    page.mouse.up()
    expect_moved_and_reset((x - 200, y - 120))

    touch = page.context.new_cdp_session(page)
    for phase, up in ("Start", 0), ("Move", 30), ("Move", 100), ("End", None):
        fingers = [] if up is None else [{"x": x, "y": y - up}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})
    expect_moved_and_reset((x, y - 100))

    river.evaluate("it => it.focus({preventScroll: true})")
    for key in ["ArrowUp"] * 5 + ["ArrowLeft"] * 3:
        page.keyboard.press(key)
    expect(river).to_be_focused()
    expect_moved_and_reset((x - 24, y - 40))


def test_the_books_stretches_are_folded_until_a_link_or_a_search_leads_there(page, site_url):
    table = page.get_by_text("SelfAttention_v1")
    for hidden in table, *(page.locator(f"#{name}") for name in FOLDED):
        expect(hidden).to_be_hidden()
    for name in "two-masks", "width", "book-dropout":
        expect(page.locator(f"#{name}")).to_be_visible()

    page.goto(f"{site_url}{PAGE}#book-names")
    expect(table).to_be_in_viewport()
    page.goto(f"{site_url}{PAGE}#versions={encode([Event('copy', 'on')])}")
    expect(page.locator("#versions [name=copy]")).to_be_checked()
    expect(page.locator("#versions")).to_be_in_viewport()
    page.goto(f"{site_url}{PAGE}#wrapper")
    expect(page.locator("#wrapper-class")).to_be_hidden()

    page.goto(f"{site_url}en/index.html")
    page.locator("[data-search-open]").click()
    page.locator("[data-search] input").fill("ModuleList")
    page.locator("[data-search] a[href$='#wrapper']").click()
    expect(page.locator("#wrapper-class")).to_be_visible()
    expect(page.locator("#versions")).to_be_hidden()
