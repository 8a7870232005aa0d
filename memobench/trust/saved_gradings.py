"""The judges that have already graded the same runs, side by side. No judge is asked."""

from collections import Counter
from collections.abc import Mapping, Sequence

from memobench.grading.grader import Item
from memobench.store.manifest import Grading
from memobench.store.records import Grade
from memobench.store.run import Run
from memobench.trust.judge_check_figures import Effort, LabelSource
from memobench.trust.judge_comparison_figures import Entry, JudgeComparison, compare_grades

_NO_EFFORT = Effort(seconds=0.0, cost=0.0, verdicts=0, cached_verdicts=0)


def latest_gradings(runs: Sequence[Run]) -> dict[str, Grading]:
    """For each judge and rubric, the grading used last, under the shortest name that tells it."""
    every = sorted((g for run in runs for g in run.gradings()), key=lambda grading: grading.used)
    latest = {(g.judge_name, g.rubric_name): g for g in every}
    rubrics = Counter(judge for judge, _ in latest)
    return {
        f"{judge} + {rubric}" if rubrics[judge] > 1 else judge: grading
        for (judge, rubric), grading in sorted(latest.items())
    }


def compare_gradings(
    runs: Sequence[Run],
    gradings: Mapping[str, Grading],
    labels: Mapping[tuple[str, str, int], bool] | None = None,
) -> JudgeComparison | None:
    """Over the runs that have all these gradings. `labels` are by run, case and repeat."""
    ids = {grading.id for grading in gradings.values()}
    shared = [run for run in runs if ids <= {grading.id for grading in run.gradings()}]
    if len(gradings) < 2 or not shared:
        return None
    models = Counter(run.manifest.model for run in shared)
    entries = []
    for run in shared:
        model = run.manifest.model if models[run.manifest.model] == 1 else run.id
        saved = {
            name: {(grade.case, grade.repeat): grade for grade in run.grades(grading.id)}
            for name, grading in gradings.items()
        }
        for answer in run.answers():
            item, key = Item(*run.pack.by_id[answer.case], answer), (answer.case, answer.repeat)
            if answer.error is None and not item.case.disputed:
                absent = Grade(case=answer.case, outcome="ungraded", error="not graded yet")
                grades = {name: own.get(key, absent) for name, own in saved.items()}
                entries.append(Entry(item, model, (labels or {}).get((run.id, *key)), grades))
    rubrics = " and ".join(sorted({grading.rubric_name for grading in gradings.values()}))
    source = LabelSource(f"{len(shared)} run{'s' * (len(shared) > 1)}")
    return compare_grades(entries, dict.fromkeys(gradings, _NO_EFFORT), rubrics, source)
