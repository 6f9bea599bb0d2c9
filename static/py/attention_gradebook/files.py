"""Reads what a teacher drops: hand-ins, and the zips that learning platforms make of them."""

import hashlib
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from .records import Course, Note, Row, note
from .renamed import work_in
from .uploaders import uploader_of

FORMAT = "attention-course-progress"
PROGRESS_VERSION, HAND_IN_VERSION = 2, 2
MEGABYTE = 1_000_000
LARGEST_FILE, LARGEST_UNPACKED = 5 * MEGABYTE, 200 * MEGABYTE
MOST_FILES = 2000
LONGEST_NAME = 100

LITTER = re.compile(
    r"(^|/)(__MACOSX/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)"
    r"|_attempt_\d{4}(-\d\d){5}\.txt$"  # Blackboard's receipt
)
_UTF_8_FLAG = 0x800
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\s]+")

Found = tuple[str, bytes | Note]  # a path, with the file or why it cannot be had


class Unreadable(Exception):
    def __init__(self, word: str, **values: Any) -> None:
        self.note = note(f"faults.{word}", **values)


def unzip(path: str, data: bytes) -> list[Found]:
    """Every file in a zip, and in the zips in that, since students zip their own files too."""
    found, size = list[Found](), 0
    for name, content in _members(path, data, nested=bool(uploader_of(path))):
        found.append((name, content))
        size += len(content)
        if len(found) > MOST_FILES or size > LARGEST_UNPACKED:
            limits = {"files": MOST_FILES, "megabytes": LARGEST_UNPACKED // MEGABYTE}
            return [(path, note("faults.zip_too_full", **limits))]
    return found


def _members(path: str, data: bytes, *, nested: bool) -> Iterator[Found]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # damage raises all sorts
        yield path, note("faults.damaged_zip")
        return
    named = [(_name_of(one), one) for one in archive.infolist()]
    members = [(name, one) for name, one in named if name[-1:] != "/" and not LITTER.search(name)]
    if not members:
        yield path, note("faults.empty")
    for own_name, member in sorted(members, key=lambda one: one[0].casefold()):
        name = f"{path}/{own_name}" if nested else own_name
        try:
            content = _extracted(archive, member)
            if name.lower().endswith(".zip") and not nested:
                yield from _members(name, content, nested=True)
            else:
                yield name, _if_text(name, content)
        except Unreadable as error:
            yield name, error.note


def _name_of(member: zipfile.ZipInfo) -> str:
    """`zip` and macOS write UTF-8 without saying so, and Windows PowerShell writes backslashes."""
    name = member.filename
    if not member.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Unreadable("password")
    try:
        with archive.open(member) as file:
            return file.read(LARGEST_FILE + 1)  # whatever size the zip states
    except Exception:
        raise Unreadable("damaged_zip") from None


def _if_text(path: str, data: bytes) -> bytes:
    """Refuses what plainly is no hand-in. It may have been renamed, so its start counts too."""
    suffix = PurePosixPath(path).suffix.lower()
    if not data.strip():
        raise Unreadable("empty")
    if data.startswith(b"%PDF"):
        raise Unreadable("pdf")
    if suffix != ".json" and b"{" not in data[:64]:
        raise Unreadable("other_file")
    if len(data) > LARGEST_FILE:
        raise Unreadable("too_large", megabytes=LARGEST_FILE // MEGABYTE)
    return data


def read(path: str, data: bytes | Note, course: Course) -> Row:
    row = _row(unicodedata.normalize("NFC", _one_line(path)), data, course)
    if found := uploader_of(row["path"]):
        row["uploader"], platforms_part = found
        if row["uploader"]["anonymous"]:  # the student's own name for the file holds their id
            row |= {"path": platforms_part, "name": row["uploader"]["name"], "id": ""}
    return row


def _row(path: str, data: bytes | Note, course: Course) -> Row:
    if not isinstance(data, bytes):
        return {"path": path, "fault": data}
    try:
        file = _progress(_if_text(path, data))
        row = _student(path, file.get("hand_in"))
    except Unreadable as error:
        return {"path": path, "fault": error.note}
    targets = (*course["exercises"], *course["quizzes"])
    row["work"] = {target: work_in(file["records"], target, course) for target in targets}
    row["digest"] = hashlib.sha256(data).hexdigest()
    return row


def _progress(data: bytes) -> dict[str, Any]:
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        raise Unreadable("damaged") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Unreadable("other_file")
    _require_version(file.get("version"), PROGRESS_VERSION)
    if not isinstance(file.get("records"), dict):
        raise Unreadable("damaged")
    return file


def _require_version(version: object, newest: int) -> None:
    if not isinstance(version, int) or version < 1:
        raise Unreadable("damaged")
    if version > newest:
        raise Unreadable("too_new")


def _student(path: str, heading: Any) -> Row:
    """An export from the home page has no heading, and so no name."""
    if heading is None:
        return {"path": path, "name": "", "id": "", "assignment": "", "saved": ""}
    _require_version(isinstance(heading, dict) and heading.get("version"), HAND_IN_VERSION)
    texts = [heading.get(key) for key in ("name", "id", "assignment", "saved")]
    if not all(isinstance(text, str) for text in texts):
        raise Unreadable("damaged")
    name, student, _, saved = (_one_line(text)[:LONGEST_NAME] for text in texts)
    return {"path": path, "name": name, "id": student, "assignment": texts[2], "saved": saved}


def _one_line(text: str) -> str:
    return _CONTROL.sub(" ", text).strip()
