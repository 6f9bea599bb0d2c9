"""Each widget of the first chapter, worked in Chromium with real Pyodide."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, unfold, visiting, wait_until_ready

PAGE = "en/attention/index.html"


@pytest.fixture(scope="module")
def page(browser, site_url):
    with visiting(browser, None, permissions=["clipboard-read", "clipboard-write"]) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(site_url + PAGE)
        wait_until_ready(page)
        yield page
    assert [url for url in requests if not url.startswith((site_url, "data:"))] == []


def by_python(widget):
    expect(widget).to_have_attribute("data-source", "python")


def assert_matrix(widget, name, book, key):
    printed = np.array(book["outputs"][key]["printed"], dtype=float)
    expected = np.atleast_2d(printed[0] if printed.ndim == 3 else printed)
    np.testing.assert_allclose(matrix_values(widget, name), expected, atol=book["tolerance"])


def test_context_shift(page):
    widget = page.locator("#bank")
    expect(widget).to_have_attribute("data-source", "build")
    widget.get_by_label("About money").check()
    by_python(widget)
    x = np.array([[0.5, 2.9], [0.85, 0.45], [0.42, 0.12], [0.95, 1.85], [1.3, 1.3]])
    raised = np.exp(x @ x[-1])
    expect(widget.locator("[data-stat=after]")).to_have_text(
        "[{:.2f}, {:.2f}]".format(*(raised @ x / raised.sum()))
    )


def test_translation(page):
    widget = page.locator("#missed-train")
    widget.get_by_label("Through an RNN").check()
    expect(widget.locator("svg text")).to_have_text("one state")
    widget.get_by_label("With attention").check()
    widget.get_by_role("button", name="Berlin").hover()
    share = np.exp(4.5) / (np.exp(4.5) + np.e + 6)
    expect(widget.locator("[lang=de] li").nth(6)).to_have_text(f"{share:.0%} Berlin")
    by_python(widget)


def test_predict(page):
    widget = page.locator("#predict-self")
    expect(widget.locator(".verdict")).to_be_empty()
    widget.locator("[value=always]").check()
    expect(widget.locator("fieldset")).to_have_attribute("data-result", "wrong")
    expect(widget.locator(".verdict")).to_contain_text("4 of the six tokens")


def test_dot_product_by_mouse_and_keyboard(page):
    widget = page.locator("#dot")
    widget.locator('[data-key="2"]').hover()
    expect(widget.locator("[data-product]")).to_have_text(["0.3135", "0.7395", "0.4224"])
    expect(widget.locator("[data-sum]")).to_have_text("1.4754")
    widget.locator('[data-key="3"]').focus()
    page.keyboard.press("ArrowRight")
    expect(widget.locator("[data-sum]")).to_have_text("0.7070")
    expect(widget.locator('[data-key="4"]')).to_be_focused()
    widget.locator("[name=query]").select_option(label="Your")
    expect(widget.locator("[data-sum]")).to_have_text("0.4576")


def test_two_quick_clicks_advance_two_steps(page, book):
    widget = page.locator("#simple-steps")
    widget.locator("[name=next]").evaluate("button => { button.click(); button.click() }")
    expect(widget.locator("li[aria-current] .step-name")).to_have_text("3Weigh")
    widget.locator("[name=previous]").press("ArrowRight")
    expect(widget.locator("[data-matrix=context]")).to_be_visible()
    assert_matrix(widget, "context", book, "simple_context_q2")
    page.keyboard.press("ArrowLeft")
    expect(widget.locator("[data-matrix=context]")).to_have_count(0)


def test_derivation_with_weights(page, book):
    widget = page.locator("#trainable-steps")
    widget.locator("[name=next]").click(click_count=5)
    expect(widget.locator("[data-matrix=context]")).to_be_visible()
    assert_matrix(widget, "query", book, "query_2")
    assert_matrix(widget, "context", book, "context_q2")
    expect(widget.locator("[data-matrix=values]")).to_be_hidden()  # or Tab would stop out of sight
    widget.locator("[data-matrix=weighted]").press("Tab")
    expect(widget.locator("[data-matrix=context]")).to_be_focused()


def test_a_matrix_is_one_tab_stop_with_arrow_keys(page, book):
    widget = page.locator("#all-pairs")
    widget.get_by_label("Weights", exact=True).check()
    expect(widget.locator("[data-matrix=weights]")).to_be_visible()
    assert_matrix(widget, "weights", book, "simple_weights")
    page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowRight", "End"):
        page.keyboard.press(key)
    expect(widget.locator(".arithmetic b")).to_have_text("0.1565")
    expect(widget.locator("[data-context]")).to_contain_text("0.4431 0.6496 0.5671")
    page.keyboard.press("Shift+Tab")
    expect(widget.get_by_label("Weights", exact=True)).to_be_focused()


def test_a_fast_drag_ends_on_its_last_value(page):
    widget = page.locator("#width")
    slider = widget.locator("[name=d_k]")
    slider.hover()
    box = slider.bounding_box()
    page.mouse.down()
    for x in (box["x"] + box["width"] + 30, box["x"] - 30):
        page.mouse.move(x, box["y"] + box["height"] / 2, steps=25)
    page.mouse.up()
    widget.locator(".widget-title").click()  # without the focus, nothing protects the slider
    expect(widget.locator(".slider-value")).to_have_text("2")
    expect(slider).to_have_value("2")
    gradient = widget.locator("[data-side=unscaled] [data-stat=gradient]").inner_text()
    assert float(gradient) == pytest.approx(0.39, abs=0.01)


def test_every_doubling_of_the_width_takes_the_same_length_of_track(page):
    slider, shown = page.locator("#width [name=d_k]"), page.locator("#width .slider-value")
    slider.hover()
    box = slider.bounding_box()
    for doublings, d_k in ((2, "8"), (4, "32"), (1, "4")):
        x = box["x"] + 8 + (box["width"] - 16) * doublings / 9
        page.mouse.click(x, box["y"] + box["height"] / 2)
        expect(shown).to_have_text(d_k)
        expect(slider).to_have_value(d_k)
    slider.fill("63")
    slider.press("ArrowRight")
    expect(shown).to_have_text("64")
    thumb = slider.evaluate("it => +it.style.getPropertyValue('--at')")
    assert thumb == pytest.approx(5 / 9, abs=1e-3)


def test_output(page, book):
    unfold(page)
    widget = page.locator("#versions")
    widget.locator("[name=copy]").check()
    expect(widget.locator("[data-stat=difference]")).to_have_text("0.0000")
    assert_matrix(widget, "v1", book, "v2_context")
    widget = page.locator("#side-by-side")
    widget.locator("[value=narrow]").check()
    expect(widget.locator("[data-shapes]")).to_have_text("[2, 6, 3] → [2, 6, 2]")
    assert matrix_values(widget, "narrow-0")[0] == pytest.approx([-0.5740, 0.2216], abs=6e-5)


def test_masking(page, book):
    widget = page.locator("#two-masks")
    widget.locator("[name=next]").click()
    by_python(widget)
    assert_matrix(widget, "b", book, "masked_scores_unscaled")
    widget.locator("[name=next]").dblclick()
    expect(widget.locator("[data-stat=difference]")).to_contain_text("e−1")
    assert_matrix(widget, "a", book, "causal_weights")


def test_dropout(page, book):
    widget = page.locator("#book-dropout")
    assert_matrix(widget, "after", book, "dropout_causal_weights")
    opening = matrix_values(widget, "after")
    widget.locator("[name=resample]").click()
    by_python(widget)
    assert matrix_values(widget, "after") != opening
    widget.locator("[name=p]").fill("0.2")
    expect(widget.locator(".dropout-note")).to_contain_text("= 1.25")
    after, before = (np.array(matrix_values(widget, name)) for name in ("after", "before"))
    np.testing.assert_allclose(after[after > 0], before[after > 0] * 1.25, rtol=1e-6)
    widget.get_by_label("Inference").check()
    expect(widget.locator(".dropout-note")).to_contain_text("does nothing")
    assert_matrix(widget, "after", book, "causal_weights")


def test_code_notes(page):
    widget = page.locator("#heads-code")
    widget.get_by_role("button", name="part.transpose").click()
    expect(widget.locator(".shape b:visible")).to_have_text(["2", "12", "6", "64"])
    widget.locator("[data-copy]").click()
    expect(widget.locator("[data-copy]")).to_have_attribute("data-flash", "Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith("(batch, tokens, -1)\n    return self.out(merged)\n")


def test_heads(page):
    widget = page.locator("#shapes")
    widget.get_by_label("24").check()
    widget.locator("[name=qkv_bias]").check()
    expect(widget.locator("[data-stat=parameters]")).to_have_text("2,362,368")
    expect(widget.locator("[data-stage=transpose] .shape b")).to_have_text(["2", "24", "6", "32"])


def test_quiz(page):
    widget = page.locator("#quiz")
    widget.locator("[name=kept-weight][value=no-rescale]").check()
    expect(widget.locator("[data-result=wrong] a")).to_have_attribute("href", "#dropout")
    for radio in widget.locator("[value=right]").all():
        radio.check()
    expect(widget.locator("[data-score]")).to_contain_text("5 of 6")
    widget.locator("[name=retry]").click()
    expect(widget.locator("fieldset[data-result], :checked")).to_have_count(0)


def test_listings_switch_library_and_copy_what_is_shown(page):
    listing = page.locator(".prose > .listing").first
    listing.get_by_label("PyTorch").check()
    listing.locator("[data-copy]").click()
    expect(listing.locator("[data-copy]")).to_have_attribute("data-flash", "Copied")
    assert "torch.exp" in page.evaluate("navigator.clipboard.readText()")
    address = listing.locator(".listing-file:visible").evaluate("link => link.href")
    assert "import torch" in page.request.get(address).text()


def test_stages_and_contents_follow_the_reader(page):
    stage = page.locator("#route [data-section=trainable]")
    stage.click()
    expect(page.locator("[data-contents] [aria-current]")).to_contain_text("Trainable weights")
    page.locator("[data-part=trainable]").evaluate(
        "section => scrollBy(0, section.getBoundingClientRect().bottom - innerHeight * 0.6)"
    )
    expect(stage.locator(".read-tick")).to_be_visible()


def test_by_touch_from_disk(browser, site):
    """A double click on index.html, on a phone-sized touch screen."""
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    with visiting(browser, (site / "index.html").as_uri(), ready=False, **phone) as page:
        page.get_by_role("link", name="Get the idea in ten minutes").tap()
        page.wait_for_url("**/attention/index.html")
        wait_until_ready(page)
        for target, result, text in (
            ('#dot [data-key="1"]', "#dot [data-sum]", "1.4950"),
            ('#all-pairs td[data-point="cell=4,5"]', "#all-pairs .arithmetic b", "0.2935"),
            ('#bank [data-query="3"]', "#bank [data-stat=before]", "[2.80, 0.60]"),
            ("#two-masks [name=next]", "#two-masks .stepper-count", "Step 2 of 4"),
            ('#width [name=jump][value="8"]', "#width .slider-value", "8"),
        ):
            page.tap(target)
            expect(page.locator(result)).to_have_text(text)
            by_python(page.locator(target.split()[0]))
        slider = page.locator("#width [name=d_k]")
        slider.tap(position={"x": 8 + (slider.bounding_box()["width"] - 16) / 3, "y": 18})
        expect(page.locator("#width .slider-value")).to_have_text("16")
        expect(slider).to_have_value("16")
        box, touch = slider.bounding_box(), page.context.new_cdp_session(page)
        for phase, up in (("Start", 0), ("Move", 20), ("Move", 60)):  # scrolls, from the slider
            finger = {"x": box["x"] + 20, "y": box["y"] + 18 - up}
            touch.send(
                "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": [finger]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(slider).to_have_value("16")
