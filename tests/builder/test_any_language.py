"""A course adds a language, and may leave gaps in it."""

import shutil

import pytest
from bs4 import BeautifulSoup

from attention_widgets.engine.widget import Widget
from attention_widgets.words import Words
from site_builder.base.paths import BUNDLED_COURSE, LOCALES
from site_builder.commands.cli import main
from site_builder.course.kinds.folders import bundled_kinds
from site_builder.course.languages import marked
from site_builder.course.templating import environment
from site_builder.lessons.widgets.examples import load_example
from site_builder.lessons.widgets.prerender import catalogues_of
from site_builder.models.shards import course_with_models
from support.courses import LESSON, PIXEL, WORDS

SITE = "locales/es/site.yaml"


@pytest.fixture
def spanish(course):
    course.write("course.yaml", "languages: [en, es]\nchapters: [one]\nfallback: true")
    course.write(SITE, "language_name: Español\nprevious: Anterior\nnext:\n")
    return course


def page(course, address="es/one"):
    site = course.build(course.folder / "dist")
    return BeautifulSoup(site[f"{address}/index.html"], "html.parser")


def language_of(soup, text, attribute="lang"):
    """As a screen reader would find it, wherever the text stands."""
    found = soup.body.find_all(string=lambda one: text in one and one.parent.name != "script")
    return {one.find_parent(attrs={attribute: True})[attribute] for one in found}


def test_an_untranslated_page_is_the_first_languages_and_says_so(spanish):
    soup = page(spanish)
    assert soup.html["lang"] == "es"
    for english in "The score is", "Second", "One", "Tiny", "Café.", "Skip to", "not translated":
        assert language_of(soup, english) == {"en"}, english
    assert language_of(soup, "Anterior") == language_of(soup, "Español") == {"es"}
    assert "not translated" not in page(spanish, "en/one").text


def test_a_translated_lesson_borrows_single_words_and_images(spanish):
    spanish.write("one/en/dot.png", PIXEL)
    spanish.append("![A dot](dot.png)")
    spanish.write("one/es/lesson.md", spanish.read(LESSON).replace("The score is", "Vale"))
    spanish.write("one/es/words.yaml", "title: Uno\nwidgets:\n  dot:\n    caption:\n")
    spanish.write("locales/es/dot-product.yaml", "sum: Suma")
    soup = page(spanish)
    found = {text: language_of(soup, text) for text in ("Vale", "Uno", "Suma", "Café.", "Product")}
    assert found == {
        "Vale": {"es"},
        "Uno": {"es"},
        "Suma": {"es"},
        "Café.": {"en"},
        "Product": {"en"},
    }
    assert soup.select_one("main img")["src"].startswith("../../assets/image.")
    assert "not translated" not in soup.text


def test_a_title_may_be_translated_before_its_lesson(spanish):
    spanish.write("one/es/words.yaml", "title: Uno")
    assert language_of(page(spanish), "Uno") == language_of(page(spanish, "es"), "Uno") == {"es"}


def test_a_translation_is_still_held_to_the_first_language(spanish):
    spanish.write("one/es/lesson.md", spanish.read(LESSON).replace("::: widget dot", ""))
    spanish.write("one/es/words.yaml", "title: Uno\nsubtitle: Dos")
    assert [line.split(";")[0] for line in spanish.mistakes()] == [
        'one/es/lesson.md:1: "::: widget dot" is missing',
        'one/es/words.yaml:2: "subtitle" is not in the first language',
    ]


def test_a_mistake_in_a_borrowed_word_is_reported_once_where_it_stands(spanish):
    spanish.replace(WORDS, "Café.", "'[a](#gone)'")
    spanish.write("one/es/words.yaml", "title: Uno")
    (found,) = spanish.mistakes()
    assert found.startswith(f"{WORDS}:4: broken link")


def test_check_says_what_is_left_and_strict_allows_it(spanish, capsys, monkeypatch):
    monkeypatch.chdir(spanish.folder)
    spanish.write("one/es/words.yaml", "title: Uno")
    assert main(["check", "--strict"]) == 0
    _, headline, *files = capsys.readouterr().out.replace("\\", "/").splitlines()
    counts = [int(line.split()[1]) for line in files[1:]]
    assert headline == (
        f"Left to translate into es: 1 of 1 lessons and {sum(counts)} of {sum(counts) + 3} strings"
    )
    assert files[:3] == [
        f"  one/es/lesson.md: all of {LESSON}",
        "  home/es/words.yaml: 1 of 1, the first at home/en/words.yaml:1",
        f"  one/es/words.yaml: 1 of 2, the first at {WORDS}:4",
    ]
    assert [line.split(":")[0].strip() for line in files[3:]] == [SITE, "locales/es/offline.yaml"]


