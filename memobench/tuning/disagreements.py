"""The checks and the cases behind a trial's disagreements with its labels."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from memobench.grading.rubric import check_name
from memobench.results.labelled import Labelled
from memobench.store.records import CheckResult, Grade
from memobench.tuning.graded_labels import GradedLabels

# Stands in for a check where a wrong answer passed without a word from the judge.
RULES_ALONE = "(rules alone)"


@dataclass(frozen=True)
class CheckDisagreements:
    check: str
    # Answers labelled pass that it failed.
    false_fails: int
    # Answers labelled fail, and graded pass, that the judge was asked this about.
    false_passes: int
    # Answers labelled fail that no other check failed: what switching it off would let through.
    only_catch: int


@dataclass(frozen=True)
class CaseDisagreements:
    """With one of its mistakes, as an example."""

    case: str
    card: str
    labels: int
    false_fails: int
    false_passes: int
    answer: str
    label: str
    evidence: str


@dataclass(frozen=True)
class MustDisagreements:
    """A case's sentence that failed right answers or let wrong ones pass, with one of them."""

    case: str
    # must or must_not
    field: str
    text: str
    false_fails: int
    false_passes: int
    answer: str
    label: str


def by_check(trial: GradedLabels) -> list[CheckDisagreements]:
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
    counted = (
        CheckDisagreements(n, fails[n], passes[n], catches[n]) for n in sorted({*fails, *passes})
    )
    return sorted(counted, key=lambda row: -row.false_fails - row.false_passes)


def by_case(trial: GradedLabels) -> list[CaseDisagreements]:
    """Those with a mistake, the worst first. Several on one case often mean a badly put `must`."""
    sizes = Counter(one.item.case.id for one in trial.answers)
    mistakes: dict[str, list[int]] = {}
    for index in trial.mistakes:
        if trial.predicted[index] is not None:
            mistakes.setdefault(trial.answers[index].item.case.id, []).append(index)
    counted = []
    for case, indices in sorted(mistakes.items(), key=lambda entry: -len(entry[1])):
        example = trial.answers[indices[0]]
        false_fails = sum(trial.answers[index].passed for index in indices)
        evidence = (f"{result.id}: {result.evidence}" for result in _deciding(trial, indices[0]))
        counted.append(
            CaseDisagreements(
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
    return counted


def by_must(trial: GradedLabels) -> list[MustDisagreements]:
    """The worst first. A wrong answer that passed is laid to the `must` that it met least well."""
    mistakes: dict[tuple[str, str, str], list[Labelled]] = {}
    for index in trial.mistakes:
        one = trial.answers[index]
        if one.dimension == "task" and trial.predicted[index] is not None:
            for field, text in _musts(one, trial.grades[index]):
                mistakes.setdefault((one.item.case.id, field, text), []).append(one)
    return [
        MustDisagreements(
            *place,
            false_fails=sum(one.passed for one in wrong),
            false_passes=sum(not one.passed for one in wrong),
            answer=wrong[0].item.answer.answer,
            label="pass" if wrong[0].passed else "fail",
        )
        for place, wrong in sorted(mistakes.items(), key=lambda entry: -len(entry[1]))
    ]


def _musts(one: Labelled, grade: Grade) -> list[tuple[str, str]]:
    case = one.item.case
    sentences = {
        f"{check}:{number}": (field, text)
        for check, field in (("must", "must"), ("must_words", "must"), ("must_not", "must_not"))
        for number, text in enumerate(getattr(case, field), 1)
    }
    results = [result for result in grade.checks if result.id in sentences]
    if one.passed:
        return [sentences[result.id] for result in results if not result.passed]
    musts = [result for result in results if sentences[result.id][0] == "must"]
    musts.sort(key=lambda result: 1.0 if result.value is None else result.value)
    return [sentences[result.id] for result in musts[:1]]


def _deciding(trial: GradedLabels, index: int) -> Iterator[CheckResult]:
    """The checks that failed an answer, or else the judge's checks that let it pass."""
    dimension, said = trial.answers[index].dimension, trial.predicted[index]
    for result in trial.grades[index].checks:
        counts = result.dimension == dimension or (dimension == "task" and result.veto)
        if counts and (result.source == "judge" if said else result.passed is False):
            yield result
