"""`torch.nn`. Importing a module enters its names."""

from . import (  # noqa: F401
    activations,
    attention,
    backends,
    clipping,
    containers,
    dropout,
    init,
    layers,
    losses,
    multihead,
    norms,
)
