"""What `--constrain` holds a reply to, as a pattern and as a server's `response_format`."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from memobench.packs.cases import Card

# What the keys, quotes, braces and indentation of `response_format` add to a choice.
_WRAPPER_TOKENS = 24


@dataclass(frozen=True)
class Constraint:
    """Either a JSON schema, or choices."""

    # As JSON text, since the order of its properties is the order of the reply's.
    schema: str | None = None
    choices: tuple[str, ...] = ()
    # Whether free text may follow the choice.
    details: bool = False
    # Whether the reply is a list of choices, with commas between them.
    several: bool = False

    def key(self) -> list[object]:
        """For the cache."""
        return [self.schema, self.choices, "several" if self.several else self.details]

    def pattern(self) -> str:
        """A regular expression for a reply that is a choice, or starts with one."""
        choice = "|".join(re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", s) for s in self._spellings())
        rest = f"(, ({choice})){{0,{len(self.choices) - 1}}}" if self.several else ""
        rest += r"([.,:\n](?s:.*))?" if self.details else ""
        # Some tokenizers put a space before a reply's first word.
        return f" ?({choice}){rest}"

    def spelled(self, reply: str) -> str:
        """A bare choice as the card spells it, and any other reply as it is."""
        return reply if self.details else self._spellings().get(reply.strip(), reply)

    def _spellings(self) -> dict[str, str]:
        """Models start a reply with a capital, and forbidding it would skew their choice."""
        return {_capital(c): c for c in self.choices} | {c: c for c in self.choices}

    def response_format(self) -> dict[str, Any]:
        """OpenAI takes only an object, so a choice is asked for inside one."""
        if self.schema:
            schema = json.loads(self.schema)
        else:
            one = {"type": "string", "enum": list(self.choices)}
            fields: dict[str, Any] = {
                "choice": {"type": "array", "items": one} if self.several else one
            }
            fields |= {"details": {"type": "string"}} if self.details else {}
            schema = {"type": "object", "properties": fields, "required": list(fields)}
            schema["additionalProperties"] = False
        wanted = {"name": "answer", "schema": schema, "strict": _is_strict(schema)}
        return {"type": "json_schema", "json_schema": wanted}

    @property
    def wrapper_tokens(self) -> int:
        return 0 if self.schema else _WRAPPER_TOKENS

    def unwrap(self, reply: str) -> str | None:
        """The answer in a reply to `response_format`, or None if the reply did not keep to it."""
        try:
            fields = json.loads(reply)
        except (ValueError, RecursionError):
            return None
        if self.schema:
            return reply
        if not isinstance(fields, dict):
            return None
        chosen = fields.get("choice") if self.several else [fields.get("choice")]
        if not isinstance(chosen, list) or any(one not in self.choices for one in chosen):
            return None
        choice, details = ", ".join(chosen), fields.get("details")
        return f"{_capital(choice)}. {details}" if details else choice


def card_constraint(card: Card) -> Constraint:
    """The form of a card's replies. It is one for all its cases, so it shows no case's gold."""
    if card.json_schema is not None:
        return Constraint(schema=json.dumps(card.json_schema))
    if card.lists or any(case.items for case in card.cases):
        return Constraint(several=True)
    labels = {choice.casefold() for choice in card.choices}
    references = {case.reference.casefold().strip(" .") for case in card.cases if case.reference}
    checks = [*card.checks, *(check for case in card.cases for check in case.checks)]
    return Constraint(
        details=any(case.must or case.anchors for case in card.cases)
        or any(check.earns for check in checks)
        or bool(labels and references - labels)
        or not any(case.choice for case in card.cases)
    )


def case_constraint(form: Constraint, choices: tuple[str, ...]) -> Constraint | None:
    """None where there is neither a schema nor a choice."""
    return form if form.schema else replace(form, choices=choices) if choices else None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _is_strict(schema: Any) -> bool:
    """OpenAI's strict mode refuses an object that has optional or unlisted properties."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object":
        required = set(schema.get("required", ())) == set(schema.get("properties", ()))
        if not required or schema.get("additionalProperties") is not False:
            return False
    return all(map(_is_strict, schema.values()))
