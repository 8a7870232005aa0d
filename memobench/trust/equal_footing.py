"""Judges against labels with no head start: each gets thresholds that are fitted the same way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from memobench.grading.rubric import Rubric, check_name
from memobench.judges.base import Judge
from memobench.stats.accuracy import Accuracy, accuracy
from memobench.stats.thresholds import cross_validated
from memobench.trust.judge_comparison_figures import Entry, JudgeComparison

# With fewer labelled cases, a fold is too small to fit on.
MIN_CASES = 10


def on_equal_footing(
    found: JudgeComparison, entries: Sequence[Entry], judges: Mapping[str, Judge], rubric: Rubric
) -> JudgeComparison:
    """`judges` are by their names in `found`. No judge is asked anything."""
    labelled = [
        entry
        for entry in entries
        if entry.label is not None and all(g.task is not None for g in entry.grades.values())
    ]
    rows = found.judges
    if len({e.cluster for e in labelled}) >= MIN_CASES and len({e.label for e in labelled}) > 1:
        names = {name: judge.name for name, judge in judges.items()}
        rows = [
            replace(row, refitted=_refitted(labelled, row.judge, names.get(row.judge, ""), rubric))
            for row in rows
        ]
    return replace(found, judges=rows, unequal=list(_unequal(judges, rubric)))


def _refitted(entries: Sequence[Entry], shown_as: str, judge: str, rubric: Rubric) -> Accuracy:
    columns = {name: n for n, name in enumerate(rubric.judge_checks(), 1)}
    # The first column is for the rules, which no threshold moves.
    chances = np.ones((len(entries), 1 + len(columns)))
    for row, entry in zip(chances, entries, strict=True):
        for result in entry.grades[shown_as].checks:
            if result.dimension != "task" and not result.veto:
                continue
            column, chance = 0, float(bool(result.passed))
            if result.source == "judge" and result.value is not None:
                name = check_name(result.id)
                yes = result.value >= rubric.check(name, entry.item.card.id).threshold(judge)
                column = columns[name]
                chance = result.value if yes == result.passed else 1 - result.value
            row[column] = min(row[column], chance)
    labels, clusters = [bool(e.label) for e in entries], [e.cluster for e in entries]
    return accuracy(cross_validated(chances, labels, clusters), labels, clusters)


def _unequal(judges: Mapping[str, Judge], rubric: Rubric) -> Iterator[str]:
    """What favours one judge in the grades as they are."""
    overrides = (override for own in rubric.cards.values() for override in own.values())
    named = {name for check in rubric.checks.values() for name in check.thresholds}
    named |= {name for override in overrides for name in override.thresholds}
    fitted = [name for name, judge in judges.items() if judge.name in named]
    if fitted and (others := [name for name in judges if name not in fitted]):
        yield f"The rubric has thresholds for {', '.join(fitted)}, none for {', '.join(others)}."
    for name, judge in judges.items():
        left_out = judge.skips & rubric.judge_checks().keys()
        if any(left_out - other.skips for other in judges.values()):
            yield f"{name} skips {', '.join(sorted(left_out))}, which another judge is asked."
