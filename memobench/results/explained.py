"""A run's answers, each beside its case and its checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from memobench.errors import unknown
from memobench.packs.cases import Card, Case
from memobench.results.frames import GradedRun, results_frame
from memobench.results.results import RESULT_COLUMNS


@dataclass(frozen=True)
class Explained:
    card: Card
    case: Case
    # A row of `Results.results`.
    result: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        shown = {"memo", "candidates", "history", "must", "must_not", "reference", "tags"}
        return self.result | self.case.model_dump(mode="json", include=shown)


def explain(
    graded: GradedRun, cards: Sequence[str] = (), cases: Sequence[str] = (), passes: bool = False
) -> list[Explained]:
    """Misses only, unless `passes` is set or `cases` are named."""
    pack = graded.run.pack
    frame = results_frame([graded], checks=True).filter(pl.col("disputed").is_null())
    for column, names in (("card", cards), ("case", cases)):
        known = set(frame[column])
        for name in set(names) - known:
            raise unknown(f"{column} in run {graded.run.id}:", name, known)
        if names:
            frame = frame.filter(pl.col(column).is_in(list(names)))
    if not (passes or cases):
        frame = frame.filter(pl.col("outcome") != "pass")
    rows = frame.select(*RESULT_COLUMNS, "checks").iter_rows(named=True)
    return [Explained(*pack.by_id[row["case"]], row) for row in rows]
