"""A verdict is on screen after a check, and a pass ends with a correction, in Chromium."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting, wait_until_ready
from support.homework import ATTEND, DISTANCES, guides_course
from support.in_view import SCREENS, settle

pytestmark = pytest.mark.slow

WEEK = "en/week-1/index.html"
PADDING = "# a line of long code\n" * 60
VERDICTS = {
    "pass": ATTEND,
    "two mistakes": "def attend(q, k, v):\n    return softmax(softmax(q @ k.T)) @ v",
    "error": "def inner(q):\n    return q @ q[:1]\ndef attend(q, k, v):\n    return inner(q)",
    "syntax": "def attend(q, k, v)",
    "unknown": "import torch\ndef attend(q, k, v):\n    return torch.fft.fft(q)",
    "stopped": "while True:\n    pass",
}
IS_ON_SCREEN = """verdict => {
    const {top, bottom, left} = verdict.getBoundingClientRect()
    const isSeen = y => verdict.contains(document.elementFromPoint(left + 20, y))
    return isSeen(top + 2) && isSeen(bottom - 2)
}"""


@pytest.fixture
def course(tmp_path):
    course = guides_course(tmp_path)
    course.replace("week-1/widgets.yaml", "points: 5", "points: 5\n  seconds: 1")
    return course


@pytest.mark.parametrize("screen", SCREENS)
def test_every_verdict_is_on_screen_after_the_button_or_the_keys(browser, course, tmp_path, screen):
    course.build(tmp_path / "site")
    with (
        serving(tmp_path / "site") as url,
        visiting(browser, url + WEEK, **SCREENS[screen]) as page,
    ):
        widget, unseen = page.locator("#attend"), []
        check, editor = widget.locator("[name=check]"), widget.locator(".cm-content")
        # Over the two screens, each verdict is asked for in both ways.
        ways = cycle([True, False] if screen == "phone" else [False, True])
        for (name, code), by_keys in zip(VERDICTS.items(), ways, strict=False):
            editor.fill(PADDING + code if by_keys else code)
            if by_keys:
                page.keyboard.press("Control+Home")
                settle(page)
                page.keyboard.press("Control+Enter")
            else:
                check.evaluate("it => it.scrollIntoView({block: 'end', behavior: 'instant'})")
                check.click()
            page.locator("#attend[data-result]").wait_for()
            settle(page)
            if not widget.locator(".exercise-verdict").evaluate(IS_ON_SCREEN):
                unseen.append((name, by_keys))
        assert unseen == []


def test_a_correction_ends_a_pass_everywhere_and_a_new_case_does_not(browser, course, tmp_path):
    course.write("course.yaml", "languages: [en]\nchapters: [first-steps, week-1, due]\n")
    course.write("due/widgets.yaml", '- {id: due, kind: hand-in, work: ["week-1#distances"]}\n')
    course.write("due/en/words.yaml", "title: Due\n")
    course.write("due/en/lesson.md", "## Hand in {#now}\n\n::: widget due\n")
    course.build(tmp_path / "site")
    with serving(tmp_path / "site") as url, visiting(browser, url + WEEK) as page:
        widget = page.locator("#distances")

        def check(code, result):
            widget.locator(".cm-content").fill(code)
            widget.locator("[name=check]").click()
            expect(widget).to_have_attribute("data-result", result)

        def expect_passed(count):
            """The exercise's own page comes last, since it mends what is saved."""
            page.goto(url + "en/index.html")
            results = page.locator("[data-chapter=week-1] [data-results=exercise]")
            expect(results).to_contain_text(f"{count} of 2")
            page.goto(url + "en/due/index.html")
            expect(page.locator("#due")).to_have_attribute("data-source", "python")
            expect(page.locator("#due .is-passed")).to_have_count(count)
            page.goto(url + WEEK)
            wait_until_ready(page)
            said = "You have passed" if count else "The exercise has changed"
            expect(widget.locator(".exercise-verdict")).to_contain_text(said)

        def publish(old, new):
            course.replace("week-1/distances.py", old, new)
            course.build(tmp_path / "site")

        check(DISTANCES, "pass")
        publish("    yield (4,)\n", "    yield (4,)\n    yield (5,)\n")
        page.reload()
        expect(widget).to_have_attribute("data-result", "pass")
        expect_passed(1)
        publish("positions[:, None] - positions[None, :]", "abs(positions[:, None] - positions)")
        expect_passed(0)
        check(DISTANCES, "fail")
        expect(widget).not_to_contain_text("Remember to hand it in")
        check(DISTANCES.replace("i - j", "abs(i - j)"), "pass")
