import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, visiting


@pytest.fixture(scope="module")
def page(browser, site_url):
    viewport = {"width": 360, "height": 800}
    with visiting(browser, f"{site_url}en/masks/index.html", viewport=viewport) as page:
        yield page


def test_left_padding_rewrites_the_field_and_empties_the_first_rows(page):
    lab = page.locator("#lab-weights")
    lab.locator("[name=ids]").fill("5 6 7\n8")
    lab.get_by_label("Left").check()
    expect(lab.locator("[name=ids]")).to_have_value("5 6 7\n0 0 8")
    assert matrix_values(lab, "weights") == [[0, 0, 0], [0, 0, 0], [0, 0, 1]]
    expect(lab.get_by_text("Nothing is visible")).to_be_visible()


def test_hidden_tokens_move_nothing_at_all_in_the_browser(page):
    lab = page.locator("#lab-leak")
    lab.get_by_role("button", name="58").click()
    expect(lab.locator('[data-moved="0"]')).to_have_count(3)
    lab.get_by_label("Causal mask").uncheck()
    expect(lab.locator("[data-verdict=leak]")).to_have_count(3)


def test_arrow_keys_walk_a_mask_and_nothing_jumps(page):
    lab = page.locator("#lab")
    height = lab.bounding_box()["height"]
    lab.locator("[data-matrix=mask-1]").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Home")
    expect(lab.locator(".broadcast-sum")).to_contain_text("causal[3, 0]")
    assert lab.bounding_box()["height"] == pytest.approx(height, abs=0.1)


def test_an_element_is_the_same_tile_at_every_step(page):
    split = page.locator("#split")
    height = split.bounding_box()["height"]
    tile = split.locator(".split-tile.is-active").element_handle()
    for step in range(2, 6):
        split.locator("[name=next]").click()
        expect(split.locator(".stepper-count")).to_have_text(f"Step {step} of 5")
        assert tile.evaluate("tile => tile.isConnected && tile.matches('.is-active')")
        assert split.bounding_box()["height"] == pytest.approx(height, abs=0.1)


def test_the_longest_target_fits_the_room_kept_for_it(page):
    cross = page.locator("#cross")
    height = cross.bounding_box()["height"]
    cross.locator("[name=target]").press("End")
    expect(cross.locator("[data-shape=cross-weights]")).to_have_text("[6, 6]")
    assert cross.bounding_box()["height"] == pytest.approx(height, abs=0.1)
