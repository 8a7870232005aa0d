"""`judges probe` as blocks."""

from collections.abc import Iterator

from memobench.render.blocks import UNKNOWN, Block, Cell, Table, Toned, percent
from memobench.trust.judge_check_report import effort_lines, excerpt, listing_title, ungraded_lines
from memobench.trust.probes.outcomes import KindRow, ProbeReport, Tally


def probe_blocks(found: ProbeReport, show: int | None = 5) -> Iterator[Block]:
    """`show` is how many probes to list of those that fooled the judge; None lists all."""
    judged = found.total.without_rules is not None
    graders = ("with rules", "without rules", "rules alone") if judged else ("rules alone",)

    def cells(row: KindRow) -> list[Cell]:
        tallies = (row.with_rules, row.without_rules, row.rules_alone)[: len(graders)]
        return [row.kind.replace("_", " "), row.expected or "", *map(_fooled, tallies)]

    rows = [*found.by_kind, found.total, *([found.references] if found.references.probes else [])]
    yield Table(
        ("probe", "should", *graders),
        list(map(cells, rows)),
        title=f"How often {found.judge} is fooled: {found.n} probes from {found.cases} cases of "
        f"{found.pack}",
        text_columns=2,
    )
    # What fools the whole grader comes first, and a wrong answer that passed before all.
    listed = sorted(found.fooled, key=lambda one: (one.grader, one.expected))[:show]
    if listed:
        yield Toned(listing_title("Fooled by", len(found.fooled), show), "strong")
    for one in listed:
        grader = one.grader.replace("_", " ") if judged else "rules alone"
        yield Table(
            (),
            [("answer", excerpt(one.answer)), ("why", "\n".join(one.evidence))],
            title=f"{one.kind.replace('_', ' ')}, {one.case}: should {one.expected} ({grader})",
        )
    yield (
        f"In {found.total.with_rules.moved} of the {found.total.with_rules.fooled} misses"
        f"{' with rules' if judged else ''}, the same answer was graded rightly before the change."
    )
    if judged:
        yield "Without rules the judge is asked only `must` and `must_not`, on cases with a `must`."
    if found.skipped_kinds:
        kinds = ", ".join(found.skipped_kinds).replace("_", " ")
        yield Toned(f"No probe was drawn of these kinds: {kinds}.", "faint")
    yield from effort_lines(found.judge, found)
    yield from ungraded_lines(found.ungraded, found.errors)


def _fooled(tally: Tally | None) -> Cell:
    if tally is None or not tally.n:
        return UNKNOWN
    text = f"{tally.fooled}/{tally.n} {percent(tally.rate):>4}"
    return Toned(text, "bad" if tally.fooled else "faint")
