"""Brings tensors and numbers to one type and shape, and applies a NumPy function to them."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from . import dtypes, strides
from .arguments import Operand
from .derivatives import Formula, by_formula
from .dtypes import Array, DType, Number
from .graph import missing
from .settings import settings
from .tensor import Tensor, fresh, owning, track, values_of


def type_of_number(number: Number) -> DType:
    if isinstance(number, int):
        return dtypes.boolean if isinstance(number, bool) else dtypes.int64
    default = settings.default_dtype
    return default if isinstance(number, float) else dtypes.complex_of(default)


def common_type(*operands: Operand) -> DType:
    """Tensors with dimensions outrank those without, and these outrank numbers.

    A lower rank counts only if it is of a higher kind, such as a float beside integers.
    """
    tensors = [each for each in operands if isinstance(each, Tensor)]
    if tensors and tensors[0]._dtype is dtypes.float32 and _all_fit_float32(operands):
        return dtypes.float32
    ranks = (
        [type_of_number(each) for each in operands if not isinstance(each, Tensor)],
        [each._dtype for each in tensors if not each._shape],
        [each._dtype for each in tensors if each._shape],
    )
    return reduce(_outranked, (reduce(dtypes.promote, rank) for rank in ranks if rank))


def _all_fit_float32(operands: tuple[Operand, ...]) -> bool:
    """The usual case, which needs no ranks."""
    for each in operands:
        if type(each) not in (int, float) and getattr(each, "_dtype", None) is not dtypes.float32:
            return False
    return True


def _outranked(lower: DType, higher: DType) -> DType:
    if higher.is_floating_point and lower.is_complex:
        return dtypes.complex_of(higher)
    return lower if lower.kind > higher.kind else higher


def floating(dtype: DType) -> DType:
    return dtype if dtype.kind >= dtypes.FLOATING else settings.default_dtype


def operand_values(operand: Operand, dtype: DType) -> Array:
    if isinstance(operand, Tensor):
        return values_of(operand, dtype)
    if isinstance(operand, int) and not -(2**63) <= operand < 2**64:
        raise OverflowError("int too big to convert")
    return np.asarray(operand).astype(dtypes.working(dtype))


def layout_for(dtype: DType, *operands: Operand) -> strides.Layout:
    layouts: list[strides.Layout] = []
    for each in operands:
        if not isinstance(each, Tensor):
            layouts.append(((), ()))
        elif each._dtype is dtype:
            layouts.append((each._shape, each._strides))
        else:  # converted, and so copied, before PyTorch looks at it
            layouts.append((each._shape, strides.preserved(*each._layout)))
    return strides.elementwise(*layouts)


def apply(
    function: Callable[..., Any],
    name: str,
    *operands: Operand,
    dtype: DType | None = None,
    gives: DType | None = None,
    back: tuple[Formula, ...] = (),
    steps: strides.Ints | None = None,
) -> Tensor:
    """`function` of each element, computed as `dtype`. `name` is the result's grad_fn.

    `back` has a formula for each operand. Complex values reach it as their conjugates, so the
    formula for real numbers serves for any analytic function.
    """
    dtype = dtype or common_type(*operands)
    _, usual_steps = layout_for(dtype, *operands)
    arrays = [operand_values(each, dtype) for each in operands]
    found = function(*arrays)
    is_new = getattr(found, "base", found) is None and id(found) not in map(id, arrays)
    made = (owning if is_new else fresh)(found, gives or dtype, steps or usual_steps)
    tracked = [at for at, each in enumerate(operands) if isinstance(each, Tensor) and each._tracked]
    if not (tracked and settings.grad_enabled):
        return made
    values = dict(zip("xyz", arrays, strict=False), out=values_of(made))
    if dtype.kind == dtypes.COMPLEX:
        values = {key: array.conj() for key, array in values.items()}
    owners = dict(zip("xyz", operands, strict=False), out=made)
    back = back or (missing(name),) * len(operands)
    return track(
        made, name, *[by_formula(operands[at], back[at], values, owners) for at in tracked]
    )
