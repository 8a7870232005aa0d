"""A run's saved labels beside its answers, and the pass rate that they correct."""

from collections.abc import Iterator, Sequence

from memobench.grading.grader import Item
from memobench.packs.cases import Pack
from memobench.results.corrected_rate import Corrected, correct
from memobench.results.frames import GradedRun
from memobench.results.labelled import Labelled
from memobench.store.folder import RunsFolder
from memobench.store.labels import Label, LabelStore
from memobench.store.records import Answer
from memobench.store.run import Run


def corrected_rates(graded_runs: Sequence[GradedRun], folder: RunsFolder) -> dict[str, Corrected]:
    """By run id, for the runs that have task labels. With no labels, no run is read."""
    by_run: dict[str, list[Label]] = {}
    for label in LabelStore(folder).current():
        if label.dimension == "task":
            by_run.setdefault(label.run, []).append(label)
    return {
        graded.run.id: correct(graded, [x for _, x in labelled_answers(graded.run, labels) if x])
        for graded in graded_runs
        if (labels := by_run.get(graded.run.id))
    }


def labelled_answers(run: Run, labels: Sequence[Label]) -> Iterator[tuple[Label, Labelled | None]]:
    """Each of a run's labels with its answer, or with None if that has changed."""
    answers = {(answer.case, answer.repeat): answer for answer in run.answers()}
    unsplit = is_unsplit(run.pack)
    for label in labels:
        yield label, saved_label(label, run.pack, answers.get((label.case, label.repeat)), unsplit)


def is_unsplit(pack: Pack) -> bool:
    stated = any("split" in case.model_fields_set for _, case in pack.items())
    return pack.status == "custom" and not stated


def saved_label(label: Label, pack: Pack, answer: Answer | None, unsplit: bool) -> Labelled | None:
    if answer is None or label.case not in pack.by_id:
        return None
    card, case = pack.by_id[label.case]
    if not label.fits(case, answer):
        return None
    return Labelled(
        Item(card, case, answer),
        label.passed,
        label.dimension,
        model=label.model,
        kind="real",
        rater_type=label.rater_type,
        random=label.random,
        unsplit=unsplit,
        pack=pack,
    )
