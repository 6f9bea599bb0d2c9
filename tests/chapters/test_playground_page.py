"""The playground in Chromium: typing, keys, files, the clipboard and links."""

import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

from attention_widgets.kinds.playground.link import encode
from attention_widgets.kinds.playground.settings import Settings
from support.browsing import matrix_values, visiting, wait_until_ready
from support.playground_cases import AWKWARD, run_program
from support.side_by_side import hidden_beside

OWN_FIELD = {"heads": "[name=d_out]", "cross": "[name=q]", "hand": "[name=w_q]"}


@pytest.fixture(scope="module")
def shared_page(browser, site_url):
    url = f"{site_url}en/playground/index.html"
    with visiting(browser, url, permissions=["clipboard-read", "clipboard-write"]) as page:
        yield page


@pytest.fixture
def page(shared_page):
    shared_page.click("[name=reset]")
    expect(tokens(shared_page).first).to_have_text("Your")
    return shared_page


def tokens(page):
    return page.locator('[data-matrix="weights"] tbody th')


def alert(page):
    return page.locator("#playground [role=alert]")


def enter_awkward_example(page):
    page.fill("[name=tokens]", " ".join(AWKWARD))
    page.fill("[name=embeddings]", repr(np.arange(16).reshape(8, 2) / 10))
    expect(tokens(page)).to_have_text(AWKWARD)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_typing_passes_through_faults_and_loses_nothing(page):
    field = page.locator("[name=embeddings]")
    field.fill("")
    field.press_sequentially("[[1, 0],\n [0, 1]]")
    expect(page.locator("[data-stat=weights]")).to_have_text("0.7311")
    expect(field).to_have_value("[[1, 0],\n [0, 1]]")
    good = matrix_values(page, "weights")
    field.press_sequentially(" * 2")
    expect(alert(page)).to_contain_text("Line 2: * 2")
    expect(field).to_be_focused()
    assert matrix_values(page, "weights") == good


def test_tokens_stay_text_in_the_files_and_the_code(page):
    enter_awkward_example(page)
    files = {}
    for kind in ("csv", "svg"):
        with page.expect_download() as download:
            page.click(f"[name={kind}]")
        files[kind] = download.value.path().read_text(encoding="utf-8-sig")
    header = next(csv.reader(files["csv"].splitlines()))
    assert header[1:7] == ["<b>", "{{x}}", '"', "'=1+1", "注意", "👩‍🔬"]
    assert set(AWKWARD) <= set(ElementTree.fromstring(files["svg"]).itertext())
    copy = page.get_by_role("button", name="Copy code")
    copy.click()
    expect(copy).to_have_attribute("data-flash", "Copied")
    names = run_program(clipboard(page))
    assert names["tokens"] == AWKWARD
    np.testing.assert_allclose(matrix_values(page, "weights"), names["weights"], 1e-6)


def test_a_link_restores_the_state_for_someone_else(page, browser):
    enter_awkward_example(page)
    page.check("[name=causal]")
    page.fill("[name=dropout]", "0.25")
    page.click("[name=share]")
    page.locator(".playground-row [data-flash]").wait_for()
    link = clipboard(page)
    assert link == page.url
    assert "#playground=v1." in link
    with visiting(browser, link) as other:
        expect(tokens(other)).to_have_text(AWKWARD)
        expect(other.locator("[name=causal]")).to_be_checked()
        assert matrix_values(other, "weights") == matrix_values(page, "weights")
        other.fill("[name=tokens]", "mine")
        expect(other).to_have_url(link.split("#")[0])
        other.reload()
        wait_until_ready(other)
        expect(tokens(other).first).to_have_text("mine")
    page.goto(link[:-9])
    expect(alert(page)).to_contain_text("damaged")
    expect(tokens(page).first).to_have_text("Your")


def test_my_numbers_outlast_a_friends_link_a_reload_and_another_tab(page):
    mine, address = "1 2\n3 4", page.url.split("#")[0]
    page.fill("[name=embeddings]", mine)
    expect(tokens(page)).to_have_count(2)
    other = page.context.new_page()
    other.goto(f"{address}#playground={encode(Settings(embeddings='9'))}")
    other.check("[name=causal]")  # perhaps before Python has opened the link
    wait_until_ready(other)
    expect(tokens(other)).to_have_count(1)
    expect(other).to_have_url(address)
    other.reload()
    wait_until_ready(other)
    expect(other.locator("[name=embeddings]")).to_have_value("9")
    other.click("[name=undo]")
    expect(other.locator("[name=embeddings]")).to_have_value(mine)
    other.fill("[name=embeddings]", "5 5 5")
    expect(tokens(other)).to_have_count(1)
    other.close()
    page.check("[name=causal]")
    theirs = page.locator("[name=earlier] option", has_text="5 5 5")
    page.select_option("[name=earlier]", theirs.get_attribute("value"))
    expect(page.locator("[name=embeddings]")).to_have_value("5 5 5")


@pytest.mark.parametrize("size", [(390, 720), (1280, 800)])
def test_every_control_is_on_screen_with_the_weights(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    weights = page.locator('[data-matrix="weights"] tbody')
    for preset in ("heads", "cross", "hand"):
        page.click(f"[name=preset][value={preset}]")
        page.locator(OWN_FIELD[preset]).wait_for()
        controls = ".playground-presets button, :is(.playground-history, .playground) [name]"
        hidden = hidden_beside(page.locator(controls), weights)
        assert not hidden, (preset, hidden)


def test_64_tokens_are_explored_by_mouse_and_keyboard(page):
    x = np.random.default_rng(0).normal(size=(64, 4))
    page.fill("[name=embeddings]", str(x.tolist()))
    expect(tokens(page)).to_have_count(64)
    trace, picture = (
        page.locator(".playground-trace [data-announce]"),
        page.locator(".overview-map"),
    )
    cell = picture.bounding_box()["width"] / 64
    picture.click(position={"x": 20.5 * cell, "y": 60.5 * cell})
    expect(trace).to_contain_text("query 61 to the key 21")
    page.select_option("[name=query]", "41")
    expect(trace).to_contain_text("query 42")
    page.locator('[data-matrix="weights"]').focus()
    for key in ("ArrowDown", "End"):
        page.keyboard.press(key)
    expect(trace).to_contain_text("query 43 to the key 64")
    page.keyboard.press("ArrowLeft")
    expect(trace).to_contain_text("query 43 to the key 63")
    page.check("[name=causal]")
    expect(page.locator("[data-stat=weights]")).to_have_text("0.0000")
    assert matrix_values(page, "weights")[0] == [1] + [0] * 63
