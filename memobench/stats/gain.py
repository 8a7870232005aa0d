"""Whether one grader agrees with labels better than another, on the same answers."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

_RESAMPLES = 2000


def sign_score(gains: Sequence[int], clusters: Sequence[Hashable]) -> float:
    """The net gain in standard errors, were each cluster as likely to lose as to gain.

    It is at most the square root of the number of clusters that moved, so that many answers to
    one case are no evidence.
    """
    net: Counter[Hashable] = Counter()
    for gain, cluster in zip(gains, clusters, strict=True):
        net[cluster] += gain
    spread = sqrt(sum(gain**2 for gain in net.values()))
    return net.total() / spread if spread else 0.0


def kappa_gain_interval(
    before: Sequence[bool],
    after: Sequence[bool],
    labels: Sequence[bool],
    clusters: Sequence[Hashable],
) -> tuple[float, float] | None:
    """The 95% interval of kappa after minus kappa before, resampling the same clusters for both."""
    rows = {cluster: row for row, cluster in enumerate(dict.fromkeys(clusters))}
    if len(rows) < 2:
        return None
    cells = np.zeros((2, len(rows), 4))
    for old, new, label, cluster in zip(before, after, labels, clusters, strict=True):
        cells[0, rows[cluster], 2 * old + label] += 1
        cells[1, rows[cluster], 2 * new + label] += 1
    chances = np.full(len(rows), 1 / len(rows))
    draws = np.random.default_rng(0).multinomial(len(rows), chances, _RESAMPLES)
    gains = _kappas(draws @ cells[1]) - _kappas(draws @ cells[0])
    if np.isnan(gains).all():
        return None
    low, high = np.nanquantile(gains, [0.025, 0.975])
    return float(low), float(high)


def _kappas(tables: NDArray[np.float64]) -> NDArray[np.float64]:
    """NaN where both sides use one label."""
    fails, false_fails, false_passes, passes = tables.T
    expected = (passes + false_passes) * (false_passes + fails)
    expected += (passes + false_fails) * (false_fails + fails)
    with np.errstate(invalid="ignore"):
        return np.asarray(2 * (passes * fails - false_passes * false_fails) / expected)


def plateau_middle(errors: Sequence[int], slack: int = 0) -> int:
    """The middle of the longest stretch that holds the fewest errors and stays within `slack`.

    The edge of such a stretch lies beside one labelled answer, and its middle far from all.
    """
    best = min(errors)
    stretches: list[list[int]] = [[]]
    for position, count in enumerate(errors):
        if count <= best + slack:
            stretches[-1].append(position)
        else:
            stretches.append([])
    longest = max((s for s in stretches if any(errors[n] == best for n in s)), key=len)
    return longest[len(longest) // 2]
