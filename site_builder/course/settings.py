"""course.yaml: which pages and languages a course has."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.specs import Record, require

from .sources import Document
from .validation import validate

HOME = "home"
BUNDLED = "bundled:"  # before the name of a page that comes with the product
PAGE_NAME = re.compile(r"\w([\w -]*\w)?")


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    languages: list[str]
    chapters: list[str]
    pages: list[str] = field(default_factory=list)  # listed after the chapters, unnumbered
    repository: str = ""
    core: list[str] = field(default_factory=list)
    routes: dict[str, list[str]] = field(default_factory=dict)  # named in the home page's words
    times: bool = False
    fallback: bool = False  # what a language lacks is shown in the first
    author: str = ""
    logo: str = ""

    def __post_init__(self) -> None:
        require(self.languages, "languages", "is empty; name at least one, such as en")
        require(self.chapters, "chapters", "is empty; name at least one folder")
        for key, names, taken in (
            ("languages", self.languages, []),
            ("chapters", self.chapters, [HOME]),
            ("pages", self.pages, [HOME, *self.chapters]),
        ):
            for i, name in enumerate(names):
                require(
                    PAGE_NAME.fullmatch(name), key, f'has "{name}"; use letters, digits, - and _'
                )
                require(name not in taken + names[:i], key, f'has "{name}", which is taken')
        require(re.match(r"https?://|$", self.repository), "repository", "must start with https://")


def bundled_name(entry: Any) -> str:
    """With a space after its colon, YAML makes a mapping of it."""
    match entry:
        case {"bundled": str(name)} if len(entry) == 1:
            return name
        case str() if entry.startswith(BUNDLED):
            return entry.removeprefix(BUNDLED).strip()
    return ""


def plain_name(entry: Any) -> Any:
    """Without "bundled:", in every entry of a list or of the routes."""
    if name := bundled_name(entry):
        return name
    if isinstance(entry, dict):
        return {key: plain_name(value) for key, value in entry.items()}
    return list(map(plain_name, entry)) if isinstance(entry, list) else entry


def read_settings(document: Document) -> Settings:
    data = document.data
    if isinstance(data, dict):
        lists = data.keys() & {"chapters", "pages", "core", "routes"}
        data = data | {key: plain_name(data[key]) for key in lists}
    return validate(Settings, replace(document, data=data), "the course")
