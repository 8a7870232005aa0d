"""The checks and the cases behind a trial's disagreements with its labels."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from memobench.grading.rubric import check_name
from memobench.store.records import CheckResult
from memobench.tuning.graded_labels import GradedLabels

# Stands in for a check where a wrong answer passed without a word from the judge.
RULES_ALONE = "(rules alone)"


@dataclass(frozen=True)
class CheckBlame:
    check: str
    # Answers labelled pass that it failed.
    false_fails: int
    # Answers labelled fail, and graded pass, that the judge was asked this about.
    false_passes: int
    # Answers labelled fail that no other check failed: what switching it off would let through.
    only_catch: int


@dataclass(frozen=True)
class CaseBlame:
    """With one of its mistakes, as an example."""

    case: str
    card: str
    labels: int
    false_fails: int
    false_passes: int
    answer: str
    label: str
    evidence: str


def blame_checks(trial: GradedLabels) -> list[CheckBlame]:
    """Those with a part in a mistake, the worst first."""
    fails, passes, catches = Counter[str](), Counter[str](), Counter[str]()
    for index, one in enumerate(trial.answers):
        said = trial.predicted[index]
        names = {check_name(result.id) for result in _deciding(trial, index)}
        if said is False and one.passed:
            fails.update(names)
        elif said and not one.passed:
            passes.update(names or {RULES_ALONE})
        elif said is False and len(names) == 1:
            catches.update(names)
    blamed = (CheckBlame(n, fails[n], passes[n], catches[n]) for n in sorted({*fails, *passes}))
    return sorted(blamed, key=lambda blame: -blame.false_fails - blame.false_passes)


def blame_cases(trial: GradedLabels) -> list[CaseBlame]:
    """Those with a mistake, the worst first. Several on one case often mean a badly put `must`."""
    sizes = Counter(one.item.case.id for one in trial.answers)
    mistakes: dict[str, list[int]] = {}
    for index in trial.mistakes:
        if trial.predicted[index] is not None:
            mistakes.setdefault(trial.answers[index].item.case.id, []).append(index)
    blamed = []
    for case, indices in sorted(mistakes.items(), key=lambda entry: -len(entry[1])):
        example = trial.answers[indices[0]]
        false_fails = sum(trial.answers[index].passed for index in indices)
        evidence = (f"{result.id}: {result.evidence}" for result in _deciding(trial, indices[0]))
        blamed.append(
            CaseBlame(
                case=case,
                card=example.item.card.id,
                labels=sizes[case],
                false_fails=false_fails,
                false_passes=len(indices) - false_fails,
                answer=example.item.answer.answer,
                label="pass" if example.passed else "fail",
                evidence=next(evidence, "no check found a fault"),
            )
        )
    return blamed


def _deciding(trial: GradedLabels, index: int) -> Iterator[CheckResult]:
    """The checks that failed an answer, or else the judge's checks that let it pass."""
    dimension, said = trial.answers[index].dimension, trial.predicted[index]
    for result in trial.grades[index].checks:
        counts = result.dimension == dimension or (dimension == "task" and result.veto)
        if counts and (result.source == "judge" if said else result.passed is False):
            yield result
