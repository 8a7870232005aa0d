"""A quick judge for every answer, and a stronger one for the answers that it doubts."""

from collections.abc import Iterator, Sequence
from typing import Any

from memobench.judges.base import Judge, JudgeRequest, Question, Verdict, chance_of_passing
from memobench.judges.panel import Members
from memobench.progress import SILENT, Progress


class Cascade(Members):
    """Each member is read against its own threshold, so the cascade's yes begins at 0.5."""

    def __init__(
        self, name: str, members: Sequence[Judge], confidence: float, progress: Progress = SILENT
    ) -> None:
        super().__init__(name, members, progress)
        self.skips = members[0].skips
        self._confidence = confidence

    def fingerprint(self) -> dict[str, Any]:
        return {"type": "cascade", "confidence": self._confidence, **super().fingerprint()}

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        first, second = self._members
        doubted: list[tuple[int, list[Verdict]]] = []
        for index, verdicts in self._ask(first, requests):
            questions = requests[index].questions
            chance = chance_of_passing(questions, verdicts, first.name)
            said = [_own(first, q, v, False) for q, v in zip(questions, verdicts, strict=True)]
            if max(chance, 1 - chance) < self._confidence:
                doubted.append((index, said))
            else:
                yield index, said
        again = [
            requests[index].asking(
                q for q in requests[index].questions if q.check not in second.skips
            )
            for index, _ in doubted
        ]
        for position, verdicts in self._ask(second, again) if again else ():
            index, said = doubted[position]
            new = dict(zip(again[position].questions, verdicts, strict=True))
            both = zip(requests[index].questions, said, strict=True)
            yield index, [_own(second, q, new[q], True) if q in new else old for q, old in both]


def _own(judge: Judge, question: Question, verdict: Verdict, escalated: bool) -> Verdict:
    if verdict.probability is None:
        return Verdict(probability=None, error=f"Member {judge.name}: {verdict.error}")
    reason = f"{judge.name}: {verdict.reason or f'p = {verdict.probability:.3f}'}"
    chance = question.chance_of_yes(verdict.probability, judge.name)
    return Verdict(probability=chance, reason=reason, escalated=escalated)
