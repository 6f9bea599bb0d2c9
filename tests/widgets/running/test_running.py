"""Running a learner's code, with no exercise in sight."""

import ast
import json
import subprocess
import sys

import numpy as np
import pytest

from attention_widgets.running.endings import death
from attention_widgets.running.lines import FILENAME
from attention_widgets.running.runner import run_function, run_script
from attention_widgets.running.values import describe, unpack
from site_builder.base.paths import PYTHON_ROOT


def shapes(stretch):
    return [(one["line"], one["name"], *one["sizes"]) for one in stretch["shapes"]]


def test_a_script_reports_its_printing_and_last_value_and_leaves_no_names():
    script = run_script("a = 6\nprint('hi')\n[a * 7, 'x']")
    assert script == {"printed": "hi\n", "shapes": [], "last": "[42, 'x']"}
    assert run_script("a")["problem"]["message"] == "NameError: name 'a' is not defined"
    assert "last" not in run_script("print(1)")


def test_a_last_value_is_cut_and_its_repr_may_fail():
    assert len(run_script("'x' * 10**6")["last"]) < 5000
    broken = run_script("class A:\n    def __repr__(self): return 1 / 0\nA()")
    assert broken["problem"]["lines"][0]["number"] == 2


def test_the_core_is_hidden_unless_allowed():
    code = "from attention_core import softmax\nsoftmax(np.zeros(2)).tolist()"
    assert run_script(code)["problem"]["key"] == "import-course"
    assert run_script(code, allowed=["attention_core"])["last"] == "[0.5, 0.5]"


def test_hiding_leaves_no_none_among_the_modules_and_is_undone():
    core, finders = sys.modules["attention_core"], list(sys.meta_path)
    code = "import sys\n[name in sys.modules for name in ('torch', 'jax', 'attention_core')]"
    assert run_script(code)["last"] == "[False, False, False]"
    assert (sys.modules["attention_core"], sys.meta_path) == (core, finders)


def test_a_library_that_probes_for_a_hidden_package_is_told_that_it_is_absent():
    names = "'tensorflow', 'attention_core', 'colorsys'"
    code = f"from importlib.util import find_spec\n[bool(find_spec(name)) for name in ({names})]"
    assert run_script(code)["last"] == "[False, False, True]"


@pytest.mark.parametrize(
    ("code", "key", "lines"),
    [
        ("import os\nos.abort()", "failed", [2]),
        (
            "import os\ndef f(n):\n    return f(n - 1) if n else os.abort()\nf(200)",
            "recursion",
            [3],
        ),
    ],
)
def test_a_death_is_read_from_pythons_own_dump(code, key, lines):
    program = f"exec(compile({code!r}, {FILENAME!r}, 'exec'))"
    command = [sys.executable, "-X", "faulthandler", "-c", program]
    problem = death(subprocess.run(command, capture_output=True, text=True).stderr, code)
    assert (problem["key"], [line["number"] for line in problem["lines"]]) == (key, lines)
    assert key == "recursion" or problem["message"] == "Fatal Python error: Aborted"


def test_shapes_are_noted_up_to_the_line_that_failed():
    code = "a = np.ones((2, 3))\nb, n = a.T, 5\nc = (\n    a @ b)\nd = a @ a\ne = a"
    script = run_script(code)
    assert shapes(script) == [(1, "a", 2, 3), (2, "b", 3, 2), (4, "c", 2, 2)]
    assert [line["number"] for line in script["problem"]["lines"]] == [5]


def test_every_way_to_bind_a_name_is_noted_for_anything_with_a_shape():
    code = '''class Box:
    shape = (7, 1)
    def put(self, x):
        """Doc."""
        self.x = x
        return x[0]
box: Box = Box()
for row in np.ones((2, 4)):
    row += 1
if (m := np.eye(3)).any():
    m[0] = box.put(m)
Box.put.__doc__'''
    script = run_script(code)
    assert script["last"] == "'Doc.'"
    assert sorted(shapes(script)) == [
        *[(3, "self", 7, 1), (3, "x", 3, 3), (5, "self.x", 3, 3), (6, "return", 3)],
        *[(7, "box", 7, 1), (8, "row", 4), (9, "row", 4), (10, "m", 3, 3), (11, "m", 3, 3)],
    ]


