"""The workarounds for MLX on a Linux CPU. Nothing here runs on Apple silicon or CUDA.

The mlx-cpu wheel has the reference BLAS and scalar `exp` and `tanh`, many times slower than
numpy's, and `mx.compile` calls a C++ compiler that users may lack. So while a model runs, its
few costly operations are computed by numpy, in float32, directly on MLX's buffers.
"""

import ctypes
import math
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import mlx.core as mx
import mlx.nn as nn
import numpy as np
from numpy.typing import NDArray

from memobench.models.mlx.machine import route

Floats = NDArray[np.float32]

# Numbers worked on at a time, so that several passes over them stay in the processor's cache.
_BLOCK = 2**16
# With fewer rows than this, OpenBLAS is faster with the weights as the left operand.
_FEW_ROWS = 256
_QUERY_BLOCK = 128
# MLX keeps freed buffers for reuse, and batches of ever-changing shape would pile them up.
_SPARE_BUFFERS = 2**27
_LOWEST = np.finfo(np.float32).min

_patching = threading.RLock()
_unwanted: set[int] = set()
_stock_attention = mx.fast.scaled_dot_product_attention


@contextmanager
def fast_kernels() -> Iterator[None]:
    """Compute with numpy inside this block. MLX is as it was afterwards."""
    if route() != "cpu-float32":
        yield
        return
    kernels: list[tuple[Any, str, Any]] = [
        (nn.Linear, "__call__", _linear),
        (nn.Embedding, "as_linear", _linear),
        (nn, "silu", _silu),
        (nn, "gelu_approx", _gelu_approx),
        (mx, "matmul", _matmul),
        (mx.fast, "scaled_dot_product_attention", _attention),
    ]
    with _patching:
        stock = [(owner, name, getattr(owner, name)) for owner, name, _ in kernels]
        spare = mx.set_cache_limit(_SPARE_BUFFERS)
        mx.disable_compile()
        try:
            for owner, name, kernel in kernels:
                setattr(owner, name, kernel)
            yield
        finally:
            for owner, name, kernel in stock:
                setattr(owner, name, kernel)
            mx.set_cache_limit(spare)
            if "MLX_DISABLE_COMPILE" not in os.environ:
                mx.enable_compile()


@contextmanager
def lazy_logits(model: Any) -> Iterator[None]:
    """For a pass whose logits are dropped: MLX would never compute them, but numpy is eager."""
    _unwanted.update(
        id(part)
        for name, part in model.named_modules()
        if name.endswith("lm_head") or isinstance(part, nn.Embedding)
    )
    try:
        yield
    finally:
        _unwanted.clear()


def trim_heap() -> None:
    """glibc keeps freed memory unless it is asked for it."""
    ctypes.CDLL(None).malloc_trim(0)


def views(shape: tuple[int, ...], *inputs: Any) -> tuple[Any, list[Floats]]:
    """A new MLX array, with numpy views of it and of the inputs. Nothing is copied."""
    result = mx.zeros(shape, mx.float32)
    arrays = [result, *(array.astype(mx.float32) for array in inputs)]
    mx.eval(arrays)
    return result, [np.asarray(array) for array in arrays]


def _linear(layer: Any, x: Any) -> Any:
    if id(layer) in _unwanted:
        return x @ layer.weight.T
    outputs, inputs = layer.weight.shape
    result, (out, rows, weight) = views((*x.shape[:-1], outputs), x, layer.weight)
    out, rows = out.reshape(-1, outputs), rows.reshape(-1, inputs)
    if len(rows) < _FEW_ROWS:
        out[:] = (weight @ rows.T).T
    else:
        np.matmul(rows, weight.T, out=out)
    return result + layer.bias if "bias" in layer else result


def _matmul(a: Any, b: Any) -> Any:
    result, (out, left, right) = views((a @ b).shape, a, b)
    np.matmul(left, right, out=out)
    return result


def _gated(x: Any, exponent: Callable[[Floats, Floats], object]) -> Any:
    """x / (1 + exp(e)), where `exponent` writes e into its second argument."""
    result, (out, values) = views(x.shape, x)
    out, values = out.reshape(-1), values.reshape(-1)
    # Where exp overflows the quotient is 0, which is right.
    with np.errstate(over="ignore"):
        for start in range(0, len(values), _BLOCK):
            source, target = values[start : start + _BLOCK], out[start : start + _BLOCK]
            exponent(source, target)
            np.exp(target, out=target)
            target += 1
            np.divide(source, target, out=target)
    return result


def _silu(x: Any) -> Any:
    return _gated(x, np.negative)


def _gelu_approx(x: Any) -> Any:
    # The tanh form, by (1 + tanh(u)) / 2 = 1 / (1 + exp(-2u)).
    factor = -2 * math.sqrt(2 / math.pi)

    def exponent(source: Floats, target: Floats) -> None:
        np.multiply(source, source, out=target)
        target *= factor * 0.044715
        target += factor
        target *= source

    return _gated(x, exponent)


def exponentiate(scores: Floats) -> Floats:
    """Softmax in place but for the division, which is cheaper after the values are summed."""
    scores -= scores.max(axis=-1, keepdims=True)
    np.exp(scores, out=scores)
    totals: Floats = scores.sum(axis=-1, keepdims=True)
    return totals


def _attention(q: Any, k: Any, v: Any, *, scale: float, mask: Any = None, sinks: Any = None) -> Any:
    if callable(k):
        # A packed cache holds the keys of many sequences, and attends to them itself.
        return k(q, scale)
    if sinks is not None:
        return _stock_attention(q, k, v, scale=scale, mask=mask, sinks=sinks)
    batch, heads, length, _ = q.shape
    groups, known = k.shape[1:3]
    result, (out, queries, keys, values) = views((batch, length, heads, v.shape[-1]), q, k, v)
    bias = _bias(mask, (batch, heads, length, known))
    for row in range(batch):
        for start in range(0, length, _QUERY_BLOCK):
            block = slice(start, start + _QUERY_BLOCK)
            grouped = (queries[row, :, block] * scale).reshape(groups, -1, q.shape[-1])
            scores = grouped @ keys[row].swapaxes(1, 2)
            if bias is not None:
                scores.reshape(heads, -1, known)[:] += bias[row, :, block]
            totals = exponentiate(scores)
            mixed = scores @ values[row]
            mixed /= totals
            out[row, block] = mixed.reshape(heads, -1, v.shape[-1]).swapaxes(0, 1)
    return result.transpose(0, 2, 1, 3)


def _bias(mask: Any, shape: tuple[int, ...]) -> Floats | None:
    """Any of MLX's kinds of attention mask, as a term to add to the scores."""
    if mask is None:
        return None
    length, known = shape[-2:]
    causal = isinstance(mask, str)
    bias = np.tri(length, known, known - length, dtype=bool) if causal else np.asarray(mask)
    return np.broadcast_to(np.where(bias, 0, _LOWEST) if bias.dtype == bool else bias, shape)
