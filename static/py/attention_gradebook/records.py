"""What passes between the builder, the page and the judge, all of it JSON."""

from typing import Any, Literal, NotRequired, TypedDict


class Traces(TypedDict):
    """By which a task's work is known after a renaming. Widgets are named as targets."""

    formerly: list[str]  # by the teacher's word
    others: list[str]  # all that the course knows on its page, or with its id
    defines: str  # an exercise's function or class


class Task(TypedDict):
    target: str  # "page#id"
    title: str
    points: float
    words: dict[str, str]
    traces: Traces


class ExerciseTask(Task):
    inputs: str  # an exercise file for students' workers
    results: str  # and one for the judge
    seconds: float
    hidden: list[int]  # the positions of those inputs
    version: str  # which a pass names


class QuizTask(Task):
    spec: dict[str, Any]


class Assignment(TypedDict):
    id: str
    title: str
    targets: list[str]


class Course(TypedDict):
    assignments: list[Assignment]
    exercises: dict[str, ExerciseTask]
    quizzes: dict[str, QuizTask]
    words: dict[str, str]


class Note(TypedDict):
    word: str
    values: dict[str, Any]


class Work(TypedDict):
    """What a file holds for one task."""

    saved: str  # the widget's record and its waiting input, as JSON that nothing has checked
    code: NotRequired[str]  # unless there is nothing to run
    packs: NotRequired[list[str]]
    is_answered: NotRequired[bool]  # of a quiz
    remark: NotRequired[Note]  # on work under another id


Result = Literal["pass", "fail", "stopped", "unknown", "missing"]


class Mark(TypedDict):
    result: Result
    points: float
    summary: Note
    mistakes: dict[str, str]  # by name, each one's words as HTML
    notes: list[Note]


Platform = Literal["moodle", "canvas", "blackboard"]


class Uploader(TypedDict):
    """What a file's name in a platform's zip says. No student can choose it."""

    platform: Platform
    id: str
    name: str
    late: bool
    anonymous: bool


class Row(TypedDict):
    """One file. It has either a `fault` or `work`."""

    path: str
    uploader: NotRequired[Uploader]
    fault: NotRequired[Note]
    name: NotRequired[str]
    id: NotRequired[str]
    assignment: NotRequired[str]
    saved: NotRequired[str]
    digest: NotRequired[str]
    work: NotRequired[dict[str, Work]]
    marks: NotRequired[dict[str, Mark]]  # once it has been graded
    key: NotRequired[int]  # the page's name for it


class Column(TypedDict):
    title: str
    most: float | None


class Listed(TypedDict):
    """A student in a platform's sheet."""

    id: str
    name: str
    cells: list[str]  # what goes back with the grade
    grades: list[str]  # what each column holds now
    groups: list[str]  # the cells that may name a group
    late: str  # by how much, in the platform's words


class Sheet(TypedDict):
    platform: Platform
    path: str
    heading: list[str]  # of each student's cells
    columns: list[Column]
    students: list[Listed]


class Choices(TypedDict, total=False):
    """The teacher's, for the grades that go back."""

    sheet: Sheet
    column: str
    replace: bool  # grades that the platform already has
    trust: bool  # quiz answers that an earlier release stored as "right"


def note(word: str, **values: Any) -> Note:
    return {"word": word, "values": values}


def task_of(course: Course, target: str) -> Task:
    return course["exercises"].get(target) or course["quizzes"][target]
