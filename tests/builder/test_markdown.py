"""Markdown as people write it comes out as on GitHub, or gets a warning with its line."""

import random
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from site_builder.base.problems import Place, Problems
from site_builder.lessons.markup.prose import Prose
from site_builder.site.search import search_index
from support.courses import LESSON, PIXEL, WORDS

COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def ours(text):
    problems = Problems()

    def fence(fence, _):
        return f"<pre><code>{fence.code.replace('<', '&lt;')}</code></pre>"

    cut = Prose("one", {}, problems, fence).blocks(text, Place(Path("a.md")))
    return cut.opening, problems.found


def shape(html):
    """Tags, text and what a reader would notice of the attributes."""
    soup = BeautifulSoup(re.sub("<!--.*?-->", "", html, flags=re.DOTALL), "html.parser")
    for tag in soup.find_all():
        tag.name = {"s": "del"}.get(tag.name, tag.name)
        align = re.search("left|right|center", tag.get("style", ""))
        tag.attrs = {name: tag[name] for name in ("href", "start") if tag.has_attr(name)}
        tag.attrs |= {"align": align[0]} if align else {}
    blocks = "p|li|ul|ol|pre|blockquote|table|thead|tbody|tr|td|th|h[1-6]|hr|br"
    text = re.sub(r"\s+", " ", str(soup).replace("--", "–")).replace(
        " </code></pre>", "</code></pre>"
    )
    return re.sub(rf" ?(</?(?:{blocks})\b[^>]*>) ?", r"\1", text).strip()


INLINES = [
    "cats",
    "nap a lot",
    "*so*",
    "**very**",
    "**_all_**",
    "_so_",
    "~~not~~",
    "a_b_c",
    "`x * y`",
]
INLINES += ["[a](https://a.example/b_c)", "<https://a.example>", r"\*", r"\~", "2 * 3", "a < b & c"]
INLINES += ["``a ` b``", "**a *b* c**", "a <!-- b --> c", "#1", "&copy;"]
LEAVES = [
    "{0}",
    "{0} {1}\n{2}",
    "{0}\\\n{1}",
    "{0}  \n{1}",
    "### {0}",
    "***",
    "```\n- a\n\n# b\n```",
    "~~~~\n```\n~~~~",
    "    code",
    "<!-- a\n\n- b -->",
    "| a | b |\n|:--|--:|\n| c | *d* |",
    "{0}\n\na | b\n--- | :-:\n| c | `d\\|e` |\nf",
    "2017. {0}",
]


def document(rng, depth=0):
    """Blocks in blocks, with and without blank lines, indented as people do and as they slip."""
    text = ""
    for _ in range(rng.randint(1, 3)):
        kind = rng.choice(["leaf", "leaf", "list", "quote"] if depth < 2 else ["leaf"])
        if kind == "leaf":
            block = rng.choice(LEAVES).format(*rng.choices(INLINES, k=3))
        elif kind == "quote":
            block = "> " + document(rng, depth + 1).replace("\n", rng.choice(["\n> ", "\n>"]))
        else:
            mark = rng.choice(["- ", "* ", "+   ", "1. ", "3. ", "10) ", " - "])
            indent = "\n" + " " * (len(mark) + rng.choice([0, 0, 0, 0, 1, 2, -1]))
            items = [document(rng, depth + 1) for _ in range(rng.randint(1, 3))]
            block = rng.choice(["\n", "\n\n"]).join(mark + i.replace("\n", indent) for i in items)
        text += block + rng.choice(["\n", "\n\n"])
    return text.strip("\n")


def test_generated_documents_agree_with_commonmark():
    rng, compared = random.Random(1), 0
    for _ in range(400):
        text = document(rng) + "\n"
        html, warnings = ours(text)
        assert all(1 <= one.place.line <= text.count("\n") for one in warnings)
        if not warnings:
            compared += 1
            assert shape(html) == shape(COMMONMARK.render(text)), text
    assert compared > 250


@pytest.mark.parametrize(
    "text",
    [
        "Three things:\n- a\n- b",
        "Steps:\n1. a\n2. b",
        "Sizes:\n| a | b |\n|---|---|\n| 1 | 2 |",
        "- a\n  - b\n    - c\n- d",
        "- a\n   - b",
        "- a\n\t- b",
        "1. a\n   - b\n2. c",
        "3. a\n4. b",
        "1. a\n\n   More.\n\n2. b",
        "1. a\n\n    More.\n\n2. b",
        "1. a\n   ```\n   b\n   ```\n2. c",
        "- a\n\n1. b",
        "> a\n\n> b",
        "It was written in\n2017. Later came more.",
        "#hashtag",
        "| a |\n|---|",
        "| a | b |\n|---|---|\n|5$|6$|",
        r"\[1\] and \[CLS\]",
        "[a][b]\n\n[b]: https://a.example",
        "<a@b.example>",
    ],
)
def test_as_on_github(text):
    html, warnings = ours(text)
    assert (shape(html), warnings) == (shape(COMMONMARK.render(text)), [])


