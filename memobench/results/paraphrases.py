"""One request said many ways: does a model decide alike, and word its answers differently?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from memobench.results.decisions import with_gold
from memobench.results.frames import RATED, GradedRun
from memobench.results.summaries import PASSED


@dataclass(frozen=True)
class ParaphraseGroup:
    """Of the first answer to each case: repeats would count as sameness of wording."""

    run: str
    model: str
    card: str
    group: str
    answers: int
    passed: int
    # The share of answers with the commonest choice, right or wrong. An undecided answer agrees
    # with nothing. On cases with no choice, the share with the commonest outcome.
    consistency: float
    # Distinct answers, apart from case and punctuation.
    wordings: int
    # 0 when every answer is worded alike, and 1 when no two are.
    variety: float


def paraphrase_groups(runs: Sequence[GradedRun], frame: pl.DataFrame) -> Iterator[ParaphraseGroup]:
    """Groups of two or more graded cases of one card, all with the same `choice` and `must`."""
    grouped = frame.filter(
        pl.col("group").is_not_null(),
        pl.col("disputed").is_null(),
        RATED,
        repeat=0,
    )
    closed = pl.col("acceptable").list.len() > 0
    visible = pl.col("answer").str.replace(r"(?s)^.*</think>", "")
    for (position,), rows in grouped.group_by("position", maintain_order=True):
        groups = (
            with_gold(rows, runs[position].run)
            .with_columns(
                gold=pl.struct(pl.col("acceptable", "must").list.sort()).struct.json_encode(),
                decision=pl.when(closed).then("choice").otherwise("outcome"),
                wording=visible.str.to_lowercase().str.extract_all(r"\w+").list.join(" "),
            )
            .with_columns(agreeing=pl.col("decision").count().over("card", "group", "decision"))
            .group_by("run", "model", "card", "group", maintain_order=True)
            .agg(
                golds=pl.col("gold").n_unique(),
                answers=pl.len(),
                passed=PASSED,
                consistency=pl.col("agreeing").max() / pl.len(),
                wordings=pl.col("wording").n_unique(),
            )
            .filter(pl.col("answers") > 1, golds=1)
            .with_columns(variety=(pl.col("wordings") - 1) / (pl.col("answers") - 1))
        )
        yield from (ParaphraseGroup(**row) for row in groups.drop("golds").iter_rows(named=True))
