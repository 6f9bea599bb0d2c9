"""Checks that parts of the trainer and the GPT-2 figures are on screen together."""

from support.in_view import settle

WINDOWS = [{"width": 390, "height": 720}, {"width": 1280, "height": 800}]

# Hit tests, since a bar that stays or a box that scrolls can hide what lies within the window.
_IS_IN_VIEW = """(elements) => elements.every((it) => {
  const { left, top, bottom, width } = it.getBoundingClientRect();
  const x = left + Math.min(width / 2, 20);
  return [top + 3, bottom - 3].every((y) => it.contains(document.elementFromPoint(x, y)));
})"""


def expect_in_view(*locators):
    """From top to bottom, all at once."""
    settle(locators[0].page)
    handles = [locator.element_handle() for locator in locators]
    locators[0].page.wait_for_function(_IS_IN_VIEW, arg=handles, timeout=30_000)


def scroll_to(locator, edge):
    settle(locator.page)
    locator.evaluate("(it, block) => it.scrollIntoView({block, behavior: 'instant'})", edge)
