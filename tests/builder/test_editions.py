"""Every language holds the same course, and nothing falls back."""

import re
import shutil

import pytest

from site_builder.base.problems import BuildError
from site_builder.course.languages import Locales
from site_builder.lessons import catalogue
from support.courses import LESSON, WORDS
from support.widgets import Driver

ZH_LESSON, ZH_WORDS = "one/zh-Hant/lesson.md", "one/zh-Hant/words.yaml"


@pytest.fixture
def bilingual(course):
    course.replace("course.yaml", "[en]", "[en, zh-Hant]")
    course.replace(WORDS, "caption: Café.", "title: T\n    caption: It is ((dot.scores)).")
    for page in "home", "one":
        shutil.copytree(course.folder / page / "en", course.folder / page / "zh-Hant")
    assert course.mistakes() == []
    return course


@pytest.mark.parametrize(
    ("name", "old", "new", "messages"),
    [
        (ZH_WORDS, "    title: T\n", "",
         [f'4: "widgets.dot.title" is missing; translate it from {WORDS}:4']),
        (ZH_WORDS, "title: T", "title:",
         [f'4: "widgets.dot.title" is empty; translate it from {WORDS}:4']),
        (ZH_WORDS, "title: One", "title: 一\nsubtitle: 二",
         ['2: "subtitle" is not in the first language; did you mean "title"?']),
        (ZH_WORDS, "((dot.scores))", "11",
         [f'5: "widgets.dot.caption" differs from {WORDS}:5 in ((dot.scores));'
          " use the same placeholders"]),
        (ZH_LESSON, "{#second}", "{#other}",
         [f'1: "## {{#second}}" is missing; add it, as in {LESSON}:7',
          '7: "## {#other}" is not in en; remove it']),
        (ZH_LESSON, "## Second", "### Second",
         [f'1: "## {{#second}}" is missing; add it, as in {LESSON}:7',
          '7: "### {#second}" is not in en; remove it']),
        (ZH_LESSON, "::: widget dot", "",
         [f'1: "::: widget dot" is missing; add it, as in {LESSON}:5']),
        (ZH_LESSON, "::: widget dot\n\n## Second {#second}",
         "## Second {#second}\n\n::: widget dot",
         ['5: "## {#second}" is out of order; "::: widget dot" is next']),
        (ZH_LESSON, "((dot.scores[0][1]))", "11",
         [f'1: "((dot.scores[0][1]))" is missing; add it, as in {LESSON}:3']),
    ],
)  # fmt: skip
def test_a_translation_that_differs_fails(bilingual, name, old, new, messages):
    bilingual.replace(name, old, new)
    assert bilingual.mistakes() == [f"{name}:{message}" for message in messages]


def test_a_missing_edition_fails(bilingual):
    shutil.rmtree(bilingual.folder / "one/zh-Hant")
    advice = "create it, with lesson.md and words.yaml"
    assert bilingual.mistakes() == [f'{ZH_LESSON}:1: there is no folder "zh-Hant"; {advice}']


def test_the_home_page_has_a_lesson_in_every_language_or_in_none(bilingual):
    bilingual.write("home/en/lesson.md", "Welcome.")
    assert bilingual.mistakes() == [
        "home/zh-Hant/lesson.md:1: this lesson is empty or missing; translate home/en/lesson.md:1"
    ]


def test_a_listing_may_translate_its_labels(bilingual):
    for name, label in (LESSON, "Code"), (ZH_LESSON, "程式碼"):
        bilingual.write(name, f"{bilingual.read(name)}\n::: listing {label}=widgets.yaml")
    assert bilingual.soup("zh-Hant").select_one(".listing-label").get_text() == "程式碼"


@pytest.mark.parametrize(
    ("translated", "message"),
    [("other: 有", '"count" is missing'), ("count: 有 {m} 個", "in {m}, {n}; use the same")],
)
def test_interface_strings_must_match_english(course, own_cache, monkeypatch, translated, message):
    course.write("locales/en/made-up.yaml", "count: There are {n}")
    course.write("locales/zh-Hant/made-up.yaml", translated)
    monkeypatch.setattr(catalogue, "LOCALES", course.folder / "locales")
    with pytest.raises(BuildError, match=message):
        catalogue.catalogue("zh-Hant", "made-up", Locales())


@pytest.mark.parametrize(
    ("wrapped", "read"),
    [
        ("注意\n力", "注意力"),
        ("一\n二\n三", "一二三"),
        ("分數，\nsoftmax", "分數，softmax"),
        ("softmax\n（見下）", "softmax（見下）"),
        ("所謂\n**權重**\n就是", "所謂權重就是"),
        ("見[前文](#first)\n所述", "見前文所述"),
        ("所谓\n“权重”\n就是", "所谓“权重”就是"),
        ("權重——\nsoftmax", "權重——softmax"),
        ("用 `x`\n，再用", "用 x，再用"),
        ("𠮷\n祥", "𠮷祥"),
        ("每個\ntoken\n都有", "每個 token 都有"),
        ("the word\n“bank”\nmoves", "the word “bank” moves"),
        ("貓&#32;追", "貓 追"),
        ("寫成 `貓 追`", "寫成 貓 追"),
    ],
)
def test_a_wrapped_line_leaves_a_space_only_beside_latin_text(course, wrapped, read):
    course.append(wrapped)
    course.replace(WORDS, "Café.", ">-\n      " + wrapped.replace("\n", "\n      "))
    soup = course.soup()
    for element in soup.select("p")[-1], soup.figcaption:
        assert element.get_text().replace("\n", " ") == read


def test_spaces_typed_between_chinese_tokens_stay_in_a_lesson(course):
    course.append("貓 追 老鼠")
    assert course.soup().select("p")[-1].get_text() == "貓 追 老鼠"


def test_a_mark_after_a_formula_never_starts_a_line(course):
    course.append("設 $a$ 為 $b$，則")
    assert [span.get_text() for span in course.soup().select(".unbroken")] == ["b，"]


def test_a_chinese_chapter_gives_its_english_title(site):
    html = (site / "zh-Hans/masks/index.html").read_text("utf-8")
    assert 'lang="en">Shapes and masks</span></h1>' in html


def test_two_chinese_sentences_in_a_widget_have_no_space_between_them():
    note = Driver("attention", "book-dropout", "zh-Hant").html.select_one(".dropout-note").text
    assert note.count("。") > 2
    assert not re.search(r"。\s", note.strip())
