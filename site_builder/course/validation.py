"""Checks YAML against a dataclass, and words pydantic's findings for a teacher."""

from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from attention_widgets.specs import SpecError, field_types

from ..base.problems import BuildError, Problem, suggest
from .sources import Document

T = TypeVar("T")

_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９．－−", "0123456789.--")
_WANTED = {
    "bool": "true or false",
    "dataclass": 'lines of "key: value"',
    "dict": 'lines of "key: value"',
    "float": "a number, such as 0.5",
    "int": "a whole number",
    "list": "a list, such as [a, b]",
    "string": 'text, so put quotes around it if it holds ": " or starts with a bracket',
}


@cache
def _adapter(cls: type) -> TypeAdapter[Any]:
    return TypeAdapter(cls)


def validate(cls: type[T], document: Document, subject: str) -> T:
    try:
        value: T = _adapter(cls).validate_python(_as_meant(cls, document.data or {}))  # type: ignore[arg-type]
    except ValidationError as error:
        found = [_problem(cls, document, subject, details) for details in error.errors()]
        raise BuildError(*found) from None
    return value


def _as_meant(annotation: Any, data: Any) -> Any:
    """A key with nothing after it is an empty collection, and "−０.５" is a number."""
    wanted = without_none(annotation)
    if isinstance(data, dict):
        return {key: _as_meant(child_type(wanted, key), value) for key, value in data.items()}
    if isinstance(data, list):
        return [_as_meant(child_type(wanted, 0), item) for item in data]
    if wanted in (int, float) and isinstance(data, str):
        return data.translate(_PLAIN_DIGITS)
    return get_origin(wanted)() if data == "" and get_origin(wanted) in (list, dict) else data


def child_type(annotation: Any, key: str | int) -> Any:
    """The type of one entry of a dataclass, list or mapping; None where there is none."""
    annotation = without_none(annotation)
    if isinstance(annotation, type) and is_dataclass(annotation):
        return field_types(annotation).get(str(key))
    return get_args(annotation)[-1] if get_origin(annotation) in (list, dict) else None


def without_none(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is UnionType else annotation


def _problem(cls: type, document: Document, subject: str, details: ErrorDetails) -> Problem:
    key = details["loc"]
    name = next((part for part in reversed(key) if isinstance(part, str)), None)
    cause = details.get("ctx", {}).get("error")
    if details["type"] == "unexpected_keyword_argument":
        parent: Any = cls
        for part in key[:-1]:
            parent = without_none(child_type(parent, part))
        message = f'unknown key "{name}" in {subject}; {suggest(str(name), field_types(parent))}'
    elif details["type"] == "missing":
        message = f'{subject} has no "{name}"; add it'
    elif cause is not None:
        key = (*key, cause.key) if isinstance(cause, SpecError) else key
        message = f"in {subject}, {cause}"
    else:
        given = details["input"]
        form = "a list" if isinstance(given, list) else 'a "key: value"'
        shown = f'"{given[:60]}"' if isinstance(given, str) else form
        known = _WANTED.get(details["type"].split("_")[0])
        wanted = f"it should be {known}" if known else details["msg"].replace("Input", "it")
        where = f'"{name}" in {subject}' if name else subject
        message = f"{where} is {shown}; {wanted}"
    return Problem(document.place(*key), message)
