"""Which arrays go to the kernel, and in what form."""

import numpy as np

from attention_core.kernel import linked

from ..dtypes import Array

FLOAT = np.dtype(np.float32)

kernel = linked()


def takes(*arrays: Array) -> bool:
    for array in arrays:
        if array.dtype is not FLOAT or not array.size:
            return False
    return kernel is not None
