"""Imports of what the page lacks."""

import numpy as np
import pytest

from attention_widgets.running.borrowing import Answer, borrowed
from attention_widgets.running.libraries import packs_for
from attention_widgets.running.runner import run_script


@pytest.mark.parametrize(
    ("statement", "use", "key"),
    [
        ("import math, nowhere as x", "x.plot()", "import-missing"),
        ("import nowhere.inner", "nowhere.inner.f()", "import-missing"),
        ("from nowhere.inner import a, x", "class C(x): pass", "import-missing"),
        ("from nowhere import x", "hasattr(x, 'y')", "import-missing"),
        ("from nowhere import x", "isinstance(1, x)", "import-missing"),
        ("from nowhere import x", "np.ones(2) * x", "import-missing"),
        ("from nowhere import x", "print(x)", "import-missing"),
        ("from nowhere import x", "assert not x", "import-missing"),
        ("from .linear import x", "x()", "import-missing"),
        ("from . import x", "x[0]", "import-missing"),
        ("import jax.numpy as x", "x.ones(2)", "import-framework"),
        ("from torch.fft import fft as x, ifft", "x(1)", "missing-here"),
        ("import torch.distributed.fsdp", "torch.ones(1); torch.fft.fft", "missing-here"),
    ],
)
def test_the_run_stops_where_it_is_used(statement, use, key):
    script = run_script(f"{statement}\nprint('so far')\n{use}")
    assert script["printed"] == "so far\n"
    assert script["problem"]["key"] == key
    assert [line["number"] for line in script["problem"]["lines"]] == [3]


@pytest.mark.parametrize(
    "code",
    [
        "from math import sqroot",
        "import numpy.nothing",
        "from nowhere import *",
        "import attention_core",
    ],
)
def test_a_mistaken_or_unknowable_import_stops_at_once(code):
    assert run_script(code)["problem"]["lines"] == [{"number": 1, "text": code}]


def test_code_that_expects_a_failure_gets_it():
    code = "try:\n    if 1: import nowhere\nexcept (OSError, ImportError):\n    import no; print(0)"
    assert run_script(code) == {"printed": "0\n", "shapes": []}


def test_what_was_copied_in_from_the_missing_file_stays():
    code = "def f(): return 1\nfrom .mine import f, g\nfrom mine.inner import f\nf()"
    assert run_script(code)["last"] == "1"


def test_an_answer_that_passes_with_an_idle_import_can_be_borrowed():
    code = "import nowhere\ndef f(x):\n    import neither\n    return x + 1"
    with borrowed({"f": Answer(code, (), lambda x: [x.shape])}) as loan:
        assert loan.functions["f"](np.zeros(1)).tolist() == [1]


def test_asking_for_a_version_fetches_that_library():
    assert packs_for("from importlib import metadata\nmetadata.version('torch')") == ("torch",)
    assert packs_for("print('torch')\nfrom tqdm.auto import tqdm") == ("tqdm",)
