"""The learner goes on from where they were: after a reload without Python, and after Retry."""

from playwright.sync_api import expect

from attention_widgets.kinds.playground.link import encode
from attention_widgets.kinds.playground.settings import Settings
from support.browsing import visiting
from support.hosting import hosting
from support.in_view import SCREENS
from support.model_figures import expect_in_view
from support.studying import open_tab, studied_site

MINE = "1 0\n0 2"


def test_the_playground_keeps_what_waits_for_python_in_its_own_tab(browser, site):
    link = encode(Settings(tokens="from friend", embeddings="1 1\n1 1"))
    with hosting(site) as host:
        host.faults[".wasm"] = "missing"
        url = f"{host.url}en/playground/index.html"
        with visiting(
            browser, f"{url}#playground={link}", ready=False, errors_allowed=True
        ) as page:
            page.fill("[name=embeddings]", MINE)
            page.check("[name=causal]")
            for _ in range(2):
                page.reload()
                expect(page.locator("html")).to_have_attribute("data-runtime", "failed")
                expect(page.locator("[name=embeddings]")).to_have_value(MINE)
                expect(page.locator("[name=causal]")).to_be_checked()

            host.mend()
            other = open_tab(page, url)
            # The first tab might have been closed, so a new one takes its input up.
            expect(other.locator("[data-matrix=weights] tbody th")).to_have_text(["from", "friend"])
            expect(other.locator("[name=embeddings]")).to_have_value(MINE)
            other.click("[name=reset]")
            other.fill("[name=tokens]", "a b c d e f")
            expect(other.locator("[data-matrix=weights] tbody th")).to_have_text(list("abcdef"))
            expect(other.locator("[name=causal]")).not_to_be_checked()
            other.close()

            page.reload()
            expect(page.locator("[data-matrix=weights] tbody th")).to_have_text(["from", "friend"])
            expect(page.locator("[name=embeddings]")).to_have_value(MINE)
            expect(page.locator("[data-stat=weights]")).to_have_text("1.0000")
            expect(page.locator("[name=earlier]")).to_contain_text("a b c d e f")
            assert page.evaluate("Object.keys(sessionStorage).filter(k => /waiting/.test(k))") == []


def test_retry_takes_the_focus_to_the_first_question(browser, tmp_path_factory):
    with (
        hosting(studied_site(tmp_path_factory.getbasetemp())) as host,
        visiting(browser, f"{host.url}en/one/", **SCREENS["phone"]) as page,
    ):
        page.check("[name=q4][value=right]")
        page.press("#quiz [name=retry]", "Enter")
        first = page.locator("#quiz fieldset").first
        expect(first).to_be_focused()
        expect_in_view(first.locator("legend"))
        page.keyboard.press("Enter")  # a second press of Retry must answer nothing
        page.keyboard.press("Tab")
        expect(first.locator("input").first).to_be_focused()
        expect(page.locator("#quiz :checked")).to_have_count(0)
