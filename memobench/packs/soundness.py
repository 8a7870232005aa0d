"""What a card or a case must satisfy, beyond the types of its fields, before it can be graded."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.rows import plain_name
from memobench.files.validation import validate
from memobench.packs.cases import Card, Case, ExtraCheck
from memobench.packs.choices import choice_in, fold, match_choice
from memobench.packs.columns import listed

_SPLITS = {
    **dict.fromkeys(("development", "train", "training", "val", "valid", "validation"), "dev"),
    **dict.fromkeys(("eval", "evaluation", "holdout"), "test"),
}


def sound_card(data: dict[str, Any], where: str) -> Card:
    card = validate(Card, data, where)
    _refuse(_card_faults(card), where)
    if card.fallback is None:
        return card
    fallback = _spell(card.fallback, card.choices, f"{where}: fallback")
    return card.model_copy(update={"fallback": fallback})


def sound_case(data: dict[str, Any], card: Card, where: str) -> Case:
    """The case, with its choices spelt as the card spells them."""
    if isinstance(split := data.get("split"), str):
        data = data | {"split": _SPLITS.get(fold(split), fold(split))}
    case = validate(Case, data, where)
    where = f"{where}: case {case.id!r}"
    case = _with_expected(case, card, where)
    spelt = {
        field: tuple(
            dict.fromkeys(_spell(v, card.choices_for(case), f"{where}: {field}") for v in values)
        )
        for field, values in (("choice", case.choice), ("excluded", case.excluded))
    }
    if case.items and card.choices:
        spelt["items"] = tuple(_spell(v, card.choices, f"{where}: items") for v in case.items)
    # A tick box, or `disputed: no`, gives no reason to take the case out of the denominator.
    undisputed = fold(case.disputed or "") in ("", "false", "no", "n", "0")
    tidied = {"id": plain_name(case.id), "disputed": None if undisputed else case.disputed}
    case = case.model_copy(update=spelt | tidied)
    _refuse(_case_faults(case, card), where)
    return case


def _with_expected(case: Case, card: Card, where: str) -> Case:
    """`expected`, or a reference with no other gold, also gives the choice or the items."""
    alone = not case.has_criteria and not any(check.earns for check in card.checks)
    field = "expected" if case.expected is not None else "reference"
    if (expected := case.expected if field == "expected" or not alone else case.reference) is None:
        return case
    if not expected.strip():
        raise InputError(f"{where}: {field} has a blank value. Fill it in.")
    if case.reference not in (None, expected):
        raise InputError(f"{where}: expected and reference differ. Keep one.")
    found: dict[str, Any] = {"expected": expected, "reference": expected}
    if card.lists and not case.items:
        found["items"] = tuple(listed(expected, "items", card, where))
    elif (choices := card.choices_for(case)) and not (case.choice or case.items):
        if (choice := choice_in(expected, card, case)) is None:
            raise InputError(
                f"{where}: {field}: cannot tell which choice {expected[:60]!r} takes. Begin it "
                f"with one of {', '.join(choices)} and a full stop, or give choice."
            )
        found["choice"] = (choice,)
    return case.model_copy(update=found)


def check_fault(check: ExtraCheck) -> str | None:
    """Why this check cannot be run, if it cannot."""
    if not check.value.strip():
        return f"{check.type} has no value. Give it one."
    if check.type == "max_words" and not re.fullmatch("[1-9][0-9]{0,8}", check.value):
        return f"max_words is {check.value!r}. Give a whole number above 0."
    return _pattern_fault(check.value) if check.type in ("regex", "not_regex") else None


def _spell(value: str, choices: Sequence[str], where: str) -> str:
    if choice := match_choice(value, choices):
        return choice
    if not choices:
        raise InputError(
            f"{where}: {value!r} has nothing to choose from. Give the case candidates, "
            "or use a card with choices."
        )
    raise InputError(f"{where}: {value!r} is not offered. Use one of: {', '.join(choices)}.")


def _refuse(faults: Iterator[str], where: str) -> None:
    if found := list(faults):
        raise InputError(f"{where}: {' '.join(found)}")


def _card_faults(card: Card) -> Iterator[str]:
    yield from _blanks(card, "id", "instruction", "choices")
    yield from _repeats("choices", card.choices)
    yield from (f"checks: {fault}" for check in card.checks if (fault := check_fault(check)))
    if card.json_schema is not None:
        yield from (f"schema: {fault}" for fault in _schema_faults(card.json_schema))
    elif card.choice_field:
        yield "choice_field needs a schema. Add one, or remove the field."


def _case_faults(case: Case, card: Card) -> Iterator[str]:
    yield from _blanks(case, "id", "memo", "must", "must_not", "items", "candidates")
    yield from _repeats("items", case.items)
    if case.items and case.choice:
        yield "has both choice and items. Keep one."
    yield from _repeats("candidates", tuple(case.candidates))
    yield from (f"checks: {fault}" for check in case.checks if (fault := check_fault(check)))
    for first, second in (("choice", "excluded"), ("must", "must_not")):
        if both := set(getattr(case, first)) & set(getattr(case, second)):
            yield f"{min(both)!r} is in both {first} and {second}. Keep one."
    if not set(case.anchors) <= {1, 2, 3, 4, 5}:
        yield "anchors: ratings run from 1 to 5. Renumber them."
    elif case.anchors and max(case.anchors) < card.min_rating:
        yield f"anchors: none reaches the card's min_rating of {card.min_rating}. Add one."
    if _characters(case.model_dump(exclude_defaults=True)) > limits.CASE_CHARACTERS:
        yield f"is longer than {limits.CASE_CHARACTERS:,} characters. Shorten it."


def _characters(value: Any) -> int:
    if isinstance(value, dict | tuple):
        return sum(map(_characters, value.values() if isinstance(value, dict) else value))
    return len(str(value))


def _blanks(model: Card | Case, *fields: str) -> Iterator[str]:
    for field in fields:
        value = getattr(model, field)
        texts = [*value, *value.values()] if isinstance(value, dict) else value
        if not all(text.strip() for text in ([texts] if isinstance(texts, str) else texts)):
            yield f"{field} has a blank value. Fill it in."


def _repeats(field: str, choices: Sequence[str]) -> Iterator[str]:
    if len({fold(choice) for choice in choices}) < len(choices):
        yield f"{field}: two differ only in case or spacing, or not at all. Keep one."


def _pattern_fault(pattern: str) -> str | None:
    import regex

    if len(pattern) > limits.PATTERN_CHARACTERS:
        return f"a pattern is longer than {limits.PATTERN_CHARACTERS:,} characters. Shorten it."
    # The regex module unrolls counted repeats as it compiles, where no timeout applies.
    counts = [(bool(group), int(n) or 1) for group, n in re.findall(r"(\))?\{(\d+)", pattern)]
    longest = max((n for group, n in counts if not group), default=1)
    if longest * math.prod(n for group, n in counts if group) > limits.PATTERN_REPEATS:
        return f"{pattern!r} repeats more than {limits.PATTERN_REPEATS:,} times. Use + or *."
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        return f"{pattern!r} is not a valid pattern ({error}). Mend it, or escape the symbol."
    return None


def _schema_faults(schema: dict[str, Any]) -> Iterator[str]:
    from jsonschema import Draft202012Validator, SchemaError
    from jsonschema.validators import validator_for

    try:
        named = isinstance(schema.get("$schema"), str)
        kind = validator_for(schema, Draft202012Validator) if named else Draft202012Validator
        kind.check_schema(schema)
    except SchemaError as error:
        yield f"not a valid JSON Schema at {error.json_path}: {error.message}."
    # jsonschema would fetch any other reference from the network.
    for reference in _references(schema):
        if not reference.startswith("#"):
            yield f"{reference!r} lies outside the schema. Copy it into $defs."


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (v for k in ("$ref", "$dynamicRef") if isinstance(v := value.get(k), str))
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _references(item)
