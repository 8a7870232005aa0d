"""Each answer's choice beside the choices that its case accepts and excludes."""

from typing import Any

import polars as pl

from memobench.store.journal import finished_bytes
from memobench.store.run import Run

_CASE: dict[str, Any] = {
    **dict.fromkeys(("id", "card", "split", "disputed"), pl.String),
    **dict.fromkeys(("choice", "excluded", "must"), pl.List(pl.String)),
}


def gold(run: Run) -> pl.DataFrame:
    """A row for each of a run's cases, whose `choice` is called `acceptable` here."""
    return (
        pl.read_ndjson(finished_bytes(run.cases_file), schema=_CASE)
        .with_columns(pl.col(pl.List(pl.String)).fill_null([]), pl.col("split").fill_null("test"))
        .rename({"id": "case", "choice": "acceptable"})
    )


def with_gold(frame: pl.DataFrame, run: Run) -> pl.DataFrame:
    """Add `acceptable`, `excluded`, `must`, `class` and `took_excluded` to one run's results.

    A case has a class only on a `classify` card, and it is the first choice that the case lists.
    """
    lists = gold(run).select("case", "acceptable", "excluded", "must")
    classified = pl.col("card").is_in([card.id for card in run.outline.cards if card.classify])
    return frame.join(lists, on="case", how="left", maintain_order="left").with_columns(
        pl.when(classified).then(pl.col("acceptable").list.first()).alias("class"),
        took_excluded=among("excluded"),
    )


def among(column: str) -> pl.Expr:
    """Whether the answer's choice is in this list. An undecided answer is in none."""
    return pl.col(column).list.contains(pl.col("choice")).fill_null(False)
