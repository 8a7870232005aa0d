"""The difference between two pass rates on the same cases, which may come in clusters."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from memobench.stats.proportions import Z95

ALPHA = 0.05
_POWER = 0.8
# Five clusters that all move one way give p = 2/32, so a significant result takes six.
FEWEST_CLUSTERS = 6
# The widest null distribution to work out. Beyond it the gains are rounded to a coarser grid.
_MOST_STEPS = 2**20
# Smaller probabilities drown in the rounding error of the Fourier transform.
_LEAST_P = 1e-12

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Paired:
    """Rates and differences run from 0 to 1, and a gain is positive."""

    cases: int
    clusters: int
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool
    # The true difference that the test would find four times in five, if it could find any.
    detectable: float | None


def paired(gains: Sequence[float], sizes: Sequence[int], grain: int = 1) -> Paired:
    """From each cluster's size in cases, and the passes it gained, in multiples of 1/`grain`."""
    gain, size = np.asarray(gains, dtype=float), np.asarray(sizes, dtype=float)
    p_value = _sign_flip_test(gain, grain)
    return Paired(
        cases=int(size.sum()),
        clusters=len(size),
        difference=round(float(gain.sum() / size.sum()), 12) + 0.0,
        interval=_interval(gain, size),
        p_value=p_value,
        significant=p_value < ALPHA,
        detectable=_detectable(gain, size),
    )


def _sign_flip_test(gain: Floats, grain: int) -> float:
    """The exact two-sided p-value. With single cases it is McNemar's exact test.

    Between equal models each cluster's gain is as likely to have had the other sign, so the total
    is a sum of binomials, one for each size of gain. scipy's `permutation_test` tries every sign
    instead, and so is exact for some twenty clusters only.
    """
    steps = np.rint(gain * min(grain, _MOST_STEPS / max(np.abs(gain).sum(), 1))).astype(int)
    if steps.sum() == 0:
        return 1.0
    steps = steps[steps != 0] // np.gcd.reduce(steps)
    lesser = int(min(steps[steps > 0].sum(), -steps[steps < 0].sum()))
    return float(np.clip(2 * _chance_of_at_most(lesser, np.abs(steps)), _LEAST_P, 1))


def _chance_of_at_most(total: int, weights: NDArray[np.int64]) -> float:
    """That the weights sum to no more than `total`, when each is taken on the toss of a coin."""
    # The usual case, for which scipy.stats and its second of import time are not needed.
    if weights.max() == 1:
        from scipy.special import bdtr

        return float(bdtr(total, len(weights), 0.5))
    from scipy.signal import fftconvolve
    from scipy.stats import binom

    chances = np.ones(1)
    for weight, n in zip(*np.unique(weights, return_counts=True), strict=True):
        part = np.zeros(n * weight + 1)
        part[::weight] = binom.pmf(np.arange(n + 1), n, 0.5)
        chances = fftconvolve(chances, part)[: total + 1]
    return float(chances.sum())


def _interval(gain: Floats, size: Floats) -> tuple[float, float]:
    """A cluster-robust 95% interval. With single cases it is Bonett and Price's.

    Two made-up clusters, one all gained and one all lost, keep it wide when few cases differ. A
    cluster larger than the rest pulls the mean towards itself, so its residual is scaled up as in
    the jackknife.
    """
    observed, typical = gain.sum() / size.sum(), size.mean()
    gain, size = np.append(gain, [typical, -typical]), np.append(size, [typical, typical])
    centre = gain.sum() / size.sum()
    leverage = (1 - 1 / len(size)) / (1 - size / size.sum())
    half = Z95 * np.linalg.norm((gain - centre * size) * leverage) / size.sum()
    low, high = min(centre - half, observed), max(centre + half, observed)
    return float(max(low, -1)), float(min(high, 1))


def _detectable(gain: Floats, size: Floats) -> float | None:
    """The normal approximation, from how often these two runs disagree.

    Runs that differ by d disagree on a share d at least, which sets a floor of z²/clusters.
    """
    if len(size) < FEWEST_CLUSTERS:
        return None
    z = Z95 + NormalDist().inv_cdf(_POWER)
    spread = sqrt(float(gain @ gain)) / float(size.sum())
    return min(1.0, max(z * spread, z**2 / len(size)))
