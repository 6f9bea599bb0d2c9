"""A page's files in one language, and those that stand in for what it lacks."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..course.course import Chapter
from ..course.languages import MODEL
from ..course.sources import Document, exists, misnamed, read_yaml

LESSON, WORDS = "lesson.md", "words.yaml"


def files_named(name: str, chapter: Chapter, language: str) -> list[Path]:
    """The best first. Each lies in a folder that is named for its language."""
    found = []
    for code in chapter.locales.languages_for(language, MODEL if chapter.is_bundled else ""):
        paths = [folder / code / name for folder in dict.fromkeys([chapter.own, chapter.folder])]
        found += [path for path in paths if exists(path) or misnamed(path)]
    return found


def read_words(chapter: Chapter, language: str) -> list[Document]:
    """Each with the keys that it lacks filled in from those after it."""
    documents: list[Document] = []
    for path in reversed(files_named(WORDS, chapter, language)):
        document = read_yaml(path)
        if documents:
            lines = dict(document.lines)
            data = _over(documents[0].data, document.data, lines, ())
            document = replace(document, data=data, lines=lines, behind=documents[0])
        documents.insert(0, document)
    return documents or [Document(chapter.own / language / WORDS, {}, {})]


def _over(behind: Any, data: Any, lines: dict[Any, int], key: tuple[str, ...]) -> Any:
    """A key with nothing after it is not translated yet, so `lines` forgets it."""
    if not data and behind:
        lines.pop(key, None)
        return behind
    if not (isinstance(data, dict) and isinstance(behind, dict)):
        return data
    return behind | {k: _over(behind.get(k), data[k], lines, (*key, k)) for k in data}
