"""What builds, but not as it was meant, gets a warning on its line."""

import pytest

from site_builder.commands.new import write_starter
from support.courses import WIDGETS, WORDS, Course

EXERCISE = "first-steps/softmax.py"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (WORDS, "One", "Lesson #2", '1: warning: YAML drops "#2" as a comment'),
        (WORDS, "Café.", "The # of heads", '4: warning: YAML drops "# of heads" as a comment'),
        (WORDS, "Café.", "#1 of three", '4: warning: YAML drops "#1 of three" as a comment'),
        (WORDS, "Café.", "注意力\n      第 #2 課", '5: warning: YAML drops "#2 課" as a comment'),
        (WORDS, "Café.", r'"$\nabla$"', r'4: warning: in double quotes, YAML takes the "\n"'),
        (WORDS, "Café.", '"a\n      $b \\ne c$"', "5: warning: in double quotes"),
        (WORDS, "Café.", r'"$\Lambda$"', r'4: warning: in double quotes, YAML takes the "\L"'),
        (WORDS, "One", "&Co rocks", '1: warning: YAML drops "&Co"'),
        (WORDS, "One", "One\ntags:\n- a\n  - b", "4: warning: YAML joins this line to the one"),
        (WIDGETS, "[[1, 2], [3, 4]]", "[[0,5, 1,5], [1, 2, 3, 4]]",
         '5: warning: YAML reads "0,5" as two numbers; write 0.5'),
        (WIDGETS, "[3, 4]", "[0,05]", '5: warning: YAML reads "0,05" as two numbers'),
        ("course.yaml", "[one]", "[one]\nrepository: https://a.example/ #readme",
         '3: warning: YAML drops "#readme"'),
    ],
)  # fmt: skip
def test_yaml_that_changes_what_was_meant(course, name, old, new, message):
    course.replace(name, old, new)
    for _ in "cold", "cached":
        (warning,) = course.warnings()
        assert warning.startswith(f"{name}:{message}")
    assert course.run("check", "--strict") == (1, [warning])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (WORDS, "One", "One # a comment"),
        (WORDS, "One", "'Lesson #2' #quoted"),
        (WORDS, "One", "C# and a#b"),
        (WORDS, "Café.", r'"Two\nlines, $\\nabla$ and $x$\nagain"'),
        (WORDS, "Café.", r"$\nabla$"),
        (WORDS, "Café.", "|\n      - a #1\n      - b"),
        (WIDGETS, "[[1, 2], [3, 4]]", "[[1,2], [3,4]]"),
        (WIDGETS, "[[1, 2], [3, 4]]", "[[&one 1,2.5, 3],[*one, 4, 5]]"),
    ],
)
def test_yaml_that_says_what_was_meant(course, name, old, new):
    course.replace(name, old, new)
    assert course.warnings() == []


@pytest.fixture
def starter(tmp_path):
    write_starter(tmp_path / "starter")
    return Course(tmp_path / "starter")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("import numpy as np", "import numpy as np, yaml"),
        ("def cases(draw):", "def cases(draw):\n    from yaml import load"),
        ('starter="', 'starter="import yaml\\n'),
    ],
)
def test_an_exercise_that_imports_what_the_browser_lacks(starter, old, new):
    assert starter.warnings() == []
    starter.replace(EXERCISE, old, new)
    line = starter.read(EXERCISE).partition("yaml")[0].count("\n") + 1
    (warning,) = starter.warnings()
    assert warning.startswith(f'{EXERCISE}:{line}: warning: the browser has no "yaml" here')


def test_a_cell_has_torch_and_no_pandas(course):
    course.write("one/try.py", "import torch\nimport einops\nimport pandas as pd\n")
    course.write(WIDGETS, course.read(WIDGETS) + "- {id: try, kind: cell, source: try.py}\n")
    course.append("::: widget try")
    (warning,) = course.warnings()
    assert warning.startswith('one/try.py:3: warning: the browser has no "pandas" here')
