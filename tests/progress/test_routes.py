"""A chosen route is remembered, and drives Next and Continue."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.courses import Course
from support.hosting import hosting
from support.studying import exported, open_tab, progress_file, upload

SETTINGS = """languages: [en, zh-Hant]
fallback: true
chapters: [a, b, c, d]
routes: {odd & quick: [a, c], back: [d, b]}
"""
HOME = "title: T\nstart: Ten minutes\nroutes: {odd & quick: {title: Odd}, back: {title: Back}}"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("routes")
    course = Course(root / "course")
    course.write("course.yaml", SETTINGS)
    course.write("home/en/words.yaml", HOME)
    course.write("home/en/lesson.md", "Welcome.")
    for name in "abcd":
        course.write(f"{name}/en/words.yaml", f"title: Part {name}")
        course.write(f"{name}/en/lesson.md", "## Only {#only}\n\n" + "Words.\n\n" * 60)
    course.build(root / "site")
    return root / "site"


@pytest.fixture(scope="module")
def url(folder):
    with hosting(folder) as host:
        yield host.url


def follow(home, title):
    home.locator(".route-card", has_text=title).get_by_role("button").click()


def expect_chapter(page, name, breadcrumb):
    expect(page.locator("h1")).to_have_text(f"Part {name}")
    expect(page.locator(".breadcrumb")).to_have_text(breadcrumb)


@pytest.mark.parametrize("where", ["a host", "disk", "no storage"])
def test_next_keeps_to_a_route_until_its_end(browser, url, folder, where):
    root = f"{folder.as_uri()}/" if where == "disk" else url
    with visiting(browser, f"{root}en/index.html") as page:
        if where == "no storage":
            page.add_init_script(BLOCK_STORAGE)
            page.reload()
        expect(page.get_by_role("link", name="Ten minutes")).to_be_visible()
        follow(page, "Back")
        page.click("[data-continue]")
        expect_chapter(page, "d", "Back Stop 1 of 2")
        expect(page).to_have_url(f"{root}en/d/index.html")
        page.click("[rel=next]")
        expect_chapter(page, "b", "Back Stop 2 of 2")
        expect(page.locator("[rel=prev]")).to_contain_text("Part d")
        page.get_by_role("link", name="The route ends here").click()
        expect(page.locator(".route-card[aria-current] h3")).to_have_text("Back")


def test_a_route_holds_in_every_tab_and_language_until_it_is_changed_or_left(browser, url):
    with visiting(browser, f"{url}en/index.html") as home:
        follow(home, "Odd")
        expect(home.locator("[data-off-route] h3")).to_have_text(["Part b", "Part d"])
        lesson = open_tab(home, f"{url}zh-Hant/b/index.html")
        expect(lesson.locator(".breadcrumb")).to_have_text("Odd 不在你的路線上")
        lesson.click("[rel=next]")
        expect(lesson).to_have_url(f"{url}zh-Hant/c/index.html")
        assert exported(home)["records"]["home/route"] == "odd & quick"

        follow(home, "Back")
        expect(lesson.locator("[rel=prev]")).to_contain_text("Part b")
        expect(lesson.locator(".route-note b")).to_have_text("Back")
        lesson.get_by_role("button", name="離開這條路線").press("Enter")
        expect(lesson.locator("[rel=next]")).to_be_focused()
        expect(lesson.locator("[rel=next]")).to_have_attribute("href", "../d/index.html")
        expect(home.locator("[data-route][aria-current], [data-off-route]")).to_have_count(0)
        lesson.reload()
        expect(lesson.locator(".route-note")).to_have_count(0)


def test_continue_skips_what_the_route_skips_and_a_lost_route_is_none(browser, url):
    records = {"a/section/only": True, "home/place": {"page": "b", "section": "only"}}
    with visiting(browser, f"{url}en/index.html?route=unknown") as home:
        upload(home, progress_file(records | {"home/route": "since removed"}))
        expect(home.locator("[data-continue]")).to_have_attribute("href", "b/index.html#only")
        follow(home, "Odd")
        expect(home.locator("[data-done]")).to_have_text(["1 Part a"])
        home.locator(".route-card").get_by_role("link", name="Continue").click()
        expect(home).to_have_url(f"{url}en/c/index.html#only")


def test_without_scripts_a_chapter_says_where_each_route_turns(browser, url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{url}en/index.html")
        page.locator(".route-card").get_by_role("link", name="Part a").click()
        expect(page.locator("[rel=next]")).to_contain_text("Part b")
        page.locator(".route-turn", has_text="Odd").get_by_role("link").click()
        expect(page.locator("h1")).to_have_text("Part c")
        expect(page.locator(".route-turn")).to_have_text(["Odd The route ends here"])
