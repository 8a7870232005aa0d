"""DeBERTa-v3 with a LoRA adapter and its own output layer.

It follows `modeling_deberta_v2.py` of transformers, for the settings that all v3 models share.
"""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import mlx.core as mx
import mlx.nn as nn
import numpy as np
from tokenizers import Tokenizer

from memobench.errors import InputError
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import WEIGHTS, Checkpoint, read_header, read_json
from memobench.models.mlx.engine import Floats

Take = Callable[[str], Any]


def load_tokenizer(checkpoint: Checkpoint) -> Any:
    """A tokenizer that never cuts, and for which `[SEP]` in a text is only text."""
    spec = read_json(checkpoint.folder / "tokenizer.json")
    # The control tokens are ordinary pieces too. Spaces never reach the pieces, so none matches.
    for token in spec["added_tokens"]:
        if token["id"] < len(spec["model"]["vocab"]):
            spec["model"]["vocab"][token["id"]][0] = f" {token['content']}"
    spec.update(added_tokens=[], truncation=None, padding=None)
    return Tokenizer.from_str(json.dumps(spec))


def _linear(take: Take, at: str) -> Any:
    layer = nn.Linear(1, 1)
    layer.weight, layer.bias = take(f"{at}.weight"), take(f"{at}.bias")
    return layer


def _norm(take: Take, at: str, config: dict[str, Any]) -> Any:
    layer = nn.LayerNorm(1, config["layer_norm_eps"])
    layer.weight, layer.bias = take(f"{at}.LayerNorm.weight"), take(f"{at}.LayerNorm.bias")
    return layer


def _skewed(scores: Any, length: int) -> Any:
    """From a column for each offset, lowest first, to a column for each other token."""
    batch, heads, rows, offsets = scores.shape
    strides = (heads * rows * offsets, rows * offsets, offsets - 1, 1)
    return mx.as_strided(scores, (batch, heads, rows, length), strides, length - 1)


class _Layer:
    def __init__(self, take: Take, at: str, config: dict[str, Any], distances: Any) -> None:
        self.heads = config["num_attention_heads"]
        self.q, self.k, self.v = (
            _linear(take, f"{at}.attention.self.{name}_proj") for name in ("query", "key", "value")
        )
        self.o = _linear(take, f"{at}.attention.output.dense")
        self.up = _linear(take, f"{at}.intermediate.dense")
        self.down = _linear(take, f"{at}.output.dense")
        self.attention_norm = _norm(take, f"{at}.attention.output", config)
        self.norm = _norm(take, f"{at}.output", config)
        self.scale = (3 * config["hidden_size"] / self.heads) ** -0.5
        # Each is (heads, buckets, width), and the same for every text.
        self.position_q, self.position_k = (
            self._split(project(distances[None]))[0] * self.scale for project in (self.q, self.k)
        )
        mx.eval(self.position_q, self.position_k)

    def __call__(self, x: Any, buckets: Any, padding: Any, rows: int) -> Any:
        """The new states of the first `rows` tokens. `buckets` runs from offset 1 - length up."""
        length = x.shape[1]
        k, v = self._split(self.k(x)), self._split(self.v(x))
        x = x[:, :rows]
        q = self._split(self.q(x))
        to_position = mx.matmul(q, self.position_k[:, buckets[::-1]].swapaxes(1, 2))
        from_position = mx.matmul(k, self.position_q[:, buckets].swapaxes(1, 2))
        bias = _skewed(to_position, length) + padding
        bias += _skewed(from_position, length)[..., :rows].swapaxes(2, 3)
        mixed = mx.fast.scaled_dot_product_attention(q, k, v, scale=self.scale, mask=bias)
        x = self.attention_norm(x + self.o(mixed.transpose(0, 2, 1, 3).reshape(x.shape)))
        return self.norm(x + self.down(nn.gelu_approx(self.up(x))))

    def _split(self, x: Any) -> Any:
        return x.reshape(*x.shape[:2], self.heads, -1).transpose(0, 2, 1, 3)


class Deberta:
    """`adapter` holds `lora_a` and `lora_b` for linear layers, and `heads.weight` and `.bias`."""

    def __init__(self, checkpoint: Checkpoint, adapter: Path) -> None:
        self.config = config = checkpoint.config
        stored: dict[str, Any] = {}
        for path in (*checkpoint.folder.glob(WEIGHTS), adapter):
            read_header(path)
            stored.update(mx.load(str(path)))
        misfit = InputError(f"The adapter {adapter} was not trained on {checkpoint.name}.")

        def take(name: str) -> Any:
            if name not in stored:
                raise misfit
            weight = stored.pop(name).astype(mx.float32)
            if (low_rank := name.replace(".weight", ".lora_")) + "a" in stored:
                b, a = take(f"{low_rank}b"), take(f"{low_rank}a")
                if (len(b), a.shape[1]) != weight.shape:
                    raise misfit
                weight += mx.matmul(b, a)
            mx.eval(weight)
            return weight

        with machine.kernels():
            # Half of the weights are word vectors, which stay as they are stored.
            self.words: Any = stored.get("deberta.embeddings.word_embeddings.weight")
            self.word_norm = _norm(take, "deberta.embeddings", config)
            distances = take("deberta.encoder.rel_embeddings.weight")
            distances = _norm(take, "deberta.encoder", config)(distances)
            self.layers = [
                _Layer(take, f"deberta.encoder.layer.{number}", config, distances)
                for number in range(config["num_hidden_layers"])
            ]
            self.pooler, self.heads = _linear(take, "pooler.dense"), _linear(take, "heads")
        mx.clear_cache()

    def logits(self, prompts: Sequence[Sequence[int]]) -> Floats:
        """A row for each prompt, and a column for each head."""
        length = max(map(len, prompts))
        tokens = np.array([[*prompt, *[-1] * (length - len(prompt))] for prompt in prompts])
        padding = mx.array(np.where(tokens < 0, -1e9, 0).astype(np.float32))[:, None, None]
        buckets = self._buckets(length)
        with machine.kernels():
            x = self.word_norm(self.words[mx.array(tokens.clip(0))].astype(mx.float32))
            for layer in self.layers:
                # Only the first token is read after the last layer.
                x = layer(x, buckets, padding, 1 if layer is self.layers[-1] else length)
            return np.array(self.heads(nn.gelu_approx(self.pooler(x[:, 0]))))

    def _buckets(self, length: int) -> Any:
        """Near offsets have a bucket each, and far ones share buckets on a log scale."""
        span = self.config["position_buckets"]
        exact, offsets = span // 2, np.arange(1 - length, length)
        farthest = (self.config["max_position_embeddings"] - 1) / exact
        spread = np.log(np.maximum(abs(offsets), 1) / exact) / math.log(farthest)
        far = (np.ceil(spread * (exact - 1)) + exact) * np.sign(offsets)
        buckets = np.where(abs(offsets) <= exact, offsets, far).astype(int)
        return mx.array((buckets + span).clip(0, 2 * span - 1))