def texts(soup, selector):
    return [" ".join(found.get_text().split()) for found in soup.select(selector)]


@pytest.mark.parametrize(
    ("text", "selector", "expected"),
    [
        ("| a | b |\n|-|-|\n| $P(a|b)$ | c |", ".prose-table td", ["P(a|b)", "c"]),
        ("| $|x|$ | b |\n|-|-|\n| $P(a\\|b)$ | $\\|x\\|$ |",
         ".prose-table :is(th, td)", ["|x|", "b", "P(a|b)", "‖x‖"]),
        ('```python title="a.py"\nx = 1\n```', ".listing-label, pre", ["a.py", "x = 1"]),
        ("```{.python}\nx\n```", ".listing-label", ["Python"]),
        (r"So \(x^2\) and \( y \).", "math", ["x2", "y"]),
        ("So\n\\[\nx^2\n\\]\nand\n\\[ y \\]", ".formula", ["x2", "y"]),
        ("```math\nx^2\n```", ".formula", ["x2"]),
        ("> $$\n> x\n> $$", "blockquote .formula", ["x"]),
        ("- a\n  $$\n- x\n  $$", "li .formula", ["−x"]),
        ("~~old~~ and ~5 or ~6", "del", ["old"]),
        ("> [!WARNING]\n> Mind.\n> - a", ".admonition.warning > *", ["Warning", "Mind.", "a"]),
        ('??? note "Why"\n    - a\n      - b',
         "details:not([open]) :is(summary, ul ul)", ["Why", "b"]),
        ("???+ tip\n    Yes.", "details[open] > *", ["Tip", "Yes."]),
        ("!!! note\n    In.\nOut.", ".admonition > *", ["Note", "In."]),
        ("- [x] *all* done\n  - a\n- [ ] not", "label:has(> [checked])", ["all done"]),
        ("- [ ] a\n\n- [x] b", "li > p > label:has(> input)", ["a", "b"]),
        ("See https://a.example/b_(c). Or www.a.example，好", "p > a[href^=https]",
         ["https://a.example/b_(c)", "www.a.example"]),
        ("[https://a.example](https://b.example)", "a[href^=https]", ["https://a.example"]),
        ("a[^b]\n\n[^b]: [ ] c", ".footnotes label", ["c↑"]),
        ("###Tight {#tight}", "h3#tight", ["Tight"]),
        ("The tokens <s> and <eos>.", "p:-soup-contains(tokens)", ["The tokens <s> and <eos>."]),
    ],
)  # fmt: skip
def test_what_commonmark_leaves_to_others(course, text, selector, expected):
    course.append(text)
    assert course.warnings() == []
    assert texts(course.soup(), selector) == expected


def test_comments_are_neither_published_nor_searched_nor_checked(course):
    course.append("<!-- secret\n\n## Secret\n[a](#gone) ((no.secret))\n--> Shown.")
    course.append(
        "One <!-- a `secret` -->\ntwo, `<!-- code -->`.\n\n### Three {#c} <!-- secret -->"
    )
    course.replace(WORDS, "Café.", "Café. <!-- secret -->")
    assert course.warnings() == []
    html = course.html()
    assert "secret" not in (html + search_index(course.editions()["en"])[1].decode()).lower()
    assert texts(course.soup(), "p")[-2:] == ["Shown.", "One two, <!-- code -->."]


def test_equations_are_numbered_through_the_page(course):
    course.append(r"By \eqref{b} and $\eqref{a}$, or $1 + \eqref{b}$:")
    course.append("$$\nx \\label{a}\n$$\n\n$$ y $$")
    course.append("\\begin{equation}\nz \\label{b}\n\\end{equation}")
    assert course.warnings() == []
    soup = course.soup()
    assert "1+(2)" in texts(soup, "p math")
    assert texts(soup, ".formula") == ["x(1)", "y", "z(2)"]
    quoted = [
        (a.text, soup.find(id=a["href"][1:]).text) for a in soup.select("a[href^='#equation']")
    ]
    assert quoted == [("(2)", "(2)"), ("(1)", "(1)")]


def test_footnotes_are_numbered_as_they_are_met(course):
    course.append("- a[^z]\n\nb[^Y] c[^z]\n\n[^y]: Why\n    not.\n[^z]: See [it](#first).")
    assert course.warnings() == []
    soup = course.soup()
    notes = [(a.text, soup.find(id=a["href"][1:]).text.split()) for a in soup.select("sup a")]
    assert notes == [("1", ["See", "it.↑"]), ("2", ["Why", "not.↑"]), ("1", ["See", "it.↑"])]
    assert all(soup.find("sup", id=a["href"][1:]) for a in soup.select("[role=doc-backlink]"))


