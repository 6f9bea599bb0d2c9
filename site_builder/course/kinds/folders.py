"""Where each kind's files are. Templates, words, styles and the browser's pack all ask here."""

import re
import sys
from dataclasses import dataclass, field
from functools import cache
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

from attention_widgets.engine import registry

from ...base.cache import fingerprint_tree
from ...base.paths import LOCALES, PYTHON_ROOT, STATIC, files_under, is_litter

BUNDLED_KINDS = PYTHON_ROOT.joinpath(*registry.BUNDLED.split("."))
MODULE_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")


@dataclass(frozen=True)
class KindFolder:
    path: Path  # a folder or, for a scattered kind, perhaps a lone module

    @property
    def name(self) -> str:
        return self.path.stem.replace("_", "-")

    @property
    def is_own(self) -> bool:
        return self.path.parent != BUNDLED_KINDS

    @property
    def is_scattered(self) -> bool:
        """Its template, words and styles lie among the site's, under its name."""
        return not self.is_own and not (self.path / "view.html").exists()

    @property
    def module(self) -> Path:
        return self.path / "__init__.py" if self.path.is_dir() else self.path

    @property
    def code(self) -> list[Path]:
        return files_under(self.path, "*.py") if self.path.is_dir() else [self.path]

    @property
    def style(self) -> Path:
        scattered = STATIC / "css/widgets" / f"{self.name}.css"
        return scattered if self.is_scattered else self.path / "style.css"

    @property
    def example(self) -> Path:
        return self.path / "example.yaml"

    def words(self, language: str) -> Path:
        scattered = LOCALES / language / f"{self.name}.yaml"
        return scattered if self.is_scattered else self.path / "words" / f"{language}.yaml"

    @property
    def first_words(self) -> Path | None:
        """The file that the other languages must match, if it has any words."""
        files = [self.words("en"), *files_under(self.path / "words", "*.y*ml")]
        return next((path for path in files if path.exists()), None)


@dataclass(frozen=True)
class OwnKinds:
    """The kinds of the course that is being built."""

    root: Path | None = None
    key: str = ""  # changes with any of their files
    folders: dict[str, KindFolder] = field(default_factory=dict)

    def files_for_python(self) -> list[Path]:
        """Their code and any data beside it."""
        paths = files_under(self.root) if self.root else []
        others = {
            one for kind in self.folders.values() for one in (kind.path / "words", kind.example)
        }
        return [
            p for p in paths if p.suffix not in (".css", ".html") and not {p, p.parent} & others
        ]


_own = OwnKinds()


def own_kinds() -> OwnKinds:
    return _own


def known_kinds() -> dict[str, KindFolder]:
    return bundled_kinds() | _own.folders


@cache
def bundled_kinds() -> dict[str, KindFolder]:
    paths = (path for path in sorted(BUNDLED_KINDS.iterdir()) if not is_litter(path.name))
    found = (KindFolder(path) for path in paths if path.name != "__init__.py")
    return {
        kind.name: kind for kind in found if kind.module.suffix == ".py" and kind.module.exists()
    }


def use_own_kinds(root: Path | None) -> None:
    """Makes a course's folder `kinds` the package of that name, in place of an earlier one."""
    global _own
    paths = sorted(root.iterdir()) if root and root.is_dir() else []
    found = (KindFolder(path) for path in paths if MODULE_NAME.fullmatch(path.name))
    folders = {kind.name: kind for kind in found if kind.path.is_dir() and kind.module.is_file()}
    own = OwnKinds(root, fingerprint_tree(root), folders) if root and folders else OwnKinds()
    if own == _own:
        return
    _own = own
    registry.use_own(folders)
    for name in [name for name in sys.modules if name.partition(".")[0] == registry.OWN]:
        del sys.modules[name]
    if own.root:
        package = sys.modules[registry.OWN] = module_from_spec(ModuleSpec(registry.OWN, None))
        package.__path__ = [str(own.root)]
        # Bytecode would litter the course, and hide an edit made within the same second.
        sys.dont_write_bytecode = True
        invalidate_caches()
