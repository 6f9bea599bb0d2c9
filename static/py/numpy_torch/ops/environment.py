"""Names for types and devices, and the global settings."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np

from .. import dtypes
from ..arguments import Operand
from ..devices import Device, MemoryFormat
from ..dtypes import DType, FloatLimits, IntegerLimits
from ..promotion import common_type
from ..registry import TORCH, enter, offered, offered_class
from ..settings import PrintOptions, settings

offered_class(TORCH, "dtype")(DType)
offered_class(TORCH, "device")(Device)

SHORT_TYPE_NAMES = {
    "short": dtypes.int16,
    "int": dtypes.int32,
    "long": dtypes.int64,
    "half": dtypes.float16,
    "float": dtypes.float32,
    "double": dtypes.float64,
    "cfloat": dtypes.complex64,
    "cdouble": dtypes.complex128,
}

for _name, _value in {
    **{dtype.name: dtype for dtype in (*dtypes.ALL, dtypes.bfloat16)},
    **SHORT_TYPE_NAMES,
    **MemoryFormat.__members__,
    **{name: getattr(math, name) for name in ("e", "inf", "nan", "pi")},
    "newaxis": None,
}.items():
    enter(TORCH, _name, _value)

enter(TORCH, "set_float32_matmul_precision", lambda precision: None)  # it is always the highest
enter("torch.cuda", "is_available", lambda: False)
enter("torch.cuda", "device_count", lambda: 0)
enter("torch.cuda", "manual_seed", lambda seed: None)
enter("torch.cuda", "manual_seed_all", lambda seed: None)
enter("torch.backends.mps", "is_available", lambda: False)


@offered(TORCH)
def finfo(type: DType | None = None) -> FloatLimits:
    dtype = type or settings.default_dtype
    if dtype.kind < dtypes.FLOATING:
        raise TypeError("torch.finfo() requires a floating point input type. Use torch.iinfo")
    info = np.finfo(dtype.numpy)
    if dtype is dtypes.bfloat16:
        most, tiny = dtypes.largest(dtype), float(info.tiny)
        return FloatLimits(0.01, -most, most, 2**-7, tiny, tiny, 16, dtype.name)
    limits = map(float, (info.min, info.max, info.eps, info.tiny, info.tiny))
    least, most, eps, normal, tiny = limits
    resolution = 10.0**-info.precision
    return FloatLimits(
        float(resolution), least, most, eps, normal, tiny, info.bits, info.dtype.name
    )


@offered(TORCH)
def iinfo(type: DType) -> IntegerLimits:
    if type.kind != dtypes.INTEGRAL:
        raise TypeError("torch.iinfo() requires an integer input type. Use torch.finfo")
    info = np.iinfo(type.numpy)
    return IntegerLimits(info.min, info.max, info.bits, type.name)


@offered(TORCH)
def promote_types(type1: DType, type2: DType) -> DType:
    return dtypes.promote(type1, type2)


@offered(TORCH)
def result_type(tensor: Operand, other: Operand) -> DType:
    return common_type(tensor, other)


@offered(TORCH)
def get_default_dtype() -> DType:
    return settings.default_dtype


@offered(TORCH)
def set_default_dtype(d: DType) -> None:
    if not d.is_floating_point:
        raise TypeError("only floating-point types are supported as the default type")
    settings.default_dtype = d


@offered(TORCH)
def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    profile: str | None = None,
    sci_mode: bool | None = None,
) -> None:
    profiles = {
        "default": PrintOptions(),
        "short": PrintOptions(precision=2, edgeitems=2),
        "full": PrintOptions(threshold=math.inf),
    }
    given: dict[str, Any] = {
        "precision": precision,
        "threshold": threshold,
        "edgeitems": edgeitems,
        "linewidth": linewidth,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    start = profiles.get(profile or "", settings.printing)
    settings.printing = replace(start, sci_mode=sci_mode, **changes)
