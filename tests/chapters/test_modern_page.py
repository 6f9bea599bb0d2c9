"""Each figure of the chapter `modern`, worked in Chromium with Python running."""

import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, visiting


@pytest.fixture(scope="module")
def page(browser, site_url):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
    with visiting(browser, f"{site_url}en/modern/index.html", **phone) as page:
        yield page


@pytest.fixture
def figure(page, request):
    """The widget must end up drawn by Python, and as tall as it began."""
    root = page.locator(f'[data-widget="{request.param}"]')
    root.scroll_into_view_if_needed()
    page.evaluate("document.fonts.ready")
    height = root.bounding_box()["height"]
    yield root
    expect(root).to_have_attribute("data-source", "python")
    assert root.bounding_box()["height"] == pytest.approx(height, abs=1)


def works(kind):
    return pytest.mark.parametrize("figure", [kind], indirect=True)


def stat(figure, name):
    return expect(figure.locator(f"[data-stat={name}]"))


@works("shuffle")
def test_swapping_moves_rows_until_positions_are_added(figure):
    swap = figure.locator("[name=swap]").first
    swap.press("Enter")
    expect(figure.locator(".shuffle-row").last).to_have_text("often cats chase dogs")
    expect(swap).to_be_focused()
    before = matrix_values(figure, "before")
    assert matrix_values(figure, "after") == [before[i] for i in (1, 3, 2, 0)]
    figure.locator("[name=positions]").tap()
    expect(figure.locator(".number").first).not_to_have_text("0.0000")


@works("rope")
def test_the_score_follows_the_distance_and_the_layout(figure):
    figure.locator("[name=key]").fill("12")
    stat(figure, "score").to_have_text("1.6200")  # at distance 0, the plain dot product
    figure.locator("[name=shift]").press("End")
    expect(figure.locator("[name=key]")).to_have_attribute("aria-valuetext", "112")
    stat(figure, "score").to_have_text("1.6200")
    figure.locator("[name=key]").press("Home")
    stat(figure, "distance").to_have_text("12")
    meant = figure.locator("[data-stat=meant]").inner_text()
    figure.get_by_label("Interleaved", exact=True).tap()
    stat(figure, "score").not_to_have_text(meant)
    figure.locator("[name=convert]").click()
    stat(figure, "score").to_have_text(meant)


@works("kv-cache")
def test_decoding_equals_recomputing_until_a_mistake_is_made(figure):
    figure.locator("[name=next]").dblclick()
    stat(figure, "mask").to_have_text("[1, 8]")
    stat(figure, "difference").to_have_text("0.0000")
    figure.locator("[name=next]").press("ArrowRight")
    figure.locator("[name=next]").tap()
    stat(figure, "mask").to_have_text("[3, 12]")
    figure.get_by_label("Count from 0").tap()
    stat(figure, "difference").not_to_have_text("0.0000")


@works("head-sharing")
def test_heads_and_context_set_the_cache(figure):
    figure.get_by_label("1", exact=True).tap()
    stat(figure, "share").to_contain_text("1/8")
    figure.locator("[name=context]").press("Home")
    expect(figure.locator("[data-bytes]").first).to_have_text("36 MiB")


@works("window")
def test_layers_and_sinks_extend_the_reach(figure):
    figure.locator("[name=layers]").press("ArrowRight")
    stat(figure, "reached").to_have_text("13")
    figure.locator("[name=sinks]").fill("2")
    stat(figure, "reached").to_have_text("15")


@works("online-softmax")
def test_blocks_of_any_size_end_at_the_ordinary_output(figure):
    figure.locator("[name=block]").fill("6")
    stat(figure, "peak").to_have_text("2.4000")
    figure.locator("[name=next]").tap()
    stat(figure, "shrink").to_have_text("0.5488")  # exp(2.4 − 3)
    stat(figure, "output").to_have_text(figure.locator("[data-stat=ordinary]").inner_text())
    figure.locator("[name=power]").press("End")
    stat(figure, "whole").to_have_text("4 TiB")
