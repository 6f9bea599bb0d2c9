"""`new DIR` and `new-kind NAME`: a small course, or a widget kind, to start from."""

import keyword
import os
from contextlib import ExitStack
from pathlib import Path

from attention_widgets.engine.registry import OWN

from ..base.paths import BUNDLED_COURSE, INSTALLED, STARTER, files_under
from ..base.problems import Place, mistake
from ..course.course import load_course
from ..course.kinds.folders import MODULE_NAME, bundled_kinds

STARTER_KIND = Path(__file__).with_name("starter_kind")
_LONGEST_NAME = 40


def write_starter(folder: Path) -> None:
    _write_all(_copies(STARTER, folder), "name a new folder")


def write_kind(content: Path, typed: str) -> tuple[str, Path]:
    """The kind's name, and the folder that it was written to."""
    stem, name = typed.replace("-", "_"), typed.replace("_", "-")
    if not MODULE_NAME.fullmatch(stem) or len(stem) > _LONGEST_NAME:
        advice = f"use up to {_LONGEST_NAME} of a to z, digits and -, with a letter first"
        raise mistake(None, f'"{typed}" cannot name a kind; {advice}')
    if name in bundled_kinds() or keyword.iskeyword(stem):
        raise mistake(None, f'the name "{name}" is taken; choose another')
    if INSTALLED and content == BUNDLED_COURSE:
        raise mistake(None, 'there is no course here; use --content, or start one with "new DIR"')
    if not (root := load_course(content).kinds_folder):
        message = f'a page is named "{OWN}", so that folder cannot hold kinds; rename the page'
        raise mistake(Place(content / "course.yaml"), message)
    files = _copies(STARTER_KIND, root / stem)
    style = root / stem / "style.css"
    files[style] = files[style].replace(b"starter", name.encode())
    _write_all(files, "choose another name")
    return name, root / stem


def _copies(source: Path, folder: Path) -> dict[Path, bytes]:
    return {folder / path.relative_to(source): path.read_bytes() for path in files_under(source)}


def _write_all(files: dict[Path, bytes], advice: str) -> None:
    """Writes all of them or, if anything is in the way or a write fails, nothing."""
    for target in files:
        for path in (target, *target.parents):
            if os.path.lexists(path) and (path == target or not path.is_dir()):
                raise mistake(Place(path), f"this exists already; {advice}")
    with ExitStack() as undo:
        try:
            for target, data in files.items():
                for folder in reversed(target.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with target.open("xb") as file:
                    undo.callback(target.unlink)
                    file.write(data)
        except OSError as error:
            message = f"cannot write {target} ({error.strerror}); mend that and try again"
            raise mistake(None, message) from None
        undo.pop_all()
