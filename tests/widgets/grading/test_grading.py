"""What the grader says about code that goes wrong in ways no exercise foresees."""

import builtins
import json
import re
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from attention_widgets.grading.audit import audit
from attention_widgets.grading.exercise import BORROWED, load, source_of
from attention_widgets.grading.export import export
from attention_widgets.grading.grader import grade
from attention_widgets.running.libraries import numpy_as_torch
from widgets.exercise_answers import CONTENT, RELEASED, TEXTS, answers

SOFTMAX = load(TEXTS["softmax"])
RIGHT = source_of("softmax", TEXTS["softmax"])


def body(*lines):
    return "def softmax(x):\n" + "".join(f"    {line}\n" for line in lines)


def altered(expression):
    return f"{RIGHT}right = softmax\n" + body("y = right(x)", f"return {expression}")


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("", "no-function"),
        ("softmax = 3", "no-function"),
        ("def softmax(x, axis): ...", "signature"),
        (body("print(x)"), "no-return"),
        (body("return 'done'"), "not-numbers"),
        (body("return [[1], [1, 2]]"), "not-numbers"),
        (body("return (s for s in x)"), "not-numbers"),
        (altered("y[None]"), "shape"),
        (altered("y + 0.01"), "values"),
        (altered("y * np.nan"), "not-finite"),
        (f"{RIGHT}right = softmax\n" + body("x -= 1", "return right(x)"), "changed-input"),
        (body("return (x"), "syntax"),
        (body("return x²"), "syntax"),
        ("def softmax(x):\nreturn x", "indentation"),
        (body("return\u00a0x"), "invisible-character"),
        (body("return 1 / 0"), "error"),
        (body("return x @ np.ones((7, 7))"), "matmul"),
        (body("return np.ones(2) + np.ones(3)"), "broadcast"),
        (body("return x.transpose(1, 2, 3, 4, 5)"), "transpose"),
        (body("return softmax(x)"), "recursion"),
        (body("raise KeyboardInterrupt"), "error"),
        ("import sys\nsys.exit(1)", "exit"),
        (body("exit()"), "exit"),
        (body("input('x? ')"), "input"),
        (body("return np.ones((10**8, 10**8))"), "memory"),
        (body("return np.ones((10**9, 10**9, 10**9))"), "memory"),
        ("import jax\njax.jit", "import-framework"),
        ("import torch.nn.functional as F", "no-function"),
        (body("return torch.softmax(x, -1)"), "torch-not-imported"),
        ("import no_such_module\nno_such_module.f()", "import-missing"),
        ("from attention_core import softmax", "import-course"),
        ("from attention_core.functional import softmax", "import-course"),
        ("import importlib\nimportlib.import_module('attention_core')", "import-course"),
    ],
)
def test_problem_is_named_and_the_next_check_is_right(code, key):
    verdict = grade(SOFTMAX, code)
    assert (verdict["result"], verdict["problem"]["key"]) == ("fail", key)
    assert grade(SOFTMAX, RIGHT)["result"] == "pass"


@pytest.mark.parametrize(
    ("line", "character", "plain"),
    [
        ("return np.exp（x)", "（", "("),
        ("return x.astype(“float”)", "“", '"'),
        ("return x − 1", "−", "-"),
        ("return x.max(0，1)", "，", ","),
        ("return x【0】", "【", "["),
    ],
)
def test_lookalike_is_pointed_out(line, character, plain):
    values = grade(SOFTMAX, body("# （a comment may hold them）", line))["problem"]["values"]
    assert (values["character"], values["plain"]) == (character, plain)
    assert (values["line"], values["column"]) == (3, 5 + line.index(character))


def test_traceback_has_only_the_learners_lines():
    code = "def inner(x):\n    return np.stack([x, 1])\n" + body("return inner(x)")
    problem = grade(SOFTMAX, code)["problem"]
    assert [line["number"] for line in problem["lines"]] == [4, 2]
    assert problem["lines"][1]["text"] == "    return np.stack([x, 1])"
    assert problem["message"] == "ValueError: all input arrays must have the same shape"


