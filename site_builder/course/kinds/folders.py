"""Where each kind's files are. Templates, words, styles and the browser's pack all ask here."""

import re
import sys
from dataclasses import dataclass, field
from functools import cache
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from attention_widgets.engine.kind import Kind
from attention_widgets.engine.registry import BUNDLED, OWN, load_kind

from ...base.cache import fingerprint_tree
from ...base.paths import PYTHON_ROOT, files_under

BUNDLED_KINDS = PYTHON_ROOT.joinpath(*BUNDLED.split("."))
MODULE_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")


@dataclass(frozen=True)
class KindFolder:
    path: Path
    key: str = ""  # that of the course's kinds, if it is one of them

    @property
    def name(self) -> str:
        return self.path.name.replace("_", "-")

    @property
    def is_own(self) -> bool:
        return self.path.parent != BUNDLED_KINDS

    @property
    def module(self) -> Path:
        return self.path / "__init__.py"

    @property
    def style(self) -> Path:
        return self.path / "style.css"

    @property
    def example(self) -> Path:
        return self.path / "example.yaml"

    def words(self, language: str) -> Path:
        return self.path / "words" / f"{language}.yaml"

    @property
    def first_words(self) -> Path | None:
        """The file that the other languages must match, if it has any words."""
        files = [self.words("en"), *files_under(self.path / "words", "*.y*ml")]
        return next((path for path in files if path.exists()), None)


@dataclass(frozen=True)
class Kinds:
    """Those of one course. Its own go before the bundled ones."""

    root: Path | None = None  # of its own, if it has any
    key: str = ""  # changes with any of their files
    own: dict[str, KindFolder] = field(default_factory=dict, compare=False, repr=False)

    @property
    def folders(self) -> dict[str, KindFolder]:
        return bundled_kinds() | self.own

    def load(self, name: str) -> Kind[Any, Any]:
        self.make_importable()
        return load_kind(name, name in self.own)

    def make_importable(self) -> None:
        """Every course's code says `import kinds`, and Python has one table of modules. So the
        modules of the course before go out of it, and wait in their package for their turn."""
        ours, theirs = _package(self), sys.modules.get(OWN)
        if ours is theirs:
            return
        for name in [name for name in sys.modules if name.partition(".")[0] == OWN]:
            getattr(theirs, "__waiting__", {})[name] = sys.modules.pop(name)
        sys.modules.update(ours.__waiting__ if ours else {})


@cache
def _package(kinds: Kinds) -> ModuleType | None:
    if not kinds.root:
        return None
    package = module_from_spec(ModuleSpec(OWN, None))
    vars(package).update(__path__=[str(kinds.root)], __waiting__={OWN: package})
    # Bytecode would litter the course, and hide an edit made within the same second.
    sys.dont_write_bytecode = True
    invalidate_caches()
    return package


def read_kinds(root: Path | None) -> Kinds:
    if not root or not _folders_in(root):
        return Kinds()
    key = fingerprint_tree(root)
    return Kinds(root, key, _folders_in(root, key))


@cache
def bundled_kinds() -> dict[str, KindFolder]:
    return _folders_in(BUNDLED_KINDS)


def _folders_in(root: Path, key: str = "") -> dict[str, KindFolder]:
    paths = sorted(root.iterdir()) if root.is_dir() else []
    found = (KindFolder(path, key) for path in paths if MODULE_NAME.fullmatch(path.name))
    return {kind.name: kind for kind in found if kind.module.is_file()}
