"""The line above the picture: the sentence, its arcs, and what the layer makes of it."""

from itertools import accumulate
from typing import Any

from .model import Run, run
from .spec import Spec

LEAST_GAIN = 0.05  # in probability, that is called cheating
PADDING = 2.2  # around a word, in letters
FAINTEST, FAINTEST_LOOP = 0.005, 0.1  # the least weights that are drawn


def sentence(spec: Spec, layer: Run, word: str, masks: bool, attends: bool) -> dict[str, Any]:
    slots = [spec.options if i == spec.swapped else [one] for i, one in enumerate(layer.tokens)]
    widths = [[_letters(one) + PADDING for one in slot] for slot in slots]
    flat = [width for slot in widths for width in slot]
    centres = [
        (end - width / 2) / sum(flat) for end, width in zip(accumulate(flat), flat, strict=True)
    ]
    chosen = spec.swapped + spec.options.index(word)
    centres[spec.swapped : spec.swapped + len(spec.options)] = [centres[chosen]]

    last, weights = len(slots) - 1, layer.numbers["weights"].tolist()
    chances = layer.numbers["chances"][last].tolist()
    first, second = layer.guesses[last]
    is_tie = round(chances[first] - chances[second], 9) == 0
    peek = None if masks or not attends else _peek(spec, layer, word)
    pairs = [(last, key) for key in range(last + 1)] if attends else []
    pairs += [(peek["row"], peek["row"] + 1)] if peek else []
    source = max(range(last + 1), key=lambda key: round(weights[last][key], 9))
    value = abs(layer.numbers["v"][source]).round(9)
    return {
        "widths": widths,
        "arcs": [
            (centres[key], centres[query], weights[query][key], key > query)
            for query, key in pairs
            if weights[query][key] >= (FAINTEST_LOOP if key == query else FAINTEST)
        ],
        "guesses": [(guess, chances[guess]) for guess in sorted((first, second))],
        "winner": None if is_tie else first,
        "source": source,
        "share": weights[last][source],
        "share_at": (centres[source] + centres[last]) / 2,
        "brought": int(value.argmax()) if value.any() else None,
        "peek": peek,
    }


def _letters(word: str) -> int:
    """Chinese characters, which take three bytes, are as wide as two letters."""
    return (len(word) + len(word.encode())) // 2


def _peek(spec: Spec, layer: Run, word: str) -> dict[str, Any] | None:
    """The token that gains most, on the word that really follows it, from having no mask."""
    honest, peeking = run(spec, word).numbers["chances"], layer.numbers["chances"]
    known = list(spec.next_words)
    cells = [(i, known.index(one)) for i, one in enumerate(layer.tokens[1:]) if one in known]
    best = max(cells, key=lambda cell: peeking[cell] - honest[cell], default=None)
    if best is None or peeking[best] - honest[best] < LEAST_GAIN:
        return None
    return {"row": best[0], "before": float(honest[best]), "after": float(peeking[best])}
