"""Markdown to HTML, with formulas, computed numbers and checked links. HTML in it stays text."""

import re
import string
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.util import AtomicString
from markdown_it.tree import SyntaxTreeNode as Block

from ...base.problems import Place, Problems, mistake
from ...course.languages import marked
from ...course.sources import Document
from ...course.widget_spec import WidgetSpec
from . import footnotes
from .blocks import line_of
from .chinese import join_chinese
from .elements import Builder, label_tasks
from .facts import ATTEMPT, FactError, fill_facts
from .fences import Fence, read_fence
from .images import BRACES, take_size
from .links import BARE_URL, MAIL, Links, link_to
from .markdown_hooks import Handler, OnBlocks, OnHtml, OnMatch, OnMatchOutsideLinks, OnTree
from .markdown_text import without_comments
from .source import Source
from .typesetter import Typesetter

_HEADING_ID = re.compile(r"\s*\{ *#([^{}]*?) *\}$")
_SHORT_CODE = re.compile(r"<code>(?=[^<]*[ -])(?=[^<]{1,22}</code>)")  # such as a shape
# Browsers may break a line after any formula, which would strand the mark that follows it.
_FORMULA_AND_MARK = re.compile(
    r"<math>[^<]*(?:<(?!/math>)[^<]*)*</math>[，。、；：？！）,.;:](?!</span>)"
)
_ROLE = r"\[([^\[\]]+)\]\{\.(q|k|v|kbd|en)\}"
_PLAIN = re.compile(r"(?:[^\W_]|[ ,;:?{}%/，。：；？、（）「」“”·×→]|[.-](?![.-]))*")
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
        self.widgets, self.problems = widgets, problems
        self.source = Source(problems, sources)
        self.links = Links(page, self.source)
        self.headings: list[Heading] = []
        self.call_out_titles: Mapping[str, str] = {}
        self.directive: Callable[[str, Place], str] | None = None
        self.foreign: Mapping[Path, str] = {}  # sources in another language than their page
        self._fence = fence
        self._markdown = Markdown(
            extensions=["smarty", "tables", "pymdownx.tasklist", "pymdownx.tilde"],
            extension_configs={"pymdownx.tilde": {"subscript": False}},
            output_format="html",
        )
        self._typesetter = Typesetter(widgets, self._markdown.htmlStash, self.source)
        self._take_part(self._markdown)

    def _take_part(self, markdown: Markdown) -> None:
        markdown.ESCAPED_CHARS = list(string.punctuation)
        markdown.preprocessors.deregister("html_block")
        markdown.inlinePatterns.deregister("html")
        markdown.inlinePatterns.deregister("automail")
        markdown.parser.blockprocessors.register(OnBlocks(self._build), "blocks", 200)
        inline: list[tuple[float, str, Handler]] = [
            *self._typesetter.patterns(),
            (185, ATTEMPT.pattern, self._fact),
            (183, r"(?<!\\)\\\{", lambda _: self._stash("&#123;")),  # never a placeholder
            (182, _TAG, self._tag),
            (181, r"(?<!\\)<!--", self._open_comment),
            (179, r"\\\n", lambda _: Element("br")),
            (176, footnotes.REFERENCE + r"(?!\()", self._footnote),
            (175, _ROLE, _role),
            (110, MAIL, lambda match: link_to(match[1], f"mailto:{match[1]}")),
        ]
        for priority, pattern, handle in inline:
            markdown.inlinePatterns.register(OnMatch(pattern, handle), str(priority), priority)
        bare = OnMatchOutsideLinks(BARE_URL, self._bare_link)
        markdown.inlinePatterns.register(bare, "bare", 105)
        markdown.treeprocessors.register(OnTree(self._finish), "finish", 15)
        markdown.treeprocessors.register(OnTree(self.links.resolve), "links", -1)
        wraps = OnHtml(lambda html: join_chinese(html, folded=self.source.is_yaml))
        markdown.postprocessors.register(wraps, "wraps", 40)

    def blocks(self, text: str, place: Place) -> str:
        """A whole Markdown file."""
        return self._convert(text, place)

    def phrase(self, text: str, place: Place) -> str:
        """A value from YAML. A lone paragraph loses its <p>, and a lone line is never a list."""
        html, language = self._phrase(text, place), self.foreign.get(place.path)
        return marked(html, language) if language else html

    def _phrase(self, text: str, place: Place) -> str:
        self.source.is_yaml = True
        if _PLAIN.fullmatch(text):
            return join_chinese(text, folded=True)
        html = self._convert(text, place)
        lone = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
        return html[3:-4] if lone else html

    def _convert(self, text: str, place: Place) -> str:
        with self.problems.gathering():
            try:
                self._blocks = self.source.read(text, place)
                html = self._markdown.reset().convert("the blocks")
            except RecursionError:
                raise mistake(place, "this text is nested too deeply; flatten it") from None
            html = _SHORT_CODE.sub('<code class="unbroken">', html)
            return _FORMULA_AND_MARK.sub(r'<span class="unbroken">\g<0></span>', html)
        return ""

    def _stash(self, html: str) -> str:
        return self._markdown.htmlStash.store(html)

    def _build(self, root: Element) -> None:
        self._builder = Builder(self._markdown, self, root)
        self._builder.fill(root, self._blocks)

    def embed(self, block: Block) -> str | None:
        """A fence, a formula or a directive. None leaves it as it was typed."""
        place, text = self.source.place_of(line_of(block)), block.content
        if block.type == "formula":
            return self._typesetter.block(text, place)
        if block.type == "directive":
            line = without_comments(text).removeprefix(":::").strip()
            return self._stash(self.directive(line, place)) if self.directive else None
        fence = read_fence(block, lambda message: self.problems.warn(place, message))
        if fence.language == "math":
            return self._typesetter.block(f"$${text}$$", place)
        return self._stash(self._fence(fence, place))

    def note_heading(self, element: Element, line: int, *, is_inside: bool) -> None:
        place, text = self.source.place_of(line), element.text or ""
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
            self.problems.add(self.source.at_match(match), str(error))
            return ""
        return self._stash(f'<span class="fact" translate="no">{escape(written)}</span>')

    def _bare_link(self, match: re.Match[str]) -> Element | None:
        """Not in YAML, whose titles and options stand inside links and buttons."""
        address = match[0] if match[0].startswith("http") else f"https://{match[0]}"
        return None if self.source.is_yaml else link_to(match[0], address)

    def _tag(self, match: re.Match[str]) -> None:
        advice = _IN_PLACE_OF_TAG.get(match[1].lower(), "write Markdown, or put it in backticks")
        if not self.source.is_yaml:  # GitHub shows no YAML as Markdown
            message = f"HTML such as {match[0]}> stays text; {advice}"
            self.problems.warn(self.source.at_match(match), message)

    def _open_comment(self, match: re.Match[str]) -> None:
        cause = "this comment does not end in its paragraph, so it is published"
        self.problems.warn(self.source.at_match(match), f"{cause}; start it on a line of its own")

    def _footnote(self, match: re.Match[str]) -> Element | None:
        if match[1].lower() in self._builder.footnotes:
            return footnotes.reference(match[1])
        advice = f'add a line "{match[0]}: its text" to the lesson'
        message = f"there is no footnote {match[0]}; {advice}"
        self.problems.warn(self.source.at_match(match), message)
        return None

    def _finish(self, root: Element) -> None:
        for label in footnotes.gather(root):
            advice = f"write [^{label}] where it belongs"
            self.source.warn(self._builder.footnotes[label], f"this footnote is left out; {advice}")
        for image in root.iter("img"):
            if braces := take_size(image):
                message = f"cannot read {braces}; write {{width=300}} or {{width=50%}}"
                self.problems.warn(self.source.at(BRACES, braces), message)
        label_tasks(root)
        self._typesetter.number_equations()


def _role(match: re.Match[str]) -> Element:
    text, role = match.groups()
    if role == "kbd":
        element = Element("kbd")
        element.text = AtomicString(text)
        return element
    element = Element("span", {"class": role} | ({"lang": "en"} if role == "en" else {}))
    element.text = text
    return element
