"""Writes what is generated about the PyTorch subset: python -m site_builder.pytorch_reference

That is the list of names in docs/pytorch.md and, where real PyTorch is installed, the list of
its own names, by which the subset tells what it lacks from a slip of the pen.
"""

import textwrap
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import numpy_torch
from numpy_torch.hosting import MODULES
from numpy_torch.registry import OFFERED

PAGE = Path(__file__).parents[2] / "docs/pytorch.md"
PYTORCH_NAMES = Path(numpy_torch.__file__).with_name("pytorch_names.py")

_MARK = "<!-- Written from here on by python -m site_builder.pytorch_reference -->"
_CLASSES = ("torch.Generator", "torch.nn.Module")


def _resolve(place: str, root: object) -> object:
    for name in place.split(".")[1:]:
        root = getattr(root, name)
    return root


def _public(owner: object) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_")]


def offered_names() -> dict[str, list[str]]:
    """Every name in the subset, by the module or class that has it."""
    names = {place: sorted(members) for place, members in OFFERED.items()}
    names |= {place: _public(_resolve(place, MODULES["torch"])) for place in _CLASSES}
    return dict(sorted(names.items()))


def page() -> str:
    sections = [PAGE.read_text(encoding="utf-8").partition(_MARK)[0] + _MARK]
    for place, names in offered_names().items():
        listed = ", ".join(f"`{name}`" for name in sorted(names, key=str.lower))
        sections += [f"### `{place}`", textwrap.fill(listed, 110)]
    return "\n\n".join(sections) + "\n"


def pytorch_names() -> str:
    lines = [
        '"""Real PyTorch\'s public names. Written by python -m site_builder.pytorch_reference."""'
    ]
    lines += ["", "NAMES = {"]
    for place in offered_names():
        names = textwrap.wrap(" ".join(_public(resolve_name(place))), 92)
        lines += [f'    "{place}": """', *(f"        {line}" for line in names), '    """,']
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    if find_spec("torch"):
        PYTORCH_NAMES.write_text(pytorch_names(), encoding="utf-8")
