"""What a rater sees of an answer: no grade, and no model."""

from dataclasses import dataclass

from memobench.packs.cases import Card, Case, Dimension
from memobench.packs.prompts import view
from memobench.store.records import Answer
from memobench.text.thinking import visible

ASKS: dict[Dimension, str] = {
    "task": "Is the substance right: the decision, the facts, nothing invented?",
    "clarity": "Is it concise, finished and readable at a glance?",
    "discipline": "Does it do only what was asked, without filler, preamble, evasion or role-play?",
}


@dataclass(frozen=True)
class Blind:
    case: str
    repeat: int
    card: str
    memo: str
    # Earlier memos, the state of the app, and the options to choose among.
    context: tuple[str, ...]
    instruction: str
    must: tuple[str, ...]
    must_not: tuple[str, ...]
    reference: str
    # Without think text, as it is graded.
    answer: str
    truncated: bool


def blind(card: Card, case: Case, answer: Answer) -> Blind:
    seen = view(card, case)
    decision = [f"The decision is {' or '.join(case.choice)}."] if case.choice else []
    listing = [f"It lists only: {'; '.join(case.items)}"] if case.items else []
    anchors = [
        f"Rating {rating} ({'pass' if rating >= card.min_rating else 'fail'}): {text}"
        for rating, text in sorted(case.anchors.items(), reverse=True)
    ]
    checks = [f"{check.type}: {check.value}" for check in (*card.checks, *case.checks)]
    return Blind(
        case=case.id,
        repeat=answer.repeat,
        card=card.id,
        memo=seen.memo,
        context=(
            *(f"{card.history_label}: {text}" for text in seen.history),
            *(f"{name}: {text}" for name, text in seen.state.items()),
            *(f"{letter}) {text}" for letter, text in seen.candidates.items()),
        ),
        instruction=seen.instruction,
        must=(*decision, *case.must, *listing, *anchors, *checks),
        must_not=(*(f"The decision is {choice}." for choice in case.excluded), *case.must_not),
        reference=case.reference or "",
        answer=visible(answer.answer),
        truncated=answer.truncated,
    )
