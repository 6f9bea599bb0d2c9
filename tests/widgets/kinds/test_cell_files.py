"""The files that a learner opens in a cell."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.cell_driver import cell, ran


def program(name, data):
    return {"name": name, "size": len(data), "base64": base64.b64encode(data).decode()}


def notebook(*sources, **more):
    cells = [{"cell_type": "markdown", "source": ["# A title"]}]
    cells += [{"cell_type": "code", "source": text.splitlines(keepends=True)} for text in sources]
    return program("a.ipynb", json.dumps({"cells": cells, **more}).encode())


def choose(*files, driver=None):
    return (driver or cell()).send("file", json.dumps(files))


def shown(driver):
    return {
        int(part["data-cell"]): [one.text for one in part.select("code, output")]
        for part in driver.html.select("[data-cell]")
    }


@pytest.mark.parametrize(
    "data",
    [
        "s = 'é'\nprint(s)\n".encode(),
        "s = 'é'\r\nprint(s)\r\n".encode("utf-8-sig"),
        "# coding: latin-1\ns = 'é'\rprint(s)".encode("latin-1"),
    ],
)
def test_a_program_opens_and_sets_the_present_code_aside(data):
    driver = ran(driver=choose(program("A.PY", data), driver=cell().send("code", "mine")))
    assert driver.text("output[name=printed]") == "é"
    assert driver.send("undo").reply["state"]["code"] == "mine"


def test_a_notebook_runs_from_the_top_with_each_cells_output_under_its_number():
    file = notebook(
        "%matplotlib inline\n!pip install it's \\\n  more\nx = (7\n% 4)\nprint('''\n!kept''')",
        " ",
        "if x:\n    !ls\n    files = !ls\nx",
        "x;",
        "%%bash\nexit 1",
        "%%time\nprint(x)\nx + 1",
        "x +",
        "print('never')",
    )
    driver = ran(driver=choose(file))
    found = shown(driver)
    assert sorted(found.pop(1)) == ["\n!kept\n", "!pip install it's \\", "%matplotlib inline"]
    assert found == {2: ["!ls", "files = !ls", "3"], 4: ["%%bash …"], 5: ["%%time", "3\n", "4"]}
    number = driver.reply["state"]["code"].splitlines().index("x +") + 1
    assert driver.text(".exercise-trace span") == f"{number} x +"


REFUSED = [
    ([program("a.py", "x = 1".encode("utf-16"))], "not_text"),
    ([program("a.py", "x = '注意'".encode("gbk"))], "not_text"),
    ([program("a.py", b"x\0")], "not_text"),
    ([program("a.py", b" \n")], "no_code"),
    ([program("a.py", b"#" * 100_001)], "too_long"),
    ([program("a.ipynb", b'{"cells": [{"cell_ty')], "not_notebook"),
    ([program("a.ipynb", b"<!DOCTYPE html>")], "not_notebook"),
    ([program("a.ipynb", b"[" * 100_000)], "not_notebook"),
    ([notebook("'\ud800'")], "not_notebook"),
    ([notebook()], "no_code"),
    ([notebook("1", metadata={"kernelspec": {"language": "R"}})], "not_python"),
    ([notebook("1"), program("a.py", b"1")], "one_program"),
    ([notebook("1"), {"name": "a.txt", "size": 10_000_001}], "too_large"),
    ([{"name": "folder", "size": 0}], "unreadable"),
    ([{"name": f"{n}.txt", "size": 1, "id": n} for n in range(10)], "too_many"),
]


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_a_refused_choice_says_why_and_changes_nothing(language):
    driver = choose({"name": "kept", "size": 1, "id": 0}, driver=ran("print(1)", cell(language)))
    before = driver.reply["state"] | {"notice": None}
    for files, key in REFUSED:
        state = choose(*files, driver=driver).reply["state"]
        assert (state["notice"]["key"], state | {"notice": None}) == (f"files.{key}", before)
        assert driver.text("[role=alert]")
    assert not driver.send("code", "2").text("[role=alert]")


KEYS = st.sampled_from(["cells", "cell_type", "source", "metadata", "kernelspec", "language"])
JSON = st.recursive(
    st.sampled_from([None, 1, "code", "x"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(JSON)
def test_any_json_opens_or_is_refused(value):
    driver = choose(program("a.ipynb", json.dumps(value).encode()))
    assert driver.text("[role=alert]") or driver.reply["state"]["code"].startswith("# %% [1]")


def test_files_to_read_outlast_an_example_until_they_are_removed_or_gone():
    files = [{"name": name, "size": 1, "id": n} for n, name in enumerate("abac")]
    driver = choose(*files[2:], driver=choose(*files[:2])).send("example", "masks")
    assert driver.send("remove", "1").send("run").reply["job"]["args"]["files"] == files[2:]
    assert not driver.send("file", "null").html.select(".cell-files")


def test_what_a_run_writes_is_gone_in_the_next():
    code = "from pathlib import Path\nseen = Path('a').exists()\nPath('a').touch()\nseen"
    assert [ran(code).text("output[name=value]") for _ in range(2)] == ["False", "False"]


def test_a_model_of_the_codes_own_class_is_saved_and_loaded():
    code = (
        "import torch\nclass Mine(torch.nn.Linear): pass\ntorch.save(Mine(2, 3), 'a.pt')\n"
        "type(torch.load('a.pt', weights_only=False)) is Mine"
    )
    assert ran(code).text("output[name=value]") == "True"
