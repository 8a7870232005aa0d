"""Several judges as one."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from statistics import fmean
from typing import Any, Literal, Self

from memobench.judges.base import Judge, JudgeRequest, Question, Verdict
from memobench.progress import SILENT, Progress
from memobench.store.records import Usage


class Members:
    """What a panel and a cascade share."""

    def __init__(self, name: str, members: Sequence[Judge], progress: Progress) -> None:
        self.name = name
        self.reads_context = any(member.reads_context for member in members)
        self._members = members
        self._progress = progress

    def fingerprint(self) -> dict[str, Any]:
        # A member's name picks its thresholds.
        members = [{"name": m.name, **m.fingerprint()} for m in self._members]
        skips = {m.name: sorted(m.skips) for m in self._members if m.skips}
        return {"members": members} | ({"skips": skips} if skips else {})

    def with_members(self, replaced: Callable[[Judge], Judge]) -> Self:
        """A silent copy, with another judge in each member's place."""
        other = copy(self)
        other._members, other._progress = list(map(replaced, self._members)), SILENT
        return other

    def usage(self) -> Usage:
        # A member whose verdicts were all in the cache reports nothing, which is not "unknown".
        used = [usage for member in self._members if (usage := member.usage()) != Usage()]
        totals: dict[str, Any] = {}
        for name in ("seconds", "cost", "prompt_tokens", "completion_tokens"):
            parts = [getattr(usage, name) for usage in used]
            totals[name] = sum(parts) if parts and None not in parts else None
        return Usage(
            **totals,
            peak_memory=max((usage.peak_memory or 0 for usage in used), default=0) or None,
            warnings=tuple(warning for usage in used for warning in usage.warnings),
        )

    def close(self) -> None:
        for member in self._members:
            member.close()

    def _ask(
        self, member: Judge, requests: Sequence[JudgeRequest]
    ) -> Iterator[tuple[int, list[Verdict]]]:
        # Only one member's weights are in memory at a time.
        for other in self._members:
            if other is not member:
                other.close()
        self._progress.note(f"{self.name}: asking {member.name}.")
        return member.ask(requests)


class Panel(Members):
    """Each member is read against its own threshold, so the panel's yes begins at 0.5."""

    def __init__(
        self,
        name: str,
        members: Sequence[Judge],
        combine: Literal["vote", "mean"],
        progress: Progress = SILENT,
    ) -> None:
        super().__init__(name, members, progress)
        self.skips = frozenset.union(*(member.skips for member in members))
        self._combine = combine

    def fingerprint(self) -> dict[str, Any]:
        return {"type": "panel", "combine": self._combine, **super().fingerprint()}

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        names = [member.name for member in self._members]
        earlier = [dict(self._ask(member, requests)) for member in self._members[:-1]]
        for index, last in self._ask(self._members[-1], requests):
            by_member = [*(found[index] for found in earlier), last]
            verdicts = [
                combined(question, list(zip(names, said, strict=True)), self._combine)
                for question, *said in zip(requests[index].questions, *by_member, strict=True)
            ]
            yield index, verdicts


def combined(
    question: Question, said: Sequence[tuple[str, Verdict]], combine: Literal["vote", "mean"]
) -> Verdict:
    """One verdict from those of the named judges."""
    chances, reasons = [], []
    for name, verdict in said:
        if verdict.probability is None:
            return Verdict(probability=None, error=f"Member {name}: {verdict.error}")
        chances.append(question.chance_of_yes(verdict.probability, name))
        why = verdict.reason or f"p = {verdict.probability:.3f}"
        reasons.append(f"{name} says {'yes' if chances[-1] >= 0.5 else 'no'}: {why}")
    probability = fmean(chances)
    if combine == "vote":
        # The mean counts as less than one more vote: it breaks a tie and overturns no majority.
        votes = sum(chance >= 0.5 for chance in chances)
        probability = (votes + probability) / (len(chances) + 1)
    return Verdict(probability=probability, reason="; ".join(reasons))
