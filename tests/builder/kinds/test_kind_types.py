"""mypy compares a kind's hooks with their declaration."""

import os
import subprocess
import sys

import pytest

from site_builder.base.paths import PYTHON_ROOT
from site_builder.course.kinds.folders import KindFolder
from site_builder.development.kind_types import typed_hooks
from support.courses import Course

pytestmark = pytest.mark.slow


def test_a_hook_of_the_wrong_type_is_refused(tmp_path):
    course = Course.tiny(tmp_path)
    course.run("new-kind", "dial")
    course.write("kinds/__init__.py", "")
    hook = 'def marks(spec: Spec, state: State) -> list[str]:\n    return ["pass"]\n'
    course.write("kinds/dial/__init__.py", course.read("kinds/dial/__init__.py") + hook)
    course.write("hooks.py", typed_hooks([KindFolder(tmp_path / "kinds/dial")], "kinds"))
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "hooks.py"],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(PYTHON_ROOT), "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    (error,) = (line for line in done.stdout.splitlines() if "error:" in line)
    assert 'Argument "marks" to "Hooks" has incompatible type' in error
