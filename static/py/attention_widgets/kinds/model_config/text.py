"""Pasted settings as a dictionary: JSON, or what Python prints for a dictionary or a call."""

import json
import re
from typing import Any

from attention_widgets.events import InputError

LONGEST, DEEPEST = 200_000, 40

# Neither in a comment, nor the `print(config)` above its output.
_START = re.compile(r"(?m:^[ \t]*+(?:#|//).*)|(?P<start>\{|\b\w++\((?=\s*+(?:#.*+\s*+)*+\w++ *+=))")
# Closing marks are optional, so that no input makes the search go over a stretch twice.
_TOKEN = re.compile(
    r"""(?P<text>(?P<quote>["'])(?P<inside>(?:(?!(?P=quote))[^\\\n]|\\.)*+)(?P<closed>(?P=quote))?)
    |(?P<dropped>(?:\#|//).*|,(?=(?:\s|(?:\#|//).*+)*+[])}]))
    |(?P<opening>[A-Za-z_][\w.]*+\(|[\[({])
    |(?P<closing>[])}])
    |(?P<key>\w++)\ *+[=:]
    |(?P<number>\.?\d[\w.]*+)
    |(?P<word>\w[\w.]*+|<[^>\n]*+>?)
    |(?P<space>[\xa0\u3000\ufeff\u200b])""",
    re.VERBOSE,
)
_BARE_POINT = re.compile(r"^(?=\.)|(?<=\.)(?!\d)")  # `.1` and `10000.`
_CONSTANTS = {"true": "true", "false": "false", "none": "null", "null": "null"}


def read_settings(text: str) -> dict[str, Any]:
    """Every number is a float, since Python refuses to read a very long integer."""
    if len(text) > LONGEST:
        raise InputError("errors.long", length=f"{len(text):,}", most=f"{LONGEST:,}")
    if not (start := next((one for one in _START.finditer(text) if one["start"]), None)):
        raise InputError("errors.no_object" if text.strip() else "errors.empty")
    written = _as_json(text[start.start() :])
    try:
        settings, end = json.JSONDecoder(parse_int=float).raw_decode(written)
    except json.JSONDecodeError as error:
        if not written[error.pos :].strip():
            raise InputError("errors.cut_short") from None
        line = text.count("\n", 0, start.start()) + error.lineno
        raise InputError("errors.syntax", line=line) from None
    if "{" in written[end:] or ":" in written[end:]:
        line = text.count("\n", 0, start.start()) + written.count("\n", 0, end) + 1
        raise InputError("errors.more", line=line)
    return dict(settings)


def _as_json(text: str) -> str:
    """Respells Python's tokens and keeps every line where it was. Nothing is evaluated."""
    closers: list[str] = []

    def respell(token: re.Match[str]) -> str:
        written = token[0]
        match token.lastgroup:
            case "text":
                return json.dumps(token["inside"]) if token["closed"] else written
            case "opening":
                is_list = written in ("[", "(")
                closers.append("]" if is_list else "}")
                if len(closers) > DEEPEST:
                    raise InputError("errors.deep", most=DEEPEST)
                return "[" if is_list else "{"
            case "closing":
                expected = closers.pop() if closers else written
                return expected if written == ")" else written
            case "key":
                return f'"{token["key"]}":'
            case "number":
                return _BARE_POINT.sub("0", written.replace("_", ""))
            case "word":
                return _CONSTANTS.get(written.lower()) or json.dumps(written)
        return " "

    return _TOKEN.sub(respell, text)
