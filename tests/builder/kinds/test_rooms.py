"""Which part of the Python may import which, and that a kind is one folder."""

import ast
import re
from importlib import import_module
from importlib.util import resolve_name

import pytest

from attention_widgets.moved import present_name
from site_builder.base.paths import BUILDER, LOCALES, PYTHON_ROOT, STATIC, TEMPLATES, files_under
from site_builder.course.kinds.folders import bundled_kinds
from site_builder.course.kinds.imports import lacking_imports

PACKAGE = PYTHON_ROOT / "attention_widgets"
VOCABULARY = {"events", "jobs", "links", "reuse", "specs", "typed", "words"}
SHARED = {"drawing", "examples"}
MAY_IMPORT = {
    "__init__": {"moved"},
    "moved": set(),
    **dict.fromkeys(VOCABULARY | SHARED | {"pasted", "running", "set_aside"}, VOCABULARY),
    **dict.fromkeys(["gpt2", "padded_batch", "sums"], VOCABULARY | SHARED),
    "engine": VOCABULARY | {"drawing"},
    "grading": VOCABULARY | {"drawing", "running"},
    "models": VOCABULARY | {"grading", "running"},
}
MAY_IMPORT["kinds"] = MAY_IMPORT.keys() - {"__init__", "engine", "moved"}


def imported_by(path, root=PYTHON_ROOT):
    """Every name that the file imports, in full."""
    package = ".".join(path.parent.relative_to(root).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def room_of(parts):
    return ".".join(parts[:2]) if parts[0] == "kinds" else parts[0]


def test_a_room_imports_only_those_below_it_and_a_kind_no_other_kind():
    crossings = []
    for path in files_under(PACKAGE, "*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        allowed = {room_of(parts), *MAY_IMPORT[parts[0]]}
        for name in imported_by(path):
            top, *rest = name.split(".")
            if top == PACKAGE.name and room_of(rest) not in allowed:
                crossings.append(f"{'/'.join(parts)} imports {name}")
    assert crossings == []


def test_the_core_stands_alone_and_the_browser_has_all_that_is_imported():
    core = files_under(PYTHON_ROOT / "attention_core", "*.py")
    tops = {name.partition(".")[0] for path in core for name in imported_by(path)}
    assert not tops & {"attention_widgets", "jinja2", "markupsafe"}
    for path in core:
        assert list(lacking_imports(ast.parse(path.read_bytes()))) == [], path


def test_the_builder_imports_no_kind_and_nothing_by_an_earlier_path():
    ours = [name for p in files_under(BUILDER, "*.py") for name in imported_by(p, BUILDER.parent)]
    assert [name for name in ours if name.startswith("attention_widgets.kinds")] == []
    ours += [name for path in files_under(PACKAGE, "*.py") for name in imported_by(path)]
    assert [name for name in ours if present_name(name) != name] == []


@pytest.mark.parametrize("kind", bundled_kinds().values(), ids=lambda kind: kind.name)
def test_all_of_a_bundled_kind_is_in_its_folder(kind):
    assert not kind.is_scattered
    assert kind.example.exists()
    assert list(LOCALES.glob(f"*/{kind.name}.yaml")) == []
    if kind.first_words:
        assert all(kind.words(folder.name).exists() for folder in LOCALES.iterdir())


def test_no_shared_file_names_a_kind():
    files = [*files_under(STATIC / "css"), *files_under(STATIC / "js"), *files_under(TEMPLATES)]
    naming = [p.name for p in files if re.search(rb"data-widget[$^]?=[\"']?\w", p.read_bytes())]
    assert naming == []


@pytest.mark.parametrize(
    ("earlier", "name", "now"),
    [
        ("formats", "num", "drawing.formats"),
        ("grids", "squares", "drawing.grids"),
        ("browser", "respond", "engine.browser"),
        ("widget", "load_kind", "engine.registry"),
        ("training.job", "train", "kinds.training.trainer"),
        ("workbench.settings", "Settings", "kinds.playground.settings"),
    ],
)
def test_an_earlier_path_gives_the_same_thing(earlier, name, now):
    old, new = (import_module(f"attention_widgets.{path}") for path in (earlier, now))
    assert getattr(old, name) is getattr(new, name)
    assert callable(import_module("attention_widgets.kinds.training").job)
