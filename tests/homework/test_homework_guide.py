"""docs/homework.md to the letter: from `new`, through a student's page on disk, to the CSV."""

from playwright.sync_api import expect

from support.browsing import visiting
from support.homework import (
    FLIPPED,
    downloaded,
    drop,
    guides_course,
    running_gradebook,
    saved_rows,
)

SPREAD = """import torch
def spread(q, k):
    return torch.softmax(q @ k.T / k.shape[-1] ** 0.5, -1).pow(2).sum(-1) ** -1
"""


def test_from_new_to_the_csv(browser, tmp_path):
    course = guides_course(tmp_path, "homework.md")
    assert course.run("build", "--strict") == (0, [])
    with visiting(browser, (course.folder / "dist/en/week-1/index.html").as_uri()) as page:
        expect(page.locator(".cm-editor")).to_have_count(2)
        for name, code, mark, value in (
            ("distances", FLIPPED, "data-mistake", "sign"),
            ("spread", SPREAD, "data-result", "pass"),
        ):
            widget = page.locator(f"#{name}")
            widget.get_by_role("textbox").fill(code)
            widget.locator("[name=check]").click()
            expect(widget).to_have_attribute(mark, value)
        expect(page.locator("[name=solution], #spread .listing")).to_have_count(0)
        page.fill("#quiz [name=scale]", "8")
        page.get_by_label("A key").check()
        expect(page.locator("#hand-in small")).to_have_text(
            ["has not passed the checks yet", "passed the checks", "2 of 2 answered"]
        )
        page.get_by_label("Your name").fill("李")
        page.get_by_label("Student ID").fill("s1234")
        file = downloaded(page, page.get_by_role("button", name="Download my hand-in"))

    with running_gradebook(course.folder) as url, visiting(browser, url) as page:
        drop(page, {"mine.json": file})
        expect(page.locator("[data-mistake=sign]")).to_contain_text("1 of 1")
        expect(page.locator("[data-mistake=sign]")).to_contain_text("You flipped the sign.")
        [row] = saved_rows(page)
    assert list(row.items())[1:7] == [
        *(("Name", "李"), ("ID", "s1234")),
        *(("Distances (2)", "0"), ("Spread (5)", "5"), ("Quiz (2)", "1"), ("Total (9)", "6")),
    ]
