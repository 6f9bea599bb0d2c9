import numpy as np

from attention_widgets.grading import Exercise, Step, in_torch, slips


def softmax(x, axis=-1):
    raised = np.exp(x - x.max(axis=axis, keepdims=True))
    return raised / raised.sum(axis=axis, keepdims=True)


def latent_attention(q, q_rope, latents, k_rope, w_k, w_v):
    q_latent = q @ w_k.swapaxes(-1, -2)  # [heads, new, rank]
    scores = q_latent @ latents.T + q_rope @ k_rope.T  # [heads, new, keys]
    weights = softmax(scores / np.sqrt(q.shape[-1] + q_rope.shape[-1]))
    return q_latent, weights @ latents @ w_v  # [heads, new, d_v]


MATRICES = Step(
    lambda w_k, w_v: (w_k, w_v),
    {"matrices-swapped": [lambda w_k, w_v: (w_v, w_k), lambda w_k, w_v: (w_k, w_k)]},
)
WIDTH = Step(
    lambda d_k, d_rope, rank: d_k + d_rope,
    {
        "no-scale": [lambda d_k, d_rope, rank: 1],
        "scale-by-latent": [
            lambda d_k, d_rope, rank: rank + d_rope,
            lambda d_k, d_rope, rank: rank,
        ],
        "scale-without-rope": [lambda d_k, d_rope, rank: d_k],
    },
)
ADD = Step(
    lambda content, position, root: (content + position) / root,
    {
        "rotary-key-ignored": [lambda content, position, root: content / root],
        "one-term-scaled": [
            lambda content, position, root: content + position / root,
            lambda content, position, root: content / root + position,
        ],
    },
)
EXPAND = Step(lambda blend, w_v: blend @ w_v, {"blend-not-expanded": [lambda blend, w_v: blend]})


def in_steps(do, q, q_rope, latents, k_rope, w_k, w_v):
    w_k, w_v = do(MATRICES, w_k, w_v)
    q_latent = q @ w_k.mT
    root = do(WIDTH, q.shape[-1], q_rope.shape[-1], latents.shape[-1]) ** 0.5
    weights = do(slips.NORMALISE, do(ADD, q_latent @ latents.T, q_rope @ k_rope.T, root))
    return q_latent, do(EXPAND, weights @ latents, w_v)


def far_above():
    """The rotary part alone gives the scores, which a clip makes equal."""
    q, k, v = slips.far_above()
    return 0 * q[None], q[None] * 2**0.5, v, k, np.ones((1, 1, 1)), np.ones((1, 1, 1))


def cases(draw):
    for heads, new, keys, rank, d_k, d_rope, d_v in (
        (1, 1, 2, 3, 2, 2, 2),
        (3, 3, 3, 5, 3, 2, 3),
        (3, 2, 5, 7, 4, 2, 4),
        (2, 1, 4, 6, 3, 4, 5),
    ):
        queries = draw(heads, new, d_k), draw(heads, new, d_rope)
        cache = draw(keys, rank), draw(keys, d_rope)
        yield *queries, *cache, draw(heads, rank, d_k) / 2, draw(heads, rank, d_v) / 2


EXERCISE = Exercise(
    solution=latent_attention,
    starter="def latent_attention(q, q_rope, latents, k_rope, w_k, w_v):\n    ...\n",
    given=[softmax],
    given_in_torch={"softmax": in_torch.SOFTMAX},
    returns=["q_latent", "output"],
    example=(
        np.array([[[1.0, 2.0]]]),
        np.array([[[1.0, 0.0]]]),
        np.array([[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]),
        np.array([[2.0, 0.0], [0.0, 2.0]]),
        np.array([[[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]]),
        np.array([[[4.0, 0.0], [1.0, 1.0], [0.0, 8.0]]]),
    ),
    cases=cases,
    extremes=[far_above()],
    steps=in_steps,
)
