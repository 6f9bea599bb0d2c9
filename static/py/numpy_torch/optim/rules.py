"""SGD, Adam and AdamW."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from ..dtypes import Array, float32
from ..errors import MissingHere, refuse_options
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
                    store(param, optimizer._moved(param, gradient, group))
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

    def _moved(self, param: Tensor, gradient: Array, group: Group) -> Any:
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
        return values - float(group["lr"]) * gradient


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

    def _moved(self, param: Tensor, gradient: Array, group: Group) -> Any:
        if not (state := self.state[param]):
            if param._dtype.is_complex:
                raise MissingHere("Adam for complex parameters", "Keep their view_as_real.")
            state["step"] = allocate((), float32)
            for name in ("exp_avg", "exp_avg_sq"):
                state[name] = allocate(param._shape, param._dtype, preserved(*param._layout))
        state["step"]._array += 1
        count, values = state["step"]._array.item(), values_of(param)
        rate, decay, (beta1, beta2) = float(group["lr"]), group["weight_decay"], group["betas"]
        if decay and group["decoupled_weight_decay"]:
            values = values * (1 - rate * decay)
        elif decay:
            gradient = gradient + decay * values
        mean = beta1 * values_of(state["exp_avg"]) + (1 - beta1) * gradient
        square = beta2 * values_of(state["exp_avg_sq"]) + (1 - beta2) * gradient * gradient
        store(state["exp_avg"], mean)
        store(state["exp_avg_sq"], square)
        spread = np.sqrt(square) / math.sqrt(1 - beta2**count) + group["eps"]
        return values - rate / (1 - beta1**count) * mean / spread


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
