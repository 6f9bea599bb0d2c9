"""What a model wrote, as compact JSON: the same form whether recorded or live."""

import base64
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NotRequired, TypedDict

import numpy as np

from attention_core import Generator, softmax
from attention_core.arrays import Array
from attention_core.models.parts import Parts
from attention_core.models.passes import Pass
from attention_core.models.tokeniser import Tokeniser
from attention_core.models.trace import TOP
from attention_core.models.weights import Weights
from attention_core.models.writing import sample, write

LONGEST = 256  # tokens of context; a position is stored in one byte


class Token(TypedDict):
    piece: str  # its bytes, in hexadecimal
    p: NotRequired[float]
    rivals: NotRequired[dict[str, float]]  # the likeliest pieces, and their chances
    looks: NotRequired[str]  # the root of each key's weight, averaged over all heads
    heads: NotRequired[str]  # [layers, heads, 2]: the strongest key, and its weight


class Text(TypedDict):
    loss: float | None  # the prompt's; None if that is a single token
    tokens: list[Token]


class Run(TypedDict):
    model: str
    attention: str
    temperature: float
    prompt: list[str]  # pieces
    chosen: Text
    right: NotRequired[Text]  # the course's code beside it, unless that was chosen
    unfinished: NotRequired[bool]  # until both texts have been written to their end
    calls: NotRequired[dict[str, int]]  # of the learner's functions
    gap: NotRequired[float]  # the largest difference between their logits and the course's
    printed: NotRequired[str]


def written(
    ids: Sequence[int], w: Weights, tokeniser: Tokeniser, settings: dict[str, Any], parts: Parts
) -> Iterator[tuple[Token, Pass]]:
    """The draws depend on the seed alone, so that two models of equal logits write one text."""
    rng, temperature = Generator(settings["seed"]), settings["temperature"]
    chances: list[Array] = []

    def choose(logits: Array) -> int:
        if temperature == 0:
            chances.append(softmax(logits))
            return int(logits.argmax())
        top_k = min(settings["top_k"], len(logits))
        chances.append(parts.next_token_weights(logits, temperature, top_k))
        return sample(chances[-1], float(rng.rand(1)[0]))

    for token, step in islice(write(ids, w, choose, parts), settings["tokens"]):
        yield _described(token, chances.pop(), step, tokeniser), step
        if token == tokeniser.end:
            return


def _described(token: int, p: Array, step: Pass, tokeniser: Tokeniser) -> Token:
    likeliest = np.argpartition(-p, TOP)[:TOP].tolist()
    rivals = sorted((i for i in likeliest if p[i] > 0), key=lambda i: (-p[i], i))
    rows = np.array([heads.weights[:, -1] for heads in step.layers])  # [layers, heads, keys]
    return Token(
        piece=tokeniser.piece(token).hex(),
        p=round(float(p[token]), 4),
        rivals={tokeniser.piece(i).hex(): round(float(p[i]), 4) for i in rivals},
        looks=_as_bytes(255 * np.sqrt(rows.mean(axis=(0, 1)).clip(0))),
        heads=_as_bytes(np.stack([rows.argmax(-1), 255 * rows.max(-1)], axis=-1)),
    )


def bare(run: Run) -> Run:
    """Small enough to store: the texts, without what went on inside."""

    def of(text: Text) -> Text:
        return Text(loss=text["loss"], tokens=[Token(piece=t["piece"]) for t in text["tokens"]])

    kept = run | {"chosen": of(run["chosen"])}
    return kept | {"right": of(run["right"])} if "right" in run else kept


def is_run(run: Any) -> bool:
    """Whether stored or recorded JSON can be drawn."""
    try:
        texts = [run["chosen"], *([run["right"]] if "right" in run else [])]
        for piece in run["prompt"] + [token["piece"] for text in texts for token in text["tokens"]]:
            bytes.fromhex(piece)
        numbers = [run["temperature"], *(text["loss"] or 0 for text in texts)]
        numbers += [run["gap"], *run["calls"].values()] if "calls" in run else []
        words = [run["model"], run["attention"], *([run["printed"]] if "calls" in run else [])]
    except (LookupError, TypeError, ValueError, AttributeError):
        return False
    are_numbers = all(isinstance(number, int | float) for number in numbers)
    return are_numbers and all(isinstance(w, str) for w in words) and bool(texts[0]["tokens"])


def _as_bytes(values: Array) -> str:
    return base64.b64encode(np.rint(values).clip(0, 255).astype(np.uint8).tobytes()).decode()


def from_bytes(packed: str) -> list[int]:
    return list(base64.b64decode(packed))
