"""How the page and the gradebook find a task's work under an id that it no longer has."""

from attention_gradebook.records import Traces

from .course import Chapter
from .roles import is_exercise
from .widget_spec import WidgetSpec


def traces_of(page: str, task: WidgetSpec, chapters: dict[str, Chapter]) -> Traces:
    widgets = {
        (name, widget.id): widget
        for name, chapter in chapters.items()
        for widget in chapter.widgets.values()
        if widget
    }
    renamed = {
        old: new
        for (name, _), widget in widgets.items()
        if hasattr(widget.spec, "renamed_on")
        for new, old in widget.spec.renamed_on(name)
        if old not in widgets  # never another widget's work
    }
    formerly = [old for old, new in renamed.items() if new == (page, task.id)]
    others = [one for one in (*widgets, *renamed) if one[0] == page or one[1] == task.id]
    return {
        "formerly": ["#".join(one) for one in formerly],
        "others": ["#".join(one) for one in others],
        "defines": task.spec.exercise.name if is_exercise(task.spec) else "",
    }
