"""A course's languages: their codes, its own interface strings, and what stands in for a gap."""

import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from ..base.cache import fingerprint_tree
from ..base.paths import LOCALES, is_litter

MODEL = "en"  # all of the product exists in it
CODE = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
_RIGHT_TO_LEFT = re.compile(
    r"(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-[A-Z]{2}|-\d{3})?|\w+-(Arab|Hebr|Nkoo|Syrc|Thaa)(-\w+)?"
)
_BLOCK = re.compile(r"<(p|div|ul|ol|table|pre|blockquote|details)\b")


@dataclass(frozen=True)
class Locales:
    """One course's own strings, and how it fills gaps."""

    root: Path | None = None
    key: str = ""  # changes with any of its files
    stand_in: str = ""  # the language that fills gaps, if any does

    def languages_for(self, language: str, last: str = "") -> list[str]:
        """Where to look for a text, in order. `last` is sure to have it."""
        others = [self.stand_in, last] if self.stand_in else []
        return list(dict.fromkeys(filter(None, [language, *others])))


def read_locales(root: Path | None, stand_in: str) -> Locales:
    root = root if root and root.is_dir() else None
    return Locales(root, fingerprint_tree(root) if root else "", stand_in)


def known_languages(root: Path | None) -> set[str]:
    folders = [*LOCALES.iterdir(), *(root.iterdir() if root and root.is_dir() else ())]
    return {folder.name for folder in folders if folder.is_dir() and not is_litter(folder.name)}


def direction(language: str) -> str:
    return "rtl" if _RIGHT_TO_LEFT.fullmatch(language) else "ltr"


def in_language(language: str, around: str = "") -> Markup:
    """The attributes of an element whose text is in that language; none if they say nothing new."""
    sides = {direction(language), direction(around)}
    lang = f' lang="{language}"' if language != around else ""
    return Markup(lang + (f' dir="{direction(language)}"' if "rtl" in sides else ""))


def marked(html: str, language: str) -> str:
    """For a text that stands among those of another language."""
    tag = "div" if _BLOCK.search(html) else "bdi"
    is_marked = re.match(f"<{tag} lang=", html)
    return html if is_marked or not html else f'<{tag} lang="{language}">{html}</{tag}>'
