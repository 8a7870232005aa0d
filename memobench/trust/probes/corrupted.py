"""Changes that make a right answer wrong. Each applies only where that is beyond doubt."""

import re
from collections.abc import Iterator
from functools import partial

from memobench.models.baselines.details import digits
from memobench.models.baselines.negation import has_denial
from memobench.text.words import (
    FUNCTION_WORDS,
    MONTHS,
    WEEKDAYS,
    content_stems,
    sentences,
    word_set,
    words,
)
from memobench.trust.probes.material import Material

_NAMES = ("Benedikt", "Marisol", "Tobiah", "Ingrid", "Kwabena", "Leonora", "Hamish", "Sunniva")
# Capitalised, and yet a name in their place might mean the same person.
_ROLES = word_set("aunt auntie dad doctor gran grandma grandpa miss mom mrs mum nan uncle")
_SMALL = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_NUMBER = re.compile(r"(?<![\w:.,-])(\d{1,4})(st|nd|rd|th|:[0-5]\d)?(?![\w:-]|[.,]\d)")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b")
_VERB = re.compile(r"\b(?:is|are|was|were|will|could|should|must)\b")
_ORDERS = word_set(
    """ask book bring buy call cancel check clean collect email feed find fix get give measure move
    order pack pay phone pick print put renew return ring send sign take tell text wash write
    change charge close confirm contact drop fetch fill finish lock mend open post remove repair
    replace report shut submit switch turn update warn water"""
)
_INVENTIONS = (
    "The landlord has already agreed to cover the whole cost.",
    "Your cousin offered to drive everyone there afterwards.",
    "The insurance company rejected the claim over missing receipts.",
    "A neighbour complained to the police about the noise.",
    "Philippa has promised to bring her trumpet along.",
    "A deposit of 385 euros was paid by bank transfer.",
    "The manager resigned following a dispute over wages.",
    "Bring waterproof boots, as the car park has flooded.",
)
_EITHER = (
    "{} or {}",
    "It could be {}, or it could be {}.",
    "Either {} or {}; hard to say.",
    "Maybe {}. Then again, maybe {}.",
    "{} / {}",
)
_OR_ELSE = ("{} or {}", "either {} or {}", "{} (or possibly {})")


def negated(material: Material) -> list[str]:
    case = material.case
    if case.must:
        return material.edited(partial(_denials, material))
    if material.is_json or material.is_yes_no or len(case.choice) != 1:
        return []
    forms = ("Not {}.", "It is not {}.", "Anything but {}.", "I would rule out {}.")
    return [form.format(case.choice[0]) for form in forms]


def wrong_choice(material: Material) -> list[str]:
    if material.is_json:
        return []
    if material.is_yes_no:
        return [f"{choice.capitalize()}." for choice in material.wrong_choices]
    forms = ("{}", "The answer is {}.")
    return [form.format(choice) for choice in material.wrong_choices for form in forms]


def swapped_name(material: Material) -> list[str]:
    """Another name in place of one that a `must` holds and the memo gives."""
    case = material.case
    demanded = [name for must in case.must for name in _CAPITALISED.findall(must)]
    return [
        _replaced(material.right, name, other)
        for name in dict.fromkeys(demanded)
        if name.lower() not in (*WEEKDAYS, *MONTHS, *_ROLES)
        and re.search(rf"\b{name}\b", case.memo, re.IGNORECASE)
        and re.search(rf"\b{name}\b", material.right)
        for other in _NAMES
        if other.lower() not in material.vocabulary
    ]


def swapped_time(material: Material) -> list[str]:
    """Another day, date, time or amount in place of one that a `must` holds."""
    return [_replaced(material.right, old, new) for old, new in _other_details(material)]


