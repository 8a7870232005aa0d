"""Enough of T5 to read its first output token: the encoder and one decoder step.

It follows `modeling_t5.py` of transformers, and computes in float32 as T5 overflows in float16.
"""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any

import mlx.core as mx
import mlx.nn as nn
import numpy as np
from tokenizers import Tokenizer

from memobench.errors import InputError
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import WEIGHTS, Checkpoint, read_json
from memobench.models.mlx.engine import Floats

Take = Callable[[str], Any]


def load_tokenizer(checkpoint: Checkpoint) -> Any:
    """A tokenizer that never cuts, and for which `</s>` in a text is only text."""
    path = checkpoint.folder / "tokenizer.json"
    if not path.is_file():
        raise InputError(f"{checkpoint.name} has no tokenizer.json. Save it with transformers.")
    spec = read_json(path)
    # T5's control tokens are ordinary pieces too. Spaces never reach the pieces, so none matches.
    for token in spec["added_tokens"]:
        if token["id"] < len(spec["model"]["vocab"]):
            spec["model"]["vocab"][token["id"]][0] = f" {token['content']}"
    spec.update(added_tokens=[], truncation=None, padding=None)
    return Tokenizer.from_str(json.dumps(spec))


def _projection(weight: Any) -> Any:
    layer = nn.Linear(1, 1, bias=False)
    layer.weight = weight
    return layer


class _Norm:
    def __init__(self, weight: Any, config: dict[str, Any]) -> None:
        self.weight, self.epsilon = weight, config.get("layer_norm_epsilon", 1e-6)

    def __call__(self, x: Any) -> Any:
        return mx.fast.rms_norm(x, self.weight, self.epsilon)


class _FeedForward:
    def __init__(self, take: Take, at: str, config: dict[str, Any]) -> None:
        self.norm = _Norm(take(f"{at}.layer_norm"), config)
        gated = config.get("feed_forward_proj") == "gated-gelu"
        self.gate = _projection(take(f"{at}.DenseReluDense.wi_0")) if gated else None
        self.up = _projection(take(f"{at}.DenseReluDense.{'wi_1' if gated else 'wi'}"))
        self.down = _projection(take(f"{at}.DenseReluDense.wo"))

    def __call__(self, x: Any) -> Any:
        h = self.norm(x)
        if self.gate is None:
            return x + self.down(mx.maximum(self.up(h), 0))
        return x + self.down(nn.gelu_approx(self.gate(h)) * self.up(h))


class _EncoderBlock:
    def __init__(self, take: Take, at: str, config: dict[str, Any]) -> None:
        self.heads = config["num_heads"]
        self.norm = _Norm(take(f"{at}.0.layer_norm"), config)
        self.q, self.k, self.v, self.o = (
            _projection(take(f"{at}.0.SelfAttention.{name}")) for name in "qkvo"
        )
        self.feed_forward = _FeedForward(take, f"{at}.1", config)

    def __call__(self, x: Any, bias: Any, grid: Any, cells: Any) -> Any:
        """`x` has a row for each token. Only attention sees them padded, as laid out in `grid`."""
        h = self.norm(x)
        q, k, v = (
            project(h)[grid].reshape(*grid.shape, self.heads, -1).transpose(0, 2, 1, 3)
            for project in (self.q, self.k, self.v)
        )
        mixed = mx.fast.scaled_dot_product_attention(q, k, v, scale=1.0, mask=bias)
        mixed = mixed.transpose(0, 2, 1, 3).reshape(grid.size, -1)[cells]
        return self.feed_forward(x + self.o(mixed))


class _FirstStepBlock:
    """A decoder block for the first position, which has only itself to attend to."""

    def __init__(self, take: Take, at: str, config: dict[str, Any]) -> None:
        self.heads = config["num_heads"]
        self.own_norm = _Norm(take(f"{at}.0.layer_norm"), config)
        self.own_v, self.own_o = (_projection(take(f"{at}.0.SelfAttention.{n}")) for n in "vo")
        self.norm = _Norm(take(f"{at}.1.layer_norm"), config)
        self.q, self.o = (_projection(take(f"{at}.1.EncDecAttention.{n}")) for n in "qo")
        self.k, self.v = (
            take(f"{at}.1.EncDecAttention.{n}").reshape(self.heads, config["d_kv"], -1)
            for n in "kv"
        )
        self.feed_forward = _FeedForward(take, f"{at}.2", config)

    def __call__(self, x: Any, encoded: Any, real: Any) -> Any:
        x = x + self.own_o(self.own_v(self.own_norm(x)))
        # q·(K e) = (Kᵀq)·e and Σ p (V e) = V (Σ p e): K and V are applied to the one query and
        # its one result, and not to every encoded position.
        q = self.q(self.norm(x)).reshape(len(x), self.heads, -1).swapaxes(0, 1)
        q = mx.matmul(q, self.k).swapaxes(0, 1)[:, None]
        mixed = mx.fast.scaled_dot_product_attention(q, encoded, encoded, scale=1.0, mask=real)
        mixed = mx.matmul(self.v, mixed[:, 0].transpose(1, 2, 0))
        return self.feed_forward(x + self.o(mixed.transpose(2, 0, 1).reshape(len(x), -1)))


