"""The engine for Llama-shaped models, which avoids all padding and copying.

Every token of every sequence is a row of one flat batch, so prompts and replies share a pass.
Only attention needs to know which row belongs to which sequence, and it reads a shared prefix
where it lies. The layers follow mlx-lm's files for the architectures named below.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import mlx.core as mx
import numpy as np
from mlx_lm.models.cache import KVCache, make_prompt_cache

from memobench.models.mlx.cpu import kernels
from memobench.models.mlx.cpu.threads import own_threads, spread
from memobench.models.mlx.engine import CHUNK, Floats

_NAMES = ("llama", "qwen2", "qwen3", "smollm3", "granite", "olmo2")
_ARCHITECTURES = {f"mlx_lm.models.{name}" for name in _NAMES}
# Those that turn a token by its own position alone, whatever the length of its sequence.
_ROTATIONS = {"RoPE", "Llama3RoPE"}
_QUERY_BLOCK = 64
_FUTURE = np.triu(np.full((_QUERY_BLOCK, _QUERY_BLOCK), -np.inf, np.float32), 1)


def suits(model: Any) -> bool:
    if type(model).__module__ not in _ARCHITECTURES:
        return False
    rope = model.layers[0].self_attn.rope
    plain = all(type(layer) is KVCache for layer in make_prompt_cache(model))
    return plain and type(rope).__name__ in _ROTATIONS and not rope.traditional


@dataclass
class _Lane:
    # Keys and values, each shaped (layers, 2, heads, tokens, width): its ancestors', then its own.
    inherited: list[Floats]
    own: Floats
    start: int
    filled: int = 0


# A lane, its first row in the batch, and how many rows it has.
_Span = tuple[_Lane, int, int]


class PackedEngine:
    shares_prefixes = True

    def __init__(self, model: Any) -> None:
        self._body = model.model
        self._head = model.get("lm_head") or model.model.embed_tokens
        attention = model.layers[0].self_attn
        self._rope, self._scale = attention.rope, attention.scale
        # Granite's multipliers.
        self._embedding = getattr(model.model, "embedding_multiplier", 1)
        self._residual = getattr(model.layers[0], "residual_multiplier", 1)
        self._logits = getattr(model, "logits_scaling", 1)
        self._layers, self._heads = len(model.layers), attention.n_kv_heads
        self._width = len(attention.k_proj.weight) // self._heads
        self.token_bytes = 4 * 2 * self._layers * self._heads * self._width

    def fork(self, parent: _Lane | None, room: int) -> _Lane:
        own = np.empty((self._layers, 2, self._heads, room, self._width), np.float32)
        if parent is None:
            return _Lane([], own, 0)
        inherited = [*parent.inherited, parent.own[:, :, :, : parent.filled]]
        return _Lane(inherited, own, parent.start + parent.filled)

    def fill(self, lane: _Lane, tokens: Sequence[int]) -> None:
        with own_threads():
            for start in range(0, len(tokens), CHUNK):
                self._read([lane], [tokens[start : start + CHUNK]])

    def step(self, lanes: Sequence[_Lane], pieces: Sequence[Sequence[int]]) -> Floats:
        for lane, piece in zip(lanes, pieces, strict=True):
            if len(piece) > CHUNK:
                self.fill(lane, piece[:-CHUNK])
        with own_threads():
            hidden = self._read(lanes, [piece[-CHUNK:] for piece in pieces])
            return _project(_normalise(hidden, self._body.norm) / self._logits, self._head)[0]

    def _read(self, lanes: Sequence[_Lane], pieces: Sequence[Sequence[int]]) -> Floats:
        """The hidden state after each piece."""
        sizes = [len(piece) for piece in pieces]
        spans = list(zip(lanes, accumulate(sizes, initial=0), sizes, strict=False))
        turn = self._turn([lane.start + lane.filled + n for lane, _, k in spans for n in range(k)])
        x = np.asarray(self._body.embed_tokens.weight)[[t for piece in pieces for t in piece]]
        x *= self._embedding
        for number, layer in enumerate(self._body.layers):
            # OLMo 2 normalises what a block gives, and the others what it is given.
            after = "post_feedforward_layernorm" in layer
            normal = x if after else _normalise(x, layer.input_layernorm)
            mixed = self._attend(normal, layer.self_attn, number, spans, turn)
            if number == self._layers - 1:
                # No later layer reads the other rows.
                last = [first + size - 1 for _, first, size in spans]
                x, mixed = x[last], mixed[last]
            [update] = _project(mixed, layer.self_attn.o_proj)
            self._add(x, _normalise(update, layer.post_attention_layernorm) if after else update)
            normal = x if after else _normalise(x, layer.post_attention_layernorm)
            gate, up = _project(normal, layer.mlp.gate_proj, layer.mlp.up_proj)
            kernels.by_rows(_swiglu, gate, up)
            [update] = _project(up, layer.mlp.down_proj)
            self._add(x, _normalise(update, layer.post_feedforward_layernorm) if after else update)
        for lane, _, size in spans:
            lane.filled += size
        return x

    def _add(self, x: Floats, update: Floats) -> None:
        x += update if self._residual == 1 else update * self._residual

    def _turn(self, positions: list[int]) -> Floats:
        """Each row's cosines, then its sines: what the model's own rotation makes of (1, 0)."""
        unit = (mx.arange(self._width) < self._width // 2).astype(mx.float32)
        rows = mx.tile(unit, (len(positions), 1, 1, 1))
        return np.array(self._rope(rows, offset=mx.array(positions)))[:, 0]

    def _attend(
        self, x: Floats, layer: Any, number: int, spans: list[_Span], turn: Floats
    ) -> Floats:
        projected = _project(x, layer.q_proj, layer.k_proj, layer.v_proj)
        q, k, v = (array.reshape(len(x), -1, self._width) for array in projected)
        if "q_norm" in layer:
            q, k = _normalise(q, layer.q_norm), _normalise(k, layer.k_norm)
        # Every fourth layer of SmolLM3 has no rotation.
        if type(layer.rope).__name__ == "NoPE":
            q *= self._scale
        else:
            kernels.by_rows(_rotate, q, turn * self._scale)
            kernels.by_rows(_rotate, k, turn)
        # Heads first, and the query heads that share keys side by side.
        grouped = q.reshape(len(x), self._heads, -1, self._width).swapaxes(0, 1)
        fresh = np.stack([k, v]).swapaxes(1, 2)
        blocks = []
        for lane, first, size in spans:
            own = lane.own[number]
            own[:, :, lane.filled : lane.filled + size] = fresh[:, :, first : first + size]
            earlier = [part[number] for part in lane.inherited]
            for start in range(0, size, _QUERY_BLOCK):
                end = min(start + _QUERY_BLOCK, size)
                parts = [*earlier, own[:, :, : lane.filled + end]]
                blocks.append((grouped[:, first + start : first + end], parts))
        spread(lambda block: _attention(*block), blocks)
        return q.reshape(len(x), -1)


def _project(x: Floats, *layers: Any) -> list[Floats]:
    weights = [np.asarray(layer.weight) for layer in layers]
    results = [np.empty((len(x), len(weight)), np.float32) for weight in weights]
    kernels.project(x, list(zip(weights, results, strict=True)))
    for layer, result in zip(layers, results, strict=True):
        if "bias" in layer:
            result += np.asarray(layer.bias)
    return results


def _normalise(x: Floats, norm: Any) -> Floats:
    """Qwen 3 normalises each head of its queries and keys, and OLMo 2 all heads together."""
    weight = np.asarray(norm.weight)
    return kernels.rms_norm(x.reshape(-1, len(weight)), weight, norm.eps).reshape(x.shape)


def _swiglu(gate: Floats, up: Floats) -> None:
    opened = np.empty_like(gate)
    kernels.silu(gate, opened)
    up *= opened


def _rotate(x: Floats, turn: Floats) -> None:
    half = x.shape[-1] // 2
    a, b, cos, sin = x[..., :half], x[..., half:], turn[..., :half], turn[..., half:]
    a[:], b[:] = a * cos - b * sin, a * sin + b * cos


def _attention(queries: Floats, parts: list[Floats]) -> None:
    """Replace a sequence's newest queries by their causal attention over keys and values."""
    groups, size, _, width = queries.shape
    flat = queries.reshape(groups, -1, width)
    scores = np.concatenate([flat @ part[0].swapaxes(1, 2) for part in parts], axis=-1)
    if size > 1:
        newest = scores.reshape(groups, size, -1, scores.shape[-1])[..., -size:]
        newest += _FUTURE[:size, None, :size]
    totals = kernels.exponentiate(scores)
    at = parts[0].shape[2]
    mixed = scores[..., :at] @ parts[0][1]
    for part in parts[1:]:
        mixed += scores[..., at : at + part.shape[2]] @ part[1]
        at += part.shape[2]
    mixed /= totals
    queries[:] = mixed.reshape(queries.shape)
