"""Who uploaded a file, from the name that a learning platform gave it in its zip."""

import re

from .records import Platform, Uploader

# Each platform puts its own words first. The student chose what follows, so that is never read.
_NAMES: list[tuple[Platform, re.Pattern[str]]] = [
    ("moodle", re.compile(r"(?P<name>[^_]+)(_(?P<id>[0-9]+))?_assignsubmission_")),
    ("blackboard", re.compile(r".+?_(?P<id>[^_]+)_attempt_\d{4}(-\d\d){5}_")),
    (
        "canvas",
        re.compile(r"(?P<late>LATE_)?(?P<id>anon_[a-zA-Z0-9]{5})_(\d+_|(text|link)\.html$)"),
    ),
    (
        "canvas",
        re.compile(
            r"(?P<name>((?!_\d+_)[^\s.-])*?)_(?P<late>LATE_)?(?!20\d\d_\d\d?_)"  # a date is no id
            r"(?P<id>[0-9]+)_(\d+_(?=.*\.)|(text|link)\.html$)"  # nor has a folder a suffix
        ),
    ),
]
_PARTICIPANT = ("Participant", "參與者", "参与者", "参与人")


def uploader_of(path: str) -> tuple[Uploader, str] | None:
    """With the path as far as the platform wrote it. A student's own zip may lie further in."""
    start = 0
    for part in path.split("/"):
        for platform, pattern in _NAMES:
            if match := pattern.match(part):
                return _uploader(platform, match.groupdict("")), path[: start + match.end()]
        start += len(part) + 1
    return None


def _uploader(platform: Platform, found: dict[str, str]) -> Uploader:
    name, number = found.get("name", ""), found["id"]
    is_anonymous = name in _PARTICIPANT or (platform == "canvas" and not number.isdigit())
    return {
        "platform": platform,
        "id": number,
        "name": f"{name} {number}".strip() if is_anonymous else name or number,
        "late": bool(found.get("late")),
        "anonymous": is_anonymous,
    }
