"""The text that is being converted: its blocks, its limits, and the lines on which things stand."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from ...base.problems import Place, Problems, mistake
from ...course.sources import Document
from ...course.yaml_tree import MAX_DEPTH, TOO_DEEP
from .blocks import TABLE_RULE, find_blocks, line_of
from .facts import REFERENCE
from .markdown_text import GAP, without_code

MAX_PARAGRAPH = 20_000
_IGNORED = re.compile(r"[\s<\\]")
_TITLE = re.compile(r"""^title *[:=] *(["']?)([^|> ].*?)\1 *$""", re.MULTILINE)
_CONTAINERS = ("blockquote", "list_item", "call_out", "footnote_reference")
# What a paragraph has swallowed, as on GitHub, though it was surely meant as a block.
_SWALLOWED = {
    r"^ *(?:\xa0|(?:[-+*]|\d{1,2}[.)]|!!!|\?\?\?)[\xa0\u3000])": (
        "a special space here makes no list or indentation; retype it"
    ),
    r"(?<=[:：]\n) {0,3}(\d+[.)]) |(?<=\n) {0,3}(\d+[.)]) (?=.*\n *\d+[.)] )": (
        '"{}" runs on from the text above; put a blank line before a list that does not start at 1'
    ),
    rf"^(?:.*\n)? *{TABLE_RULE.pattern}$": (
        "this table runs on from the text above; put a blank line before it, "
        "and indent its rows alike"
    ),
    r"^ *:::": "this line runs on from the text above; indent it less",
}


class Source:
    """A lesson, or values from the YAML files `documents`."""

    def __init__(self, problems: Problems, documents: Iterable[Document]) -> None:
        self.problems, self.is_yaml = problems, False
        self.prose = self.front_title = ""
        self._files = {one.path: one.text.split("\n") for one in documents}
        self._locators = defaultdict[Path, _Locator](lambda: _Locator(""))
        for path, lines in self._files.items():
            self._locators[path] = _Locator("\n".join(map(without_code, lines)))

    def read(self, text: str, place: Place) -> list[SyntaxTreeNode]:
        self._start, self._lines = place, text.split("\n")
        if self.is_yaml and "\n" not in text and not text.startswith(("$$", r"\[", r"\begin")):
            tokens = [Token("line", "", 0, content=text)]
        else:
            tokens = find_blocks(text)
            self._check(tokens)
        prose = self.prose = self._prose_of(tokens)
        _check_limits(prose, place)
        if not self.is_yaml:
            self._locators[place.path] = _Locator(prose)
        return SyntaxTreeNode(tokens).children

    def _check(self, tokens: list[Token]) -> None:
        depth, last = 0, ""
        for token in tokens:
            first = line_of(token)
            depth += token.nesting * token.type.startswith(_CONTAINERS)
            if depth > MAX_DEPTH:
                raise mistake(self.place_of(first), TOO_DEEP)
            for line, message in _doubts(token):
                self.warn(first + line, message)
            is_second_list = (last, token.type) == ("ordered_list_close", "bullet_list_open")
            if is_second_list and not depth and self._lines[first].startswith("  "):
                self.warn(first, "this list is not nested; indent it to the text of the item above")
            if token.type == "front_matter" and (title := _TITLE.search(token.content)):
                self.front_title = title[2]
            last = token.type

    def _prose_of(self, tokens: list[Token]) -> str:
        """All that is read as prose or as a formula, each part on the line where it was written."""
        lines = [""] * len(self._lines)
        for token in tokens:
            text = f"]: {token.meta['url']}" if token.type == "definition" else token.content
            if text and token.type not in ("code_block", "fence", "front_matter"):
                own = (without_code(text) + GAP if len(text) <= MAX_PARAGRAPH else text).split("\n")
                lines[line_of(token) : line_of(token) + len(own)] = own
        return "\n".join(lines)

    def quoted_facts(self) -> dict[str, Place]:
        """The computed numbers in the file, each where it first stands."""
        quoted = sorted({match[0] for match in REFERENCE.finditer(self.prose)})
        return {fact: self.at(REFERENCE.pattern, fact) for fact in quoted}

    def place_of(self, line: int) -> Place:
        """YAML has taken its own line breaks and indentation out of a value."""
        path, start = self._start.path, self._start.line
        if not self.is_yaml:
            return Place(path, start + line)
        wanted, source = self._lines[line].strip(), self._files.get(path, [])
        later = range(start + line, min(start + len(self._lines) * 20, len(source)) + 1)
        return Place(path, next((n for n in later if source[n - 1].strip() == wanted), start))

    def at(self, pattern: str, written: str) -> Place:
        return self._locators[self._start.path].find(pattern, written, self._start)

    def at_match(self, match: re.Match[str]) -> Place:
        return self.at(match.re.pattern, match[0])

    def warn(self, line: int, message: str) -> None:
        self.problems.warn(self.place_of(line), message)


def _doubts(token: Token) -> Iterator[tuple[int, str]]:
    """Each with its line within the block."""
    closer = {"comment": "-->", "caption": "\n///"}.get(token.type, "")
    if closer not in token.content:
        yield 0, f"this {token.type} is never closed; end it with {closer.strip()}"
    elif token.type == "front_matter" and not _TITLE.fullmatch(token.content.strip("-+. \n")):
        yield 0, "front matter is left out, but for its title; put the rest in words.yaml"
    elif token.type == "heading_open" and token.map and len(lines := range(*token.map)) > 2:
        yield len(lines) - 1, "this makes a heading of all the text above; put a blank line between"
    elif token.type == "inline":
        for pattern, message in _SWALLOWED.items():
            if found := re.search(pattern, token.content, re.MULTILINE):
                yield token.content.count("\n", 0, found.start()), message.format(found[0].strip())


class _Locator:
    """Finds the lines of one file on which things stand. Each pattern goes through it once."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines: dict[str, dict[str, list[int]]] = {}
        self._asked: Counter[tuple[str, str, Place]] = Counter()

    def find(self, pattern: str, written: str, start: Place) -> Place:
        """Where the pattern matches as `written`, however that is wrapped.

        Asking again gives the next occurrence. Where there is none, the answer is `start`.
        """
        key = _IGNORED.sub("", written)
        lines = self._index(pattern).get(key, [])
        first = bisect_left(lines, start.line)
        if first == len(lines):
            return start
        nth = min(first + self._asked[pattern, key, start], len(lines) - 1)
        self._asked[pattern, key, start] += 1
        return Place(start.path, lines[nth])

    def _index(self, pattern: str) -> dict[str, list[int]]:
        if pattern not in self._lines:
            index = self._lines[pattern] = defaultdict(list)
            line, counted = 1, 0
            for match in re.finditer(pattern, self.text):
                line += self.text.count("\n", counted, match.start())
                counted = match.start()
                index[_IGNORED.sub("", match[0])].append(line)
        return self._lines[pattern]


def _check_limits(prose: str, start: Place) -> None:
    """Beyond these, the parsers take minutes or run out of stack."""
    length = depth = 0
    for number, line in enumerate(prose.split("\n"), start.line):
        place = Place(start.path, number)
        length, depth = (length + len(line.rstrip(GAP)), depth) if line.strip() else (0, 0)
        if length > MAX_PARAGRAPH:
            raise mistake(place, f"a paragraph of over {MAX_PARAGRAPH:,} characters; split it")
        for bracket in re.findall(r"[][(){}]", line):
            depth = depth + 1 if bracket in "[({" else max(depth - 1, 0)
            if depth > MAX_DEPTH:
                raise mistake(place, TOO_DEEP)
