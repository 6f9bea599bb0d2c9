"""An entry of widgets.yaml, with its kind and the files that it names."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from attention_widgets.engine.kind import Kind
from attention_widgets.models.offer import LiveModel
from attention_widgets.specs import Listing, SourceFile, field_types

from ..base.memo import remembered
from ..base.problems import Place, blaming, mistake
from .kinds.folders import KindFolder, Kinds
from .languages import Locales
from .listings import highlight, language_of, read_source
from .roles import is_task
from .sources import Document
from .validation import child_type, without_none


@dataclass(frozen=True)
class WidgetSpec:
    id: str
    kind: str
    spec: Any
    source: Document
    kinds: Kinds
    locales: Locales
    copy: Any = None  # of a homework's spec, without what students must not have

    @property
    def published(self) -> Any:
        return self.copy or self.spec

    @property
    def place(self) -> Place:
        return self.source.place()

    def states(self, key: str) -> bool:
        """Whether the teacher wrote it. A course's copy of a kind has defaults of its own."""
        return key in self.source.data

    def place_of(self, text: str) -> Place:
        """Where a value stands in the spec."""
        return self._places.get(text, self.place)

    @cached_property
    def _places(self) -> dict[str, Place]:
        return dict(reversed(self.source.leaves().values()))  # the first of equal values counts

    @property
    def hooks(self) -> Kind[Any, Any]:
        return self.kinds.load(self.kind)

    @property
    def folder(self) -> KindFolder:
        return self.kinds.folders[self.kind]

    @cached_property
    def words(self) -> list[str]:
        """The keys that it needs in words.yaml."""
        return list(self.hooks.words(self.spec))

    @cached_property
    def facts(self) -> dict[str, Any]:
        """The numbers that prose may quote."""
        with blaming(self.place, f'widget "{self.id}"'):
            return remembered(["facts", self.key], lambda: dict(self.hooks.facts(self.spec)))

    @cached_property
    def key(self) -> str:
        """Equal for widgets that compute the same. A task's file may import the course's kinds."""
        code = self.kinds.key if self.folder.is_own or is_task(self.spec) else ""
        return json.dumps([self.kind, code, asdict(self.spec)])


def with_files(annotation: Any, document: Document, folder: Path) -> Any:
    """The spec's data, with the files that it names read in."""
    data, wanted = document.data, without_none(annotation)
    if wanted in (SourceFile, Listing):
        if not isinstance(data, str):
            raise mistake(document.place(), 'expected a file; write "path" or "path:Name"')
        source = read_source(folder, data, document.place())
        lines = (
            {"lines": highlight(source.text, language_of(source.path))} if wanted is Listing else {}
        )
        return asdict(source) | lines
    if isinstance(data, str) or wanted is None:
        return data
    keys: list[Any] = list(data) if isinstance(data, dict) else list(range(len(data)))
    parts = [with_files(child_type(wanted, key), document.part(key), folder) for key in keys]
    return dict(zip(keys, parts, strict=True)) if isinstance(data, dict) else parts


def model_fields(cls: type) -> list[str]:
    """The fields of a spec that the builder fills with the site's models."""
    return [name for name, kind in field_types(cls).items() if kind == list[LiveModel]]


def runs_models(spec: Any) -> bool:
    return any(getattr(spec, name) for name in model_fields(type(spec)))
