"""Reads the line that opens fenced code."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from markdown_it.tree import SyntaxTreeNode
from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound

_OPENING = re.compile(r" *\{? *\.?(?:([\w#.+-]++)(?!=))?(.*?)\}? *")
_PLAIN = ("txt", "plain", "plaintext", "none")
_TITLE = re.compile(r"""\btitle=(?:"([^"]*)"|'([^']*)'|(\S+))""")


@dataclass(frozen=True)
class Fence:
    code: str
    language: str
    title: str


def read_fence(block: SyntaxTreeNode, warn: Callable[[str], None], is_lenient: bool) -> Fence:
    if is_unclosed := block.meta.get("is_unclosed"):
        warn(f"this fence is never closed; end it with {block.markup}")
    opening = _OPENING.fullmatch(block.info)
    language, options = opening.groups("") if opening else ("", "")
    language = "" if language.lower() in _PLAIN else language
    title = "".join(found.groups("")) if (found := _TITLE.search(options)) else ""
    if unknown := _TITLE.sub("", options).strip(" {}"):
        warn(f'{unknown} has no effect here; a fence takes a language and title="…"')
    if (options or is_unclosed or is_lenient) and language not in ("", "math"):
        try:
            find_lexer_class_by_name(language)
        except ClassNotFound:
            warn(f'unknown language "{language}"; try python, shell or text')
            language = ""
    return Fence(block.content.removesuffix("\n"), language, title)
