"""What every judge offers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from memobench.judges.excerpt import excerpt
from memobench.stats.calibration import recentred
from memobench.store.records import Record, Usage

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True)
class Question:
    """One yes/no question about a passage, worded by the rubric."""

    id: str
    # Empty for a question about the answer in its context.
    passage: str
    text: str
    # By judge name, for a panel to apply each member's own. No part of a cache key.
    thresholds: Mapping[str, float] = field(default_factory=dict, compare=False)
    # The `must` or `must_not` that `text` asks about.
    claim: str = ""
    passes_on_yes: bool = True
    on_task: bool = True

    @property
    def check(self) -> str:
        return self.id.partition(":")[0]

    def chance_of_yes(self, probability: float, judge: str) -> float:
        """On a scale where this judge's threshold is 0.5."""
        return recentred(probability, self.thresholds.get(judge, DEFAULT_THRESHOLD))


@dataclass(frozen=True)
class JudgeRequest:
    """The open questions about one answer. Some judges read each with its passage alone."""

    questions: tuple[Question, ...]
    # Names the case in error messages.
    where: str = ""
    # For a judge that reads context.
    answer: str = ""
    instruction: str = ""
    memo: str = ""
    reference: str = ""
    # The right choice and the musts, a line each.
    criteria: str = ""

    def asking(self, questions: Iterable[Question]) -> "JudgeRequest":
        return replace(self, questions=tuple(questions))

    def passage_of(self, question: Question) -> str:
        """For a judge that reads nothing but a passage."""
        if question.passage:
            return question.passage
        parts = {
            "Memo": excerpt(self.memo, f"{self.answer} {self.reference} {self.criteria}"),
            "Instruction": self.instruction,
            "Reference": self.reference,
            "Answer": self.answer,
        }
        return "\n".join(f"{name}: {text}" for name, text in parts.items() if text)


class Verdict(Record):
    """The probability of yes, or None with an `error` when the judge failed to reply."""

    probability: float | None
    reason: str = ""
    error: str | None = None
    # Whether a cascade's second judge gave it.
    escalated: bool = False


class Judge(Protocol):
    name: str
    # Whether a verdict depends on the request's context as well as on its question.
    reads_context: bool
    # The checks that this judge cannot answer, which are left out.
    skips: frozenset[str]

    def fingerprint(self) -> dict[str, Any]:
        """All that changes this judge's verdicts, as JSON. Loads no weights and holds no key."""

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        """Yield (index, a verdict for each question) once for each request, as it finishes."""

    def usage(self) -> Usage: ...

    def close(self) -> None:
        """Free the weights."""


def chance_of_passing(
    questions: Sequence[Question], verdicts: Sequence[Verdict], judge: str
) -> float:
    """That of the weakest task question: they err together, so a product would read too low."""
    chances = [1.0]
    for question, verdict in zip(questions, verdicts, strict=True):
        if question.on_task and verdict.probability is not None:
            yes = question.chance_of_yes(verdict.probability, judge)
            chances.append(yes if question.passes_on_yes else 1 - yes)
    return min(chances)
