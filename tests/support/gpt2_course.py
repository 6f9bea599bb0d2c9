"""A course of one `gpt2` widget, and ways to work it in a browser."""

import shutil

from playwright.sync_api import expect

from site_builder.base.paths import BUNDLED_COURSE

PAGE = "en/gpt2/index.html"
# The page's own messages to its widget worker carry all 144 heads; the screen shows one at a time.
KEEP_STATE = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  const told = message.operation === "render" && JSON.parse(message.argument).state.own;
  if (told) window.own = told;
  return post.call(this, message, ...rest);
};
"""
_WORDS = "title: GPT-2\nsubtitle: One widget\nsummary: One widget\n"
_FILES = {
    "course.yaml": "languages: [en]\nchapters: [gpt2]\n",
    "home/en/lesson.md": "Home\n",
    "home/en/words.yaml": _WORDS,
    "gpt2/widgets.yaml": "- {id: lab, kind: gpt2, recorded: recorded.json, example: names}\n",
    "gpt2/en/lesson.md": "::: widget lab\n",
    "gpt2/en/words.yaml": _WORDS
    + "widgets:\n  lab:\n    examples: {names: A, list: B, journey: C, chinese: D}\n",
}


def write_course(folder):
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(BUNDLED_COURSE / "gpt2/recorded.json", folder / "gpt2")
    return folder


def run(page, text, result="done"):
    page.fill("#lab [name=text]", text)
    page.click("#lab [name=run]")
    expect(page.locator("#lab")).to_have_attribute("data-result", result, timeout=180_000)


def choose(page, layer, head):
    page.locator(f'#lab [name=pick][value="{layer}.{head}"]').check()
    expect(page.locator("#lab--weights--caption")).to_have_text(f"Weights of head {layer}.{head}")


def next_tokens(page):
    return page.locator("#lab [data-next] tbody th").all_inner_texts()
