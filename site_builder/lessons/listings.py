"""Draws a lesson's code: `::: listing` and fenced blocks."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from attention_widgets.engine.registry import OF_LISTINGS
from attention_widgets.running.libraries import imports
from attention_widgets.specs import SourceFile
from attention_widgets.words import Words

from ..base.problems import Place, blaming, mistake
from ..course.course import NAME, Chapter
from ..course.listings import highlight, language_of, read_source
from ..course.programs import complete
from ..course.sources import Document
from ..course.templating import render
from ..course.widget_spec import WidgetSpec
from .catalogue import catalogue
from .imports import check_programs
from .markup.fences import Fence
from .markup.prose import Prose
from .widgets.deferred import defer
from .widgets.prerender import prerender

MAX_TABS = 4


@dataclass(frozen=True)
class Directive:
    """`::: listing TAB… {#id EXAMPLE…}`, where the braces are optional."""

    tabs: list[str]
    id: str = ""
    examples: tuple[str, ...] = ()  # one for each tab

    @property
    def cell_ids(self) -> list[str]:
        return [f"{self.id}-{number + 1}" for number in range(len(self.examples))]

    @property
    def landmark(self) -> str:
        """All of it but the labels, which a translation may change."""
        files = " ".join(tab.rpartition("=")[2] for tab in self.tabs)
        examples = " ".join(dict.fromkeys(self.examples))
        return f"::: listing {files}" + (self.id and f" {{#{self.id} {examples}}}")


def read_directive(arguments: list[str], place: Place) -> Directive:
    # A label may look like an id, as in "{#1}=a.py", so the braces must close the line.
    openings = [at for at, word in enumerate(arguments) if word.startswith("{#")]
    if not openings or not arguments[-1].endswith("}"):
        return Directive(arguments)
    tabs, inside = arguments[: openings[-1]], arguments[openings[-1] :]
    inside[-1] = inside[-1].removesuffix("}")
    listing_id, examples = inside[0].removeprefix("{#"), tuple(filter(None, inside[1:]))
    if not NAME.fullmatch(listing_id):
        raise mistake(place, f'"{listing_id}" is no id; use A to Z, digits, - and _')
    if not tabs or len(examples) not in (1, len(tabs)):
        raise mistake(
            place,
            "a listing with an id needs one example, or one for each tab; "
            f'write "::: listing FILE {{#{listing_id} example.py}}"',
        )
    return Directive(tabs, listing_id, examples * (len(tabs) // len(examples)))


@dataclass(frozen=True)
class Tab:
    label: str
    lines: list[str]
    file: str = ""  # the whole file's address from the page
    library: str = ""  # its value of the preference `library`


class Listings:
    """Those of one page. `files` gets what they link to."""

    def __init__(
        self, chapter: Chapter, language: str, files: dict[str, str], prose: Prose
    ) -> None:
        self.folder, self.kinds, self.locales = chapter.folder, chapter.kinds, chapter.locales
        self.language, self.files, self.prose = language, files, prose
        self.words = Words(catalogue(language, "site", self.locales))
        self.count = 0
        self.published: list[tuple[Place, str]] = []

    def listing(self, directive: Directive, place: Place) -> str:
        if len(directive.tabs) > MAX_TABS:
            raise mistake(place, f"a listing has at most {MAX_TABS} tabs; split it")
        tabs = [self._tab(argument, place) for argument in directive.tabs]
        if not directive.id:
            return self._render(tabs)
        cells = defer(list(self._cells(directive, place)), self.files)
        return self._render(tabs, id=directive.id, cells=cells, cell_ids=directive.cell_ids)

    def _cells(self, directive: Directive, place: Place) -> Iterator[str]:
        """Each tab as a widget, which the page fetches when the listing is opened."""
        nothing = Document(place.path, None, {(): place.line})
        for cell_id, tab, example in zip(
            directive.cell_ids, directive.tabs, directive.examples, strict=True
        ):
            reference = tab.rpartition("=")[2]
            code = complete(self.folder, reference, example, directive.id, place)
            self.published.append((place, code))
            with blaming(place, f'listing "{directive.id}"'):
                spec = self.kinds.load(OF_LISTINGS).Spec(
                    source=SourceFile(path=reference, text=code)
                )
            entry = WidgetSpec(cell_id, OF_LISTINGS, spec, nothing, self.kinds, self.locales)
            check_programs(entry, self.folder, self.prose.problems)
            html, files, _ = prerender(entry, nothing, self.language, self.prose)
            self.files |= files
            yield html

    def fence(self, fence: Fence, place: Place) -> str:
        language = fence.language or "text"
        try:
            lines = highlight(fence.code, language)
            return self._render([Tab(fence.title or self._label(language), lines)])
        except ClassNotFound:
            advice = "try python, shell or text"
            raise mistake(place, f'unknown language "{language}"; {advice}') from None

    def _tab(self, argument: str, place: Place) -> Tab:
        label, _, reference = argument.rpartition("=")
        source = read_source(self.folder, reference, place)
        steps = posixpath.normpath(source.path).split("/")
        address = "/".join(["code", *("_" if step == ".." else step for step in steps)])
        whole = self.files[address] = read_source(self.folder, source.path, place).text
        self.published.append((place, whole))
        language = language_of(source.path)
        lines = highlight(source.text, language)
        return Tab(label or self._label(language), lines, address, _library(label, whole))

    def _label(self, language: str) -> str:
        label = str(get_lexer_by_name(language).name)
        return self.words.plain("code.text") if label == "Text only" else label

    def _render(self, tabs: list[Tab], **cells: object) -> str:
        self.count += 1
        is_switch = {"numpy", "torch"} <= {tab.library for tab in tabs}
        scope = f"listing-{self.count}"
        values = {"id": "", "tabs": tabs, "is_switch": is_switch} | cells
        return render("parts/listing.html", self.words, scope, **values)


def _library(label: str, code: str) -> str:
    if named := re.search("torch|numpy", label.lower()):
        return named[0]
    if imports(code, "torch"):
        return "torch"
    is_another = any(imports(code, other) for other in ("jax", "tensorflow", "keras"))
    is_numpy = imports(code, "numpy") or imports(code, "attention_core")
    return "numpy" if is_numpy and not is_another else ""
