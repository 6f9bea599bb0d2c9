"""A widget's words in one language, compiled to HTML by the builder."""

import json
import re
from hashlib import sha1
from html import unescape

from markupsafe import Markup, escape

PLACEHOLDER = re.compile(r"(?<![{\\])\{([a-z][a-z0-9_]*)\}")
_TAG = re.compile(r"<[^>]*>")


def key_of(*parts: object) -> str:
    """Names a text in saved progress, so it must never change."""
    return sha1(json.dumps(parts).encode()).hexdigest()[:12]


class MissingWordError(LookupError):
    pass


class Words:
    def __init__(self, compiled: dict[str, str]) -> None:
        self.compiled = compiled
        self._fixed: dict[str, Markup] = {}  # words without placeholders, once they are used

    def __call__(self, key: str, /, **values: object) -> Markup:
        """The word as HTML. Values are escaped, and never read as placeholders themselves."""
        if key in self._fixed:
            return self._fixed[key]
        if key not in self.compiled:
            raise MissingWordError(f'the word "{key}" is missing')

        def fill(match: re.Match[str]) -> str:
            if match[1] not in values:
                offered = ", ".join(f"{{{name}}}" for name in values) or "none"
                raise MissingWordError(f'"{key}" uses {match[0]}, but is offered {offered}')
            return escape(values[match[1]])

        html, filled = PLACEHOLDER.subn(fill, self.compiled[key])
        if not filled:
            self._fixed[key] = Markup(html)
        return Markup(html)

    def plain(self, key: str, /, **values: object) -> str:
        """The word as text, for attributes, options and files."""
        return unescape(_TAG.sub("", str(self(key, **values))))

    def has(self, key: str) -> bool:
        return key in self.compiled