@pytest.mark.parametrize(
    ("size", "style"),
    [("{width=300}", "width:300px"), ('{: width="50%" }', "width:50%"), ("", None)],
)
def test_an_image_takes_a_width_and_a_caption(course, size, style):
    course.write("one/dot.png", PIXEL)
    course.append(f"![A dot](dot.png){size}\n/// caption\nThe *dot*.\n///")
    assert course.warnings() == []
    figure = course.soup().select_one("figure.captioned")
    assert (figure.img.get("style"), figure.text.strip()) == (style, "The dot.")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("```python\nx", 0, "this fence is never closed; end it with ```"),
        ("- a\n  ~~~\n  x\n- b\n\n~~~\n~~~", 1, "this fence is never closed; end it with ~~~"),
        ("<!-- hidden", 0, "this comment is never closed; end it with -->"),
        ("a\nb <!-- c\n\nd -->", 1, "this comment does not end in its paragraph"),
        ('```python hl_lines="1"\nx\n```', 0, 'hl_lines="1" has no effect here'),
        ("| a | b |\n|-|-|\n| 1 | 2 | 3 |", 2, "3 cells in 2 columns, so some are lost"),
        ("| a | b |\n|-|\n| 1 | 2 |", 1, "1 columns here, but 2 in the header"),
        ("- a\n| b |\n|-|", 1, "this table runs on from the text above"),
        ("Then:\n3. a", 1, '"3." runs on from the text above; put a blank line before'),
        ("-\xa0a", 0, "a special space here makes no list or indentation"),
        ("!!! note\n\xa0 \xa0 a", 1, "a special space here"),
        ("1. a\n  - b", 1, "this list is not nested; indent it to the text of the item above"),
        ("a\nb {#b}\n---", 2, "this makes a heading of all the text above"),
        ("a\n    ::: widget dot", 1, "this line runs on from the text above"),
        ("a\n<table><tr></tr></table>", 1, "HTML such as <table> stays text"),
        ("a\nb \\\\(x\\\\)", 1, '"\\\\(" starts no formula here'),
        ("a\nb $ x^2 $", 1, 'a space just inside "$" makes no formula'),
        ("> a\n> <details>\n> b", 1, "this <details> is never closed"),
        ("a\nb[^1]", 1, "there is no footnote [^1]"),
        ("a\n\n[^1]: b", 2, "this footnote is left out"),
        ("a\n$\\eqref{b}$", 1, 'no equation here has the label "b"'),
        ("$$x\\label{a}$$\n$$y\\label{a}$$", 1, 'a second label "a"'),
        ("a\n\\(\\oops\\)", 1, 'cannot typeset "\\oops"'),
        ("a\n\\(see above\\)", 1, '"see above" is taken for words in brackets'),
        ("a\nso \\[x^2\\] is", 1, '"\\[" within a line is a bracket'),
        ("![a](dot.png){widht=3}", 0, "cannot read {widht=3}"),
    ],
)  # fmt: skip
def test_the_rest_gets_a_warning_and_hides_no_section(course, text, line, message):
    course.write("one/dot.png", PIXEL)
    course.append(f"{text}\n\n## Last {{#last}}\n\n[Here](#last).")
    (warning,) = course.warnings()
    assert warning.startswith(f"{LESSON}:{11 + line}: warning: {message}")


def test_an_empty_lesson_gets_a_warning(course):
    course.write(LESSON, "")
    assert course.warnings() == [f"{LESSON}:1: warning: this lesson is empty; write it"]


def test_front_matter_is_left_out(course):
    course.write(LESSON, f"---\ntitle: Mine\ntags: [a]\n---\n{course.read(LESSON)}")
    (warning,) = course.warnings()
    assert warning.startswith(f"{LESSON}:1: warning: front matter is left out")
    assert "tags" not in course.html()


@pytest.mark.parametrize(
    "wrong", ["[a](#gone)", r"$\oops$", "((dot.gone))", "### A {#a b}", "::: no"]
)
@pytest.mark.parametrize(
    "code", ["    {}", "~~~\n{}\n~~~", "<!--\n{}\n-->", "- a\n\n      {}\n\nb"]
)
def test_code_that_looks_like_a_mistake_is_not_blamed_for_it(course, wrong, code):
    course.append(code.format(wrong))
    course.append(wrong)
    (found,) = course.mistakes()
    assert found.startswith(f"{LESSON}:{course.read(LESSON).count(chr(10))}: ")
