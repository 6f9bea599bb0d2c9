"""The text that search looks through: for each language, one entry for each section and term."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Any
from urllib.parse import urljoin

from ..base.cache import fingerprint
from ..course.settings import HOME
from ..lessons.lesson import Lesson

# Not `.*?`, which would crawl through megabytes of previews.
_WIDGET = re.compile(r'<figure class="widget"(?:[^<]++|<(?!/figure>))*+</figure>')
_WIDGET_TEXT = re.compile(
    r'<p class="widget-title">.*?</p>|<figcaption>.*?</figcaption>', re.DOTALL
)
_NOT_PROSE = re.compile(
    r'<(script|pre|button)\b.*?</\1>|<div class="(?:formula|listing-bar).*?</div>'
    r'|<a class="listing-file".*?</a>',
    re.DOTALL,
)
# A widget's own text is left out, unless it marks entries as a glossary does.
_ENTRY = re.compile(r'<(h[23]|dt data-search-entry) id="([^"]+)">(.*?)</(?:h[23]|dt)>', re.DOTALL)
# In such an entry, the link to where it is taught lists the term's names, one to a line.
_TAUGHT = re.compile(r'<a href="([^"]*)" data-search-names="([^"]*)".*?</a>', re.DOTALL)
# A translation may give the English name in full-width brackets after a term.
_BOLD = re.compile(r"<strong>(.*?)</strong>(?:（(.*?)）)?", re.DOTALL)
_SENTENCE_ENDS = (".", "!", "?", "。", "！", "？")
_CITATION = re.compile(r'<li>(?:(?!</li>).)*?<a [^>]*href="https?:.*?</li>', re.DOTALL)
_SOURCES = ("sources", "references", "bibliography", "further-reading")
_ID = re.compile(r'<[^<>]* id="([^"]+)"')
_INLINE_TAG = re.compile(r"</?(?:a|b|bdi|del|code|em|strong|m[a-z]+|span)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class _Section:
    page: str
    chapter: str
    anchor: str
    title: str
    html: str

    def address(self, anchor: str) -> str:
        return f"{self.page}/index.html" + (anchor and f"#{anchor}")


def search_index(edition: dict[str, Lesson]) -> tuple[str, bytes]:
    """The address and text of a classic script, which a page opened from disk can load too."""
    sections = [part for name, page in edition.items() if name != HOME for part in _sections(page)]
    # A term may be taught at a figure or a small heading, which has no entry of its own.
    numbers = {
        section.address(anchor): number
        for number, section in enumerate(sections)
        for anchor in (section.anchor, *_ID.findall(section.html))
    }
    entries = [_entry(section, numbers) for section in sections]
    data = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    # The byte order mark tells the encoding to servers that name none or a wrong one.
    script = f"document.currentScript.entries={data}".encode("utf-8-sig")
    return f"assets/search-index.{fingerprint([script])}.js", script


def searchable_text(lesson: Lesson) -> str:
    """Its prose, with the titles and captions of its figures."""
    return " ".join(f"{section.title} {_text(section.html)}" for section in _sections(lesson))


def _sections(lesson: Lesson) -> Iterator[_Section]:
    chapter = _text(lesson.words["title"])
    sections = (f'<h2 id="{part.id}">{part.title}</h2>{part.body}' for part in lesson.parts)
    html = "".join([str(lesson.words.get("subtitle", "")), "\n", str(lesson.opening), *sections])
    opening, *rest = _ENTRY.split(_NOT_PROSE.sub(" ", _WIDGET.sub(_widget_text, html)))
    found = [("", chapter, opening), *zip(rest[1::4], rest[2::4], rest[3::4], strict=True)]
    for anchor, title, body in found:
        yield _Section(lesson.name, chapter, anchor, _text(title), body)


def _entry(section: _Section, numbers: dict[str, int]) -> dict[str, Any]:
    address = section.address(section.anchor)
    entry: dict[str, Any] = {
        "address": address,
        "chapter": section.chapter,
        "title": section.title,
        "text": _text(_TAUGHT.sub("", section.html)),
    }
    if names := list(_bold_terms(section.html)):
        entry["bold"] = names
    cited = sum(len(_text(item)) for item in _CITATION.findall(section.html))
    if section.anchor in _SOURCES or cited > len(entry["text"]) / 2:
        entry["cites"] = True
    if link := _TAUGHT.search(section.html):
        taught = urljoin(address, unescape(link[1]))
        if taught not in numbers:  # outside the chapters, so the definition has to lead there
            taught = address
        names = unescape(link[2]).splitlines()
        entry["term"] = {"names": names, "address": taught, "section": numbers[taught]}
    return entry


def _bold_terms(html: str) -> Iterator[str]:
    for term, gloss in _BOLD.findall(html):
        if not _text(term).endswith(_SENTENCE_ENDS):
            yield _text(term).rstrip(":：")
            if english := re.match(r"[A-Za-z][ -~]*", _text(gloss)):
                yield english[0].strip()


def _widget_text(widget: re.Match[str]) -> str:
    if "data-search-entry" in widget[0]:
        return widget[0]
    opening_tag = widget[0][: widget[0].index(">") + 1]
    return " ".join([opening_tag, *_WIDGET_TEXT.findall(widget[0])])


def _text(html: str) -> str:
    html = str(html).replace("<msqrt>", "√")  # the sign is drawn, and is no character in MathML
    return " ".join(unescape(_TAG.sub(" ", _INLINE_TAG.sub("", html))).split())
