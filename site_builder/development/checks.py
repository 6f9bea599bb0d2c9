"""`build.py test` and `build.py benchmark`: each installs what it needs, and runs everything."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from ..base.cache import fingerprint
from ..base.paths import ROOT, STATIC
from ..base.problems import mistake, suggest
from ..base.tools import DOWNLOAD_ADVICE, announce, node_tool, npm_install, run
from .browsers import SETTING, ensure_chromium

Command = list[str | Path]
LINT_IMPORTS: Command = [Path(sysconfig.get_path("scripts"), "lint-imports"), "--no-cache"]


def add_commands(commands: Any) -> None:
    test = commands.add_parser("test", help="install the project's checks and run them")
    test.add_argument("--slow", action="store_true", help="PyTorch, GPT-2, other browsers")
    test.set_defaults(run=lambda options: run_checks(slow=options.slow))
    benchmark = commands.add_parser("benchmark", help="measure speed, beside baselines")
    benchmark.add_argument("topic", nargs="?", help="a module of benchmarks/; default: all")
    benchmark.set_defaults(run=lambda options: run_benchmarks(options.topic))


def run_checks(*, slow: bool) -> None:
    _install_python_tools("test,slow" if slow else "test")
    _install_node_tools()
    _run_all(_slow_checks() if slow else _ordinary_checks())


def run_benchmarks(topic: str | None) -> None:
    modules = sorted((ROOT / "benchmarks").glob("*.py"))
    topics = [path.stem for path in modules if "\ndef main(" in path.read_text("utf-8")]
    if topic and topic not in topics:
        raise mistake(None, f'there is no benchmark "{topic}"; {suggest(topic, topics)}')
    _install_python_tools("test,benchmark")
    chosen = [topic] if topic else topics
    _run_all({name: [sys.executable, "-m", f"benchmarks.{name}"] for name in chosen})


def _run_all(commands: dict[str, Command]) -> None:
    environment = os.environ | {SETTING: ensure_chromium()}
    failed = []
    for name, command in commands.items():
        announce(name)
        if subprocess.call(command, cwd=ROOT, env=environment):
            failed.append(name)
    if failed:
        raise mistake(None, f"failed: {', '.join(failed)}; see their output above")


def _ordinary_checks() -> dict[str, Command]:
    python: Command = [sys.executable, "-m"]
    node, modules = node_tool("node"), STATIC / "node_modules"
    return {
        "ruff check": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "import-linter": LINT_IMPORTS,
        "Biome": [node, modules / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "mypy": [*python, "site_builder.development.kind_types"],
        "tsc": [node, modules / "typescript/bin/tsc", "--project", STATIC],
        "pytest": [*python, "pytest", "-n2", "--dist=loadfile"],
    }


def _slow_checks() -> dict[str, Command]:
    return {"pytest": [sys.executable, "-m", "pytest", "-m", "slow", "-n2", "--dist=loadfile"]}


def _install_python_tools(extras: str) -> None:
    marker = Path(sys.prefix) / f"ready-{extras}-{fingerprint([ROOT / 'pyproject.toml'])}"
    if not marker.exists():
        announce(f"Installing the Python tools ({extras})")
        run(
            [sys.executable, "-m", "pip", "install", "--editable", f"{ROOT}[{extras}]"],
            f"pip could not install the tools; {DOWNLOAD_ADVICE}",
        )
        marker.touch()


def _install_node_tools() -> None:
    marker = STATIC / "node_modules" / f".ready-{fingerprint([STATIC / 'package-lock.json'])}"
    if not marker.exists():
        announce("Installing Biome, TypeScript and axe-core")
        npm_install(STATIC, "--include=dev")
        marker.touch()
