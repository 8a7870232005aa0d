"""One row of figures for each run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from memobench.packs.language import not_english
from memobench.results.frames import RATED, SCORES, GradedRun
from memobench.stats.proportions import pass_interval
from memobench.store.manifest import Agreement, Grading
from memobench.store.records import Usage

RULE_BASELINE = "baseline:rules"

PASSED = (pl.col("outcome") == "pass").sum()
GRADED = RATED.sum()
_LAYERS = ("valid", "meaning", "rating", "precision", "recall")
_UNCHECKED = (pl.col("outcome") == "unchecked").sum()
_VETOED = ((pl.col("outcome") == "fail") & ~pl.col("has_gold")).sum()


@dataclass(frozen=True)
class Tally:
    passed: int
    graded: int
    total: int
    # Answers to cases without gold: those that failed no check, and those that failed one.
    unchecked: int = 0
    vetoed: int = 0

    @property
    def ungraded(self) -> int:
        return self.total - self.graded - self.unchecked - self.vetoed


@dataclass
class Summary:
    """A figure that is undefined is None, and `reason` says why."""

    run: str
    model: str
    pack: str
    pack_version: str
    pack_status: str
    splits: tuple[str, ...]
    cases_hash: str
    checkpoint: int | None
    grading: str
    judge: str
    rubric: str
    judge_agreement: Agreement | None
    passed: int
    graded: int
    ungraded: int
    total: int
    cases: int
    repeats: int
    disputed: int
    complete: bool
    pass_rate: float | None
    interval: tuple[float, float] | None
    task: float | None
    clarity: float | None
    discipline: float | None
    score: float | None
    reason: str | None
    cards: dict[str, Tally]
    truncated: int
    # Cases that passed on one repeat and failed on another.
    flipped: list[str]
    # The shares that were valid and right in meaning, on cards with a schema.
    valid: float | None
    meaning: float | None
    # The mean rating, 1 to 5, on cases with anchors.
    rating: float | None
    usage: Usage
    judge_usage: Usage
    # The pass rate minus that of the rule baseline on the same basis.
    over_baseline: float | None = None
    # The means over answers, on cases with items.
    precision: float | None = None
    recall: float | None = None
    # As in Tally. Neither is among `graded` or `ungraded`.
    unchecked: int = 0
    vetoed: int = 0
    # The cases in another language. With any, `judge_agreement` does not apply, and is None.
    not_english: tuple[str, ...] = ()
    # Whether the speed and memory in `usage` are a Linux CPU's, and so far from a phone's.
    linux_cpu: bool = False
    # How many answers went to the second judge. None unless the judge is a cascade.
    escalated: int | None = None

    @property
    def basis(self) -> tuple[str, str]:
        return self.cases_hash, self.grading


def summarise(runs: Sequence[GradedRun], frame: pl.DataFrame) -> list[Summary]:
    """In the order of `runs`, whose `results_frame` is `frame`."""
    counted = frame.filter(pl.col("disputed").is_null())
    totals = _by_run(
        counted.group_by("position").agg(
            pl.col("task").filter("has_gold").mean(),
            *(pl.col(name).mean() for name in (*SCORES[1:], *_LAYERS)),
            *(_known_sum(name) for name in ("prompt_tokens", "completion_tokens", "cost")),
            pl.col("truncated", "escalated").sum(),
        )
    )
    cards = _tallies(counted, "card")
    clusters = _tallies(counted.filter(RATED), "cluster")
    flipped = _by_run(
        counted.group_by("position", "case", maintain_order=True)
        .agg(passed=PASSED, graded=GRADED)
        .filter(pl.col("passed").is_between(0, pl.col("graded"), closed="none"))
        .group_by("position")
        .agg("case")
    )
    disputed = _by_run(
        frame.group_by("position").agg(pl.col("case").filter(pl.col("disputed").is_not_null()))
    )
    summaries = []
    for n, graded_run in enumerate(runs):
        manifest, grading, figures = graded_run.run.manifest, graded_run.grading, totals.get(n, {})
        card, cluster = cards.get(n, _NO_TALLIES), clusters.get(n, _NO_TALLIES)
        passed, graded, total = (sum(card[name]) for name in ("passed", "graded", "total"))
        unchecked, vetoed = sum(card["unchecked"]), sum(card["vetoed"])
        ungraded = total - graded - unchecked - vetoed
        spent = {name: figures.get(name) for name in ("prompt_tokens", "completion_tokens", "cost")}
        if (foreign := grading.not_english) is None:
            foreign = tuple(not_english(graded_run.run.pack))
        summaries.append(
            Summary(
                run=manifest.id,
                model=manifest.model,
                pack=manifest.pack,
                pack_version=manifest.pack_version,
                pack_status=manifest.pack_status,
                splits=manifest.splits,
                cases_hash=manifest.cases_hash,
                checkpoint=manifest.checkpoint,
                grading=grading.id,
                judge=grading.judge_name,
                rubric=grading.rubric_name,
                judge_agreement=None if foreign else grading.agreement,
                not_english=foreign,
                passed=passed,
                graded=graded,
                ungraded=ungraded,
                unchecked=unchecked,
                vetoed=vetoed,
                total=total,
                cases=total // manifest.repeats,
                repeats=manifest.repeats,
                disputed=len(set(disputed[n]["case"])),
                complete=not ungraded,
                pass_rate=passed / graded if graded else None,
                interval=pass_interval(cluster["passed"], cluster["graded"]),
                **{name: figures.get(name) for name in (*SCORES, *_LAYERS)},
                reason=None
                if graded
                else _NO_GOLD
                if unchecked or vetoed
                else "no answer was graded",
                cards={
                    name: Tally(*counts)
                    for name, *counts in zip(*(card[key] for key in _NO_TALLIES), strict=True)
                },
                truncated=figures.get("truncated", 0),
                flipped=flipped.get(n, {}).get("case", []),
                usage=manifest.usage.model_copy(update=spent),
                judge_usage=grading.usage,
                linux_cpu=manifest.fingerprint.get("route") == "cpu-float32",
                escalated=figures.get("escalated", 0) if _is_cascade(grading) else None,
            )
        )
    _set_over_baseline(summaries)
    return summaries


def ranked(summaries: Sequence[Summary]) -> list[list[Summary]]:
    """One ranking for each basis. An incomplete run never stands above a complete one."""
    groups: dict[tuple[str, str], list[Summary]] = {}
    for summary in summaries:
        groups.setdefault(summary.basis, []).append(summary)
    return [
        sorted(group, key=lambda s: (not s.complete, -(s.pass_rate or 0), -(s.score or 0)))
        for group in groups.values()
    ]


_NO_TALLIES: dict[str, list[Any]] = {
    name: [] for name in ("name", "passed", "graded", "total", "unchecked", "vetoed")
}
_NO_GOLD = "no case has gold"


def _is_cascade(grading: Grading) -> bool:
    return grading.judge.get("type") == "cascade"


def _tallies(frame: pl.DataFrame, column: str) -> dict[int, dict[str, Any]]:
    return _by_run(
        frame.group_by("position", name=pl.col(column), maintain_order=True)
        .agg(passed=PASSED, graded=GRADED, total=pl.len(), unchecked=_UNCHECKED, vetoed=_VETOED)
        .group_by("position")
        .agg(pl.all())
    )


def _by_run(frame: pl.DataFrame) -> dict[int, dict[str, Any]]:
    return {row["position"]: row for row in frame.iter_rows(named=True)}


def _known_sum(name: str) -> pl.Expr:
    """The sum over the answers given, or null unless each of them has a figure."""
    given = pl.col(name).filter(pl.col("answer").is_not_null())
    return pl.when((given.len() > 0) & (given.null_count() == 0)).then(given.sum()).alias(name)


def _set_over_baseline(summaries: Sequence[Summary]) -> None:
    floors = {s.basis: s.pass_rate for s in summaries if s.model == RULE_BASELINE and s.complete}
    for summary in summaries:
        # An incomplete run's rate is of other cases than the baseline's.
        floor = floors.get(summary.basis) if summary.complete else None
        if floor is not None and summary.pass_rate is not None and summary.model != RULE_BASELINE:
            summary.over_baseline = summary.pass_rate - floor
