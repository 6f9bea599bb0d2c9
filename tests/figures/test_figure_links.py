"""Links to figures in Chromium: saved work, a course's own kind, languages, and the disk."""

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting, wait_until_ready
from support.courses import WIDGETS, Course
from support.figures import MISFITS, share, stored
from support.linking import of_steps

pytestmark = pytest.mark.slow

# It checks nothing, and its state depends on the order of the presses.
TRUSTING = """
from dataclasses import dataclass

from attention_widgets.specs import Record


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    pass


@dataclass(frozen=True)
class State:
    word: str = ""
    times: int = 1


def update(spec, state, event):
    if event.name == "times":
        return State(state.word, int(event.value))
    return State(state.word + event.value, state.times)
"""
VIEW = """{% import "macros/controls.html" as c %}
{{ c.button("link", "a", "a") }}{{ c.button("link", "b", "b") }}
{{ c.slider("times", "Times", state.times, 1, 3) }}<output>{{ state.word * state.times }}</output>
"""


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    course = Course.tiny(tmp_path_factory.mktemp("trusting") / "course")
    course.write("kinds/trusting/__init__.py", TRUSTING)
    course.write("kinds/trusting/view.html", VIEW)
    course.write(WIDGETS, course.read(WIDGETS) + "- {id: mine, kind: trusting}\n")
    course.append("::: widget mine")
    course.build(course.folder / "dist")
    return course.folder / "dist"


def test_a_teachers_own_kind_is_linked_and_guarded_from_disk(browser, own_site):
    address = (own_site / "en/one/index.html").as_uri()
    with visiting(browser, f"{address}?figure=mine") as page:
        figure = page.locator("#mine")
        for letter in "bab":
            figure.get_by_role("button", name=letter, exact=True).click()
        figure.locator("[name=times]").fill("2")
        figure.get_by_role("button", name="Link or embed").click()
        expect(figure.locator("[data-share=ready]")).to_contain_text("as it is now")
        page.reload()
        wait_until_ready(page)
        expect(figure.locator("output")).to_have_text("babbab")
        assert page.evaluate(MISFITS) == []
        for step in ["times", "4"], ["times", "2.0"], ["link", "c"]:
            page.goto(f"{address}?figure=mine#mine={of_steps(['link', 'a'])}")
            expect(figure.locator("output")).to_have_text("a")
            page.goto(f"{address}?figure=mine#mine={of_steps(['link', 'a'], step)}")
            expect(figure.get_by_role("alert")).to_contain_text("out of range")
            expect(figure.locator("output")).to_be_empty()
        page.goto(f"{address}?figure=gone")
        expect(page.locator(".notice")).to_contain_text("no figure")
        expect(page.locator("h1")).to_be_visible()


def test_a_link_never_touches_saved_answers(browser, small_site):
    with serving(small_site) as url, visiting(browser, f"{url}en/one/index.html") as page:
        quiz = page.locator("#quiz")
        page.goto(f"{url}en/one/index.html#quiz={of_steps(['q1', 'no'])}")
        expect(quiz.locator("[name=q1][value=no]")).to_be_checked()
        assert stored(page) == {}
        quiz.locator("[name=q2][value=right]").check()  # with nothing saved, it becomes their own
        expect(quiz).to_have_attribute("data-score", "1")
        expect(page).to_have_url(f"{url}en/one/index.html")
        mine = stored(page)
        assert len(mine) == 1

        page.goto(f"{url}en/one/index.html#quiz={of_steps(['q1', 'right'])}")
        page.click("[popovertarget=site--languages]")
        page.click("a[hreflang=zh-Hant]")
        expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
        wait_until_ready(page)
        expect(quiz).to_have_attribute("data-source", "python")
        expect(quiz.locator("[name=q1][value=no]")).to_be_checked()
        assert stored(page) == mine


def test_a_link_neither_carries_nor_replaces_code(browser, site_url):
    with visiting(browser, f"{site_url}en/build-it/index.html?figure=softmax") as page:
        exercise, editor = page.locator("#softmax"), page.locator("#softmax .cm-content")
        editor.fill("mine = 1")
        exercise.locator("[name=hint]").click()
        link, _ = share(exercise)
        expect(exercise.locator("[data-share]")).to_contain_text("leaves out answers, names, code")
        page.reload()
        expect(exercise.locator(".exercise-hints p")).to_have_count(1)
        expect(editor).to_have_text("mine = 1")
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        page.goto(link)
        expect(exercise.locator(".exercise-hints p")).to_have_count(1)
        expect(editor).to_contain_text("def softmax")


def test_the_playgrounds_link_button_makes_its_own_link_with_the_chosen_cell(browser, site_url):
    with visiting(browser, f"{site_url}en/playground/index.html?figure=playground") as page:
        page.check("[name=causal]")
        page.locator('[data-matrix=weights] [data-point="cell=3,1"]').click()
        share(page.locator("#playground"))
        page.evaluate("localStorage.clear()")
        page.reload()
        wait_until_ready(page)
        expect(page.locator("[name=causal]")).to_be_checked()
        expect(page.locator("[data-matrix=weights] td.is-active")).to_have_attribute(
            "data-point", "cell=3,1"
        )


def test_a_cell_within_a_listing_stands_alone_too(browser, site_url):
    address = f"{site_url}en/attention/index.html"
    with visiting(browser, address, ready=False) as page:
        cell = page.locator("[data-opens-ids]").first.get_attribute("data-opens-ids").split()[-1]
        page.goto(f"{address}?figure={cell}")
        expect(page.locator(f"#{cell}[data-alone] .cm-content")).to_be_visible()
        assert page.evaluate(MISFITS) == []
        page.get_by_role("button", name="Back to the lesson").click()
        expect(page.locator(f"#{cell}")).to_be_in_viewport()
