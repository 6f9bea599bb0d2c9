"""Leaves Highway's vector sort out of the browser's NumPy, which sorts stably instead.

The wheel emulates the vectors lane by lane. That takes three times as long as the stable sort,
and is 0.2 MB of every first visit. Sorted numbers are the same either way; `argsort` is untouched.
"""

from ...base.pack import Files
from .numpy_module import MODULE, emptied, patched

# Each type's sort loop picks a function by its flags. It is known here by its first call.
_FIRST_CALLS = {
    "int16": "8827",
    "uint16": "8f27",
    "int32": "9627",
    "uint32": "a427",
    "int64": "b427",
    "uint64": "c027",
    "float32": "cb27",
    "float64": "d627",
}
# The targets of its `br_table`. Flags 0 and 4 (descending) get those of 2 and 6, which are stable.
_BY_FLAGS, _ALL_STABLE = "00 03 01 03 02 03 04", "01 03 01 03 04 03 04"
_PATCHES = {
    f"the sort of {name}": (
        f"0e07 {{}} 03 0b 2001280200 2002280200 10{call}",
        _BY_FLAGS,
        _ALL_STABLE,
    )
    for name, call in _FIRST_CALLS.items()
}
# Those exported as hwy::… and QSort<…>. The gap is the sort of float16, which needs no vectors.
_HIGHWAY = {*range(5620, 5781), *range(5788, 5837)}


def with_plain_sort(sources: Files) -> Files:
    return sources | {MODULE: emptied(patched(sources[MODULE], _PATCHES), _HIGHWAY)}
