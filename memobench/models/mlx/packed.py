"""The engine for plain-attention models on a Linux CPU, where padding and copying cost the most.

Every token of every sequence goes through mlx-lm's own layers as a row of one flat batch, so
prompts and replies share a pass with no padding. Only attention needs to know which row belongs
to which sequence. The cache does that in numpy, and reads a shared prefix where it lies.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any

import mlx.core as mx
import numpy as np
from mlx_lm.models.cache import KVCache, make_prompt_cache

from memobench.models.mlx.cpu import Floats, exponentiate, fast_kernels, views
from memobench.models.mlx.engine import CHUNK

# Those whose layers use a cache only through `offset`, `make_mask` and `update_and_fetch`, and
# whose logits are a plain projection of `model.model`'s output.
_ARCHITECTURES = {f"mlx_lm.models.{name}" for name in ("llama", "qwen2", "qwen3")}
_FUTURE = np.triu(np.full((CHUNK, CHUNK), -np.inf, np.float32), 1)


def suits(model: Any) -> bool:
    plain = all(type(layer) is KVCache for layer in make_prompt_cache(model))
    return plain and type(model).__module__ in _ARCHITECTURES


@dataclass
class _Lane:
    # Keys and values, each shaped (layers, 2, heads, tokens, width): its ancestors', then its own.
    inherited: list[Floats]
    own: Floats
    start: int
    filled: int = 0


class _Pass:
    """The cache that mlx-lm sees during one pass. Each layer calls it once, in order."""

    def __init__(self, lanes: Sequence[_Lane], sizes: Sequence[int]) -> None:
        self._spans = list(zip(lanes, accumulate(sizes, initial=0), sizes, strict=False))
        self._layer = 0
        self.offset = mx.array(
            [lane.start + lane.filled + n for lane, _, size in self._spans for n in range(size)]
        )

    def make_mask(self, *_: Any, **__: Any) -> None:
        return None

    def update_and_fetch(self, keys: Any, values: Any) -> tuple[Any, None]:
        return partial(self._attend, keys, values), None

    def _attend(self, keys: Any, values: Any, queries: Any, scale: float) -> Any:
        result, arrays = views(queries.shape, queries * scale, keys, values)
        rows, groups, _, width = keys.shape
        # Heads first, and the query heads that share keys side by side.
        out, q = (array.reshape(rows, groups, -1, width).swapaxes(0, 1) for array in arrays[:2])
        fresh = np.stack(arrays[2:])[:, :, :, 0].swapaxes(1, 2)
        for lane, first, size in self._spans:
            span, end = slice(first, first + size), lane.filled + size
            own = lane.own[self._layer, :, :, :end]
            own[:, :, lane.filled :] = fresh[:, :, span]
            parts = [*(part[self._layer] for part in lane.inherited), own]
            out[:, span] = _attention(q[:, span], parts)
        self._layer += 1
        return result


def _attention(queries: Floats, parts: list[Floats]) -> Floats:
    """Causal attention of a sequence's newest tokens over keys and values that lie in parts."""
    groups, size, _, width = queries.shape
    flat = queries.reshape(groups, -1, width)
    scores = np.concatenate([flat @ part[0].swapaxes(1, 2) for part in parts], axis=-1)
    if size > 1:
        scores.reshape(groups, size, -1, scores.shape[-1])[..., -size:] += _FUTURE[:size, None, :size]
    totals = exponentiate(scores)
    mixed, at = np.zeros_like(flat), 0
    for part in parts:
        mixed += scores[..., at : at + part.shape[2]] @ part[1]
        at += part.shape[2]
    mixed /= totals
    return mixed.reshape(queries.shape)


class PackedEngine:
    shares_prefixes = True

    def __init__(self, model: Any) -> None:
        self._model = model
        self._head = model.get("lm_head") or model.model.embed_tokens
        attention = model.layers[0].self_attn
        self._layers, self._heads = len(model.layers), attention.n_kv_heads
        self._width = attention.k_proj.weight.shape[0] // self._heads
        self.token_bytes = 4 * 2 * self._layers * self._heads * self._width

    def fork(self, parent: _Lane | None, room: int) -> _Lane:
        own = np.empty((self._layers, 2, self._heads, room, self._width), np.float32)
        if parent is None:
            return _Lane([], own, 0)
        inherited = [*parent.inherited, parent.own[:, :, :, : parent.filled]]
        return _Lane(inherited, own, parent.start + parent.filled)

    def fill(self, lane: _Lane, tokens: Sequence[int]) -> None:
        with fast_kernels():
            for start in range(0, len(tokens), CHUNK):
                self._read([lane], [tokens[start : start + CHUNK]])

    def step(self, lanes: Sequence[_Lane], pieces: Sequence[Sequence[int]]) -> Floats:
        for lane, piece in zip(lanes, pieces, strict=True):
            if len(piece) > CHUNK:
                self.fill(lane, piece[:-CHUNK])
        with fast_kernels():
            hidden = self._read(lanes, [piece[-CHUNK:] for piece in pieces])
            return np.array(getattr(self._head, "as_linear", self._head)(hidden))

    def _read(self, lanes: Sequence[_Lane], pieces: Sequence[Sequence[int]]) -> Any:
        """The hidden state after each piece."""
        sizes = [len(piece) for piece in pieces]
        tokens = mx.array([[token] for piece in pieces for token in piece])
        hidden = self._model.model(tokens, [_Pass(lanes, sizes)] * self._layers)
        for lane, size in zip(lanes, sizes, strict=True):
            lane.filled += size
        return hidden[mx.array(list(accumulate(sizes))) - 1, 0]
