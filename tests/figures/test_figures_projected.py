"""Every bundled figure on a projector."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.figures import MISFITS, TYPE_SIZE, share
from support.sweeping import COURSE, faults_in_view, page_address

pytestmark = pytest.mark.slow

NEXT_FIGURE = """id => {
    history.pushState(null, "", `?figure=${id}`)
    dispatchEvent(new PopStateEvent("popstate"))
}"""
FULL_HD = {"width": 1920, "height": 1080}


@pytest.mark.parametrize("name", COURSE.page_names)
def test_each_figure_fills_the_screen_without_scrolling(browser, site_url, name):
    with visiting(browser, site_url + page_address("en", name), ready=False) as page:
        figures, faults = page.locator("[data-widget]").evaluate_all("a => a.map(it => it.id)"), []
        for width, height, least in (1920, 1080, 16.8), (1280, 720, 11.2):
            page.set_viewport_size({"width": width, "height": height})
            for figure in figures:
                page.evaluate(NEXT_FIGURE, figure)
                faults += page.evaluate(MISFITS)
                root = page.locator(f"#{figure}[data-alone]")
                box = root.bounding_box()
                if max(box["width"] / width, box["height"] / height) < 0.85:
                    faults.append(f"#{figure} leaves the screen empty at {width}")
                if (size := root.evaluate(TYPE_SIZE)) < least:
                    faults.append(f"#{figure} has {size} px type at {width}")
        assert faults == []


def test_digits_are_twice_as_large_and_the_page_is_accessible(browser, site_url):
    address = f"{site_url}zh-Hant/attention/index.html?figure=all-pairs"
    with visiting(browser, address, viewport=FULL_HD) as page:
        assert page.locator("#all-pairs td[data-value]").first.evaluate(TYPE_SIZE) >= 24
        share(page.locator("#all-pairs"))
        assert faults_in_view(page, 1280, "dark") + faults_in_view(page, 360, "light") == []


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("playground", ["[name=embeddings]", "[data-matrix=weights]"]),
        ("scratchpad", ["[name=run]"]),
    ],
)
def test_a_tool_opens_on_what_it_is_for(browser, site_url, name, parts):
    address = f"{site_url}en/{name}/index.html?figure={name}"
    with visiting(browser, address, ready=False, viewport=FULL_HD) as page:
        for part in parts:
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_a_figures_controls_cover_nothing(browser, site_url):
    address = f"{site_url}en/attention/index.html?figure=all-pairs"
    with visiting(browser, address, ready=False, has_touch=True) as page:
        assert faults_in_view(page, 360, "light") == []
        page.locator("#all-pairs .matrix-caption").first.hover(trial=True)
        assert page.evaluate("scrollY") == 0


def test_a_figure_that_grows_still_fits(browser, site_url):
    with visiting(browser, f"{site_url}en/build-it/index.html?figure=softmax") as page:
        page.click("#softmax [name=hint]")
        page.click("#softmax [name=solution]")
        expect(page.locator("#softmax .listing")).to_be_visible()
        assert page.evaluate(MISFITS) == []


def test_the_clicker_and_the_focus_turn_a_long_figures_pages(browser, site_url):
    address = f"{site_url}en/masks/index.html?figure=quiz"
    with visiting(browser, address, ready=False, viewport=FULL_HD) as page:
        questions, seen = page.locator("#quiz fieldset"), set()
        in_view = """all => all.flatMap((it, i) => {
            const {left, right, bottom} = it.getBoundingClientRect()
            return left >= 0 && right <= innerWidth && bottom <= innerHeight ? [i] : []
        })"""
        pages = int(page.locator("[data-figure-page]").inner_text().split()[-1])
        for number in range(1, pages + 1):
            expect(page.locator("[data-figure-page]")).to_have_text(f"Page {number} of {pages}")
            seen.update(questions.evaluate_all(in_view))
            page.keyboard.press("PageDown")
        assert seen == set(range(questions.count()))
        questions.first.locator("input").first.focus()
        assert 0 in questions.evaluate_all(in_view)
        assert page.evaluate("localStorage.length") == 0  # no section counts as read