class T5:
    """Gives the logits of a few `outputs` tokens. Weights that they do not need are never read."""

    def __init__(self, checkpoint: Checkpoint, outputs: Sequence[int]) -> None:
        self.config = config = checkpoint.config
        if config.get("feed_forward_proj", "relu") not in ("relu", "gated-gelu") or (
            "quantization" in config
        ):
            raise InputError(
                f"{checkpoint.name}: only unquantised T5 models with a relu or gated-gelu "
                "feed_forward_proj can judge. Choose one such as google/flan-t5-base."
            )
        stored: dict[str, Any] = {}
        for path in checkpoint.folder.glob(WEIGHTS):
            stored.update(mx.load(str(path)))

        def take(name: str) -> Any:
            if f"{name}.weight" not in stored:
                raise InputError(f"{checkpoint.name} lacks the T5 weight {name}. Save it again.")
            weight = stored.pop(f"{name}.weight").astype(mx.float32)
            mx.eval(weight)
            return weight

        self.embedding = take("shared")
        tied = config.get("tie_word_embeddings", True)
        head = take("lm_head") if "lm_head.weight" in stored or not tied else self.embedding
        scale = config["d_model"] ** -0.5 if config.get("scale_decoder_outputs", tied) else 1.0
        self.head = _projection(head[mx.array(outputs)] * scale)
        mx.eval(self.head.weight)
        del head
        mx.clear_cache()
        self.distances = take("encoder.block.0.layer.0.SelfAttention.relative_attention_bias")
        self.encoder = [
            _EncoderBlock(take, f"encoder.block.{n}.layer", config)
            for n in range(config["num_layers"])
        ]
        self.decoder = [
            _FirstStepBlock(take, f"decoder.block.{n}.layer", config)
            for n in range(config.get("num_decoder_layers") or config["num_layers"])
        ]
        self.encoder_norm = _Norm(take("encoder.final_layer_norm"), config)
        self.decoder_norm = _Norm(take("decoder.final_layer_norm"), config)

    def logits(self, prompts: Sequence[Sequence[int]]) -> Floats:
        """A row for each prompt, and a column for each of the outputs."""
        longest = max(map(len, prompts))
        filled = np.arange(longest) < np.array([[len(prompt)] for prompt in prompts])
        # The token in each cell of a padded batch, and the cell of each token.
        grid = mx.array(filled.cumsum().reshape(filled.shape) - 1)
        cells = mx.array(np.flatnonzero(filled))
        real = mx.array(filled)[:, None, None]
        bias = self._position_bias(longest)
        if min(map(len, prompts)) < longest:
            bias = mx.where(real, bias, -mx.inf)
        with machine.kernels():
            x = self.embedding[mx.array([token for prompt in prompts for token in prompt])]
            for encode in self.encoder:
                x = encode(x, bias, grid, cells)
            encoded = self.encoder_norm(x)[grid][:, None]
            start = self.config.get("decoder_start_token_id", 0)
            x = self.embedding[mx.array([start] * len(prompts))]
            for decode in self.decoder:
                x = decode(x, encoded, real)
            return np.array(self.head(self.decoder_norm(x)))

    def _position_bias(self, length: int) -> Any:
        """Near distances have a bucket each, and far ones share buckets on a log scale."""
        half = len(self.distances) // 2
        exact = half // 2
        farthest = self.config.get("relative_attention_max_distance", 128)
        offsets = np.arange(1 - length, length)
        distance = np.abs(offsets)
        spread = np.log(np.maximum(distance, 1) / exact) / math.log(farthest / exact)
        far = np.minimum(exact + (spread * (half - exact)).astype(int), half - 1)
        buckets = np.where(distance < exact, distance, far) + half * (offsets > 0)
        by_offset = mx.contiguous(self.distances[mx.array(buckets)].T)
        # Row i is the window of offsets from -i, so the rows are sliding windows in reverse.
        windows = mx.as_strided(by_offset, (len(by_offset), length, length), (len(offsets), 1, 1))
        return mx.contiguous(windows[None, :, ::-1])
