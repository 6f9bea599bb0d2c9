"""Turns blocks into elements, whose text the parser then goes through."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Protocol
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.util import BLOCK_LEVEL_ELEMENTS, AtomicString, code_escape
from markdown_it.tree import SyntaxTreeNode as Block

from . import footnotes
from .blocks import CALL_OUT, line_of
from .headings import Anchors, Heading
from .markdown_text import without_comments
from .source import Source
from .tables import regular_rows
from .tags import cut_at_blocks, element_of

_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\] *(?:\n|$)", re.IGNORECASE)


class Host(Protocol):
    """What knows the course. Text that it returns is ready."""

    call_out_titles: Mapping[str, str]
    source: Source
    anchors: Anchors

    def embed(self, block: Block) -> str | None: ...


def label_tasks(root: Element) -> None:
    """Gives the checkbox of each "- [x] item" the item's text for its name."""
    for item in root.findall(".//li[@class='task-list-item']"):
        line = item if (item.text or "").strip() else item[0]
        inline = list(takewhile(lambda child: child.tag not in BLOCK_LEVEL_ELEMENTS, line))
        label = Element("label")
        label.text, label[:], line.text = line.text, inline, None
        line[: len(inline)] = [label]


def _content(block: Block) -> str:
    return (block.children[0] if block.type in ("paragraph", "heading") else block).content


class Builder:
    def __init__(self, markdown: Markdown, host: Host, root: Element) -> None:
        self.markdown, self.host, self.root = markdown, host, root
        self.warn = host.source.warn
        self.footnotes: dict[str, int] = {}  # the line of each

    def fill(self, container: Element, blocks: list[Block]) -> None:
        opened = [(container, 0)]  # and the HTML tags in it, each with its line
        for block in blocks:
            parent, text = opened[-1][0], without_comments(_content(block))
            match block.type:
                case "paragraph" | "html" if not self.host.source.is_yaml:
                    self._with_tags(opened, block, text)
                case "paragraph" | "html" | "line":
                    self._paragraph(parent, text, tight=block.hidden)
                case "comment" if "-->" in block.content:  # text may follow it
                    self._paragraph(parent, without_comments(block.content.partition("-->")[2]))
                case "heading" | "tight_heading":
                    self._heading(parent, block, text)
                case "hr":
                    SubElement(parent, "hr")
                case "code_block":
                    code = code_escape(block.content.rstrip())
                    SubElement(SubElement(parent, "pre"), "code").text = AtomicString(f"{code}\n")
                case "rows":
                    self._table(parent, block, text)
                case "bullet_list" | "ordered_list":
                    start = {name: str(number) for name, number in block.attrs.items()}
                    listed = SubElement(parent, block.tag, start)
                    for item in block.children:
                        self.fill(SubElement(listed, "li"), item.children)
                case "blockquote":
                    self._quote(parent, block)
                case "call_out":
                    self.fill(self._call_out(parent, block.content), block.children)
                case "footnote_reference":
                    self._footnote(block)
                case "definition":
                    target = block.meta["url"], block.meta["title"]
                    self.markdown.references.setdefault(block.meta["id"].lower(), target)
                case "caption":
                    self._caption(parent, block, text.partition("\n")[2].removesuffix("///"))
                case "fence" | "formula" | "directive":
                    SubElement(parent, "p").text = self.host.embed(block) or text
        for element, line in opened[1:]:
            self.warn(line, f"this <{element.tag}> is never closed; end it with </{element.tag}>")

    def _with_tags(self, opened: list[tuple[Element, int]], block: Block, text: str) -> None:
        """As in a browser, a <p> ends by itself, and a closing tag that fits none is dropped."""
        for words, tag in cut_at_blocks(text):
            parent = opened[-1][0]
            is_line = parent.tag in ("p", "summary") or (block.hidden and len(opened) == 1)
            self._paragraph(parent, words, tight=is_line)
            if parent.tag == "p":
                opened.pop()
            if tag and not tag["closes"]:
                opened[-1][0].append(element := element_of(tag[0]))
                opened.append((element, line_of(block) + text.count("\n", 0, tag.start())))
            elif tag:
                name = tag["name"].lower().replace("center", "div")
                fitting = [n for n, (one, _) in enumerate(opened) if n and one.tag == name]
                del opened[max(fitting, default=len(opened)) :]

    def _paragraph(self, parent: Element, text: str, *, tight: bool = False) -> None:
        if not (text := re.sub(r"\n +", "\n", text).strip()):
            return
        if not tight:
            SubElement(parent, "p").text = text
        elif len(parent):
            parent[-1].tail = f"{parent[-1].tail or ''}\n{text}"
        else:
            parent.text = f"{parent.text}\n{text}" if parent.text else text

    def _heading(self, parent: Element, block: Block, text: str) -> None:
        bare = text if block.tag else text.lstrip("#")
        heading = SubElement(parent, block.tag or f"h{len(text) - len(bare)}")
        heading.text = re.sub(r"(?<=\}) *#+$", "", bare.strip())
        place = self.host.source.place_of(line_of(block))
        self.host.anchors.headings.append(Heading(heading, place, parent is not self.root))

    def _table(self, parent: Element, block: Block, text: str) -> None:
        lines = text.split("\n")
        rows = len(lines) > 1 and regular_rows(
            lines, lambda row, message: self.warn(line_of(block) + row, message)
        )
        tables = self.markdown.parser.blockprocessors["table"]
        if not rows or not tables.test(parent, "\n".join(rows)):
            return self._paragraph(parent, text)
        tables.run(parent, ["\n".join(rows)])
        parent[-1].set("class", "prose-table scroll")
        if len(rows) == 2:
            del parent[-1][-1]  # the empty row that the parser makes up
        return None

    def _quote(self, parent: Element, block: Block) -> None:
        first = block.children[0] if block.children else block
        if first.type == "paragraph" and (alert := _ALERT.match(_content(first))):
            box = self._call_out(parent, f"!!! {alert[1]}")
            self._paragraph(box, without_comments(alert.string[alert.end() :]))
            self.fill(box, block.children[1:])
        else:
            self.fill(SubElement(parent, "blockquote"), block.children)

    def _call_out(self, parent: Element, opening: str) -> Element:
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
        return box

    def _footnote(self, block: Block) -> None:
        label = block.meta["label"]
        if label.lower() in self.footnotes:
            self.warn(line_of(block), f"a second footnote [^{label}] is left out; rename it")
            return
        self.footnotes[label.lower()] = line_of(block)
        note = footnotes.definition(label)
        self.root.append(note)
        self.fill(note, block.children)

    def _caption(self, parent: Element, block: Block, text: str) -> None:
        if not len(parent) or parent[-1].tag not in ("p", "table"):
            self.warn(line_of(block), "this caption is under no image or table; move it")
            return self._paragraph(parent, text)
        figure = Element("figure", {"class": "captioned"})
        figure.append(parent[-1])
        SubElement(figure, "figcaption").text = text.strip()
        parent[-1] = figure
        return None
