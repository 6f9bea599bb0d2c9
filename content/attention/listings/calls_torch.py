"""The small calls that the listings open with."""

import torch

tokens = ["Your", "journey", "starts", "with", "one", "step"]
x = torch.tensor(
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
scores = torch.tensor([1.0, 2.0, 3.0])
print(softmax(scores))
print(softmax(scores + 1000))  # the same: only differences count
softmax(10 * scores)

# %% simple-code
print("Both agree:", torch.allclose(with_loops(x), with_matrices(x)))
show(softmax(x @ x.T), tokens, title="weights")
with_matrices(x)

# %% attention-code
torch.manual_seed(123)
w_q, w_k, w_v = (torch.rand(3, 2) for _ in range(3))
q, k, v = x @ w_q, x @ w_k, x @ w_v
show(attention(q, k, torch.eye(6)), tokens, title="weights")  # these values hand back the weights
attention(q, k, v)

# %% versions-code
torch.manual_seed(123)
print(SelfAttentionV1(3, 2)(x))
torch.manual_seed(789)
SelfAttentionV2(3, 2)(x)

# %% causal-class-code
torch.manual_seed(123)
layer = CausalAttention(3, 2, context_length=6, dropout=0.0)
batch = torch.stack([x, x])
layer(batch)

# %% wrapper-class
torch.manual_seed(123)
layer = MultiHeadAttentionWrapper(3, 2, context_length=6, dropout=0.0, num_heads=2)
batch = torch.stack([x, x])
layer(batch)

# %% heads-class
torch.manual_seed(123)
layer = MultiHeadAttention(3, 2, context_length=6, dropout=0.0, num_heads=2)
batch = torch.stack([x, x])
layer(batch)
