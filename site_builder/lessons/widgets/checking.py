"""Checks every kind that a course could use, before any lesson does."""

from pathlib import Path

from attention_widgets.engine.registry import OWN

from ...base.memo import remembered
from ...base.paths import files_under, is_litter
from ...base.problems import Place, Problem, Problems, blaming
from ...course.course import Course
from ...course.kinds.audit import audit, lacking
from ...course.kinds.folders import MODULE_NAME, bundled_kinds
from ...course.listings import parse_python
from ...course.sources import misnamed, read_text
from ...course.templating import environment
from .examples import try_example

MAX_OWN_BYTES = 2 * 2**20  # every learner downloads them before Python starts


def check_kinds(course: Course, problems: Problems) -> None:
    problems.found += remembered(["bundled kinds"], _audit_bundled)
    if course.kinds_folder and course.kinds_folder.is_dir():
        problems.found += _strays(course.kinds_folder)
    if root := course.kinds.root:
        course.kinds.make_importable()
        inputs = [OWN, repr([course.kinds, course.locales, course.settings.languages])]
        problems.found += remembered(inputs, lambda: _audit_own(root, course))


def _audit_bundled() -> list[Problem]:
    return [problem for kind in bundled_kinds().values() for problem in audit(kind)]


def _audit_own(root: Path, course: Course) -> list[Problem]:
    problems, files = Problems(), files_under(root)
    if (size := sum(path.stat().st_size for path in files)) > MAX_OWN_BYTES:
        largest = max(files, key=lambda path: path.stat().st_size)
        advice = "name large data in a spec, as a SourceFile"
        limit = f"{size:,} bytes, and may hold {MAX_OWN_BYTES:,}"
        return [Problem(Place(largest), f"the course's kinds hold {limit}; {advice}")]
    kinds = course.kinds.own.values()
    shared = set(files_under(root, "*.py")).difference(*(files_under(kind.path) for kind in kinds))
    for path in sorted(shared):
        with problems.gathering():
            problems.found += lacking({path: parse_python(read_text(path), path)})
    for path in files_under(root, "*.html"):
        with problems.gathering(), blaming(Place(path), "the template"):
            read_text(path)
            environment(course.kinds).get_template(path.relative_to(root.parent).as_posix())
    has_mistakes = bool(problems.found)
    for kind in kinds:
        found, view = audit(kind), kind.path / "view.html"
        if not view.is_file():
            advice = f'rename "{twin.name}"' if (twin := misnamed(view)) else "create it"
            found.append(Problem(Place(view), f"this file is missing; {advice}"))
        problems.found += found if found or has_mistakes else try_example(kind, course)
    return problems.found


def _strays(root: Path) -> list[Problem]:
    """What looks like a kind and is none. A name that starts with _ is for shared helpers."""
    found = []
    for path in sorted(root.iterdir()):
        if is_litter(path.name) or path.name[0] == "_":
            continue
        if path.suffix == ".py":
            advice = f"move it to {path.stem}/__init__.py, or name a shared helper _{path.name}"
            found.append((path, f"a kind is a folder; {advice}"))
        elif (path / "__init__.py").exists() and not MODULE_NAME.fullmatch(path.name):
            advice = "name the folder with a to z, digits, and _ for each - of the kind's name"
            found.append((path / "__init__.py", f"this kind is left out; {advice}"))
        elif (path / "view.html").exists() and not (path / "__init__.py").exists():
            found.append((path / "view.html", "this kind is left out; add its __init__.py"))
    return [Problem(Place(path), message, is_warning=True) for path, message in found]
