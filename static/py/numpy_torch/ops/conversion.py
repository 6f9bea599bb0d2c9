"""Copies of a tensor, in its own type or another, and copying into one."""

from __future__ import annotations

from typing import Any

from .. import dtypes, strides
from ..arguments import Operand, read
from ..devices import Device, MemoryFormat, require_cpu
from ..dtypes import DType
from ..graph import unchanged, zero
from ..promotion import operand_values
from ..registry import BOTH, METHOD, offered
from ..tensor import Tensor, fresh, store, track
from ..writing import changing, refuse_overlap, require_shape
from .environment import SHORT_TYPE_NAMES


def strides_of_copy(source: Tensor, memory_format: MemoryFormat | None) -> strides.Ints:
    if memory_format is MemoryFormat.contiguous_format:
        return strides.row_major(source._shape)
    return strides.preserved(*source._layout)


@offered(*BOTH)
def clone(input: Tensor, *, memory_format: MemoryFormat | None = None) -> Tensor:
    made = fresh(input._array, input._dtype, strides_of_copy(input, memory_format))
    return track(made, "CloneBackward0", (input, unchanged))


@offered(METHOD)
def contiguous(input: Tensor, *, memory_format: MemoryFormat | None = None) -> Tensor:
    if strides.is_contiguous(*input._layout):
        return input
    return clone(input, memory_format=MemoryFormat.contiguous_format)


def target_type(*targets: Any, dtype: DType | None = None, device: object = None) -> DType | None:
    """The type that the arguments of `to` ask for, if any."""
    for target in targets:
        if isinstance(target, Tensor):
            dtype = target._dtype
        elif isinstance(target, str | int | Device) and not isinstance(target, bool):
            device = target
        elif target is not None and not isinstance(target, bool):
            dtype = read(target, "DType", "to", "dtype")
    require_cpu(device)
    return dtype


@offered(METHOD)
def to(
    input: Tensor,
    *targets: object,
    dtype: DType | None = None,
    device: object = None,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: MemoryFormat | None = None,
) -> Tensor:
    dtype = target_type(*targets, dtype=dtype, device=device) or input._dtype
    flags = [target for target in targets if isinstance(target, bool)]  # non_blocking, copy
    if dtype is input._dtype and not (copy or any(flags[1:])):
        return input
    made = fresh(input._array, dtype, strides_of_copy(input, memory_format))
    return track(made, "ToCopyBackward0", (input, unchanged))


@offered(METHOD)
def type_as(input: Tensor, other: Tensor) -> Tensor:
    return to(input, other._dtype)


@offered(METHOD, names="type")
def type_(input: Tensor, dtype: Any = None, non_blocking: bool = False) -> Tensor | str:
    if dtype is None:
        return f"torch.{input._dtype.label}Tensor"
    if isinstance(dtype, str):
        by_name = {f"torch.{each.label}Tensor": each for each in (*dtypes.ALL, dtypes.bfloat16)}
        if dtype not in by_name:
            raise ValueError(f"invalid type: {dtype!r}")
        return to(input, by_name[dtype])
    return to(input, dtype=getattr(dtype, "dtype", dtype))


@offered(METHOD)
def cpu(input: Tensor) -> Tensor:
    return input


def _offer_cast(name: str, dtype: DType) -> None:
    @offered(METHOD, names=name)
    def cast(input: Tensor, *, memory_format: MemoryFormat | None = None) -> Tensor:
        return to(input, dtype, memory_format=memory_format)


for _name, _dtype in {
    **SHORT_TYPE_NAMES,
    "bfloat16": dtypes.bfloat16,
    "bool": dtypes.boolean,
    "byte": dtypes.uint8,
    "char": dtypes.int8,
}.items():
    _offer_cast(_name, _dtype)


@offered(METHOD)
def copy_(input: Tensor, other: Operand, non_blocking: bool = False) -> Tensor:
    values = other._array if isinstance(other, Tensor) else operand_values(other, input._dtype)
    with changing(input, "CopyBackwards", (input, zero), (other, unchanged)):
        if not (isinstance(other, Tensor) and _same_elements(input, other)):
            refuse_overlap(input, other)
        require_shape(input, strides.broadcast(input._shape, values.shape))
        store(input, values)
    return input


def _same_elements(a: Tensor, b: Tensor) -> bool:
    same_place = (a._layout, a._offset) == (b._layout, b._offset)
    return same_place and a._storage.elements is b._storage.elements
