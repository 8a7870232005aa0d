"""Making, finding and reading runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.packs.cases import Pack
from memobench.progress import SILENT, Progress
from memobench.results.frames import GradedRun
from memobench.results.gradings import leading_gradings
from memobench.results.results import Results
from memobench.results.saved_labels import corrected_rates
from memobench.results.summaries import RULE_BASELINE
from memobench.store.folder import RunsFolder, runs_in, slug
from memobench.store.manifest import Manifest
from memobench.store.run import Run, cases_hash


def load_run(run: Run | str | Path, runs_dir: str | Path | None = None) -> Run:
    """Open a saved run by its id, a part of its id, its folder, or `latest`."""
    return run if isinstance(run, Run) else RunsFolder(runs_dir).find(run)


def load_graded(
    run: Run | str | Path, grading: str | None = None, runs_dir: str | Path | None = None
) -> GradedRun:
    opened = load_run(run, runs_dir)
    return _graded(opened, grading, RunsFolder(runs_dir))


def report(
    runs: Sequence[str | Path] = (),
    grading: str | None = None,
    runs_dir: str | Path | None = None,
    progress: Progress = SILENT,
) -> Results:
    """The named runs beside their baselines, or else every run that has such a grading."""
    folder = RunsFolder(runs_dir)
    if runs:
        named = (run for name in runs for run in folder.find_all(name, progress))
        chosen = list({run.folder: run for run in named}.values())
    else:
        found = folder.runs(progress)
        every = [run for run in found if run.gradings()]
        unfinished = [run.why_ungraded() for run in found if run not in every]
        if unfinished and not every:
            raise InputError("\n".join(unfinished))
        for why in unfinished:
            progress.warn(why)
        chosen = [run for run in every if run.find_grading(grading)]
        if not chosen:
            which = f" graded by {grading!r}" if grading else ""
            raise InputError(f"No runs{which} in {folder.path}. Make one with `memobench run`.")
        if len(chosen) < len(every):
            progress.warn(f"Left out {len(every) - len(chosen)} run(s) that have no such grades.")
    # One run by its name is shown as it was graded last.
    leading = {} if grading or len(chosen) == len(runs) == 1 else leading_gradings(chosen)
    graded = [
        _graded(run, leading[run].id if run in leading else grading, folder) for run in chosen
    ]
    if later := {run.grading().id for run in leading if run.grading() != leading[run]}:
        progress.note(f"For another grading, add --grading {' or '.join(sorted(later))}.")
    beside = [_graded(g.run, g.grading.id, folder) for g in saved_baselines(graded)]
    return results_of(graded, folder, beside)


def results_of(
    graded: Sequence[GradedRun], folder: RunsFolder, beside: Sequence[GradedRun] = ()
) -> Results:
    return Results(graded, corrected=corrected_rates([*graded, *beside], folder), beside=beside)


def baseline_runs(runs: Sequence[Run]) -> list[Run]:
    """The rule baseline's runs on the same cases, from the folders where `runs` lie."""
    cases = {run.manifest.cases_hash for run in runs}
    parents = {run.folder.parent for run in runs}
    neighbours = (run for parent in parents for run in runs_in(parent, model=RULE_BASELINE))
    return [run for run in neighbours if run.manifest.cases_hash in cases]


def saved_baselines(graded: Sequence[GradedRun]) -> list[GradedRun]:
    """The newest rule baseline for each basis among `graded` that lacks one."""
    lacking = {g.basis for g in graded}
    lacking -= {g.basis for g in graded if g.run.manifest.model == RULE_BASELINE}
    runs = baseline_runs([g.run for g in graded]) if lacking else []
    found = (GradedRun(run, grading) for run in runs for grading in run.gradings())
    return list({g.basis: g for g in found if g.basis in lacking}.values())


def describe_cases(pack: Pack) -> dict[str, Any]:
    """The manifest's fields that say which cases a run is of."""
    return {
        "pack": pack.id,
        "pack_version": pack.version,
        "pack_status": pack.status,
        "splits": tuple(sorted({case.split for _, case in pack.items()})),
        "cases_hash": cases_hash(pack),
    }


def new_manifest(identity: Any = None, **fields: Any) -> Manifest:
    """The id is a digest of the fields and `identity`, so the same command finds the same run."""
    model = slug(fields["model"].rstrip("/").rpartition("/")[2])
    return Manifest(id=f"{model}-{slug(fields['pack'])}-{digest([fields, identity])[:8]}", **fields)


def _graded(run: Run, name: str | None, folder: RunsFolder) -> GradedRun:
    grading = run.grading(name)
    # Reading a large run's cases is slow, and needless where no figure was ever saved.
    checked = folder.agreement(grading.id) and folder.agreement(grading.id, run.pack)
    return GradedRun(run, grading.model_copy(update={"agreement": checked or grading.agreement}))
