"""The text that search looks through: for each language, one entry for each section."""

import json
import re
from collections.abc import Iterator
from html import unescape

from ..caching.cache import fingerprint
from ..lessons.lesson import Lesson
from ..reading.course import HOME

# Not `.*?`, which would crawl through megabytes of previews.
_WIDGET = re.compile(r'<figure class="widget"(?:[^<]++|<(?!/figure>))*+</figure>')
_WIDGET_TEXT = re.compile(
    r'<p class="widget-title">.*?</p>|<figcaption>.*?</figcaption>', re.DOTALL
)
_NOT_PROSE = re.compile(
    r'<(script|pre)\b.*?</\1>|<div class="(?:formula|listing-bar).*?</div>'
    r'|<a class="listing-file".*?</a>',
    re.DOTALL,
)
# A widget's own text is left out, unless it marks entries as a glossary does.
_ENTRY = re.compile(r'<(h[23]|dt data-search-entry) id="([^"]+)">(.*?)</(?:h[23]|dt)>', re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:a|b|code|em|strong|m[a-z]+|span)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def search_index(edition: dict[str, Lesson]) -> tuple[str, bytes]:
    """The address and text of a classic script, which a page opened from disk can load too."""
    entries = [entry for name, page in edition.items() if name != HOME for entry in _entries(page)]
    data = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    # The byte order mark tells the encoding to servers that name none or a wrong one.
    script = f"document.currentScript.entries={data}".encode("utf-8-sig")
    return f"assets/search-index.{fingerprint([script])}.js", script


def _entries(lesson: Lesson) -> Iterator[dict[str, str]]:
    chapter = _text(lesson.words["title"])
    sections = (f'<h2 id="{part.id}">{part.title}</h2>{part.body}' for part in lesson.parts)
    html = "".join([str(lesson.words.get("subtitle", "")), "\n", str(lesson.opening), *sections])
    opening, *rest = _ENTRY.split(_NOT_PROSE.sub(" ", _WIDGET.sub(_widget_text, html)))
    found = [("", chapter, opening), *zip(rest[1::4], rest[2::4], rest[3::4], strict=True)]
    for anchor, title, body in found:
        address = f"{lesson.name}/index.html" + (anchor and f"#{anchor}")
        yield {"address": address, "chapter": chapter, "title": _text(title), "text": _text(body)}


def _widget_text(widget: re.Match[str]) -> str:
    if "data-search-entry" in widget[0]:
        return widget[0]
    return " ".join(_WIDGET_TEXT.findall(widget[0]))


def _text(html: str) -> str:
    return " ".join(unescape(_TAG.sub(" ", _INLINE_TAG.sub("", str(html)))).split())
