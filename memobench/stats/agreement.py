"""Agreement beyond chance. Each figure is 1 for full agreement, 0 for chance, None if undefined.

The three coefficients share one form, 1 - observed disagreement / expected disagreement, and differ
in whose labels the expectation is drawn from.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import fsum
from typing import Any, Literal

Level = Literal["nominal", "ordinal", "interval"]


def cohen_kappa(a: Sequence[Hashable], b: Sequence[Hashable]) -> float | None:
    """Cohen (1960): two raters, each with their own share of every label."""
    n = len(a)
    observed = sum(x != y for x, y in zip(a, b, strict=True))
    theirs = Counter(b)
    expected = n * n - sum(count * theirs[label] for label, count in Counter(a).items())
    return 1 - n * observed / expected if expected else None


def fleiss_kappa(items: Sequence[Sequence[Hashable]]) -> float | None:
    """Fleiss (1971). Each item is its labels, and all need the same number: two or more."""
    sizes = set(map(len, items))
    if len(sizes) != 1 or min(sizes) < 2:
        return None
    pooled = [label for item in items for label in item]
    observed = sum(map(_mismatches, items)) / (min(sizes) - 1)
    expected = _mismatches(pooled) / len(pooled)
    return 1 - observed / expected if expected else None


def krippendorff_alpha(items: Sequence[Sequence[Any]], level: Level = "nominal") -> float | None:
    """Krippendorff (2011). Items may have any number of labels; ordered levels need numbers."""
    items = [item for item in items if len(item) > 1]
    pooled = [label for item in items for label in item]
    if len(set(pooled)) < 2:
        return None
    if level != "nominal":
        # The ordinal distance between two values is the difference of their mid-ranks.
        scale = _mid_ranks(pooled) if level == "ordinal" else _within_one(pooled)
        items = [[scale[label] for label in item] for item in items]
        pooled = [scale[label] for label in pooled]
    distance = _mismatches if level == "nominal" else _squared_differences
    observed = fsum(distance(item) / (len(item) - 1) for item in items)
    expected = distance(pooled) / (len(pooled) - 1)
    return 1 - observed / expected


def _mismatches(labels: Sequence[Any]) -> float:
    """The ordered pairs of labels that differ."""
    return len(labels) ** 2 - sum(count**2 for count in Counter(labels).values())


def _squared_differences(values: Sequence[Any]) -> float:
    """The sum over all ordered pairs, without forming them."""
    mean = fsum(values) / len(values)
    return 2 * len(values) * fsum((value - mean) ** 2 for value in values)


def _mid_ranks(values: Sequence[float]) -> dict[float, float]:
    ranks, below = {}, 0
    for value, count in sorted(Counter(values).items()):
        ranks[value] = below + count / 2
        below += count
    return ranks


def _within_one(values: Sequence[float]) -> dict[float, float]:
    """Alpha ignores the unit, and this one keeps squares from overflowing."""
    largest = max(map(abs, values))
    return {value: value / largest for value in values}