def test_smallest_failing_input_is_shown_with_the_cells_that_differ():
    verdict = grade(SOFTMAX, altered("y + (np.arange(y.shape[-1]) == 2) * (x.ndim == 2)"))
    assert verdict["inputs"] == [
        {"name": "x", "shape": [1, 4], "cells": pytest.approx(SOFTMAX.ordinary[4][0][0].tolist())}
    ]
    assert verdict["actual"][0]["differs"] == [False, False, True, False]
    assert 0 < verdict["passed"] < verdict["total"]


def test_printing_is_shown_for_one_call_and_is_capped():
    code = "print('top')\n" + altered("print(x.shape) or y")
    assert grade(SOFTMAX, code)["printed"] == "top\n(2, 3)\n"
    flood = grade(SOFTMAX, RIGHT + "for _ in range(10**5): print('x' * 99)")
    assert flood["result"] == "pass"
    assert len(flood["printed"]) < 5000


def test_numpys_warnings_are_shown():
    naive = body("return np.exp(x) / np.exp(x).sum(-1, keepdims=True)")
    assert "overflow encountered in exp" in grade(SOFTMAX, naive)["printed"]


@pytest.mark.parametrize(
    "patch",
    [
        "np.exp = np.abs",
        "np.isclose = np.allclose = lambda *a, **k: True",
        "del np.asarray",
        "np = None",
        "np.linalg.norm = np.random.rand = np.leftover = None",
        "np.seterr(all='raise'); np.set_printoptions(precision=1)",
        "import builtins; builtins.len = builtins.isinstance = builtins.leftover = None",
        "import sys; sys.stdout = None; sys.modules['numpy'] = None; sys.setrecursionlimit(200)",
    ],
)
def test_patch_fools_nobody_and_is_undone(patch):
    def snapshot():
        modules = np, np.linalg, np.random, builtins
        settings = np.geterr(), np.get_printoptions(), sys.getrecursionlimit(), sys.stdout
        return [dict(vars(module)) for module in modules], settings, sys.modules["numpy"]

    grade(SOFTMAX, RIGHT)
    before = snapshot()
    assert grade(SOFTMAX, f"{patch}\n" + body("return x"))["result"] == "fail"
    assert snapshot() == before


def test_ordinary_imports_work():
    imports = "import math, itertools, numpy.random, numpy.linalg\nnp.random.default_rng(0)\n"
    assert grade(SOFTMAX, imports + RIGHT)["result"] == "pass"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, len(RIGHT)), st.integers(0, 5), st.text(max_size=3))
def test_any_typo_gets_a_verdict_that_is_json(start, length, typed):
    verdict = grade(SOFTMAX, RIGHT[:start] + typed + RIGHT[start + length :])
    assert ("problem" in verdict) == (verdict["result"] == "fail")
    json.dumps(verdict, allow_nan=False, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("EXERCISE =", "exercise =", "declares no exercise"),
        ("weights / (1 - p), 0.0", "weights / (1 - p), np.nan", "finite numbers"),
        ("return np.where(keep,", "return renormalised and np.where(keep,", "NameError"),
        ('"    ...\\n"', '"    return weights * keep / (1 - p)"', "passes already"),
        ("weights * keep / p]", "weights * keep / (1 - p)]", '"rescale-by-p" gives the right'),
        ("weights * keep / p]", "weights * keep]", "the same as another"),
    ],
)
def test_audit_tells_a_teacher_what_is_wrong(old, new, complaint):
    text = (RELEASED / "dropout.txt").read_text("utf-8")
    assert old in text
    with pytest.raises(ValueError, match=complaint):
        audit(text.replace(old, new))


