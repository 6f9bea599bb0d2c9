"""Every answer of the corpus, typed into its page. The browser runs another Python and NumPy."""

import pytest

from support.browsing import visiting
from widgets.exercise_answers import CONTENT, answers, outsiders

pytestmark = pytest.mark.slow

SAID = """root => [root, ...root.querySelectorAll(".exercise-verdict p")]
    .flatMap(({ dataset }) => Object.values(dataset).join(" ").split(" "))"""


def check(widget, code):
    widget.get_by_role("textbox").fill(code)
    widget.page.keyboard.press("Control+Enter")
    widget.and_(widget.page.locator("[data-result]")).wait_for()


@pytest.mark.parametrize("chapter", ["build-it", "modern", "real-code"])
def test_every_answer_gets_its_verdict(browser, site_url, chapter):
    with visiting(browser, f"{site_url}en/{chapter}/index.html") as page:
        page.locator(".cm-editor").first.wait_for()
        for path in sorted((CONTENT / chapter / "exercises").glob("*.py")):
            widget = page.locator(f"#{path.stem}")
            for wanted, code in answers(path.stem):
                check(widget, code)
                found = widget.get_attribute("data-mistake") or widget.get_attribute("data-result")
                assert found == wanted, code
            for name, wanted, code in [*outsiders(), *outsiders("further"), *outsiders("leaning")]:
                if name == path.stem:
                    check(widget, code)
                    assert wanted <= set(widget.evaluate(SAID)), code
