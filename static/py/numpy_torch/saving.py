"""`torch.save` and `torch.load`. The files are pickles that only this subset reads."""

from __future__ import annotations

import os
import pickle
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np

from .dtypes import DType
from .errors import MissingHere, refuse_options
from .registry import OFFERED, TORCH, offered
from .tensor import Storage

_MARK = b"numpy_torch 1\n"
_PLAIN = {"Tensor", "Parameter", "Size", "device", "OrderedDict", "Counter", "complex"}


class _Saver(pickle.Pickler):
    def __init__(self, file: Any) -> None:
        super().__init__(file)
        self._seen: dict[int, tuple[int, str, bytes]] = {}

    def persistent_id(self, value: object) -> object:
        """A learner's code cannot import this package, so its classes must not be named."""
        if not isinstance(value, Storage):
            return None
        if (key := id(value.elements)) not in self._seen:
            self._seen[key] = len(self._seen), value.elements.dtype.str, value.elements.tobytes()
        return self._seen[key]


class _Loader(pickle.Unpickler):
    def __init__(self, file: Any, weights_only: bool) -> None:
        super().__init__(file)
        self._weights_only = weights_only
        self._storages: dict[int, Storage] = {}

    def persistent_load(self, saved: tuple[int, str, bytes]) -> Storage:
        number, dtype, data = saved
        if number not in self._storages:
            self._storages[number] = Storage(np.frombuffer(data, dtype).copy())
        return self._storages[number]

    def find_class(self, module: str, name: str) -> Any:
        plain = name in _PLAIN or isinstance(OFFERED[TORCH].get(name), DType)
        known = module.partition(".")[0] in (TORCH, "collections", "builtins")
        if self._weights_only and not (plain and known):
            raise pickle.UnpicklingError(
                f"Weights only load failed: {module}.{name} is not an allowed global. If you "
                "trust the file, pass weights_only=False."
            )
        return super().find_class(module, name)


def _opened(file: Any, mode: str) -> AbstractContextManager[Any]:
    return Path(file).open(mode) if isinstance(file, str | os.PathLike) else nullcontext(file)


@offered(TORCH, python=True)
def save(obj: object, f: Any, **options: object) -> None:
    refuse_options("torch.save", **options)
    with _opened(f, "wb") as file:
        file.write(_MARK)
        _Saver(file).dump(obj)


@offered(TORCH, python=True)
def load(
    f: Any,
    map_location: object = None,
    *,
    weights_only: bool | None = None,
    mmap: bool | None = None,
) -> Any:
    with _opened(f, "rb") as file:
        if file.read(len(_MARK)) != _MARK:
            raise MissingHere("Loading a file that was not saved here", "Real PyTorch may read it.")
        return _Loader(file, weights_only is not False).load()
