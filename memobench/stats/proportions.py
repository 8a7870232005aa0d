"""Intervals for a pass rate."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


def wilson(share: float, n: float) -> tuple[float, float]:
    """Wilson's 95% score interval. scipy's takes whole counts only, and `n` may be effective."""
    pull = Z95**2 / n
    centre = (share + pull / 2) / (1 + pull)
    half = Z95 * sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull)
    return max(0.0, min(centre - half, share)), min(1.0, max(centre + half, share))


def effective_size(passed: Sequence[int], sizes: Sequence[int]) -> float:
    """How many independent trials these clusters are worth (n over Kish's design effect).

    It is n when every cluster is one trial, and never more. Where the data cannot show how alike
    a cluster's trials are, they are taken to be identical.
    """
    n = sum(sizes)
    share = sum(passed) / n
    if len(sizes) == 1 or share in (0, 1):
        return n**2 / sum(size**2 for size in sizes)
    variance = sum((k - share * size) ** 2 for k, size in zip(passed, sizes, strict=True)) / n**2
    return min(n, share * (1 - share) / variance) if variance else n


def pass_interval(passed: Sequence[int], sizes: Sequence[int]) -> tuple[float, float] | None:
    """The 95% interval of the pass rate, from each cluster's passes and size."""
    if not sizes:
        return None
    return wilson(sum(passed) / sum(sizes), effective_size(passed, sizes))
