"""`judges check` as blocks, with the lines that the other judge reports share."""

from collections.abc import Iterator, Sequence

from memobench.render.blocks import UNKNOWN, Block, Cell, Table, Toned, decimal, dollars
from memobench.results.remarks import WEAK_KAPPA, second_judge_line
from memobench.stats.accuracy import Accuracy
from memobench.trust.judge_check_figures import Effort, JudgeCheck, LabelSource, Slice

ACCURACY_COLUMNS = ("n", "accuracy", "kappa", "95% interval", "false passes", "false fails")
_MAKERS = {"human": "people", "model": "a model", "unknown": "raters of no stated `rater_type`"}
# Resampling fewer clusters than this understates how much kappa can vary.
_FEW_CLUSTERS = 20
_ERRORS_SHOWN = 3
_EXCERPT = 300


def check_blocks(found: JudgeCheck, show: int | None = 5) -> Iterator[Block]:
    """`show` is how many mistakes to list; None lists all."""
    claims = found.measures == "claims"
    noun, cluster = ("claims", "groups") if claims else ("answers", "cases")
    if claims:
        own = f"{found.judge} alone"
    else:
        own = "rules alone" if found.judge == "none" else f"{found.judge} with rules"
    rows = {own: found, "rules alone": found.rules_alone, "always pass": found.always_pass}
    yield Table(
        ("grader", *ACCURACY_COLUMNS),
        [(name, *accuracy_cells(row)) for name, row in rows.items() if row],
        title=f"{found.judge} against {found.labels.name}: {found.labelled_pass} {noun} labelled "
        f"pass and {found.labelled_fail} fail, in {found.clusters} {cluster}",
    )
    parts = {"card": found.by_card, "kind": found.by_kind, "dimension": found.by_dimension}
    for title, slices in parts.items():
        if len(slices) > 1:
            yield _slice_table(title, slices, beside_rules=found.judge != "none")
    yield from _mistakes(found, show)
    yield from source_lines(found.labels)
    if claims:
        yield f"No rule is used. A claim counts as stated from P(yes) = {found.threshold:g}."
    else:
        yield f"A label of pass is compared with {found.measures} = 1, rubric {found.rubric}."
    if found.calibration_error is not None:
        yield (
            f"Calibration error: {found.calibration_error:.3f} on the {found.calibration_n} "
            f"{noun} that the judge decided (0 is best)."
        )
    if found.escalated:
        yield second_judge_line(found.judge, found.escalated, found.n)
    yield from effort_lines(found.judge, found)
    if found.reason:
        yield Toned(found.reason, "faint")
    if found.kappa_interval and found.clusters < _FEW_CLUSTERS:
        yield Toned(f"With {found.clusters} {cluster}, the interval is likely too narrow.", "warn")
    if not claims and found.kappa is not None and found.kappa < WEAK_KAPPA:
        yield Toned(f"A kappa under {WEAK_KAPPA} is weak: do not rank models by it.", "warn")
    ungraded = sum(part.ungraded for part in found.by_dimension) or found.ungraded
    yield from ungraded_lines(ungraded, found.errors)
    if found.saved:
        tables = "tables of the labelled cards and their cases, with this judge and rubric,"
        yield Toned(f"Saved: {tables} show this kappa.", "good")
    elif found.not_saved:
        yield Toned(f"Not saved for tables: {found.not_saved}.", "faint")


def accuracy_cells(found: Accuracy) -> list[Cell]:
    interval = found.kappa_interval
    return [
        f"{found.n} of {found.n + found.ungraded}" if found.ungraded else str(found.n),
        UNKNOWN if found.accuracy is None else f"{found.accuracy:.1%}",
        decimal(found.kappa),
        f"{interval[0]:.2f} to {interval[1]:.2f}" if interval else UNKNOWN,
        _rate(found.false_pass_rate),
        _rate(found.false_fail_rate),
    ]


