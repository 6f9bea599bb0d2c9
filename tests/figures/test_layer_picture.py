"""The picture of a whole layer, and its miniature, in a teacher's own course."""

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.in_view import SCREENS, settle
from support.layers import course_with_layer

HEIGHT = "figure => figure.offsetHeight"
# The heights that the figure takes as its controls are used, and each block is pointed at.
USE_ALL = """async figure => {
    const heights = new Set(), once = {once: true}
    const controls = "tr:last-child td[data-point]:nth-child(2), input:not([value=bird]), button"
    for (const control of figure.querySelectorAll(`[data-widget-body] :is(${controls})`)) {
        const drawn = new Promise(done => figure.addEventListener("widget-drawn", done, once))
        control.click()
        await drawn
        heights.add(figure.offsetHeight)
    }
    return [...heights]
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layer")
    course = course_with_layer(folder / "course")
    course.write("one/sections.yaml", "first: {steps: [scores, softmax]}\n")
    course.build(folder / "site")
    with serving(folder / "site") as url:
        yield f"{url}en/one/index.html"


@pytest.mark.parametrize("screen", SCREENS)
def test_arrow_keys_point_and_nothing_jumps(browser, address, screen):
    with visiting(browser, address, **SCREENS[screen]) as page:
        figure = page.locator("#layer")
        height = figure.evaluate(HEIGHT)
        figure.locator("[data-matrix=scores]").press("ArrowDown")
        page.keyboard.press("ArrowRight")
        expect(figure.locator(".layer-working")).to_contain_text("“the” times the key of “bird”")
        expect(figure.locator(".layer-working")).to_be_in_viewport()
        assert figure.evaluate(USE_ALL) == [height]


def test_a_phone_tells_what_a_switch_did_in_the_middle_of_the_picture(browser, address):
    with visiting(browser, address, **SCREENS["phone"]) as page:
        outcome = page.locator(".layer-outcome")
        page.locator("[data-matrix=masked]").scroll_into_view_if_needed()
        page.locator("[name=mask]").uncheck()
        expect(outcome).to_contain_text("Cheating")
        expect(outcome).to_be_visible()
        expect(outcome).to_be_in_viewport(ratio=1)
        page.locator("[name=next]").click()
        expect(outcome).to_be_hidden()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_it_answers_before_python_and_moves_only_if_it_may(browser, address, motion):
    with visiting(browser, None, reduced_motion=motion) as page:
        page.add_init_script("""
            window.Worker = class extends EventTarget { postMessage() {} }
            addEventListener("animationstart", it => window.moved ||= it.target.matches("td"))
        """)
        page.goto(address)
        page.get_by_label("fish").check()
        expect(page.locator(".is-winner")).to_contain_text("swim")
        page.locator("[name=next]").click()
        expect(page.locator(".layer-working")).to_contain_text("“to” looks for animal")
        settle(page)
        assert page.evaluate("Boolean(window.moved)") == (motion == "no-preference")
        page.locator("[name=attention]").uncheck()
        expect(page.locator(".layer-verdict")).to_contain_text("knows only itself")
        expect(page.locator("#layer")).to_have_attribute("data-source", "build")


def test_without_javascript_on_a_small_phone_all_can_be_read(browser, address):
    small = {"viewport": {"width": 320, "height": 720}, "java_script_enabled": False}
    with visiting(browser, address, ready=False, **small) as page:
        expect(page.get_by_text("The mask hides later words.")).to_be_visible()
        expect(page.locator("[data-pipeline] [aria-current]")).to_have_text(["scores", "softmax"])
        boxes = [name.bounding_box() for name in page.locator("[data-pipeline] span").all()]
        for row in {box["y"] for box in boxes}:
            names = [box for box in boxes if box["y"] == row]
            edges = [edge for box in names for edge in (box["x"], box["x"] + box["width"])]
            assert [0, *edges, 320] == sorted([0, *edges, 320])
