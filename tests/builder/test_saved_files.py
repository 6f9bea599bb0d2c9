"""Files as people save them build the same site; the rest are refused by name."""

import json

import pytest

from support.courses import FILES, LESSON, WIDGETS, WORDS, Course

SAVINGS = {
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 LE, CRLF": lambda text: f"\ufeff{text}".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines at the end": lambda text: f"{text}\n\n".encode(),
}
CODE = "one/code.py"


def with_listing(course):
    course.write(CODE, "# é\nx = 1\n")
    course.append("::: listing code.py")
    return course


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """A built site, and its folder, which later builds may share."""
    folder = tmp_path_factory.mktemp("reference")
    return with_listing(Course.tiny(folder / "course")).build(folder / "out"), folder / "out"


@pytest.mark.parametrize("saving", SAVINGS)
def test_encodings_and_line_ends(course, reference, saving):
    with_listing(course)
    for name in *FILES, CODE:
        course.write(name, SAVINGS[saving](course.read(name)))
    site, out = reference
    assert course.build(out) == site


def test_litter_and_awkward_paths(tmp_path, reference):
    course = with_listing(Course.tiny(tmp_path / "我的 course #1 [final] 100%"))
    for folder in ".", "one", "one/en":
        for name in "._lesson.md", ".DS_Store", "lesson.md~", ".words.yaml.swp", "Thumbs.db":
            course.write(f"{folder}/{name}", b"\0\x05\x16\x07\xff")
    assert course.build(tmp_path / "網站 out") == reference[0]


def spec_of(course):
    return json.loads(course.soup().select_one("[data-widget-data]").string)["definition"]["spec"]


def test_tokens_that_look_like_other_things_stay_text(course):
    tokens = ["no", "on", "1.0", "null", "~", "010", "1e3", "True", "2024-01-02", ".nan"]
    course.replace(WIDGETS, "cats, nap", ", ".join(tokens))
    course.replace(WIDGETS, "[[1, 2], [3, 4]]", str([[i, 1] for i in range(10)]))
    course.replace(WIDGETS, "query: nap", "query: null")
    assert spec_of(course)["example"]["tokens"] == tokens


def test_typographic_numbers_empty_keys_and_merges(course):
    course.replace(WIDGETS, "[3, 4]", "[−3, ４．５]")
    course.replace(WIDGETS, "  query: nap", "  <<: {query: nap, kind: quiz}\n  book:")
    course.write("course.yaml", f"---\n{course.read('course.yaml')}pages:\n---\n")
    spec = spec_of(course)
    assert (spec["example"]["embeddings"][1], spec["query"], spec["book"]) == ([-3, 4.5], "nap", {})


LEGACY = "the file is not Unicode text; save it as UTF-8"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title: One\nsubtitle: Café".encode("cp1252"), f"2: {LEGACY}"),
        ("title: One\r\nsubtitle: 注意力".encode("big5"), f"2: {LEGACY}"),
        ("title: 注意力".encode("gbk"), f"1: {LEGACY}"),
        ("title: One\rsubtitle: a\r\xe9t\xe9".encode("cp1252"), f"3: {LEGACY}"),
        ("title: One\nsubtitle: Café".encode("utf-16")[:-1], f"2: {LEGACY}"),
        ("title: One\nsubtitle: a\x1bb", "2: an invisible control character, U+001B; remove it"),
        ("title: One\nwidgets:\n\tdot: x", "3: YAML allows no tab here; indent with spaces"),
        ("title: One\ntags: []\ntitle: Two",
         '3: duplicate key "title", also on line 1; remove one'),
        ("title: One\nsubtitle：二\ntags: []",
         '2: this key ends in a full-width colon; write ": "'),
        ("title:One\ntags: []", "1: no space follows this key's colon; add one"),
        ("title: One\nwidgets:\n\u3000dot:\n    title: x",
         "3: this space is a special one; retype it"),
        ('title: "$\\sqrt{d}$"', "1: a backslash is special in double quotes; use single quotes"),
        ('title: "$\\alpha$"', "1: a backslash is special in double quotes; use single quotes"),
        ('title: "$\\times$"', "1: a backslash is special in double quotes; use single quotes"),
        ("```yaml\ntitle: One\n```", "1: this line belongs to Markdown, not to YAML; remove it"),
        ("title: !important", '1: YAML drops "!important"; put quotes around this text'),
        ("title: *One*", "1: this is not valid YAML"),
        ("title: One: two", "1: this is not valid YAML"),
        ("tags: [a, b\ntitle: One\n", "1: a bracket or quote opens here, and is not closed"),
    ],
)  # fmt: skip
def test_a_refusal_names_the_cause(course, content, message):
    course.write(WORDS, content)
    (found,) = course.mistakes()
    assert found.startswith(f"{WORDS}:{message}")


def aliases(first, repeat, levels):
    later = (f"a{i}: &a{i} {repeat.replace('*', f'*a{i - 1}')}" for i in range(1, levels))
    return "\n".join([f"a0: &a0 {first}", *later])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (LESSON, "a" * (2**20 + 1), "1: the file is over 1,048,576 bytes; make it smaller"),
        (WORDS, "a: " + "[" * 100_000, "1: nested more than 20 levels deep; flatten it"),
        (WORDS, aliases("x", "[[*]]", 2000), "11: nested more than 20 levels deep; flatten it"),
        (WORDS, aliases("x", "[*, *, *, *, *, *, *, *, *, *]", 12),
         "6: more than 100,000 values, aliases included; use fewer"),
        (WORDS, aliases("x" * 500_000, "[*, *, *, *, *]", 6),
         "2: more than 2,000,000 characters, aliases included; use fewer"),
        (WORDS, "a: &a [*a]", '1: "*a" names no earlier "&a"'),
        (LESSON, "> " * 5000 + "a", "1: nested more than 20 levels deep; flatten it"),
        (LESSON, "- " * 5000 + "a", "1: nested more than 20 levels deep; flatten it"),
        (LESSON, "[a](" * 4000, "1: nested more than 20 levels deep; flatten it"),
        (LESSON, "*a " * 100_000, "1: a paragraph of over 20,000 characters; split it"),
        (LESSON, "$" + r"\sqrt" * 3000 + " x$", "1: the formula"),
    ],
    ids=lambda value: value[:20],
)  # fmt: skip
def test_limits(course, name, content, message):
    course.write(name, content)
    (found,) = course.mistakes()
    assert found.startswith(f"{name}:{message}")


@pytest.mark.parametrize("form", ["::: listing {}", "![A picture]({})"])
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("../../outside.png", "lies outside the course"),
        ("link.png", "lies outside the course"),
        ("{outside}", "is a full path"),
        ("C:/outside.png", "is a full path"),
        ("attention_core/../../../outside.png", "lies outside the course"),
    ],
)
def test_an_include_cannot_leave_the_course(course, tmp_path, form, path, cause):
    outside = tmp_path / "outside.png"
    outside.write_text("private")
    (course.folder / "one/link.png").symlink_to(outside)
    path = path.format(outside=outside)
    course.append(form.format(path))
    (found,) = course.mistakes()
    assert found.startswith(f'{LESSON}:11: "{path}" {cause}; copy ')
