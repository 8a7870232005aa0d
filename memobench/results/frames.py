"""Saved runs as one polars table, with a row for each answer that was due."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from memobench.errors import InputError
from memobench.packs.cases import DIMENSIONS
from memobench.store.journal import finished_bytes
from memobench.store.manifest import Grading
from memobench.store.run import Run

SCORES = (*DIMENSIONS, "score")
NOT_ANSWERED = "not answered"
# The rows of a pass rate. Without gold an answer can only fail, so counting it would bias the rate.
RATED = (pl.col("outcome") != "ungraded") & pl.col("has_gold")

_KEY = {"case": pl.String, "repeat": pl.Int64}
_CASE = {
    **dict.fromkeys(("id", "card", "split", "group", "disputed"), pl.String),
    "tags": pl.List(pl.String),
}
_ANSWER = {
    **_KEY,
    "answer": pl.String,
    "truncated": pl.Boolean,
    **dict.fromkeys(("prompt_tokens", "completion_tokens"), pl.Int64),
    **dict.fromkeys(("cost", "latency"), pl.Float64),
    "error": pl.String,
}
_GRADE = {
    **_KEY,
    **dict.fromkeys(("outcome", "choice", "error"), pl.String),
    **dict.fromkeys((*SCORES, "precision", "recall", "confidence"), pl.Float64),
    "rating": pl.Int64,
    **dict.fromkeys(("valid", "meaning", "has_gold", "escalated"), pl.Boolean),
}
_CHECK = pl.Struct(
    {
        **dict.fromkeys(("id", "dimension", "source"), pl.String),
        "passed": pl.Boolean,
        "value": pl.Float64,
        "evidence": pl.String,
        "veto": pl.Boolean,
    }
)


@dataclass(frozen=True)
class GradedRun:
    run: Run
    grading: Grading

    @property
    def basis(self) -> tuple[str, str]:
        """Only runs with the same basis (cases, judge and rubric) can be ranked together."""
        return self.run.manifest.cases_hash, self.grading.id


def results_frame(runs: Sequence[GradedRun], checks: bool = False) -> pl.DataFrame:
    """Run by run, in the order of their cases.

    A missing answer or grade is an ungraded row. Disputed cases are rows too, with their reason in
    `disputed`. `cluster` names the rows that are not independent of each other.
    """
    grade_schema = {**_GRADE, "checks": pl.List(_CHECK)} if checks else _GRADE
    cases = _stack([g.run.cases_file for g in runs], _CASE).rename({"id": "case"})
    answers = _stack([g.run.answers_file for g in runs], _ANSWER).with_columns(
        pl.col("repeat").fill_null(0),
        answer=pl.when(pl.col("error").is_null()).then(pl.col("answer").fill_null("")),
    )
    grades = _stack([g.run.grades_file(g.grading.id) for g in runs], grade_schema)
    about = pl.DataFrame(
        [
            (n, g.run.id, g.grading.id, g.run.manifest.model, g.run.manifest.pack, repeat)
            for n, g in enumerate(runs)
            for repeat in range(g.run.manifest.repeats)
        ],
        schema={
            "position": pl.Int64,
            **dict.fromkeys(("run", "grading", "model", "pack"), pl.String),
            "repeat": pl.Int64,
        },
        orient="row",
    )
    key = ["position", "case", "repeat"]
    frame = (
        cases.join(about, on="position", maintain_order="left_right")
        .join(answers, on=key, how="left", maintain_order="left")
        .join(
            grades.with_columns(pl.col("repeat").fill_null(0)),
            on=key,
            how="left",
            maintain_order="left",
            suffix="_grading",
        )
    )
    missing = pl.when(pl.col("answer").is_null()).then(pl.lit(NOT_ANSWERED))
    pending = pl.when(pl.col("outcome").is_null()).then(pl.lit("not graded yet"))
    frame = frame.with_columns(
        pl.col("split").fill_null("test"),
        pl.col("tags").fill_null([]),
        pl.col("truncated", "escalated").fill_null(False),
        pl.col("outcome").fill_null("ungraded"),
        pl.col("has_gold").fill_null(True),
        error=pl.coalesce("error", "error_grading", missing, pending),
        cluster=pl.coalesce("group:" + pl.col("group"), "case:" + pl.col("case")),
    ).drop("error_grading")
    return frame.with_columns(_with_defaults(pl.col("checks"))) if checks else frame


def case_columns(run: Run, schema: dict[str, Any]) -> pl.DataFrame:
    """More fields of a run's cases, by `case`. Far quicker than reading its pack."""
    cases = _stack([run.cases_file], {"id": pl.String, **schema})
    return cases.drop("position").rename({"id": "case"})


def _with_defaults(checks: pl.Expr) -> pl.Expr:
    """Saved records leave out fields that hold their default."""
    check = pl.element().struct.with_fields(
        pl.field("evidence").fill_null(""), pl.field("veto").fill_null(False)
    )
    return checks.fill_null([]).list.eval(check)


def _stack(paths: Sequence[Path], schema: dict[str, Any]) -> pl.DataFrame:
    frames = [pl.DataFrame(schema={**schema, "position": pl.Int64})]
    for position, path in enumerate(paths):
        if data := finished_bytes(path):
            try:
                frame = pl.read_ndjson(data, schema=schema)
            except pl.exceptions.PolarsError as error:
                raise InputError(f"{path}: damaged record ({error}).") from None
            frames.append(frame.with_columns(position=pl.lit(position, pl.Int64)))
    return pl.concat(frames, rechunk=True)
