"""Thresholds for several checks that must all pass, fitted to labels by cross-validation."""

from collections.abc import Sequence

import numpy as np

from memobench.stats.confidence import Flags, Floats
from memobench.stats.gain import plateau_middle

# Close together near 0 and 1, where a small judge puts most of its probabilities.
_LOW = (0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2)
THRESHOLDS = (*_LOW, *(n / 20 for n in range(5, 16)), *(round(1 - p, 3) for p in reversed(_LOW)))
FOLDS = 5
_SWEEPS = 2


def cross_validated(chances: Floats, labels: Sequence[bool], clusters: Sequence[str]) -> list[bool]:
    """Whether each row passes, at thresholds that were fitted without its cluster.

    `chances` has a column for each check, holding the probability that the row passes it.
    """
    order = {cluster: n for n, cluster in enumerate(sorted(set(clusters)))}
    folds = np.array([order[cluster] % FOLDS for cluster in clusters])
    truth, passed = np.array(labels), np.zeros(len(labels), dtype=bool)
    for fold in range(FOLDS):
        held = folds == fold
        passed[held] = _passes(chances[held], _fitted(chances[~held], truth[~held]))
    return [bool(one) for one in passed]


def _fitted(chances: Floats, labels: Flags) -> Floats:
    """One check at a time, from several starts, as a strict check hides another's mistakes."""

    def errors(thresholds: Floats) -> int:
        return int((_passes(chances, thresholds) != labels).sum())

    def descended(start: float) -> Floats:
        thresholds = np.full(chances.shape[1], start)
        for check in list(np.eye(len(thresholds), dtype=bool)) * _SWEEPS:
            trials = [np.where(check, value, thresholds) for value in THRESHOLDS]
            best = trials[plateau_middle(list(map(errors, trials)))]
            thresholds = min(thresholds, best, key=errors)
        return thresholds

    shared = plateau_middle([errors(np.array(value)) for value in THRESHOLDS])
    return min(map(descended, (0.5, THRESHOLDS[shared], THRESHOLDS[0])), key=errors)


def _passes(chances: Floats, thresholds: Floats) -> Flags:
    return np.asarray((chances >= thresholds).all(axis=1))
