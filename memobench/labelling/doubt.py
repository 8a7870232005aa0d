"""How near a grade came to going the other way."""

from math import inf, log

from memobench.grading.rubric import check_name
from memobench.judges.base import DEFAULT_THRESHOLD
from memobench.packs.cases import Dimension
from memobench.store.manifest import Grading
from memobench.store.records import CheckResult, Grade

# Served judges say 0 or 1, whose log-odds are infinite.
_EDGE = 1e-4


def certainty(
    grade: Grade | None, dimension: Dimension, card: str, grading: Grading
) -> tuple[float, float, int]:
    """A sort key that puts the most doubtful first, and answers with no verdict before those.

    On task it is the grade's `confidence`. Then comes how far, in log-odds, the judge would have to
    move to flip the dimension: a pass needs its weakest check to fall, and a fail needs every
    failed check to rise. Where rules settled it, the answer that failed fewer checks is first.
    """
    if grade is None or grade.outcome in ("ungraded", "unchecked"):
        return -1.0, 0.0, 0

    def margin(result: CheckResult) -> float:
        if result.source == "rule" or result.value is None:
            return inf
        threshold = _threshold(grading, check_name(result.id), card)
        return abs(_log_odds(result.value) - _log_odds(threshold))

    confidence = grade.confidence if dimension == "task" and grade.confidence else 1.0
    results = [result for result in grade.checks if result.dimension == dimension]
    if failed := [result for result in results if not result.passed]:
        return confidence, max(map(margin, failed)), len(failed)
    return confidence, min(map(margin, results), default=inf), 1


def _threshold(grading: Grading, name: str, card: str) -> float:
    """From the rubric as it was stored: a migrated one lacks the checks of an older grading."""
    thresholds: dict[str, float] = {}
    for checks in (grading.rubric["checks"], grading.rubric.get("cards", {}).get(card, {})):
        thresholds |= checks.get(name, {}).get("thresholds", {})
    return thresholds.get(grading.judge_name, DEFAULT_THRESHOLD)


def _log_odds(probability: float) -> float:
    held = min(max(probability, _EDGE), 1 - _EDGE)
    return log(held / (1 - held))
