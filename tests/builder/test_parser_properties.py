"""Whatever a file holds, it is read right or refused with its place."""

import re
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.base.problems import BuildError
from site_builder.course.sources import read_text
from site_builder.course.yaml_tree import parse_yaml
from site_builder.lessons.markup.chinese import join_chinese
from support.courses import FILES, LESSON, Course

texts = st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S", "Zs"]), max_size=12)
keys = st.text("abcno_-1.中", min_size=1, max_size=5)
trees = st.recursive(
    texts | st.sampled_from(["no", "on", "null", "1.0", "~", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=10,
)
YAML_PIECES = [
    "- ",
    ": ",
    "\n",
    "  ",
    "\t",
    "&a ",
    "*a",
    "<<: ",
    "!",
    "|",
    "id",
    "kind",
    "-1",
    "1e999",
]
YAML_PIECES += ["---", "\u2028", *"[]{},'\"#?\\x"]
MARKDOWN_PIECES = [
    "\n",
    "\n\n",
    "    ",
    "## ",
    "{#a}",
    "::: ",
    "widget dot",
    "listing ",
    "```",
    "$$",
]
MARKDOWN_PIECES += ["((dot.scores", "))", "[0]", "](", "![", "!!! note", "{.q}", "{{", "- ", "> "]
MARKDOWN_PIECES += ["<!--", "-->", "~~~", "[^a]", "[^a]: ", "??? a", "/// caption", "1. ", "[!TIP]"]
MARKDOWN_PIECES += [r"\(", r"\)", r"\[", r"\]", r"\label{a}", r"\eqref{a}", "{width=1}"]
MARKDOWN_PIECES += ["# ", "<details>", "</details>", "<p onclick=x>", "</div>", "<sub>", "</sub>"]
MARKDOWN_PIECES += ["<a name='a' onclick=x>", "</a>", "<br>", r"\newcommand{\a}{", r"\a", r"\text{"]
MARKDOWN_PIECES += ["<script>", "<b onclick=x>", "|---|", "&#", "&amp;", *'$[](){}*_`\\"|#:<> a中']


def soups(pieces, size):
    return st.lists(st.sampled_from(pieces), max_size=size).map("".join)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("properties")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ATTENTION_COURSE_CACHE", str(made / "cache"))
        yield made


def assert_placed(course):
    """Whether the course builds."""
    code, messages = course.run("check")
    assert messages or not code
    for message in messages:
        name, line = re.match(r"([^:]+):(\d+): .+; .+", message).groups()
        assert 1 <= int(line) <= course.read(name).count("\n") + 1
    return not code


@given(st.dictionaries(keys, trees, min_size=1, max_size=4), st.booleans())
def test_yaml_is_read_as_it_was_written(tree, flow):
    text = yaml.safe_dump(tree, allow_unicode=True, default_flow_style=flow)
    data, lines = parse_yaml(Path("a.yaml"), text)
    assert data == tree
    assert all(key in text.split("\n")[lines[(key,)] - 1] for key in tree)


@given(
    st.lists(texts, min_size=1, max_size=5),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_survives_any_saving(folder, lines, encoding, line_end):
    lines = [f"{line}." for line in lines]
    (folder / "text").write_bytes(line_end.join(lines).encode(encoding))
    assert read_text(folder / "text") == "\n".join(lines) + "\n"


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]), st.binary(max_size=20))
def test_any_bytes_are_text_or_refused(folder, mark, data):
    (folder / "bytes").write_bytes(mark + data)
    try:
        outcome = read_text(folder / "bytes")
    except BuildError as error:
        outcome = f"{error}\n"
    assert re.fullmatch(r"[^\r\0]*\n", outcome)


@settings(max_examples=80)
@given(
    st.sampled_from([name for name in FILES if name.endswith(".yaml")]),
    st.floats(0, 1),
    st.integers(0, 12),
    soups(YAML_PIECES, 3),
)
def test_any_slip_in_yaml_is_placed(folder, name, where, length, typed):
    course = Course.tiny(folder / "yaml")
    text = course.read(name)
    start = int(where * len(text))
    course.write(name, text[:start] + typed + text[start + length :])
    assert_placed(course)


@settings(max_examples=80)
@given(soups(MARKDOWN_PIECES, 12))
def test_any_markdown_is_safe_or_placed(folder, text):
    course = Course.tiny(folder / "markdown")
    course.write(LESSON, text)
    if assert_placed(course):
        html = course.html()
        assert not BeautifulSoup(html, "html.parser").select("script:not([type]), [onclick]")
        assert not re.search("[\x02\x03]", html)  # the parser's own markers


@given(st.text("注意力權重，。「」（）", min_size=1), st.data())
def test_chinese_may_wrap_anywhere(sentence, data):
    wrapped = "".join(letter + data.draw(st.sampled_from(["", "\n"])) for letter in sentence)
    assert join_chinese(wrapped.strip(), folded=False) == sentence
