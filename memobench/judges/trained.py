"""A small encoder with our own adapter, which has an output for each of the rubric's questions."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memobench.errors import InputError
from memobench.files.digests import file_digest
from memobench.files.shipped import SHIPPED
from memobench.judges.base import Judge, JudgeRequest, Verdict
from memobench.judges.meter import Meter
from memobench.judges.settings import JudgeSettings
from memobench.judges.trained_input import HEADS, readings
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import Checkpoint, find_checkpoint
from memobench.progress import SILENT, Progress
from memobench.store.records import Usage

if TYPE_CHECKING:
    from memobench.models.mlx.deberta import Deberta

# Each side of a pair. Excerpts keep ordinary text well below it.
_MOST_TOKENS = 640
_BATCH_TOKENS = 1024
# Answers sorted and batched together. More pad less, but an interrupt loses up to this many.
_WINDOW = 96

Pair = tuple[str, str]


class TrainedJudge:
    reads_context = True

    def __init__(
        self, settings: JudgeSettings, general: Callable[[], Judge], progress: Progress = SILENT
    ) -> None:
        """`general` opens the judge that answers a rubric's own questions, if there are any."""
        self.name = settings.name or settings.model
        self.skips = frozenset(settings.skips)
        self._settings, self._progress = settings, progress
        self._open_general = general
        self._general: Judge | None = None
        self._loaded: tuple[Any, Deberta] | None = None
        self._meter = Meter()

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return find_checkpoint(self._settings.model, self._settings.revision, self._progress)

    @cached_property
    def _adapter(self) -> Path:
        return find_adapter(self._settings)

    def fingerprint(self) -> dict[str, Any]:
        """The same on every machine, since routes differ only by rounding in float32."""
        pinned = self._settings.model_dump(include={"model", "revision"})
        return {
            "type": "trained",
            **(pinned if self._settings.revision else self._checkpoint.identity()),
            "adapter": file_digest(self._adapter),
            "general": self._settings.general,
        }

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        others = self._ask_general(requests)
        for start in range(0, len(requests), _WINDOW):
            window = requests[start : start + _WINDOW]
            reads = {
                (n, q): readings(r, q)
                for n, r in enumerate(window)
                for q in r.questions
                if q.check in HEADS
            }
            pairs = dict.fromkeys(pair for read in reads.values() for pair, _ in read)
            logits = self._read(list(pairs))
            for n, request in enumerate(window):
                yield (
                    start + n,
                    [
                        _verdict(min(logits[pair][head] for pair, head in reads[n, q]))
                        if q.check in HEADS
                        else others[start + n].pop(0)
                        for q in request.questions
                    ],
                )

    def _ask_general(self, requests: Sequence[JudgeRequest]) -> dict[int, list[Verdict]]:
        own = [r.asking(q for q in r.questions if q.check not in HEADS) for r in requests]
        if not any(request.questions for request in own):
            return {}
        self.close()
        self._general = self._general or self._open_general()
        verdicts = dict(self._general.ask(own))
        self._general.close()
        return verdicts

    def _read(self, pairs: list[Pair]) -> dict[Pair, list[float]]:
        if not pairs:
            return {}
        tokenizer, network = self._load()
        logits: dict[Pair, list[float]] = {}
        tokens = {pair: encode(tokenizer, pair) for pair in pairs}
        pairs.sort(key=lambda pair: len(tokens[pair]))
        while pairs:
            count = max(1, _BATCH_TOKENS // len(tokens[pairs[-1]]))
            batch, pairs = pairs[-count:], pairs[:-count]
            started = time.perf_counter()
            with machine.few_spare_buffers():
                rows = network.logits([tokens[pair] for pair in batch]).tolist()
            logits.update(zip(batch, rows, strict=True))
            self._meter.add(time.perf_counter() - started, sum(len(tokens[p]) for p in batch))
        return logits

    def _load(self) -> tuple[Any, "Deberta"]:
        if self._loaded is None:
            machine.route()
            checkpoint = self._checkpoint
            from memobench.models.mlx.deberta import Deberta, load_tokenizer

            machine.announce(checkpoint.name, 4 * checkpoint.parameters(), self._progress)
            self._loaded = load_tokenizer(checkpoint), Deberta(checkpoint, self._adapter)
        return self._loaded

    def usage(self) -> Usage:
        return self._meter.usage()

    def close(self) -> None:
        if self._loaded is not None:
            self._loaded = None
            machine.release()


def find_adapter(settings: JudgeSettings) -> Path:
    judge, name = settings.name or settings.model, settings.adapter or ""
    for path in (SHIPPED / "judges" / name, Path(name).expanduser()):
        if path.is_file():
            return path
    raise InputError(f"The judge {judge} has no adapter file at {name}. Check the path.")


def encode(tokenizer: Any, pair: Pair) -> list[int]:
    sides = [tokenizer.encode(side, add_special_tokens=False) for side in pair]
    for side in sides:
        side.truncate(_MOST_TOKENS)
    return list(tokenizer.post_process(*sides).ids)


def _verdict(logit: float) -> Verdict:
    if math.isnan(logit):
        return Verdict(
            probability=None, error="The judge's output is not a number. Check its weights."
        )
    return Verdict(probability=0.5 + math.tanh(logit / 2) / 2)
