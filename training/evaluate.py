"""Measure judges on labelled answers, and print the tables of docs/results.md.

    python -m training.evaluate memo-base careful none

Verdicts are saved in corpus/verdicts.csv as they come, and no saved one is asked for again.
"""

import argparse
import csv
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from memobench.grading.grader import grade_items
from memobench.grading.rubric import load_rubric
from memobench.judges.base import Verdict
from memobench.judges.kinds import open_judge
from memobench.judges.settings import load_judge
from memobench.stats.agreement import cohen_kappa
from memobench.stats.bootstrap import kappa_interval
from memobench.store.cache import Cache
from memobench.store.records import Grade
from training.corpus import CORPUS, Row, read_core, read_split

Graded = Sequence[tuple[Row, Grade]]
_KEY_LENGTH = 12


class SavedVerdicts(Cache):
    """A key stands for the judge's weights and all that it read, so a stale verdict is a miss."""

    def __init__(self, path: Path = CORPUS / "verdicts.csv") -> None:
        super().__init__(path.parent)
        self._file = path
        with path.open() as file:
            self._saved = {key: float(value) for key, value in csv.reader(file)}

    def get(self, keys: Iterable[str]) -> dict[str, str]:
        found = {key: self._saved.get(key[:_KEY_LENGTH]) for key in keys}
        return {
            k: Verdict(probability=p).model_dump_json() for k, p in found.items() if p is not None
        }

    def put(self, entries: dict[str, str]) -> None:
        with self._file.open("a") as file:
            for key, verdict in entries.items():
                probability = Verdict.model_validate_json(verdict).probability or 0.0
                self._saved[key[:_KEY_LENGTH]] = probability
                file.write(f"{key[:_KEY_LENGTH]},{probability:.6f}\n")


def graded(rows: Sequence[Row], judge: str, verdicts: Cache) -> Graded:
    opened = open_judge(load_judge(judge), cache=verdicts)
    grades = dict(grade_items([row.item for row in rows], load_rubric("default"), opened))
    return [(row, grades[index]) for index, row in enumerate(rows)]


def agreement(pairs: Graded, dimension: str = "task") -> tuple[list[bool], list[bool]]:
    """The labels and the grader's verdicts."""
    return [r.passes[dimension] for r, _ in pairs], [getattr(g, dimension) == 1 for _, g in pairs]


def kappa(pairs: Graded, dimension: str = "task") -> float:
    return cohen_kappa(*agreement(pairs, dimension)) or 0.0


def expected_alone(row: Row) -> Row:
    case = row.item.case.model_copy(update={"must": (), "must_not": ()})
    return replace(row, item=replace(row.item, case=case))


def figures(judge: str, split: str, verdicts: Cache) -> dict[str, str]:
    """A judge's column of the published table."""
    rows = read_split(split)
    test, core = (graded(part, judge, verdicts) for part in (rows, read_core(split)))
    expected = graded([expected_alone(row) for row in rows], judge, verdicts)
    real = [pair for pair in test if pair[0].kind == "real"]
    written = [pair for pair in test if pair[0].kind != "real"]
    cards = {row.item.card.id for row, _ in test}
    weakest = min((kappa([p for p in test if p[0].item.card.id == c]), c) for c in cards)
    both = list(zip(*agreement(test), strict=True))
    wrong, right = ([said for label, said in both if label == side] for side in (False, True))
    return {
        "task (95% interval)": _with_interval(test),
        "false passes": f"{wrong.count(True) / len(wrong):.1%}",
        "false fails": f"{right.count(False) / len(right):.1%}",
        "task, written answers": f"{kappa(written):.2f}",
        "task, real outputs": f"{kappa(real):.2f}",
        "task, weakest card": f"{weakest[0]:.2f} `{weakest[1]}`",
        "task, from an expected answer alone": f"{kappa(expected):.2f}",
        **{
            f"{name} (real outputs)": f"{kappa(test, name):.2f} ({kappa(real, name):.2f})"
            for name in ("clarity", "discipline")
        },
        "sent to a second judge": f"{sum(grade.escalated for _, grade in test) / len(test):.0%}",
        "task on `core`'s test labels": _with_interval(core),
    }


def _with_interval(pairs: Graded) -> str:
    low, high = kappa_interval(*agreement(pairs), [r.item.case.id for r, _ in pairs]) or (0, 0)
    return f"{kappa(pairs):.2f} ({low:.2f} to {high:.2f})"


def table(columns: dict[str, dict[str, str]]) -> str:
    names = next(iter(columns.values()))
    rows = [["", *(f"`{judge}`" for judge in columns)], ["---"] * (len(columns) + 1)]
    rows += [[name, *(column[name] for column in columns.values())] for name in names]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judges", nargs="+")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    options = parser.parse_args()
    verdicts = SavedVerdicts()
    print(table({judge: figures(judge, options.split, verdicts) for judge in options.judges}))


if __name__ == "__main__":
    main()
