"""What a widget kind is. Its hooks are declared here, and nowhere else."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar

from ..events import Download, Event, Job, Standing
from ..specs import SourceFile
from ..words import Words

Spec = TypeVar("Spec")
State = TypeVar("State")


@dataclass(frozen=True, kw_only=True)
class Hooks(Generic[Spec, State]):
    """The functions that a kind may define, each with what happens if it does not."""

    start: Callable[[Spec], State | None] = lambda _: None
    update: Callable[[Spec, State, Event], State] = lambda _, state, __: state
    update_with_words: Callable[[Spec, State, Event, Words], State | None] = lambda *_: None
    view: Callable[[Spec, State], Mapping[str, Any]] = lambda *_: {}
    marks: Callable[[Spec, State], Mapping[str, str | None]] = lambda *_: {}
    saved: Callable[[Spec, State], object] = lambda *_: None
    standing: Callable[[Spec, State], Standing | None] = lambda *_: None
    download: Callable[[Spec, State, Event, Words], Download | None] = lambda *_: None
    job: Callable[[Spec, State], Job | None] = lambda *_: None

    # The builder alone calls these.
    check: Callable[[Spec], None] = lambda _: None
    words: Callable[[Spec], Iterable[str]] = lambda _: ()
    links: Callable[[Spec], Iterable[str]] = lambda _: ()
    programs: Callable[[Spec], Iterable[tuple[SourceFile, tuple[str, ...]]]] = lambda _: ()
    facts: Callable[[Spec], Mapping[str, Any]] = lambda _: {}
    previews: Callable[[Spec, State], Iterable[Event]] = lambda *_: ()
    appearance: Callable[[Spec, State], object] = lambda _, state: state


HOOKS = {field.name: field for field in fields(Hooks)}


@dataclass(frozen=True, kw_only=True)
class Kind(Hooks[Spec, State]):
    module: str
    summary: str
    Spec: type[Spec]
    State: type[State]
    catalogues: tuple[str, ...]  # shared files of locales/ whose words it uses
    max_previews: int
    is_personal: bool  # all its input is the reader's own, such as answers, and stays out of links
