"""The leaderboard's opening: what to ship, in plain words."""

from memobench.acceptance.recommend_figures import Pick, Recommendation
from memobench.render.blocks import gigabytes, percent_against, percent_range
from memobench.render.phrases import count
from memobench.results.remarks import FEW_CASES
from memobench.results.summaries import Summary


def headline(leader: Summary, advice: Recommendation | None, target: float) -> tuple[str, str]:
    """A headline, and what supports it."""
    if leader.complete and not leader.graded:
        return (
            "The answers, side by side",
            "No right answers were given, so there is no pass rate. Add them, or label these.",
        )
    if advice is None:
        return (
            "Too few cases to choose a model",
            f"Read {count(leader.cases, 'case')} as a smoke test. It takes {FEW_CASES} to choose.",
        )
    pick, goal = advice.overall, f"{target * 100:g}%"
    if not pick.graded:
        return "No model has been graded on every case", "Run one, or grade the rest."
    right = _right(pick, target)
    if pick.kind == "model" and reaches(pick, target):
        unsure = f" The true rate may be anywhere in {percent_range(pick.interval)}."
        return (
            f"Ship {pick.name}, the smallest model that reaches {goal}",
            f"It is {right}, and takes {gigabytes(pick.model_bytes)}.{unsure * pick.undecided}",
        )
    enough = sum(reaches(card, target) for card in advice.cards)
    cards = f" Card by card, {goal} is reached on {enough or 'none'} of the {len(advice.cards)}."
    cards *= len(advice.cards) > 1
    if pick.kind == "model":
        return f"{pick.name} reaches {goal} on dev, but not on test", f"It is {right}.{cards}"
    if pick.kind == "baseline":
        title = "No on-device model beats simple rules" if pick.closest else "Simple rules so far"
        return title, f"The rules, which need no model, are {right}.{cards}"
    if pick.model_bytes:
        closest = f"The closest, {pick.name}, is {right}."
        return f"No on-device model reaches {goal} over all the cases", closest + cards
    return "No model here is known to fit a device", f"The best, {pick.name}, is {right}.{cards}"


def reaches(pick: Pick, target: float) -> bool:
    return pick.kind != "none" and (pick.passed or 0) / (pick.graded or 1) >= target


def _right(pick: Pick, target: float) -> str:
    rate = percent_against((pick.passed or 0) / (pick.graded or 1), target)
    return f"right on {pick.passed} of {pick.graded} {'dev ' * (pick.split == 'dev')}cases ({rate})"