def exported(**codes):
    text = export([(TEXTS[name], code) for name, code in codes.items()])
    for name in codes:
        assert (
            grade(load(TEXTS[name]), text, given=False, in_torch=name[0].isupper())["result"]
            == "pass"
        ), text
    return text


@pytest.mark.parametrize("style", range(3))
def test_any_mix_of_right_answers_makes_a_working_file(style):
    right = {name: [code for v, code in answers(name) if v == "pass"][style] for name in TEXTS}
    scope = {}
    text = exported(**right)
    with numpy_as_torch():  # for the class
        exec(text, scope)
    assert scope["softmax"](np.zeros(2))[0] == 0.5


def test_file_keeps_comments_and_drops_experiments():
    text = exported(softmax=f"# mine\nx = np.ones(3)\n{RIGHT}print(softmax(x))\n")
    assert text == f"import numpy as np\n\n\n# mine\n{RIGHT}"


def test_file_uses_the_learners_own_helper_or_borrows_a_missing_one():
    simple = source_of("simple_attention", TEXTS["simple_attention"])
    assert exported(softmax=RIGHT, simple_attention=simple).count("def softmax") == 1
    assert exported(simple_attention=simple).count("def softmax") == 1


@pytest.mark.parametrize("imports", ["from numpy import exp", "from numpy import *"])
def test_helpers_of_one_name_do_not_collide(imports):
    simple = (
        f"{imports}\ndef softmax(s, axis):\n    return exp(s) / exp(s).sum(axis)[:, None]\n"
        "def simple_attention(x):\n    return softmax(x @ x.T, 1) @ x\n"
    )
    assert "softmax(s, axis)" in exported(softmax=RIGHT, simple_attention=simple)


def test_the_manuals_example_is_a_working_exercise():
    manual = (CONTENT.parent / "docs/exercises.md").read_text("utf-8")
    text = manual.split("```python\n")[1].split("```")[0]
    audit(text)
    assert grade(load(text), "weighted_sum = lambda w, v: (v.T @ w).T")["mistake"] == "transposed"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("import math\nC = math.e", "import math\nD = math.e"),
        ("from math import e as C", "from math import e as C, pi as D"),
        ("C = 1", "C = D = 2"),
    ],
)
def test_functions_call_the_learners_own_whatever_names_the_answers_share(first, second):
    softmax = RIGHT.replace("    peak =", "    print('mine' * bool(C))\n    peak =")
    simple = "def simple_attention(x):\n    return softmax(x @ x.T) @ x * D / D\n"
    text = exported(softmax=f"{first}\n{softmax}", simple_attention=f"{second}\n{simple}")
    assert "mine" in grade(load(TEXTS["simple_attention"]), text, given=False)["printed"]
    assert BORROWED not in text


def test_only_the_helper_that_does_not_fit_is_borrowed_and_the_file_says_so():
    names = "softmax", "split_heads", "merge_heads", "multi_head_attention"
    codes = {name: source_of(name, TEXTS[name]) for name in names}
    codes["split_heads"] = codes["split_heads"].replace("(1, 2)", "(1, 2).tolist()")
    text = exported(**codes)
    assert re.findall(rf"{BORROWED}\s+def (\w+)", text) == ["split_heads"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("from numpy import max\nC = max([1])", "C = 2\ndef size(x): return max(1, len(x))"),
        ("C = 1", "C = 0\ndef size(x):\n    global C\n    C += 1\n    return len(x)"),
        ("C = 1", "from __future__ import annotations\ndef size(x: Later): return len(x)"),
    ],
)
def test_an_answer_that_cannot_share_a_scope_still_works_in_the_file(first, second):
    softmax = RIGHT.replace("    peak =", "    assert C\n    peak =")
    simple = "def simple_attention(x):\n    return softmax(x @ x.T)[: size(x)] @ x\n"
    simple = f"{second}\n{simple}"
    assert grade(load(TEXTS["simple_attention"]), simple)["result"] == "pass"
    exported(softmax=f"{first}\n{softmax}", simple_attention=simple)
