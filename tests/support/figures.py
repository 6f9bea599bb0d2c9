"""Helpers for a figure that is alone, linked to or embedded."""

from playwright.sync_api import expect

# What keeps the figure that is shown alone from being seen whole, once it has come to rest.
MISFITS = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame)
    const [page, root] = [document.documentElement, document.querySelector("[data-alone]")]
    const box = root.getBoundingClientRect()
    const bar = document.querySelector(".figure-bar").getBoundingClientRect()
    return Object.entries({
        "scrolls": page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
        "is cut off": box.top < -1 || box.left < -1 || box.right > innerWidth + 1,
        "runs under the bar": box.bottom > bar.top + 1,
        "is not alone": [...document.querySelectorAll("[data-widget], main h2, .brand")]
            .some(it => it !== root && it.checkVisibility({visibilityProperty: true})),
    }).filter(([, holds]) => holds).map(([fault]) => `#${root.id} ${fault}`)
}"""
TYPE_SIZE = "it => parseFloat(getComputedStyle(it).fontSize)"


def share(figure):
    """Presses `link`. Returns the link and the embed code."""
    figure.locator("button[name=link]").click()
    expect(figure.locator("[data-share=ready]")).to_be_visible(timeout=90_000)
    return [field.input_value() for field in figure.locator("[data-share] input").all()]


def stored(page):
    """The saved work of all widgets."""
    records = dict(page.evaluate("Object.entries(localStorage)"))
    return {key: text for key, text in records.items() if "/widget/" in key or "/waiting/" in key}
