"""WebAssembly has no BLAS, so a worker in the browser offers the SIMD kernel as a module."""

import sys
from typing import Any


def linked() -> Any:
    """What static/kernel/index.ts exports. None natively, and in a browser without SIMD."""
    return sys.modules.get("simd_kernel")
