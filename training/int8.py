"""A frozen linear layer in 8-bit integers, which a CPU multiplies two or three times as fast."""

from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

# DeBERTa has a few huge activations, beside which the others would round to 0. Rotating each block
# of columns, on both sides of a product, spreads them out and leaves the product as it is.
_BLOCK = 32
_ROTATION = torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=torch.float32)
# Activations get 7 bits, around this value: with 8, AVX2's sums of two products overflow.
_ZERO = 64

# As oneDNN takes them: the packed integers, and a scale and a zero point for each row.
Packed = tuple[Tensor, Tensor, Tensor]


def _rounded(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and a scale for each row."""
    rotated = (rows.reshape(-1, _BLOCK) @ _ROTATION).view(rows.shape)
    scale = rotated.abs().amax(1, keepdim=True).clamp_min(1e-20) / largest
    return (rotated / scale).round(), scale


def _packed(weight: Tensor) -> Packed:
    whole, scale = _rounded(weight, 127)
    packed = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8), None)
    return packed, scale.flatten(), torch.zeros(len(scale), dtype=torch.long)


# An operator of our own, since torch's compiler takes oneDNN's only with constant weights.
@torch.library.custom_op("memobench::multiply", mutates_args=())
def _multiply(rows: Tensor, packed: Tensor, scale: Tensor, zeros: Tensor) -> Tensor:
    """`torch._int_mm` would be plainer, but is 50 times slower on a CPU with only AVX2."""
    return torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, _ZERO, packed, scale, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )


_multiply.register_fake(lambda rows, _, scale, __: scale.new_empty(rows.shape[0], scale.shape[0]))


def _times(rows: Tensor, weight: Packed) -> Tensor:
    whole, scale = _rounded(rows, _ZERO - 1)
    return _multiply((whole + _ZERO).to(torch.uint8), *weight) * scale


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, weight: Packed, transposed: Packed) -> Tensor:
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
        self._weights = _packed(layer.weight.data), _packed(layer.weight.data.T)

    def forward(self, x: Tensor) -> Tensor:
        product = _Product.apply(x.flatten(0, -2), *self._weights)
        return (product + self.bias).unflatten(0, x.shape[:-1])
