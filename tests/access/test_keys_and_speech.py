"""Where the focus goes and what a screen reader is told; a slow test tabs through every page."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready

pytestmark = pytest.mark.slow

LISTEN = """window.heard = []
new MutationObserver(changes => {
    for (const {target, addedNodes} of changes) {
        if (!target.matches?.("[data-announcer]")) continue
        for (const line of addedNodes) heard.push(line.textContent)
    }
}).observe(document, {childList: true, subtree: true})"""
LIVE = "[role=status], [aria-live=polite], output:not([aria-live=off])"


@pytest.fixture(scope="module")
def shared_page(browser, site_url):
    with visiting(browser, None, has_touch=True) as page:
        page.add_init_script(LISTEN)
        page.goto(f"{site_url}en/train/index.html")
        wait_until_ready(page)
        yield page


@pytest.fixture
def page(shared_page):
    shared_page.evaluate("heard.length = 0")
    return shared_page


def heard_until(page, words):
    expect(page.locator("[data-announcer]")).to_contain_text(words)
    return page.evaluate("heard")


def test_a_drag_is_announced_where_it_ends(page):
    widget = page.locator("#nudge")
    # The clock stands still, so a slow machine cannot turn the drag into several.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    widget.locator("[name=nudge]").focus()
    for shown in ("−1.45", "−1.40", "−1.35"):
        page.keyboard.press("ArrowRight")
        expect(widget.locator(".slider-value")).to_have_text(shown)
    assert page.evaluate("heard") == []
    page.clock.resume()
    [news] = heard_until(page, widget.locator("[data-stat=actual]").inner_text())
    assert widget.locator(".stat dt").first.inner_text() in news


def test_training_announces_its_end_and_no_frame(page):
    train = page.locator("#trainer [name=train]")
    train.press("Enter")
    page.locator("#trainer[data-result=done]").wait_for()
    heard = heard_until(page, "It reached the floor")
    assert len([news for news in heard if not news.startswith("Waiting for Python")]) <= 3
    assert any(news.startswith("Final loss 0.") for news in heard)
    expect(train).to_be_focused()
    expect(page.locator("[data-widget]").locator(LIVE)).to_have_count(0)


def test_a_quiz_announces_a_new_answer_and_not_a_restored_one(page):
    first, second = page.locator("#quiz fieldset").all()[:2]
    first.locator("[value=right]").press("Space")
    verdict = first.locator(".verdict b").inner_text()
    assert heard_until(page, verdict)[0].startswith(verdict)
    page.reload()
    expect(first).to_have_attribute("data-result", "right")
    second.locator("input:not([value=right])").first.press("Space")
    heard = heard_until(page, second.locator(".verdict b").inner_text())
    assert not any(news.startswith(verdict) for news in heard)
    page.locator("#quiz [name=retry]").press("Enter")
    expect(page.locator("#quiz fieldset[data-result]")).to_have_count(0)
    expect(first).to_be_focused()


def test_a_row_of_tokens_is_one_tab_stop_and_takes_a_tap(browser, site_url):
    with visiting(browser, f"{site_url}en/index.html", has_touch=True) as page:
        tokens = page.locator("#first-look").get_by_role("toolbar").get_by_role("button")
        tokens.first.tap()
        expect(tokens.first).to_have_attribute("aria-pressed", "true")
        for key in ("ArrowRight", "Tab", "Shift+Tab"):
            page.keyboard.press(key)
            assert tokens.nth(2).evaluate("it => it !== document.activeElement")
        expect(tokens.nth(1)).to_have_attribute("aria-pressed", "true")
        expect(tokens.nth(1)).to_be_focused()


def test_the_focus_outlives_the_button_that_had_it(browser, site_url):
    with visiting(browser, f"{site_url}en/build-it/index.html") as page:
        widget = page.locator("#softmax")
        widget.locator(".cm-content").fill("mine = 1")
        widget.locator("[name=reset]").press("Enter")
        widget.locator("[name=undo]").wait_for()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(widget.locator("[name=undo]")).to_have_count(0)
        expect(widget.locator(":focus")).to_have_attribute("tabindex", "-1")
        expect(widget.locator("button:focus")).to_have_count(0)  # which would take a second Enter
