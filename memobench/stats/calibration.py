"""Whether probabilities mean what they say."""

from collections.abc import Sequence
from math import fsum

_BINS = 10


def calibration_error(probabilities: Sequence[float], outcomes: Sequence[bool]) -> float | None:
    """Expected calibration error over ten bins of equal width.

    It is the gap between a bin's mean probability and its share of true outcomes, averaged over
    the bins by their size: 0 when things given 80% come true 80% of the time.
    """
    gaps: list[list[float]] = [[] for _ in range(_BINS)]
    for probability, outcome in zip(probabilities, outcomes, strict=True):
        gaps[min(int(probability * _BINS), _BINS - 1)].append(probability - outcome)
    return fsum(abs(fsum(gap)) for gap in gaps) / len(outcomes) if outcomes else None


def recentred(probability: float, threshold: float) -> float:
    """The probability on a scale where `threshold` is 0.5, and 0 and 1 stay where they are.

    This makes judges with different thresholds comparable. A threshold of 0.5 changes nothing.
    """
    if probability < threshold:
        return probability / threshold / 2
    return 1.0 if threshold == 1 else 0.5 + (probability - threshold) / (1 - threshold) / 2
