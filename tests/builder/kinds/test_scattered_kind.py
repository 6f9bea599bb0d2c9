"""A kind written to the first release's guide: a lone module, with its other files elsewhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from site_builder.base.paths import ROOT
from support.courses import COMMAND, WIDGETS, Course

SAMPLE = Path(__file__).parents[2] / "data/released_kind"
MODULE = "static/py/attention_widgets/kinds/token_count.py"


@pytest.fixture
def fork(tmp_path):
    fork = Course(tmp_path / "fork")
    for name in ("site_builder", "locales", "templates", "static/py", "content/generate/tiny"):
        shutil.copytree(ROOT / name, fork.folder / name)
    fork.write(MODULE, (SAMPLE / "token_count.py.txt").read_bytes())
    fork.write("templates/widgets/token-count.html", (SAMPLE / "token-count.html").read_bytes())
    fork.write("locales/en/token-count.yaml", (SAMPLE / "token-count.yaml").read_bytes())
    return fork


def test_it_loads_and_complaints_about_it_are_warnings(fork, course):
    course.write(WIDGETS, "- id: dot\n  kind: token-count\n  tokens: [cats, chase, mice]\n")
    course.replace("one/en/lesson.md", "((dot.scores[0][1]))", "high")
    extras = "from ..formats import num\ndef standing():\n    pass\n"
    extras += "def preview(spec, state):\n    pass\n"
    fork.write(MODULE, fork.read(MODULE) + extras)
    script = (
        "import sys, pathlib\n"
        "from site_builder.commands.build import check\n"
        "from site_builder.development.transcript import sessions\n"
        "(session,) = sessions(check(pathlib.Path(sys.argv[1]))[1]['en']['one'])\n"
        "print(session.exchange([{'name': 'next', 'value': ''}])['html'])"
    )
    paths = os.pathsep.join(map(str, (fork.folder, fork.folder / "static/py")))
    options = {"env": os.environ | {"PYTHONPATH": paths}, "cwd": fork.folder, "text": True}
    done = subprocess.run(
        [sys.executable, "-c", script, course.folder], capture_output=True, **options
    )
    line = fork.read(MODULE).count("\n") - 1
    assert done.stderr.splitlines() == [
        f'{MODULE}:{line}: warning: "preview" is no hook, so nothing uses it;'
        ' did you mean "previews"?'
    ]
    assert "<strong>2</strong> so far: cats chase" in done.stdout
    strict = [*COMMAND, "check", "--strict", "--content", course.folder]
    assert subprocess.run(strict, capture_output=True, **options).returncode == 1
