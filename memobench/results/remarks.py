"""The sentences that say what a table means, and how far it can be trusted."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from memobench.models.opening import BASELINE
from memobench.render.blocks import UNKNOWN, Block, Cell, Toned, percent
from memobench.render.phrases import cases_named, count
from memobench.results.frames import NOT_ANSWERED
from memobench.results.summaries import RULE_BASELINE, Summary
from memobench.store.manifest import Agreement
from memobench.store.names import command

# Landis and Koch (1977) call agreement from here up "substantial".
WEAK_KAPPA = 0.6
# With fewer cases than this, a 95% interval is some 35 points wide.
FEW_CASES = 30
_LISTED = 8
LINUX_CPU = (
    "Speed and memory on a Linux CPU are not a phone's: the weights are widened to float32. "
    "Go by the size of the weights."
)


def heading(summary: Summary) -> str:
    state = {
        "frozen": f"{summary.pack_version}, {' and '.join(summary.splits)} split",
        "draft": f"{summary.pack_version} DRAFT (not frozen, or edited since)",
        "custom": "cards, your own cases",
    }[summary.pack_status]
    disputed = f", {summary.disputed} disputed left out" if summary.disputed else ""
    return f"{summary.pack} {state}: {count(summary.cases, 'case')}{disputed}"


def with_machine(figure: str, summary: Summary) -> str:
    """A run's speed or memory, marked if it is a Linux CPU's."""
    return f"{figure} (Linux CPU)" if summary.linux_cpu and figure != UNKNOWN else figure


def agreement_figure(found: Agreement) -> str:
    figure = f"kappa {found.kappa:.2f} on {found.n}"
    if found.unseen_writers:
        figure += " answers to cases by unseen writers"
    elif found.pack:
        figure += f" answers to {found.pack}"
    return f"{figure} ({found.labels})"


def judge_line(summary: Summary) -> Cell:
    measured = summary.judge_agreement
    who = f"Judge {summary.judge}"
    if summary.judge == "none":
        who = "No judge (rules only: judge checks are left out)"
    line = f"{who}, rubric {summary.rubric}, grading {summary.grading}."
    if summary.not_english:
        names = cases_named(summary.not_english)
        return Toned(f"{line} Not English: {names}. No measured agreement applies.", "warn")
    if measured is None:
        advice = "`memobench judges check` measures it"
        return Toned(f"{line} Agreement with labels: unmeasured; {advice}.", "warn")
    line += f" Agreement with labels: {agreement_figure(measured)}."
    if measured.unseen_writers:
        line += " These cases were not measured; `memobench judges check` does that."
    if measured.kappa < WEAK_KAPPA:
        return Toned(f"{line} That is weak: do not trust this ranking.", "warn")
    return line


def second_judge_line(cascade: str, escalated: int, answers: int) -> str:
    share = f" ({percent(escalated / answers)})" if answers else ""
    return f"{cascade} put {escalated:,} of {count(answers, 'answer')}{share} to its second judge."


def shape(summary: Summary) -> str:
    """What the three dimensions say, taken together."""
    if summary.task is None or summary.clarity is None or summary.discipline is None:
        return "has no graded answer"
    neat = min(summary.clarity, summary.discipline) >= 0.85
    if summary.task >= 0.8:
        return (
            "understands, and is neat" if neat else "understands but is messy: tighten the prompt"
        )
    if summary.task >= 0.5:
        return "is neat and partly right" if neat else "is partly right, and messy"
    return "is neat but mostly wrong" if neat else "is mostly wrong, and messy"


def on_group(
    group: Sequence[Summary], errors: Mapping[str, Sequence[tuple[str, int]]]
) -> Iterator[Block]:
    floor = next((s for s in group if s.model == RULE_BASELINE), None)
    models = [s for s in group if not s.model.startswith(BASELINE)]
    for summary in group:
        if summary in models and (summary.graded or summary.ungraded):
            yield f"{summary.model} {shape(summary)}{_against(summary, floor)}."
        yield from _cautions(summary, errors.get(summary.run, ()))
    if group[0].escalated is not None:
        asked = sum(s.escalated or 0 for s in group)
        yield second_judge_line(group[0].judge, asked, sum(s.total - s.ungraded for s in group))
    if _rated(group) and group[0].cases < FEW_CASES:
        remedy = "run the whole pack" if group[0].pack_status == "frozen" else "use more cases"
        yield Toned(
            f"{count(group[0].cases, 'case')} can't rank models: read this as a smoke test, and "
            f"{remedy} to choose.",
            "warn",
        )


def next_commands(group: Sequence[Summary], folders: Mapping[str, Path]) -> Iterator[Block]:
    if not _rated(group):
        return
    models = [s for s in group if not s.model.startswith(BASELINE)]
    if group[0].cases >= FEW_CASES and len(models) > 1 and _overlap(models[0], models[1]):
        yield (
            "The top two intervals overlap. For a paired test: "
            + command("compare", folders[models[1].run], folders[models[0].run])
        )
    for summary in (models or group)[:_LISTED]:
        if summary.passed + summary.unchecked < summary.total:
            yield Toned(f"Why it missed: {command('show', folders[summary.run])}", "faint")


def _rated(group: Sequence[Summary]) -> bool:
    return any(s.graded or s.ungraded for s in group)


def _against(summary: Summary, floor: Summary | None) -> str:
    if floor is None or summary.over_baseline is None:
        return ""
    if _overlap(summary, floor):
        return "; its interval overlaps the rule baseline's"
    return f"; it is {'above' if summary.over_baseline > 0 else 'below'} the rule baseline"


def _overlap(a: Summary, b: Summary) -> bool:
    if a.interval is None or b.interval is None:
        return False
    return a.interval[0] <= b.interval[1] and b.interval[0] <= a.interval[1]


def _cautions(summary: Summary, errors: Sequence[tuple[str, int]]) -> Iterator[Block]:
    for warning in (*summary.usage.warnings, *summary.judge_usage.warnings):
        yield Toned(f"  {warning}", "warn")
    if summary.truncated:
        hit = count(summary.truncated, "answer")
        yield f"  {hit} of {summary.total} hit the token cap."
    if summary.repeats > 1:
        flips = (
            f"{len(summary.flipped)} of {summary.cases} cases flip over {summary.repeats} repeats"
        )
        yield f"  {flips}{': ' if summary.flipped else ''}{', '.join(summary.flipped)}."
    if not summary.complete:
        line = f"  {summary.model} is incomplete: {summary.graded} of {summary.total} graded."
        if any(cause != NOT_ANSWERED for cause, _ in errors):
            line += " Repeating its `run` or `grade` command tries the rest again."
        yield Toned(line, "warn")
        for cause, times in errors[:3]:
            yield Toned(f"    {times} ungraded: {cause}", "warn")
