"""What runs in the judge's worker. It has the right results, and never runs a student's code."""

import base64
import json
import re
from functools import partial
from typing import Any

from jinja2 import Environment, ModuleLoader

from attention_widgets.engine.browser import COMPILED_TEMPLATES
from attention_widgets.engine.templating import Drawing, drawing, make_environment
from attention_widgets.jobs import Host
from attention_widgets.words import Words

from . import files
from .handback import hand_back
from .marking import Marked, mark_exercise, mark_quiz
from .records import Choices, Course, Note, Row, Task, Work
from .sheets import read_sheet
from .table import Table
from .uploaders import uploader_of

_SHEET = re.compile(r"\.(csv|tsv|xlsx?|ods)$", re.IGNORECASE)


class Judge:
    """Each public method is an operation of the page, whose arguments and result are JSON."""

    def __init__(self, course: Course, environment: Environment) -> None:
        self._course, self._environment = course, environment
        self._words = Words(course["words"])

    def unzip(self, path: str, data: bytes) -> list[dict[str, Any]]:
        """The page has them read one by one, so that a file which ends the worker ends no other."""
        return [
            {"path": name, "base64": base64.b64encode(found).decode()}
            if isinstance(found, bytes)
            else {"path": name, "data": found}
            for name, found in files.unzip(path, data)
        ]

    def read(self, path: str, data: bytes | Note) -> Row:
        return files.read(path, data, self._course)

    def open(self, path: str, data: bytes) -> dict[str, Any]:
        """A file that came by itself, and so may be the teacher's own. Litter gives nothing."""
        if files.LITTER.search(path):
            return {}
        if not _SHEET.search(path) or uploader_of(path) or data.lstrip().startswith(b"{"):
            return {"row": self.read(path, data)}
        try:
            return {"sheet": read_sheet(path, data)}
        except files.Unreadable as error:
            reason = self._words.plain(error.note["word"], **error.note["values"])
            return {"complaint": self._words.plain("about_task", task=path, note=reason)}

    def mark(self, target: str, work: Work, report: str = "") -> dict[str, Any]:
        if quiz := self._course["quizzes"].get(target):
            return self._shown("quiz", quiz, mark_quiz(quiz, work))
        exercise = self._course["exercises"][target]
        marked = partial(mark_exercise, exercise, work, book=self._words)
        try:
            return self._shown("code", exercise, marked(report))
        except (ValueError, LookupError, TypeError, RecursionError, MemoryError):  # it is forged
            return self._shown("code", exercise, marked("broken"))

    def _shown(self, template: str, task: Task, marked: Marked) -> dict[str, Any]:
        mark, values = marked
        number = [*self._course["exercises"], *self._course["quizzes"]].index(task["target"])
        words = task["words"] | {"group.actual": self._course["words"]["returned"]}
        scope = Drawing(f"task-{number}", Words(words))
        return {"mark": mark, "html": self._render(template, scope, task=task, mark=mark, **values)}

    def draw(self, assignment: int, rows: list[Row], choices: Choices | None = None) -> str:
        table = self._table(assignment, rows)
        back = hand_back(table, choices or {})
        return self._render("results", Drawing("results", self._words), table=table, back=back)

    def csv(self, assignment: int, rows: list[Row]) -> str:
        return self._table(assignment, rows).csv()

    def platform_csv(self, assignment: int, rows: list[Row], choices: Choices) -> str | None:
        back = hand_back(self._table(assignment, rows), choices)
        return back.csv() if back else None

    def _table(self, assignment: int, rows: list[Row]) -> Table:
        return Table(self._course, self._course["assignments"][assignment], rows)

    def _render(self, template: str, scope: Drawing, **values: Any) -> str:
        token = drawing.set(scope)
        try:
            found = self._environment.get_template(f"{__package__}/{template}.html")
            return found.render(say=self._words, **values)
        finally:
            drawing.reset(token)


_judges: list[Judge] = []


async def run(args: dict[str, Any], host: Host) -> Any:
    if not _judges:
        course = json.loads(await host.ask("course", None))
        _judges.append(Judge(course, make_environment(ModuleLoader(COMPILED_TEMPLATES))))
    if "file" in args:
        args["data"] = (await host.ask("file", args.pop("file"))).to_bytes()
    return getattr(_judges[0], args.pop("operation"))(**args)
