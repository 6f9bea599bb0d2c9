"""How a run ends when the worker has no report to give."""

import re

from ..events import Event
from .lines import FILENAME, MESSAGE_LIMIT, numbered_lines, recurring
from .reports import Problem

# In the words of Chromium and Safari; of Firefox; and of Python, as it cuts a dump at 100 frames.
_OVERFLOW = r"Maximum call stack size|too much recursion|^  \.\.\.$"


def cut_short(event: Event, seconds: float, code: str) -> Problem:
    """For the events `stop`, `job-timeout` and `job-failed`."""
    if event.name != "job-failed":
        return {"key": event.name.removeprefix("job-"), "values": {"seconds": f"{seconds:g}"}}
    if event.cause.startswith("DownloadError"):  # of static/js/runtime/files.js
        return {"key": "download", "values": {}, "message": event.cause.partition(": ")[2]}
    return death(str(event.data), code)


def failure(event: Event) -> str:
    """What a `job-failed` is due to: "download", "recursion", or else "failed"."""
    return cut_short(event, 0, "")["key"]


def death(last_words: str, code: str) -> Problem:
    """A dying Python dumps its stack as `faulthandler` does: innermost call first."""
    found = re.findall(rf'File "{FILENAME}", line (\d{{1,9}}) in', last_words)
    numbers = [int(number) for number in reversed(found)]
    if re.search(_OVERFLOW, last_words, re.MULTILINE):
        return {"key": "recursion", "values": {}, "lines": numbered_lines(recurring(numbers), code)}
    said = [line for line in last_words.splitlines() if re.match(r"(?!Current thread )\S", line)]
    cause = said[-1][:MESSAGE_LIMIT] if said else ""
    return {"key": "failed", "values": {}, "lines": numbered_lines(numbers, code), "message": cause}
