"""Which of its gradings a run is shown under, where none is named."""

from collections import Counter
from collections.abc import Sequence

from memobench.grading.rubric import DEFAULT_RUBRIC
from memobench.judges.settings import DEFAULT_JUDGE
from memobench.store.manifest import Grading
from memobench.store.run import Run

DEFAULT_GRADING = (DEFAULT_JUDGE, DEFAULT_RUBRIC)


def ranked_gradings(
    runs: Sequence[Run], default: tuple[str, str] = DEFAULT_GRADING
) -> list[Grading]:
    """The default judge's first, so that trying another judge changes no ranking.

    Then the one that most runs have, the default rubric's, and the one used last.
    """
    every = sorted((g for run in runs for g in run.gradings()), key=lambda grading: grading.used)
    having = Counter(grading.id for grading in every)
    judge, rubric = default
    return sorted(
        {grading.id: grading for grading in every}.values(),
        key=lambda g: (g.judge_name == judge, having[g.id], g.rubric_name == rubric, g.used),
        reverse=True,
    )


def leading_gradings(
    runs: Sequence[Run], default: tuple[str, str] = DEFAULT_GRADING
) -> dict[Run, Grading]:
    """For each graded run, its grading that ranks first among the runs of the same cases."""
    alike: dict[str, list[Run]] = {}
    for run in runs:
        alike.setdefault(run.manifest.cases_hash, []).append(run)
    leading = {}
    for group in alike.values():
        order = {grading.id: n for n, grading in enumerate(ranked_gradings(group, default))}
        for run in group:
            if own := run.gradings():
                leading[run] = min(own, key=lambda grading: order.get(grading.id, len(order)))
    return leading
