"""What every judge offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from memobench.store.records import Record, Usage

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True)
class Question:
    """One yes/no question about a passage, worded by the rubric."""

    id: str
    passage: str
    text: str
    # By judge name, for a panel to apply each member's own. No part of a cache key.
    thresholds: Mapping[str, float] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class JudgeRequest:
    """The open questions about one answer. A local judge reads each with its passage alone."""

    questions: tuple[Question, ...]
    # Names the case in error messages.
    where: str = ""
    # Context for a hosted judge.
    answer: str = ""
    instruction: str = ""
    memo: str = ""
    reference: str = ""


class Verdict(Record):
    """The probability of yes, or None with an `error` when the judge failed to reply."""

    probability: float | None
    reason: str = ""
    error: str | None = None


class Judge(Protocol):
    name: str
    # Whether a verdict depends on the request's context as well as on its question.
    reads_context: bool

    def fingerprint(self) -> dict[str, Any]:
        """All that changes this judge's verdicts, as JSON. Loads no weights and holds no key."""

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        """Yield (index, a verdict for each question) once for each request, as it finishes."""

    def usage(self) -> Usage: ...

    def close(self) -> None:
        """Free the weights."""
