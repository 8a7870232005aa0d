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
            task=0.0 if vetoed else _share(earning, "task"),
            clarity=_share(results, "clarity"),
            discipline=_share(results, "discipline"),
        )

    @property
    def supporting(self) -> float:
        return (self.clarity + self.discipline) / 2

    def score(self, rubric: Rubric) -> float:
        return rubric.weights.task * self.task + rubric.weights.supporting * self.supporting

    def passes(self, rubric: Rubric) -> bool:
        least = rubric.pass_rule
        # Rounded, as a mean of two fractions can fall a hair short of its true value.
        return self.task >= least.task and round(self.supporting, 9) >= least.supporting


def _share(results: Sequence[CheckResult], dimension: Dimension) -> float:
    """The share of a dimension's checks that pass; with none, nothing is wrong."""
    passed = [bool(result.passed) for result in results if result.dimension == dimension]
    return sum(passed) / len(passed) if passed else 1.0
