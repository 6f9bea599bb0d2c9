"""A language switch carries the GPT-2 lab's state, but not the worker that holds the model."""

import shutil

import pytest
from playwright.sync_api import expect

from site_builder.commands.cli import main
from support import tiny_gpt2
from support.browsing import serving, visiting, wait_until_ready
from support.gpt2_course import PAGE, next_tokens, run, write_course

pytestmark = pytest.mark.slow

NOTE_PROGRESS = """lab => lab.addEventListener("widget-drawn", () => {
    window.showedProgress ||= Boolean(lab.querySelector("progress"))
})"""


def test_a_next_token_shows_that_the_model_is_loading_again(browser, tmp_path):
    model, course = tiny_gpt2.write(tmp_path / "model"), write_course(tmp_path / "content")
    (course / "course.yaml").write_text("languages: [en, zh-Hant]\nchapters: [gpt2]\n")
    for page in ("home", "gpt2"):
        shutil.copytree(course / page / "en", course / page / "zh-Hant")
    assert main(f"--content={course} --out={tmp_path / 'site'} --gpt2-from={model}".split()) == 0

    with serving(tmp_path / "site") as url, visiting(browser, url + PAGE) as page:
        run(page, "the cat")
        page.locator("a[hreflang=zh-Hant]").first.dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
        wait_until_ready(page)
        lab, tokens = page.locator("#lab"), page.locator("#lab .gpt2-column bdi")
        expect(lab.locator("[name=add]")).to_have_count(5)
        lab.evaluate(NOTE_PROGRESS)
        for is_cold in (True, False):
            count = tokens.count()
            page.evaluate("window.showedProgress = false")
            lab.locator("[name=add]").first.click()
            expect(lab).to_have_attribute("data-result", "done", timeout=90_000)
            expect(tokens).to_have_count(count + 1)
            assert len(next_tokens(page)) == 5
            assert page.evaluate("showedProgress") == is_cold
