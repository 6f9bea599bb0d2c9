"""What the lessons say of GPT-2 and of positions, measured again with `transformers`."""

import json
import re

import numpy as np
import pytest
import torch
from transformers import GPT2Config, GPT2Model, LlamaConfig, LlamaModel

from site_builder.base.paths import BUNDLED_COURSE
from support import real_gpt2
from support.widgets import lesson_html

pytestmark = pytest.mark.slow

LANGUAGES = ("en", "zh-Hant", "zh-Hans")


def quoted(chapter, marker, pattern):
    """The figures in the one paragraph that holds `marker`, the same in every edition."""
    editions = []
    for lesson in (BUNDLED_COURSE / chapter).glob("*/lesson.md"):
        paragraphs = lesson.read_text("utf-8").split("\n\n")
        (paragraph,) = [text for text in paragraphs if re.search(marker, text)]
        editions.append([float(figure) for figure in re.findall(pattern, paragraph)])
    assert editions == [editions[0]] * 3
    return editions[0]


def test_an_untrained_gpt2_is_milder_than_the_scaling_figure():
    torch.manual_seed(0)
    model, projected = GPT2Model(GPT2Config(n_layer=1)).eval().requires_grad_(False), []
    model.h[0].attn.c_attn.register_forward_hook(lambda *call: projected.append(call[2]))
    model(torch.randint(0, model.config.vocab_size, (200, 6)))
    q, k, _ = projected[0].view(200, 6, 3, 12, 64).permute(2, 0, 3, 1, 4)
    largest = (q @ k.mT).softmax(-1).amax(-1).median()

    variance, weight = quoted("attention", r"(?s)GPT-2.*0\.3\b", r"0\.\d+")
    assert [q.var(), k.var(), largest] == pytest.approx([variance, variance, weight], abs=0.02)


def stand_ins_section(language):
    """The blocks under that heading of the chapter `gpt2`."""
    following = lesson_html("gpt2", language).select_one("#stand-ins").find_all_next(["p", "table"])
    return following[:6]


def test_the_loss_on_repeated_tokens_depends_on_what_stands_in_for_4_11():
    ids, outputs = real_gpt2.probe()

    def loss(stand_ins):
        with real_gpt2.replacing(stand_ins):
            logits = real_gpt2.model()(ids, logits_to_keep=24).logits[:, :-1]
        return float(torch.nn.functional.cross_entropy(logits.mT, ids[:, 25:]))

    intact, columns = loss({}), []
    for head in 11, 3:
        own = outputs[4, :, :, head]
        changed = [loss({(4, head): it}) for it in (0, own.mean((0, 1)), own.roll(1, 0))]
        columns.append([intact, *changed])
    (_, zero, mean, other), control = columns
    assert zero < 1.1 * intact < 1.5 * intact < mean < other / 1.5
    assert max(control) == intact
    for language in LANGUAGES:
        cells = stand_ins_section(language)[2].select("td:not(:first-child)")
        said = [float(cell.text) for cell in cells]
        assert said == pytest.approx(np.transpose(columns).ravel(), abs=0.006)


def test_what_the_lesson_says_of_zero_and_the_mean_on_its_examples():
    recorded = json.loads((BUNDLED_COURSE / "gpt2/recorded.json").read_text("utf-8"))
    strongest = [divmod(int(i), 12) for i in np.argsort(-np.ravel(recorded["probe"]["previous"]))]
    repeated, names = (recorded["examples"][name]["ids"] for name in ("list", "names"))
    tiger, mary = real_gpt2.tokeniser().encode(" tiger Mary")
    cases = [(0, "zero"), (1, "zero"), (1, "mean"), (8, "zero"), (8, "mean")]
    rows = [real_gpt2.run(repeated, strongest[:n], how)[0][5, 5, -1] for n, how in cases]
    chances = [real_gpt2.run(names, [(0, 0)][:n], how)[1][mary] for n, how in cases[:3]]

    assert strongest[0] == (4, 11)
    assert chances[1] < chances[0] / 2 < chances[0] < chances[2]
    for language in LANGUAGES:
        *_, on_list, on_names = stand_ins_section(language)
        said = [int(figure) for figure in re.findall(r"(\d+)%", on_list.text)]
        assert said == pytest.approx([100 * row[repeated.index(tiger)] for row in rows], abs=0.6)
        said = [float(figure) for figure in re.findall(r"0\.\d\d", on_names.text)]
        assert said == pytest.approx(chances, abs=0.006)


def test_gpt2_caches_twice_the_numbers_of_its_stream():
    with torch.no_grad():
        result = real_gpt2.model().transformer(torch.tensor([[5]]), use_cache=True)
    layer = result.past_key_values.layers[0]
    cached, stream = layer.keys.numel() + layer.values.numel(), result.last_hidden_state.numel()
    assert cached == 2 * stream
    for language in LANGUAGES:
        assert f"2 × 12 × 64 = {cached:,}" in lesson_html("circuits", language).text


def test_the_largest_weight_need_not_be_the_largest_contribution():
    """Of the heads that put most of their weight on the sink, many take little from it."""
    projected = []
    hooks = [
        block.attn.c_attn.register_forward_hook(lambda *call: projected.append(call[2]))
        for block in real_gpt2.model().transformer.h
    ]
    weights, _ = real_gpt2.run(real_gpt2.tokeniser().encode("Your journey starts with one step"))
    for hook in hooks:
        hook.remove()
    lengths = torch.cat(projected).view(12, 6, 3, 12, 64)[:, :, 2].norm(dim=-1).mT.numpy()
    last_row = weights[:, :, -1]  # [layers, heads, keys]
    terms = (last_row * lengths)[last_row[..., 0] > 0.5]
    assert (terms.argmax(-1) != 0).sum() >= 10


@pytest.mark.parametrize(("positions", "matters"), [("absolute", True), ("rotary", False)])
def test_where_the_count_starts_matters_only_for_absolute_positions(positions, matters):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    sizes |= {"initializer_range": 0.2}  # large enough for the weights to be far from uniform
    if positions == "absolute":
        model = GPT2Model(GPT2Config(**sizes))
    else:
        model = LlamaModel(LlamaConfig(intermediate_size=8, **sizes))
    model.eval().requires_grad_(False)
    ids = torch.tensor([[0, 0, 0, 5, 9, 7]])  # padded on the left, and counted from the padding
    padded = model(ids, attention_mask=ids != 0, position_ids=torch.arange(6)[None])[0][:, 3:]
    assert torch.allclose(padded, model(ids[:, 3:])[0], atol=1e-4) != matters
