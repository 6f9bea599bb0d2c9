"""A course with one of everything that is saved, and what a learner does on its home page."""

import json
import shutil
from functools import cache
from pathlib import Path

import yaml

from site_builder.base.paths import ROOT
from site_builder.commands.build import build
from support.hosting import EXAMPLE, FILLER, OPTION

QUESTIONS = ["q1", "q2", "q3", "q4"]
WIDGETS = {
    "one": [
        {"id": "steps", "kind": "derivation", "example": EXAMPLE, "query": "a"},
        {"id": "guess", "kind": "predict", "options": ["up", "down"], "answer": "up"},
        {
            "id": "quiz",
            "kind": "quiz",
            "questions": [{"id": q, "section": "#start", "wrong": ["a", "b"]} for q in QUESTIONS],
        },
    ],
    "two": [{"id": "softmax", "kind": "exercise", "source": "softmax.py"}],
}
LESSONS = {  # "@" stands for many paragraphs
    "one": "## Start {#start}\n\n@### Deeper {#deeper}\n\n@"
    "::: widget steps\n\n::: widget guess\n\n@"
    "## Check {#check}\n\n::: widget quiz\n\n## Sources {#sources}\n\nThe end.\n",
    "two": "## Again {#again}\n\n[Look it up](#last)\n\n@"
    "## Write {#write}\n\n::: widget softmax\n\n## Last {#last}\n\n@@@",
}
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, i = 0; size >= 1; ) {
    try { localStorage.setItem(`filler ${i++}`, "x".repeat(size - 1)); } catch { size /= 2; }
  }
}"""


@cache
def studied_site(folder):
    """Chapters `one` and `two`. The Chinese edition has half as many paragraphs."""
    content, starter = folder / "studied", ROOT / "starter/first-steps"
    [exercise] = [
        words
        for words in yaml.safe_load((starter / "en/words.yaml").read_bytes())["widgets"].values()
        if "task" in words
    ]
    words = {
        "guess": {"question": "Which way?", "why": "So.", "options": {"up": "Up", "down": "Down"}},
        "quiz": {
            q: {"question": "Well?", "right": OPTION, "a": OPTION, "b": OPTION} for q in QUESTIONS
        },
        "softmax": {key: exercise[key] for key in ("task", "mistakes")},
    }
    fillers = {"en": FILLER * 2, "zh-Hant": FILLER}
    files = {"course.yaml": {"languages": list(fillers), "chapters": list(LESSONS)}}
    for language, filler in fillers.items():
        files[f"home/{language}/words.yaml"] = {"title": "Home"}
        for page, widgets in WIDGETS.items():
            own = {one["id"]: words[one["id"]] for one in widgets if one["id"] in words}
            files[f"{page}/widgets.yaml"] = widgets
            files[f"{page}/{language}/words.yaml"] = {"title": page.title(), "widgets": own}
            files[f"{page}/{language}/lesson.md"] = LESSONS[page].replace("@", filler)
    for name, data in files.items():
        (content / name).parent.mkdir(parents=True, exist_ok=True)
        (content / name).write_text(data if isinstance(data, str) else yaml.dump(data))
    shutil.copy(starter / "softmax.py", content / "two")
    build(content, folder / "studied-site")
    return folder / "studied-site"


def open_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def scroll_to(page, selector, block):
    page.locator(selector).evaluate("(node, block) => node.scrollIntoView({block})", block)


def stored(page):
    return page.evaluate("({...localStorage})")


def progress_file(records, version=1, **more):
    file = {"format": "attention-course-progress", "version": version, "records": records}
    return json.dumps(file | more).encode()


def upload(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("[data-progress-import]", file)


def exported(page):
    with page.expect_download() as download:
        page.locator("[data-progress-export]").click()
    return json.loads(Path(download.value.path()).read_bytes())
