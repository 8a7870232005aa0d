"""Results as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl

from memobench.files.rows import guard_cell
from memobench.results.frames import SCORES
from memobench.results.results import RESULT_COLUMNS, Results

_SUMMARY = (
    *("run", "model", "pack", "pack_version", "pack_status", "grading", "judge", "rubric"),
    *("passed", "graded", "ungraded", "disputed", "pass_rate", *SCORES, "over_baseline"),
)


def answers_csv(results: Results) -> str:
    """One row an answer. `grade` reads it back as an answers file."""
    frame = results.frame.filter(pl.col("disputed").is_null()).select(RESULT_COLUMNS)
    return _csv(RESULT_COLUMNS, frame.iter_rows())


def summary_csv(results: Results) -> str:
    rows = (
        [
            *(getattr(summary, name) for name in _SUMMARY),
            *(summary.interval or (None, None)),
            summary.unchecked,
            summary.vetoed,
        ]
        for summary in results.rows
    )
    return _csv([*_SUMMARY, "interval_low", "interval_high", "unchecked", "vetoed"], rows)


def _csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    writer.writerows([guard_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue()
