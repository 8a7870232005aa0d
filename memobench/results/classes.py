"""A run on a `classify` card: each class, the confusions, and the unsafe choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

from memobench.results.decisions import among, with_gold
from memobench.results.frames import RATED, GradedRun

if TYPE_CHECKING:
    from memobench.results.calibration import Calibration

# The confusion matrix's column for answers that make no choice, or several.
UNDECIDED = "(none)"
# The folder, inside a run's own, of the same model's answers to the dev cases.
FITTING = "fitting"


@dataclass(frozen=True)
class ClassResult:
    """Of choices alone: a right choice counts even if the answer fails for another reason."""

    label: str
    # Graded answers to cases of this class, and those of them that made an acceptable choice.
    answers: int
    right: int
    recall: float | None
    # Answers that chose this label, and the share of them for which it was acceptable.
    chosen: int
    precision: float | None
    reason: str | None


@dataclass(frozen=True)
class Classification:
    run: str
    model: str
    card: str
    classes: list[ClassResult]
    # By class, then by the choice made. Zeros are left out.
    confusion: dict[str, dict[str, int]]
    # The `case`, `repeat` and `choice` of each answer that took an excluded choice.
    excluded_taken: list[dict[str, str | int]]
    calibration: "Calibration"


def classifications(runs: Sequence[GradedRun], frame: pl.DataFrame) -> Iterator[Classification]:
    """`frame` is the `results_frame` of `runs`."""
    for position, run in enumerate(graded.run for graded in runs):
        if not (cards := [card for card in run.outline.cards if card.classify]):
            continue
        # Imported here, so that other packs do not pay for numpy.
        from memobench.results.calibration import calibrations

        own = frame.filter(RATED, pl.col("disputed").is_null(), position=position)
        answers = with_gold(own, run).drop_nulls("class")
        calibrated = calibrations(run, cards, run.folder / FITTING)
        for card in cards:
            rows = answers.filter(card=card.id)
            seen = sorted({*rows["class"].unique(), *rows["choice"].drop_nulls().unique()})
            yield Classification(
                run=run.id,
                model=run.manifest.model,
                card=card.id,
                classes=list(_classes(rows, list(dict.fromkeys([*card.choices, *seen])))),
                confusion=_confusion(rows),
                excluded_taken=rows.filter("took_excluded")["case", "repeat", "choice"].to_dicts(),
                calibration=calibrated[card.id],
            )


def _classes(rows: pl.DataFrame, labels: Sequence[str]) -> Iterator[ClassResult]:
    by_class, by_choice = (
        {
            label: (count, right)
            for label, count, right in rows.with_columns(right=among("acceptable"))
            .group_by(column)
            .agg(pl.len(), pl.col("right").sum())
            .iter_rows()
        }
        for column in ("class", "choice")
    )
    for label in labels:
        (answers, right), (chosen, apt) = by_class.get(label, (0, 0)), by_choice.get(label, (0, 0))
        lacking = [*([] if answers else ["no graded case"]), *([] if chosen else ["never chosen"])]
        yield ClassResult(
            label=label,
            answers=answers,
            right=right,
            recall=right / answers if answers else None,
            chosen=chosen,
            precision=apt / chosen if chosen else None,
            reason=", ".join(lacking) or None,
        )


def _confusion(rows: pl.DataFrame) -> dict[str, dict[str, int]]:
    counts = rows.group_by("class", pl.col("choice").fill_null(UNDECIDED)).len()
    confusion: dict[str, dict[str, int]] = {}
    for label, choice, count in counts.sort("class", "choice").iter_rows():
        confusion.setdefault(label, {})[choice] = count
    return confusion
