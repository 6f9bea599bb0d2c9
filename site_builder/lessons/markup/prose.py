"""Markdown to HTML, with formulas, computed numbers and checked links. HTML in it stays text."""

import re
import string
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.util import AtomicString

from ...base.problems import Place, Problems, mistake
from ...course.languages import marked
from ...course.settings import BUNDLED, HOME, plain_name
from ...course.sources import Document
from ...course.widget_spec import WidgetSpec
from ...course.yaml_tree import TOO_DEEP
from . import footnotes
from .chinese import join_chinese
from .elements import Builder, label_tasks
from .facts import ATTEMPT, REFERENCE, FactError, fill_facts
from .fences import Fence, read_fence
from .images import BRACES, take_size
from .markdown_hooks import Handler, OnBlocks, OnHtml, OnMatch, OnMatchOutsideLinks, OnTree
from .markdown_text import Locator, check_limits, prose_of, without_code, without_comments
from .outline import Block, TooDeepError, outline
from .typesetter import Typesetter

_HEADING_ID = re.compile(r"\s*\{ *#([^{}]*?) *\}$")
_SHORT_CODE = re.compile(r"<code>(?=[^<]*[ -])(?=[^<]{1,22}</code>)")  # such as a shape
# Browsers may break a line after any formula, which would strand the mark that follows it.
_FORMULA_AND_MARK = re.compile(
    r"<math>[^<]*(?:<(?!/math>)[^<]*)*</math>[，。、；：？！）,.;:](?!</span>)"
)
_ROLE = r"\[([^\[\]]+)\]\{\.(q|k|v|kbd|en)\}"
_PLAIN = re.compile(r"(?:[^\W_]|[ ,;:?{}%/，。：；？、（）「」“”·×→]|[.-](?![.-]))*")
_TARGET = r"""(?<=\][(:])\s*<?[^\s()<>"']*"""  # as much of it as tells it from others
_LETTER = r"[^\W_\u2e80-\U0003ffff]"  # Chinese goes on after an address without a space
_BARE_URL = (
    rf"(?<![A-Za-z0-9/=\"'@.])(?:https?://|www\.)"
    rf"(?:{_LETTER}|[_~:/?#@!$&+,;=%.-]|\(\w+\))*(?:{_LETTER}|[/#=]|\(\w+\))"
)
_MAIL = r"<([\w.+-]+@[\w-]+(?:\.[\w-]+)+)>"
# Those that GitHub obeys, but for some that are more often tokens, such as <s>.
_TAG = r"(?i)(?<!\\)<(a|b|br|code|details|div|em|h[1-6]|hr|i|img|kbd|ol|p|pre|span|strong|su[bp]|table|ul)(?=[ />])"  # noqa: E501
_IN_PLACE_OF_TAG = {
    "br": "end the line with a backslash",
    "details": 'write ??? note "Title", then indented text',
    "img": "write ![What it shows](file.png){width=300}",
    "kbd": "write [Ctrl]{.kbd}",
    "sub": "write a formula, such as $x_1$",
    "sup": "write a formula, such as $x^2$",
}


@dataclass(frozen=True)
class Link:
    page: str
    anchor: str
    written: str
    place: Place


@dataclass(frozen=True)
class Heading:
    level: int
    id: str | None
    place: Place


