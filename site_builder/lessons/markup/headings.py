"""A lesson's title, the levels and ids of its headings, and other places that links lead to."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from ...base.problems import Place, Problems
from .blocks import plain_text
from .markdown_text import without_comments

_OWN_ID = re.compile(r"\s*\{ *#([^{}]*?) *\}$")
_CUT, _TITLE_CUT = "\x02cut\x03", "\x02title\x03"
_STEMS = re.compile(r"site|footnote|equation|listing-\d+")  # the page's own ids are "stem--more"


@dataclass
class Heading:
    element: Element
    place: Place
    is_inside: bool  # another block, where no section can start
    is_named: bool = False  # its id was written
    level: int = 0
    id: str = ""


class Cut(NamedTuple):
    title: str
    opening: str
    sections: list[tuple[str, str, str]]  # the id, heading and body of each


def github_id(text: str) -> str:
    def is_kept(letter: str) -> bool:
        return letter in "- " or unicodedata.category(letter).startswith(
            ("L", "M", "Nd", "Nl", "Pc")
        )

    return "".join(filter(is_kept, text.lower())).replace(" ", "-")


def lacks_ids(blocks: list[SyntaxTreeNode]) -> bool:
    headings = (one for block in blocks for one in block.walk() if one.type == "heading")
    return not all(_OWN_ID.search(without_comments(one.children[0].content)) for one in headings)


def as_label(html: str) -> Markup:
    """A heading's text, fit to stand in a link."""
    return Markup(re.sub(r"</?(?:a|img|br)\b[^>]*>", "", html).strip())


def _loosely(name: str) -> str:
    """Tables of contents differ in case, and in the invisible parts of emoji."""
    return re.sub("[\ufe0f\u200d]", "", name.lower())


class Anchors:
    def __init__(self, widgets: Collection[str], problems: Problems) -> None:
        self.problems = problems
        self.headings: list[Heading] = []
        self.marks: set[str] = set()  # the ids of <a name>
        # A heading without an id tells of a lesson that was written for a repository. What only
        # that repository can show or lead to is then no mistake.
        self.is_from_github = False
        self._written = set(widgets)
        self._ids: dict[str, str] = {}  # by the name that GitHub would give

    def settle(self, prose: str) -> None:
        """The first heading is the title if it is a "#". A later one starts a section, and puts
        those after it one level down."""
        self._written.update(re.findall(r"\{ *#([\w-]+)", prose))
        down = 0
        for number, heading in enumerate(self.headings):
            element, text = heading.element, heading.element.text or ""
            if own := _OWN_ID.search(text):
                element.text, heading.is_named = text[: own.start()], True
            heading.id = own[1] if own else self._new_id(github_id(plain_text(text)))
            down |= element.tag == "h1" and number > 0
            heading.level = min(int(element.tag[1]) + down, 6)
            element.tag, element.attrib = f"h{heading.level}", {"id": heading.id}
            if heading.level == 2 and heading.is_inside and own:
                advice = "a section cannot start inside a block; unindent it"
                self.problems.add(heading.place, advice)

    def mark_cuts(self, root: Element) -> None:
        """The title and the sections' headings lose their tags, which the page gives them."""
        for heading in self.headings:
            element = heading.element
            if mark := {1: _TITLE_CUT, 2: "" if heading.is_inside else _CUT}.get(heading.level):
                element.tag = None  # type: ignore[assignment]
                element.text = mark + (element.text or "")
                element.tail = mark + (element.tail or "")

    def cut(self, html: str) -> Cut:
        before, title, after = html.split(_TITLE_CUT) if _TITLE_CUT in html else (html, "", "")
        opening, *rest = (before + after.lstrip()).split(_CUT)
        ids = [one.id for one in self.headings if one.level == 2 and not one.is_inside]
        return Cut(title, opening, list(zip(ids, rest[::2], rest[1::2], strict=False)))

    def _new_id(self, stem: str) -> str:
        names = (f"{stem}-{number}" if number else stem for number in count())
        name = next(name for name in names if _loosely(name) not in self._ids)
        free = re.sub(r"\s", "-", name) or "section"
        while self._is_taken(free):
            free = f"section-{free}"
        self._ids[_loosely(name)] = free
        return free

    def _is_taken(self, name: str) -> bool:
        stem, dashes, _ = name.partition("--")
        is_ours = stem in self._written or bool(dashes and _STEMS.fullmatch(stem))
        return is_ours or name in self._ids.values()

    def mark(self, element: Element) -> None:
        """It keeps its id, unless that leads to a heading already."""
        name = element.attrib.pop("id", "")
        if name and _loosely(name) not in self._ids and name not in self._written:
            element.set("id", self._new_id(name))
            self.marks.add(element.attrib["id"])

    def find(self, name: str) -> str:
        """The id that a link to "#name" means. Empty for the top of the page."""
        if name in self._written:
            return name
        return self._ids.get(_loosely(name), "" if name in ("top", "readme") else name)
