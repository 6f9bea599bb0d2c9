"""The derivations fit the screen, and only the learner's own action scrolls to a result."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.in_view import SCREENS, settle

STEPS = {"simple-steps": 4, "trainable-steps": 6}
WINDOWS = {
    "phone": (390, 720, ""),
    "laptop": (1280, 800, ""),
    "desk": (1920, 1080, ""),
    "projected": (1920, 1080, "?figure="),
    "projected small": (1280, 720, "?figure="),
}
# Where a step's drawing would lie if nothing clipped it, against the room that there is.
IS_WHOLE = """step => {
    const box = step.getBoundingClientRect(), strip = step.closest("form").getBoundingClientRect()
    const ceiling = document.querySelector(".masthead").getBoundingClientRect().bottom
    return step.checkVisibility({visibilityProperty: true})
        && box.top >= ceiling && box.bottom <= innerHeight
        && box.left >= strip.left - 1 && box.right <= strip.right + 1
        && [...step.querySelectorAll(".scroll")].every(it => it.scrollWidth <= it.clientWidth)
}"""
GO_TO = """address => {
    history.pushState(null, "", address)
    dispatchEvent(new PopStateEvent("popstate"))
}"""
# Stands for any kind: each input draws a new key, on a result far below the controls.
DRAWS_FAR_BELOW = """root => {
    const result = Object.assign(document.createElement("p"), {textContent: "Result"})
    result.style.marginTop = "1500px"
    root.append(result)
    let key = 0
    window.draw = () => {
        result.dataset.reveal = ++key
        root.dispatchEvent(new Event("widget-drawn", {bubbles: true}))
    }
}"""


@pytest.fixture(scope="module")
def page(browser, site_url):
    with visiting(browser, f"{site_url}en/attention/index.html") as page:
        yield page


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("name", STEPS)
def test_every_step_appears_whole_while_the_finger_stays(page, name, window):
    width, height, alone = WINDOWS[window]
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(GO_TO, f"index.html{alone and alone + name}")
    figure = page.locator(f"#{name}")
    figure.evaluate("it => it.scrollIntoView()")
    settle(page)
    last = STEPS[name] - 1
    # Forwards at a reader's pace, and back faster than the steps slide.
    for button, presses, numbers in (("next", 1, range(1, last + 1)), ("previous", last, [0])):
        box = figure.locator(f"[name={button}]").bounding_box()
        for number in numbers:
            page.mouse.click(box["x"] + 10, box["y"] + box["height"] - 2, click_count=presses)
            step = figure.locator("li").nth(number)
            expect(step).to_have_attribute("aria-current", "step")
            settle(page)
            assert step.evaluate(IS_WHOLE)
            assert figure.locator(f"[name={button}]").bounding_box() == box
    page.evaluate(GO_TO, "index.html")


def test_under_reduced_motion_the_last_step_is_whole_at_once(page):
    page.set_viewport_size(SCREENS["laptop"]["viewport"])
    page.emulate_media(reduced_motion="reduce")
    figure = page.locator("#trainable-steps")
    figure.evaluate("it => it.scrollIntoView()")
    figure.locator("[name=step]").last.click()
    expect(figure.locator("li").last).to_have_attribute("aria-current", "step")
    assert figure.locator("li").last.evaluate(IS_WHOLE)
    assert figure.evaluate("it => it.getAnimations({subtree: true}).length") == 0
    page.emulate_media(reduced_motion="no-preference")


def test_only_the_learners_own_press_scrolls_to_a_result(page):
    figure = page.locator("#dot")
    figure.evaluate(DRAWS_FAR_BELOW)
    first, second = (figure.locator(f'[data-key="{key}"]') for key in (1, 2))

    def scrolls_after(*actions):
        figure.evaluate("it => it.scrollIntoView()")
        for action in actions:
            action()
        before = page.evaluate("() => { const y = scrollY; draw(); return y }")
        settle(page)
        return page.evaluate("scrollY") != before

    assert not scrolls_after()
    assert not scrolls_after(first.hover)
    assert not scrolls_after(first.click, second.hover)
    assert not scrolls_after(first.click, figure.locator(".products").click)
    assert not scrolls_after(first.click, lambda: page.keyboard.press("Tab"))
    assert scrolls_after(lambda: first.press("ArrowRight"))
    assert scrolls_after(first.click)
    expect(figure.locator("[data-reveal]")).to_be_in_viewport(ratio=1)
