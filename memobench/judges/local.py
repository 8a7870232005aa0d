"""A judge on this machine, read by the probabilities of its first token: yes or no."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from memobench.errors import InputError
from memobench.judges.base import JudgeRequest, Question, Verdict
from memobench.judges.meter import Meter
from memobench.judges.settings import JudgeSettings
from memobench.models.base import Usage
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import Checkpoint, find_checkpoint
from memobench.packs.prompts import Message
from memobench.progress import SILENT, Progress

if TYPE_CHECKING:
    from memobench.models.mlx.yes_no import Reader

SYSTEM = "Read the text, then answer the question about it with one word: yes or no."
# New questions sorted and batched together. More pad less, but an interrupt loses up to this many.
_WINDOW = 192


class LocalJudge:
    reads_context = False

    def __init__(self, settings: JudgeSettings, progress: Progress = SILENT) -> None:
        self.name = settings.name or settings.model
        self.skips = frozenset(settings.skips)
        self._settings = settings
        self._progress = progress
        self._reader: Reader | None = None
        self._meter = Meter()

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        if machine.route() != "metal" and self._settings.needs == "apple-silicon":
            raise InputError(
                f"The judge {self.name} needs Apple silicon. `memobench judges list` shows the "
                "judges that are usable here."
            )
        return find_checkpoint(self._settings.model, self._settings.revision, self._progress)

    def fingerprint(self) -> dict[str, Any]:
        checkpoint = self._checkpoint
        chat = {"chat_template": checkpoint.template_digest(), "preamble": self._preamble()}
        return {
            "type": "mlx",
            **checkpoint.identity(),
            **({} if checkpoint.is_t5 else chat),
            "prompt": _prompt("{passage}", "{question}"),
            "route": machine.route(),
            "libraries": machine.libraries(),
        }

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        # A prompt's probability of yes, or why it has none.
        heard: dict[str, float | str] = {}
        waiting: dict[int, set[str]] = {}
        unheard: dict[str, None] = {}

        def finished() -> Iterator[tuple[int, list[Verdict]]]:
            for index in [index for index, prompts in waiting.items() if heard.keys() >= prompts]:
                del waiting[index]
                request = requests[index]
                yield (
                    index,
                    [_verdict(heard[_worded(request, q)], request) for q in request.questions],
                )

        for index, request in enumerate(requests):
            prompts = [_worded(request, question) for question in request.questions]
            waiting[index] = set(prompts)
            unheard.update((prompt, None) for prompt in prompts if prompt not in heard)
            if len(unheard) >= _WINDOW or index == len(requests) - 1:
                for batch in self._hear(list(unheard)):
                    heard.update(batch)
                    yield from finished()
                yield from finished()
                unheard.clear()

    def _hear(self, prompts: list[str]) -> Iterator[dict[str, float | str]]:
        if not prompts:
            return
        reader = self._open()
        encoded = {prompt: reader.encode(prompt) for prompt in prompts}
        yield {
            prompt: f"the question is {len(tokens):,} tokens long, and the judge {self.name} reads "
            f"at most {reader.limit:,}. Shorten the memo or answer, or choose another --judge."
            for prompt, tokens in encoded.items()
            if len(tokens) > reader.limit
        }
        fitting = [prompt for prompt in prompts if len(encoded[prompt]) <= reader.limit]
        started = time.perf_counter()
        for batch in reader.read([encoded[prompt] for prompt in fitting]):
            tokens = sum(len(encoded[fitting[index]]) for index in batch)
            self._meter.add(time.perf_counter() - started, tokens)
            yield {fitting[index]: probability for index, probability in batch.items()}
            started = time.perf_counter()

    def _open(self) -> "Reader":
        if self._reader is None:
            checkpoint = self._checkpoint
            from memobench.models.mlx.yes_no import open_reader

            self._reader = open_reader(checkpoint, self._preamble(), self._progress)
        return self._reader

    def _preamble(self) -> list[Message]:
        """What a chat model is told before each question."""
        messages = [{"role": "system", "content": self._settings.system or SYSTEM}]
        for example in self._settings.examples:
            messages.append({"role": "user", "content": _prompt(example.passage, example.question)})
            messages.append({"role": "assistant", "content": example.answer})
        return messages

    def usage(self) -> Usage:
        return self._meter.usage()

    def close(self) -> None:
        if self._reader is not None:
            self._reader = None
            machine.release()


def _prompt(passage: str, question: str) -> str:
    return f"{passage}\n\n{question}"


def _worded(request: JudgeRequest, question: Question) -> str:
    return _prompt(request.passage_of(question), question.text)


def _verdict(outcome: float | str, request: JudgeRequest) -> Verdict:
    if not isinstance(outcome, str):
        if 0 <= outcome <= 1:
            return Verdict(probability=outcome)
        outcome = "the judge's output is not a number. Check its weights, or choose another."
    return Verdict(probability=None, error=f"{request.where or 'An answer'}: {outcome}")
