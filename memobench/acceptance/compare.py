"""Comparing two saved runs."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from memobench.acceptance.compare_figures import Comparison, comparison
from memobench.errors import InputError, unknown
from memobench.packs.cases import DIMENSIONS
from memobench.results.saved_runs import load_graded, load_run
from memobench.store.folder import RunsFolder
from memobench.store.manifest import Grading
from memobench.store.run import Run


def compare(
    baseline: Run | str | Path,
    candidate: Run | str | Path,
    *,
    grading: str | None = None,
    max_drop: float | None = None,
    shared: bool = False,
    watch: str | Sequence[str] = (),
    runs_dir: str | Path | None = None,
) -> Comparison:
    """Test a candidate run against a baseline run of the same cases.

    `grading` is an id, a judge or a rubric; without it, the latest grading that both runs have.
    No card or class may fall by more than `max_drop` points, which defaults to the pack's.
    With `shared`, the runs may differ in their cases, and those in common are compared.
    A significant drop in a dimension named in `watch` fails the candidate too.
    """
    watch = [watch] if isinstance(watch, str) else watch
    if wrong := [name for name in watch if name not in DIMENSIONS]:
        raise unknown("dimension", wrong[0], DIMENSIONS)
    if max_drop is not None and not 0 <= max_drop <= 100:
        raise InputError(f"--max-drop is {max_drop}. Give points, from 0 to 100.")
    old, new = load_run(baseline, runs_dir), load_run(candidate, runs_dir)
    common = _common_cases(old, new) if shared else None
    if not shared and old.manifest.cases_hash != new.manifest.cases_hash:
        raise InputError(
            f"These runs answered different cases: {_cases_of(old)}, but {_cases_of(new)}. Run "
            "both models on the same version of a pack, with the same --split, --card and --quick. "
            "Or give --shared, to compare the cases in common."
        )
    both = _shared_grading(old, new, grading, runs_dir)
    found = comparison(
        load_graded(old, both, runs_dir),
        load_graded(new, both, runs_dir),
        old.outline.max_drop if max_drop is None else max_drop,
        common=common,
        watch=watch,
    )
    if (summary := found.baseline.summary).complete and summary.total and not summary.graded:
        raise InputError("No case has gold, so there is no pass rate to compare. Add `expected`.")
    return found


def _common_cases(old: Run, new: Run) -> dict[str, str]:
    """From ids of `old` to those of `new`, for cases whose card, memo and gold are the same.

    Ids alone will not do: where they are row numbers, a new row changes all that follow it.
    """
    before, after = _contents(old), _contents(new)
    common = {name: name for name, content in before.items() if after.get(name) == content}
    moved: dict[tuple[str, str], list[str]] = {}
    for name, content in after.items():
        if name not in common:
            moved.setdefault(content, []).append(name)
    for name, content in before.items():
        if name not in common and moved.get(content):
            common[name] = moved[content].pop(0)
    if not common:
        raise InputError(f"These runs have no case in common: {_cases_of(old)}; {_cases_of(new)}.")
    return common


def _contents(run: Run) -> dict[str, tuple[str, str]]:
    cards = {card.id: card.model_dump_json(exclude={"cases"}) for card in run.outline.cards}
    return {c.id: (cards[c.card], c.digest) for _, c in run.pack.items() if not c.disputed}


def _cases_of(run: Run) -> str:
    manifest = run.manifest
    return (
        f"{run.id} has {len(run.pack.by_id)} of {manifest.pack} {manifest.pack_version} "
        f"({manifest.pack_status}, {' and '.join(manifest.splits)}, hash {manifest.cases_hash[:8]})"
    )


def _shared_grading(old: Run, new: Run, name: str | None, runs_dir: str | Path | None) -> str:
    earlier, later = (
        [g for g in run.gradings() if name in (None, g.id, g.judge_name, g.rubric_name)]
        for run in (old, new)
    )
    if shared := [g.id for g in later if g.id in {other.id for other in earlier}]:
        return shared[0]
    if not (earlier or later):
        # Neither has it, and the run says best what it has.
        old.grading(name)
    # An id also covers the grading rules of its day, so only grading both is sure to mend it.
    like = (later or earlier)[0]
    commands = " and ".join(f"`{_grade_command(run, like, runs_dir)}`" for run in (old, new))
    published = any(map(RunsFolder(runs_dir).is_reference, (old, new)))
    copies = ", then compare the copy that it makes" if published else ""
    raise InputError(
        f"These runs were not graded with the same judge, rubric and rules: {_gradings_of(old)}, "
        f"and {_gradings_of(new)}. Run {commands}{copies}."
    )


def _gradings_of(run: Run) -> str:
    return f"{run.id} has {', '.join(g.id for g in run.gradings()) or 'no grades'}"


def _grade_command(run: Run, like: Grading, runs_dir: str | Path | None) -> str:
    words = ["memobench", "grade", str(run.folder), "--judge", like.judge_name]
    words += ["--rubric", like.rubric_name, *(["--runs-dir", str(runs_dir)] if runs_dir else [])]
    return shlex.join(words)
