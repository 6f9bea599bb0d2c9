"""The cells that a course's listings open as."""

import re
from functools import cache

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.base.problems import Problems
from site_builder.course.course import load_chapter
from site_builder.development.transcript import read_deferred
from site_builder.lessons.lesson import compile_lesson
from site_builder.models.shards import course_with_models
from support.widgets import widget_data


def programs_in(lesson):
    """Each cell's code by its id."""
    html = "".join([lesson.opening, *(part.body for part in lesson.parts)])
    files = re.findall(r'data-opens="([^"]+)"', html)
    figures = "".join(figure for name in files for figure in read_deferred(lesson.files[name]))
    cells = widget_data(figures, lesson.files)
    return {cell_id: data["state"]["code"] for cell_id, data in cells.items()}


@cache
def bundled_programs():
    """By (chapter, id)."""
    course, problems, found = course_with_models(BUNDLED_COURSE), Problems(), {}
    for name in course.settings.chapters:
        lesson = compile_lesson(load_chapter(course, name, problems), "en", problems)
        found |= {(name, cell_id): code for cell_id, code in programs_in(lesson).items()}
    problems.stop_if_any()
    return found


def run_in_page(cell, code=None):
    """Returns `data-result`. The hidden field is set, which is quicker than typing."""
    if code is not None:
        cell.locator("textarea").evaluate(
            "(field, code) => { field.value = code;"
            " field.dispatchEvent(new Event('input', {bubbles: true})) }",
            code,
        )
    cell.locator("button[name=run]").click()
    cell.and_(cell.page.locator("[data-result]")).wait_for()
    return cell.get_attribute("data-result")


def output(cell, name="printed"):
    return cell.locator(f"output[name={name}]").text_content()
