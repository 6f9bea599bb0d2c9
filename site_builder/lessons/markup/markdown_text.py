"""Looks at Markdown as text: its parser keeps no line numbers, and has no limits."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict

from ...base.problems import Place, mistake
from ...course.yaml_tree import MAX_DEPTH, TOO_DEEP
from .outline import Block

MAX_PARAGRAPH = 20_000
GAP = "\x02"  # as in the parser's own stand-ins: nothing is matched across it

CODE = r"(?<![`\\])(?P<ticks>`++)[^\x02]+?(?<!`)(?P=ticks)(?!`)"
_CODE_OR_COMMENT = re.compile(rf"{CODE}|(?P<comment>(?<!\\)<!--.*?-->)", re.DOTALL)
_IGNORED = re.compile(r"[\s<\\]")


def without_comments(text: str) -> str:
    """A comment on lines of its own takes them with it."""
    if "<!--" not in text:
        return text
    kept = _CODE_OR_COMMENT.sub(lambda match: "" if match["comment"] else match[0], text)
    return re.sub(r"\n *(?=\n)", "", kept).strip()


def without_code(text: str) -> str:
    """With code and comments blanked, and its lines in place."""
    return _CODE_OR_COMMENT.sub(lambda match: GAP + "\n" * match[0].count("\n"), text)


def prose_of(document: Block) -> str:
    """All that is read as prose or as a formula, each part on the line where it was written."""
    lines = [""] * (document.last + 1)
    for block in document.walk():
        own = [block.mark] if block.kind == "call-out" else block.lines
        if own and block.kind not in ("code", "fence", "comment"):
            first = block.line + (block.kind == "caption")
            text = "\n".join(own)
            text = without_code(text) + GAP if len(text) <= MAX_PARAGRAPH else text
            lines[first : first + len(own)] = text.split("\n")
    return "\n".join(lines)


class Locator:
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


def check_limits(prose: str, start: Place) -> None:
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
