"""The tables of `core` in the docs follow from the reference runs and the shipped labels."""

import csv
import json
import re

import pytest

from memobench.files.shipped import SHIPPED
from memobench.stats.agreement import cohen_kappa
from memobench.store.run import Run
from tests.made_packs import cli

FOLDERS = [f for f in (SHIPPED / "runs/reference").glob("*-core-*") if "strong" not in f.name]
RESULTS = (SHIPPED / "docs/results.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def verdicts():
    """For each run: whether the grader, and whether the labels, find each task right."""
    with (SHIPPED / "labels/published.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    rows += map(json.loads, (SHIPPED / "labels/core.jsonl").read_bytes().splitlines())
    labels = {
        (row["model"], row["case"], row["answer"]): row["label"] == "pass"
        for row in rows
        if row["label"] and not row.get("disputed")
    }
    found = {}
    for run in map(Run, FOLDERS):
        right = {grade.case: grade.task == 1 for grade in run.grades()}
        keys = ((run.manifest.model, answer.case, answer.answer) for answer in run.answers())
        found[run.manifest.model] = [(right[key[1]], labels[key]) for key in keys if key in labels]
    return found


def test_each_row_of_the_table_is_a_reference_run(verdicts):
    rows = []
    for one in json.loads(cli("report", *FOLDERS, "--json").stdout)["summary"]:
        scores = " | ".join(
            f"{one[name]:.2f}" for name in ("task", "clarity", "discipline", "score")
        )
        grader, labels = map(sum, zip(*verdicts[one["model"]], strict=True))
        rows.append((str(one["passed"]), f"{scores} | {grader} / {labels}"))
    assert sorted(re.findall(r"\| (\d+)/180 \| \S+% \| (.*) \|", RESULTS)) == sorted(rows)


def test_the_readme_repeats_rows_of_that_table():
    rows = re.findall(r"\|[^|]*\| \d+/180 \|.*", (SHIPPED / "README.md").read_text("utf-8"))
    assert rows
    assert [row for row in rows if row not in RESULTS] == []


def test_the_agreement_on_the_published_answers(verdicts):
    plain_smollm2 = re.compile(r".*/SmolLM2-\S+")
    pairs = [
        p for model, run in verdicts.items() if not plain_smollm2.fullmatch(model) for p in run
    ]
    kappa = cohen_kappa(*map(list, zip(*pairs, strict=True)))
    assert f"the {len(pairs):,} undisputed answers the grader reaches kappa {kappa:.2f}" in RESULTS
