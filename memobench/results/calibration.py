"""How far a classifier's confidence can be trusted: fitted on dev cases, reported on test cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from memobench.packs.cases import Card
from memobench.progress import LOGGED
from memobench.results.decisions import gold
from memobench.stats.calibration import calibration_error
from memobench.stats.confidence import (
    TEMPERATURES,
    Flags,
    Floats,
    fit_temperature,
    fit_threshold,
    probabilities,
)
from memobench.store.folder import runs_in
from memobench.store.journal import read_records
from memobench.store.records import Answer
from memobench.store.run import Run


class _Scored(NamedTuple):
    logprobs: dict[str, float]
    card: str
    split: str
    acceptable: list[str]
    excluded: list[str]


@dataclass(frozen=True)
class Fallback:
    """What answering `label`, whenever the confidence is under `threshold`, does on test."""

    label: str
    threshold: float
    rate: float
    accuracy: float
    excluded_taken: int


@dataclass(frozen=True)
class Calibration:
    """Of the likeliest label, which need not be the answer that the model wrote.

    A figure that is undefined is None, and `reason` says why.
    """

    dev_cases: int = 0
    test_cases: int = 0
    accuracy: float | None = None
    excluded_taken: int | None = None
    error_before: float | None = None
    temperature: float | None = None
    # Whether the fit ran to an end of its range, so that the dev cases did not settle it.
    at_limit: bool = False
    error_after: float | None = None
    fallback: Fallback | None = None
    reason: str | None = None


@dataclass(frozen=True)
class _Sample:
    """A row a case and a column a label."""

    logprobs: Floats
    acceptable: Flags
    excluded: Flags

    @classmethod
    def of(cls, scored: Sequence[_Scored], labels: Sequence[str]) -> "_Sample":
        return cls(
            np.array([[row.logprobs.get(label, -np.inf) for label in labels] for row in scored]),
            np.array([[label in row.acceptable for label in labels] for row in scored]),
            np.array([[label in row.excluded for label in labels] for row in scored]),
        )

    def likeliest(self, flags: Flags) -> Flags:
        return np.asarray(flags[np.arange(len(flags)), self.logprobs.argmax(axis=1)])

    def confidence(self, temperature: float) -> Floats:
        return np.asarray(probabilities(self.logprobs, temperature).max(axis=1))

    def error(self, temperature: float) -> float | None:
        right = self.likeliest(self.acceptable)
        return calibration_error(self.confidence(temperature).tolist(), right.tolist())


def calibrations(run: Run, cards: Sequence[Card], fitting: Path) -> dict[str, Calibration]:
    """By card. The dev cases are the run's own, or else those of the newest run in `fitting`."""
    scored = _scored(run)
    if not scored:
        reason = "these answers have no label probabilities, which only local MLX models give"
        return {card.id: Calibration(reason=reason) for card in cards}
    if "dev" not in run.manifest.splits:
        scored += [row for side in runs_in(fitting, LOGGED)[-1:] for row in _scored(side)]
    return {
        card.id: _calibration(card, [row for row in scored if row.card == card.id])
        for card in cards
    }


def _scored(run: Run) -> list[_Scored]:
    # Repeats of a case have the same prompt, and so the same probabilities.
    found = {a.case: a.choice_logprobs for a in read_records(run.answers_file, Answer)}
    if not any(found.values()):
        return []
    cases = gold(run).filter(pl.col("disputed").is_null(), pl.col("acceptable").list.len() > 0)
    rows = cases.select("case", "card", "split", "acceptable", "excluded").iter_rows()
    return [_Scored(logprobs, *rest) for case, *rest in rows if (logprobs := found.get(case))]


def _calibration(card: Card, scored: Sequence[_Scored]) -> Calibration:
    labels = list(dict.fromkeys(label for row in scored for label in row.logprobs))
    fitting, testing = ([row for row in scored if row.split == s] for s in ("dev", "test"))
    found = Calibration(dev_cases=len(fitting), test_cases=len(testing))
    if not testing:
        return replace(found, reason="no test case to report on; use --split all")
    test = _Sample.of(testing, labels)
    found = replace(
        found,
        accuracy=float(test.likeliest(test.acceptable).mean()),
        excluded_taken=int(test.likeliest(test.excluded).sum()),
        error_before=test.error(1.0),
    )
    if not fitting:
        return replace(found, reason="no dev case was answered to fit on; --quick answers none")
    dev = _Sample.of(fitting, labels)
    temperature = fit_temperature(dev.logprobs, dev.acceptable)
    at_limit = bool(np.isclose(temperature, TEMPERATURES, rtol=0.01).any())
    found = replace(
        found, temperature=temperature, at_limit=at_limit, error_after=test.error(temperature)
    )
    if card.fallback not in labels:
        return replace(found, reason="the card names no fallback label")
    return replace(
        found, fallback=_fallback(labels, labels.index(card.fallback), dev, test, temperature)
    )


def _fallback(
    labels: Sequence[str], column: int, dev: _Sample, test: _Sample, temperature: float
) -> Fallback:
    right, unsafe = (
        flags[:, column].astype(np.int64) - dev.likeliest(flags)
        for flags in (dev.acceptable, dev.excluded)
    )
    # Most right answers; among equals, fewest excluded choices.
    threshold = fit_threshold(dev.confidence(temperature), right * (2 * len(right) + 1) - unsafe)
    unsure = test.confidence(temperature) < threshold
    accepted, excluded = (
        np.where(unsure, flags[:, column], test.likeliest(flags))
        for flags in (test.acceptable, test.excluded)
    )
    return Fallback(
        label=labels[column],
        threshold=threshold,
        rate=float(unsure.mean()),
        accuracy=float(accepted.mean()),
        excluded_taken=int(excluded.sum()),
    )
