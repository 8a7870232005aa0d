"""DeBERTa-v3 with a LoRA adapter, in torch."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from training.int8 import Int8Linear

_SCALE = 2.0


class _LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear | Int8Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.a = nn.Parameter(
            nn.init.kaiming_uniform_(torch.empty(rank, frozen.in_features), 5**0.5)
        )
        self.b = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, x: Tensor) -> Tensor:
        low = x @ self.a.T * _SCALE
        return self.frozen(x) + low @ self.b.T


class Network(nn.Module):
    """An NLI model with an adapter on its linear layers, and one output for each question."""

    def __init__(
        self, nli: Any, signs: Sequence[float], rank: int, frozen: float, int8: bool
    ) -> None:
        """A head starts as the model's own log-odds of entailment, times its sign."""
        super().__init__()
        nli.requires_grad_(False)
        self.deberta, self.pooler = nli.deberta, nli.pooler
        layers = self.deberta.encoder.layer
        lowest = set(layers[: round(frozen * len(layers))].modules())
        for name, layer in list(self.named_modules()):
            if isinstance(layer, nn.Linear):
                fixed = Int8Linear(layer) if int8 else layer
                self.set_submodule(name, fixed if layer in lowest else _LowRank(fixed, rank))
        weight = nli.classifier.weight
        entailment = weight[nli.config.label2id["entailment"]] - weight.mean(0)
        self.heads = nn.Linear(len(entailment), len(signs))
        self.heads.weight.data = torch.outer(torch.tensor(signs), entailment)

    def forward(self, prompts: Sequence[list[int]]) -> Tensor:
        """As transformers computes it, bar the offsets and tokens that the result does not read."""
        encoder, embeddings = self.deberta.encoder, self.deberta.embeddings
        ids = pad_sequence([torch.tensor(prompt) for prompt in prompts], batch_first=True)
        ids = ids.to(self.heads.weight.device)
        x = embeddings.dropout(embeddings.LayerNorm(embeddings.word_embeddings(ids)))
        span = encoder.position_buckets
        used, buckets = (encoder.get_rel_pos(x)[0] + span).clamp(0, 2 * span - 1).unique(True, True)
        distances = encoder.get_rel_embedding()[None, used]
        padding = (ids == 0)[:, None, None] * -1e9
        for layer in encoder.layer[:-1]:
            x = _compiled_layer(layer, x, distances, buckets, padding)
        x = _layer(encoder.layer[-1], x, distances, buckets[:1], padding)
        return self.heads(self.pooler(x))

    def adapter(self) -> dict[str, Tensor]:
        """As memobench/models/mlx/deberta.py reads it."""
        tensors = {f"heads.{name}": value for name, value in self.heads.state_dict().items()}
        for name, layer in self.named_modules():
            if isinstance(layer, _LowRank):
                tensors[f"{name}.lora_a"] = layer.a.half()
                tensors[f"{name}.lora_b"] = (layer.b * _SCALE).half()
        return {name: tensor.detach().cpu() for name, tensor in tensors.items()}

    def load_adapter(self, tensors: dict[str, Tensor]) -> None:
        """The inverse of `adapter`."""
        if tensors.keys() != self.adapter().keys():
            raise ValueError("That adapter is for another base model.")
        for name, tensor in tensors.items():
            scale = _SCALE if name.endswith("lora_b") else 1
            self.get_parameter(name.replace("lora_", "")).data.copy_(tensor / scale)


def shape_of(adapter: dict[str, Tensor], layers: int) -> tuple[int, float]:
    """The `rank` and `frozen` of the network that made an adapter."""
    trained = sum(name.endswith("query_proj.lora_a") for name in adapter)
    return len(adapter["pooler.dense.lora_a"]), 1 - trained / layers


def _layer(layer: Any, x: Tensor, distances: Tensor, buckets: Tensor, padding: Tensor) -> Tensor:
    mixed = _attend(layer.attention.self, x, distances, buckets, padding)
    x = layer.attention.output(mixed, x[:, : len(buckets)])
    return layer.output(layer.intermediate(x), x)


_compiled_layer = torch.compile(_layer, dynamic=True)


def _attend(own: Any, x: Tensor, distances: Tensor, buckets: Tensor, padding: Tensor) -> Tensor:
    """What each of the first tokens reads. `buckets` has a row for each, and a column per token."""

    def split(states: Tensor) -> Tensor:
        return states.unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)

    q = split(own.query_proj(x[:, : len(buckets)]))
    k, v = split(own.key_proj(x)), split(own.value_proj(x))
    index = buckets.expand(*q.shape[:2], -1, -1)
    to_position = (q @ split(own.key_proj(distances)).mT).gather(3, index)
    from_position = (k @ split(own.query_proj(distances)).mT).gather(3, index.mT).mT
    scores = (q @ k.mT + to_position + from_position) * (3 * q.shape[-1]) ** -0.5
    return (own.dropout((scores + padding).softmax(-1)) @ v).transpose(1, 2).flatten(2)
