"""The layer, from the tokens to each one's guess at the word after it."""

from typing import NamedTuple

import numpy as np

from attention_core import attention, causal_mask, softmax
from attention_core.arrays import Array

from .spec import Spec

GUESSES = 2  # shown for each token


class Run(NamedTuple):
    tokens: list[str]
    numbers: dict[str, Array]
    guesses: list[list[int]]  # each token's likeliest next words, best first

    def reach(self, block: str) -> float:
        """The size at which a block's colour is full. It is shared where numbers are passed on."""
        source = {"masked": "scores", "blend": "v"}.get(block, block)
        return 1 if block in ("weights", "next") else float(np.abs(self.numbers[source]).max())


def run(spec: Spec, word: str, *, masks: bool = True, attends: bool = True) -> Run:
    tokens, x = list(spec.example.tokens), spec.example.x
    tokens[spec.swapped] = word
    x[spec.swapped] = spec.alternatives.get(word, x[spec.swapped])
    w_q, w_k, w_v = spec.matrices
    w_next = np.array(list(spec.next_words.values()), dtype=np.float64)  # [words, features]

    q, k, v = x @ w_q, x @ w_k, x @ w_v
    visible = causal_mask(len(x)) | (not masks)
    head = attention(q, k, v, mask=visible)
    blend = head.output * attends
    mixed = x.copy()
    mixed[:, [spec.features.index(name) for name in spec.values]] += blend
    logits = mixed @ w_next.T
    chances = softmax(logits)  # [tokens, words]

    guesses = [_best(row) for row in chances.tolist()]
    numbers = {
        **{"x": x, "w_q": w_q, "w_k": w_k, "w_v": w_v, "q": q, "k": k, "v": v},
        **{"q_again": q, "k_turned": k.T, "v_again": v, "scores": head.scores},
        **{"masked": np.where(visible, head.scores, -np.inf), "weights": head.weights},
        **{"blend": blend, "mixed": mixed, "w_next": w_next, "logits": logits, "chances": chances},
        "next": np.array([row[best] for row, best in zip(chances, guesses, strict=True)]),
    }
    return Run(tokens, numbers, guesses)


def _best(chances: list[float]) -> list[int]:
    # Rounded, so that a tie falls the same way on every machine.
    return sorted(range(len(chances)), key=lambda word: -round(chances[word], 9))[:GUESSES]
