"""Answers in JSON: whether they fit their schema, and what they say whether they do or not."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import regex

from memobench.grading.checks.extras import REGEX_SECONDS, too_slow
from memobench.grading.checks.rule import quoted

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)
# A field as a model may write it: in either quotes or none, and perhaps cut off.
_FIELD = re.compile(
    r"""(?<!\w)["']?(\w+)["']?\s*:\s*(?:"((?:[^"\\]|\\.)*)"?|'([^'\n]*)'|([^\s,{}\[\]][^,{}\n]*))"""
)
_LITERALS = {"true": True, "false": False, "null": None, "none": None}


@dataclass(frozen=True)
class Structured:
    # Why the answer is not valid, if it is not.
    fault: str | None
    # Its decision and its other values, as one line of text.
    text: str
    # The value of the choice field, if the answer has that field.
    decision: str | None


class Schema:
    def __init__(self, schema: dict[str, Any], choice_field: str | None) -> None:
        from jsonschema import Draft202012Validator, ValidationError, validators
        from referencing import Registry

        def pattern(_: object, wanted: str, value: object, __: object) -> Iterator[Exception]:
            try:
                if isinstance(value, str) and not regex.search(
                    wanted, value, timeout=REGEX_SECONDS
                ):
                    yield ValidationError(f"{quoted(value)} does not match {quoted(wanted)}")
            except TimeoutError:
                raise TimeoutError(too_slow(wanted)) from None

        kind = validators.validator_for(schema, Draft202012Validator)
        # An empty registry keeps jsonschema from fetching a reference.
        timed = validators.extend(kind, {"pattern": pattern})  # type: ignore[no-untyped-call]
        self._validator = timed(schema, registry=Registry())
        self._choice_field = choice_field

    def read(self, text: str, allow_fence: bool) -> Structured:
        """Raises TimeoutError if a pattern of the schema runs out of time."""
        fenced = _FENCED.fullmatch(text) if allow_fence else None
        try:
            value = json.loads(
                fenced[1] if fenced else text, parse_constant=_refuse, object_pairs_hook=_object
            )
            error = next(self._validator.iter_errors(value), None)
            fault = f"{error.json_path}: {error.message}" if error else None
            fields = list(_leaves("", value))
        except (ValueError, RecursionError) as error:
            fault = f"not JSON: {error}"
            fields = list(_salvaged(text)) or [("", text)]
        chosen = [_worded(value) for key, value in fields if key == self._choice_field]
        rest = (value for key, value in fields if key != self._choice_field)
        lines = (str(value) for value in rest if value is not None and not isinstance(value, bool))
        decision = " or ".join(chosen) if chosen else None
        opening = f"{decision}. " if decision else ""
        return Structured(fault, opening + ", ".join(lines), decision)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a JSON value")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key comes twice")
    return dict(pairs)


def _leaves(key: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for inner, item in value.items():
            yield from _leaves(inner, item)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(key, item)
    else:
        yield key, value


def _salvaged(text: str) -> Iterator[tuple[str, object]]:
    for found in _FIELD.finditer(text.partition("{")[2]):
        key, double, single, bare = found.groups()
        yield key, _LITERALS.get(bare.strip().lower(), bare) if bare else double or single or ""


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
