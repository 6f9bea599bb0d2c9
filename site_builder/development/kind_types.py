"""Runs mypy on the source, and on a program that hands each bundled kind's hooks to `Hooks`."""

import ast
import subprocess
import sys
import tomllib
from collections.abc import Iterable

from attention_widgets.engine.kind import HOOKS
from attention_widgets.engine.registry import BUNDLED

from ..base.paths import ROOT
from ..course.kinds.audit import bound_names
from ..course.kinds.folders import KindFolder, bundled_kinds


def typed_hooks(kinds: Iterable[KindFolder], package: str = BUNDLED) -> str:
    lines = ["from attention_widgets.engine.kind import Hooks"]
    for kind in kinds:
        module, tree = f"{package}.{kind.path.name}", ast.parse(kind.module.read_bytes())
        hooks = (name for name, _ in bound_names(tree.body) if name in HOOKS)
        lines.append(f"import {module}")
        lines += [f"Hooks[{module}.Spec, {module}.State]({name}={module}.{name})" for name in hooks]
    return "\n".join(lines) + "\n"


def main() -> int:
    program = ROOT / ".mypy_cache/kind_hooks.py"
    program.parent.mkdir(exist_ok=True)
    program.write_text(typed_hooks(bundled_kinds().values()), "utf-8")
    source = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["mypy"]["files"]
    return subprocess.call([sys.executable, "-m", "mypy", "--pretty", *source, program], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
