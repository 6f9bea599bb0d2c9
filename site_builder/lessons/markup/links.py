"""Where links and images lead."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown.util import AtomicString

from ...base.problems import Place
from ...course.settings import BUNDLED, HOME, plain_name
from .source import Source

_TARGET = r"""(?<=\][(:])\s*<?[^\s()<>"']*"""  # as much of it as tells it from others
_LETTER = r"[^\W_\u2e80-\U0003ffff]"  # Chinese goes on after an address without a space
BARE_URL = (
    rf"(?<![A-Za-z0-9/=\"'@.])(?:https?://|www\.)"
    rf"(?:{_LETTER}|[_~:/?#@!$&+,;=%.-]|\(\w+\))*(?:{_LETTER}|[/#=]|\(\w+\))"
)
MAIL = r"<([\w.+-]+@[\w-]+(?:\.[\w-]+)+)>"


@dataclass(frozen=True)
class Link:
    page: str
    anchor: str
    written: str
    place: Place


class Links:
    """Those of one page."""

    def __init__(self, page: str, source: Source) -> None:
        self.page, self.source, self.problems = page, source, source.problems
        self.noted: list[Link] = []
        self.image: Callable[[str, Place], dict[str, str]] | None = None  # gives attributes
        self.file: Callable[[str, Place], str] | None = None  # publishes one, and gives its URL
        self.omitted: Collection[str] = ()  # pages that a link may name in vain
        self.is_ours = False  # then such a link is no fault of the course's

    def resolve(self, root: Element) -> None:
        for tag, attribute in (("img", "src"), ("a", "href")):
            for element in root.iter(tag):
                if element.get("role"):
                    continue  # a footnote's
                written = element.get(attribute, "")
                place = self.source.at(_TARGET, re.split(r"""[\s()<>"']""", written)[0])
                with self.problems.gathering():
                    if tag == "a":
                        _lead(element, self.address(written, place))
                    elif self.image:
                        found, asked = self.image(written, place), element.get("style")
                        style = ";".join(filter(None, [found.get("style"), asked]))
                        element.attrib |= found | ({"style": style} if style else {})

    def address(self, written: str, place: Place) -> str:
        """The URL for `#id`, `chapter`, `chapter#id` or a file, noted so that it can be checked.

        It is empty for a bundled page that the course leaves out.
        """
        if re.match(r"(?i)https?://|mailto:", written):
            return written
        path, mark, rest = written.partition("#")
        page, fragment = plain_name(unquote(path)), unquote(rest)
        if "." in page and self.file:  # no page's name has a dot
            return self.file(page, place) + mark + quote(fragment, safe="=&,")
        if page in self.omitted:
            if not self.is_ours:
                advice = f'remove it, or add "{BUNDLED}{page}" to course.yaml'
                self.problems.warn(place, f'the link "{written}" is shown as plain text; {advice}')
            return ""
        self.noted.append(Link(page or self.page, fragment, written, place))
        return page_url(self.page, page) + (fragment and f"#{fragment}") if page else written


def page_url(source: str, target: str) -> str:
    """The relative address of one page from another of the same language."""
    up = "" if source == HOME else "../"
    return f"{up}index.html" if target == HOME else f"{up}{quote(target)}/index.html"


def _lead(link: Element, address: str) -> None:
    if address:
        link.set("href", address)
    else:
        link.tag, link.attrib = "span", {}


def link_to(text: str, address: str) -> Element:
    element = Element("a", href=address)
    element.text = AtomicString(text)
    return element
