"""`torch.utils.data`. A loader draws the random numbers that PyTorch's does, in one process."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, islice, pairwise
from types import GenericAlias
from typing import Any

import numpy as np

from . import dtypes
from .errors import refuse_options
from .generator import Generator
from .ops.copies import stack
from .ops.creation import as_tensor, tensor
from .ops.sampling import randperm
from .registry import offered, offered_class
from .settings import settings
from .tensor import Tensor

DATA = "torch.utils.data"


@offered_class(DATA)
class Dataset:
    __class_getitem__: Any = classmethod(GenericAlias)

    def __getitem__(self, index: Any) -> Any:
        raise NotImplementedError("Subclasses of Dataset should implement __getitem__.")


@offered_class(DATA)
class TensorDataset(Dataset):
    def __init__(self, *tensors: Tensor) -> None:
        if len({each.size(0) for each in tensors}) > 1:
            raise AssertionError("Size mismatch between tensors")
        self.tensors = tensors

    def __getitem__(self, index: Any) -> tuple[Tensor, ...]:
        return tuple(each.__getitem__(index) for each in self.tensors)

    def __len__(self) -> int:
        return self.tensors[0]._shape[0]


@offered_class(DATA)
class Subset(Dataset):
    def __init__(self, dataset: Any, indices: Sequence[int]) -> None:
        self.dataset, self.indices = dataset, indices

    def __getitem__(self, index: Any) -> Any:
        return self.dataset[self.indices[index]]

    def __len__(self) -> int:
        return len(self.indices)


@offered(DATA, python=True)
def random_split(dataset: Any, lengths: Any, generator: Generator | None = None) -> list[Subset]:
    total = len(dataset)
    if math.isclose(sum(lengths), 1) and sum(lengths) <= 1:
        lengths = [math.floor(total * share) for share in lengths]
        for at in range(total - sum(lengths)):
            lengths[at % len(lengths)] += 1
    if sum(lengths) != total:
        raise ValueError("Sum of input lengths does not equal the length of the input dataset!")
    order = randperm(total, generator=generator).tolist()
    return [Subset(dataset, order[a:b]) for a, b in pairwise(accumulate(lengths, initial=0))]


def _collated(samples: Sequence[Any]) -> Any:
    first = samples[0]
    if isinstance(first, Tensor | np.ndarray):
        return stack([as_tensor(each) for each in samples])
    if isinstance(first, np.number | np.bool_ | int):
        return tensor(samples)
    if isinstance(first, float):
        return tensor(samples, dtype=dtypes.float64)
    if isinstance(first, str | bytes):
        return samples
    if isinstance(first, Mapping):
        return {key: _collated([each[key] for each in samples]) for key in first}
    if not isinstance(first, Sequence):
        raise TypeError(
            "default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; "
            f"found {type(first)}"
        )
    if len(set(map(len, samples))) > 1:
        raise RuntimeError("each element in list of batch should be of equal size")
    columns = [_collated(column) for column in zip(*samples, strict=True)]
    return getattr(first, "_make", list)(columns)  # a named tuple stays one


def _drawn_seed(generator: Generator | None) -> int:
    return int((generator or settings.generator)._integers(1, 2**63)[0])


@offered_class(DATA)
class DataLoader:
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(
        self,
        dataset: Any,
        batch_size: int = 1,
        shuffle: bool | None = None,
        sampler: Any = None,
        batch_sampler: Any = None,
        num_workers: int = 0,
        collate_fn: Callable[[list[Any]], Any] | None = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        *,
        generator: Generator | None = None,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
        **options: object,
    ) -> None:
        refuse_options("DataLoader", sampler=sampler, batch_sampler=batch_sampler, **options)
        refuse_options("DataLoader", **{"batch_size=None": batch_size is None})
        if not isinstance(batch_size, int) or batch_size <= 0:
            raise ValueError(f"batch_size should be a positive integer value, but got {batch_size}")
        if shuffle and not len(dataset):
            raise ValueError(
                "num_samples should be a positive integer value, but got num_samples=0"
            )
        self.dataset, self.batch_size, self.drop_last = dataset, batch_size, drop_last
        self.num_workers, self.generator = num_workers, generator
        self.collate_fn, self._shuffle = collate_fn or _collated, shuffle

    def __len__(self) -> int:
        whole, rest = divmod(len(self.dataset), self.batch_size)
        return whole + (rest > 0 and not self.drop_last)

    def __iter__(self) -> Iterator[Any]:
        _drawn_seed(self.generator)  # PyTorch draws one for its workers, even if it has none
        return self._batches(self._order())

    def _order(self) -> Iterator[int]:
        count = len(self.dataset)
        if not self._shuffle:
            yield from range(count)
            return
        generator = self.generator or Generator().manual_seed(_drawn_seed(None))
        yield from randperm(count, generator=generator).tolist()
        randperm(count, generator=generator)  # and shuffles once more at the end

    def _batches(self, order: Iterator[int]) -> Iterator[Any]:
        while indices := list(islice(order, self.batch_size)):
            if len(indices) == self.batch_size or not self.drop_last:
                yield self.collate_fn([self.dataset[index] for index in indices])
