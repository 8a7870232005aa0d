"""Results as CSV and JUnit XML."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any
from xml.etree import ElementTree

import polars as pl

from memobench.files.rows import guard_cell
from memobench.render.terminal import printable
from memobench.results.frames import SCORES, results_frame
from memobench.results.misses import check_line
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


def junit(results: Results) -> str:
    """A suite a run and a test an answer. An ungraded answer is an error, not a failure."""
    root = ElementTree.Element("testsuites", name="memobench")
    for graded in results.runs:
        frame = results_frame([graded], checks=True)
        counted = frame.filter(pl.col("disputed").is_null())["outcome"]
        suite = add_element(
            root,
            "testsuite",
            name=graded.run.manifest.model,
            id=graded.run.id,
            tests=frame.height,
            failures=(counted == "fail").sum(),
            errors=(counted == "ungraded").sum(),
            skipped=frame.height - (counted != "unchecked").sum(),
        )
        for row in frame.iter_rows(named=True):
            _add_test(suite, row)
    for model, cause in results.failures.items():
        suite = add_element(root, "testsuite", name=model, tests=1, failures=0, errors=1, skipped=0)
        add_element(
            add_element(suite, "testcase", classname=model, name="load"), "error", message=cause
        )
    for total in ("tests", "failures", "errors"):
        root.set(total, str(sum(int(suite.attrib[total]) for suite in root)))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{body}\n'


def _add_test(suite: ElementTree.Element, row: dict[str, Any]) -> None:
    name = f"{row['case']}#{row['repeat']}" if row["repeat"] else row["case"]
    test = add_element(suite, "testcase", classname=f"{row['pack']}.{row['card']}", name=name)
    if row["disputed"]:
        add_element(test, "skipped", message=f"disputed: {row['disputed']}")
    elif row["outcome"] == "unchecked":
        add_element(test, "skipped", message="unchecked: the case has no gold")
    elif row["outcome"] == "ungraded":
        add_element(test, "error", message=row["error"])
    elif row["outcome"] == "fail":
        failed = [check for check in row["checks"] if not check["passed"]]
        failure = add_element(test, "failure", message=", ".join(check["id"] for check in failed))
        failure.text = _xml("\n".join([f"answer: {row['answer']}", *map(check_line, failed)]))


def add_element(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: _xml(str(v)) for k, v in attributes.items()})


def _xml(text: str) -> str:
    """XML 1.0 has no way to hold control characters, or these two."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))


def _csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    writer.writerows([guard_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue()
