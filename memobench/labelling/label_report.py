"""What a rater sees: one answer, and where their labels stand."""

from collections.abc import Iterator

from memobench.labelling.blind import ASKS, Blind
from memobench.labelling.queue import LabelProgress
from memobench.packs.cases import Dimension
from memobench.render.blocks import Block, Cell, Table, Toned, decimal, percent, percent_range

KEYS = "y pass   n fail   s skip   u undo   q quit"


def answer_blocks(shown: Blind, dimension: Dimension, place: str) -> Iterator[Block]:
    about = {"Memo": [shown.memo], "Also given": shown.context, "Instruction": [shown.instruction]}
    if dimension == "task":
        about |= {"Must": shown.must, "Must not": shown.must_not, "For example": [shown.reference]}
    rows: list[list[Cell]] = [
        [Toned(name, "faint"), "\n".join(lines)] for name, lines in about.items() if any(lines)
    ]
    answer = Toned(shown.answer, "strong") if shown.answer else Toned("(blank)", "faint")
    rows += [["", ""], [Toned("Answer", "strong"), answer]]
    if shown.truncated:
        rows.append(["", Toned("(cut off at the token cap)", "faint")])
    yield Table([], rows, title=f"{place}   {shown.case}")
    yield ASKS[dimension]
    yield Toned(KEYS, "faint")


def standing_blocks(standing: LabelProgress) -> Iterator[Block]:
    yield (
        f"{standing.rater} has labelled {standing.dimension} on {standing.labelled} of "
        f"{standing.answers} answers, {standing.random} of them drawn at random."
    )
    if (agreement := standing.agreement) and agreement.n:
        agreed = agreement.n - agreement.false_passes - agreement.false_fails
        kappa = "" if agreement.kappa is None else f" (kappa {decimal(agreement.kappa)})"
        yield (
            f"The grades agree on {agreed} of {agreement.n}{kappa}: {agreement.false_passes} "
            f"passed that you failed, and {agreement.false_fails} failed that you passed."
        )
        if standing.random < standing.labelled < standing.answers:
            yield Toned(
                "Doubtful answers are the hardest, so this understates the grader.", "faint"
            )
    if corrected := standing.corrected:
        if corrected.rate is None:
            yield Toned(f"No corrected pass rate yet: {corrected.reason}.", "faint")
        else:
            yield (
                f"Pass rate corrected for the grader's errors: {percent(corrected.rate)} "
                f"({percent_range(corrected.interval)}), from {corrected.labels} labels."
            )
    if standing.for_tuning:
        yield Toned("Fit the rubric to them with `memobench rubric tune`.", "faint")
    elif standing.labelled:
        advice = "To tune the rubric, label a run made with `--split dev`."
        yield Toned(f"These are test cases, which nothing is fitted on. {advice}", "faint")
