"""However the runtime is packed, right code runs. Widgets are tried in test_runtime_faults.py."""

import pytest
from playwright.sync_api import expect

from site_builder.commands.build import build
from site_builder.commands.new import write_starter
from support.browsing import visiting
from support.numpy_sample import numpy_probe


@pytest.fixture(scope="module")
def exercise(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter(folder / "course")
    build(folder / "course", folder / "site")
    with visiting(browser, (folder / "site/en/first-steps/index.html").as_uri()) as page:
        expect(page.locator("#softmax .cm-editor")).to_be_attached()
        yield page.locator("#softmax")


def run(exercise, code):
    exercise.get_by_role("textbox").fill(f"exec({code!r})\ndef softmax(scores): return scores")
    exercise.locator("[name=check]").click()
    exercise.page.locator("#softmax[data-result]").wait_for()
    return exercise.text_content()


def test_every_public_module_imports_and_a_broad_sample_is_right(exercise):
    code, success = numpy_probe()
    assert success in run(exercise, code)


def test_a_learners_own_asserts_and_docstrings_are_kept(exercise):
    code = "def f():\n 'my'\ntry: assert 0\nexcept AssertionError: print(f.__doc__, 'assert ran')"
    assert "my assert ran" in run(exercise, code)
