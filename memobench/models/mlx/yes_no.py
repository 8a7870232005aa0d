"""The probability that a model's reply starts with yes rather than no."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import numpy as np

from memobench.errors import InputError
from memobench.models.mlx import machine, t5
from memobench.models.mlx.checkpoint import Checkpoint
from memobench.packs.prompts import Message
from memobench.progress import Progress

# T5's positions are relative, so it has no limit of its own. Its memory grows with the square.
T5_LIMIT = 2048
# With padding, which costs time only in attention.
_T5_BATCH_TOKENS = 1536


class Reader(Protocol):
    # The longest prompt, in tokens.
    limit: int

    def encode(self, text: str) -> list[int]: ...

    def read(self, prompts: Sequence[list[int]]) -> Iterator[dict[int, float]]:
        """Yield P(yes) / (P(yes) + P(no)) by prompt index, a batch at a time."""


def open_reader(checkpoint: Checkpoint, preamble: list[Message], progress: Progress) -> Reader:
    if checkpoint.is_t5:
        return T5Reader(checkpoint, progress)
    return ChatReader(checkpoint, preamble, progress)


class _Words:
    """The spellings of yes and no that are one token each."""

    def __init__(self, name: str, encode: Callable[[str], list[int]]) -> None:
        yes, no = (
            sorted({ids[0] for ids in map(encode, (w, w.title(), w.upper())) if len(ids) == 1})
            for w in ("yes", "no")
        )
        if not yes or not no or set(yes) & set(no):
            raise InputError(f"{name} has no single tokens for yes and no. Choose another --judge.")
        self.tokens = yes + no
        self._yes = len(yes)

    def probability(self, logits: Sequence[float]) -> float:
        weights = np.exp(np.array(logits, np.float64) - max(logits))
        yes, no = weights[: self._yes].sum(), weights[self._yes :].sum()
        return float(yes / (yes + no))


class T5Reader:
    limit = T5_LIMIT

    def __init__(self, checkpoint: Checkpoint, progress: Progress) -> None:
        self._tokenizer = tokenizer = t5.load_tokenizer(checkpoint)
        self._words = _Words(
            checkpoint.name, lambda word: tokenizer.encode(word, add_special_tokens=False).ids
        )
        # About a tenth of the weights serve only later decoder steps and other output tokens.
        machine.announce(checkpoint.name, int(0.9 * 4 * checkpoint.parameters()), progress)
        self._network = t5.T5(checkpoint, self._words.tokens)

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def read(self, prompts: Sequence[list[int]]) -> Iterator[dict[int, float]]:
        order = sorted(range(len(prompts)), key=lambda index: len(prompts[index]))
        while order:
            batch = [order.pop()]
            longest = len(prompts[batch[0]])
            while order and (len(batch) + 1) * longest <= _T5_BATCH_TOKENS:
                batch.append(order.pop())
            rows = self._network.logits([prompts[index] for index in batch]).tolist()
            yield dict(zip(batch, map(self._words.probability, rows), strict=True))


class ChatReader:
    def __init__(self, checkpoint: Checkpoint, preamble: list[Message], progress: Progress) -> None:
        checkpoint.require_decoder()
        # mlx-lm brings transformers with it, which a T5 judge does without.
        from memobench.models.mlx.chat import Chat
        from memobench.models.mlx.network import load_network

        self.limit = checkpoint.context_tokens or sys.maxsize
        self._preamble = preamble
        self._chat = Chat(checkpoint)
        if self._chat.opening:
            raise InputError(
                f"{checkpoint.name} always thinks first, so its first token is no verdict. "
                "Choose another --judge, or serve it and name it as litellm:NAME."
            )
        self._words = _Words(checkpoint.name, self._chat.tokens)
        self._network = load_network(checkpoint, None, progress)

    def encode(self, text: str) -> list[int]:
        return self._chat.prompt([*self._preamble, {"role": "user", "content": text}])

    def read(self, prompts: Sequence[list[int]]) -> Iterator[dict[int, float]]:
        from memobench.models.mlx.generation import Job, generate

        endings = [[token] for token in self._words.tokens]
        jobs = [Job(prompt, endings=endings) for prompt in prompts]
        for finished in generate(self._network, jobs, self._chat.stops):
            yield {
                index: self._words.probability(result.logprobs) if result.sound else math.nan
                for index, result in finished
            }
