"""Turns an outline into elements, whose text the parser then goes through."""

import re
from collections.abc import Mapping
from itertools import pairwise, takewhile
from typing import Protocol
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.util import BLOCK_LEVEL_ELEMENTS, AtomicString, code_escape

from . import footnotes
from .markdown_text import without_comments
from .outline import CALL_OUT, Block
from .tables import regular_rows

_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\] *", re.IGNORECASE)


class Host(Protocol):
    """What knows the course. Lines are the outline's, and text that it returns is ready."""

    call_out_titles: Mapping[str, str]

    def warn(self, line: int, message: str) -> None: ...
    def embed(self, block: Block) -> str | None: ...
    def note_heading(self, element: Element, line: int, *, is_inside: bool) -> None: ...


def label_tasks(root: Element) -> None:
    """Gives the checkbox of each "- [x] item" the item's text for its name."""
    for item in root.findall(".//li[@class='task-list-item']"):
        line = item if (item.text or "").strip() else item[0]
        inline = list(takewhile(lambda child: child.tag not in BLOCK_LEVEL_ELEMENTS, line))
        label = Element("label")
        label.text, label[:], line.text = line.text, inline, None
        line[: len(inline)] = [label]


class Builder:
    def __init__(self, markdown: Markdown, host: Host, root: Element) -> None:
        self.markdown, self.host, self.root = markdown, host, root
        self.footnotes: dict[str, int] = {}  # the line of each

    def fill(self, parent: Element, blocks: list[Block], *, tight: bool = False) -> None:
        for block in blocks:
            text = without_comments("\n".join(block.lines))
            match block.kind:
                case "paragraph":
                    self._paragraph(parent, text, tight=tight)
                case "heading":
                    heading = SubElement(parent, f"h{len(block.mark)}")
                    heading.text = text.strip()
                    self.host.note_heading(heading, block.line, is_inside=parent is not self.root)
                case "rule":
                    SubElement(parent, "hr")
                case "code":
                    code = code_escape("\n".join(block.lines).rstrip())
                    SubElement(SubElement(parent, "pre"), "code").text = AtomicString(f"{code}\n")
                case "table":
                    self._table(parent, block)
                case "list":
                    self._list(parent, block)
                case "quote":
                    self._quote(parent, block)
                case "call-out":
                    self._call_out(parent, block.mark, block.children)
                case "footnote":
                    self._footnote(block)
                case "caption":
                    self._caption(parent, block, text)
                case "fence" | "formula" | "directive":
                    SubElement(parent, "p").text = self.host.embed(block) or text

    def _paragraph(self, parent: Element, text: str, *, tight: bool) -> None:
        parts, rest = [], [text]
        while rest:  # each definition of a link's address cuts it in two
            if self.markdown.parser.blockprocessors["reference"].run(parent, rest) is False:
                parts.append(rest.pop(0))
        for part in filter(None, map(str.strip, parts)):
            if not tight:
                SubElement(parent, "p").text = part
            elif len(parent):
                parent[-1].tail = f"{parent[-1].tail or ''}\n{part}"
            else:
                parent.text = f"{parent.text}\n{part}" if parent.text else part

    def _table(self, parent: Element, block: Block) -> None:
        lines = without_comments("\n".join(block.lines)).split("\n")
        rows = len(lines) > 1 and regular_rows(
            lines, lambda row, message: self.host.warn(block.line + row, message)
        )
        tables = self.markdown.parser.blockprocessors["table"]
        if not rows or not tables.test(parent, "\n".join(rows)):
            return self._paragraph(parent, "\n".join(lines), tight=False)
        tables.run(parent, ["\n".join(rows)])
        parent[-1].set("class", "prose-table scroll")
        if len(rows) == 2:
            del parent[-1][-1]  # the empty row that the parser makes up
        return None

    def _list(self, parent: Element, block: Block) -> None:
        number = block.mark[:-1]
        listed = SubElement(parent, "ol" if number else "ul")
        if number and int(number) != 1:
            listed.set("start", str(int(number)))
        runs = [block.children, *(item.children for item in block.children)]
        tight = all(b.line == a.last + 1 for run in runs for a, b in pairwise(run))
        for item in block.children:
            self.fill(SubElement(listed, "li"), item.children, tight=tight)

    def _quote(self, parent: Element, block: Block) -> None:
        first = block.children[0] if block.children else block
        if first.kind == "paragraph" and (alert := _ALERT.fullmatch(first.lines[0])):
            del first.lines[0]
            self._call_out(parent, f"!!! {alert[1]}", block.children)
        else:
            self.fill(SubElement(parent, "blockquote"), block.children)

    def _call_out(self, parent: Element, opening: str, blocks: list[Block]) -> None:
        sign, kinds, title = next(CALL_OUT.finditer(opening)).groups()
        kind, *others = (kinds or "note").lower().split()
        folds = sign != "!!!"
        classes = {"class": " ".join(["admonition", kind, *others])}
        box = SubElement(parent, "details" if folds else "div", classes)
        if sign == "???+":
            box.set("open", "open")
        if title is None or (folds and not title):
            known = self.host.call_out_titles.get(kind)
            title = self.markdown.htmlStash.store(known) if known else kind.capitalize()
        if title:
            SubElement(box, "summary" if folds else "p", {"class": "admonition-title"}).text = title
        self.fill(box, blocks)

    def _footnote(self, block: Block) -> None:
        if block.mark.lower() in self.footnotes:
            self.host.warn(block.line, f"a second footnote [^{block.mark}] is left out; rename it")
            return
        self.footnotes[block.mark.lower()] = block.line
        note = footnotes.definition(block.mark)
        self.root.append(note)
        self.fill(note, block.children)

    def _caption(self, parent: Element, block: Block, text: str) -> None:
        if not len(parent) or parent[-1].tag not in ("p", "table"):
            self.host.warn(block.line, "this caption is under no image or table; move it")
            return self._paragraph(parent, text, tight=False)
        figure = Element("figure", {"class": "captioned"})
        figure.append(parent[-1])
        SubElement(figure, "figcaption").text = text.strip()
        parent[-1] = figure
        return None
