"""Every text of the course's own that reaches the site, with the place that puts it there."""

import gzip
import re
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from html import unescape
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from ...base.paths import files_under
from ...base.problems import Place
from ...course.course import Course
from ...course.includes import MAX_LINKED_BYTES
from ...course.roles import is_exercise, is_homework
from ...course.sources import read_text
from ..lesson import Lesson
from ..markup.markdown_text import without_comments
from .assignments import Placed

REMOVE = "remove it until the homework is in"
MAKE_HOMEWORK = "make it homework too, or remove it"
_MARKUP = (".htm", ".html", ".svg", ".xml")
_DEEPEST_ARCHIVE = 4


@dataclass(frozen=True)
class Published:
    place: Place
    what: str
    text: str
    advice: str = REMOVE
    source: str = ""  # the text of the place's file, if the line is to be looked up there
    widget: str = ""  # the target of the widget that it belongs to
    page: str = ""


def published(course: Course, widgets: list[Placed], lessons: list[Lesson]) -> Iterator[Published]:
    for one in widgets:
        yield _of_widget(one)
    for lesson in lessons:
        yield from _of_lesson(lesson, [one for one in widgets if one.chapter.name == lesson.name])
    examples = {kind.example for kind in course.kinds.own.values()}
    for folder in filter(None, (course.kinds.root, course.locales_folder)):
        advice = f"every student downloads {folder.name}/, so move it out of there"
        for path in sorted(set(files_under(folder)) - examples):
            yield from of_file(path, advice)


def of_file(path: Path, advice: str) -> Iterator[Published]:
    if path.stat().st_size <= MAX_LINKED_BYTES:
        for name, text in texts_in(path.name, path.read_bytes()):
            source = text if name == path.name else ""
            yield Published(Place(path), f'the file "{name}"', text, advice, source)


def _of_widget(one: Placed) -> Published:
    spec, advice = one.widget.spec, REMOVE
    if is_exercise(spec):
        advice = (
            "take it out of the starter and the helpers" if is_homework(spec) else MAKE_HOMEWORK
        )
    text = "\n\0".join(_strings(asdict(one.widget.published)))
    what = f'the widget "{one.widget.id}"'
    return Published(one.widget.place, what, text, advice, widget=one.target, page=one.chapter.name)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _of_lesson(lesson: Lesson, widgets: list[Placed]) -> Iterator[Published]:
    shown, page = {one.widget.id: one for one in widgets}, lesson.name
    for key, (text, place) in lesson.leaves.items():
        group, widget_id, *_ = *key.split("."), ""
        if group == "widgets":
            one = shown.get(widget_id)
            # A homework quiz keeps its explanations, and may repeat an option's text in one.
            if not one or (is_homework(one.widget.spec) and key.endswith((".why", ".right.text"))):
                continue
        yield Published(place, f'the word "{key}"', text, page=page)
    if lesson.source.path.is_file():
        text = read_text(lesson.source.path)
        yield Published(lesson.source, "this text", without_comments(text), source=text, page=page)
    for place, text in lesson.listed:
        advice = "a listing offers its whole file, so list another file"
        yield Published(place, "this listing", text, advice, page=page)
    for address, content in lesson.assets.items():
        data = content.read_bytes() if isinstance(content, Path) else content
        for name, text in texts_in(PurePosixPath(address).name, data):
            what = f'the linked file "{name}"' if isinstance(content, Path) else "this image"
            yield Published(lesson.named_at[address], what, text, page=page)


def texts_in(name: str, data: bytes, depth: int = 0) -> Iterator[tuple[str, str]]:
    """A file's name and text, or those of each file in it. Office documents are zips of XML."""
    for member, packed in _members(name, data) if depth < _DEEPEST_ARCHIVE else ():
        yield from texts_in(member, packed, depth + 1)
    text = data.decode(errors="replace").replace("\0", "")  # which makes UTF-16 readable enough
    if name.lower().endswith(_MARKUP):
        text = re.sub(r"</(\w+:)?(p|div|text)>|<(\w+:)?br\b[^<>]*>", "\r", text)
        text = unescape(re.sub(r"</?[A-Za-z][^<>]*>", "", text))
    yield name, text


def _members(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    # What is damaged or encrypted is as closed to students as it is to us.
    with suppress(BadZipFile, tarfile.TarError, zlib.error, OSError, EOFError, RuntimeError):
        if data.startswith(b"PK\3\4"):
            with ZipFile(BytesIO(data)) as archive:
                for member in archive.infolist():
                    with archive.open(member) as file:
                        yield f"{name}/{member.filename}", file.read(MAX_LINKED_BYTES)
        elif ".tar" in name or name.endswith(".tgz"):
            with tarfile.open(fileobj=BytesIO(data)) as tar:
                for entry in tar:
                    if entry.isfile() and (inner := tar.extractfile(entry)):
                        yield f"{name}/{entry.name}", inner.read(MAX_LINKED_BYTES)
        elif name.endswith(".gz"):
            with gzip.open(BytesIO(data)) as unpacked:
                yield name.removesuffix(".gz"), unpacked.read(MAX_LINKED_BYTES)
