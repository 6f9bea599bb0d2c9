"""Warns where code that a widget runs in the browser imports what is only on this machine."""

import ast
import re
from contextlib import suppress
from pathlib import Path
from warnings import catch_warnings

from attention_widgets.engine.registry import OWN

from ..base.problems import BuildError, Place, Problems
from ..course.kinds.imports import lacking_imports
from ..course.listings import find_source, split_reference
from ..course.sources import read_text
from ..course.widget_spec import WidgetSpec


def check_programs(entry: WidgetSpec, folder: Path, problems: Problems) -> None:
    for source, packs in entry.hooks.programs(entry.spec):
        # A starter may be left for the learner to mend.
        with suppress(SyntaxError, ValueError, RecursionError), catch_warnings(action="ignore"):
            for _, name in lacking_imports(ast.parse(source.text), also=(OWN, *packs)):
                place = _place_of_import(name, source.path, folder, entry.place)
                cause = f'the browser has no "{name}" here, so this fails for every learner'
                problems.warn(place, f"{cause}; use NumPy and the standard library")


def _place_of_import(name: str, reference: str, folder: Path, otherwise: Place) -> Place:
    """By text, since the code may be part of a file, or a string in it."""
    with suppress(BuildError):
        path = find_source(folder, split_reference(reference)[0], otherwise)
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if re.match(rf"[^#]*(?:from +|import +(?:[\w. ]+, *)*){name}\b", line):
                return Place(path, number)
    return otherwise
