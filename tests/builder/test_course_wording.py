"""The bundled lessons stay true when a teacher reorders them, or builds without the live model."""

import re

import pytest
import yaml

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_course

BY_POSITION = re.compile(
    r"\b(?:first|next|last|previous|earlier|later)\s+chapters?\b"
    r"|(?:[上下前第]|最[後后])一章|前[幾几]章|前面各章|[後后]面?的章[節节]",
    re.IGNORECASE,
)
OWN_TEXT = re.compile(r"your own (?:sentence|text)|自己的(?:句子|文[字本])", re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_no_chapter_is_named_by_its_position(language):
    files = list(BUNDLED_COURSE.glob(f"*/{language}/*"))
    found = {
        path.relative_to(BUNDLED_COURSE).as_posix(): BY_POSITION.findall(path.read_text("utf-8"))
        for path in files
    }
    assert files
    assert {name: phrases for name, phrases in found.items() if phrases} == {}


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_the_home_page_does_not_promise_the_live_model(language):
    words = yaml.safe_load((BUNDLED_COURSE / "gpt2" / language / "words.yaml").read_text("utf-8"))
    assert not OWN_TEXT.search(words["summary"] + words["subtitle"])


@pytest.mark.parametrize("chapter", load_course(BUNDLED_COURSE).settings.chapters)
def test_a_chapter_ends_with_the_same_sources_in_every_edition(chapter):
    links = []
    for lesson in BUNDLED_COURSE.glob(f"{chapter}/*/lesson.md"):
        last_section = lesson.read_text("utf-8").rsplit("\n## ", 1)[1]
        assert last_section.splitlines()[0].endswith("{#sources}")
        links.append(re.findall(r"\]\((https://[^)]+)\)", last_section))
    assert len(links[0]) >= 3
    assert links == [links[0]] * 3


def test_no_chinese_text_looks_back_with_a_word_that_also_means_ahead():
    texts = [
        *BUNDLED_COURSE.glob("*/zh-*/*"),
        *BUNDLED_COURSE.parent.glob("static/py/**/zh-*.yaml"),
    ]
    found = [path for path in texts if re.search("[往向朝]前(看|的距)", path.read_text("utf-8"))]
    assert texts
    assert found == []
