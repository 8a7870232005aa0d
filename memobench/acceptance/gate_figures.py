"""Whether a pack needs a model: scripts must fail it, and its own references pass it."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from memobench.acceptance.compare_figures import case_pairs, paired_test
from memobench.acceptance.pack_warnings import PackWarnings
from memobench.results.frames import GradedRun, results_frame
from memobench.results.summaries import GRADED, PASSED, Summary, summarise

BASELINE_MOST = 0.5
REFERENCES_LEAST = 0.97
MODEL_LEAST = 0.85


@dataclass(frozen=True)
class CardResult:
    card: str
    cases: int
    # The baseline that passes most of this card.
    baseline: str
    passed: int
    too_easy: bool
    # The cases that any baseline passes.
    tighten: list[str]


@dataclass(frozen=True)
class FailedReference:
    case: str
    card: str
    reference: str
    checks: list[dict[str, object]]


@dataclass(frozen=True)
class References:
    passed: int
    graded: int
    pass_rate: float | None
    reason: str | None
    failing: list[FailedReference]
    # Cases with no reference. They are outside the pass rate.
    missing: list[str]


@dataclass(frozen=True)
class Contribution:
    """A run's pass rate minus the best baseline's, on the cases that they share."""

    run: str
    model: str
    baseline: str
    cases: int
    pass_rate: float
    baseline_pass_rate: float
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool
    reaches_bar: bool


@dataclass(frozen=True)
class Unanimous:
    """Cases that tell no two of the saved model runs apart."""

    runs: int
    always_passed: list[str] | None
    always_failed: list[str] | None
    reason: str | None


@dataclass(frozen=True)
class Gate:
    pack: str
    grading: str
    passed: bool
    complete: bool
    failures: list[str]
    # How many answers are ungraded, by cause.
    errors: dict[str, int]
    baselines: list[Summary]
    references: References
    cards: list[CardResult]
    # None without a run, or if none of its answers is graded.
    contribution: Contribution | None
    flaws: PackWarnings
    unanimous: Unanimous


def gate_result(
    baselines: Sequence[GradedRun],
    references: GradedRun | None,
    model: GradedRun | None,
    saved: Sequence[GradedRun],
    flaws: PackWarnings,
) -> Gate:
    """All these runs have one grading. `saved` are the model runs of the baselines' cases."""
    frame = results_frame(baselines)
    summaries = summarise(baselines, frame)
    scripts = _counted(frame)
    written = _counted(results_frame([references] if references else [], checks=True))
    answered = _counted(results_frame([model] if model else []))
    answered = answered.filter(pl.col("case").is_in(scripts["case"].implode()))
    checked = _references(written, scripts["case"].unique(maintain_order=True))
    failures = [
        f"{s.model} passes {s.passed} of {s.graded} cases, more than {BASELINE_MOST:.0%}."
        for s in summaries
        if (s.pass_rate or 0) > BASELINE_MOST
    ]
    if checked.pass_rate is not None and checked.pass_rate < REFERENCES_LEAST:
        failures.append(
            f"{checked.passed} of {checked.graded} references pass, under {REFERENCES_LEAST:.0%}."
        )
    causes = pl.concat(f.filter(outcome="ungraded")["error"] for f in (scripts, written, answered))
    return Gate(
        pack=summaries[0].pack,
        grading=summaries[0].grading,
        passed=not failures and causes.is_empty(),
        complete=causes.is_empty(),
        failures=failures,
        errors=dict(causes.fill_null("unknown").value_counts(sort=True).iter_rows()),
        baselines=summaries,
        references=checked,
        cards=_cards(scripts),
        contribution=_contribution(model, answered, scripts) if model else None,
        flaws=flaws,
        unanimous=_unanimous(saved),
    )


def _counted(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.filter(pl.col("disputed").is_null())


def _cards(scripts: pl.DataFrame) -> list[CardResult]:
    tallies = scripts.group_by("card", baseline="model", maintain_order=True).agg(
        cases=pl.len(), passed=PASSED
    )
    best = tallies.group_by("card", maintain_order=True).agg(
        pl.all().get(pl.col("passed").arg_max())
    )
    passes = pl.col("case").filter(pl.col("outcome") == "pass").unique().sort()
    easy = dict(scripts.group_by("card").agg(passes).iter_rows())
    return [
        CardResult(
            **row, too_easy=row["passed"] > BASELINE_MOST * row["cases"], tighten=easy[row["card"]]
        )
        for row in best.to_dicts()
    ]


def _references(written: pl.DataFrame, cases: pl.Series) -> References:
    passed, graded = written.select(passed=PASSED, graded=GRADED).row(0)
    failed = written.filter(outcome="fail").select("case", "card", "answer", "checks")
    lack = "no case has a reference" if written.is_empty() else "no reference was graded"
    return References(
        passed=passed,
        graded=graded,
        pass_rate=passed / graded if graded else None,
        reason=None if graded else lack,
        failing=[
            FailedReference(case, card, answer, [check for check in checks if not check["passed"]])
            for case, card, answer, checks in failed.iter_rows()
        ],
        missing=cases.filter(~cases.is_in(written["case"].implode())).to_list(),
    )


def _contribution(
    model: GradedRun, answered: pl.DataFrame, scripts: pl.DataFrame
) -> Contribution | None:
    manifest = model.run.manifest
    pairs = {
        name: case_pairs(script, answered)
        for (name,), script in scripts.group_by("model", maintain_order=True)
    }
    rates = {
        name: frame.select(pl.col("baseline", "candidate").mean()).row(0)
        for name, frame in pairs.items()
        if not frame.is_empty()
    }
    best = max(rates, key=lambda name: rates[name][0], default=None)
    test = None if best is None else paired_test(pairs[best], manifest.repeats)
    if best is None or test is None:
        return None
    floor, rate = rates[best]
    return Contribution(
        run=manifest.id,
        model=manifest.model,
        baseline=best,
        cases=test.cases,
        pass_rate=rate,
        baseline_pass_rate=floor,
        difference=test.difference,
        interval=test.interval,
        p_value=test.p_value,
        significant=test.significant,
        reaches_bar=round(rate, 12) >= MODEL_LEAST,
    )


def _unanimous(saved: Sequence[GradedRun]) -> Unanimous:
    if len(saved) < 2:
        reason = "it takes two saved model runs of these cases, with this grading"
        return Unanimous(len(saved), None, None, reason)
    outcomes = (
        _counted(results_frame(saved))
        .group_by("case", maintain_order=True)
        .agg(kinds=pl.col("outcome").n_unique(), outcome=pl.col("outcome").first())
        .filter(kinds=1)
    )
    passed, failed = (outcomes.filter(outcome=kind)["case"].to_list() for kind in ("pass", "fail"))
    return Unanimous(len(saved), passed, failed, None)
