"""A quick judge for every answer, and a stronger one for the answers that it doubts."""

from collections.abc import Iterator, Sequence
from typing import Any

from memobench.judges.base import Judge, JudgeRequest, Question, Verdict, chance_of_passing
from memobench.judges.panel import Members, combined
from memobench.progress import SILENT, Progress


class Cascade(Members):
    """Each member is read against its own threshold, so the cascade's yes begins at 0.5."""

    def __init__(
        self,
        name: str,
        members: Sequence[Judge],
        confidence: float,
        progress: Progress = SILENT,
        mean: bool = False,
    ) -> None:
        """With `mean`, a doubted answer gets the mean of both verdicts, and not the second."""
        super().__init__(name, members, progress)
        self.skips = members[0].skips
        self._confidence, self._mean = confidence, mean

    def fingerprint(self) -> dict[str, Any]:
        own = {"type": "cascade", "confidence": self._confidence, "mean": self._mean}
        return own | super().fingerprint()

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        first, second = self._members
        doubted: list[tuple[int, dict[Question, Verdict]]] = []
        for index, verdicts in self._ask(first, requests):
            questions = requests[index].questions
            chance = chance_of_passing(questions, verdicts, first.name)
            said = dict(zip(questions, verdicts, strict=True))
            if max(chance, 1 - chance) < self._confidence:
                doubted.append((index, said))
            else:
                yield index, [self._verdict(q, said[q], None) for q in questions]
        again = [
            requests[index].asking(q for q in said if q.check not in second.skips)
            for index, said in doubted
        ]
        for position, verdicts in self._ask(second, again) if again else ():
            index, said = doubted[position]
            new = dict(zip(again[position].questions, verdicts, strict=True))
            yield index, [self._verdict(q, said[q], new.get(q)) for q in requests[index].questions]

    def _verdict(self, question: Question, first: Verdict, second: Verdict | None) -> Verdict:
        said = [(m.name, v) for m, v in zip(self._members, (first, second), strict=True) if v]
        verdict = combined(question, said if self._mean else said[-1:], "mean")
        escalated = second is not None and verdict.probability is not None
        return verdict.model_copy(update={"escalated": escalated})
