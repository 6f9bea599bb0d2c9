"""Typing through an input method, with Chromium's own composition."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting

pytestmark = pytest.mark.slow

IME_KEY = 229
# Clicks without moving the focus, and waits for the render that follows.
RENDER = """control => new Promise(drawn => {
    control.closest("[data-widget]").addEventListener("widget-drawn", drawn, {once: true})
    control.click()
}).then(() => {})"""


class InputMethod:
    def __init__(self, page):
        self.send = page.context.new_cdp_session(page).send

    def compose(self, text):
        self.press(text[-1])
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self.send("Input.imeSetComposition", {"text": text, **caret})

    def press(self, key, **details):
        event = {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": IME_KEY, **details}
        self.send("Input.dispatchKeyEvent", event)

    def commit(self, text):
        self.send("Input.insertText", {"text": text})


def compose_across_a_render(page, widget, field, other_control):
    ime = InputMethod(page)
    value = widget.locator(f"[name={field}]")
    editor = widget.locator(".cm-content")
    target = editor if editor.count() else value
    before = value.input_value()
    target.press("Control+End")
    ime.compose("t")
    ime.compose("tian")
    widget.locator(other_control).last.evaluate(RENDER)
    assert value.input_value() == before + "tian"
    ime.press("Enter", modifiers=2)  # with Control
    ime.compose("tianqi")
    ime.commit("天氣")
    # A broken composition would have left "tian" behind.
    expect(value).to_have_value(before + "天氣")
    widget.locator(other_control).last.evaluate(RENDER)
    expect(value).to_have_value(before + "天氣")
    expect(target).to_be_focused()
    assert page.locator("html").get_attribute("data-theme") == "light"
    assert widget.locator("[name=stop]:not([aria-disabled])").count() == 0
    assert widget.get_attribute("data-result") is None


@pytest.mark.parametrize(
    ("chapter", "cases"),
    [
        ("masks", [("shift", "text", "[name=causal]"), ("lab", "ids", "[name=causal]")]),
        (
            "playground",
            [("playground", name, "[name=own_mask]") for name in ("tokens", "embeddings", "heads")],
        ),
        ("gpt2", [("lab", "text", "[name=off]")]),
        ("build-it", [("softmax", "code", "[name=solution]")]),
    ],
)
def test_a_render_does_not_disturb_a_composition(browser, site_url, chapter, cases):
    with visiting(browser, f"{site_url}zh-Hant/{chapter}/index.html") as page:
        expect(page.locator("[data-editor]:not(:has(.cm-editor))")).to_have_count(0)
        for widget, field, other_control in cases:
            compose_across_a_render(page, page.locator(f"#{widget}"), field, other_control)


def test_search_leaves_the_input_method_its_keys(browser, site_url):
    url = f"{site_url}zh-Hant/glossary/index.html"
    with visiting(browser, url, ready=False) as page:
        ime, field = InputMethod(page), page.get_by_role("searchbox")
        page.keyboard.type("/softmax ")
        expect(page.locator("dialog a").first).to_be_visible()
        ime.compose("zhezhao")
        for key in ("ArrowDown", "Enter", "Escape"):
            ime.press(key)
        ime.commit("遮罩")
        ime.press("Enter")  # the order in which Safari reports it
        expect(page.locator("dialog mark", has_text="遮罩").first).to_be_visible()
        expect(field).to_have_value("softmax 遮罩")
        expect(field).to_be_focused()
        assert page.url == url
