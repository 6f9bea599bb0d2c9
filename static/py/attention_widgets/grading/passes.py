"""Reads what `exercise` widgets have saved, for the kinds that use their answers."""

from typing import Any


def passed_answers(watched: dict[str, Any]) -> tuple[dict[str, str], list[str]]:
    """The code that last passed, by widget, and the widgets whose editors no longer hold it."""
    answers = {
        widget_id: record["passed"]
        for widget_id, record in watched.items()
        if isinstance(record, dict) and isinstance(record.get("passed"), str)
        if not record.get("outdated")
    }
    return answers, [widget_id for widget_id in answers if watched[widget_id].get("edited")]
