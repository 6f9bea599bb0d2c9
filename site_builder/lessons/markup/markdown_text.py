"""Markdown as text, without its code and comments."""

import re

GAP = "\x02"  # as in the parser's own stand-ins: nothing is matched across it

CODE = r"(?<![`\\])(?P<ticks>`++)[^\x02]+?(?<!`)(?P=ticks)(?!`)"
_CODE_OR_COMMENT = re.compile(rf"{CODE}|(?P<comment>(?<!\\)<!--.*?-->)", re.DOTALL)


def without_comments(text: str) -> str:
    """A comment on lines of its own takes them with it."""
    if "<!--" not in text:
        return text
    kept = _CODE_OR_COMMENT.sub(lambda match: "" if match["comment"] else match[0], text)
    return re.sub(r"\n *(?=\n)", "", kept).strip()


def without_code(text: str) -> str:
    """With code and comments blanked, and its lines in place."""
    return _CODE_OR_COMMENT.sub(lambda match: GAP + "\n" * match[0].count("\n"), text)
