"""Finds Markdown's blocks and their lines, by GitHub's rules for indentation and blank lines.

Python-Markdown wants four spaces and a blank line where GitHub needs neither, and it keeps no line
numbers. So it is given each paragraph, heading and table as found here.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...course.yaml_tree import MAX_DEPTH

Kind = Literal[
    "document", "quote", "list", "item", "call-out", "footnote",
    "paragraph", "heading", "rule", "table", "code",
    "fence", "formula", "comment", "caption", "directive",
]  # fmt: skip

CALL_OUT = re.compile(r'(!!!|\?\?\?\+?) ?([\w-]+(?: +[\w-]+)*)?(?: +"(.*)")? *')
_QUOTE = re.compile(r" {0,3}> ?")
_ITEM = re.compile(r"( *)([-+*]|\d{1,9}[.)])( +|$)")
_FOOTNOTE = re.compile(r"\[\^([\w-]+)\]: *")
_RULE = re.compile(r"([-*_])(?: *\1){2,} *")
_UNDERLINE = re.compile(r"(?:=+|-+) *")
_HEADING = re.compile(r"(#{1,6})(?: +|$|(?=[^#].*\{ *#))(.*)")
_HEADING_END = re.compile(r"(?:^| )#+$|(?<=\})#+$")
_FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*(?:\| *)?")
_ENVIRONMENT = re.compile(r"\\begin\{((?:equation|align|alignat|gather|multline)\*?)\}")
_FRONT_MATTER = re.compile(r"---+ *\n[\w-]+:(?: .*)?\n(?:.*\n){0,100}?(?:---+|\.\.\.) *$", re.M)
_ODD_SPACE = re.compile(r" *(?:\xa0|(?:[-+*]|\d{1,2}[.)]|!!!|\?\?\?)[\xa0\u3000])")
_CONTAINERS = ("document", "quote", "list", "item", "call-out", "footnote")


class TooDeepError(Exception):
    """Its argument is the line."""


@dataclass
class Block:
    kind: Kind
    line: int  # counted from 0
    mark: str = ""  # what opened it: a list's "3.", a heading's "##", a fence's whole line
    indent: int = 0  # that its further lines have
    lines: list[str] = field(default_factory=list)
    children: list["Block"] = field(default_factory=list)
    last: int = 0  # its last line that is not blank
    closer: re.Pattern[str] | None = None  # for a block that runs until a mark
    is_unclosed: bool = False

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(text: str, warn: Callable[[int, str], None]) -> Block:
    return _Scanner(text.expandtabs(4), warn).run()


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


class _Scanner:
    """Each line goes on with some of the open blocks, closes the rest, and may open others."""

    def __init__(self, text: str, warn: Callable[[int, str], None]) -> None:
        self.text, self.lines, self.warn = text, text.split("\n"), warn
        self.open = [Block("document", 0)]
        self.number = 0
        self.kept = 1  # how many of the open blocks this line goes on with
        self._last_closers: dict[re.Pattern[str], int] = {}

    def run(self) -> Block:
        first = 0
        if front := _FRONT_MATTER.match(self.text):
            self.warn(0, "front matter is left out; put the title and the rest in words.yaml")
            first = front[0].count("\n") + 1
        for self.number in range(first, len(self.lines)):  # noqa: B020
            rest = self._continue(self.lines[self.number])
            if rest is not None and rest.strip():
                self._start(rest)
            elif rest is not None:
                self._close()
            if rest is None or rest.strip():
                self._extend()
        self.kept = 1
        self._close()
        return self.open[0]

    def _extend(self) -> None:
        for block in self.open:
            block.last = self.number

    def _continue(self, rest: str) -> str | None:
        """What the open blocks leave of the line; None if one of them takes it all."""
        self.kept = 1
        for block in self.open[1:]:
            is_blank = not rest.strip()
            if block.kind == "quote":
                if not (mark := _QUOTE.match(rest)):
                    break
                rest = rest[mark.end() :]
                for around in self.open[: self.kept + 1]:
                    around.last = self.number
            elif block.kind in ("item", "call-out", "footnote", "code"):
                if is_blank and block.kind == "item" and not block.children:
                    break
                if not (is_blank or _indent(rest) >= block.indent or self._nests(block, rest)):
                    break
                rest = rest[min(block.indent, _indent(rest)) :]
                if block.kind == "code":
                    block.lines.append(rest)
                    self.kept += 1
                    return "" if is_blank else None
            elif block.closer and not (block.is_unclosed and is_blank):
                self.kept += 1
                return self._take(block, rest[min(block.indent, _indent(rest)) :])
            elif block.kind != "list":
                break
            self.kept += 1
        if self.open[-1].kind == "formula":  # its end is known, however its lines are indented
            self.kept = len(self.open)
            return self._take(self.open[-1], rest)
        return rest

    def _nests(self, item: Block, rest: str) -> bool:
        """Two spaces under "1." are surely meant as a sub-list."""
        if item.kind != "item" or not _ITEM.match(rest) or _indent(rest) < _indent(item.mark) + 2:
            return False
        advice = f"indent it by {item.indent - _indent(rest)} more"
        self.warn(self.number, f"GitHub would not nest this item under the one above; {advice}")
        return True

    def _take(self, block: Block, text: str) -> str | None:
        """A line of a block that runs until its closer. Text may follow a comment."""
        end = block.closer.search(text) if block.closer else None
        if not end:
            block.lines.append(text)
            return None
        if block.kind == "formula":
            block.lines.append(text)
        self._extend()
        self.open.pop()
        self.kept = len(self.open)
        return text[end.end() :].strip() or None

    def _close(self) -> None:
        for block in self.open[self.kept :]:
            if block.closer and not block.is_unclosed:
                self._warn_unclosed(block)
        del self.open[self.kept :]

    def _warn_unclosed(self, block: Block) -> None:
        fence = _FENCE.match(block.mark)
        ends = {"comment": "-->", "caption": "///", "formula": "its closing mark"}
        end = fence[0] if fence else ends[block.kind]
        self.warn(block.line, f"this {block.kind} is never closed; end it with {end}")

    def _add(self, kind: Kind, mark: str = "", indent: int = 0, *, stays: bool = True) -> Block:
        self._close()
        if self.open[-1].kind == "list" and kind != "item":
            self.open.pop()
        block = Block(kind, self.number, mark, indent, last=self.number)
        self.open[-1].children.append(block)
        if stays:
            self.open.append(block)
        self.kept = len(self.open)
        if sum(one.kind in _CONTAINERS and one.kind != "list" for one in self.open) > MAX_DEPTH + 1:
            raise TooDeepError(self.number)
        return block

    def _start(self, rest: str) -> None:
        while rest.strip():
            inside = self._start_container(rest)
            if inside is None:
                if not self._start_leaf(rest):
                    self._go_on(rest)
                return
            rest = inside

    @property
    def _paragraph(self) -> Block | None:
        """The open paragraph, if this line has all the marks of the blocks around it."""
        tip = self.open[-1]
        return tip if tip.kind == "paragraph" and self.kept == len(self.open) - 1 else None

    def _start_container(self, rest: str) -> str | None:
        text = rest.lstrip(" ")
        if _indent(rest) >= 4 or _RULE.fullmatch(text):
            return None
        if mark := _QUOTE.match(rest):
            self._add("quote")
            return rest[mark.end() :]
        if (mark := CALL_OUT.fullmatch(text)) and (mark[2] or mark[3]):
            self._add("call-out", text, 4)
            return ""
        if mark := _FOOTNOTE.match(text):
            self._add("footnote", mark[1], 4)
            return text[mark.end() :]
        if not (mark := _ITEM.match(rest)):
            return None
        sign, is_empty = mark[2], mark.end() == len(rest)
        if self._paragraph and (is_empty or (sign[:-1] and int(sign[:-1]) != 1)):
            following = "".join(self.lines[self.number + 1 : self.number + 2])
            if not is_empty and (self._paragraph.lines[-1][-1] in ":：" or _ITEM.match(following)):
                advice = "put a blank line before a list that does not start at 1"
                self.warn(self.number, f'"{sign}" runs on from the text above; {advice}')
            return None  # a wrapped sentence, such as one that ends in "2017."
        width = mark.end(2) + 1 if is_empty or len(mark[3]) > 4 else mark.end()
        self._close()
        if self.open[-1].kind != "list" or self.open[-1].mark[-1] != sign[-1]:
            self._add("list", sign)
        self._add("item", mark[1] + sign, width)
        return rest[width:]

    def _start_leaf(self, rest: str) -> bool:
        text, indent, paragraph = rest.strip(" "), _indent(rest), self._paragraph
        if indent >= 4 and self.open[-1].kind != "paragraph":
            self._add("code", indent=4).lines.append(rest[4:])
        elif indent >= 4 and not text.startswith(("$$", ":::")):
            return False
        elif paragraph and _UNDERLINE.fullmatch(text) and len(paragraph.lines) == 1:
            paragraph.kind, paragraph.mark = "heading", "#" if text[0] == "=" else "##"
            self._extend()
            self._close()
        elif paragraph and _TABLE_RULE.fullmatch(text) and "|" in paragraph.lines[-1]:
            header = paragraph.lines.pop()
            paragraph.last = self.number - 2
            if not paragraph.lines:
                self.open[-2].children.pop()
            table = self._add("table")
            table.line, table.lines = self.number - 1, [header, text]
        elif _RULE.fullmatch(text):
            self._warn_of_underline(text)
            self._add("rule", stays=False)
        elif mark := _HEADING.fullmatch(text):
            if indent and "{#" not in text.replace(" ", ""):
                advice = r'end it with "{#some-id}", or write \# for the sign'
                self.warn(self.number, f"this heading has no id, and stays text; {advice}")
                return False
            self._add("heading", mark[1], stays=False).lines = [_HEADING_END.sub("", mark[2])]
        elif text.startswith(":::"):
            self._add("directive", stays=False).lines = [text]
        elif mark := _FENCE.match(text):
            self._until("fence", text, rf"^ {{0,3}}{mark[0]}+ *$", indent)
        elif text.startswith("<!--"):
            if after := self._take(self._until("comment", "", "-->"), text[2:]):
                self._go_on(after)
        elif re.fullmatch(r"/// *(?:figure-|table-)?caption", text):
            self._until("caption", text, "^ */// *$")
        elif closer := self._formula_closer(text):
            block = self._until("formula", "", closer)
            if text == "$$":
                block.lines.append(text)
            else:
                self._take(block, text)
        else:
            self._warn_of_underline(text)
            return False
        return True

    def _warn_of_underline(self, text: str) -> None:
        if self._paragraph and _UNDERLINE.fullmatch(text):
            advice = "put a blank line before it"
            self.warn(self.number, f"GitHub would make a heading of the text above this; {advice}")

    def _formula_closer(self, text: str) -> str | None:
        """Only a formula that ends with its line is a block."""
        if text.startswith("$$"):
            opening, closing = "$$", "$$"
        elif text.startswith(r"\[") and not re.match(r"\\\[\w+\\\]", text):  # not "\[CLS\]"
            opening, closing = r"\[", r"\]"
        elif environment := _ENVIRONMENT.match(text):
            opening, closing = environment[0], rf"\end{{{environment[1]}}}"
        else:
            return None
        lines, size = [text[len(opening) :]], 0
        while closing not in lines[-1]:
            size += len(lines[-1]) + 1
            if size > 4000 or self.number + len(lines) == len(self.lines):
                return None
            lines.append(self.lines[self.number + len(lines)])
        return None if lines[-1].partition(closing)[2].strip() else f"{re.escape(closing)} *$"

    def _until(self, kind: Kind, mark: str, closer: str, indent: int = 0) -> Block:
        """One that is never closed ends at a blank line, so that it hides no later section."""
        block = self._add(kind, mark, indent)
        pattern = block.closer = re.compile(closer)
        if pattern not in self._last_closers:
            bare = enumerate(line.lstrip("> ") for line in self.lines)
            self._last_closers[pattern] = max((n for n, s in bare if pattern.search(s)), default=-1)
        if self._last_closers[pattern] < self.number + (kind == "fence"):
            block.is_unclosed = True
            self._warn_unclosed(block)
        return block

    def _go_on(self, rest: str) -> None:
        """A paragraph goes on even without the marks around it, unless they are a call-out's."""
        if _ODD_SPACE.match(rest):
            self.warn(self.number, "a special space here makes no list or indentation; retype it")
        tip, left = self.open[-1], self.open[self.kept : -1]
        is_lazy = tip.kind == "paragraph" and all(one.kind != "call-out" for one in left)
        if not (is_lazy or (tip.kind == "table" and self.kept == len(self.open) - 1)):
            tip = self._add("paragraph")
        elif _TABLE_RULE.fullmatch(rest.strip()):
            advice = "put a blank line before it, and indent its rows alike"
            self.warn(self.number - 1, f"this table runs on from the text above; {advice}")
        tip.lines.append(rest.lstrip(" "))
