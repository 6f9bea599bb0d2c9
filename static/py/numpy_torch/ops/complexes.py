"""Complex numbers, as far as rotary embeddings use them."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import dtypes
from ..derivatives import Formula
from ..promotion import apply, floating
from ..registry import BOTH, METHOD, TORCH, enter, offered
from ..strides import row_major
from ..tensor import Tensor, view_of
from .pieces import select

_PARTS = (dtypes.float16, dtypes.float32, dtypes.float64)


def _from_parts(function: Any, name: str, first: Tensor, second: Tensor, *back: Formula) -> Tensor:
    if first._dtype not in _PARTS or first._dtype is not second._dtype:
        raise RuntimeError(
            "Expected both inputs to be Half, Float or Double tensors of one type, but got "
            f"{first._dtype.label} and {second._dtype.label}"
        )

    def join(a: dtypes.Array, b: dtypes.Array) -> dtypes.Array:
        joined = np.empty(np.broadcast_shapes(a.shape, b.shape), np.complex128)
        joined.real, joined.imag = function(a, b)  # multiplying by 1j would spread infinities
        return joined

    return apply(
        join,
        name,
        first,
        second,
        dtype=first._dtype,
        gives=dtypes.complex_of(first._dtype),
        back=back,
    )


@offered(TORCH, names="complex")
def complex_(real: Tensor, imag: Tensor) -> Tensor:
    back = (lambda g, x: g.real), (lambda g, y: g.imag)
    return _from_parts(lambda *parts: parts, "ComplexBackward0", real, imag, *back)


@offered(TORCH)
def polar(abs: Tensor, angle: Tensor) -> Tensor:
    back = (lambda g, out: g.conj() * np.sign(out)), (lambda g, out: g.conj() * out * 1j)
    return _from_parts(
        lambda r, a: (r * np.cos(a), r * np.sin(a)), "PolarBackward0", abs, angle, *back
    )


@offered(TORCH)
def view_as_complex(input: Tensor) -> Tensor:
    shape, steps = input._layout
    if input._dtype not in _PARTS:
        raise RuntimeError("view_as_complex is only supported for half, float and double tensors")
    if shape[-1:] != (2,):
        raise RuntimeError("Tensor must have a last dimension of size 2")
    if steps[-1] != 1:
        raise RuntimeError("Tensor must have a last dimension with stride 1")
    if input._offset % 2 or any(s % 2 and n != 1 for n, s in zip(shape, steps[:-1], strict=False)):
        raise RuntimeError("Tensor must have a stride divisible by 2 for all but last dimension")
    halved = tuple(step // 2 for step in steps[:-1])
    dtype = dtypes.complex_of(input._dtype)

    def back(g: dtypes.Array) -> dtypes.Array:
        return np.stack([g.real, g.imag], -1)

    return view_of(
        input, "ViewAsComplexBackward0", shape[:-1], halved, input._offset // 2, dtype, back
    )


@offered(TORCH)
def view_as_real(input: Tensor) -> Tensor:
    if not input._dtype.is_complex:
        raise RuntimeError("view_as_real is only supported for complex tensors")
    layout = (*input._shape, 2), (*(2 * step for step in input._strides), 1)
    dtype = dtypes.real_of(input._dtype)

    def back(g: dtypes.Array) -> Any:
        return g[..., 0] + 1j * g[..., 1]

    return view_of(input, "ViewAsRealBackward0", *layout, 2 * input._offset, dtype, back)


@offered(TORCH)
def real(input: Tensor) -> Tensor:
    return select(view_as_real(input), -1, 0) if input._dtype.is_complex else input


@offered(TORCH)
def imag(input: Tensor) -> Tensor:
    if not input._dtype.is_complex:
        raise RuntimeError("imag is not implemented for tensors with non-complex dtypes.")
    return select(view_as_real(input), -1, 1)


enter(METHOD, "real", property(real))
enter(METHOD, "imag", property(imag))


@offered(*BOTH)
def conj(input: Tensor) -> Tensor:
    if not input._dtype.is_complex:
        return input
    result = apply(np.conj, "ConjBackward0", input, back=(lambda g: g.conj(),))
    # PyTorch's is a lazy view. A copy has its values, but must not pretend to write through.
    result._array.flags.writeable = result._storage.elements.flags.writeable = False
    return result


@offered(*BOTH)
def angle(input: Tensor) -> Tensor:
    def back(g: dtypes.Array, x: dtypes.Array) -> Any:
        return np.where(x == 0, 0, g * 1j / x)

    dtype, is_complex = floating(input._dtype), input._dtype.is_complex
    return apply(
        lambda x: np.angle(x if is_complex else x + 0),
        "AngleBackward0",
        input,
        dtype=dtype,
        gives=dtypes.real_of(dtype),
        back=(back,),
        steps=row_major(input._shape) if is_complex else None,
    )
