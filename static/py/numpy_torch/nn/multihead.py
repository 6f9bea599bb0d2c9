"""`nn.MultiheadAttention`. In its masks True hides a key, unlike in the function's."""

from __future__ import annotations

from typing import Any

from .. import dtypes
from ..dtypes import DType
from ..errors import refuse_options
from ..ops.products import linear
from ..registry import offered_class
from ..settings import settings
from ..tensor import Tensor
from . import init
from .attention import additive, scaled_dot_product_attention
from .dropout import dropout
from .layers import Linear, new_parameter
from .module import Module
from .parameter import NN


class NonDynamicallyQuantizableLinear(Linear):
    """The name under which PyTorch prints the output projection."""


@offered_class(NN)
class MultiheadAttention(Module):
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: object = None,
        dtype: DType | None = None,
    ) -> None:
        super().__init__()
        refuse_options("MultiheadAttention", add_bias_kv=add_bias_kv, add_zero_attn=add_zero_attn)
        if embed_dim <= 0 or num_heads <= 0:
            raise ValueError("embed_dim and num_heads must be greater than 0")
        if embed_dim % num_heads:
            raise AssertionError("embed_dim must be divisible by num_heads")
        self.embed_dim, self.num_heads, self.head_dim = embed_dim, num_heads, embed_dim // num_heads
        self.kdim, self.vdim = kdim or embed_dim, vdim or embed_dim
        self.dropout, self.batch_first = dropout, batch_first
        self.bias_k, self.bias_v, self.add_zero_attn = None, None, False
        packed = self.kdim == self.vdim == embed_dim
        shapes = {
            "in_proj_weight": packed and (3 * embed_dim, embed_dim),
            "q_proj_weight": not packed and (embed_dim, embed_dim),
            "k_proj_weight": not packed and (embed_dim, self.kdim),
            "v_proj_weight": not packed and (embed_dim, self.vdim),
            "in_proj_bias": bias and (3 * embed_dim,),
        }
        for name, shape in shapes.items():
            self.register_parameter(name, new_parameter(shape, device, dtype) if shape else None)
        self.out_proj = NonDynamicallyQuantizableLinear(embed_dim, embed_dim, bias, device, dtype)
        for name, parameter in self.named_parameters():
            if name.endswith("_weight"):
                init.xavier_uniform_(parameter)
            elif name.endswith("bias"):
                init.zeros_(parameter)

    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Tensor | None = None,
        need_weights: bool = True,
        attn_mask: Tensor | None = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Tensor, Tensor | None]:
        batched = query.dim() == 3
        q, k, v = self._heads(query, key, value)  # [batch, heads, tokens, head_dim]
        fused = (
            batched and query is key is value and self._is_fused(query, attn_mask, key_padding_mask)
        )
        if is_causal and attn_mask is None and not fused:
            raise RuntimeError("Need attn_mask if specifying the is_causal hint.")
        mask = self._mask(attn_mask, key_padding_mask, q, k.size(2), batched)
        p, weights = self.dropout if self.training else 0.0, None
        if need_weights or fused:
            scores = q * self.head_dim**-0.5 @ k.mT
            weights = dropout((scores if mask is None else scores + mask).softmax(-1), p)
            context = weights @ v
            weights = weights.mean(1) if average_attn_weights else weights.view_as(weights)
            weights = weights if need_weights else None
        elif is_causal and key_padding_mask is None:  # the hint is trusted, and the mask unread
            context = scaled_dot_product_attention(q, k, v, None, p, True)
        else:
            context = scaled_dot_product_attention(q, k, v, mask, p)
        merged = context.permute(2, 0, 1, 3).reshape(-1, self.embed_dim)
        output = linear(merged, self.out_proj.weight, self.out_proj.bias).view(
            q.size(2), q.size(0), -1
        )
        if not batched:
            return output.squeeze(1), None if weights is None else weights.squeeze(0)
        if self.batch_first:
            output = output.transpose(0, 1)
        return output.contiguous() if fused else output, weights

    def _is_fused(self, x: Tensor, *masks: Tensor | None) -> bool:
        """Whether PyTorch would use its kernel for inference, which ignores `is_causal`."""
        tracked = settings.grad_enabled and any(each._tracked for each in (x, *self.parameters()))
        return (
            self.batch_first
            and not (self.training or tracked or self.num_heads % 2 or self.in_proj_bias is None)
            and all(mask is None or mask._dtype is dtypes.boolean for mask in masks)
        )

    def _heads(self, *inputs: Tensor) -> list[Any]:
        query, key, value = inputs
        if query.dim() not in (2, 3) or not query.dim() == key.dim() == value.dim():
            raise AssertionError(
                "query, key and value should all be 2-D, or all be batched and 3-D"
            )
        if query.size(-1) != self.embed_dim:
            raise AssertionError(
                f"was expecting embedding dimension of {self.embed_dim}, but got {query.size(-1)}"
            )
        if key._shape[:-1] != value._shape[:-1]:
            raise AssertionError(f"key shape {key.shape} does not match value shape {value.shape}")
        if self.in_proj_weight is None:
            weights = self.q_proj_weight, self.k_proj_weight, self.v_proj_weight
        else:
            weights = self.in_proj_weight.chunk(3)
        biases = [None] * 3 if self.in_proj_bias is None else self.in_proj_bias.chunk(3)
        heads = []
        for x, weight, bias in zip(inputs, weights, biases, strict=True):
            x = x.unsqueeze(1) if x.dim() == 2 else x.transpose(0, 1) if self.batch_first else x
            heads.append(
                linear(x, weight, bias).unflatten(-1, (self.num_heads, -1)).permute(1, 2, 0, 3)
            )
        if heads[0].size(0) != heads[1].size(0):
            raise RuntimeError("query and key must have the same batch size")
        return heads

    def _mask(
        self, pairs: Tensor | None, padding: Tensor | None, q: Tensor, keys: int, batched: bool
    ) -> Any:
        """Both masks as one to add, [batch or 1, heads or 1, queries or 1, keys]."""
        batch, heads, queries, _ = q._shape
        for mask in (pairs, padding):
            if mask is not None and mask._dtype.kind not in (dtypes.BOOLEAN, dtypes.FLOATING):
                raise AssertionError("only bool and floating types of masks are supported")
        parts = []
        expected: tuple[int, ...]
        if pairs is not None:
            expected = (queries, keys) if pairs.dim() == 2 else (batch * heads, queries, keys)
            if pairs._shape != expected:
                error = RuntimeError if pairs.dim() in (2, 3) else AssertionError
                raise error(
                    f"The shape of the attn_mask is {pairs._shape}, but should be {expected}."
                )
            leading = (1, 1) if pairs.dim() == 2 else (batch, heads)
            parts.append(additive(pairs, True, q._dtype).reshape(*leading, queries, keys))
        if padding is not None:
            expected = (batch, keys) if batched else (keys,)
            if padding._shape != expected:
                raise AssertionError(
                    f"Expected key_padding_mask of shape {expected}, but got {padding._shape}"
                )
            parts.append(additive(padding, True, q._dtype).reshape(batch, 1, 1, keys))
        return sum(parts) if parts else None