def test_without_fallback_a_language_must_be_whole(spanish):
    spanish.replace("course.yaml", "true", "false")
    assert any(line.startswith(f'{SITE}:1: "skip" is missing') for line in spanish.mistakes())
    shutil.copytree(LOCALES / "en", spanish.folder / "locales/es", dirs_exist_ok=True)
    for name in "home", "one":
        shutil.copytree(spanish.folder / name / "en", spanish.folder / name / "es")
    (found,) = spanish.mistakes()
    assert found.startswith("locales/es/dot-product.yaml:1: this file is missing or empty; ")
    shutil.copy(bundled_kinds()["dot-product"].words("en"), spanish.folder / found.split(":")[0])
    assert not page(spanish).select("bdi")


def test_a_course_in_spanish_alone_shows_our_chapter_in_english(spanish):
    spanish.write("course.yaml", "languages: [es]\nchapters: [bundled:scratchpad]\nfallback: true")
    spanish.write("home/es/words.yaml", "title: Curso")
    assert page(spanish, "es/scratchpad").main["lang"] == "en"
    lesson = (BUNDLED_COURSE / "scratchpad/en/lesson.md").read_text("utf-8")
    spanish.write("scratchpad/es/lesson.md", f"Hola.\n\n{lesson}")
    assert language_of(page(spanish, "es/scratchpad"), "Hola.") == {"es"}


def test_a_course_replaces_single_strings_of_ours_and_a_rebuild_notices(course):
    for word in "Total", "In all":
        course.write("locales/en/dot-product.yaml", f"sum: {word}")
        course.write("locales/en/site.yaml", f"chapter_number: {word} {{number}}")
        soup = page(course, "en/one")
        assert soup.select_one("[aria-current=page]").text == f"{word} 1"
        assert soup.select_one("#dot tfoot th").text == word


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (SITE, "skip: Saltar", f"{SITE}:1: the language has no name"),
        (SITE, "language_name: E\nchapter_number: Tema {n}", f'{SITE}:2: "chapter_number" differs'),
        (SITE, "language_name: E\nskipp: S", f'{SITE}:2: warning: there is no string "skipp"; did'),
        (SITE, "language_name: E #1", f'{SITE}:1: warning: YAML drops "#1"'),
        ("locales/es/qiuz.yaml", "a: b",
         'locales/es/qiuz.yaml:1: warning: nothing reads this file; did you mean "quiz.yaml"?'),
        ("course.yaml", "languages: [en, fr]\nchapters: [one]",
         'course.yaml:1: in the course, "languages" has "fr"; to add it, write "language_name:"'),
        ("course.yaml", "languages: [en, Spanish]\nchapters: [one]",
         'course.yaml:1: in the course, "languages" has "Spanish"; write a code such as es'),
    ],
)  # fmt: skip
def test_a_slip(spanish, name, text, message):
    spanish.write(name, text)
    code, (found,) = spanish.run("check")
    assert (code, found[: len(message)]) == (int("warning" not in message), message)


def test_right_to_left_text_and_the_english_in_it_each_get_their_direction(spanish):
    spanish.replace("course.yaml", "es]", "ar]")
    spanish.write("locales/ar/site.yaml", "language_name: العربية\nprevious: السابق")
    soup = page(spanish, "ar/one")
    assert language_of(soup, "The score is", "dir") == {"ltr"}
    assert language_of(soup, "السابق", "dir") == {"rtl"}
    spanish.write("one/ar/lesson.md", spanish.read(LESSON).replace("The score is", "الدرجة"))
    assert language_of(page(spanish, "ar/one"), "الدرجة", "dir") == {"rtl"}


@pytest.mark.parametrize("name", bundled_kinds())
def test_marking_a_kinds_words_changes_nothing_else(name):
    entry = load_example(bundled_kinds()[name], course_with_models(BUNDLED_COURSE))
    catalogues = catalogues_of(name, entry.kinds, entry.locales)
    words = {key: html for one in catalogues for key, html in one.compiled("en").items()}
    words |= dict.fromkeys(entry.words, "Words")
    links = {f"href.{target}": "#a" for target in entry.hooks.links(entry.spec)}

    def drawn(compiled):
        widget = Widget(name, name, entry.spec, Words(compiled | links), environment())
        soup = BeautifulSoup(widget.render(widget.start()), "html.parser")
        assert not soup.select("svg bdi, textarea bdi")
        for mark in soup.select("bdi, tspan[lang], div[lang=xx]"):
            mark.unwrap()
        return "".join(str(soup).split())

    assert drawn({key: marked(html, "xx") for key, html in words.items()}) == drawn(words)
