"""A frozen linear layer in 8-bit integers, which a CPU multiplies about three times as fast."""

from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

# DeBERTa has a few huge activations, beside which the others would round to 0. Rotating each block
# of columns, on both sides of a product, spreads them out and leaves the product as it is.
_BLOCK = 32
_ROTATION = torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=torch.float32)

# Integers, and a scale for each row.
Rounded = tuple[Tensor, Tensor]


def _rounded(rows: Tensor) -> Rounded:
    rotated = (rows.reshape(-1, _BLOCK) @ _ROTATION).view(rows.shape)
    scale = rotated.abs().amax(1, keepdim=True).clamp_min(1e-20) / 127
    return (rotated / scale).round().to(torch.int8), scale


def _times(rows: Tensor, weight: Rounded) -> Tensor:
    integers, scale = _rounded(rows)
    return torch._int_mm(integers, weight[0].T) * scale * weight[1].T


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, weight: Rounded, transposed: Rounded) -> Tensor:
        context.transposed = transposed
        return _times(rows, weight)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _times(gradient, context.transposed), None, None


class Int8Linear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.in_features, self.out_features = layer.in_features, layer.out_features
        self.bias = layer.bias
        self._weights = _rounded(layer.weight.data), _rounded(layer.weight.data.T)

    def forward(self, x: Tensor) -> Tensor:
        product = _Product.apply(x.flatten(0, -2), *self._weights)
        return (product + self.bias).unflatten(0, x.shape[:-1])
