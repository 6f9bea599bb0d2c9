"""What a lesson's Markdown becomes."""

import pytest
from bs4 import BeautifulSoup

from support.courses import LESSON, PIXEL, WIDGETS, WORDS

TEXTS = [
    "{{ 7 * 7 }} and {{name}}",
    "{% include x %} {# note #}",
    "<script>alert(1)</script>",
    "<video src=x onerror=alert(1)> <b>bold</b> <!doctype x>",
    "a line and then\n{{ more }}",
    "a line and then\n{: onclick=alert(1) }",
    "It costs $5 and then $6.",
]


@pytest.mark.parametrize("text", TEXTS)
def test_templates_and_html_stay_text(course, text):
    course.append(text)
    course.replace(WORDS, "Café.", "|-\n      " + text.replace("\n", "\n      "))
    soup = course.soup()
    for element in soup.select("p")[-1], soup.figcaption:
        assert (element.get_text(), element.attrs, element.find()) == (text, {}, None)


def test_braces_after_emphasis_or_in_a_cell_stay_text(course):
    course.append("*a*{{b}}\n\n| head |\n|---|\n| c {{d}} |\n\n### Use {{e}} {#use}")
    soup = course.soup()
    found = [soup.select(tag)[-1].get_text() for tag in ("p", "td", "h3#use")]
    assert found == ["a{{b}}", "c {{d}}", "Use {{e}}"]


def test_tokens_and_titles_stay_text_in_the_page(course, tmp_path):
    course.replace(WIDGETS, "cats", "'</script><b>{{x}}'")
    course.replace(WORDS, "One", "'1. <i>{{ x }}</i>'")
    page = BeautifulSoup(course.build(tmp_path / "out")["en/one/index.html"], "html.parser")
    assert page.h1.get_text() == "1. <i>{{ x }}</i>"
    assert "</script><b>{{x}}" in page.select_one("#dot [data-widget-body]").get_text()


def test_an_escaped_brace_is_no_placeholder(course):
    course.replace(WORDS, "Café.", r"The set \{x}")
    assert course.soup().figcaption.get_text() == "The set {x}"


def test_computed_numbers_in_text_and_formulas(course):
    course.append("((dot.scores[1]:.0f)) and $s = ((dot.lengths[1]:.1f))$")
    soup = course.soup()
    assert [fact.get_text() for fact in soup.select(".fact")] == ["11.0000", "[11, 25]"]
    assert soup.select("math")[-1].get_text() == "s=5.0"


def test_a_listing_may_have_spaces_and_chinese_in_its_path_and_stand_in_a_call_out(course):
    course.write("共用/my code.py", "def a():\n    return 1 < 2\n\n\ndef b(): ...\n")
    course.append('!!! note "See"\n    ::: listing "My tab=../共用/my code.py:a"')
    listing = course.soup().select_one(".admonition .listing")
    assert listing.select_one(".listing-label").get_text() == "My tab"
    assert listing.code.get_text() == "def a():\n    return 1 < 2"
    assert listing.a["href"] == "code/_/%E5%85%B1%E7%94%A8/my%20code.py"


@pytest.mark.parametrize("name", ["one/en/my 图.png", "one/my 图.png"])
@pytest.mark.parametrize("written", ["my 图.png", "my%20图.png", "<my 图.png>"])
def test_an_image_lies_beside_the_lesson_or_in_the_chapter(course, name, written):
    course.write(name, PIXEL)
    course.append(f"![A dot]({written})")
    image = course.soup().img
    assert image["alt"] == "A dot"
    assert image["src"].startswith("../../assets/image.")


def test_images_are_copied_into_the_site(course, tmp_path):
    course.write("one/dot.png", PIXEL)
    course.write("home/en/lesson.md", "![A dot](../../one/dot.png)")
    site = course.build(tmp_path / "out")
    source = BeautifulSoup(site["en/index.html"], "html.parser").select_one("main img")["src"]
    assert site[source.removeprefix("../")] == PIXEL


def test_a_chapter_may_be_named_in_chinese_with_a_space(course, tmp_path):
    course.replace(LESSON, "(#first)", "(第一%20章#first)")
    (course.folder / "one").rename(course.folder / "第一 章")
    course.replace("course.yaml", "one", "第一 章")
    site = course.build(tmp_path / "out")
    assert b'href="%E7%AC%AC%E4%B8%80%20%E7%AB%A0/index.html"' in site["en/index.html"]
    assert "en/第一 章/index.html" in site


def test_a_short_shape_is_never_broken_across_lines(course):
    course.append("`[batch, tokens]`, `x` and `a much longer piece of code than a phone fits`")
    assert [code.get_text() for code in course.soup().select("code.unbroken")] == [
        "[batch, tokens]"
    ]
