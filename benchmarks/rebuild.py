"""How long a teacher waits after an edit.

Each figure is the wall time of the whole command in a new process, Python's start included, on a
copy of the bundled course in all its languages. An edit adds a new sentence to the first chapter's
lesson, or changes a caption in its words; the median of five is shown. The large course holds
every chapter ten times. The baseline is `check` with an empty cache, which compiles everything.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable
from pathlib import Path

import yaml

from site_builder.base.paths import BUNDLED_COURSE

from .harness import print_table

RUNS = 5


def make_course(folder: Path, copies: int) -> Path:
    """Returns the folder of the first chapter's first language."""
    shutil.copytree(BUNDLED_COURSE, folder)
    settings = yaml.safe_load((folder / "course.yaml").read_bytes())
    for name in list(settings["chapters"]):
        for number in range(1, copies):
            shutil.copytree(folder / name, folder / f"{name}-{number}")
            settings["chapters"].append(f"{name}-{number}")
    (folder / "course.yaml").write_text(yaml.safe_dump(settings), "utf-8")
    return Path(folder, settings["chapters"][0], settings["languages"][0])


def seconds(*arguments: str | Path, **environment: str) -> float:
    command = [sys.executable, "-m", "site_builder", *arguments]
    start = time.perf_counter()
    subprocess.run(command, env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def edit_lesson(edition: Path) -> None:
    with (edition / "lesson.md").open("a", encoding="utf-8") as file:
        file.write(f"\nOne more sentence, {uuid.uuid4().hex}.\n")


def edit_caption(edition: Path) -> None:
    path = edition / "words.yaml"
    words = yaml.load(path.read_bytes(), yaml.BaseLoader)
    widget = next(widget for widget in words["widgets"].values() if "caption" in widget)
    widget["caption"] += f" {uuid.uuid4().hex}"
    path.write_text(yaml.safe_dump(words, allow_unicode=True, sort_keys=False), "utf-8")


def measure(copies: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        content, out = Path(scratch, "content"), Path(scratch, "dist")
        edition = make_course(content, copies)

        def rebuild(edit: Callable[[Path], None]) -> float:
            edit(edition)
            return seconds("build", "--content", content, "--out", out)

        empty = str(Path(scratch, "cache"))
        baseline = seconds("check", "--content", content, ATTENTION_COURSE_CACHE=empty)
        rebuild(edit_caption)  # warms the caches
        return {"Baseline: `check`, empty cache": baseline} | {
            f"Rebuild after {name}": statistics.median(rebuild(edit) for _ in range(RUNS))
            for name, edit in (("editing a lesson", edit_lesson), ("a caption", edit_caption))
        }


def main() -> None:
    small, large = measure(1), measure(10)
    print_table(
        ["", "The course", "Ten times the chapters", "Ratio"],
        [
            [name, f"{once:.2f} s", f"{large[name]:.2f} s", f"{large[name] / once:.1f}"]
            for name, once in small.items()
        ],
    )


if __name__ == "__main__":
    main()
