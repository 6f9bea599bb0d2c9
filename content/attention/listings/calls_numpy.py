"""The small calls that the listings open with."""

import numpy as np

from attention_core import Generator

tokens = ["Your", "journey", "starts", "with", "one", "step"]
x = np.array(
    [
        [0.43, 0.15, 0.89],
        [0.55, 0.87, 0.66],
        [0.57, 0.85, 0.64],
        [0.22, 0.58, 0.33],
        [0.77, 0.25, 0.10],
        [0.05, 0.80, 0.55],
    ]
)

# %% softmax-code
scores = np.array([1.0, 2.0, 3.0])
print(softmax(scores))
print(softmax(scores + 1000))  # the same: only differences count
softmax(10 * scores).round(4)

# %% simple-code
print("Both agree:", np.allclose(with_loops(x), with_matrices(x)))
show(softmax(x @ x.T), tokens, title="weights")
with_matrices(x).round(4)

# %% attention-code
rng = Generator(123)
w_q, w_k, w_v = (rng.rand(3, 2) for _ in range(3))
q, k, v = x @ w_q, x @ w_k, x @ w_v
show(attention(q, k, np.eye(6)), tokens, title="weights")  # these values hand back the weights
attention(q, k, v).round(4)

# %% versions-code
print(SelfAttentionV1(3, 2, rng=Generator(123))(x).round(4))
SelfAttentionV2(3, 2, rng=Generator(789))(x).round(4)

# %% causal-class-code
layer = CausalAttention(3, 2, context_length=6, dropout=0.0, rng=Generator(123))
batch = np.stack([x, x])
layer(batch).round(4)

# %% wrapper-class
layer = MultiHeadAttentionWrapper(3, 2, 6, dropout=0.0, num_heads=2, rng=Generator(123))
batch = np.stack([x, x])
layer(batch).round(4)

# %% heads-class
layer = MultiHeadAttention(3, 2, 6, dropout=0.0, num_heads=2, rng=Generator(123))
batch = np.stack([x, x])
layer(batch).round(4)
