"""A type is reported exactly when a value of it comes back from the browser changed."""

import json
from dataclasses import asdict, dataclass, make_dataclass
from typing import Literal, Optional

from hypothesis import given, settings
from hypothesis import strategies as st

from attention_widgets.specs import revive
from site_builder.course.kinds.travel import changed_fields


@dataclass(frozen=True)
class Point:
    x: int


# Each is a type with a value that uses all of it.
LEAVES = [(int, 3), (str, "a"), (Literal["on"], "on"), (Point, Point(1)), (set[int], {1})]
WRAPPERS = [
    lambda kind, value: (list[kind], [value]),
    lambda kind, value: (tuple[kind, ...], (value,)),
    lambda kind, value: (dict[str, kind], {"a": value}),
    lambda kind, value: (dict[int, kind], {1: value}),
    lambda kind, value: (kind | None, value),
    lambda kind, value: (Optional[kind], value),  # noqa: UP045
    lambda kind, value: ((box := make_dataclass("Box", [("held", kind)])), box(value)),
]


def survives(cls, state):
    try:
        return revive(cls, json.loads(json.dumps(asdict(state)))) == state
    except TypeError:
        return False


@settings(max_examples=300)
@given(st.sampled_from(LEAVES), st.lists(st.sampled_from(WRAPPERS), max_size=3))
def test_the_report_agrees_with_the_trip(leaf, wrappers):
    kind, value = leaf
    for wrap in wrappers:
        kind, value = wrap(kind, value)
    cls = make_dataclass("State", [("field", kind)])
    assert bool(list(changed_fields(cls))) != survives(cls, cls(value))
