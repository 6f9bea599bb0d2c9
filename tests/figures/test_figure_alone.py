"""A figure alone and a link to it; slow tests have every figure, saved work and embedding."""

import re

from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.figures import MISFITS, share


def test_a_lecturer_projects_a_figure_clicks_on_and_shares_it(browser, small_site):
    with serving(small_site) as url, visiting(browser, f"{url}en/one/index.html") as page:
        steps, drop = page.locator("#steps"), page.locator("#drop")
        step = steps.locator("button[aria-current=step]")
        steps.locator("[name=next]").click()
        steps.get_by_role("button", name="Show this figure alone").click()
        expect(page).to_have_url(f"{url}en/one/index.html?figure=steps")
        assert page.evaluate(MISFITS) == []
        expect(step).to_have_text("2")

        for _ in range(steps.locator("[name=step]").count() - 1):
            page.keyboard.press("PageDown")
        expect(page).to_have_url(re.compile(r"\?figure=drop$"))
        drop.locator("[name=p]").fill("0.2")
        link, _ = share(drop)
        assert link == page.url
        assert "?figure=drop#drop=v1." in link

        drop.locator("[name=p]").press("PageUp")  # which would move the slider, were it not alone
        expect(steps.locator("[name=next]")).to_have_attribute("aria-disabled", "true")
        page.keyboard.press("Escape")
        expect(page.locator("h1")).to_be_visible()
        expect(steps).to_be_in_viewport()
        expect(steps.get_by_role("button", name="Show this figure alone")).to_be_focused()
        expect(drop.locator("[name=p]")).to_have_value("0.2")

        drop.locator("[name=p]").fill("0.7")
        page.goto(link.replace("?figure=drop", ""))
        expect(drop.locator("[name=p]")).to_have_value("0.2")
        page.goto(page.url[:-4])
        expect(drop.locator("[data-visit][role=alert]")).to_contain_text("damaged")
        expect(drop.locator("[name=p]")).to_have_value("0.5")
