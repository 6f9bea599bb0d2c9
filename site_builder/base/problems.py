"""Mistakes in a course or its surroundings, each with its place and a way out."""

import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from attention_widgets.engine.registry import OWN

from .paths import PYTHON_ROOT

_BUNDLED_KINDS = [PYTHON_ROOT / "attention_widgets/kinds"]


@dataclass(frozen=True)
class Place:
    path: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}"


def shown(path: Path) -> Path:
    with suppress(ValueError):
        return path.relative_to(Path.cwd())
    return path


@dataclass(frozen=True)
class Problem:
    place: Place | None
    message: str  # what is wrong; what to do
    is_warning: bool = False  # it fails a build only under --strict

    def __str__(self) -> str:
        message = f"warning: {self.message}" if self.is_warning else self.message
        return f"{self.place}: {' '.join(message.splitlines())}" if self.place else message


class BuildError(Exception):
    def __init__(self, *problems: Problem) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def mistake(place: Place | None, message: str) -> BuildError:
    return BuildError(Problem(place, message))


class Problems:
    """Gathers mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, place: Place | None, message: str) -> None:
        self.found.append(Problem(place, message))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except BuildError as error:
            self.found += error.problems

    def warn(self, place: Place | None, message: str) -> None:
        self.found.append(Problem(place, message, is_warning=True))

    def stop_if_any(self, *, strict: bool = False) -> None:
        """Warnings are reported with the mistakes, and stop nothing by themselves unless strict."""
        if any(strict or not problem.is_warning for problem in self.found):
            raise BuildError(*self.in_order())

    def in_order(self) -> list[Problem]:
        """Without a warning about a line that has a mistake too."""
        wrong = {problem.place for problem in self.found if not problem.is_warning}
        kept = (one for one in self.found if not (one.is_warning and one.place in wrong))
        return sorted(dict.fromkeys(kept), key=_position)


def _position(problem: Problem) -> tuple[Path, int]:
    return (problem.place.path, problem.place.line) if problem.place else (Path(), 0)


@contextmanager
def blaming(place: Place, subject: str) -> Iterator[None]:
    """Runs a kind's code. A fault is reported at its line if the kind is the course's own, and
    otherwise at `place`, since the teacher's numbers are the likely cause."""
    try:
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            yield
    except BuildError:
        raise
    except (Exception, SystemExit) as error:
        name, own = type(error).__name__, getattr(sys.modules.get(OWN), "__path__", [])
        if line := _last_line_in(own, error):
            raise mistake(line, f"{subject} fails here ({name}: {error}); mend this line") from None
        if isinstance(error, RuntimeWarning | ArithmeticError):
            message = f"{subject} cannot compute with these numbers ({error}); choose ordinary ones"
            raise mistake(place, message) from None
        line = _last_line_in(_BUNDLED_KINDS, error)
        cause = f"{name} at {line}: {error}" if line else f"{name}: {error}"
        raise mistake(place, f"{subject} fails ({cause}); change its spec or its kind") from None


def _last_line_in(folders: Iterable[str | Path], error: BaseException) -> Place | None:
    frames = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    places = (Place(Path(name), line or 1) for name, line in reversed(frames))
    return next((at for at in places if any(map(at.path.is_relative_to, folders))), None)


def suggest(wrong: str, options: Iterable[str], otherwise: str = "") -> str:
    known = sorted(options)
    if close := get_close_matches(wrong, known, n=1):
        return f'did you mean "{close[0]}"?'
    if otherwise or not known:
        return otherwise or "remove it"
    return f"choose one of {', '.join(known[:20])}{', …' if len(known) > 20 else ''}"
