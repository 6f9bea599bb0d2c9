"""The choice between NumPy and PyTorch, which listings follow and set."""

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.courses import LESSON, WIDGETS, WORDS, Course

PROSE = "\n\n".join(["A paragraph."] * 30)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    course, out = Course.tiny(tmp_path_factory.mktemp("course")), tmp_path_factory.mktemp("site")
    course.write("one/short.py", "import numpy as np\n")
    course.write("one/long.py", "import torch\n" + "x = 1\n" * 40)
    course.write("one/other.py", "import jax\nimport numpy\n")
    course.write(WIDGETS, "")
    course.write(WORDS, "title: One")
    listings = [
        "NumPy=short.py PyTorch=long.py",
        "Theirs=long.py Ours=short.py JAX=other.py",
        "Slow=long.py Fast=long.py",
    ]
    course.write(LESSON, "".join(f"::: listing {one}\n\n{PROSE}\n\n" for one in listings))
    course.build(out)
    with serving(out) as address:
        yield f"{address}en/one/index.html"


def chosen(page):
    return page.locator(".listing-tabs label:has(:checked)")


def test_one_choice_sets_every_listing_in_every_tab_and_nothing_moves(browser, url):
    with visiting(browser, url) as page:
        other = page.context.new_page()
        other.goto(url)
        page.bring_to_front()
        page.add_style_tag(content="* { overflow-anchor: none }")  # as in Safari
        page.get_by_label("PyTorch").check()
        ours = page.get_by_label("Ours", exact=True)
        ours.evaluate("radio => radio.scrollIntoView({block: 'center', behavior: 'instant'})")
        top = ours.bounding_box()["y"]
        expect(chosen(other)).to_have_text(["PyTorch", "Theirs", "Slow"])

        ours.check()
        assert ours.bounding_box()["y"] == pytest.approx(top, abs=1)
        for tab in page, other:
            expect(chosen(tab)).to_have_text(["NumPy", "Ours", "Slow"])

        page.get_by_label("Fast").check()
        page.get_by_label("JAX").check()
        expect(chosen(page)).to_have_text(["NumPy", "JAX", "Fast"])
        page.goto("about:blank")
        page.goto(url)
        expect(chosen(page)).to_have_text(["NumPy", "Ours", "Slow"])
