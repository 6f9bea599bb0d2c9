"""Linear layers and embeddings, and layers that only pass their input on."""

from __future__ import annotations

import math
from typing import Any

from .. import dtypes
from ..arguments import read
from ..dtypes import Array, DType
from ..errors import refuse_options
from ..kernels.elements import summed_by_row
from ..ops.creation import blank
from ..ops.indexing import checked_positions
from ..ops.products import linear
from ..ops.views import flatten, unflatten
from ..registry import FUNCTIONAL, offered, offered_class
from ..strides import Ints
from ..tensor import Tensor, owning, track
from . import init
from .module import Module
from .parameter import NN, Parameter


def new_parameter(shape: Any, device: object, dtype: DType | None) -> Parameter:
    sizes = read(shape, "Ints", "empty", "size")
    return Parameter(blank(sizes, None, {"device": device, "dtype": dtype}))


@offered_class(NN)
class Linear(Module):
    bias: Parameter | None

    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        device: object = None,
        dtype: DType | None = None,
    ) -> None:
        super().__init__()
        self.in_features, self.out_features = in_features, out_features
        self.weight = new_parameter((out_features, in_features), device, dtype)
        self.register_parameter(
            "bias", new_parameter((out_features,), device, dtype) if bias else None
        )
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.kaiming_uniform_(self.weight, a=math.sqrt(5))
        if self.bias is not None:
            bound = 1 / math.sqrt(self.in_features) if self.in_features else 0
            init.uniform_(self.bias, -bound, bound)

    def forward(self, input: Tensor) -> Tensor:
        return linear(input, self.weight, self.bias)

    def extra_repr(self) -> str:
        sizes = f"in_features={self.in_features}, out_features={self.out_features}"
        return f"{sizes}, bias={self.bias is not None}"


@offered_class(NN)
class LazyLinear(Linear):
    """Becomes a `Linear` when its first input tells its width."""

    def __init__(
        self,
        out_features: int,
        bias: bool = True,
        device: object = None,
        dtype: DType | None = None,
    ) -> None:
        super().__init__(0, 0, bias, device, dtype)
        self.out_features = out_features

    def forward(self, input: Tensor) -> Tensor:
        self.in_features = input.size(-1)
        shapes = (self.out_features, self.in_features), (self.out_features,)
        for parameter, shape in zip(self.parameters(), shapes, strict=False):
            parameter._become(blank(shape, parameter._dtype, {}))  # an optimiser may hold it
        self.reset_parameters()
        self.__class__ = Linear  # type: ignore[assignment]
        return self.forward(input)


@offered(FUNCTIONAL, python=True)
def embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Tensor:
    refuse_options(
        "embedding", max_norm=max_norm, scale_grad_by_freq=scale_grad_by_freq, sparse=sparse
    )
    if len(weight._shape) != 2:
        raise RuntimeError("'weight' must be 2-D")
    if input._dtype not in (dtypes.int32, dtypes.int64):
        raise RuntimeError(
            "Expected tensor for argument #1 'indices' to have one of the following scalar types: "
            f"Long, Int; but got {input.type()} instead (while checking arguments for embedding)"
        )
    count = weight._shape[0]
    rows = checked_positions(input._array, count, 0, IndexError)

    def back(g: Array) -> Array:
        sums = summed_by_row(g, rows, count)
        if padding_idx is not None:
            sums[padding_idx] = 0
        return sums

    made = owning(weight._array.take(rows, 0), weight._dtype)
    return track(made, "EmbeddingBackward0", (weight, back, input))


@offered_class(NN)
class Embedding(Module):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        _weight: Tensor | None = None,
        _freeze: bool = False,
        device: object = None,
        dtype: DType | None = None,
    ) -> None:
        super().__init__()
        refuse_options(
            "Embedding", max_norm=max_norm, scale_grad_by_freq=scale_grad_by_freq, sparse=sparse
        )
        if padding_idx is not None and not -num_embeddings <= padding_idx < num_embeddings:
            raise AssertionError("Padding_idx must be within num_embeddings")
        self.num_embeddings, self.embedding_dim = num_embeddings, embedding_dim
        self.padding_idx = None if padding_idx is None else padding_idx % num_embeddings
        if _weight is None:
            self.weight = new_parameter((num_embeddings, embedding_dim), device, dtype)
            self.reset_parameters()
        else:
            self.weight = Parameter(_weight, not _freeze)

    @classmethod
    def from_pretrained(
        cls, embeddings: Tensor, freeze: bool = True, *args: Any, **options: Any
    ) -> Embedding:
        if len(embeddings._shape) != 2:
            raise AssertionError("Embeddings parameter is expected to be 2-dimensional")
        options.update(_weight=embeddings, _freeze=freeze)
        return cls(embeddings._shape[0], embeddings._shape[1], *args, **options)

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        if self.padding_idx is not None:
            self.weight._array[self.padding_idx] = 0

    def forward(self, input: Tensor) -> Tensor:
        return embedding(input, self.weight, self.padding_idx)

    def extra_repr(self) -> str:
        padding = "" if self.padding_idx is None else f", padding_idx={self.padding_idx}"
        return f"{self.num_embeddings}, {self.embedding_dim}{padding}"


@offered_class(NN)
class Identity(Module):
    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__()

    def forward(self, input: Tensor) -> Tensor:
        return input


@offered_class(NN)
class Flatten(Module):
    def __init__(self, start_dim: int = 1, end_dim: int = -1) -> None:
        super().__init__()
        self.start_dim, self.end_dim = start_dim, end_dim

    def forward(self, input: Tensor) -> Tensor:
        return flatten(input, self.start_dim, self.end_dim)

    def extra_repr(self) -> str:
        return f"start_dim={self.start_dim}, end_dim={self.end_dim}"


@offered_class(NN)
class Unflatten(Module):
    def __init__(self, dim: int, unflattened_size: Ints) -> None:
        super().__init__()
        self.dim, self.unflattened_size = dim, unflattened_size

    def forward(self, input: Tensor) -> Tensor:
        return unflatten(input, self.dim, self.unflattened_size)

    def extra_repr(self) -> str:
        return f"dim={self.dim}, unflattened_size={self.unflattened_size}"
