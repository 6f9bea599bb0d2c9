"""What a widget has to say about its model: a word's key, and the values of its placeholders."""

from typing import Any

from ..events import Event
from ..running.endings import failure


def word(key: str, **values: object) -> dict[str, Any]:
    return {"key": key, "values": values}


def problem_of(event: Event) -> dict[str, Any] | None:
    """Why the job that this event ends came to nothing, if it did."""
    if event.name == "job-done":
        problem: dict[str, Any] | None = event.data.get("problem")
        return problem
    if event.name == "job-timeout":
        return word("silent")
    return word(f"failures.{failure(event)}", cause=event.cause)
