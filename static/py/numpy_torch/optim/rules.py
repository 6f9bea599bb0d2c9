"""SGD, Adam and AdamW."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from ..dtypes import HALVES, Array, float32
from ..errors import MissingHere, refuse_options
from ..kernels.elements import adam
from ..ops.gradients import EnableGrad
from ..registry import offered_class
from ..strides import preserved
from ..tensor import Tensor, allocate, fresh, store, values_of
from .optimizer import OPTIM, Group, Optimizer


def _step(optimizer: SGD | Adam, closure: Callable[[], Any] | None) -> Any:
    with EnableGrad():
        loss = closure() if closure else None
    with np.errstate(all="ignore"):
        for group in optimizer.param_groups:
            for param in group["params"]:
                if param._grad is not None:
                    gradient = values_of(param._grad)
                    gradient = -gradient if group["maximize"] else gradient
                    optimizer._move(param, gradient, group)
                    param._storage.writes += 1
    return loss


def _checked(name: str, group: Group, *not_negative: str) -> Group:
    refuse_options(name, differentiable=group["differentiable"])
    for key in not_negative:
        if not group[key] >= 0:
            raise ValueError(f"Invalid {key} value: {group[key]}")
    return group


@offered_class(OPTIM)
class SGD(Optimizer):
    def __init__(
        self,
        params: Iterable[Any],
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        if nesterov and (momentum <= 0 or dampening != 0):
            raise ValueError("Nesterov momentum requires a momentum and zero dampening")
        group = {"lr": lr, "momentum": momentum, "dampening": dampening}
        group |= {"weight_decay": weight_decay, "nesterov": nesterov, "maximize": maximize}
        how = {"foreach": foreach, "differentiable": differentiable, "fused": fused}
        super().__init__(params, _checked("SGD", group | how, "lr", "momentum", "weight_decay"))

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        return _step(self, closure)

    def _move(self, param: Tensor, gradient: Array, group: Group) -> None:
        values = values_of(param)
        if group["weight_decay"]:
            gradient = gradient + group["weight_decay"] * values
        if momentum := group["momentum"]:
            state = self.state[param]
            if (held := state.get("momentum_buffer")) is None:
                held = state["momentum_buffer"] = fresh(gradient, param._dtype)
            else:
                store(held, momentum * values_of(held) + (1 - group["dampening"]) * gradient)
            speed = values_of(held)
            gradient = gradient + momentum * speed if group["nesterov"] else speed
        store(param, values - float(group["lr"]) * gradient)


@offered_class(OPTIM)
class Adam(Optimizer):
    def __init__(
        self,
        params: Iterable[Any],
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
        decoupled_weight_decay: bool = False,
    ) -> None:
        refuse_options("Adam", amsgrad=amsgrad, capturable=capturable)
        for at, beta in enumerate(betas):
            if not 0 <= beta < 1:
                raise ValueError(f"Invalid beta parameter at index {at}: {beta}")
        group: Group = {"lr": lr, "betas": tuple(betas), "eps": eps, "weight_decay": weight_decay}
        group |= {"amsgrad": amsgrad, "maximize": maximize, "foreach": foreach}
        group |= {"capturable": capturable, "differentiable": differentiable, "fused": fused}
        group |= {"decoupled_weight_decay": decoupled_weight_decay}
        super().__init__(params, _checked("Adam", group, "lr", "eps", "weight_decay"))

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        return _step(self, closure)

    def _move(self, param: Tensor, gradient: Array, group: Group) -> None:
        if not (state := self.state[param]):
            if param._dtype.is_complex:
                raise MissingHere("Adam for complex parameters", "Keep their view_as_real.")
            state["step"] = allocate((), float32)
            for name in ("exp_avg", "exp_avg_sq"):
                state[name] = allocate(param._shape, param._dtype, preserved(*param._layout))
        count = state["step"]._array[()] = state["step"]._array.item() + 1
        held = param, state["exp_avg"], state["exp_avg_sq"]
        arrays = values, means, squares = tuple(map(values_of, held))
        rate, decay, (beta1, beta2) = float(group["lr"]), group["weight_decay"], group["betas"]
        if decay and not group["decoupled_weight_decay"]:
            gradient, decay = gradient + decay * values, 0
        adam(
            (values, np.asarray(gradient), means, squares),
            kept=float(1 - rate * decay),
            shares=(float(1 - beta1), float(1 - beta2)),
            correction=math.sqrt(1 - beta2**count),
            eps=float(group["eps"]),
            rate=float(rate / (1 - beta1**count)),
        )
        if param._dtype in HALVES:  # computed in float32
            for tensor, array in zip(held, arrays, strict=True):
                store(tensor, array)


@offered_class(OPTIM)
class AdamW(Adam):
    def __init__(
        self,
        params: Iterable[Any],
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        super().__init__(
            *(params, lr, betas, eps, weight_decay, amsgrad),
            maximize=maximize,
            foreach=foreach,
            capturable=capturable,
            differentiable=differentiable,
            fused=fused,
            decoupled_weight_decay=True,
        )
