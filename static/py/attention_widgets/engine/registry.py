"""Reads a kind's module into a `Kind`. A course's own kinds go before the bundled ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from .kind import HOOKS, Kind

BUNDLED = "attention_widgets.kinds"
OWN = "kinds"  # a course's folder of that name is a package

own_names: set[str] = set()


@dataclass(frozen=True)
class _NoState:
    pass


def use_own(names: Iterable[str]) -> None:
    own_names.clear()
    own_names.update(names)
    load_kind.cache_clear()


def module_of(name: str) -> str:
    return f"{OWN if name in own_names else BUNDLED}.{name.replace('-', '_')}"


def hooks_of(module: ModuleType) -> dict[str, Any]:
    found = {name: hook for name in HOOKS if (hook := getattr(module, name, None))}
    if not hasattr(module, "__path__"):
        for name in "standing", "programs":  # a lone module predates these, and may use the names
            found.pop(name, None)
    return found


@cache
def load_kind(name: str) -> Kind[Any, Any]:
    module = import_module(module_of(name))
    return Kind(
        name=name,
        module=module.__name__,
        summary=(module.__doc__ or "").strip().partition("\n")[0],
        Spec=module.Spec,
        State=getattr(module, "State", _NoState),
        catalogues=tuple(getattr(module, "CATALOGUES", ())),
        max_previews=getattr(module, "MAX_PREVIEWS", 250),
        is_personal=getattr(module, "PERSONAL", False),
        **hooks_of(module),
    )
