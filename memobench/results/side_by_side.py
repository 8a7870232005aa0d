"""Several runs' answers to the same memos, in columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from memobench.packs.cases import Case
from memobench.render.blocks import Block, Cell, Table, Toned
from memobench.render.phrases import count
from memobench.results.frames import GradedRun, results_frame
from memobench.results.results import Results
from memobench.results.summaries import Summary
from memobench.store.names import command

# Models in one table, memos under a leaderboard, and characters of a memo in a table's title.
_ACROSS, _MEMOS, _TITLE = 3, 5, 300


@dataclass(frozen=True)
class Beside:
    case: Case
    # By run id, a row of the results frame with its checks.
    answers: dict[str, dict[str, Any]]

    @property
    def all_pass(self) -> bool:
        return all(row["outcome"] == "pass" for row in self.answers.values())


def beside(runs: Sequence[GradedRun], only_without_gold: bool = False) -> list[Beside]:
    """Each case of the first run, with every run's first answer to it."""
    frame = results_frame(runs, checks=True).filter(pl.col("disputed").is_null(), repeat=0)
    if only_without_gold:
        frame = frame.filter(
            pl.col("case").is_in(frame.filter(~pl.col("has_gold"))["case"].implode())
        )
    cases, found = runs[0].run.pack.by_id, dict[str, Beside]()
    for row in frame.iter_rows(named=True):
        case = runs[row["position"]].run.pack.by_id[row["case"]][1]
        # An id that is only a row's number may name another memo in another run.
        if case.id in cases and cases[case.id][1].memo == case.memo:
            found.setdefault(case.id, Beside(case, {})).answers[row["run"]] = row
    return list(found.values())


def answer_tables(
    cases: Sequence[Beside], names: Mapping[str, str], most: int | None = None
) -> Iterator[Block]:
    """A table for each memo, with a row for each card and a column for each run in `names`."""
    memos: dict[str, list[Beside]] = {}
    for one in cases:
        memos.setdefault(one.case.memo, []).append(one)
    for memo, rows in list(memos.items())[:most]:
        said = " ".join(memo.split())
        said = said if len(said) <= _TITLE else f"{said[:_TITLE]}..."
        yield f'{rows[0].case.id.removesuffix(f":{rows[0].case.card}")}: "{said}"'
        for start in range(0, len(names), _ACROSS):
            runs = list(names)[start : start + _ACROSS]
            yield Table(
                ["card", *(names[run] for run in runs)],
                [[row.case.card, *(_cell(row.answers.get(run)) for run in runs)] for row in rows],
                text_columns=1 + len(runs),
            )


def without_gold(
    results: Results, group: Sequence[Summary], names: Mapping[str, str]
) -> Iterator[Block]:
    """What one ranking can say of its cases that have no gold."""
    if not any(s.unchecked or s.vetoed for s in group):
        return
    runs = [graded for graded in (*results.runs, *results.beside) if graded.run.id in names]
    cases = beside(runs, only_without_gold=True)
    yield from answer_tables(cases, names, _MEMOS)
    if (rest := len({one.case.memo for one in cases}) - _MEMOS) > 0:
        show = command("show", *(results.folders[run] for run in names))
        yield Toned(f"{count(rest, 'more memo')}: {show} --all", "faint")
    rows = [[names[s.run], str(s.unchecked), str(s.vetoed)] for s in group]
    title = f"{count(len(cases), 'case')} without gold, left out of the pass rate"
    yield Table(["model", "unchecked", "failed a check"], rows, title=title)
    first = next((s for s in group if not s.model.startswith("baseline:")), group[0])
    label = command("label", results.folders[first.run])
    yield (
        f"For a pass rate, label the answers ({label} --random), or add an "
        "`expected` column (`memobench cards draft` proposes one).\n"
    )


def _cell(row: dict[str, Any] | None) -> Cell:
    if row is None:
        return Toned("(not in this run)", "faint")
    if row["outcome"] == "ungraded":
        return Toned(f"{row['answer'] or ''}\n[ungraded: {row['error']}]".strip(), "warn")
    text = row["answer"].strip() or "(blank)"
    if failed := [check["id"] for check in row["checks"] if not check["passed"]]:
        text += f"\n[failed: {', '.join(failed)}]"
    if row["outcome"] == "unchecked":
        return text
    return Toned(text, "good" if row["outcome"] == "pass" else "bad")
