"""What a control of the trainer or of a GPT-2 figure changes is on screen with it."""

import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, visiting
from support.model_figures import WINDOWS, expect_in_view, scroll_to

pytestmark = pytest.mark.slow

at_both_sizes = pytest.mark.parametrize("size", WINDOWS, ids=["phone", "laptop"])


@pytest.fixture(scope="module")
def training(browser, site_url):
    with visiting(browser, f"{site_url}en/train/index.html") as page:
        yield page


@pytest.fixture(scope="module")
def gpt2(browser, site_url):
    with visiting(browser, f"{site_url}en/gpt2/index.html") as page:
        yield page


@at_both_sizes
def test_the_trainer(training, size):
    training.set_viewport_size(size)
    find = training.locator("#trainer").locator
    replay, chart, heatmap = find("[name=time]"), find("svg[role=img]"), find("[data-matrix]")
    scroll_to(find("[name=train]"), "end")
    find("[name=train]").dblclick()
    training.locator("#trainer[data-result=done]").wait_for()
    expect(find("[data-run]")).to_have_count(1)
    expect_in_view(replay, find("[name=stop]"), chart, heatmap)
    trained = matrix_values(training.locator("#trainer"), "weights")

    scroll_to(find(".training-details"), "end")
    expect_in_view(replay, find("[data-bars]"), find(".training-samples"))
    scroll_to(find("[name=example]"), "end")
    expect_in_view(find("[name=example]"), heatmap)

    find("[name=uniform]").check()
    expect(find("output[name=loss]")).to_be_empty()
    find("[name=open]").click()
    expect(find("[name=uniform]")).not_to_be_checked()
    expect_in_view(replay, chart, heatmap)
    assert matrix_values(training.locator("#trainer"), "weights") == trained

    find("[name=seed]").fill("abc")
    scroll_to(find(".training-details"), "end")
    find("[name=train]").click()
    expect(find("[role=alert]")).to_contain_text("Nothing was trained")
    expect_in_view(find("[name=train]"), find("[role=alert]"))
    expect(find("[name=seed]")).to_have_value("abc")
    find("[name=seed]").fill("123")
    expect(find("[role=alert]")).to_be_empty()


@at_both_sizes
def test_the_explorer(gpt2, size):
    gpt2.set_viewport_size(size)
    find = gpt2.locator("#lab").locator
    tokens, layer = find(".gpt2-tokens button"), find("[name=layer]")
    for control in (find('[name=pick][value="1.3"]'), find("#lab--induction--0")):
        scroll_to(control, "end")
        control.click()
        expect(control).to_have_attribute(*_chosen(control))
        expect_in_view(control, layer, tokens.first, tokens.last)

    scroll_to(find(".gpt2-next"), "end")
    expect_in_view(find("[name=off]"), find("[data-next]"), find(".gpt2-verdict"))

    find('[name=pick][value="9.6"]').click()
    expect(layer).to_have_value("9")
    cell = find('td[data-point="cell=0,0"]')
    scroll_to(cell, "end")
    cell.click()
    expect_in_view(cell, find(".gpt2-cell"), layer)
    layer.select_option("4")
    expect(find("#lab--weights--caption")).to_have_text("Weights of head 4.6")
    expect_in_view(cell, layer)


def _chosen(control):
    return ("checked", "") if control.get_attribute("type") == "radio" else ("aria-pressed", "true")


@at_both_sizes
@pytest.mark.parametrize("kind", ["gpt2-heads", "gpt2-block", "gpt2-effects"])
def test_a_smaller_figure_fits_one_screen(gpt2, size, kind):
    gpt2.set_viewport_size(size)
    room = size["height"] - gpt2.locator(".masthead").bounding_box()["height"]
    bodies = gpt2.locator(f"[data-widget={kind}] [data-widget-body]").all()
    assert max(body.bounding_box()["height"] for body in bodies) < room
