"""Exercises in PyTorch, on the subset. Slow tests repeat them with the real one."""

import json
import re
from dataclasses import replace

import pytest

from attention_widgets.grading.answer_file import read_answers
from attention_widgets.grading.audit import audit, check_in_torch
from attention_widgets.grading.exercise import load, source_of
from attention_widgets.grading.export import export
from attention_widgets.grading.grader import grade
from attention_widgets.specs import SourceError, SourceFile
from site_builder.course.kinds.folders import bundled_kinds
from site_builder.course.sources import read_yaml
from support.widgets import Driver
from widgets.exercise_answers import CONTENT, RELEASED, TEXTS, in_torch, outsiders, torch_answers


@pytest.mark.parametrize(("name", "wanted", "code"), torch_answers(), ids=range(15))
def test_an_answer_in_pytorch_gets_its_verdict(name, wanted, code):
    verdict = grade(load(TEXTS[name]), code)
    assert verdict.get("mistake", verdict["result"]) == wanted


@pytest.mark.parametrize(
    ("name", "types"),
    [("dropout", "torch.float32 torch.bool float"), ("combined_mask", "torch.int64 int")],
)
def test_the_types_that_the_code_gets(name, types):
    code = (
        f"import torch\ndef {name}(*a): print(*(getattr(x, 'dtype', type(x).__name__) for x in a))"
    )
    assert grade(load(TEXTS[name]), code)["printed"].strip() == types


def test_einops_serves_both_libraries_in_turn_and_prints_nothing():
    code = "import einops\ndef merge_heads(x): return einops.rearrange(x, 'b h n d -> b n (h d)')"
    for opening in "", "import torch\n", "", "import torch\n":
        verdict = grade(load(TEXTS["merge_heads"]), opening + code)
        assert (verdict["result"], verdict["printed"]) == ("pass", "")


def checked(driver, code):
    verdict = grade(load(TEXTS[driver.id]), code)
    return driver.send("code", code).send("check").send("job-done", json.dumps(verdict))


@pytest.mark.parametrize("call", ["torch.fft.fft(x)", "x.sum().backward(create_graph=True)"])
def test_what_the_subset_lacks_is_not_the_learners_fault(call):
    driver = checked(Driver("build-it", "softmax"), f"import torch\ndef softmax(x): return {call}")
    assert driver.text(".exercise-headline") == "Cannot be checked here"
    assert "may well be right" in driver.text("[data-problem=missing-here]")


def code_of(driver):
    return driver.html.textarea.text.lstrip("\n")


def test_the_switch_changes_a_starter_the_hints_and_the_solution_but_no_draft():
    driver = Driver("build-it", "softmax").send("hint").send("hint").send("solution")
    starter = code_of(driver)
    assert code_of(driver.send("library", "torch")) == f"import torch\n\n\n{starter}"
    assert "amax(dim=-1, keepdim=True)" in driver.text(".exercise-hints")
    assert driver.html.select_one("[data-copy-source]").text == in_torch("softmax").rstrip()
    assert code_of(driver.send("library", "numpy")) == starter
    right = source_of("softmax", TEXTS["softmax"])
    checked(driver, right).send("library", "torch")
    assert (code_of(driver), driver.reply["marks"]["result"]) == (right, "pass")
    assert code_of(driver.send("reset")).startswith("import torch")
    assert code_of(driver.send("undo")) == right


def test_a_saved_starter_follows_a_choice_made_on_another_page():
    before = Driver("build-it", "softmax").send("library", "torch")
    after = Driver("build-it", "softmax")
    starter = code_of(after)
    after.send("restore", json.dumps(before.reply["saved"])).send("code", code_of(before))
    assert code_of(after) == starter
    assert code_of(after.send("code", code_of(before))) == code_of(before)  # typed, this time


