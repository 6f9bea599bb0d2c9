"""What a course folder holds once, for all languages: its chapters, sections and widget specs."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

from attention_widgets.engine.registry import OWN
from attention_widgets.models.offer import LiveModel
from attention_widgets.specs import Record, SourceError

from ..base.memo import remembered
from ..base.paths import BUNDLED_COURSE, is_litter
from ..base.problems import BuildError, Place, Problems, blaming, mistake, suggest
from .copies import for_students
from .kinds.folders import Kinds, read_kinds
from .languages import CODE, Locales, known_languages, read_locales
from .roles import is_hand_in, is_homework, is_quiz
from .settings import BUNDLED, HOME, Settings, bundled_name, plain_name, read_settings
from .sources import Document, exists, misnamed, read_yaml
from .validation import validate
from .widget_spec import WidgetSpec, model_fields, with_files

OWN_LOCALES = "locales"
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")

Step = Literal[
    "embeddings", "projections", "scores", "scale", "mask", "softmax", "dropout", "context"
]


@dataclass(frozen=True, kw_only=True)
class Section(Record):
    """An entry of sections.yaml: what stands around one heading."""

    book: str = ""
    steps: list[Step] = field(default_factory=list)
    input: str = ""
    output: str = ""


@dataclass(frozen=True)
class Chapter:
    name: str
    folder: Path
    _: KW_ONLY
    # None: its spec is wrong, and has been reported
    widgets: dict[str, WidgetSpec | None] = field(default_factory=dict)
    sections: dict[str, tuple[Section, Place]] = field(default_factory=dict)
    kinds: Kinds = field(default_factory=Kinds)
    locales: Locales = field(default_factory=Locales)
    models: Sequence[LiveModel] = ()
    changes: Path | None = None  # of a bundled one: the course's folder for its own words
    omitted: Sequence[str] = ()  # bundled pages that the course lacks
    collected: Sequence[str] = ()  # the ids of its widgets that a hand-in lists
    languages: Sequence[str] = ()  # the course's

    @property
    def is_bundled(self) -> bool:
        return self.changes is not None

    @property
    def own(self) -> Path:
        """Where the course writes its lessons and words."""
        return self.changes or self.folder


@dataclass(frozen=True)
class Course:
    folder: Path
    settings: Settings
    source: Document
    models: Sequence[LiveModel]  # those that the site will have

    @cached_property
    def kinds(self) -> Kinds:
        return read_kinds(self.kinds_folder)

    @cached_property
    def locales(self) -> Locales:
        stand_in = self.settings.languages[0] if self.settings.fallback else ""
        return read_locales(self.locales_folder, stand_in)

    @property
    def page_names(self) -> list[str]:
        return [HOME, *self.settings.chapters, *self.settings.pages]

    @cached_property
    def bundled(self) -> set[str]:
        """The pages that it takes by reference."""
        entries = (self.source.part(key).data or [] for key in ("chapters", "pages"))
        return {name for listed in entries for name in map(bundled_name, listed) if name}

    @cached_property
    def omitted(self) -> frozenset[str]:
        return frozenset(bundled_pages() - {*self.page_names})

    @cached_property
    def collected(self) -> set[tuple[str, str]]:
        """The page and id of all that hand-ins list, which may stand in any chapter."""
        found = set()
        for name in set(self.page_names) - self.bundled:
            with suppress(BuildError):  # loading that chapter reports it
                chapter = Chapter(name, self.folder / name, kinds=self.kinds)
                found |= remembered(["collected", repr(chapter)], partial(_collected_by, chapter))
        return found

    def unread(self, page: str) -> Chapter:
        """A chapter before its files are read: all that it takes from the course."""
        is_ours = page in self.bundled
        return Chapter(
            page,
            (BUNDLED_COURSE if is_ours else self.folder) / page,
            kinds=self.kinds,
            locales=self.locales,
            models=self.models,
            changes=self.folder / page if is_ours else None,
            omitted=sorted(self.omitted),
            # Our chapters are public, so listing their work does not make homework of it.
            collected=[] if is_ours else sorted(one for on, one in self.collected if on == page),
            languages=self.settings.languages,
        )

    def place_of(self, text: str, key: str = "") -> Place:
        """Where a value stands in course.yaml."""
        leaves = self.source.part(key).leaves() if key else self.source.leaves()
        found = (at for one, at in leaves.values() if plain_name(one) == text)
        return next(found, self.source.place(key) if key else self.source.place())

    @property
    def locales_folder(self) -> Path | None:
        is_page = OWN_LOCALES in map(str.lower, self.page_names)
        return None if is_page else self.folder / OWN_LOCALES

    @property
    def kinds_folder(self) -> Path | None:
        """Where its own kinds are, unless a page has that name."""
        return None if OWN in map(str.lower, self.page_names) else self.folder / OWN


class _Unreadable(dict[str, WidgetSpec | None]):
    """The widgets of a file that cannot be read: any id may be among them."""

    def __contains__(self, widget_id: object) -> bool:
        return True

    def __missing__(self, widget_id: str) -> None:
        return None


def load_course(folder: Path, models: Sequence[LiveModel] = ()) -> Course:
    path = folder / "course.yaml"
    if not path.exists() and not misnamed(path):
        raise mistake(
            Place(path), 'there is no course here; check --content, or start one with "new DIR"'
        )
    document = read_yaml(path)
    course = Course(folder, read_settings(document), document, models)
    _check_names(course)
    return course


def bundled_pages() -> set[str]:
    return {path.parent.parent.name for path in BUNDLED_COURSE.glob("*/*/words.yaml")} - {HOME}


def _check_names(course: Course) -> None:
    problems, known = Problems(), known_languages(course.locales_folder)
    for code in course.settings.languages:
        if not CODE.fullmatch(code):
            advice = suggest(code, known - {code}, "write a code such as es, pt-BR or sr-Latn")
        elif code not in known:
            advice = f'to add it, write "language_name:" in {OWN_LOCALES}/{code}/site.yaml'
        else:
            continue
        message = f'in the course, "languages" has "{code}"; {advice}'
        problems.add(course.place_of(code, "languages"), message)
    for name in course.bundled - bundled_pages():
        advice = suggest(name, bundled_pages())
        problems.add(course.place_of(name), f'there is no bundled page "{name}"; {advice}')
    problems.stop_if_any()


def load_chapter(course: Course, name: str, problems: Problems) -> Chapter:
    course.kinds.make_importable()
    chapter = course.unread(name)
    folder = chapter.folder
    if not folder.is_dir():
        raise _no_folder(course, name)
    for path in (chapter.own / "widgets.yaml", chapter.own / "sections.yaml"):
        if chapter.is_bundled and exists(path):
            advice = f'remove it, or drop "{BUNDLED}" to use your own copy of the chapter'
            problems.warn(Place(path), f"a bundled chapter does not read this file; {advice}")
    with problems.gathering():
        document = _optional(folder / "sections.yaml", problems)
        if not isinstance(document.data or {}, dict):
            raise mistake(document.place(), 'expected lines of "heading-id:"; remove the "-"')
        for key in document.data or {}:
            with problems.gathering():
                section = validate(Section, document.part(key), f'section "{key}"')
                chapter.sections[key] = section, document.place(key)
    with problems.gathering():
        document = _optional(folder / "widgets.yaml", problems)
        if not isinstance(document.data or [], list):
            raise mistake(document.place(), 'expected a list; start each widget with "- id:"')
        for i in range(len(document.data or [])):
            with problems.gathering():
                load_widget(chapter, document.part(i))
        widgets = [widget for widget in chapter.widgets.values() if widget]
        if not course.collected and any(is_homework(widget.spec) for widget in widgets):
            # Without a hand-in, the gradebook grades the quizzes beside homework too.
            for quiz in (widget for widget in widgets if is_quiz(widget.spec)):
                with problems.gathering():
                    chapter.widgets[quiz.id] = _checked(quiz, folder, is_collected=True)
        return chapter
    return replace(chapter, widgets=_Unreadable())


def _collected_by(chapter: Chapter) -> set[tuple[str, str]]:
    document, found = _optional(chapter.folder / "widgets.yaml", Problems()), set[tuple[str, str]]()
    for i, entry in enumerate(document.data if isinstance(document.data, list) else []):
        if isinstance(entry, dict) and "work" in entry:
            spec = load_widget(replace(chapter, widgets={}), document.part(i)).spec
            found.update(spec.work_on(chapter.name) if is_hand_in(spec) else ())
    return found


def _no_folder(course: Course, name: str) -> BuildError:
    others = {path.name for path in course.folder.iterdir() if path.is_dir()}
    unused = [other for other in others - {*course.page_names} if not is_litter(other)]
    advice = suggest(name, unused, otherwise="create it")
    if name in bundled_pages():
        advice = f'create it, or write "{BUNDLED}{name}" for ours'
    if name == HOME:
        advice = f"create {HOME}/{course.settings.languages[0]}/words.yaml with the course's title"
    return mistake(course.place_of(name), f'there is no folder "{name}"; {advice}')


def _optional(path: Path, problems: Problems) -> Document:
    document = read_yaml(path) if exists(path) or misnamed(path) else Document(path, None, {})
    problems.found += document.doubts
    return document


def load_widget(chapter: Chapter, entry: Document) -> WidgetSpec:
    data = dict(entry.data) if isinstance(entry.data, dict) else {}
    widget_id, kind = data.pop("id", None), data.pop("kind", None)
    if not isinstance(widget_id, str) or not NAME.fullmatch(widget_id):
        raise mistake(entry.place("id"), 'a widget needs an "id"; use letters, digits, - and _')
    if widget_id in chapter.widgets:
        raise mistake(entry.place("id"), f'a second widget "{widget_id}"; rename one')
    chapter.widgets[widget_id] = None
    kinds = chapter.kinds.folders
    if not isinstance(kind, str):
        raise mistake(entry.place(), f'widget "{widget_id}" has no "kind"; {suggest("", kinds)}')
    if kind not in kinds:
        raise mistake(entry.place("kind"), f'unknown widget kind "{kind}"; {suggest(kind, kinds)}')
    subject = f'{kind} widget "{widget_id}"'
    with blaming(entry.place(), subject):
        cls: type = chapter.kinds.load(kind).Spec
        entry = replace(entry, data=with_files(cls, replace(entry, data=data), chapter.folder))
        spec: Any = validate(cls, entry, subject)
        for name in model_fields(cls):
            spec = replace(spec, **{name: list(chapter.models)})
    widget = WidgetSpec(widget_id, kind, spec, entry, chapter.kinds, chapter.locales)
    widget = _checked(widget, chapter.folder, is_collected=widget_id in chapter.collected)
    chapter.widgets[widget_id] = widget
    return widget


def _checked(widget: WidgetSpec, folder: Path, *, is_collected: bool) -> WidgetSpec:
    """What is collected or has points is homework, unless the teacher wrote that it is not."""
    with blaming(widget.place, f'{widget.kind} widget "{widget.id}"'):
        spec = widget.spec
        is_graded = is_collected or (widget.states("points") and bool(spec.points))
        if is_graded and hasattr(spec, "homework") and not widget.states("homework"):
            spec = replace(spec, homework=True)
        try:
            widget.hooks.check(spec)
            copy = for_students(spec) if is_homework(spec) else None
        except SourceError as error:
            raise mistake(Place(folder / error.path, error.line), str(error)) from None
    if getattr(spec, "homework", None) and hasattr(spec, "questions") and not is_quiz(spec):
        advice = 'use our kind "quiz", or write "homework: false"'
        raise mistake(widget.place, f"a copy of the quiz cannot keep its key secret; {advice}")
    return replace(widget, spec=spec, copy=copy)
