import numpy as np

from attention_widgets.grading import Exercise, in_torch, slips


def softmax(x, axis=-1):
    raised = np.exp(x - x.max(axis=axis, keepdims=True))
    return raised / raised.sum(axis=axis, keepdims=True)


def scaled_attention(q, k, v):
    d_k = k.shape[-1]
    scores = q @ k.T  # [queries, keys]
    weights = softmax(scores / np.sqrt(d_k))
    return weights @ v  # [queries, d_v]


def in_steps(do, q, k, v):
    return slips.attend(do, q, k, v)


def cases(draw):
    # Unequal sizes, since ÷√n is right whenever n = d_k.
    for n, keys, d_k, d_v in (2, 2, 3, 3), (3, 3, 2, 2), (4, 4, 8, 3), (2, 5, 3, 4), (6, 6, 4, 4):
        yield draw(n, d_k), draw(keys, d_k), draw(keys, d_v)


EXERCISE = Exercise(
    solution=scaled_attention,
    starter=(
        "def scaled_attention(q, k, v):\n"
        "    # q: [queries, d_k]   k: [keys, d_k]   v: [keys, d_v]\n"
        "    ...\n"
    ),
    given=[softmax],
    given_in_torch={"softmax": in_torch.SOFTMAX},
    example=(
        np.array([[1.0, 1.0, 0.0, 0.0]]),
        np.array([[1.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 1.0]]),
        np.array([[1.0, 0.0], [0.0, 10.0]]),
    ),
    cases=cases,
    extremes=[slips.far_above()],
    steps=in_steps,
)
