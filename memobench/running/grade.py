"""Grading saved runs again, and answers that were made elsewhere."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.rows import Row
from memobench.files.validation import validate
from memobench.packs.cases import Pack
from memobench.progress import SILENT, Progress
from memobench.results.results import Results
from memobench.results.saved_runs import baseline_runs, results_of
from memobench.running.answer_rows import REQUIRED, read_answers
from memobench.running.importing import import_answers
from memobench.running.options import GradeOptions, RunOptions
from memobench.running.run import rule_baseline
from memobench.running.run_grader import Grader
from memobench.stats.accuracy import accuracy
from memobench.store.run import Run

_TABLES = (".jsonl", ".ndjson", ".json", ".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".txt")


def grade(source: Run | str | Path, *, progress: Progress = SILENT, **options: Any) -> Results:
    """Grade a saved run, or a file of answers with the columns `case`, `model` and `answer`.

    `options` are the flags of `memobench grade`, such as `cases="mine.csv"` or `judge="none"`.
    """
    chosen = validate(GradeOptions, options, "grade")
    with Grader(chosen, progress) as grader:
        if isinstance(source, Run):
            return grade_saved(grader, [source], chosen)
        path = Path(source).expanduser()
        if path.is_dir() or not (path.exists() or path.suffix.lower() in _TABLES):
            return grade_saved(grader, grader.folder.find_all(source, progress), chosen)
        rows = read_answers(path, REQUIRED, ("repeat", "label"))
        cases = chosen.all_cases(chosen.base_pack())
        return grade_rows(grader, rows, cases, chosen, path.stem)


def grade_saved(grader: Grader, runs: Sequence[Run], options: GradeOptions) -> Results:
    """Their rule baselines are graded the same way, to stand beside them."""
    if options.cases or options.card or options.split or options.quick:
        raise InputError(
            "A run is graded whole, on its own copy of the cases. --cases, --card, --split and "
            "--quick go with an answers file."
        )
    if options.pack != "core":
        grader.progress.warn(
            "--pack is ignored: a run is graded on its own copy of the cases. After editing a "
            "pack, repeat `run`, which reuses the answers to unchanged prompts."
        )
    named = {run.folder for run in runs}
    newest = {run.manifest.cases_hash: run for run in baseline_runs(runs)}
    beside = [run for run in newest.values() if run.folder not in named]
    folder = grader.folder
    own = [folder.copy_in(run) if folder.is_reference(run) else run for run in [*runs, *beside]]
    graded = grader.grade_runs(own)
    return results_of(graded[: len(runs)], grader.folder, beside=graded[len(runs) :])


def grade_rows(
    grader: Grader, rows: Sequence[Row], cases: Pack, options: GradeOptions, unnamed: str
) -> Results:
    imported = import_answers(rows, cases, options, unnamed, grader.progress)
    runs, beside = imported.runs, []
    if options.baseline:
        where = RunOptions(runs_dir=options.runs_dir)
        packs = {run.manifest.cases_hash: run.pack for run in runs}.values()
        beside = [rule_baseline(grader, pack, options.base_pack(), where) for pack in packs]
    graded = grader.grade_runs([*runs, *beside])
    results = results_of(graded[: len(runs)], grader.folder, beside=graded[len(runs) :])
    if imported.labels:
        results.label_agreement = _label_agreement(results, imported.labels)
    return results


def _label_agreement(
    results: Results, labels: dict[tuple[str, str, int], bool]
) -> dict[str, Any] | None:
    columns = ("model", "case", "repeat", "task", "cluster", "disputed")
    rows = [
        (None if task is None else task == 1, labels[model, case, repeat], cluster)
        for model, case, repeat, task, cluster, disputed in results.frame[columns].iter_rows()
        if (model, case, repeat) in labels and disputed is None
    ]
    return asdict(accuracy(*zip(*rows, strict=True))) if rows else None
