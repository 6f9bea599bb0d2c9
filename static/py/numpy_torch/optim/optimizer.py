"""`Optimizer`: groups of parameters, their settings, and a state for each."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from ..ops.gradients import clear_gradients
from ..registry import enter, offered_class
from ..tensor import Tensor

OPTIM = "torch.optim"

Group = dict[str, Any]


@offered_class(OPTIM)
class Optimizer:
    def __init__(self, params: Iterable[Any], defaults: Group) -> None:
        if isinstance(params, Tensor):
            raise TypeError(
                "params argument given to the optimizer should be an iterable of Tensors or dicts, "
                f"but got {params.type()}"
            )
        self.defaults = defaults
        self.state: defaultdict[Tensor, dict[str, Any]] = defaultdict(dict)
        self.param_groups: list[Group] = []
        if not (groups := list(params)):
            raise ValueError("optimizer got an empty parameter list")
        for group in groups if isinstance(groups[0], dict) else [{"params": groups}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: Group) -> None:
        given = param_group["params"]
        if isinstance(given, set):
            raise TypeError("optimizer parameters need to be organized in ordered collections")
        listed = [given] if isinstance(given, Tensor) else list(given)
        params = [each[1] if isinstance(each, tuple) else each for each in listed]
        for param in params:
            if not isinstance(param, Tensor):
                raise TypeError(
                    "optimizer can only optimize Tensors, but one of the params is "
                    f"{type(param).__name__}"
                )
            if param._history:
                raise ValueError("can't optimize a non-leaf Tensor")
        if set(self._parameters()) & set(params):
            raise ValueError("some parameters appear in more than one parameter group")
        param_group["params"] = params
        if names := [each[0] for each in listed if isinstance(each, tuple)]:
            param_group["param_names"] = names
        for name, default in self.defaults.items():
            param_group.setdefault(name, default)
        self.param_groups.append(param_group)

    def _parameters(self) -> list[Tensor]:
        return [param for group in self.param_groups for param in group["params"]]

    def zero_grad(self, set_to_none: bool = True) -> None:
        clear_gradients(self._parameters(), set_to_none)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        raise NotImplementedError

    def state_dict(self) -> dict[str, Any]:
        numbers = {param: number for number, param in enumerate(self._parameters())}
        return {
            "state": {numbers.get(key, key): state for key, state in self.state.items()},
            "param_groups": [
                {key: value for key, value in group.items() if key != "params"}
                | {"params": [numbers[param] for param in group["params"]]}
                for group in self.param_groups
            ],
        }

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        saved = copy.deepcopy(state_dict)
        groups = saved["param_groups"]
        if [len(g["params"]) for g in groups] != [len(g["params"]) for g in self.param_groups]:
            raise ValueError("loaded state dict has parameter groups of other sizes")
        numbers = (number for group in groups for number in group["params"])
        params = dict(zip(numbers, self._parameters(), strict=True))
        self.state = defaultdict(dict, {params.get(k, k): v for k, v in saved["state"].items()})
        for group, own in zip(groups, self.param_groups, strict=True):
            group["params"] = own["params"]
        self.param_groups = groups

    def __repr__(self) -> str:
        groups = "".join(
            f"\nParameter Group {number}\n"
            + "".join(f"    {key}: {group[key]}\n" for key in sorted(group.keys() - {"params"}))
            for number, group in enumerate(self.param_groups)
        )
        return f"{type(self).__name__} ({groups})"


enter(f"{OPTIM}.optimizer", "Optimizer", Optimizer)
enter(f"{OPTIM}.optimizer", "ParamsT", Iterable[Any])
