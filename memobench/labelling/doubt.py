"""How near a grade came to going the other way."""

from math import inf, log

from memobench.grading.rubric import Rubric, check_name
from memobench.packs.cases import Dimension
from memobench.store.records import CheckResult, Grade

# Served judges say 0 or 1, whose log-odds are infinite.
_EDGE = 1e-4


def certainty(
    grade: Grade | None, dimension: Dimension, card: str, rubric: Rubric, judge: str
) -> tuple[float, int]:
    """A sort key that puts the most doubtful first, and answers with no verdict before those.

    It is how far, in log-odds, the judge would have to move to flip the dimension: a pass needs
    its weakest check to fall, and a fail needs every failed check to rise. Where rules settled it,
    an answer that failed fewer checks is the more doubtful.
    """
    if grade is None or grade.outcome in ("ungraded", "unchecked"):
        return -1.0, 0

    def margin(result: CheckResult) -> float:
        if result.source == "rule" or result.value is None:
            return inf
        threshold = rubric.check(check_name(result.id), card).threshold(judge)
        return abs(_log_odds(result.value) - _log_odds(threshold))

    results = [result for result in grade.checks if result.dimension == dimension]
    if failed := [result for result in results if not result.passed]:
        return max(map(margin, failed)), len(failed)
    return min(map(margin, results), default=inf), 1


def _log_odds(probability: float) -> float:
    held = min(max(probability, _EDGE), 1 - _EDGE)
    return log(held / (1 - held))
