"""`torch.optim`. Importing a module enters its names."""

from . import optimizer, rules, schedules  # noqa: F401
