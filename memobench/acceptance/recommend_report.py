"""What `recommend` prints, and the head of the leaderboard."""

from collections.abc import Iterator, Sequence

from memobench.acceptance.recommend_figures import Pick, Recommendation, recommendations
from memobench.render.blocks import UNKNOWN, Block, Cell, Table, Toned, gigabytes, percent_range
from memobench.results.remarks import FEW_CASES
from memobench.results.results import Results


def recommendation_blocks(found: Sequence[Recommendation], target: float) -> Iterator[Block]:
    for one in found:
        cases = "your own cases" if one.pack_status == "custom" else one.pack_version
        yield Toned(
            f"What to ship for {one.pack} ({cases}): target {target * 100:g}%, judge {one.judge}, "
            f"grading {one.grading}",
            "strong",
        )
        columns = ["card", "ship", "passed", "95% CI", "weights"]
        yield Table(columns, [_row(pick, target) for pick in one.cards], text_columns=2)
        if any(pick.undecided for pick in one.cards):
            yield Toned(
                f"? These cases are too few to tell whether it is above {target * 100:g}%.", "faint"
            )
        yield f"One model for all cards? {one.overall.reason}"
        yield from (Toned(note, "faint") for note in one.notes)
        yield ""


def leaderboard_head(results: Results, target: float) -> Iterator[Block]:
    """Only for packs that a local model has run on, with enough cases to choose by."""
    sized = {s.run for s in results.rows if s.usage.model_bytes and s.cases >= FEW_CASES}
    found = recommendations(results, target) if sized else []
    shown = [one for one in found if one.cards and not sized.isdisjoint(one.runs)]
    return recommendation_blocks(shown, target)


def _row(pick: Pick, target: float) -> list[Cell]:
    if pick.passed is None or not pick.graded:
        return [pick.card, Toned("none yet", "warn"), UNKNOWN, UNKNOWN, UNKNOWN]
    short = pick.passed / pick.graded < target
    name = "the rule baseline" if pick.kind == "baseline" else pick.name
    if pick.kind == "none":
        ship = Toned(f"none yet; closest: {name}", "warn")
    else:
        ship = Toned(f"{name} (below target)", "warn") if short else Toned(f"{name}", "good")
    return [
        pick.card,
        ship,
        f"{pick.passed}/{pick.graded}{' on dev' * (pick.split == 'dev')}",
        f"{'? ' * pick.undecided}{percent_range(pick.interval)}",
        gigabytes(pick.model_bytes),
    ]
