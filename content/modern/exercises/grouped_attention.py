import numpy as np

from attention_widgets.grading import Exercise, Step, in_torch, slips


def softmax(x, axis=-1):
    raised = np.exp(x - x.max(axis=axis, keepdims=True))
    return raised / raised.sum(axis=axis, keepdims=True)


def grouped_attention(q, k, v):
    group = len(q) // len(k)  # query heads for each key head
    k = np.repeat(k, group, axis=0)  # 0 1 becomes 0 0 1 1
    v = np.repeat(v, group, axis=0)
    scores = q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1])  # [heads, tokens, tokens]
    return softmax(scores) @ v  # [heads, tokens, head_dim]


def tiled(x, q):
    return np.tile(x, (len(q) // len(x), 1, 1))


def repeated(x, q):
    return np.repeat(x, len(q) // len(x), axis=0)


SHARE = Step(
    lambda q, k, v: (repeated(k, q), repeated(v, q)),
    {
        "heads-tiled": [
            lambda q, k, v: (tiled(k, q), tiled(v, q)),
            lambda q, k, v: (tiled(k, q), repeated(v, q)),
            lambda q, k, v: (repeated(k, q), tiled(v, q)),
        ],
        "one-key-head": [
            lambda q, k, v: (k[:1], v[:1]),
            lambda q, k, v: (k.mean(0)[None], v.mean(0)[None]),
        ],
    },
)


def in_steps(do, q, k, v):
    k, v = do(SHARE, q, k, v)
    return slips.attend(do, q, k, v, scale=slips.SCALE_IN_HEADS)


def cases(draw):
    for heads, kv_heads, tokens, head_dim in (
        (2, 1, 2, 2),
        (2, 2, 2, 3),
        (4, 2, 3, 2),
        (6, 2, 4, 8),
        (6, 3, 5, 4),
    ):
        yield tuple(draw(count, tokens, head_dim) for count in (heads, kv_heads, kv_heads))


EXERCISE = Exercise(
    solution=grouped_attention,
    starter=(
        "def grouped_attention(q, k, v):\n"
        "    # q: [heads, tokens, head_dim]   k, v: [kv_heads, tokens, head_dim]\n"
        "    ...\n"
    ),
    given=[softmax],
    given_in_torch={"softmax": in_torch.SOFTMAX},
    example=(np.ones((4, 1, 2)), np.ones((2, 1, 2)), np.array([[[1.0, 2.0]], [[7.0, 8.0]]])),
    cases=cases,
    extremes=[tuple(x[None] for x in slips.far_above())],
    steps=in_steps,
)
