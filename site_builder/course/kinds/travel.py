"""Whether a type survives the trip to the browser: `asdict`, JSON, and then `revive`."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from attention_widgets.specs import field_types

_SCALARS = (None, NoneType, bool, int, float, str, Any, object, list, dict)


def changed_fields(cls: type, seen: set[type] | None = None) -> Iterator[tuple[type, str, str]]:
    """Each field, also of the dataclasses within, that would come back changed, and why."""
    seen = set() if seen is None else seen
    seen.add(cls)
    for name, annotation in field_types(cls).items():
        within: list[type] = []
        if reason := _change(annotation, within, revived=True):
            yield cls, name, reason
        for inner in within:
            if inner not in seen:
                yield from changed_fields(inner, seen)


def _change(annotation: Any, within: list[type], *, revived: bool) -> str | None:
    """`revived`: whether `revive` looks at this place. Elsewhere only plain JSON is safe."""
    origin, arguments = get_origin(annotation), get_args(annotation)

    def first(parts: Any, *, revived: bool) -> str | None:
        return next(filter(None, (_change(one, within, revived=revived) for one in parts)), None)

    if annotation in _SCALARS or annotation is Ellipsis:
        return None
    if origin is Literal:
        return first(map(type, arguments), revived=False)
    if origin is list:
        return first(arguments, revived=revived)
    if origin is dict:
        if not _is_text(arguments[0]):
            return "its keys come back as text; use dict[str, …] or a list"
        return first(arguments[1:], revived=revived)
    if tuple in (origin, annotation):
        if not (revived and arguments):
            return "a tuple there comes back as a list; use a list"
        return first(arguments, revived=False)
    if origin in (Union, UnionType):
        if arguments[1:] == (NoneType,):
            return first(arguments[:1], revived=revived)
        if revived and get_origin(arguments[0]) in (list, dict):
            return "all its values are read as the first of its types; put the plain type first"
        return first(arguments, revived=False)
    if is_typeddict(annotation):
        return first(get_type_hints(annotation).values(), revived=False)
    if isinstance(annotation, type) and is_dataclass(annotation):
        name = annotation.__name__
        if not revived:
            return f"a {name} there comes back as a dict; use list[{name}] or {name} | None"
        within.append(annotation)
        return None
    name = getattr(origin or annotation, "__name__", annotation)
    return f"JSON has no {name}; use numbers, text, lists, dict[str, …] and dataclasses"


def _is_text(annotation: Any) -> bool:
    if get_origin(annotation) is Literal:
        return all(isinstance(value, str) for value in get_args(annotation))
    return annotation in (str, Any)
