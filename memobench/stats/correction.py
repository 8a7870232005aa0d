"""A pass rate corrected for the grader's errors, from labels on a random sample of its answers.

This is two-phase sampling: the grader sorts every answer into a stratum, and the
labels show what share of each stratum is truly right.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

_DRAWS = 20_000
# The right and the wrong answers that each stratum is taken to hold before any label is seen:
# in simulation, 1/4 covers too little, and Jeffreys' 1/2 too much.
_PRIOR = 0.4


@dataclass(frozen=True)
class Stratum:
    """Answers that the grader treated alike, how many of them are labelled, and how many right."""

    size: int
    labelled: int
    right: int
    # The grader's own word, which stands where there is no label.
    graded_right: bool

    @property
    def share_right(self) -> float:
        return self.right / self.labelled if self.labelled else float(self.graded_right)


def corrected_rate(
    strata: Sequence[Stratum], settled_fails: int = 0, worth: float = 1.0, draws: int = _DRAWS
) -> tuple[float, tuple[float, float]]:
    """The rate and its 95% interval.

    `settled_fails` counts the answers that fail whatever a label says. `worth` is the share of an
    independent trial that one answer amounts to. The interval is of posterior draws: the strata's
    sizes carry the noise of the cases, and their shares that of the labels. Unlike a normal
    interval, it stays wide when a few labels happen to show no error.
    """
    strata = [stratum for stratum in strata if stratum.size]
    total = sum(stratum.size for stratum in strata) + settled_fails
    rate = sum(stratum.size * stratum.share_right for stratum in strata) / total
    random = np.random.default_rng(0)
    passing = np.zeros(draws)
    weight = random.gamma(settled_fails * worth + 2 * _PRIOR * bool(settled_fails), size=draws)
    for stratum in strata:
        size = random.gamma(stratum.size * worth + 2 * _PRIOR, size=draws)
        right, wrong = stratum.right * worth, (stratum.labelled - stratum.right) * worth
        passing += size * random.beta(right + _PRIOR, wrong + _PRIOR, size=draws)
        weight += size
    low, high = np.quantile(passing / weight, [0.025, 0.975]) if strata else (0.0, 0.0)
    return rate, (min(float(low), rate), max(float(high), rate))
