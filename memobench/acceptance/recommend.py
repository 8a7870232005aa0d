"""`memobench recommend`: what to ship, from saved runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memobench.acceptance.recommend_figures import DEFAULT_TARGET, Recommendation, recommendations
from memobench.errors import InputError
from memobench.progress import SILENT, Progress
from memobench.results.saved_runs import report


def recommend(
    runs: Sequence[str | Path] = (),
    target: float = DEFAULT_TARGET,
    grading: str | None = None,
    runs_dir: str | Path | None = None,
    progress: Progress = SILENT,
) -> list[Recommendation]:
    """One for each pack. Without `runs`, from every saved run."""
    found = recommendations(report(runs, grading, runs_dir, progress), as_share(target))
    if not any(one.cards for one in found):
        raise InputError("No case of these runs has gold, so there is no pass rate to choose by.")
    return [one for one in found if one.cards]


def as_share(target: float) -> float:
    """85 and 0.85 are the same target, as with --min-pass."""
    if not 0 < target <= 100:
        raise InputError(f"--target must be above 0 and at most 100, not {target:g}.")
    return target / 100 if target > 1 else target


def as_json(found: Sequence[Recommendation], target: float) -> dict[str, Any]:
    return {
        "target": as_share(target),
        "cards": [pick for one in found for pick in one.cards],
        "packs": [{k: v for k, v in vars(one).items() if k != "cards"} for one in found],
    }
