"""Where a rater's labels stand."""

from dataclasses import dataclass

from memobench.analysis.accuracy import Accuracy
from memobench.analysis.correction import Corrected
from memobench.packs.cases import Dimension


@dataclass(frozen=True)
class Standing:
    """One rater's labels on one dimension of a run, and what they show of its grades."""

    run: str
    rater: str
    dimension: Dimension
    answers: int
    labelled: int
    random: int
    # Labels on cases that `rubric tune` may fit on.
    for_tuning: int
    agreement: Accuracy | None
    corrected: Corrected | None
