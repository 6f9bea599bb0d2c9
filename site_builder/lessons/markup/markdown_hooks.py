"""Lets plain functions take part in Python-Markdown's stages."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor


class OnBlocks(BlockProcessor):
    """Fills the document in place of the parser's own search for blocks."""

    def __init__(self, handle: Callable[[Element], None]) -> None:
        self.handle = handle

    def test(self, parent: Element, block: str) -> bool:
        return True

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks.clear()
        self.handle(parent)


Handler = Callable[[re.Match[str]], Element | str | None]  # None leaves the text as it is


class OnMatch(InlineProcessor):
    def __init__(self, pattern: str, handle: Handler) -> None:
        super().__init__(pattern)
        self.handle = handle

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str | None, int, int]:  # type: ignore[override]
        return self.handle(m), m.start(), m.end()


class OnMatchOutsideLinks(OnMatch):
    ANCESTOR_EXCLUDES = ("a",)


class OnTree(Treeprocessor):
    def __init__(self, handle: Callable[[Element], None]) -> None:
        self.handle = handle

    def run(self, root: Element) -> None:
        self.handle(root)


class OnHtml(Postprocessor):
    def __init__(self, handle: Callable[[str], str]) -> None:
        self.handle = handle

    def run(self, text: str) -> str:
        return self.handle(text)
