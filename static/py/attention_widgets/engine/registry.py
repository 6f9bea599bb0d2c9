"""Reads a kind's module into a `Kind`."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from .kind import HOOKS, Kind

BUNDLED = "attention_widgets.kinds"
OWN = "kinds"  # a course's folder of that name is a package
OF_LISTINGS = "cell"  # the kind that a listing with an id opens as


@dataclass(frozen=True)
class _NoState:
    pass


def module_of(name: str, is_own: bool = False) -> ModuleType:
    return import_module(f"{OWN if is_own else BUNDLED}.{name.replace('-', '_')}")


def hooks_of(module: ModuleType) -> dict[str, Any]:
    return {name: hook for name in HOOKS if (hook := getattr(module, name, None))}


def load_kind(name: str, is_own: bool = False) -> Kind[Any, Any]:
    return read_kind(module_of(name, is_own))


@cache
def read_kind(module: ModuleType) -> Kind[Any, Any]:
    return Kind(
        module=module.__name__,
        summary=(module.__doc__ or "").strip().partition("\n")[0],
        Spec=module.Spec,
        State=getattr(module, "State", _NoState),
        catalogues=tuple(getattr(module, "CATALOGUES", ())),
        max_previews=getattr(module, "MAX_PREVIEWS", 250),
        is_personal=getattr(module, "PERSONAL", False),
        **hooks_of(module),
    )