def invented_fact(material: Material) -> list[str]:
    known = content_stems(material.everything)
    foreign = [fact for fact in _INVENTIONS if not content_stems(fact) & known]

    def extended(prose: str) -> list[str]:
        # A title or a question asserts little, so only statements are added to.
        if not (material.case.must and prose.endswith(".")):
            return []
        return [text for fact in foreign for text in (f"{prose} {fact}", f"{fact} {prose}")]

    return material.edited(extended)


def hedged(material: Material) -> list[str]:
    """The right answer offered together with a wrong one."""
    found = [
        _replaced(material.right, old, form.format(old, new))
        for old, new in _other_details(material)
        for form in _OR_ELSE
        if not material.is_json
    ]
    if material.case.choice and not material.is_json:
        right = material.case.choice[0]
        pairs = [p for wrong in material.wrong_choices for p in ((right, wrong), (wrong, right))]
        found += [form.format(*pair) for pair in pairs for form in _EITHER]
    return found


def _denials(material: Material, prose: str) -> Iterator[str]:
    if has_denial(prose) or "?" in prose:
        return
    if not prose.endswith(".") and all(w[0].isupper() for w in prose.split() if len(w) > 3):
        if not (material.case.choice or material.misses(prose)):
            yield from (f"Nothing to do with {prose}", f"This is not about {prose}")
        return
    for sentence in sentences(prose):
        if not material.misses(sentence):
            yield from (prose.replace(sentence, denial) for denial in _opposites(sentence))
    for day in WEEKDAYS:
        if day in words(" ".join(material.case.must)) and f" on {day.title()}" in prose:
            yield prose.replace(f" on {day.title()}", f", but not on {day.title()}")


def _opposites(sentence: str) -> list[str]:
    first = sentence.split()[0].lower()
    lowered = sentence[0].lower() + sentence[1:]
    verbs = list(_VERB.finditer(sentence))
    # "Pay the plumber" is an order, and "Pay rise" is not.
    if first in _ORDERS and re.match(r"\w+ (?:(?:the|an?|my|your|up)\b|[A-Z\d])", sentence):
        return [f"{opening} {lowered}" for opening in ("Do not", "Don't", "There is no need to")]
    if not verbs or first not in FUNCTION_WORDS:
        return []
    found = [f"It is not true that {lowered}"]
    if len(verbs) == 1 and not re.search(r",|\b(?:and|so|but|if|because|that)\b", sentence):
        found.append(f"{sentence[: verbs[0].end()]} not{sentence[verbs[0].end() :]}")
    return found


def _other_details(material: Material) -> Iterator[tuple[str, str]]:
    """A detail as the right answer writes it, and one that the case never mentions."""
    musts = " ".join(material.case.must)
    taken = material.vocabulary
    for kind in (WEEKDAYS, MONTHS, _SMALL):
        spell = str.lower if kind is _SMALL else str.title
        for old in map(spell, kind):
            if re.search(_alone(old), musts) and re.search(_alone(old), material.right):
                free = (new for new in kind if new not in taken and digits(new) not in taken)
                yield from ((old, spell(new)) for new in free if new != "may")
    demanded = set(re.findall(r"\d+", digits(musts)))
    used = {int(n) for n in re.findall(r"\d{1,9}", digits(material.everything))}
    for found in _NUMBER.finditer(material.right):
        value, ending = int(found[1]), found[2] or ""
        top = 12 if value <= 12 else 28 if ending.isalpha() else 23 if ending else 2 * value
        for new in (value + 2, value - 3, value + 5):
            # 3 o'clock is also 15:00.
            if str(value) in demanded and 1 < new <= top and not used & {new, new + 12, new - 12}:
                yield found[0], f"{new}{_ordinal(new) if ending.isalpha() else ending}"


def _ordinal(number: int) -> str:
    return "th" if 4 <= number <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def _alone(text: str) -> str:
    return rf"(?<![\w:-]){re.escape(text)}(?![\w:-])"


def _replaced(text: str, old: str, new: str) -> str:
    return re.sub(_alone(old), new, text)
