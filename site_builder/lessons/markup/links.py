"""Where links and images lead."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown.util import AtomicString

from ...base.problems import BuildError, Place
from ...course.includes import IMAGE_TYPES
from ...course.settings import BUNDLED, HOME, plain_name
from .headings import Anchors
from .source import Source

# As much of an address as tells it from others.
_TARGET = r"""(?:(?<=\][(:])|(?<=src=|ref=)|(?<=src=["']|ref=["']))\s*<?[^\s()<>"']*"""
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

    def __init__(self, page: str, source: Source, anchors: Anchors) -> None:
        self.page, self.source, self.anchors = page, source, anchors
        self.problems = source.problems
        self.noted: list[Link] = []
        self.image: Callable[[str, Place], dict[str, str]] | None = None  # gives attributes
        self.file: Callable[[str, Place], str] | None = None  # publishes one, and gives its URL
        self.omitted: Collection[str] = ()  # pages that a link may name in vain
        self.is_ours = False  # then such a link is no fault of the course's
        self.is_page: Callable[[str], bool] = bool
        self._remote: dict[str, str] = {}  # the address that each saved image stands for

    def resolve(self, root: Element) -> None:
        in_links = {image for link in root.iter("a") for image in link.iter("img")}
        links = [link for link in root.iterfind(".//a[@href]") if not link.get("role")]
        for element in *root.iter("img"), *links:  # but for those of footnotes
            written = element.get("href" if element.tag == "a" else "src", "").strip()
            place = self.source.at(_TARGET, re.split(r"""[\s()<>"']""", written)[0])
            if self.anchors.is_from_github and "//" not in written:
                written = written.removeprefix("/").removesuffix("?raw=true")
            with self.problems.gathering():
                if element.tag == "a":
                    _lead(element, self.address(written, place))
                elif self.anchors.is_from_github and re.match(r"(?i)https?://", written):
                    self._show_remote(element, written, place, is_in_link=element in in_links)
                else:
                    self._show(element, written, place)

    def _show(self, image: Element, written: str, place: Place) -> None:
        found = self.image(written, place) if self.image else {}
        style = ";".join(filter(None, [found.get("style"), image.get("style")]))
        image.attrib |= found | ({"style": style} if style else {})

    def _show_remote(self, image: Element, url: str, place: Place, *, is_in_link: bool) -> None:
        """The site asks no other origin for anything, so it shows a saved copy or else a link."""
        name = re.split("[?#]", url)[0].rpartition("/")[2]
        name += "" if name.lower().endswith(IMAGE_TYPES) else ".png"
        advice = "save it in the chapter's folder, and name that file here"
        if self._remote.setdefault(name, url) == url:
            advice = f"""save it as "{unquote(name)}" in the chapter's folder"""
            with suppress(BuildError):
                return self._show(image, name, place)
        self.problems.warn(place, f"an image on another site is only linked to; {advice}")
        image.text = AtomicString(image.get("alt") or unquote(name))
        image.tag, image.attrib = "a", {"class": "remote-image"}
        return _lead(image, "" if is_in_link else url)

    def address(self, written: str, place: Place) -> str:
        """The URL for `#id`, `chapter`, `chapter#id` or a file, noted so that it can be checked.

        It is empty for a bundled page that the course leaves out.
        """
        if re.match(r"(?i)https?://|mailto:", written):
            return written
        path, mark, rest = written.partition("#")
        page, fragment = plain_name(unquote(path)), unquote(rest)
        is_lenient = self.anchors.is_from_github
        if is_lenient and not written:
            return ""
        # No page's name has a dot, but a repository's files may have none either.
        if self.file and ("." in page or (is_lenient and page and not self.is_page(page))):
            try:
                return self.file(page, place) + mark + quote(fragment, safe="=&,")
            except BuildError as error:
                if not is_lenient:
                    raise
                cause = error.problems[0].message.rpartition("; ")[0]
                advice = "put a file in the chapter's folder, or link to its URL"
                self.problems.warn(place, f"a link is shown as text, since {cause}; {advice}")
                return ""
        if not page and (meant := self.anchors.find(fragment)) != fragment:
            fragment, written = meant, f"#{meant}"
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
        link.tag = "span"
        link.attrib.pop("href", "")


def link_to(text: str, address: str) -> Element:
    element = Element("a", href=address)
    element.text = AtomicString(text)
    return element
