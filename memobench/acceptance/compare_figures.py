"""Whether a candidate run can take a baseline run's place."""

from collections.abc import Collection
from dataclasses import dataclass, field
from math import lcm
from typing import Any, Literal

import polars as pl
from pydantic_core import to_jsonable_python

from memobench.packs.cases import DIMENSIONS
from memobench.results.decisions import with_gold
from memobench.results.frames import RATED, GradedRun, results_frame
from memobench.results.summaries import Summary, summarise
from memobench.stats.paired import FEWEST_CLUSTERS, Paired, paired

Verdict = Literal["better", "worse", "too close to call", "incomplete"]

_PASS, _FAIL = pl.col("outcome") == "pass", pl.col("outcome") == "fail"
_GAIN = pl.col("candidate") - pl.col("baseline")
# A dimension's score is a share of its checks. Shares of up to six are whole sixtieths.
_SCORE_GRAIN = 60


@dataclass(frozen=True)
class Latency:
    """Seconds for one request, over the answers that were timed one at a time."""

    p50: float | None
    p95: float | None
    timed: int
    reason: str | None


@dataclass(frozen=True)
class Error:
    cause: str
    answers: int
    cases: list[str]


@dataclass(frozen=True)
class Side:
    """One of the two runs."""

    run: str
    model: str
    summary: Summary
    latency: Latency
    peak_memory: int | None
    model_bytes: int | None
    # The Hub commit, or a digest of a local model's files.
    revision: str | None
    adapter: str | None
    prompt_format: str | None
    errors: list[Error]


@dataclass(frozen=True)
class Slice:
    """The pass rates of a card, or of one class of a card."""

    card: str
    label: str | None
    cases: int
    baseline: float
    candidate: float
    difference: float
    over_limit: bool

    @property
    def name(self) -> str:
        return self.card if self.label is None else f"{self.card}/{self.label}"


@dataclass(frozen=True)
class Shift:
    """The mean score of one dimension in each run, and the paired test of its difference."""

    cases: int
    baseline: float
    candidate: float
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool
    watched: bool

    @property
    def fell(self) -> bool:
        return self.significant and self.difference < 0


@dataclass(frozen=True)
class Flip:
    """A case whose share of passing repeats changed, with a typical answer of each run."""

    case: str
    card: str
    baseline: float
    candidate: float
    baseline_answer: str
    candidate_answer: str


@dataclass(frozen=True)
class Excluded:
    case: str
    card: str
    choice: str


