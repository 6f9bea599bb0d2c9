"""Works the `generate` figure, and runs the jobs of the model tiny without a browser."""

import json
from functools import cache

from playwright.sync_api import expect

from attention_widgets import jobs
from attention_widgets.grading.exercise import source_of
from attention_widgets.models import loading
from attention_widgets.models.offer import LiveModel
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.models.shards import offer, tiny_of
from support.widgets import awaited

PAGE = "en/generate/index.html"
FUNCTIONS = ("attend", "rms_norm", "block", "next_token_weights")
GPT2 = LiveModel(
    name="gpt2",
    title="GPT-2",
    manifest="manifest.json",
    megabytes=250,
    shape={"layers": 12, "heads": 12, "width": 768, "vocabulary": 50257, "context": 64},
)


def solution(name, library="numpy"):
    folder = BUNDLED_COURSE / "generate/exercises"
    if library == "torch":
        return (folder / f"pytorch/{name}.py").read_text("utf-8")
    return source_of(name, (folder / f"{name}.py").read_text("utf-8"))


@cache
def tiny():
    held = loading.Held(offer(tiny_of()), tiny_of().tokeniser)
    held.weights = tiny_of().weights()
    return held


def work(driver, *, finish=True):
    """Runs the widget's job as the worker would, and tells the widget its news."""

    async def alive(*_):
        return True

    loading._held[False] = tiny()
    message = json.dumps(driver.reply["job"])
    job = jobs.run(message, lambda news: driver.send("job-progress", news), alive)
    reply = awaited(job)
    return driver.send("job-done", json.loads(reply)["result"]) if finish else driver


def generate(page, result="done", **settings):
    figure = page.locator("#writer")
    for name, value in settings.items():
        control = figure.locator(f"[name={name}]")
        (control.select_option if name in ("model", "attention") else control.fill)(str(value))
    figure.locator("[name=generate]").click()
    expect(figure).to_have_attribute("data-result", result, timeout=180_000)
    return figure.locator("output[name=text]").text_content()


def pass_exercise(page, name, code):
    field = page.locator(f"#{name}").get_by_role("textbox")
    field.scroll_into_view_if_needed()
    field.fill(code)
    page.click(f"#{name} [name=check]")
    expect(page.locator(f"#{name}")).to_have_attribute("data-result", "pass")