def test_a_mistake_is_spelled_for_the_code_and_not_for_the_switch():
    code = in_torch("causal_attention").replace("-torch.inf", "0")
    assert "-torch.inf" in checked(Driver("build-it", "causal_attention"), code).text("p:has(a)")


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_no_hint_or_mistake_shows_numpy_to_a_reader_of_pytorch(language):
    shared = read_yaml(bundled_kinds()["exercise"].words(language)).leaves()
    for path in CONTENT.glob("*/exercises/*.py"):
        own = read_yaml(path.parents[1] / language / "words.yaml").part("widgets", path.stem)
        words = shared | own.leaves()
        assert "hints.1" in words
        for key in words:
            if key.startswith(("hints.", "mistakes.")):
                shown, _ = words.get(f"torch.{key}", words[key])
                assert not re.search(r"\bnp\.|axis=|keepdims|swapaxes", shown), (path.stem, key)


def test_an_exercise_without_a_pytorch_solution_has_no_switch_and_still_takes_tensors():
    assert not Driver("build-it", "softmax").with_spec(pytorch=None).html.select("[name=library]")
    text = (RELEASED / "causal_attention.txt").read_text("utf-8")
    code = in_torch("causal_attention").replace("torch.softmax", "softmax").replace(", dim=-1", "")
    assert grade(load(text), code)["result"] == "pass"
    assert grade(load(text), export([(text, code)]), given=False)["result"] == "pass"


def test_the_build_refuses_a_wrong_pytorch_solution_at_its_line():
    source = SourceFile(path="softmax.py", text=TEXTS["softmax"])
    answer = SourceFile(path="pytorch/softmax.py", text=in_torch("softmax").replace("amax", "max"))
    with pytest.raises(SourceError, match="PyTorch solution fails") as raised:
        check_in_torch(source, answer)
    assert (raised.value.path, raised.value.line) == ("pytorch/softmax.py", 6)
    with pytest.raises(SourceError, match="must import torch"):
        check_in_torch(source, replace(answer, text=source_of("softmax", source.text)))


@pytest.mark.parametrize(("name", "_", "code"), outsiders("leaning"), ids=range(8))
def test_helpers_take_arrays_and_give_contiguous_tensors_in_page_and_file(name, _, code):
    exercise = load(TEXTS[name])
    assert grade(exercise, code).get("problem") is None
    assert grade(exercise, export([(TEXTS[name], code)]), given=False).get("problem") is None


def test_the_build_refuses_a_pytorch_helper_that_differs_from_its_twin():
    wrong = 'in_torch.SOFTMAX.replace("dim=-1", "dim=0")'
    with pytest.raises(ValueError, match="fails with `given_in_torch`"):
        audit(TEXTS["scaled_attention"].replace("in_torch.SOFTMAX", wrong))


@pytest.mark.parametrize("key_first", [False, True])
def test_a_class_shows_its_own_numbers_and_is_badged_only_for_the_books(key_first):
    lines = in_torch("MultiHeadAttention").splitlines()
    if key_first:
        at = next(at for at, line in enumerate(lines) if "self.W_query =" in line)
        lines[at : at + 2] = lines[at + 1], lines[at]
    code = "\n".join([*lines, load(TEXTS["MultiHeadAttention"]).harness.demo])
    driver = checked(Driver("build-it", "MultiHeadAttention"), code)
    printed = [float(number) for number in re.findall(r"\d\.\d+", driver.text("[data-printed]"))]
    shown = [cell for batch in "01" for row in driver.matrix(f"finale-{batch}") for cell in row]
    assert shown == pytest.approx(printed, abs=6e-5)
    assert driver.reply["marks"]["result"] == "pass"
    assert bool(driver.html.select("[data-book]")) != key_first
    assert (
        "not the book's numbers" in driver.text(".exercise-finale").replace("’", "'")
    ) == key_first


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_only_what_the_learner_wrote_counts_as_an_answer_in_a_file(library):
    step = source_of("decode_step", TEXTS["decode_step"])
    step = step if library == "numpy" else in_torch("decode_step").replace("torch.softm", "softm")
    text = export([(TEXTS["decode_step"], step)])
    text += 'from torch import dropout\nblock = 8\nif __name__ == "__main__":\n    attend = len\n'
    file = read_answers(text, TEXTS.values())
    assert (file.own & TEXTS.keys(), file.borrowed) == ({"decode_step"}, {"rope", "softmax"})
    assert "rope" in read_answers(text + in_torch("rope"), TEXTS.values()).own
