"""Chinese has no spaces between words, so a wrapped source line must not leave one."""

import re

_HAN = r"[\u2e80-\u2fff\u3040-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_WIDE_MARK = r"(?:[\u3000-\u303f\uff00-\uffef]|——|……)"
_SHARED_MARK = r"[“”‘’·—…]"  # English uses these too, and keeps its spaces
_TAGS = r"(?:</?(?:a|em|strong|span)\b[^>]*>)*"
_GAP = re.compile(
    rf"(<code>.*?</code>)|(——|……|[^ \n>])({_TAGS})([ \n]+)(?=({_TAGS})(——|……|.))", re.S
)
_AFTER_TAG = re.compile(rf"(?<=>)[ \n]+(?={_TAGS}{_WIDE_MARK})")
_JOINS = re.compile(
    rf"{_WIDE_MARK}\0.+|.+\0{_WIDE_MARK}|{_HAN}\0(?:{_HAN}|{_SHARED_MARK})|{_SHARED_MARK}\0{_HAN}"
)


def join_chinese(html: str, *, folded: bool) -> str:
    """YAML has `folded` its line breaks into spaces; elsewhere a space between words is meant."""

    def close(match: re.Match[str]) -> str:
        code, before, closing, gap, opening, after = match.groups()
        if code or not _JOINS.fullmatch(f"{before}\0{after}"):
            return match[0]
        between_words = re.fullmatch(f"{_HAN}+", before + after) and not closing + opening
        return match[0] if between_words and "\n" not in gap and not folded else before + closing

    return html if html.isascii() else _AFTER_TAG.sub("", _GAP.sub(close, html))
