"""Markdown's blocks and their lines: CommonMark's by markdown-it, and rules for those we add.

Python-Markdown wants four spaces and a blank line where GitHub needs neither, and it keeps no line
numbers. So it is given each paragraph, heading and table as found here.
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from ...course.yaml_tree import MAX_DEPTH
from .formulas import EQUATIONS
from .tags import BLOCK

CALL_OUT = re.compile(r'(!!!|\?\?\?\+?) ?([\w-]+(?: +[\w-]+)*)?(?: +"(.*)")? *')
TABLE_RULE = re.compile(r"(?=.*\|)(?!- )\|? *:?-+:? *(?:\| *:?-+:? *)*(?:\| *)?")
_ENVIRONMENT = re.compile(rf"\\begin\{{((?:{EQUATIONS})\*?)\}}")
_FRONT_MATTER = re.compile(
    r"(?:---+ *\n[\w-]+:(?: .*)?|\+\+\+ *)\n(?:.*\n){0,100}?(?:---+|\.\.\.|\+\+\+) *$", re.M
)
_LONGEST_FORMULA = 4000
_ALL = ["paragraph", "reference", "blockquote", "list"]  # the blocks that another may end

# Given a first line and the line that it must end before: where the block ends, if one starts.
_Extent = Callable[[StateBlock, int, int], int | None]


def find_blocks(text: str) -> list[Token]:
    return _PARSER.parse(text.expandtabs(4))


def plain_text(markdown: str) -> str:
    """What GitHub makes an id from: a line without its marks, tags and images."""
    parts = _INLINE.parseInline(markdown)[0].children or []
    return "".join(part.content for part in parts if part.type in ("text", "code_inline"))


def line_of(block: Token | SyntaxTreeNode) -> int:
    """Its first, counted from 0."""
    return block.map[0] if block.map else 0


def _text(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip(" ")


def _first(lines: range, holds: Callable[[int], object]) -> int:
    return next(filter(holds, lines), lines.stop)


def _end_of_indented(state: StateBlock, start: int, stop: int, indent: int) -> int:
    return _first(
        range(start, stop), lambda line: state.sCount[line] < indent and _text(state, line)
    )


def _end_of_run(state: StateBlock, start: int, stop: int) -> int:
    """The first line that is blank, leaves the blocks around, or starts another block."""
    rules = state.md.block.ruler.getRules("blockquote")
    state.parentType = "table"  # which, unlike a paragraph, a list from any number ends
    return _first(
        range(start, stop),
        lambda line: (
            state.isEmpty(line)
            or state.sCount[line] < state.blkIndent
            or any(starts(state, line, stop, True) for starts in rules)
        ),
    )


def _front_matter(state: StateBlock, line: int, stop: int) -> int | None:
    found = None if line else _FRONT_MATTER.match(state.src)
    return found[0].count("\n") + 1 if found else None


def _table(state: StateBlock, line: int, stop: int) -> int | None:
    """The library's rule would take a formula's bars for borders."""
    has_rule = line + 1 < stop and TABLE_RULE.fullmatch(_text(state, line + 1))
    if has_rule and "|" in _text(state, line) and state.sCount[line + 1] >= state.blkIndent:
        return _end_of_run(state, line + 2, stop)
    return None


def _formula(state: StateBlock, line: int, stop: int) -> int | None:
    """Only a formula that ends with its line is a block, however its lines are indented."""
    text = _text(state, line)
    if text.startswith("$$"):
        opening, closing = "$$", "$$"
    elif text.startswith(r"\[") and not re.match(r"\\\[\w+\\\]", text):  # not "\[CLS\]"
        opening, closing = r"\[", r"\]"
    elif environment := _ENVIRONMENT.match(text):
        opening, closing = environment[0], rf"\end{{{environment[1]}}}"
    else:
        return None
    text, start = text[len(opening) :], state.bMarks[line]
    while closing not in text:
        line += 1
        if line == stop or state.bMarks[line] - start > _LONGEST_FORMULA:
            return None
        text = _text(state, line)
    return None if text.partition(closing)[2] else line + 1


def _html(state: StateBlock, line: int, stop: int) -> int | None:
    starts = re.match(BLOCK, _text(state, line))
    return _end_of_run(state, line + 1, stop) if starts else None


def _directive(state: StateBlock, line: int, stop: int) -> int | None:
    return line + 1 if _text(state, line).startswith(":::") else None


def _tight_heading(state: StateBlock, line: int, stop: int) -> int | None:
    return line + 1 if re.match(r"#{1,6}[^# ].*\{ *#", _text(state, line)) else None


def _until(opening: str, closing: str) -> _Extent:
    """One that is never closed ends at a blank line, so that it hides no later section."""

    def extent(state: StateBlock, line: int, stop: int) -> int | None:
        if not re.match(opening, _text(state, line)):
            return None
        stop = _end_of_indented(state, line + 1, stop, state.blkIndent)
        last = _first(range(line, stop), lambda n: re.search(closing, _text(state, n)))
        return last + 1 if last < stop else _first(range(line, stop), state.isEmpty)

    return extent


def _add_rule(name: str, extent: _Extent, before: str = "code", ends: list[str] = _ALL) -> None:
    def rule(state: StateBlock, line: int, stop: int, silent: bool) -> bool:
        if silent and extent is _html:  # to find its end would ask the same of each later line
            stop = line + 1
        if state.is_code_block(line) or not (end := extent(state, line, stop)):
            return False
        if not silent:
            token = state.push(name, "", 0)
            token.map, state.line = [line, end], end
            token.content = state.getLines(line, end, state.sCount[line], False)
        return True

    _PARSER.block.ruler.before(before, name, rule, {"alt": ends})


def _call_out(state: StateBlock, line: int, stop: int, silent: bool) -> bool:
    """The plug-in's would end at two blank lines, and take any line that starts with "???"."""
    mark = CALL_OUT.fullmatch(_text(state, line))
    if not mark or not (mark[2] or mark[3]) or state.is_code_block(line):
        return False
    if not silent:
        around, inner = (state.blkIndent, state.lineMax), state.blkIndent + 4
        end = _end_of_indented(state, line + 1, stop, inner)
        token = state.push("call_out_open", "", 1)
        token.map, token.content = [line, end], mark[0]
        state.blkIndent, state.lineMax = inner, end
        state.md.block.tokenize(state, line + 1, end)
        state.push("call_out_close", "", -1)
        (state.blkIndent, state.lineMax), state.line = around, end
    return True


