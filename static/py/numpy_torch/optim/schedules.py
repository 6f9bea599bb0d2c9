"""`torch.optim.lr_scheduler`. Most change the present rate, so they can be chained."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from ..errors import MissingHere
from ..registry import enter, offered_class
from .optimizer import OPTIM, Optimizer

SCHEDULES = f"{OPTIM}.lr_scheduler"


@offered_class(SCHEDULES)
class LRScheduler:
    def __init__(self, optimizer: Optimizer, last_epoch: int = -1) -> None:
        if not isinstance(optimizer, Optimizer):
            raise TypeError(f"{type(optimizer).__name__} is not an Optimizer")
        for group in optimizer.param_groups if last_epoch == -1 else ():
            group.setdefault("initial_lr", group["lr"])
        self.optimizer, self.last_epoch, self._step_count = optimizer, last_epoch, 0
        self.base_lrs = [group["initial_lr"] for group in optimizer.param_groups]
        self.step()

    def get_lr(self) -> list[float]:
        raise NotImplementedError

    def get_last_lr(self) -> list[float]:
        return self._last_lr

    def step(self, epoch: int | None = None) -> None:
        if epoch is not None:
            raise MissingHere("The argument epoch of a scheduler's step", "Call step().")
        self.last_epoch += 1
        self._step_count += 1
        self._set(self.get_lr())

    def _set(self, rates: list[float]) -> None:
        for group, rate in zip(self.optimizer.param_groups, rates, strict=False):
            group["lr"] = rate
        self._last_lr = self._times(1)

    def _times(self, factor: float) -> list[float]:
        return [group["lr"] * factor for group in self.optimizer.param_groups]

    def state_dict(self) -> dict[str, Any]:
        return {k: v for k, v in vars(self).items() if k not in ("optimizer", "lr_lambdas")}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        vars(self).update(state_dict)


enter(SCHEDULES, "_LRScheduler", LRScheduler)


@offered_class(SCHEDULES)
class LambdaLR(LRScheduler):
    def __init__(self, optimizer: Optimizer, lr_lambda: Any, last_epoch: int = -1) -> None:
        count = len(optimizer.param_groups)
        self.lr_lambdas: list[Callable[[int], float]] = (
            list(lr_lambda) if isinstance(lr_lambda, list | tuple) else [lr_lambda] * count
        )
        if len(self.lr_lambdas) != count:
            raise ValueError(f"Expected {count} lr_lambdas, but got {len(self.lr_lambdas)}")
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        pairs = zip(self.base_lrs, self.lr_lambdas, strict=True)
        return [base * factor(self.last_epoch) for base, factor in pairs]


@offered_class(SCHEDULES)
class StepLR(LRScheduler):
    def __init__(
        self, optimizer: Optimizer, step_size: int, gamma: float = 0.1, last_epoch: int = -1
    ) -> None:
        self.step_size, self.gamma = step_size, gamma
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        due = self.last_epoch and not self.last_epoch % self.step_size
        return self._times(self.gamma if due else 1)


@offered_class(SCHEDULES)
class ExponentialLR(StepLR):
    def __init__(self, optimizer: Optimizer, gamma: float, last_epoch: int = -1) -> None:
        super().__init__(optimizer, 1, gamma, last_epoch)


@offered_class(SCHEDULES)
class LinearLR(LRScheduler):
    def __init__(
        self,
        optimizer: Optimizer,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        if not (0 < start_factor <= 1 and 0 <= end_factor <= 1):
            raise ValueError("start_factor must be in (0, 1], and end_factor in [0, 1]")
        self.start_factor, self.end_factor, self.total_iters = start_factor, end_factor, total_iters
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if not 0 < self.last_epoch <= self.total_iters:
            return self._times(1 if self.last_epoch else self.start_factor)
        rise = (self.end_factor - self.start_factor) / self.total_iters
        return self._times(1 + rise / (self.start_factor + (self.last_epoch - 1) * rise))


@offered_class(SCHEDULES)
class CosineAnnealingLR(LRScheduler):
    def __init__(
        self, optimizer: Optimizer, T_max: int, eta_min: float = 0.0, last_epoch: int = -1
    ) -> None:
        self.T_max, self.eta_min = T_max, eta_min
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        epoch, floor = self.last_epoch, self.eta_min
        if not epoch:
            return self._times(1)
        before, now = ((1 + math.cos(math.pi * at / self.T_max)) / 2 for at in (epoch - 1, epoch))
        if self._step_count == 1 or (epoch - 1) % (2 * self.T_max) == self.T_max:
            return [floor + (base - floor) * now for base in self.base_lrs]  # no rate to go on from
        return [floor + (rate - floor) * now / before for rate in self._times(1)]


@offered_class(SCHEDULES)
class SequentialLR(LRScheduler):
    def __init__(
        self,
        optimizer: Optimizer,
        schedulers: list[LRScheduler],
        milestones: list[int],
        last_epoch: int = -1,
    ) -> None:
        if len(milestones) != len(schedulers) - 1:
            raise ValueError("Sequential Schedulers expects one more scheduler than milestones")
        if last_epoch != -1 or any(isinstance(each, SequentialLR) for each in schedulers):
            raise MissingHere("SequentialLR with last_epoch, or within another")
        self._schedulers, self._milestones = schedulers, milestones
        super().__init__(optimizer)

    def get_lr(self) -> list[float]:
        turn = bisect_right(self._milestones, self.last_epoch)
        scheduler = self._schedulers[turn]
        if self.last_epoch == [0, *self._milestones][turn]:
            self._set(self.base_lrs)
            scheduler.last_epoch = -1
        scheduler.step()
        return scheduler.get_last_lr()

    def state_dict(self) -> dict[str, Any]:
        return super().state_dict() | {"_schedulers": [s.state_dict() for s in self._schedulers]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        for scheduler, state in zip(self._schedulers, state_dict["_schedulers"], strict=True):
            scheduler.load_state_dict(state)
        super().load_state_dict(state_dict | {"_schedulers": self._schedulers})
