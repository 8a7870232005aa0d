"""Each answer's choice beside the choices that its case accepts and excludes."""

from typing import Any

import polars as pl

from memobench.store.journal import finished_bytes
from memobench.store.run import Run

_LISTS = ("choice", "excluded", "must")


def with_gold(frame: pl.DataFrame, run: Run) -> pl.DataFrame:
    """Add `acceptable`, `excluded`, `must`, `class` and `took_excluded` to one run's results.

    A case has a class only on a `classify` card, and it is the first choice that the case lists.
    """
    schema: dict[str, Any] = {"id": pl.String, **dict.fromkeys(_LISTS, pl.List(pl.String))}
    gold = pl.read_ndjson(finished_bytes(run.cases_file), schema=schema).select(
        pl.col("excluded", "must").fill_null([]),
        case="id",
        acceptable=pl.col("choice").fill_null([]),
    )
    classified = pl.col("card").is_in([card.id for card in run.outline.cards if card.classify])
    return frame.join(gold, on="case", how="left", maintain_order="left").with_columns(
        pl.when(classified).then(pl.col("acceptable").list.first()).alias("class"),
        took_excluded=among("excluded"),
    )


def among(column: str) -> pl.Expr:
    """Whether the answer's choice is in this list. An undecided answer is in none."""
    return pl.col(column).list.contains(pl.col("choice")).fill_null(False)
