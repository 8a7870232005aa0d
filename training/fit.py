"""LoRA training in torch. Imports nothing of memobench, so that it runs on any GPU machine."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

# Token ids, and a target for each head: the probability of yes, or NaN where it is not asked.
Example = tuple[list[int], list[float]]

_SCALE = 2.0
_WARM_UP = 0.06


@dataclass(frozen=True)
class Schedule:
    rate: float = 8e-4
    batch_tokens: int = 4096
    longest_batch: int = 96
    # How many of the lowest layers are not trained, which shortens the backward pass.
    frozen_layers: int = 0

    def batches(self, lengths: Sequence[int]) -> list[slice]:
        parts, start = [], 0
        for end, length in enumerate(lengths):
            if (end - start) * length >= self.batch_tokens or end - start >= self.longest_batch:
                parts.append(slice(start, end))
                start = end
        return [*parts, slice(start, len(lengths))]


FULL = Schedule()
SHORT = Schedule(rate=5e-4, batch_tokens=1000, longest_batch=32, frozen_layers=3)


class _LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.a = nn.Parameter(
            nn.init.kaiming_uniform_(torch.empty(rank, frozen.in_features), 5**0.5)
        )
        self.b = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, x: Tensor) -> Tensor:
        weight = torch.addmm(self.frozen.weight, self.b, self.a, alpha=_SCALE)
        return functional.linear(x, weight, self.frozen.bias)


class Network(nn.Module):
    """An NLI model with an adapter on every linear layer, and one output for each question."""

    def __init__(self, nli: Any, signs: Sequence[float], rank: int) -> None:
        """A head starts as the model's own log-odds of entailment, times its sign."""
        super().__init__()
        nli.requires_grad_(False)
        self.deberta, self.pooler = nli.deberta, nli.pooler
        for name, layer in list(self.named_modules()):
            if isinstance(layer, nn.Linear):
                self.set_submodule(name, _LowRank(layer, rank))
        weight = nli.classifier.weight
        entailment = weight[nli.config.label2id["entailment"]] - weight.mean(0)
        self.heads = nn.Linear(len(entailment), len(signs))
        self.heads.weight.data = torch.outer(torch.tensor(signs), entailment)

    def forward(self, prompts: Sequence[list[int]]) -> Tensor:
        device = self.heads.weight.device
        length = 8 * math.ceil(max(map(len, prompts)) / 8)
        ids = torch.tensor([[*prompt, *[0] * (length - len(prompt))] for prompt in prompts]).to(
            device
        )
        with torch.autocast(device.type, torch.bfloat16, enabled=self.training and ids.is_cuda):
            pooled = self.pooler(self.deberta(ids, attention_mask=(ids > 0).long())[0])
        return self.heads(pooled.float())

    def adapter(self) -> dict[str, Tensor]:
        """As memobench/models/mlx/deberta.py reads it."""
        tensors = {f"heads.{name}": value for name, value in self.heads.state_dict().items()}
        for name, layer in self.named_modules():
            if isinstance(layer, _LowRank):
                tensors[f"{name}.lora_a"] = layer.a.half()
                tensors[f"{name}.lora_b"] = (layer.b * _SCALE).half()
        return {name: tensor.detach().cpu() for name, tensor in tensors.items()}


def fit(network: Network, epochs: Sequence[Sequence[Example]], schedule: Schedule) -> None:
    draw, rate = random.Random(0), schedule.rate
    network.deberta.encoder.layer[: schedule.frozen_layers].requires_grad_(False)
    steps: list[list[Example]] = []
    for examples in epochs:
        order = sorted(examples, key=lambda example: len(example[0]) * draw.uniform(0.98, 1.02))
        batches = [order[part] for part in schedule.batches([len(ids) for ids, _ in order])]
        steps += draw.sample(batches, len(batches))
    trained = [parameter for parameter in network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, rate, betas=(0.9, 0.98), fused=True)
    network.train()
    for number, batch in enumerate(steps):
        done = (number + 1) / len(steps)
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        logits = network([ids for ids, _ in batch])
        targets = torch.tensor([target for _, target in batch]).to(logits.device)
        # Labels are sometimes wrong, so none is taken as certain.
        smoothed = targets.nan_to_num() * 0.98 + 0.01
        losses = functional.binary_cross_entropy_with_logits(logits, smoothed, reduction="none")
        loss = (losses * ~targets.isnan()).sum() / len(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if number % 200 == 0:
            print(f"step {number} of {len(steps)}: loss {loss.item():.3f}", flush=True)


@torch.no_grad()
def predict(network: Network, prompts: Sequence[list[int]]) -> Tensor:
    network.eval()
    order = sorted(range(len(prompts)), key=lambda index: len(prompts[index]))
    parts = FULL.batches([len(prompts[index]) for index in order])
    logits = torch.cat([network([prompts[index] for index in order[part]]) for part in parts])
    return logits.cpu()[torch.tensor(order).argsort()]


def calibrate(network: Network, examples: Sequence[Example]) -> None:
    """Platt scaling of each head on held-out examples, folded into the head's weights."""
    logits = predict(network, [ids for ids, _ in examples])
    targets = torch.tensor([target for _, target in examples])
    slope, shift = (torch.full(logits.shape[1:], start, requires_grad=True) for start in (1.0, 0.0))
    optimizer = torch.optim.LBFGS([slope, shift], max_iter=200, line_search_fn="strong_wolfe")
    asked = ~targets.isnan()

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = functional.binary_cross_entropy_with_logits(
            (logits * slope + shift)[asked], targets[asked]
        )
        value.backward()
        return value

    optimizer.step(loss)
    heads = network.heads
    slope, shift = (found.detach().to(heads.weight.device) for found in (slope, shift))
    heads.weight.data *= slope[:, None]
    heads.bias.data = heads.bias.data * slope + shift
