"""Running any MLX model with numpy's kernels in place of MLX's slow ones."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from typing import Any

import mlx.core as mx
import mlx.nn as nn
import numpy as np

from memobench.models.mlx.cpu import kernels
from memobench.models.mlx.cpu.threads import own_threads, spread
from memobench.models.mlx.engine import Floats, Lane, PaddedEngine
from memobench.models.mlx.machine import few_spare_buffers

_QUERY_BLOCK = 128
_LOWEST = np.finfo(np.float32).min

# The output heads of a pass whose logits are dropped.
_unwanted: set[int] = set()
_stock_attention = mx.fast.scaled_dot_product_attention


@contextmanager
def fast_kernels() -> Iterator[None]:
    """Compute with numpy inside this block. MLX is as it was afterwards."""
    patches: list[tuple[Any, str, Any]] = [
        (nn.Linear, "__call__", _linear),
        (nn.LayerNorm, "__call__", _layer_norm),
        (nn.Embedding, "as_linear", _linear),
        (nn, "silu", partial(_activation, kernels.silu)),
        (nn, "gelu_approx", partial(_activation, kernels.gelu_approx)),
        (mx, "matmul", _matmul),
        (mx.fast, "scaled_dot_product_attention", _attention),
    ]
    with own_threads(), few_spare_buffers():
        stock = [(owner, name, getattr(owner, name)) for owner, name, _ in patches]
        nested = _attention is mx.fast.scaled_dot_product_attention
        mx.disable_compile()
        try:
            for owner, name, kernel in patches:
                setattr(owner, name, kernel)
            yield
        finally:
            for owner, name, kernel in stock:
                setattr(owner, name, kernel)
            if not nested and "MLX_DISABLE_COMPILE" not in os.environ:
                mx.enable_compile()


class PatchedEngine(PaddedEngine):
    def fill(self, lane: Lane, tokens: Sequence[int]) -> None:
        with fast_kernels():
            # MLX would never compute the logits that are dropped here, but numpy is eager.
            _unwanted.update(
                id(part)
                for name, part in self._model.named_modules()
                if name.endswith("lm_head") or isinstance(part, nn.Embedding)
            )
            try:
                super().fill(lane, tokens)
            finally:
                _unwanted.clear()

    def step(self, lanes: Sequence[Lane], pieces: Sequence[Sequence[int]]) -> Floats:
        with fast_kernels():
            return super().step(lanes, pieces)


def _views(shape: tuple[int, ...], *inputs: Any) -> tuple[Any, list[Floats]]:
    """A new MLX array, with numpy views of it and of the inputs. Nothing is copied."""
    result = mx.zeros(shape, mx.float32)
    arrays = [result, *(array.astype(mx.float32) for array in inputs)]
    mx.eval(arrays)
    return result, [np.asarray(array) for array in arrays]


def _rows(array: Floats) -> Floats:
    return array.reshape(-1, array.shape[-1])


def _linear(layer: Any, x: Any) -> Any:
    if id(layer) in _unwanted:
        return x @ layer.weight.T
    result, (out, rows, weight) = _views((*x.shape[:-1], len(layer.weight)), x, layer.weight)
    kernels.project(_rows(rows), [(weight, _rows(out))])
    return result + layer.bias if "bias" in layer else result


def _layer_norm(layer: Any, x: Any) -> Any:
    result, (out, values) = _views(x.shape, x)
    weight = np.asarray(layer.get("weight", 1), np.float32)
    bias = np.asarray(layer.get("bias", 0), np.float32)

    def normalise(rows: Floats, into: Floats) -> None:
        centred = rows - rows.mean(axis=-1, keepdims=True)
        np.add(kernels.rms_norm(centred, weight, layer.eps), bias, out=into)

    kernels.by_rows(normalise, _rows(values), _rows(out))
    return result


def _matmul(a: Any, b: Any) -> Any:
    result, (out, left, right) = _views((a @ b).shape, a, b)
    np.matmul(left, right, out=out)
    return result


def _activation(kernel: Callable[[Floats, Floats], None], x: Any) -> Any:
    result, (out, values) = _views(x.shape, x)
    kernels.by_rows(kernel, _rows(values), _rows(out))
    return result


def _attention(q: Any, k: Any, v: Any, *, scale: float, mask: Any = None, sinks: Any = None) -> Any:
    if sinks is not None:
        return _stock_attention(q, k, v, scale=scale, mask=mask, sinks=sinks)
    batch, heads, length, _ = q.shape
    groups, known = k.shape[1:3]
    result, (out, queries, keys, values) = _views((batch, length, heads, v.shape[-1]), q, k, v)
    bias = _bias(mask, (batch, heads, length, known))

    def attend(item: tuple[int, int]) -> None:
        row, block = item[0], slice(item[1], item[1] + _QUERY_BLOCK)
        grouped = (queries[row, :, block] * scale).reshape(groups, -1, queries.shape[-1])
        scores = grouped @ keys[row].swapaxes(1, 2)
        if bias is not None:
            scores.reshape(heads, -1, known)[:] += bias[row, :, block]
        totals = kernels.exponentiate(scores)
        mixed = scores @ values[row]
        mixed /= totals
        out[row, block] = mixed.reshape(heads, -1, values.shape[-1]).swapaxes(0, 1)

    spread(attend, list(product(range(batch), range(0, length, _QUERY_BLOCK))))
    return result.transpose(0, 2, 1, 3)


def _bias(mask: Any, shape: tuple[int, ...]) -> Floats | None:
    """Any of MLX's kinds of attention mask, as a term to add to the scores."""
    if mask is None:
        return None
    length, known = shape[-2:]
    causal = isinstance(mask, str)
    bias = np.tri(length, known, known - length, dtype=bool) if causal else np.asarray(mask)
    return np.broadcast_to(np.where(bias, 0, _LOWEST) if bias.dtype == bool else bias, shape)
