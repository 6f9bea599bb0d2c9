import numpy as np

from attention_widgets.grading import Exercise, Step, in_torch, slips


def softmax(x, axis=-1):
    raised = np.exp(x - x.max(axis=axis, keepdims=True))
    return raised / raised.sum(axis=axis, keepdims=True)


def simple_attention(x):
    scores = x @ x.T  # [tokens, tokens]
    weights = softmax(scores)  # every row sums to 1
    return weights @ x  # [tokens, d]


UNSCALED = Step(lambda n: (1, 1), {"scaled-early": [lambda n: (n.d_k**0.5, 1)]})
# These scores are symmetric, so transposed weights or a sum without `keepdims` look like
# a softmax down the columns.
BLEND = slips.BLEND.without("weights-by-column")
NORMALISE = slips.NORMALISE.without("no-keepdims").plus(
    {"softmax-axis": slips.NORMALISE.mistakes["no-keepdims"]}
)


def in_steps(do, x):
    return slips.attend(do, x, x, x, scale=UNSCALED, normalise=NORMALISE, blend=BLEND)


def cases(draw):
    for shape in (2, 2), (1, 3), (3, 3), (4, 2), (6, 3), (5, 8):
        yield (draw(*shape) / 2,)


EXERCISE = Exercise(
    solution=simple_attention,
    starter="def simple_attention(x):\n    # x: [tokens, d]\n    ...\n",
    given=[softmax],
    given_in_torch={"softmax": in_torch.SOFTMAX},
    example=(np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]),),
    cases=cases,
    extremes=[(np.array([[8.5], [8.0]]),)],  # scores that a clip makes equal
    steps=in_steps,
)