class Prose:
    """Converts a lesson, or values from the YAML files `sources`, noting links and mistakes."""

    def __init__(
        self,
        page: str,
        widgets: Mapping[str, WidgetSpec | None],
        problems: Problems,
        fence: Callable[[Fence, Place], str] = lambda fence, _: escape(fence.code),
        sources: Iterable[Document] = (),
    ) -> None:
        self.page, self.widgets, self.problems = page, widgets, problems
        self.links: list[Link] = []
        self.headings: list[Heading] = []
        self.call_out_titles: Mapping[str, str] = {}
        self.directive: Callable[[str, Place], str] | None = None
        self.image: Callable[[str, Place], dict[str, str]] | None = None  # gives attributes
        self.file: Callable[[str, Place], str] | None = None  # publishes one, and gives its URL
        self.omitted: Collection[str] = ()  # pages that a link may name in vain
        self.is_ours = False  # then such a link is no fault of the course's
        self.foreign: Mapping[Path, str] = {}  # sources in another language than their page
        self._fence = fence
        self._sources = {one.path: one.text.split("\n") for one in sources}
        self._locators = defaultdict[Path, Locator](lambda: Locator(""))
        for path, lines in self._sources.items():
            self._locators[path] = Locator("\n".join(map(without_code, lines)))
        self._folded = False
        self._markdown = Markdown(
            extensions=["smarty", "tables", "pymdownx.tasklist", "pymdownx.tilde"],
            extension_configs={"pymdownx.tilde": {"subscript": False}},
            output_format="html",
        )
        self._typesetter = Typesetter(widgets, problems, self._markdown.htmlStash, self._at)
        self._take_part(self._markdown)

    def _take_part(self, markdown: Markdown) -> None:
        markdown.ESCAPED_CHARS = list(string.punctuation)
        markdown.preprocessors.deregister("html_block")
        markdown.inlinePatterns.deregister("html")
        markdown.inlinePatterns.deregister("automail")
        markdown.parser.blockprocessors.register(OnBlocks(self._build), "outline", 200)
        inline: list[tuple[float, str, Handler]] = [
            *self._typesetter.patterns(),
            (185, ATTEMPT.pattern, self._fact),
            (183, r"(?<!\\)\\\{", lambda _: self._stash("&#123;")),  # never a placeholder
            (182, _TAG, self._tag),
            (181, r"(?<!\\)<!--", self._open_comment),
            (179, r"\\\n", lambda _: Element("br")),
            (176, footnotes.REFERENCE + r"(?!\()", self._footnote),
            (175, _ROLE, _role),
            (110, _MAIL, lambda match: _link(match[1], f"mailto:{match[1]}")),
        ]
        for priority, pattern, handle in inline:
            markdown.inlinePatterns.register(OnMatch(pattern, handle), str(priority), priority)
        bare = OnMatchOutsideLinks(_BARE_URL, self._bare_link)
        markdown.inlinePatterns.register(bare, "bare", 105)
        markdown.treeprocessors.register(OnTree(self._finish), "finish", 15)
        markdown.treeprocessors.register(OnTree(self._resolve_links), "links", -1)
        wraps = OnHtml(lambda html: join_chinese(html, folded=self._folded))
        markdown.postprocessors.register(wraps, "wraps", 40)

    def blocks(self, text: str, place: Place) -> str:
        """A whole Markdown file."""
        return self._convert(text, place)

    def phrase(self, text: str, place: Place) -> str:
        """A value from YAML. A lone paragraph loses its <p>, and a lone line is never a list."""
        html, language = self._phrase(text, place), self.foreign.get(place.path)
        return marked(html, language) if language else html

    def _phrase(self, text: str, place: Place) -> str:
        self._folded = True
        if _PLAIN.fullmatch(text):
            return join_chinese(text, folded=True)
        html = self._convert(text, place)
        lone = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
        return html[3:-4] if lone else html

    def _convert(self, text: str, place: Place) -> str:
        self._place, self._lines = place, text.split("\n")
        with self.problems.gathering():
            try:
                self._outline = self._outline_of(text)
                prose = prose_of(self._outline)
                check_limits(prose, place)
                if not self._folded:
                    self._locators[place.path] = Locator(prose)
                html = self._markdown.reset().convert("the outline")
            except TooDeepError as error:
                raise mistake(self._place_of(error.args[0]), TOO_DEEP) from None
            except RecursionError:
                raise mistake(place, "this text is nested too deeply; flatten it") from None
            html = _SHORT_CODE.sub('<code class="unbroken">', html)
            return _FORMULA_AND_MARK.sub(r'<span class="unbroken">\g<0></span>', html)
        return ""

    def _outline_of(self, text: str) -> Block:
        if self._folded and "\n" not in text and not text.startswith(("$$", r"\[", r"\begin")):
            return Block("document", 0, children=[Block("paragraph", 0, lines=[text])])
        return outline(text, self.warn)

    def quoted_facts(self) -> dict[str, Place]:
        """The computed numbers in the file, each where it first stands."""
        text = self._locators[self._place.path].text
        quoted = sorted({match[0] for match in REFERENCE.finditer(text)})
        return {fact: self._at(REFERENCE.pattern, fact) for fact in quoted}

    def _place_of(self, line: int) -> Place:
        """YAML has taken its own line breaks and indentation out of a value."""
        path, start = self._place.path, self._place.line
        if not self._folded:
            return Place(path, start + line)
        wanted, source = self._lines[line].strip(), self._sources.get(path, [])
        later = range(start + line, min(start + len(self._lines) * 20, len(source)) + 1)
        return Place(path, next((n for n in later if source[n - 1].strip() == wanted), start))

    def _at(self, pattern: str, written: str) -> Place:
        return self._locators[self._place.path].find(pattern, written, self._place)

    def _at_match(self, match: re.Match[str]) -> Place:
        return self._at(match.re.pattern, match[0])

    def warn(self, line: int, message: str) -> None:
        self.problems.warn(self._place_of(line), message)

    def _stash(self, html: str) -> str:
        return self._markdown.htmlStash.store(html)

    def _build(self, root: Element) -> None:
        self._builder = Builder(self._markdown, self, root)
        self._builder.fill(root, self._outline.children)

    def embed(self, block: Block) -> str | None:
        """A fence, a formula or a directive. None leaves it as it was typed."""
        place, text = self._place_of(block.line), "\n".join(block.lines)
        if block.kind == "formula":
            return self._typesetter.block(text, place)
        if block.kind == "directive":
            line = without_comments(text).removeprefix(":::").strip()
            return self._stash(self.directive(line, place)) if self.directive else None
        fence = read_fence(block, lambda message: self.problems.warn(place, message))
        if fence.language == "math":
            return self._typesetter.block(f"$${text}$$", place)
        return self._stash(self._fence(fence, place))

    def note_heading(self, element: Element, line: int, *, is_inside: bool) -> None:
        place, text = self._place_of(line), element.text or ""
        if found := _HEADING_ID.search(text):
            element.text = text[: found.start()]
            element.set("id", found[1])
        if element.tag == "h2" and is_inside:
            self.problems.add(place, "a section cannot start inside a block; unindent it")
        self.headings.append(Heading(int(element.tag[1]), element.get("id"), place))

    def _fact(self, match: re.Match[str]) -> str:
        try:
            written = fill_facts(match[0], self.widgets)
        except FactError as error:
            self.problems.add(self._at_match(match), str(error))
            return ""
        return self._stash(f'<span class="fact" translate="no">{escape(written)}</span>')

    def _bare_link(self, match: re.Match[str]) -> Element | None:
        """Not in YAML, whose titles and options stand inside links and buttons."""
        address = match[0] if match[0].startswith("http") else f"https://{match[0]}"
        return None if self._folded else _link(match[0], address)

    def _tag(self, match: re.Match[str]) -> None:
        advice = _IN_PLACE_OF_TAG.get(match[1].lower(), "write Markdown, or put it in backticks")
        if not self._folded:  # GitHub shows no YAML as Markdown
            message = f"HTML such as {match[0]}> stays text; {advice}"
            self.problems.warn(self._at_match(match), message)

    def _open_comment(self, match: re.Match[str]) -> None:
        cause = "this comment does not end in its paragraph, so it is published"
        self.problems.warn(self._at_match(match), f"{cause}; start it on a line of its own")

    def _footnote(self, match: re.Match[str]) -> Element | None:
        if match[1].lower() in self._builder.footnotes:
            return footnotes.reference(match[1])
        advice = f'add a line "{match[0]}: its text" to the lesson'
        self.problems.warn(self._at_match(match), f"there is no footnote {match[0]}; {advice}")
        return None

    def _finish(self, root: Element) -> None:
        for label in footnotes.gather(root):
            advice = f"write [^{label}] where it belongs"
            self.warn(self._builder.footnotes[label], f"this footnote is left out; {advice}")
        for image in root.iter("img"):
            if braces := take_size(image):
                message = f"cannot read {braces}; write {{width=300}} or {{width=50%}}"
                self.problems.warn(self._at(BRACES, braces), message)
        label_tasks(root)
        self._typesetter.number_equations()

    def _resolve_links(self, root: Element) -> None:
        for tag, attribute in (("img", "src"), ("a", "href")):
            for element in root.iter(tag):
                if element.get("role"):
                    continue  # a footnote's
                written = element.get(attribute, "")
                place = self._at(_TARGET, re.split(r"""[\s()<>"']""", written)[0])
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
        self.links.append(Link(page or self.page, fragment, written, place))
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


def _link(text: str, address: str) -> Element:
    element = Element("a", href=address)
    element.text = AtomicString(text)
    return element


def _role(match: re.Match[str]) -> Element:
    text, role = match.groups()
    if role == "kbd":
        element = Element("kbd")
        element.text = AtomicString(text)
        return element
    element = Element("span", {"class": role} | ({"lang": "en"} if role == "en" else {}))
    element.text = text
    return element