def _fence(state: StateBlock, line: int, stop: int, silent: bool) -> bool:
    """One that would swallow the rest of the lesson ends at a blank line."""
    if not (found := fence(state, line, stop, silent)) or silent:
        return found
    if state.tokens[-1].content.count("\n") + 2 > state.line - line:
        if state.line == len(state.bMarks) - 1:
            state.tokens.pop()
            fence(state, line, _first(range(line, stop), state.isEmpty), False)
        state.tokens[-1].meta["is_unclosed"] = True
    return True


_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_PARSER = MarkdownIt("commonmark", {"inline_definitions": True, "maxNesting": 2 * MAX_DEPTH + 3})
_PARSER.use(footnote_plugin, move_to_end=False).disable(["inline", "html_block"])
_PARSER.normalizeLink = str  # type: ignore[method-assign, assignment]
_PARSER.block.ruler.at("fence", _fence, {"alt": _ALL})
_PARSER.block.ruler.before("code", "call_out", _call_out, {"alt": _ALL})
_add_rule("front_matter", _front_matter)
_add_rule("html", _html)
_add_rule("formula", _formula)
_add_rule("directive", _directive)
_add_rule("tight_heading", _tight_heading)
_add_rule("comment", _until("<!--", "-->"))
_add_rule("caption", _until(r"/// *(?:figure-|table-)?caption$", "^///$"))
_add_rule("rows", _table, "lheading", ["paragraph", "reference"])
