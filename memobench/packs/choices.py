"""Which of a card's choices an author means."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from memobench.packs.cases import Card, Case
from memobench.text.words import words

_SYNONYMS = {"true": "yes", "y": "yes", "1": "yes", "false": "no", "n": "no", "0": "no"}
_OPENING = re.compile(r"\W*(.+?)\s*(?:[.,:;!()*\n–—]|\s-\s|$)")
_DENIALS = ("no", "not", "never", "neither", "isn't")


def match_choice(value: str, choices: Sequence[str]) -> str | None:
    if value in choices:
        return value
    folded = {fold(choice): choice for choice in choices}
    return folded.get(fold(value)) or folded.get(_SYNONYMS.get(fold(value), "\n"))


def fold(choice: str) -> str:
    return re.sub(r"[\s_-]+", " ", choice).strip(" .()").casefold()


def choice_in(expected: str, card: Card, case: Case) -> str | None:
    """The choice that a right answer is, opens with or alone names. None where that is not sure."""
    choices = card.choices_for(case)
    if card.choice_field:
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            return match_choice(str(json.loads(expected)[card.choice_field]), choices)
    opening = _OPENING.match(expected)
    for text in (expected, opening[1] if opening else ""):
        if choice := match_choice(text, choices):
            return choice
    said = words(expected)
    if {fold(choice) for choice in choices} <= {"yes", "no"}:
        decides = said[:1] in (["yes"], ["no"]) and said[1:2] not in (["later"], ["one"], ["or"])
        return match_choice(said[0], choices) if decides else None
    named = [key for key, text in case.candidates.items() if words(text) == said]
    if not named and not any(word in _DENIALS for word in said):
        sentence = f" {' '.join(said)} "
        named = [c for c in choices if len(c) > 1 and f" {' '.join(words(c))} " in sentence]
    return named[0] if len(named) == 1 else None
