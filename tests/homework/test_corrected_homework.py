"""A student's page before and after the teacher corrects and renames the homework."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting, wait_until_ready
from support.homework import downloaded
from support.term import CODE, DATA, EN, WIDGETS, ZH, marks, rename, swap, term_course

pytestmark = pytest.mark.slow


def test_the_work_outlives_a_swap_and_a_renaming(browser, tmp_path):
    course = term_course(tmp_path)
    site = course.build(tmp_path / "dist")
    assert not [name for name, data in site.items() if re.search("zq-[a-z]{3}", f"{name}{data}")]
    with serving(tmp_path / "dist") as url, visiting(browser, f"{url}en/one/") as page:

        def deploy():
            assert course.run("build") == (0, [])
            page.reload()
            wait_until_ready(page)

        def hand_in():
            return downloaded(page, page.locator("[data-hand-in-save]"))

        expect(page.locator(".cm-editor")).to_have_count(1)
        page.locator("#double").get_by_role("textbox").fill(CODE)
        page.click("#double [name=check]")
        expect(page.locator("#double")).to_have_attribute("data-result", "pass")
        product = str(int(page.locator("#quiz legend").nth(2).inner_text().split()[3]) * 1111)
        for text in "A head", "A key", product:
            page.get_by_label(text).check()
        page.fill("[name=scale]", "8.125")
        page.fill("[name=share]", product)
        stages = page.locator("#hand-in small")
        expect(stages).to_have_text(["passed the checks", "4 of 4 answered"])
        page.get_by_label("Your name").fill("李")
        page.get_by_label("Student ID").fill("s1234")
        made, sample = json.loads(hand_in()), json.loads((DATA / "hand_in_v2.json").read_bytes())
        assert made["hand_in"] | {"saved": ""} == sample["hand_in"] | {"saved": ""}
        assert made["records"]["one/widget/quiz"] == sample["records"]["one/widget/quiz"]

        swap(course, EN, "A qeury", "A key")
        swap(course, ZH, "一个查询", "一个键")
        rename(course, "double", "twice")
        rename(course, "quiz", "test")
        deploy()
        expect(page.locator("#twice")).to_have_attribute("data-result", "pass")
        expect(stages.last).to_contain_text("you have work for “one#quiz”")
        file = hand_in()

        course.replace(WIDGETS, " work: ", " formerly: {test: quiz}, work: ")
        deploy()
        expect(page.get_by_label("A key")).to_be_checked()
        expect(stages).to_have_text(["passed the checks", "4 of 4 answered"])
        assert marks(course, file) == {"twice": (1, "pass", ""), "test": (4, "pass", "")}

        course.replace(WIDGETS, "kind: quiz", "kind: quiz\n  homework: false")
        deploy()
        quiz = page.locator("#test")
        for button, score in ("retry", "4"), ("undo", "0"):
            expect(quiz).to_have_attribute("data-score", score)
            quiz.locator(f"[name={button}]").press("Enter")
            expect(quiz.locator("fieldset").first).to_be_focused()
            expect(stages.last).to_have_text("4 of 4 answered")
        expect(quiz.locator("fieldset[data-result=right]")).to_have_count(4)
