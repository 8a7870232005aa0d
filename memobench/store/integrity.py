"""Whether a run's answers and grades belong to its cases, each once, and what can be saved if not.

A file that only lacks records is not damaged: the run is then incomplete, and can be resumed.
"""

import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import polars as pl
from pydantic import ValidationError

from memobench.files.writing import write_atomic
from memobench.store.journal import Damaged, finished_bytes, line
from memobench.store.records import Answer, Grade, Outcome

_KEY: dict[str, Any] = {"case": pl.String, "repeat": pl.Int64}


def check_records(cases: Path, repeats: int, answers: Path, grades: Sequence[Path]) -> None:
    # Grades are read first, as a command that is still running saves each one after its answer.
    graded = {path: _slots(path, outcome=pl.String) for path in grades}
    answered = _slots(answers)
    known = _columns(cases, {"id": pl.String})["id"].implode()
    due = pl.col("case").is_in(known) & pl.col("repeat").is_between(0, repeats - 1)
    _refuse(answers, answered.filter(~due), "is not one of the run's cases")
    for path, slots in graded.items():
        sound = pl.col("outcome").is_in(get_args(Outcome)).fill_null(False)
        _refuse(path, slots.filter(~sound), "has no outcome")
        # An ungraded answer is dropped to be asked for again, and its record of that stays.
        alone = slots.filter(pl.col("outcome") != "ungraded").join(answered, list(_KEY), "anti")
        _refuse(answers, alone, f"has a grade in {path.name} but no answer")


def mend_records(
    cases: Collection[str], repeats: int, answers: Path, grades: Sequence[Path]
) -> None:
    """Keep the first sound record of each answer and of its grades."""
    due = {(case, repeat) for case in cases for repeat in range(repeats)}
    answered = _keep(answers, Answer, due)
    for path in grades:
        _keep(path, Grade, answered)


def set_aside(path: Path) -> None:
    """Copy a damaged file before it is replaced, so that mending loses nothing."""
    with suppress(FileNotFoundError):
        shutil.copyfile(path, path.with_name(f"{path.name}.damaged"))


def _columns(path: Path, schema: dict[str, Any]) -> pl.DataFrame:
    try:
        return pl.read_ndjson(finished_bytes(path) or b"\n", schema=schema)
    except pl.exceptions.PolarsError:
        raise Damaged(f"{path}: damaged file (a line is not a record).") from None


def _slots(path: Path, **more: Any) -> pl.DataFrame:
    slots = _columns(path, _KEY | more).with_columns(pl.col("repeat").fill_null(0))
    if slots["case"].has_nulls():
        raise Damaged(f"{path}: damaged file (a record names no case).")
    _refuse(path, slots.filter(pl.struct(*_KEY).is_duplicated()), "is there twice")
    return slots


def _refuse(path: Path, faulty: pl.DataFrame, fault: str) -> None:
    if faulty.height:
        raise Damaged(f"{path}: damaged file (the case {faulty['case'][0]!r} {fault}).")


def _keep(
    path: Path, model: type[Answer] | type[Grade], due: set[tuple[str, int]]
) -> set[tuple[str, int]]:
    lines = finished_bytes(path).splitlines()
    kept: dict[tuple[str, int], Answer | Grade] = {}
    for record in _readable(lines, model):
        if (record.case, record.repeat) in due:
            kept.setdefault((record.case, record.repeat), record)
    if len(kept) < len(lines):
        set_aside(path)
        write_atomic(path, "".join(map(line, kept.values())))
    return set(kept)


def _readable(lines: list[bytes], model: type[Answer] | type[Grade]) -> Iterator[Answer | Grade]:
    for text in lines:
        with suppress(ValidationError):
            yield model.model_validate_json(text)