@dataclass(frozen=True)
class Comparison:
    """Candidate minus baseline, on the cases that both had graded.

    Rates and differences run from 0 to 1; `max_drop` alone is in points. A figure that is
    undefined is None, and `reason` says why.
    """

    baseline: Side
    candidate: Side
    grading: str
    verdict: Verdict
    complete: bool
    accepted: bool
    # By rule, each that the candidate broke: `overall`, `excluded`, `max_drop` or a dimension.
    failures: dict[str, str]
    max_drop: float | None
    cards: list[Slice]
    classes: list[Slice]
    newly_excluded: list[Excluded]
    lost: list[Flip]
    gained: list[Flip]
    reason: str | None
    # Clarity and discipline, and task if it is watched.
    dimensions: dict[str, Shift] = field(default_factory=dict)
    cases: int = 0
    clusters: int = 0
    difference: float | None = None
    interval: tuple[float, float] | None = None
    p_value: float | None = None
    significant: bool = False
    detectable: float | None = None
    # With --shared, by run: the cases that the other run lacks, or has with other gold.
    left_out: dict[str, list[str]] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `--json`."""
        return dict(to_jsonable_python(self))


def comparison(
    baseline: GradedRun,
    candidate: GradedRun,
    max_drop: float | None,
    common: dict[str, str] | None = None,
    watch: Collection[str] = (),
) -> Comparison:
    """The runs must have one basis, or `common` must pair the ids of their shared cases."""
    own = common and {name: name for name in common.values()}
    (old, before), (new, after) = _side(baseline, common), _side(candidate, own)
    pairs = case_pairs(before, after)
    test = paired_test(pairs, old.summary.repeats, new.summary.repeats)
    classed = pairs.join(before.select("case", label="class").unique().drop_nulls(), on="case")
    cards = _slices(pairs.with_columns(label=None), max_drop)
    classes = _slices(classed.sort("card", "label"), max_drop)
    excluded = _taken(after).join(_taken(before), on=["case", "choice"], how="anti")
    newly = [Excluded(*row) for row in excluded.sort("case", "choice").iter_rows()]
    complete = old.summary.complete and new.summary.complete and test is not None
    verdict: Verdict = "too close to call" if complete else "incomplete"
    if complete and test and test.significant:
        verdict = "better" if test.difference > 0 else "worse"
    failures = {}
    if test and verdict == "worse":
        failures["overall"] = f"The pass rate fell by {-test.difference * 100:.1f} points."
    if newly:
        failures["excluded"] = f"An excluded choice was newly taken {len(newly)} time(s)."
    if fallen := [part.name for part in (*cards, *classes) if part.over_limit]:
        failures["max_drop"] = f"Fell by more than {max_drop:g} points: {', '.join(fallen)}."
    grain = lcm(old.summary.repeats, new.summary.repeats) * _SCORE_GRAIN
    shown = [name for name in DIMENSIONS if name != "task" or name in watch]
    shifts = {n: shift for n in shown if (shift := _shift(before, after, n, grain, n in watch))}
    for name, shift in shifts.items():
        if complete and shift.watched and shift.fell:
            failures[name] = f"{name.capitalize()} fell by {-shift.difference * 100:.1f} points."
    return Comparison(
        baseline=old,
        candidate=new,
        grading=baseline.grading.id,
        verdict=verdict,
        complete=complete,
        accepted=complete and not failures,
        failures=failures,
        max_drop=max_drop,
        cards=cards,
        classes=classes,
        newly_excluded=newly,
        lost=_flips(pairs.filter(_GAIN < 0), before.filter(_PASS), after.filter(_FAIL)),
        gained=_flips(pairs.filter(_GAIN > 0), before.filter(_FAIL), after.filter(_PASS)),
        reason=_reason(test),
        dimensions={str(name): shift for name, shift in shifts.items()},
        left_out={"baseline": _outside(baseline, common), "candidate": _outside(candidate, own)}
        if common and own
        else None,
        **(vars(test) if test else {}),
    )


def case_pairs(
    baseline: pl.DataFrame, candidate: pl.DataFrame, value: pl.Expr = _PASS, rows: pl.Expr = RATED
) -> pl.DataFrame:
    """A row for each case graded in both `results_frame`s, with its mean `value` in each."""
    before, after = (
        frame.filter(rows, pl.col("disputed").is_null())
        .group_by("case", maintain_order=True)
        .agg(pl.col("card", "cluster").first(), value.mean().alias(name))
        for name, frame in (("baseline", baseline), ("candidate", candidate))
    )
    return before.join(after.select("case", "candidate"), on="case", maintain_order="left")


def paired_test(pairs: pl.DataFrame, *repeats: int) -> Paired | None:
    """A case counts once however often it was repeated, and a group moves as one."""
    if pairs.is_empty():
        return None
    clusters = pairs.group_by("cluster", maintain_order=True).agg(gain=_GAIN.sum(), size=pl.len())
    return paired(clusters["gain"].to_list(), clusters["size"].to_list(), lcm(*repeats))


def _shift(
    before: pl.DataFrame, after: pl.DataFrame, name: str, grain: int, watched: bool
) -> Shift | None:
    """Clarity and discipline need no gold, so cases without it count for them."""
    scored = RATED if name == "task" else pl.col("outcome") != "ungraded"
    pairs = case_pairs(before, after, pl.col(name), scored & pl.col(name).is_not_null())
    if (test := paired_test(pairs, grain)) is None:
        return None
    old, new = pairs.select(pl.col("baseline", "candidate").mean()).row(0)
    return Shift(
        test.cases,
        old,
        new,
        test.difference,
        test.interval,
        test.p_value,
        test.significant,
        watched,
    )


def _reason(test: Paired | None) -> str | None:
    if test is None:
        return "no case is graded in both runs"
    if test.detectable is None:
        return f"fewer than {FEWEST_CLUSTERS} independent cases can show no difference"
    return None


def _outside(graded: GradedRun, common: dict[str, str]) -> list[str]:
    return [c.id for _, c in graded.run.pack.items() if c.id not in common and not c.disputed]


def _side(graded: GradedRun, ids: dict[str, str] | None) -> tuple[Side, pl.DataFrame]:
    """With `ids`, of those cases alone, and under the ids that they map to."""
    frame, manifest = results_frame([graded]), graded.run.manifest
    if ids:
        frame = frame.filter(pl.col("case").is_in(list(ids)))
    [summary] = summarise([graded], frame)
    frame = frame.filter(pl.col("disputed").is_null())
    errors = (
        frame.filter(outcome="ungraded")
        .group_by(pl.col("error").fill_null("unknown"), maintain_order=True)
        .agg(pl.len(), pl.col("case").unique(maintain_order=True))
        .sort("len", descending=True, maintain_order=True)
    )
    times, identity = frame["latency"].drop_nulls(), manifest.fingerprint
    side = Side(
        run=manifest.id,
        model=manifest.model,
        summary=summary,
        latency=Latency(
            p50=times.quantile(0.5, "linear"),
            p95=times.quantile(0.95, "linear"),
            timed=len(times),
            reason=None if len(times) else "not timed; use `memobench run --latency`",
        ),
        peak_memory=manifest.usage.peak_memory,
        model_bytes=manifest.usage.model_bytes,
        revision=identity.get("revision") or identity.get("content"),
        adapter=identity.get("adapter"),
        prompt_format=manifest.prompt_format,
        errors=[Error(*row) for row in errors.iter_rows()],
    )
    needed = ("case", "card", "cluster", "disputed", "outcome", "has_gold", "choice", "answer")
    rows = with_gold(frame.select(*needed, *DIMENSIONS), graded.run)
    return side, rows.with_columns(pl.col("case").replace(ids)) if ids else rows


def _slices(pairs: pl.DataFrame, max_drop: float | None) -> list[Slice]:
    rates = pairs.group_by("card", "label", maintain_order=True).agg(
        pl.col("baseline", "candidate").mean(),
        cases=pl.len(),
        # Rounded, so that a fall of exactly the limit is not a hair over it.
        difference=_GAIN.mean().round(12),
    )
    floor = -1.0 if max_drop is None else round(-max_drop / 100, 12)
    return [Slice(**row, over_limit=row["difference"] < floor) for row in rates.to_dicts()]


def _taken(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.filter("took_excluded").select("case", "card", "choice").unique()


def _flips(pairs: pl.DataFrame, before: pl.DataFrame, after: pl.DataFrame) -> list[Flip]:
    for name, frame in (("baseline_answer", before), ("candidate_answer", after)):
        answers = frame.unique("case", keep="first").select("case", pl.col("answer").alias(name))
        pairs = pairs.join(answers, on="case", maintain_order="left")
    return [Flip(**row) for row in pairs.drop("cluster").iter_rows(named=True)]
