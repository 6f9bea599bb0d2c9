"""The hand-written backward pass and Adam against PyTorch's."""

import numpy as np
import pytest
import torch
from torch.nn.functional import cross_entropy, scaled_dot_product_attention

from attention_core.training.adam import Adam
from attention_core.training.backward import backward
from attention_core.training.model import forward, token_losses
from attention_core.training.tasks import shift_right
from support.toy_tasks import GRAMMAR, trained

pytestmark = pytest.mark.slow


def torch_loss(p, inputs, targets, causal, uniform):
    x = p["token"][torch.tensor(inputs)] + p["position"]
    q, k, v = x @ p["w_q"], x @ p["w_k"], x @ p["w_v"]
    h = x + scaled_dot_product_attention(q * (not uniform), k, v, is_causal=causal)
    return cross_entropy((h @ p["w_out"]).flatten(0, 1), torch.tensor(targets).flatten())


@pytest.mark.parametrize("uniform", [False, True])
@pytest.mark.parametrize("causal", [True, False])
def test_losses_gradients_and_steps_agree_with_pytorch(causal, uniform):
    ours = trained(GRAMMAR, steps=30).parameters
    theirs = {name: torch.tensor(array, requires_grad=True) for name, array in ours.items()}
    our_adam, their_adam = Adam(ours), torch.optim.Adam(theirs.values(), lr=0.02)
    for step in range(20):
        targets = GRAMMAR.training[step::20]
        inputs = shift_right(targets)
        trace = forward(ours, inputs, causal, uniform)
        gradients = backward(ours, inputs, targets, trace)
        their_adam.zero_grad()
        loss = torch_loss(theirs, inputs, targets, causal, uniform)
        loss.backward()
        assert token_losses(trace.logits, targets).mean() == pytest.approx(loss.item(), abs=1e-9)
        for name, gradient in gradients.items():
            np.testing.assert_allclose(gradient, theirs[name].grad, atol=1e-9)
        our_adam.step(gradients, 0.02)
        their_adam.step()
