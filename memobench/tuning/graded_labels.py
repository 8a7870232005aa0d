"""Labelled answers graded under one rubric, and how they fare under another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from memobench.grading.grader import Item
from memobench.grading.rubric import Rubric, check_name
from memobench.grading.score import Scores
from memobench.results.labelled import Labelled
from memobench.stats.accuracy import Accuracy, accuracy
from memobench.store.records import CheckResult, Grade

GradeItems = Callable[[Sequence[Item], Rubric], list[Grade]]


@dataclass(frozen=True)
class GradedLabels:
    answers: Sequence[Labelled]
    rubric: Rubric
    grades: Sequence[Grade]
    judge: str
    grade: GradeItems

    @classmethod
    def of(
        cls, answers: Sequence[Labelled], rubric: Rubric, judge: str, grade: GradeItems
    ) -> "GradedLabels":
        return cls(answers, rubric, grade([one.item for one in answers], rubric), judge, grade)

    @cached_property
    def predicted(self) -> list[bool | None]:
        return [one.predicted(g) for one, g in zip(self.answers, self.grades, strict=True)]

    @cached_property
    def right(self) -> list[bool]:
        """An ungraded answer is not right, so that no change gains by losing answers."""
        return [said == one.passed for one, said in zip(self.answers, self.predicted, strict=True)]

    @property
    def mistakes(self) -> list[int]:
        return [index for index, right in enumerate(self.right) if not right]

    @cached_property
    def clusters(self) -> list[str]:
        return [one.cluster for one in self.answers]

    @cached_property
    def heard(self) -> dict[str, list[int]]:
        """For each judge check, the answers that it may have been asked about."""
        heard: dict[str, list[int]] = {}
        for index, (one, grade) in enumerate(zip(self.answers, self.grades, strict=True)):
            names = {check_name(result.id) for result in grade.checks if result.source == "judge"}
            # A grade keeps only the rating that a case's anchors came to, not each verdict.
            for name in self.rubric.judge_checks() if one.item.case.anchors else names:
                heard.setdefault(name, []).append(index)
        return heard

    def probabilities(self, name: str) -> list[float] | None:
        """The judge's verdicts on a check, or None where anchors hide some of them."""
        if any(one.item.case.anchors for one in self.answers):
            return None
        results = (r for grade in self.grades for r in grade.checks if r.source == "judge")
        return [r.value for r in results if r.value is not None and check_name(r.id) == name]

    def agreement(self) -> Accuracy:
        return accuracy(self.predicted, [one.passed for one in self.answers], self.clusters)

    def part(self, indices: Sequence[int]) -> "GradedLabels":
        answers = [self.answers[index] for index in indices]
        return replace(self, answers=answers, grades=[self.grades[index] for index in indices])

    def under(self, rubric: Rubric) -> "GradedLabels":
        return self.of(self.answers, rubric, self.judge, self.grade)

    def at_threshold(self, name: str, value: float, card: str | None = None) -> "GradedLabels":
        """As `under`, but from the probabilities in the grades, and so at once."""
        rubric = self.rubric.with_threshold(name, self.judge, value, card)
        moves = {
            card: [r.check(name, card).threshold(self.judge) for r in (self.rubric, rubric)]
            for card in {one.item.card.id for one in self.answers}
        }
        grades, anchored = list(self.grades), []
        for index in self.heard.get(name, ()):
            item = self.answers[index].item
            if item.case.anchors:
                anchored.append(index)
            else:
                grades[index] = _moved(grades[index], name, rubric, *sorted(moves[item.card.id]))
        if anchored:
            for index, grade in zip(
                anchored, self.part(anchored).under(rubric).grades, strict=True
            ):
                grades[index] = grade
        return replace(self, rubric=rubric, grades=grades)


def _moved(grade: Grade, name: str, rubric: Rubric, low: float, high: float) -> Grade:
    """A verdict flips when the threshold passes over its probability, in either direction."""

    def crossed(result: CheckResult) -> bool:
        if result.source != "judge" or result.value is None:
            return False
        return low <= result.value < high and check_name(result.id) == name

    if grade.outcome == "ungraded" or not any(map(crossed, grade.checks)):
        return grade
    checks = tuple(_flipped(result) if crossed(result) else result for result in grade.checks)
    scores = Scores.of(checks)
    outcome = "pass" if scores.passes(rubric) else "fail"
    changes = {"checks": checks, "outcome": outcome, "score": scores.score(rubric)}
    return grade.model_copy(update=vars(scores) | changes)


def _flipped(result: CheckResult) -> CheckResult:
    subject = result.evidence.partition(": the judge says")[0]
    evidence = f"{subject}: the judge gives {result.value:.3f}"
    return result.model_copy(update={"passed": not result.passed, "evidence": evidence})
