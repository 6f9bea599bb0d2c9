"""Valid YAML that probably does not say what its author meant."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

Doubt = tuple[int, str]  # a line, counted from 0, and the message

# A comment has a space after its sign, and does not go on with the sentence.
_CUT = re.compile(r" +(#(?:[^\s#]| \d+\s*$| of ).*)")
_NUMBER = re.compile(r"[-+]?[\d.]+")
_ESCAPE = re.compile(r"\\(?:[NLP_][A-Za-z]*|[nt][a-z]+|.)|\$+|\n", re.DOTALL)
_COMMANDS = {r"\nabla", r"\neq", r"\nu", r"\notin", r"\times", r"\theta", r"\text", r"\tau"}


def doubts_about_text(event: Any, lines: list[str]) -> Iterator[Doubt]:
    start, end = event.start_mark, event.end_mark
    if end.line >= len(lines):
        return
    written = lines[start.line : end.line + 1]
    written[-1], after = written[-1][: end.column], written[-1][end.column :]
    written[0] = written[0][start.column :]
    if event.style == '"':
        yield from _lost_backslashes("\n".join(written), start.line)
    elif not event.style:
        if (cut := _CUT.match(after)) and not _NUMBER.fullmatch(event.value):
            advice = "put quotes around the text, or a space after the # of a comment"
            yield end.line, f'YAML drops "{cut[1].strip()[:40]}" as a comment; {advice}'
        for number, line in enumerate(written[1:], start.line + 1):
            if line.lstrip().startswith("- "):
                advice = "indent the items of a list alike, or start a text with |"
                yield number, f"YAML joins this line to the one above; {advice}"


def _lost_backslashes(written: str, line: int) -> Iterator[Doubt]:
    in_formula = False
    for found in _ESCAPE.findall(written):
        in_formula ^= found[0] == "$"
        line += found.count("\n")
        is_command = found in _COMMANDS or (in_formula and len(found) > 2)
        if found[0] == "\\" and (is_command or found[1] in "NLP_"):
            cause = f'in double quotes, YAML takes the "{found[:2]}" of "{found}" for white space'
            yield line, f"{cause}; use single quotes"


def doubts_about_list(items: list[Any]) -> Iterator[Doubt]:
    """In "[0,5, 1,5]" some commas have a space after them and some have none."""
    pairs = list(pairwise(items))
    tight = [
        (a, b)
        for a, b in pairs
        if (a.end_mark.line, a.end_mark.column + 1) == (b.start_mark.line, b.start_mark.column)
    ]
    for a, b in tight:
        written = f"{getattr(a, 'value', '')},{getattr(b, 'value', '')}"
        is_odd = len(tight) < len(pairs) or re.search(r",0\d", written)
        if is_odd and re.fullmatch(r"[-+−]?\d+,\d+", written):
            advice = f"write {written.replace(',', '.')}, or put a space after every comma"
            yield a.start_mark.line, f'YAML reads "{written}" as two numbers; {advice}'
            return
