"""The packs that a job gets only when a learner's code imports them."""

from pathlib import Path

from ...base.cache import cached, fingerprint_tree
from ...base.pack import SITE_PACKAGES, installed, pack, publish
from ...base.paths import PYTHON_ROOT, TORCH_PACKAGE, files_under
from .under_node import compiled, unzip


def optional_folder(pinned: list[Path | str], einops: Path) -> Path:
    def make(folder: Path) -> None:
        torch = installed(PYTHON_ROOT, files_under(PYTHON_ROOT / TORCH_PACKAGE, "*.py"))
        publish(folder, "torch", ".pack", pack(compiled(torch)))
        # It stays source, since it checks its arguments with asserts and copies its docstrings.
        files = unzip(einops, f"{SITE_PACKAGES}/")
        names = (name for name in files if name.endswith(".py") and "/tests/" not in name)
        publish(folder, "einops", ".pack", pack({name: files[name] for name in names}))

    inputs = [*pinned, Path(__file__), fingerprint_tree(PYTHON_ROOT / TORCH_PACKAGE)]
    return cached("optional", inputs, make)
