"""Every number in the picture of a layer is what PyTorch computes from the same spec."""

import random
from itertools import product

import numpy as np
import pytest
import torch
from torch.nn.functional import linear, scaled_dot_product_attention

from support.layers import EXAMPLE, Layer, course_with_layer

pytestmark = pytest.mark.slow


def drawn_spec(seed):
    rng = random.Random(seed)
    tokens, width, head = rng.randint(2, 6), rng.randint(3, 6), rng.randint(1, 3)

    def rows(count, columns):
        return [[round(rng.uniform(-1.5, 1.5), 2) for _ in range(columns)] for _ in range(count)]

    features = list("uvwxyz"[:width])
    values = rng.sample(features, rng.randint(1, 3))
    return {
        "example": {"tokens": list("abcdef"[:tokens]), "embeddings": rows(tokens, width)},
        "features": features,
        "matches": list("mno"[:head]),
        "values": values,
        "w_q": rows(width, head),
        "w_k": rows(width, head),
        "w_v": rows(width, len(values)),
        "swap": rng.choice("abcdef"[:tokens]),
        "alternatives": {"other": rows(1, width)[0]},
        "next_words": dict(zip("abcdefgh", rows(rng.randint(2, 8), width), strict=False)),
    }


def by_torch(spec, word, masks, attends):
    def tensor(rows):
        return torch.tensor(rows, dtype=torch.float64)

    x = tensor(spec["example"]["embeddings"])
    if word in spec["alternatives"]:
        x[spec["example"]["tokens"].index(spec["swap"])] = tensor(spec["alternatives"][word])
    given = {name: tensor(spec[name]) for name in ("w_q", "w_k", "w_v")}
    q, k, v = (x @ matrix for matrix in given.values())
    eye = torch.eye(len(x), dtype=torch.float64)
    weights, blend = (scaled_dot_product_attention(q, k, it, is_causal=masks) for it in (eye, v))
    blend = blend if attends else torch.zeros_like(blend)
    columns = torch.tensor([spec["features"].index(name) for name in spec["values"]])
    w_next = tensor(list(spec["next_words"].values()))
    chances = linear(x.index_add(1, columns, blend), w_next).softmax(-1)
    future = torch.ones_like(eye).triu(1).bool() & masks
    return chances, {
        **given,
        **{"x": x, "q": q, "k": k, "v": v, "q_again": q, "k_turned": k.T, "v_again": v},
        **{"scores": q @ k.T, "masked": (q @ k.T).masked_fill(future, -torch.inf)},
        **{"weights": weights, "blend": blend, "w_next": w_next, "next": chances.topk(2).values},
    }


@pytest.mark.parametrize("spec", [EXAMPLE, *map(drawn_spec, range(3))])
def test_every_number_in_every_setting(tmp_path, spec):
    layer, words = Layer(course_with_layer(tmp_path, **spec)), list(spec["next_words"])
    options = [spec["swap"], *spec["alternatives"]]
    for word, masks, attends in product(options, (True, False), (True, False)):
        layer.send("word", word).send("mask", "on" * masks).send("attention", "on" * attends)
        html, (chances, expected) = layer.html, by_torch(spec, word, masks, attends)
        tables = {table["data-matrix"]: table for table in html.select("[data-matrix]")}
        assert tables.keys() == expected.keys()
        for name, table in tables.items():
            cells = table.select("[data-value]")
            printed = [
                cell.text.split()[-1].replace("−", "-").replace("∞", "inf") for cell in cells
            ]
            values = [cell["data-value"] for cell in cells]
            for shown, tolerance in ((values, 1e-6), (printed, 0.005001)):
                np.testing.assert_allclose(
                    list(map(float, shown)), expected[name].flatten(), atol=tolerance, err_msg=name
                )
        # Each probability stands beside its own word.
        rows = [row.select("td") for row in tables["next"].select("tbody tr")]
        for row, guesses in [*enumerate(rows), (-1, html.select(".layer-guesses p"))]:
            for guess, chance in (one.text.split() for one in guesses):
                assert abs(float(chance) - chances[row, words.index(guess)]) < 0.005001
