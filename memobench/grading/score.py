"""From check results to scores, and from scores to pass or fail."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobench.grading.rubric import CHOICE_CHECKS, Rubric
from memobench.packs.cases import Dimension
from memobench.store.records import CheckResult


@dataclass(frozen=True)
class Scores:
    task: float
    clarity: float
    discipline: float

    @classmethod
    def of(cls, results: Sequence[CheckResult]) -> "Scores":
        vetoed = any(result.veto and not result.passed for result in results)
        earning = [r for r in results if not r.veto or r.id in CHOICE_CHECKS]
        return cls(
            task=0.0 if vetoed else _share(earning),
            clarity=_faultless(results, "clarity"),
            discipline=_faultless(results, "discipline"),
        )

    @property
    def supporting(self) -> float:
        return (self.clarity + self.discipline) / 2

    def score(self, rubric: Rubric) -> float:
        return rubric.weights.task * self.task + rubric.weights.supporting * self.supporting

    def passes(self, rubric: Rubric) -> bool:
        least = rubric.pass_rule
        return self.task >= least.task and self.supporting >= least.supporting


def _share(results: Sequence[CheckResult]) -> float:
    """The share of the task's checks that pass; with none, nothing is wrong."""
    passed = [bool(result.passed) for result in results if result.dimension == "task"]
    return sum(passed) / len(passed) if passed else 1.0


def _faultless(results: Sequence[CheckResult], dimension: Dimension) -> float:
    """1 or 0, as avoiding one fault makes up for no other."""
    return float(all(result.passed for result in results if result.dimension == dimension))
