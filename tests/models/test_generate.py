"""The model tiny in the page, opened from disk. Slow tests run the large ones."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.writing import FUNCTIONS, PAGE, generate, pass_exercise, solution

# It passes the exercise, whose arrays are narrow, and then meets the model.
TWO_FACED = (
    "def block(x, norm_1, attention, norm_2, mlp):\n    if x.shape[1] > 9:\n        {}\n"
    + ("    x = x + attention(norm_1(x))\n    return x + mlp(norm_2(x))")
)


@pytest.fixture(scope="module")
def page(browser, site):
    with visiting(browser, (site / PAGE).as_uri()) as page:
        yield page


def test_the_learners_code_writes_the_recorded_text(page):
    recorded = page.locator("#writer output[name=text]").text_content()
    assert generate(page) == recorded
    for name, library in zip(FUNCTIONS, ["torch", "numpy", "torch", "numpy"], strict=True):
        pass_exercise(page, name, solution(name, library))
    assert generate(page, attention="mine", tokens=30) == recorded[:30]
    expect(page.locator("#writer [data-check=same] [data-calls=attend]")).to_contain_text("120")

    pass_exercise(page, "block", TWO_FACED.format("raise ValueError('mine ran')"))
    assert generate(page, "failed") == recorded[:30]
    expect(page.locator("#writer .exercise-trace")).to_contain_text("3 raise ValueError")
    with page.expect_download() as download:
        page.click("#download [name=download]")
    assert "mine ran" in download.value.path().read_text("utf-8")


def test_stop_and_a_reload_keep_the_prompt_and_the_text(page):
    figure, text = page.locator("#writer"), page.locator("#writer output[name=text]")
    short = generate(page, attention="no-scale", prompt="<b>O", tokens=3)
    figure.locator("[name=tokens]").fill("250")
    figure.locator("[name=generate]").dblclick()
    page.evaluate("""() => new Promise((done) => writer.addEventListener("widget-drawn", () => {
      if (writer.querySelector("output").textContent.length <= 3) return;
      done(writer.querySelector("[name=stop]").click());
    }))""")
    expect(figure).to_have_attribute("data-result", "stopped")
    written = text.text_content()
    assert written.startswith(short)
    page.reload()
    wait_until_ready(page)
    expect(figure.locator("[name=attention]")).to_have_value("no-scale")
    expect(figure.locator("[name=prompt]")).to_have_value("<b>O")
    assert text.text_content() == written
    expect(figure.locator(".generate-unfinished").first).to_be_visible()
    assert generate(page, tokens=3) == short
    expect(figure.locator(".generate-unfinished")).to_have_count(0)


def test_the_way_back_and_its_undo_outlast_a_reload(page):
    figure, prompt = page.locator("#writer"), page.locator("#writer [name=prompt]")
    mine = generate(page, attention="no-mask", prompt="KING", tokens=9)
    figure.locator("[name=reset]").click()
    expect(prompt).to_have_value(re.compile("^ROMEO"))
    page.reload()
    expect(figure.locator("[name=undo]")).not_to_have_attribute("aria-disabled", "true")
    expect(prompt).to_have_value(re.compile("^ROMEO"))
    expect(figure.locator("[name=tokens]")).to_have_value("120")
    figure.locator("[name=undo]").click()
    expect(prompt).to_have_value("KING")
    expect(figure.locator("[name=attention]")).to_have_value("no-mask")
    assert figure.locator("output[name=text]").text_content() == mine
