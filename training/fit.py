"""LoRA training in torch. Imports nothing of memobench, so that it runs on any GPU machine."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.network import Network

_WARM_UP = 0.06
_SAVE_EVERY = 50
# An example with a smaller error than this is kept in proportion to it.
_HARD_FROM = 0.3
_EASY_KEPT = 0.1


class Encoded(NamedTuple):
    tokens: list[int]
    # For each head: the probability of yes, or NaN where it is not asked.
    targets: list[float]
    weight: float = 1.0


@dataclass(frozen=True)
class Schedule:
    rate: float = 8e-4
    batch_tokens: int = 4096
    longest_batch: int = 96
    # The share of the layers, from the lowest, that is not trained. It shortens the backward pass.
    frozen: float = 0.0
    dropout: bool = True

    def batches(self, lengths: Sequence[int]) -> list[slice]:
        parts, start = [], 0
        for end, length in enumerate(lengths):
            if (end - start) * length >= self.batch_tokens or end - start >= self.longest_batch:
                parts.append(slice(start, end))
                start = end
        return [*parts, slice(start, len(lengths))]


FULL = Schedule()
SHORT = Schedule(rate=5e-4, batch_tokens=1000, longest_batch=32, frozen=0.25, dropout=False)


def fit(
    network: Network, epochs: Sequence[Sequence[Encoded]], schedule: Schedule, checkpoint: Path
) -> None:
    """Goes on from `checkpoint` if there is one, and saves to it as it goes."""
    draw, rate = random.Random(0), schedule.rate
    steps: list[list[Encoded]] = []
    for examples in epochs:
        order = sorted(examples, key=lambda example: len(example.tokens) * draw.uniform(0.98, 1.02))
        batches = [order[part] for part in schedule.batches([len(e.tokens) for e in order])]
        steps += draw.sample(batches, len(batches))
    trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), rate, betas=(0.9, 0.98), fused=True)
    first, recent = 0, []
    if checkpoint.exists():
        first, weights, state = torch.load(checkpoint)
        network.load_state_dict(weights, strict=False)
        optimizer.load_state_dict(state)
    network.train(schedule.dropout)
    for number, batch in enumerate(steps[first:], first):
        done = (number + 1) / len(steps)
        optimizer.param_groups[0]["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        logits = network([example.tokens for example in batch])
        targets = torch.tensor([example.targets for example in batch]).to(logits.device)
        # Labels are sometimes wrong, so none is taken as certain.
        smoothed = targets.nan_to_num() * 0.98 + 0.01
        losses = functional.binary_cross_entropy_with_logits(logits, smoothed, reduction="none")
        weights = torch.tensor([example.weight for example in batch]).to(logits.device)
        loss = (losses * ~targets.isnan()).sum(1) @ weights / len(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent.append(loss.item())
        if len(recent) == _SAVE_EVERY or number + 1 == len(steps):
            torch.save((number + 1, trained, optimizer.state_dict()), checkpoint)
            print(f"step {number + 1} of {len(steps)}: loss {fmean(recent):.3f}", flush=True)
            recent.clear()


@torch.no_grad()
def predict(network: Network, prompts: Sequence[list[int]]) -> Tensor:
    network.eval()
    order = sorted(range(len(prompts)), key=lambda index: len(prompts[index]))
    parts = SHORT.batches([len(prompts[index]) for index in order])
    logits = torch.cat([network([prompts[index] for index in order[part]]) for part in parts])
    return logits.cpu()[torch.tensor(order).argsort()]


def hard_examples(
    guide: Network, examples: Sequence[Encoded], draw: random.Random
) -> list[Encoded]:
    """The examples that the guide gets wrong or doubts, and some of the others."""
    chances = predict(guide, [example.tokens for example in examples]).sigmoid()
    targets = torch.tensor([example.targets for example in examples])
    errors = (chances - targets).nan_to_num().abs().amax(1)
    kept = (errors / _HARD_FROM).clamp(_EASY_KEPT, 1).tolist()
    # Unweighted, such a sample would teach that a sure verdict is often wrong.
    return [
        example._replace(weight=chance**-0.5)
        for example, chance in zip(examples, kept, strict=True)
        if draw.random() < chance
    ]


def calibrate(network: Network, examples: Sequence[Encoded]) -> None:
    """Platt scaling of each head on held-out examples, folded into the head's weights."""
    logits = predict(network, [example.tokens for example in examples])
    targets = torch.tensor([example.targets for example in examples])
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
    print(f"loss on the calibration sample: {loss().item():.3f}", flush=True)
    heads = network.heads
    slope, shift = (found.detach().to(heads.weight.device) for found in (slope, shift))
    heads.weight.data *= slope[:, None]
    heads.bias.data = heads.bias.data * slope + shift
