"""Whether one grader agrees with labels better than another, on the same answers."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import sqrt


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
