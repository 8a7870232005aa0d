"""The tables that `run`, `grade` and `report` print."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from memobench.models.opening import BASELINE
from memobench.render.blocks import (
    UNKNOWN,
    Block,
    Cell,
    Table,
    Toned,
    decimal,
    dollars,
    gigabytes,
    percent,
    percent_range,
    points,
)
from memobench.results import remarks
from memobench.results.breakdowns import breakdowns
from memobench.results.corrected_rate import Corrected
from memobench.results.diagnosis import diagnosis_blocks
from memobench.results.results import Results
from memobench.results.side_by_side import without_gold
from memobench.results.summaries import Summary, Tally, ranked

# Models side by side in one table of cards.
_ACROSS = 5


def leaderboard(results: Results) -> Iterator[Block]:
    groups = ranked(results.rows)
    if len(groups) > 1:
        yield Toned(
            f"These runs differ in cases, judge or rubric, so they are ranked in {len(groups)} "
            "separate tables.\n",
            "warn",
        )
    for group in groups:
        names = short_names(group)
        yield Toned(remarks.heading(group[0]), "strong")
        yield remarks.judge_line(group[0])
        yield ""
        yield from without_gold(results, group, names)
        if any(s.graded or s.ungraded for s in group):
            for start in range(0, len(group), _ACROSS):
                yield _by_card(group[start : start + _ACROSS], names)
            yield from breakdowns(results, names)
            yield _by_model(group, names)
        yield from particulars(results, group, names)
        yield from remarks.next_commands(group, results.folders)
        yield ""
    for model, cause in results.failures.items():
        yield Toned(f"{model} did not run: {cause}", "bad")
    if results.label_agreement:
        yield _label_line(results.label_agreement)


def particulars(
    results: Results, group: Sequence[Summary], names: dict[str, str]
) -> Iterator[Block]:
    """The tables and cautions that follow a ranking."""
    yield from _corrected(group, names, results.corrected)
    yield from _layers(group, names)
    yield from _resources(group, names)
    yield from _diagnoses(results, group, names)
    yield from remarks.on_group(group, _errors(results))


def short_names(summaries: Sequence[Summary]) -> dict[str, str]:
    """By run id: the model without its publisher or path, but with what tells it from others."""
    full = {s.run: s.model for s in summaries}
    short = {run: model.rstrip("/").rpartition("/")[2] or model for run, model in full.items()}
    same_short, same_full = Counter(short.values()), Counter(full.values())
    return {
        run: f"{name} ({run[-8:]})"
        if same_full[full[run]] > 1
        else (full[run] if same_short[name] > 1 else name)
        for run, name in short.items()
    }


def _by_card(group: Sequence[Summary], names: dict[str, str]) -> Table:
    return Table(
        ["card", *(names[s.run] for s in group)],
        [[card, *(_card_cell(s.cards[card]) for s in group)] for card in group[0].cards],
    )


def _card_cell(tally: Tally) -> Cell:
    if not tally.graded:
        return Toned("ungraded", "warn") if tally.ungraded else Toned("no gold", "faint")
    if tally.total == 1:
        return Toned("PASS", "good") if tally.passed else Toned("FAIL", "bad")
    text = f"{tally.passed}/{tally.graded}"
    if tally.ungraded:
        return Toned(f"{text} (+{tally.ungraded} ungraded)", "warn")
    share = tally.passed / tally.graded
    return Toned(text, "good") if share >= 0.85 else Toned(text, "bad") if share < 0.5 else text


def _by_model(group: Sequence[Summary], names: dict[str, str]) -> Table:
    columns = ["passed", "95% CI", "task", "clarity", "discipline", "score", "vs rules", "ungraded"]
    rows: list[list[Cell]] = [
        [
            names[s.run] if s.complete else Toned(f"{names[s.run]} (incomplete)", "warn"),
            Toned(f"{s.passed}/{s.graded}", "strong"),
            percent_range(s.interval),
            *map(decimal, (s.task, s.clarity, s.discipline, s.score)),
            points(s.over_baseline),
            Toned(f"{s.ungraded} of {s.total}", "warn") if s.ungraded else "0",
        ]
        for s in group
    ]
    return Table(["model", *columns], rows)


def _corrected(
    group: Sequence[Summary], names: dict[str, str], corrected: dict[str, Corrected]
) -> Iterator[Block]:
    found = [(s, corrected[s.run]) for s in group if s.run in corrected]
    rows = [
        [
            names[s.run],
            percent(s.pass_rate),
            percent(c.rate),
            percent_range(c.interval),
            str(c.labels),
        ]
        for s, c in found
        if c.rate is not None
    ]
    if rows:
        columns = ["model", "as graded", "corrected", "95% CI", "random labels"]
        title = "corrected for judge error" if group[0].graded else "from your labels"
        yield Table(columns, rows, title=f"Pass rate {title}")
    for summary, c in found:
        if c.rate is None:
            yield Toned(f"No corrected pass rate for {names[summary.run]}: {c.reason}.", "faint")


def _layers(group: Sequence[Summary], names: dict[str, str]) -> Iterator[Table]:
    if any(s.valid is not None for s in group):
        rows = [[names[s.run], percent(s.valid), percent(s.meaning)] for s in group]
        yield Table(["model", "valid JSON", "right meaning"], rows)
    if any(s.recall is not None for s in group):
        rows = [[names[s.run], percent(s.precision), percent(s.recall)] for s in group]
        yield Table(["model", "item precision", "item recall"], rows)
    if any(s.rating is not None for s in group):
        rows = [[names[s.run], decimal(s.rating, 1)] for s in group]
        yield Table(["model", "mean rating (1-5)"], rows)


def _resources(group: Sequence[Summary], names: dict[str, str]) -> Iterator[Block]:
    models = [s for s in group if not s.model.startswith(BASELINE)]
    rows = [
        [
            names[s.run],
            gigabytes(s.usage.model_bytes),
            remarks.with_machine(decimal(s.usage.tokens_per_second, 0), s),
            remarks.with_machine(gigabytes(s.usage.peak_memory), s),
            *(_tokens(tokens) for tokens in (s.usage.prompt_tokens, s.usage.completion_tokens)),
            dollars(s.usage.cost),
        ]
        for s in models
        if s.usage.seconds or s.usage.peak_memory or s.usage.prompt_tokens
    ]
    judge = [s.judge_usage for s in group if s.judge_usage.prompt_tokens or s.judge_usage.seconds]
    if judge:
        costs = [usage.cost for usage in judge]
        rows.append(
            [
                f"judge {group[0].judge}",
                UNKNOWN,
                UNKNOWN,
                gigabytes(max(usage.peak_memory or 0 for usage in judge) or None),
                _tokens(_total([usage.prompt_tokens for usage in judge])),
                _tokens(_total([usage.completion_tokens for usage in judge])),
                dollars(_total(costs)),
            ]
        )
    if rows:
        columns = ["weights", "tokens/s", "peak memory", "tokens in", "tokens out", "cost"]
        yield Table(["used by", *columns], rows)
    if any(s.linux_cpu and s.usage.peak_memory for s in models):
        yield Toned(remarks.LINUX_CPU, "faint")
        yield ""


def _diagnoses(
    results: Results, group: Sequence[Summary], names: dict[str, str]
) -> Iterator[Block]:
    found = {s.run: [one for one in results.diagnosis if one.run == s.run] for s in group}
    runs = [run for run in found if found[run]]
    for run in runs[:_ACROSS]:
        yield from diagnosis_blocks(found[run], names[run])
    if len(runs) > _ACROSS:
        yield Toned("`memobench show RUN` says why each of the others fails.", "faint")


def _total(figures: Sequence[float | None]) -> float | None:
    return None if None in figures else sum(figure or 0 for figure in figures)


def _tokens(tokens: float | None) -> str:
    return "unknown" if tokens is None else f"{tokens:,.0f}"


def _errors(results: Results) -> dict[str, list[tuple[str, int]]]:
    """By run id: why answers are ungraded, commonest cause first."""
    counts = (
        results.frame.filter(pl.col("outcome") == "ungraded", pl.col("disputed").is_null())
        .group_by("run", "error", maintain_order=True)
        .len()
        .sort("len", descending=True, maintain_order=True)
    )
    errors: dict[str, list[tuple[str, int]]] = {}
    for run, error, count in counts.iter_rows():
        errors.setdefault(run, []).append((error, count))
    return errors


def _label_line(agreement: dict[str, Any]) -> str:
    kappa = decimal(agreement["kappa"])
    if agreement["kappa"] is None:
        kappa = f"undefined ({agreement['reason']})"
    return (
        f"Against the file's labels (task = 1, n = {agreement['n']}): "
        f"{percent(agreement['accuracy'])} agree, kappa {kappa}, "
        f"false passes {percent(agreement['false_pass_rate'])}, "
        f"false fails {percent(agreement['false_fail_rate'])}."
    )
