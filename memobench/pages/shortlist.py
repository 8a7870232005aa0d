"""The leaderboard's first sentence: the smallest model that is good enough."""

from collections.abc import Mapping, Sequence

from memobench.models.opening import BASELINE
from memobench.render.blocks import gigabytes, percent, percent_range
from memobench.results.remarks import FEW_CASES
from memobench.results.summaries import Summary

GOOD_ENOUGH = 0.85


def shortlist(group: Sequence[Summary], names: Mapping[str, str], target: float) -> tuple[str, str]:
    """A headline, and what supports it. `group` is one ranking, best first."""
    models = [s for s in group if not s.model.startswith(BASELINE)]
    complete = [s for s in models if s.complete and s.graded]
    if not models:
        return "Only baselines so far", "Run a model to see whether it beats them."
    if not complete:
        return "No model's run is complete", "Grade the rest before you choose one."
    if group[0].cases < FEW_CASES:
        best = complete[0]
        return "Too few cases to choose a model", f"{names[best.run]} {_passes(best)}."
    enough = [s for s in complete if (s.pass_rate or 0) >= target]
    if not enough:
        best = complete[0]
        return (
            f"No model reaches {percent(target)}",
            f"The best, {names[best.run]}, {_passes(best)}.",
        )
    if len(enough) > 1 and not all(s.usage.model_bytes for s in enough):
        best = enough[0]
        return (
            f"{len(enough)} models reach {percent(target)}",
            f"Not all have a known size. The best, {names[best.run]}, {_passes(best)}.",
        )
    pick = min(enough, key=lambda s: s.usage.model_bytes or 0)
    size = f" Its weights take {gigabytes(pick.usage.model_bytes)}." * bool(pick.usage.model_bytes)
    unsure = pick.interval is not None and pick.interval[0] < target
    doubt = " Its interval reaches below the target, so it may fall short." * unsure
    which = "smallest" if len(enough) > 1 else "only"
    return (
        f"{names[pick.run]} is the {which} model that reaches {percent(target)}",
        f"It {_passes(pick)}.{size}{doubt}",
    )


def _passes(summary: Summary) -> str:
    text = f"passes {percent(summary.pass_rate)} ({percent_range(summary.interval)})"
    if summary.over_baseline is None:
        return text
    gap = round(summary.over_baseline * 100)
    side = f"{abs(gap)} points {'above' if gap > 0 else 'below'}" if gap else "level with"
    return f"{text}, {side} the rule baseline"
