"""A teacher's mistake reads `file:line: what is wrong; what to do`."""

import os
import shutil
import subprocess

import pytest

from attention_widgets.engine.registry import read_kind
from attention_widgets.kinds import dot_product
from support.courses import COMMAND, ENVIRONMENT, LESSON, WIDGETS, WORDS, snapshot

DOT = 'dot-product widget "dot"'
EDITS = [
    (WIDGETS, "  query: nap", "  query: nap\n  bok: x",
     f'7: unknown key "bok" in {DOT}; did you mean "book"?'),
    (WIDGETS, "  query: nap\n", "", f'1: {DOT} has no "query"; add it'),
    (WIDGETS, "query: nap", "query: dogs",
     f'6: in {DOT}, "query" is "dogs"; choose one of cats, nap'),
    (WIDGETS, "dot-product", "dot-prodcut",
     '2: unknown widget kind "dot-prodcut"; did you mean "dot-product"?'),
    (WIDGETS, "[3, 4]", "[3, four]",
     f'5: "embeddings" in {DOT} is "four"; it should be a number, such as 0.5'),
    (WIDGETS, "[3, 4]", "[3, nan]",
     f'5: "embeddings" in {DOT} is "nan"; it should be a finite number'),
    (WIDGETS, "[3, 4]", "[3]",
     f'5: in {DOT}, "embeddings" has rows of lengths [1, 2]; make them equal'),
    (WIDGETS, "[cats, nap]", "cats nap",
     f'4: "tokens" in {DOT} is "cats nap"; it should be a list, such as [a, b]'),
    (WIDGETS, "nap\n", "nap\n- id: dot\n", '7: a second widget "dot"; rename one'),
    (WORDS, "title: One", "title: One\nsubtitel: x",
     '2: unknown key "subtitel" in this page; did you mean "subtitle"?'),
    (WORDS, "title: One", "title:",
     '1: this page has no title; start lesson.md with "# Title", or write "title:" in words.yaml'),
    (WORDS, "caption:", "captoin:", '4: unknown word "captoin" in "dot"; did you mean "caption"?'),
    (WORDS, "  dot:", "  dots:", '3: "dots" is not on this page; did you mean "dot"?'),
    (WORDS, "Café.", "The set {x}",
     r'4: in widget "dot", "caption" uses {x}, but is offered none; write \{ for a brace'),
    (WORDS, "Café.", ">-\n      Fine.\n      [Not](#frist) fine.",
     '6: broken link "#frist": no such id; did you mean "first"?'),
    ("course.yaml", "[one]", "\n  - one\n  - two", '4: there is no folder "two"; create it'),
    ("course.yaml", "[one]", "[ome]", '2: there is no folder "ome"; did you mean "one"?'),
    ("course.yaml", "[en]", "[zh-hant]",
     '1: in the course, "languages" has "zh-hant"; did you mean "zh-Hant"?'),
]  # fmt: skip
LATEX_ADVICE = r"check its spelling, or define it with \newcommand"
PARAGRAPHS = [
    ("::: widget dott", 'unknown widget "dott", not in widgets.yaml; did you mean "dot"?'),
    ("::: widget dot", 'the id "dot" is used twice on this page; rename one'),
    ("::: wigdet x", 'cannot read "::: wigdet x"; write "::: widget ID" or "::: listing FILE"'),
    (r"So $\fract{1}{2}$.",
     rf'cannot typeset "\fract{{1}}{{2}}" (Unknown command "\fract"); {LATEX_ADVICE}'),
    ("$$\nx^2", r'this "$$" is never closed; close it, or write \$ for a dollar'),
    ("[a](#firs)", 'broken link "#firs": no such id; did you mean "first"?'),
    ("[a](onne#first)", 'broken link "onne#first": no such page; did you mean "one"?'),
    ("[a]()", 'this link is empty; write "#id" or "chapter#id"'),
    ("[a](javascript:go)", 'broken link "javascript:go": no such page; choose one of home, one'),
    ("((dt.scores))", '((dt.scores)) names no widget; did you mean "dot"?'),
    ("$x = ((dot.score))$", '"dot" computes no "score"; did you mean "scores"?'),
    ("((dot.scores[2]))", "((dot.scores[2])) has no such entry; count from 0"),
    ("((dot.scores:.2z))", '((dot.scores:.2z)) has a bad format; try ":.2f" or ":.0%"'),
    ("((dot.scores[0, 1]))", "cannot read ((dot.scores[0, 1])); write ((widget.name[0][1]:.2f))"),
    ("## First {#first}", 'the id "first" is used twice on this page; rename one'),
    ("## Two {#a b}", '"a b" is no id; use A to Z, digits, - and _'),
    ("> ## Quoted {#quoted}", "a section cannot start inside a block; unindent it"),
    ("```pyhton\nx\n```", 'unknown language "pyhton"; try python, shell or text'),
    ("::: listing widget.yaml", 'there is no file "widget.yaml"; did you mean "widgets.yaml"?'),
    ("::: listing attention_core/functional.py:softmx",
     'attention_core/functional.py defines no "softmx"; did you mean "softmax"?'),
    ("![A cat](widgets.yaml)", 'browsers cannot show "widgets.yaml"; save it as PNG, JPEG or SVG'),
    ("![A cat](https://example.org/cat.png)",
     "the site loads nothing from elsewhere; save the image in the chapter's folder"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "old", "new", "message"), EDITS)
