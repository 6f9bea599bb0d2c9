"""All three models in the page, against `transformers`."""

import json
import shutil
import warnings

import numpy as np
import pytest
from playwright.sync_api import expect

from attention_core.models.mistakes import MISTAKES
from attention_core.models.trace import layer_weights
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.cli import main
from support import real_models
from support.browsing import QuietHandler, matrix_values, serving, visiting
from support.gpt2_course import KEEP_STATE, choose, run, write_course
from support.real_gpt2 import SENTENCES
from support.writing import PAGE, generate, pass_exercise, solution

pytestmark = pytest.mark.slow

MODELS = ("tiny", "gpt2", "smollm2")
SURVEY = json.loads((BUNDLED_COURSE / "generate/survey.json").read_bytes())
NEAR_TIE = 0.02  # logits; GPT-2's matrices are rounded to float16
WATCH_HEAP = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
  };
}"""


class Counting(QuietHandler):
    fetched = 0

    def do_GET(self):
        Counting.fetched += self.path.endswith(".bin")
        return super().do_GET()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The explorer, and the chapter's figure with one exercise."""
    folder = tmp_path_factory.mktemp("models")
    course = write_course(folder / "content")
    chapter = shutil.copytree(BUNDLED_COURSE / "generate", course / "generate")
    (course / "course.yaml").write_text("languages: [en]\nchapters: [gpt2, generate]\n")
    (chapter / "en/lesson.md").write_text("::: widget writer\n\n::: widget attend\n")
    (chapter / "widgets.yaml").write_text(
        "- {id: writer, kind: generate, opening: opening.json,"
        " exercises: {attend: exercises/attend.py}}\n"
        "- {id: attend, kind: exercise, source: exercises/attend.py}\n"
    )
    words = (chapter / "en/words.yaml").read_text("utf-8")
    attend = words[words.index("  attend:") : words.index("    torch:")]
    attend = attend[: attend.index("    hints:")] + attend[attend.index("    mistakes:") :]
    (chapter / "en/words.yaml").write_text(f"title: A\nsubtitle: B\nsummary: C\nwidgets:\n{attend}")
    flags = ["--model", "smollm2", "--model", "gpt2"]
    assert main(["--content", str(course), "--out", str(folder / "site"), *flags]) == 0
    return folder / "site"


@pytest.fixture(scope="module")
def page(browser, built):
    with serving(built, Counting) as url, visiting(browser, url + PAGE) as page:
        # The empty worker that goes first has ended too soon to be asked.
        page.on("worker", lambda it: it.url.endswith("postMessage(0)") or it.evaluate(WATCH_HEAP))
        yield page


def test_smollm2_takes_at_most_200_files_of_16_bits(built):
    sizes = [path.stat().st_size for path in (built / "downloads/smollm2").iterdir()]
    assert len(sizes) <= 200
    assert 269e6 < sum(sizes) < 272e6


@pytest.mark.parametrize("name", MODELS)
def test_greedy_text_and_each_mistakes_loss_agree_with_transformers(page, name):
    for prompt in SENTENCES:
        ids = real_models.encode(name, prompt)
        new, leads = real_models.greedy(name, ids, 32)
        ours = generate(
            page, model=name, attention="course", prompt=prompt, temperature=0, tokens=32
        )
        if ours != real_models.decode(name, new):
            at = next(
                i for i in range(32) if not ours.startswith(real_models.decode(name, new[: i + 1]))
            )
            assert leads[at] < NEAR_TIE, (prompt, ours)
            warnings.warn(f"{name}: near-tie of {leads[at]:.4f} after {prompt!r}", stacklevel=1)
    prompt = SURVEY[name]["prompt"]
    ids = real_models.encode(name, prompt)
    for mistake in ("course", *MISTAKES):
        expected = pytest.approx(real_models.loss(name, ids, mistake), abs=0.01)
        text = generate(page, attention=mistake, prompt=prompt, tokens=4)
        assert float(page.locator("#writer output[name=loss]").inner_text()) == expected
        assert SURVEY[name]["rows"].get(mistake, SURVEY[name]["rows"]["course"])["loss"] == expected
    restarted, _ = real_models.greedy(name, ids, 4, restart=name != "gpt2")
    assert (mistake, text) == ("position-zero", real_models.decode(name, restarted))
    assert page.workers[-1].evaluate("heap.buffer.byteLength") < 450e6  # so never two at once


def test_the_learners_attention_serves_every_model_and_a_hang_costs_no_download(page):
    pass_exercise(page, "attend", solution("attend"))
    for name in MODELS:
        generate(page, model=name, attention="mine", prompt=SENTENCES[0], temperature=0.8, tokens=6)
        expect(page.locator("#writer [data-check]")).to_have_attribute("data-check", "same")
    fetched, right = Counting.fetched, page.locator("#writer output[name=text]").text_content()
    hanging = solution("attend").replace(
        "\n", "\n    if len(q) == 9:\n        while True: pass\n", 1
    )
    pass_exercise(page, "attend", hanging)
    generate(page, "failed")
    expect(page.locator("#writer--alert")).to_contain_text("still running")
    expect(page.locator("#writer .exercise-trace")).to_contain_text("while True")
    assert generate(page, attention="course") == right
    assert Counting.fetched == fetched


@pytest.mark.parametrize("name", ["tiny", "smollm2"])
def test_every_head_agrees_with_transformers(page, name):
    page.goto(page.url.replace("generate", "gpt2"))
    page.evaluate(f"() => {{ {KEEP_STATE} }}")
    page.select_option("#lab [name=model]", name)
    for number, sentence in enumerate(SENTENCES):
        ids = real_models.encode(name, sentence)
        expected = real_models.attention(name, ids)
        run(page, sentence)
        choose(page, 1 + number % 2, 3)
        np.testing.assert_allclose(
            matrix_values(page, "weights"), expected[1 + number % 2, 3], atol=0.005
        )
        every = [
            layer_weights(one, len(ids)) for one in page.evaluate("own.layers.map(l => l.weights)")
        ]
        np.testing.assert_allclose(every, expected, atol=0.005)
        print(f"{np.abs(every - expected).max():.5f} {name}")
    sharing = {"tiny": "2, 3", "smollm2": "3, 4, 5"}[name]
    expect(page.locator("#lab .gpt2-sharing")).to_contain_text(f"heads {sharing} of")
