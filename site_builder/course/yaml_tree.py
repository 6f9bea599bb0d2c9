"""YAML as lists, mappings and strings. Every scalar stays text, and every key keeps its line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..base.problems import BuildError, Place, Problems, mistake
from .yaml_doubts import Doubt, doubts_about_list, doubts_about_text

MAX_DEPTH = 20
# Both are counted after aliases are expanded.
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000
TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep; flatten it"

Key = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MERGE = "<<"
_ODD_SPACE = "this space is a special one; retype it"
_BACKSLASH = "a backslash is special in double quotes; use single quotes"
# What YAML makes of \alpha, \beta, \frac or \times there.
_LATEX_AS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|\$[^$]*\t[a-z][^$]*\$")
_SLIPS = (
    (r"^ *\t|^ *-\t", "YAML allows no tab here; indent with spaces"),
    (r"^ *-?[\xa0\u3000]|^[ -]*[\w.-]+:[\xa0\u3000]", _ODD_SPACE),
    (r"^[ -]*[A-Za-z0-9_.-]+：", 'this key ends in a full-width colon; write ": "'),
    (r"^[ -]*[A-Za-z0-9_.-]+:[^\s/]", "no space follows this key's colon; add one"),
    (r"^```", "this line belongs to Markdown, not to YAML; remove it"),
    (r"^(<{7}|={7}|>{7})", "a merge conflict is left here; resolve it"),
)


def parse_yaml(
    path: Path, text: str, problems: Problems | None = None
) -> tuple[Any, dict[Key, int]]:
    """`problems` gets the warnings."""
    reader = _TreeReader(path, text)
    try:
        tree = reader.document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, path, text.split("\n")[:-1]) from None
    except (yaml.YAMLError, ValueError) as error:
        raise mistake(Place(path), f"this is not valid YAML ({error}); mend it") from None
    if problems:
        for line, message in *reader.doubts, *reader.idle_anchors.values():
            problems.warn(Place(path, line + 1), message)
    return tree, reader.lines


def _explained(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> BuildError:
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    noticed, opened = (min(line, len(lines) - 1) for line in (marks[0], marks[-1]))
    if "nesting depth" in str(error.problem):
        return mistake(Place(path, noticed + 1), TOO_DEEP)
    # The parser often stumbles a line after the slip.
    for line in (noticed, max(noticed - 1, 0), opened):
        for pattern, message in _SLIPS:
            if re.match(pattern, lines[line]):
                return mistake(Place(path, line + 1), message)
    if "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
        return mistake(Place(path, noticed + 1), _BACKSLASH)
    if re.search("flow (sequence|mapping)|quoted scalar", error.context or ""):
        message = f"a bracket or quote opens here, and is not closed properly ({error.problem});"
        return mistake(Place(path, opened + 1), f"{message} close it, or put quotes around text")
    return mistake(
        Place(path, (opened if "simple key" in (error.context or "") else noticed) + 1),
        f"this is not valid YAML ({error.problem}); check the indentation, and"
        ' put quotes around text that holds ": " or starts with punctuation',
    )


class _Node(NamedTuple):
    """A value, and how large it is with its aliases expanded."""

    value: Any
    values: int = 1
    characters: int = 0
    depth: int = 0


class _TreeReader:
    """Builds the tree from parser events, so that limits apply before anything large exists."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.lines: dict[Key, int] = {}
        self.anchors: dict[str, _Node] = {}
        self.values = self.characters = 0
        self.written = re.split("[\n\u2028\u2029]", text)  # as YAML counts lines
        self.doubts: list[Doubt] = []
        self.idle_anchors: dict[str, Doubt] = {}

    def document(self) -> Any:
        tree = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if tree is not None:
                    raise mistake(self._place(event), 'a second document; remove the "---"')
                tree = self._node(event, ()).value
        return tree

    def _place(self, event: Any) -> Place:
        return Place(self.path, event.start_mark.line + 1)

    def _node(self, event: Any, key: Key) -> _Node:
        place = self._place(event)
        self.lines.setdefault(key, place.line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise mistake(
                    place,
                    f'"*{event.anchor}" names no earlier "&{event.anchor}";'
                    ' put quotes around text that starts with "*"',
                )
            self.idle_anchors.pop(event.anchor, None)
            return self._counted(self.anchors[event.anchor], key, place)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise mistake(place, f'YAML drops "{event.tag}"; put quotes around this text')
        if isinstance(event, yaml.ScalarEvent):
            if event.style == '"' and _LATEX_AS_ESCAPE.search(event.value):
                raise mistake(place, _BACKSLASH)
            self.doubts += doubts_about_text(event, self.written)
            if event.anchor:
                message = f'YAML drops "&{event.anchor}"; put quotes around this text'
                self.idle_anchors[event.anchor] = place.line - 1, message
            node = self._counted(_Node(event.value, characters=len(event.value)), key, place)
        else:
            node = self._collection(event, key, place)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _counted(self, node: _Node, key: Key, place: Place) -> _Node:
        self.values += node.values
        self.characters += node.characters
        if len(key) + node.depth > MAX_DEPTH:
            raise mistake(place, TOO_DEEP)
        for count, limit, unit in (
            (self.values, MAX_VALUES, "values"),
            (self.characters, MAX_CHARACTERS, "characters"),
        ):
            if count > limit:
                raise mistake(place, f"more than {limit:,} {unit}, aliases included; use fewer")
        return node

    def _collection(self, event: Any, key: Key, place: Place) -> _Node:
        values, characters = self.values, self.characters
        self._counted(_Node(None), key, place)
        value: Any
        if isinstance(event, yaml.SequenceStartEvent):
            read = [(item, self._node(item, (*key, i))) for i, item in enumerate(self._children())]
            nodes, value = [node for _, node in read], [node.value for _, node in read]
            self.doubts += doubts_about_list([item for item, _ in read])
        else:
            entries = self._entries(key)
            nodes, value = list(entries.values()), {k: node.value for k, node in entries.items()}
            if isinstance(value.get(_MERGE), dict):
                value = value.pop(_MERGE) | value
        depth = 1 + max((node.depth for node in nodes), default=-1)
        return _Node(value, self.values - values, self.characters - characters, depth)

    def _entries(self, key: Key) -> dict[str, _Node]:
        entries: dict[str, _Node] = {}
        for name in self._children():
            place = self._place(name)
            if not isinstance(name, yaml.ScalarEvent):
                raise mistake(place, "a key must be plain text; put quotes around this line's text")
            if name.value.startswith(("\xa0", "\u3000")):
                raise mistake(place, _ODD_SPACE)
            inner = (*key, name.value)
            if name.value in entries:
                raise mistake(
                    place,
                    f'duplicate key "{name.value}", also on line {self.lines[inner]}; remove one',
                )
            self.lines[inner] = place.line
            self.characters += len(name.value)
            entries[name.value] = self._node(next(self.events), inner)
        return entries

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
