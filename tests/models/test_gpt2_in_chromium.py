import numpy as np
import pytest
from playwright.sync_api import expect

from attention_core.models.trace import layer_weights
from site_builder.commands.cli import main
from support import real_gpt2
from support.browsing import QuietHandler, matrix_values, serving, visiting
from support.gpt2_course import KEEP_STATE, PAGE, choose, next_tokens, run, write_course
from support.model_figures import WINDOWS, expect_in_view

pytestmark = pytest.mark.slow

LIMIT_MEMORY = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > 150e6) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}"""


@pytest.fixture(scope="module")
def real_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    course = write_course(folder / "content")
    assert main(["--content", str(course), "--out", str(folder / "site"), "--gpt2"]) == 0
    return folder / "site"


def test_no_shard_is_over_20_mb(real_site):
    sizes = [path.stat().st_size for path in (real_site / "downloads/gpt2").iterdir()]
    assert max(sizes) < 20e6
    assert 240e6 < sum(sizes) < 255e6


def test_every_head_agrees_with_transformers(browser, real_site):
    with serving(real_site) as url, visiting(browser, url + PAGE) as page:
        page.evaluate(f"() => {{ {KEEP_STATE} }}")
        for number, sentence in enumerate(real_gpt2.SENTENCES):
            ids = real_gpt2.tokeniser().encode(sentence)
            attention, p = real_gpt2.run(ids)
            run(page, sentence)
            choose(page, number + 2, 11 - number)
            on_screen = matrix_values(page, "weights")
            np.testing.assert_allclose(on_screen, attention[number + 2, 11 - number], atol=0.005)
            packed = page.evaluate("own.layers.map(l => l.weights)")
            every = [layer_weights(layer, len(ids)) for layer in packed]
            np.testing.assert_allclose(every, attention, atol=0.005)
            print(f"{np.abs(every - attention).max():.4f} {sentence}")
            best = real_gpt2.tokeniser().decode([p.argmax()])
            assert next_tokens(page)[0] == best.replace(" ", "␣")


def test_the_lessons_sentence_and_a_part_of_a_character(browser, real_site):
    with serving(real_site) as url, visiting(browser, url + PAGE, viewport=WINDOWS[1]) as page:
        tokens = page.locator("#lab .gpt2-tokens button")
        choose(page, 5, 5)
        run(page, real_gpt2.SENTENCES[-1])
        expect(page.locator("#lab--weights--caption")).to_have_text("Weights of head 5.5")
        expect(tokens).to_have_count(17)
        expect_in_view(tokens.first, tokens.last)

        run(page, "我喜欢")
        page.locator("#lab [name=add]").get_by_text("<E6>", exact=True).click()
        expect(page.locator("#lab--status")).to_contain_text("KV cache")
        page.click("#lab [name=run]")
        expect(page.locator("#lab--status")).to_contain_text("Tokens computed")
        ids = [*real_gpt2.tokeniser().encode("我喜欢"), real_gpt2.tokeniser().vocab["æ"]]
        assert tokens.locator("small").all_inner_texts() == list(map(str, ids))


def test_layer_0_of_64_scattered_tokens_needs_under_8_mb(browser, real_site):
    class UpToLayer0(QuietHandler):
        sent = 0

        def do_GET(self):
            if "/update.0." in self.path:
                return self.send_error(404)
            if "/downloads/" in self.path:
                UpToLayer0.sent += (real_site / self.path[1:]).stat().st_size
            return super().do_GET()

    words = [real_gpt2.tokeniser().decode([token]) for token in range(1000, 50_000, 97)]
    text = "".join([word for word in words if word[0] == " " and word[1:].isalpha()][:64])
    with (
        serving(real_site, UpToLayer0) as url,
        visiting(browser, url + PAGE, errors_allowed=True) as page,
    ):
        run(page, text, "failed")
        expect(page.locator("#lab--alert")).to_contain_text("update.0")
        assert np.shape(matrix_values(page, "weights")) == (64, 64)
    assert UpToLayer0.sent < 8e6


def test_too_little_memory_is_reported(browser, real_site):
    with (
        serving(real_site) as url,
        visiting(browser, url + PAGE, errors_allowed=True) as page,
    ):
        run(page, "word " * 100, "failed")  # starts the worker, and loads no weights
        page.workers[-1].evaluate(LIMIT_MEMORY)
        run(page, "Hello", "failed")
        expect(page.locator("#lab--alert")).to_contain_text("too little memory")
        page.check("#lab [name=example][value=names]")
        expect(page.locator("#lab [data-next] tbody th").first).to_have_text("␣Mary")
