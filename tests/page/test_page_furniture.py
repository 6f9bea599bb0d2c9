"""Theme, shortcuts, languages and search."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting

PHONE = {"width": 360, "height": 740}


def test_the_theme_follows_the_system_until_it_is_chosen(browser, site_url):
    url = f"{site_url}en/glossary/index.html"
    with visiting(browser, url, ready=False, color_scheme="dark") as page:
        html = page.locator("html")
        expect(html).to_have_attribute("data-theme", "dark")
        page.keyboard.press("t")
        expect(html).to_have_attribute("data-theme", "light")
        for keys in ("Control+t", "Alt+t", "Meta+t"):
            page.keyboard.press(keys)
            assert html.get_attribute("data-theme") == "light"
        page.dispatch_event("body", "keydown", {"key": "t", "isComposing": True})
        assert html.get_attribute("data-theme") == "light"
        page.keyboard.type("/t")
        expect(page.get_by_role("searchbox")).to_have_value("t")
        assert html.get_attribute("data-theme") == "light"

        # The choice is back before the body exists, so before anything is painted.
        page.add_init_script("""new MutationObserver(() => {
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme
        }).observe(document, {childList: true, subtree: true})""")
        page.reload()
        assert page.evaluate("firstTheme") == "light"

        page.get_by_label("Single-key shortcuts").uncheck()
        page.keyboard.type("t/")
        assert html.get_attribute("data-theme") == "light"
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.get_by_role("button", name="Switch light and dark").click()
        expect(html).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    ("locale", "edition"),
    [
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("de", "en"),
    ],
)
def test_the_first_visit_follows_the_browser(browser, site_url, locale, edition):
    with visiting(browser, site_url, ready=False, locale=locale) as page:
        expect(page).to_have_url(f"{site_url}{edition}/index.html")
        expect(page.locator("html")).to_have_attribute("lang", edition)


def test_switching_language_keeps_the_place_and_the_progress(browser, site_url):
    with visiting(browser, f"{site_url}en/attention/index.html", viewport=PHONE) as page:
        page.locator("#quiz [name=more-heads][value=right]").check()
        expect(page.locator("#quiz [data-result=right]")).to_have_count(1)
        page.get_by_role("button", name="Contents").click()
        page.locator("[data-contents]").get_by_role("link", name="Causal attention").click()
        expect(page.locator("[data-contents]")).to_be_hidden()
        page.get_by_role("button", name="Language").click()
        page.get_by_role("link", name="繁體中文").click()
        expect(page.locator("#causal")).to_contain_text("因果注意力")
        expect(page.locator("#causal")).to_be_in_viewport()
        expect(page.locator("#quiz [data-result=right]")).to_contain_text("答對了")
        page.goto(site_url)
        expect(page).to_have_url(f"{site_url}zh-Hant/index.html")


@pytest.mark.parametrize(
    ("language", "query"), [("en", "mask"), ("zh-Hans", "掩码"), ("zh-Hant", "遮罩")]
)
def test_search_finds_the_masking_section_from_disk(browser, site, language, query):
    url = (site / language / "glossary/index.html").as_uri()
    with visiting(browser, url, ready=False) as page:
        page.keyboard.press("/")
        page.keyboard.insert_text(query)
        results = page.get_by_role("dialog").get_by_role("link")
        expect(results.first.locator("mark").first).to_contain_text(query, ignore_case=True)
        addresses = results.evaluate_all("links => links.map(link => link.href)")
        position = addresses.index((site / language / "attention/index.html").as_uri() + "#masking")
        assert position < 5
        for _ in range(position + 1):
            page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator("#masking")).to_be_in_viewport()


def test_search_loads_on_first_use_and_takes_any_text(browser, site_url):
    with visiting(browser, None) as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{site_url}en/glossary/index.html")
        assert not any("search" in url for url in requested)
        page.get_by_role("button", name="Search the course").click()
        dialog = page.get_by_role("dialog")
        for query, first in (("sofmax", "oftmax"), ("變異數", "variance"), ("<b>rope(", "RoPE")):
            dialog.get_by_role("searchbox").fill(query)
            expect(dialog.get_by_role("link").first).to_contain_text(first)
        dialog.get_by_role("searchbox").fill("xyzzy")
        expect(dialog.get_by_role("status")).to_have_text("Nothing found. Try another word.")
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Search the course")).to_be_focused()


def test_from_disk_storage_is_left_alone_until_the_page_is_read(browser, site):
    """Chromium can cut off a page that asks sooner, and the learner's work with it."""
    listen = """const get = Object.getOwnPropertyDescriptor(window, "localStorage").get
    window.asked = new Set()
    Object.defineProperty(window, "localStorage", {
        get() { asked.add(document.readyState); return get.call(window) }
    })"""
    with visiting(browser, None) as page:
        page.add_init_script(listen)
        page.goto((site / "en/glossary/index.html").as_uri())
        page.locator("[data-theme-toggle]").click()
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        assert page.evaluate("[asked.has('loading'), asked.has('interactive')]") == [False, True]
