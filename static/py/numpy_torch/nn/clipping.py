"""`clip_grad_norm_`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np

from .. import dtypes
from ..registry import offered
from ..tensor import Tensor, fresh, store, values_of


@offered("torch.nn.utils", python=True)
def clip_grad_norm_(
    parameters: Tensor | Iterable[Tensor],
    max_norm: float,
    norm_type: float = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
) -> Tensor:
    tensors: Any = [parameters] if isinstance(parameters, Tensor) else parameters
    gradients = [each._grad for each in tensors if each._grad is not None]
    if not gradients:
        return fresh(0, dtypes.float32)
    norms = [np.linalg.norm(values_of(each).ravel(), norm_type) for each in gradients]
    norm = np.linalg.norm(norms, norm_type)
    if error_if_nonfinite and not np.isfinite(norm):
        raise RuntimeError(f"The total norm of order {norm_type} for gradients is non-finite")
    factor = float(max_norm / (norm + 1e-6))
    if not factor >= 1:  # a NaN spreads to them all
        for each in gradients:
            store(each, values_of(each) * factor)
            each._storage.writes += 1
    return fresh(norm, dtypes.real_of(reduce(dtypes.promote, (each._dtype for each in gradients))))