def test_a_wrong_spec_or_word(course, name, old, new, message):
    course.replace(name, old, new)
    assert course.mistakes() == [f"{name}:{message}"]


@pytest.mark.parametrize(("paragraph", "message"), PARAGRAPHS)
def test_a_wrong_paragraph(course, paragraph, message):
    course.append(paragraph)
    assert course.mistakes() == [f"{LESSON}:11: {message}"]


def test_each_repeat_has_its_own_line_and_code_is_not_blamed(course):
    course.append("`[a](#gone)`\n\n```text\n[a](#gone)\n```\n\n[a](#gone)\n\n[b](#gone)")
    assert [line.split(": ")[0] for line in course.mistakes()] == [f"{LESSON}:17", f"{LESSON}:19"]


def test_check_reports_everything_at_once_and_writes_nothing(course):
    course.replace("course.yaml", "[one]", "[one, two]")
    course.write("one/sections.yaml", "first:\n  steps: [sofmax]\nsecond:\n  bok: 1\n")
    course.replace(WIDGETS, "  kind", "\tkind")
    course.replace(WORDS, "title: One", "title: One\ntitle: Two")
    course.append(r"$\oops$ and" + "\n[a](#gone)")
    before = snapshot(course.folder.parent)
    assert [line.split(": ")[0] for line in course.mistakes()] == [
        "course.yaml:2",
        f"{LESSON}:11",
        f"{LESSON}:12",
        f"{WORDS}:2",
        "one/sections.yaml:2",
        "one/sections.yaml:4",
        f"{WIDGETS}:2",
    ]
    assert snapshot(course.folder.parent) == before


def test_a_misnamed_file_is_pointed_out(course):
    (course.folder / WIDGETS).rename(course.folder / "one/widgets.yml")
    assert course.mistakes() == [f'{WIDGETS}:1: this file is missing; rename "widgets.yml"']


def test_a_folder_without_a_course(course):
    advice = 'there is no course here; check --content, or start one with "new DIR"'
    assert course.run("check", "--content", "one") == (1, [f"one/course.yaml:1: {advice}"])


def test_a_course_without_a_home(course):
    shutil.rmtree(course.folder / "home")
    advice = "create home/en/words.yaml with the course's title"
    assert course.mistakes() == [f'course.yaml:1: there is no folder "home"; {advice}']


def test_numbers_that_overflow(course):
    course.replace(WIDGETS, "[3, 4]", "[3e300, 4]")
    assert course.mistakes()[0].startswith(f'{WIDGETS}:1: widget "dot" cannot compute with these')


def test_a_kind_that_fails_is_reported_at_the_spec(course, own_cache, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(dot_product, "start", lambda spec: dot_product.State(query=9, key=0))
        read_kind.cache_clear()
        (message,) = course.mistakes()
    read_kind.cache_clear()
    assert message.startswith(f'{WIDGETS}:1: widget "dot" fails (IndexError at ')
    assert f"dot_product{os.sep}__init__.py:" in message


def test_a_failed_build_shows_no_traceback_and_leaves_the_site(course):
    before = course.build(course.folder / "dist")
    course.append("New words, and [a broken link](#secnd).")
    done = subprocess.run(
        COMMAND, cwd=course.folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True
    )
    message = f'{LESSON}:11: broken link "#secnd": no such id; did you mean "second"?\n'
    assert (done.returncode, done.stdout, done.stderr) == (1, "", message)
    assert snapshot(course.folder / "dist") == before
