from functools import partial

import numpy as np

from attention_widgets.grading import Exercise


def online_softmax(peak, total, blend, scores, v):
    new_peak = np.maximum(peak, scores.max(axis=-1, keepdims=True))  # [queries, 1]
    shrink = np.exp(peak - new_peak)  # 1, unless this block holds a new maximum
    raised = np.exp(scores - new_peak)  # [queries, block]
    new_total = total * shrink + raised.sum(axis=-1, keepdims=True)
    new_blend = blend * shrink + raised @ v
    return new_peak, new_total, new_blend


def variant(peak, total, blend, scores, v, *, powers=(1, 1), forget=False, divide=False):
    """`powers` are those of the shrinking factor, for the total and for the blend."""
    top = scores.max(-1, keepdims=True)
    top = top if forget else np.maximum(peak, top)
    for_total, for_blend = (np.exp(peak - top) ** power for power in powers)
    total = total * for_total + np.exp(scores - top).sum(-1, keepdims=True)
    blend = blend * for_blend + np.exp(scores - top) @ v
    return top, total, blend / total if divide else blend


def kept_divided(peak, total, blend, scores, v):
    """Takes the blend for an average, and returns one."""
    return variant(peak, total, blend * total, scores, v, divide=True)


def bounded(peak, total, blend, scores, v, *, low, high=np.inf):
    top = np.maximum(peak, scores.max(-1, keepdims=True)).clip(low, high)
    shrink, raised = np.exp(peak - top), np.exp(scores - top)
    return top, total * shrink + raised.sum(-1, keepdims=True), blend * shrink + raised @ v


def column(*numbers):
    return np.array(numbers)[:, None]


def cases(draw):
    yield column(3.0), column(1.5), column(2.0), np.array([[1.0, 2.0]]), column(4.0, 1.0)
    for queries, block, d_v in (2, 2, 2), (3, 1, 2), (4, 3, 5):
        state = draw(queries, 1), draw(queries, 1) + 3, draw(queries, d_v)
        yield *state, draw(queries, block), draw(block, d_v)
    yield column(-np.inf, -np.inf), column(0.0, 0.0), np.zeros((2, 2)), draw(2, 3), draw(3, 2)


EXERCISE = Exercise(
    solution=online_softmax,
    starter=(
        "def online_softmax(peak, total, blend, scores, v):\n"
        "    # peak, total: [queries, 1]   blend: [queries, d_v]\n"
        "    # scores: [queries, block]    v: [block, d_v]\n"
        "    ...\n"
    ),
    returns=["peak", "total", "blend"],
    example=(column(0.0), column(1.0), column(2.0), np.array([[1.0, 0.0]]), column(4.0, 6.0)),
    cases=cases,
    extremes=[
        (column(900.0), column(1.0), column(2.0), column(901.0), column(4.0)),
        (column(20000.0), column(1.0), column(2.0), column(20001.0), column(4.0)),
        (column(-np.inf), column(0.0), column(0.0), column(-20000.0), column(4.0)),
    ],
    mistakes={
        "total-not-rescaled": [partial(variant, powers=(0, 0)), partial(variant, powers=(0, 1))],
        "blend-not-rescaled": [partial(variant, powers=(1, 0))],
        "rescale-inverted": [
            partial(variant, powers=both) for both in ((-1, -1), (1, -1), (-1, 1))
        ],
        "block-max": [partial(variant, forget=True)],
        "peak-bounded": [
            *(partial(bounded, low=-limit) for limit in (0, 10, 20, 50, 100, 1e3, 1e4)),
            *(partial(bounded, low=-limit, high=limit) for limit in (50, 100, 1e3, 1e4)),
        ],
        "divided-early": [partial(variant, divide=True), kept_divided],
    },
)