def test_a_line_whose_shape_changes_says_so():
    [shape] = run_script("for n in 1, 2, 3:\n    a = np.ones(n)")["shapes"]
    assert (shape["sizes"], shape["varied"]) == ([3], True)


@pytest.mark.parametrize(
    "code",
    [
        "class A:\n    shape = property(lambda self: 1 / 0)\na = A()",
        "a = np.ndarray\nb = np\nc, *d = np.ones(0).shape",
        "'''Doc.'''\nfrom __future__ import annotations\na: Unknown\na = " + "1 + " * 200 + "1",
        "def f():\n    yield 1\n    return 2\nassert list(f()) == [1]",
    ],
)
def test_noting_shapes_disturbs_nothing(code):
    assert run_script(code) == {"printed": "", "shapes": []}


def test_each_call_has_its_own_shapes():
    run = run_function("def f(x):\n    return x.T", "f", ["x"], [[np.ones((1, 2))], [np.ones(3)]])
    assert [shapes(call) for call in run["calls"]] == [
        [(1, "x", 1, 2), (2, "return", 2, 1)],
        [(1, "x", 3), (2, "return", 3)],
    ]


@pytest.mark.parametrize(
    "array",
    [np.float32([[np.nan, -np.inf], [0.1, 2]]).T, np.eye(2) > 0, np.int8(3), np.ones((0, 2))],
)
def test_an_array_survives_json(array):
    found = unpack(json.loads(json.dumps(describe(array), allow_nan=False))["array"])
    np.testing.assert_array_equal(found, array)
    assert (found.shape, found.dtype.kind) == (array.shape, array.dtype.kind)


def test_a_huge_result_travels_as_its_shape():
    described = describe(np.broadcast_to(1.0, (10**4, 10**4)))
    assert len(json.dumps(described)) < 200
    assert unpack(described["array"]).shape == (10**4, 10**4)


def test_arguments_results_and_helpers_all_pass_through_the_crossing():
    def double(x):
        return x * 2

    code = "import torch\ndef f(x):\n    print(x.dtype, double(x=x).dtype)\n    return double(x)"
    run = run_function(code, "f", ["x"], [[np.array([0.1])]], given=[double])
    [call] = run["calls"]
    assert (call["printed"], call["changed"]) == ("torch.float32 torch.float32\n", [])
    assert unpack(call["value"]["array"]) == pytest.approx([0.2])


@pytest.mark.parametrize(
    ("expression", "key", "value"),
    [
        ("x.view(2, 1)", "pytorch-spelling", "x.reshape(…)"),
        ("x.view(-1)", "pytorch-spelling", "x.reshape(…)"),
        ("x.masked_fill_(x > 0, 0)", "pytorch-spelling", "np.where(mask, value, x)"),
        ("x.sum(dim=-1)", "pytorch-spelling", "axis="),
        ("np.max(x, -1, keepdim=True)", "pytorch-spelling", "keepdims="),
        ("softmax(x, axis=-1)", "given-signature", "softmax(x)"),
        ("itertools.chain(x)", "not-imported", "itertools"),
        ("[].unsqueeze(0)", "error", None),
        ("x.shape[0](1)", "error", None),
        ("token + 1", "undefined", "token"),
    ],
)
def test_a_habit_is_recognised_and_a_look_alike_is_not(expression, key, value):
    def softmax(x):
        return x

    code = f"def f(x):\n    return {expression}"
    run = run_function(code, "f", ["x"], [[np.ones(2)]], given=[softmax])
    problem = run["calls"][0]["problem"]
    assert (problem["key"], [None, *problem["values"].values()][-1]) == (key, value)


@pytest.mark.parametrize(
    ("room", "barred"), [("running", {"grading", "kinds"}), ("grading", {"kinds"})]
)
def test_a_lower_layer_imports_no_higher_one(room, barred):
    for path in (PYTHON_ROOT / "attention_widgets" / room).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not barred & set(ast.unparse(node).replace(".", " ").split()), path
