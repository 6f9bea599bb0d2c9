"""The mask lab's switches and cells are on screen with what they change."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.in_view import SCREENS, cut_numbers
from support.side_by_side import hidden_beside


@pytest.mark.parametrize("size", [(390, 720), (1280, 800)])
def test_controls_and_results_show_together(browser, site_url, size):
    url, viewport = f"{site_url}en/masks/index.html", {"width": size[0], "height": size[1]}
    with visiting(browser, url, viewport=viewport) as page:
        for lab, result in [
            ("#lab", "[data-matrix=mask-0]"),
            ("#lab-weights", "[data-matrix=weights]"),
            ("#lab-leak", ".leak ol"),
        ]:
            controls = page.locator(f"{lab} form :is(input, button)[name]")
            assert hidden_beside(controls, page.locator(f"{lab} {result}")) == []
        cells = page.locator("#lab [data-point]")
        assert hidden_beside(cells, page.locator("#lab .broadcast-sum")) == []


def test_long_ids_are_shown_whole_on_a_phone(browser, site_url):
    with visiting(browser, f"{site_url}en/masks/index.html", **SCREENS["phone"]) as page:
        lab = page.locator("#lab")
        for ids in "15496 11995 50256 23456 20000 30000 40000 45000", "2000000000 17 128000":
            lab.locator("[name=ids]").fill(f"{ids}\n{ids}")
            for view, part in ("weights", ".lab-outputs"), ("leak", ".leak"):
                lab.locator(f"[name=view][value={view}]").check()
                expect(lab.locator(part)).to_contain_text(ids.split()[0])
                for width in 320, 390:
                    page.set_viewport_size({"width": width, "height": 720})
                    assert cut_numbers(lab) == []
                    assert page.evaluate("document.documentElement.scrollWidth") == width
