"""A run's pass rate, corrected for its grader's errors by the labels that were drawn at random."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from memobench.grading.score import Scores
from memobench.results.frames import GradedRun
from memobench.results.labelled import Labelled, cluster_of, consensus
from memobench.stats.correction import Stratum, corrected_rate
from memobench.stats.proportions import effective_size
from memobench.store.names import command
from memobench.store.records import Grade

# With fewer, the interval is too wide to say anything, and wider than it need be.
MIN_LABELS = 10


@dataclass(frozen=True)
class Corrected:
    """`labels` counts the answers in the random sample. Without a rate, `reason` says why."""

    rate: float | None
    interval: tuple[float, float] | None
    labels: int
    reason: str | None = None


def correct(graded: GradedRun, labelled: Sequence[Labelled]) -> Corrected:
    """From a run's task labels. The grader's word on clarity and discipline stands."""
    grades = {
        (grade.case, grade.repeat): grade
        for grade in graded.run.grades(graded.grading.id)
        if grade.outcome != "ungraded"
    }
    opinions: dict[tuple[str, int], list[Labelled]] = {}
    for one in labelled:
        opinions.setdefault((one.item.answer.case, one.item.answer.repeat), []).append(one)
    # Labels on every answer are as fair a sample as any, in whatever order they were given.
    everything = opinions.keys() >= grades.keys()
    agreed = {key: consensus(raters) for key, raters in opinions.items() if key in grades}
    sample = {key: x.passed for key, x in agreed.items() if x and (x.random or everything)}
    unchecked = {key for key, grade in grades.items() if grade.outcome == "unchecked"}
    # Without gold the labels are all there is, so a few will do if they cover every answer.
    if len(sample) < MIN_LABELS and not (unchecked and sample.keys() >= grades.keys()):
        reason = (
            f"it takes {MIN_LABELS} task labels drawn at random, and there are {len(sample)}. "
            f"Add some with `{command('label', graded.run.folder)} --random`"
        )
        return Corrected(None, None, len(sample), reason)
    least = graded.grading.rubric["pass_rule"]["supporting"]
    open_to_labels = {key: g for key, g in grades.items() if _supporting(g) >= least}
    strata = []
    for outcome in ("pass", "fail", "unchecked"):
        keys = [key for key, g in open_to_labels.items() if g.outcome == outcome]
        labels = [sample[key] for key in keys if key in sample]
        if outcome == "unchecked" and keys and not labels:
            reason = "no answer without gold has a label drawn at random. Add some"
            return Corrected(None, None, len(sample), reason)
        strata.append(Stratum(len(keys), len(labels), sum(labels), outcome == "pass"))
    settled = len(grades) - len(open_to_labels)
    rate, interval = corrected_rate(strata, settled, _worth(graded, list(grades.values())))
    return Corrected(rate, interval, len(sample))


def _supporting(grade: Grade) -> float:
    return round(Scores(0, grade.clarity or 0, grade.discipline or 0).supporting, 9)


def _worth(graded: GradedRun, grades: Sequence[Grade]) -> float:
    """Repeats of one case, and cases of one group, are worth less than a trial each."""
    clusters = [cluster_of(graded.run.pack.by_id[grade.case][1]) for grade in grades]
    sizes = Counter(clusters)
    passes = Counter(c for c, g in zip(clusters, grades, strict=True) if g.outcome == "pass")
    return effective_size([passes[name] for name in sizes], list(sizes.values())) / len(grades)
