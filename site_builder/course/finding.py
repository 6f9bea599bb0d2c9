"""Which course a command means. Ours is never taken in place of one that lies nearby."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from ..base.paths import BUILDER, BUNDLED_COURSE, is_litter
from ..base.problems import mistake, shown

_SETTINGS = {"course.yaml", "course.yml", "course.yaml.txt"}  # reading it names a wrong name
_MOST_FOLDERS = 2000  # the nearest ones, so that a home folder is not searched for long


def find_course(given: Path | None) -> Path:
    folders = [given, given / "content"] if given else [Path("content"), Path()]
    found = next(filter(_is_course, folders), given or BUNDLED_COURSE).absolute()
    if given or not _is_ours(found) or found == Path.cwd():
        return found
    here = Path.cwd()
    nearby = chain(here.parents, islice(_folders_from(here), _MOST_FOLDERS))
    if theirs := next((one for one in nearby if _is_course(one) and not _is_ours(one)), None):
        raise mistake(
            None,
            f'there is a course in "{shown(theirs)}"; add --content "{shown(theirs)}" for that'
            f' one, or --content "{shown(found)}" for the bundled one',
        )
    return found


def _is_ours(folder: Path) -> bool:
    """Also in a clone from which the command was installed."""
    is_in_clone = (folder.parent / BUILDER.name).is_dir()
    return folder == BUNDLED_COURSE or (
        is_in_clone and folder.name in ("content", "starter", "tests")
    )


def _is_course(folder: Path) -> bool:
    with suppress(OSError):
        return any(path.name.lower() in _SETTINGS for path in folder.iterdir())
    return False


def _folders_from(top: Path) -> Iterator[Path]:
    """The nearest first, and none of a tool's."""
    waiting = deque([top])
    while waiting:
        yield (folder := waiting.popleft())
        with suppress(OSError):
            if not _is_ours(folder) and not (folder / "pyvenv.cfg").exists():
                names = sorted(path.name for path in folder.glob("*/"))
                waiting += (folder / n for n in names if not is_litter(n) and n != "node_modules")
