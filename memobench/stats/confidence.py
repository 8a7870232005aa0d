"""Turning the log-probabilities of labels into a confidence that can be acted on."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TEMPERATURES = (0.05, 100.0)


def probabilities(logprobs: Floats, temperature: float = 1.0) -> Floats:
    """A row a case and a column a label. Each row sums to 1."""
    weights = np.exp((logprobs - logprobs.max(axis=1, keepdims=True)) / temperature)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def fit_temperature(logprobs: Floats, acceptable: Flags) -> float:
    """The temperature, within `TEMPERATURES`, that makes the acceptable labels likeliest."""
    from scipy.optimize import minimize_scalar

    def loss(log_temperature: float) -> float:
        scaled = logprobs / np.exp(log_temperature)
        right = np.logaddexp.reduce(np.where(acceptable, scaled, -np.inf), axis=1)
        return float((np.logaddexp.reduce(scaled, axis=1) - right).mean())

    return float(np.exp(minimize_scalar(loss, bounds=np.log(TEMPERATURES), method="bounded").x))


def fit_threshold(confidence: Floats, gains: NDArray[np.int64]) -> float:
    """The lowest confidence below which falling back gains most. 0 means never fall back.

    `gains` is what each case would win or lose by falling back. The threshold lies midway between
    two cases.
    """
    levels, level = np.unique(confidence, return_inverse=True)
    thresholds = np.concatenate([[0], (levels + np.append(levels[1:], 1)) / 2])
    totals = np.concatenate([[0], np.bincount(level, weights=gains).cumsum()])
    return float(thresholds[totals.argmax()])
