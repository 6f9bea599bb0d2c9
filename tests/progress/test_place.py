"""Continue, a change of language and Retry put the learner where they expect to be."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.hosting import hosting
from support.studying import QUESTIONS, open_tab, progress_file, scroll_to, studied_site, upload

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 720}
DEEP = "#deeper ~ p:nth-of-type(140)"
TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
# The page keeps its place a moment after a scroll, or at once on being left.
COME_TO_REST = f"{TWO_FRAMES}.then(() => dispatchEvent(new Event('pagehide')))"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return studied_site(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def url(folder):
    with hosting(folder) as host:
        yield host.url


@pytest.fixture
def home(browser, url):
    with visiting(browser, f"{url}en/index.html", viewport=PHONE) as page:
        yield page


def top_of(page, selector):
    return page.locator(selector).bounding_box()["y"]


def expect_top(page, selector, y):
    page.evaluate(TWO_FRAMES)
    assert top_of(page, selector) == pytest.approx(y, abs=12)


def expect_continue(home, address):
    expect(home.locator("[data-continue]")).to_have_attribute("href", address)


def scroll_by(page, screens):
    page.evaluate("screens => scrollBy(0, screens * innerHeight)", screens)


def switch_language(page):
    page.get_by_role("button", name="Language").click()
    page.get_by_role("link", name="繁體中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")


def test_continue_lands_on_the_paragraph_and_no_look_up_moves_it(home, url):
    lesson = open_tab(home, f"{url}en/one/index.html")
    scroll_to(lesson, DEEP, "center")
    expect_continue(home, "one/index.html#deeper")
    y = top_of(lesson, DEEP)

    for address in ("two/index.html#last", "one/index.html#start", "one/index.html#steps"):
        lesson.goto(f"{url}en/{address}")
        lesson.evaluate(COME_TO_REST)
        scroll_by(lesson, 1)
        lesson.evaluate(COME_TO_REST)
    home.reload()
    home.click("[data-continue]")
    expect(home).to_have_url(f"{url}en/one/index.html#deeper")
    expect_top(home, DEEP, y)

    home.goto(f"{url}en/index.html")
    lesson.goto(f"{url}en/two/index.html#last")
    lesson.evaluate(COME_TO_REST)
    scroll_by(lesson, 3)  # reading on is study
    expect_continue(home, "two/index.html#last")


def test_a_link_within_the_page_and_a_second_reading_are_look_ups(home, url):
    upload(home, progress_file({"one/section/start": True}))
    lesson = open_tab(home, f"{url}en/two/index.html")
    scroll_to(lesson, "#again", "start")
    expect_continue(home, "two/index.html#again")
    lesson.get_by_role("link", name="Look it up").click()
    lesson.evaluate(COME_TO_REST)
    lesson.goto(f"{url}en/one/index.html")
    scroll_to(lesson, DEEP, "center")
    lesson.evaluate(COME_TO_REST)
    home.reload()
    expect_continue(home, "two/index.html#again")


def test_continue_leaves_a_chapter_only_when_its_quiz_is_answered(home, url):
    read = {f"one/section/{name}": True for name in ("start", "check", "sources")}
    upload(home, progress_file(read | {"home/place": {"page": "one", "section": "sources"}}))
    expect(home.get_by_text("Quiz not started")).to_be_visible()
    expect_continue(home, "one/index.html#quiz")
    lesson = open_tab(home, f"{url}en/one/index.html#quiz")
    for name in QUESTIONS[:-1]:
        lesson.check(f"[name={name}][value=right]")
    expect(home.get_by_text("Quiz unfinished: 3 of 4 right so far")).to_be_visible()
    expect_continue(home, "one/index.html#quiz")
    lesson.check("[name=q4][value=a]")
    expect_continue(home, "two/index.html#again")

    lesson.click("#quiz [name=retry]")
    expect(lesson.locator("#quiz fieldset").first).to_be_in_viewport(ratio=1)
    expect(lesson.locator("#quiz")).to_have_attribute("data-score", "0")
    home.reload()
    expect(home.get_by_text("Quiz: 3 of 4 right at the first try")).to_be_visible()


@pytest.mark.parametrize("source", ["a host", "disk"])
def test_another_language_opens_at_the_same_step_and_spot(browser, url, folder, source):
    root = url if source == "a host" else f"{folder.as_uri()}/"
    with visiting(browser, f"{root}en/one/index.html", viewport=PHONE) as page:
        for _ in range(2):
            page.click("#steps [name=next]")
        expect(page.locator("#steps button[aria-current=step]")).to_have_text("3")
        page.evaluate("scrollBy(0, steps.getBoundingClientRect().top - innerHeight * 0.35 + 1)")
        y = top_of(page, "#steps")
        switch_language(page)
        expect(page.locator("#steps button[aria-current=step]")).to_have_text("3")
        expect_top(page, "#steps", y)
        page.locator("#steps[data-source=python]").wait_for()
        expect_top(page, "#steps", y)
        page.click("#steps [name=next]")
        expect(page.locator("#steps button[aria-current=step]")).to_have_text("4")


def test_steps_taken_without_python_cross_to_another_language(browser, folder):
    with (
        hosting(folder, faults={".wasm": "missing"}) as host,
        visiting(browser, f"{host.url}en/one/", ready=False, errors_allowed=True) as page,
    ):
        page.click("#steps [name=next]")
        # Three quarters of the way from the heading to the figure, in both editions.
        scroll_to(page, DEEP, "center")
        switch_language(page)
        expect(page.locator("#steps button[aria-current=step]")).to_have_text("2")
        expect(page.locator("#deeper ~ p:nth-of-type(70)")).to_be_in_viewport()


def test_arrow_keys_pass_over_answers_without_giving_them(home, url):
    home.goto(f"{url}en/one/index.html")
    wait_until_ready(home)
    options = home.locator("[name=q1]")
    right = options.evaluate_all("all => all.findIndex(it => it.value === 'right')")
    options.first.focus()
    for key in ["ArrowUp", "ArrowRight", *["ArrowDown"] * (3 + right)]:
        home.keyboard.press(key)
    expect(options.nth(right)).to_be_focused()
    expect(home.locator("#quiz").get_by_text("Space answers").first).to_be_visible()
    expect(home.locator("#quiz :checked")).to_have_count(0)
    home.keyboard.press("Space")
    expect(home.locator("#quiz")).to_have_attribute("data-score", "1")

    home.locator("#guess input").first.press("ArrowDown")
    expect(home.locator("#guess :checked")).to_have_count(0)
    home.keyboard.press("Enter")
    expect(home.locator("#guess fieldset")).to_have_attribute("data-result", "wrong")
