"""Lessons while they load, without JavaScript, and on paper."""

import pytest
from playwright.sync_api import expect

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_course
from support.browsing import matrix_values, visiting

pytestmark = pytest.mark.slow

PAGES = load_course(BUNDLED_COURSE).page_names[1:]
PAPER = {"width": 688, "height": 1000}  # A4 within the margins
STICKING_OUT = """() => [...document.querySelectorAll("main :is(.scroll, .widget)")]
  .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 2)
  .map((box) => box.closest("[id]").id)"""


def test_without_javascript_every_lesson_shows_its_text_and_figures(browser, site_url):
    with visiting(browser, site_url, ready=False, java_script_enabled=False) as page:
        page.get_by_role("link", name="English").click()
        page.get_by_role("link", name="Get the idea in ten minutes").click()
        expect(page.locator(".noscript")).to_be_visible()
        expect(page.locator("#dot .products")).to_be_visible()
        expect(page.locator("#dot .products")).to_contain_text("0.9544")
        for name in PAGES:
            page.goto(f"{site_url}en/{name}/index.html")
            expect(page.locator("h1")).to_be_visible()
            expect(page.locator(".runtime p:visible, .widget .button:visible")).to_have_count(0)
            for fold in page.locator(".prose > details:not([open]) > summary").element_handles():
                fold.click()
            bodies = page.locator("[data-widget-body]")
            heights = bodies.evaluate_all("bodies => bodies.map((body) => body.offsetHeight)")
            assert min(heights) > 20, name


def test_the_page_holds_still_while_it_loads(browser, site_url):
    with visiting(browser, f"{site_url}en/attention/index.html") as page:
        shift = page.evaluate(
            """() => {
              const observer = new PerformanceObserver(() => {});
              observer.observe({type: "layout-shift", buffered: true});
              return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
            }"""
        )
        assert shift < 0.02


@pytest.fixture(scope="module")
def page(browser):
    with visiting(browser, None, errors_allowed=True, viewport=PAPER, color_scheme="dark") as page:
        page.route("**/*.wasm", lambda route: route.abort())  # printing needs no Python
        yield page


@pytest.mark.parametrize("name", PAGES)
def test_the_handout_is_black_on_white_with_no_furniture_and_nothing_cut_off(page, site_url, name):
    page.emulate_media(media="print")
    page.goto(f"{site_url}en/{name}/index.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("h1")).to_have_css("color", "rgb(29, 31, 36)")
    expect(page.locator("nav:visible, header:visible, .button:visible")).to_have_count(0)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(STICKING_OUT) == []


def test_a_stepper_prints_at_its_last_step_and_then_returns(page, site_url):
    page.emulate_media(media="null")
    page.goto(f"{site_url}en/attention/index.html")
    page.click("#simple-steps [name=next]")
    before = matrix_values(page.locator("#simple-steps"), "context")
    page.evaluate(
        """addEventListener("beforeprint", () => {
          window.printed = document.querySelector("#simple-steps [data-matrix=context]").innerHTML;
        })"""
    )
    page.pdf(page_ranges="1")
    assert "0.4419" in page.evaluate("window.printed")
    assert matrix_values(page.locator("#simple-steps"), "context") == before
    expect(page.locator("#simple-steps .is-ahead")).to_have_count(2)
