"""`judges compare` as blocks."""

from collections.abc import Iterator, Mapping

from memobench.render.blocks import Block, Cell, Table, Toned, decimal, percent
from memobench.results.remarks import second_judge_line
from memobench.stats.thresholds import FOLDS
from memobench.trust.agreement_figures import RaterAgreement
from memobench.trust.agreement_report import pair_blocks
from memobench.trust.equal_footing import MIN_CASES
from memobench.trust.judge_check_report import (
    ACCURACY_COLUMNS,
    accuracy_cells,
    effort_lines,
    excerpt,
    listing_title,
    source_lines,
    ungraded_lines,
)
from memobench.trust.judge_comparison_figures import JudgeComparison, Leniency

_REVERSALS_SHOWN = 3


def comparison_blocks(found: JudgeComparison, show: int | None = 5) -> Iterator[Block]:
    """`show` is how many disagreements to list; None lists all."""
    yield Table(
        ("judge", "graded", "ungraded", "passes"),
        [(j.judge, str(j.graded), str(j.ungraded), percent(j.pass_rate)) for j in found.judges],
        title=f"{len(found.judges)} judges on {found.source.name}, rubric {found.rubric}",
    )
    overall = {"pass or fail": found, "where a judge was asked": found.where_asked}
    yield _agreement_table("Agreement", "on", overall | found.by_dimension)
    if len(found.judges) > 2:
        yield from pair_blocks(found, "judge")
    if len(found.by_card) > 1:
        yield _agreement_table("Agreement on pass or fail, by card", "card", found.by_card)
    if rows := [
        (j.judge, *accuracy_cells(j.against_labels)) for j in found.judges if j.against_labels
    ]:
        yield Table(("judge", *ACCURACY_COLUMNS), rows, title="Against labels (task = 1)")
    if refitted := [(j.judge, *accuracy_cells(j.refitted)) for j in found.judges if j.refitted]:
        title = f"On an equal footing: thresholds fitted to these labels, {FOLDS}-fold by case"
        yield Table(("judge", *ACCURACY_COLUMNS), refitted, title=title)
    if len(found.ranking) > 1:
        yield _ranking_table(found)
    yield from _disagreements(found, show)
    yield from map(_leniency_line, found.leniency if found.n else ())
    if found.ranking_changes is not None:
        yield _ranking_line(found)
    yield from (Toned(line, "warn") for line in found.unequal)
    if not refitted and (found.unequal or rows):
        needs = f"passes and fails labelled on {MIN_CASES} cases or more"
        yield Toned(f"Fitting each judge's thresholds alike takes {needs}.", "faint")
    yield from source_lines(found.source)
    for row in found.judges:
        if row.escalated:
            yield second_judge_line(row.judge, row.escalated, row.graded)
        yield from effort_lines(row.judge, row)
    parts = (*overall.values(), *found.by_dimension.values(), *found.by_card.values())
    if any(part.krippendorff_alpha is None for part in parts):
        yield Toned("A dash is undefined: there are no answers, or all got one grade.", "faint")
    yield from ungraded_lines(found.ungraded, [e for row in found.judges for e in row.errors])


def _agreement_table(title: str, heading: str, parts: Mapping[str, RaterAgreement]) -> Table:
    two = all(len(part.raters) == 2 for part in parts.values())
    return Table(
        (heading, "n", "all agree", *(["Cohen's kappa"] if two else []), "Fleiss' kappa", "alpha"),
        [
            (
                name,
                str(part.n),
                percent(part.agreement),
                *([decimal(part.cohen_kappa)] if two else []),
                decimal(part.fleiss_kappa),
                decimal(part.krippendorff_alpha),
            )
            for name, part in parts.items()
        ],
        title=title,
    )


def _ranking_table(found: JudgeComparison) -> Table:
    rows = []
    for row in found.ranking:
        cells = [f"{percent(row.pass_rates[j])} (#{row.ranks[j]})" for j in found.raters]
        moves = len(set(row.ranks.values())) > 1
        rows.append((row.model, str(row.n), *(Toned(c, "warn") if moves else c for c in cells)))
    return Table(("model", "n", *found.raters), rows, title="Pass rate and rank under each judge")


def _ranking_line(found: JudgeComparison) -> Cell:
    if not found.ranking_changes:
        return Toned("The ranking of models is the same under every judge.", "good")
    if not found.reversals:
        return "The ranking changes only in its ties: no two models swap places."
    pairs = "; ".join(" and ".join(pair) for pair in found.reversals[:_REVERSALS_SHOWN])
    more = len(found.reversals) - _REVERSALS_SHOWN
    rest = f"; and {more} more pair(s)" if more > 0 else ""
    return Toned(f"The ranking depends on the judge. These swap places: {pairs}{rest}.", "warn")


def _leniency_line(found: Leniency) -> str:
    (most, lenient), (least, strict) = sorted(
        zip(found.passed_alone, found.judges, strict=True), key=lambda pair: -pair[0]
    )
    if not most:
        return f"{lenient} and {strict} pass the same answers."
    counts = f"{lenient} alone passes {most}, {strict} alone {least}"
    p_value = "p < 0.001" if found.p_value < 0.001 else f"p = {found.p_value:.3f}"
    verdict = f"{lenient} is more lenient" if found.clear else "Leniency is too close to call"
    return f"{verdict}: {counts} ({p_value})."


def _disagreements(found: JudgeComparison, show: int | None) -> Iterator[Block]:
    listed = found.disagreements[:show]
    if listed:
        yield Toned(listing_title("Disagreements", len(found.disagreements), show), "strong")
    for one in listed:
        rows: list[tuple[Cell, Cell]] = [
            ("memo", excerpt(one.memo)),
            ("answer", excerpt(one.answer)),
        ]
        for ruling in one.rulings:
            said = Toned(
                f"{ruling.judge}: {ruling.outcome}", "good" if ruling.outcome == "pass" else "bad"
            )
            rows.append((said, "\n".join(ruling.evidence)))
        label = f"labelled {one.label}" if one.label else ""
        yield Table((), rows, title=", ".join(filter(None, (one.case, one.model, label))))
