"""Runs in the browser, in place of a module that start-up imports but few widgets use.

Using such a module raises ModuleNotFoundError, on which the page starts a Python that has it.
"""

import sys
from typing import NoReturn


def defer(module: str, exports: list[str]) -> None:
    """`exports` may be imported by name, and raise only when they are called."""

    def absent(*_: object, **__: object) -> NoReturn:
        raise ModuleNotFoundError(f"{module} has not been downloaded", name=module)

    def look_up(name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        absent()

    # Classes, since they can be both called and passed to isinstance.
    placeholders = {name: type(name, (), {"__new__": absent}) for name in exports}
    vars(sys.modules[module]).update(placeholders, __all__=exports, __getattr__=look_up)
