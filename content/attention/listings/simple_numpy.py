"""Self-attention as plain functions, in NumPy."""

import numpy as np


def softmax(x: np.ndarray) -> np.ndarray:
    raised = np.exp(x - x.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


def with_loops(x: np.ndarray) -> np.ndarray:
    context = np.zeros_like(x)
    for i, query in enumerate(x):
        scores = np.zeros(len(x))
        for j, key in enumerate(x):
            scores[j] = query @ key
        context[i] = softmax(scores) @ x
    return context


def with_matrices(x: np.ndarray) -> np.ndarray:
    scores = x @ x.T  # [queries, keys]
    weights = softmax(scores)  # each row sums to 1
    return weights @ x  # [tokens, width]


def attention(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
    scores = q @ k.T  # [queries, keys]
    weights = softmax(scores / np.sqrt(k.shape[-1]))
    return weights @ v  # [queries, d_v]