def source_lines(source: LabelSource) -> Iterator[Block]:
    if source.rater_types:
        makers = " and ".join(_MAKERS.get(kind, kind) for kind in source.rater_types)
        split = "" if source.split == "all" else f", on {source.split} cases"
        counts = {"out of date": source.stale, "blank": source.blank}
        others = "".join(f", {count} {cause}" for cause, count in counts.items() if count)
        yield f"Labels made by {makers}{split}. Left out: {source.disputed} disputed{others}."
    elif source.disputed:
        yield f"Left out: {source.disputed} answer(s) to disputed cases."
    if source.sampled_from:
        yield f"This is a sample, drawn by case from {source.sampled_from}."
    if source.dev:
        yield Toned(f"{source.dev} are on dev cases, which the rubric may be fitted on.", "warn")


def effort_lines(judge: str, effort: Effort) -> Iterator[Block]:
    asked = effort.verdicts - effort.cached_verdicts
    if asked:
        cached = f" {effort.cached_verdicts} more came from the cache and are not counted."
        yield (
            f"{judge} was asked for {asked} verdicts: {effort.seconds:.1f} s, cost "
            f"{dollars(effort.cost)}.{cached if effort.cached_verdicts else ''}"
        )
    elif effort.verdicts:
        yield f"All {effort.verdicts} verdicts of {judge} came from the cache; --no-cache times it."


def ungraded_lines(count: int, errors: Sequence[str]) -> Iterator[Block]:
    if count:
        yield Toned(
            f"Incomplete: {count} ungraded, and in no figure. Repeat the command to try again.",
            "bad",
        )
        yield from (Toned(f"  {error}", "faint") for error in errors[:_ERRORS_SHOWN])


def listing_title(title: str, total: int, show: int | None) -> str:
    some = show is not None and show < total
    return f"{title}: {show} of {total} (--show N or --json gives more)" if some else title


def excerpt(text: str) -> str:
    if not text.strip():
        return "(blank)"
    rest = len(text) - _EXCERPT
    return f"{text[:_EXCERPT]}... ({rest} more characters)" if rest > 0 else text


def _rate(share: float | None) -> str:
    return UNKNOWN if share is None else f"{share:.1%}"


def _slice_table(title: str, slices: Sequence[Slice], beside_rules: bool) -> Table:
    def errors(count: int, of: int) -> Cell:
        return Toned(f"{count}/{of}", "bad" if count else "faint") if of else UNKNOWN

    def kappa(found: Accuracy) -> str:
        # With labels of one sort, kappa is 0 whatever the judge does.
        return decimal(found.kappa if found.labelled_pass and found.labelled_fail else None)

    columns = [title, "n", "accuracy", "kappa", "false passes", "false fails"]
    columns += ["rules accuracy", "rules kappa"] if beside_rules else []
    rows = [
        (
            one.name,
            *accuracy_cells(one)[:2],
            kappa(one),
            errors(one.false_passes, one.labelled_fail),
            errors(one.false_fails, one.labelled_pass),
            _rate(one.rules_alone.accuracy),
            kappa(one.rules_alone),
        )
        for one in slices
    ]
    return Table(columns, [row[: len(columns)] for row in rows], title=f"By {title}")


def _mistakes(found: JudgeCheck, show: int | None) -> Iterator[Block]:
    # False passes come first: they are what makes a bad model look good.
    listed = sorted(found.mistakes, key=lambda mistake: mistake.label)[:show]
    if listed:
        yield Toned(listing_title("Mistakes", len(found.mistakes), show), "strong")
    for mistake in listed:
        error = "false fail" if mistake.label == "pass" else "false pass"
        about = ", ".join(filter(None, (mistake.case, mistake.model, mistake.kind)))
        rows = [("answer", excerpt(mistake.answer)), ("why", "\n".join(mistake.evidence))]
        yield Table((), rows, title=f"{error}: {about}")
