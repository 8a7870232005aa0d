"""95% intervals of Cohen's kappa, resampling whole clusters, such as cases, with a fixed seed."""

import warnings
from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_RESAMPLES = 2000
# Clusters drawn at a time, which bounds the memory.
_AT_ONCE = 500_000


def kappa_interval(
    a: Sequence[bool], b: Sequence[bool], clusters: Sequence[Hashable]
) -> tuple[float, float] | None:
    """None where resampling shows no spread, as with one cluster or no disagreement.

    An interval of no width would claim a certainty that the data do not give.
    """
    found = _interval(_kappas, _tables(a, b, clusters))
    return found if found and found[0] < found[1] else None


def kappa_gain_interval(
    before: Sequence[bool],
    after: Sequence[bool],
    labels: Sequence[bool],
    clusters: Sequence[Hashable],
) -> tuple[float, float] | None:
    """Of kappa after minus kappa before, resampling the same clusters for both."""
    both = np.hstack([_tables(said, labels, clusters) for said in (before, after)])
    return _interval(lambda totals: _kappas(totals[..., 4:]) - _kappas(totals[..., :4]), both)


def _tables(a: Sequence[bool], b: Sequence[bool], clusters: Sequence[Hashable]) -> Floats:
    """A row a cluster: how often neither, only `b`, only `a` and both said yes."""
    rows: dict[Hashable, list[int]] = {}
    for x, y, cluster in zip(a, b, clusters, strict=True):
        rows.setdefault(cluster, [0, 0, 0, 0])[2 * x + y] += 1
    return np.array(list(rows.values()), dtype=float).reshape(-1, 4)


def _kappas(tables: Floats) -> Floats:
    """NaN where both sides use one label."""
    neither, only_b, only_a, both = tables.T
    expected = (both + only_a) * (only_a + neither) + (both + only_b) * (only_b + neither)
    return np.asarray(2 * (both * neither - only_a * only_b) / expected)


def _interval(statistic: Callable[[Floats], Floats], rows: Floats) -> tuple[float, float] | None:
    if len(rows) < 2:
        return None
    # The import takes a second.
    from scipy.stats import bootstrap

    # Sorted, so that the order of the answers does not move the interval.
    rows = rows[np.lexsort(rows.T)]
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        drawn = bootstrap(
            (np.arange(len(rows)),),
            lambda chosen, axis: statistic(np.einsum("...ij->...j", rows.take(chosen, axis=0))),
            n_resamples=_RESAMPLES,
            batch=max(1, _AT_ONCE // len(rows)),
            method="percentile",
            rng=np.random.default_rng(0),
        ).bootstrap_distribution
    # scipy's own interval is NaN as soon as one resample has no kappa.
    if np.isnan(drawn).all():
        return None
    low, high = np.nanquantile(drawn, [0.025, 0.975])
    return float(low), float(high)
