"""The fields of a case from a table's row, where a cell may hold a list or a mapping as text."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from memobench.errors import InputError
from memobench.files.rows import Row, check_values, column_name, without_missing
from memobench.packs.cases import Card, Case
from memobench.packs.choices import match_choice

# What parts the items of a cell: the first of these that it holds.
_SEPARATORS = {
    "must": "\n|;",
    "must_not": "\n|;",
    "items": "\n|;,",
    "history": "\n|",
    "choice": "\n|;,",
    "excluded": "\n|;,",
    "tags": "\n|;,",
}
_MAPPINGS = ("candidates", "state", "anchors")
SINGLE_COLUMNS = tuple(name for name in Case.model_fields if name not in _SEPARATORS)

_NUMBERED = re.compile(rf"({'|'.join(_SEPARATORS)})[_./\[]?\d+\]?")
_LETTERED = re.compile(r"candidates?[_./]([a-z]|\d+)")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}\))\s+")
_NUMBER = re.compile(r"^(\d{1,2})[.)]\s+")
_PAIR = re.compile(r"([^:=]+?)\s*[:=]\s*(.*)")
_QUOTED = re.compile(r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\"""")
_CANDIDATE = re.compile(r"\(?([A-Za-z]|\d+|none)(?:\s*[):=](?!\d\d)|\.\s|\s-\s)\s*(.*)")


def case_fields(row: Row, card: Card) -> dict[str, Any]:
    """Blank cells and unknown columns are left out."""
    fields: dict[str, Any] = {}
    for column, value in row.values.items():
        value = value.strip() if isinstance(value, str) else value
        if value is None or value == "":
            continue
        where = f"{row.where}: {column}"
        name = numbered[1] if (numbered := _NUMBERED.fullmatch(column)) else column
        if name in _SEPARATORS:
            fields.setdefault(name, []).extend(listed(value, name, card, where, bool(numbered)))
        elif lettered := _LETTERED.fullmatch(column):
            fields.setdefault("candidates", {})[lettered[1].upper()] = value
        elif name in _MAPPINGS:
            fields.setdefault(name, {}).update(_mapping(value, name, where))
        elif name == "checks":
            fields[name] = _checks(value, where)
        elif name == "expected" and isinstance(value, dict | list):
            fields[name] = json.dumps(value, ensure_ascii=False)
        elif name in Case.model_fields:
            fields[name] = value
        elif (meant := _slip(name)) and meant not in row.values:
            raise InputError(
                f"{where}: unknown column. Rename it to {meant!r} if you meant that, "
                "or to something unlike it to have it ignored."
            )
    check_values(fields.values(), row.where)
    return fields | {"card": card.id}


def without_missing_fields(rows: Sequence[Row], cards: Sequence[Card]) -> list[Row]:
    """N/A is blank, except where it may be meant: in an id, a memo, or a choice on offer."""
    offered = {column_name(card.id): card.choices for card in cards}
    meant = {"id", "card", "memo", *ignored_columns(rows)}

    def optional(row: Row, column: str) -> bool:
        text = row.text(column).strip()
        if _LETTERED.fullmatch(column):
            return text != "None"
        if column.startswith(("choice", "excluded", "expected")):
            choices = offered.get(column_name(row.text("card")), ())
            return text != "None" and not match_choice(text, choices)
        return column not in meant

    return without_missing(rows, optional)


def ignored_columns(rows: Sequence[Row]) -> list[str]:
    columns = dict.fromkeys(column for row in rows for column in row.values)
    return [
        column
        for column in columns
        if not (
            column in Case.model_fields
            or _NUMBERED.fullmatch(column)
            or _LETTERED.fullmatch(column)
        )
    ]


@lru_cache(maxsize=1024)
def _slip(column: str) -> str | None:
    """The field that this column is a letter away from, or has the letters of."""
    # "item" and "times" are likelier columns of their own than slips for `items`.
    fields = [name for name in Case.model_fields if name != "items"]
    shuffled = [name for name in fields if sorted(name) == sorted(column)]
    alike = [name for name in fields if abs(len(name) - len(column)) <= 1]
    near = shuffled or get_close_matches(column, alike, n=1, cutoff=0.82)
    return near[0] if near else None


def listed(value: Any, name: str, card: Card, where: str, by_line: bool = False) -> Sequence[Any]:
    """The entries in a cell of the field `name`."""
    separators = "\n" if by_line else _SEPARATORS[name]
    value = _literal(value, where)
    if not isinstance(value, str):
        return value if isinstance(value, list | tuple) else [value]
    if name in ("choice", "excluded") and match_choice(value, card.choices):
        return [value]
    if value[0] + value[-1] == "[]" and name != "history":
        value = value[1:-1]
    items = _split(value, separators)
    # Only numbers that count from 1 are a list's: "12. March is the date." keeps its own.
    numbers = [int(found[1]) for item in items if (found := _NUMBER.match(item))]
    if len(items) > 1 and numbers == list(range(1, len(items) + 1)):
        return [_NUMBER.sub("", item) for item in items]
    return [_BULLET.sub("", item) for item in items]


def _mapping(value: Any, name: str, where: str) -> dict[Any, Any]:
    value = _literal(value, where)
    if isinstance(value, dict):
        return value
    items = _split(value, "\n|") if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise InputError(f"{where}: expected one 'name: text' on each line.")
    if name != "candidates":
        return _pairs(items, _PAIR, where)
    if len(items) == 1:
        items = re.split(r"\s*[;,]\s*(?=[B-Z][:)=]\s*\S)", items[0])
    if len(items) <= len(ascii_uppercase) and not any(map(_CANDIDATE.fullmatch, items)):
        return dict(zip(ascii_uppercase, items, strict=False))
    return _pairs(items, _CANDIDATE, where)


def _pairs(items: list[str], form: re.Pattern[str], where: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for item in items:
        if not (match := form.fullmatch(item)):
            raise InputError(f"{where}: {item[:60]!r} has no name. Write it as in 'A: text'.")
        if match[1] in pairs:
            raise InputError(f"{where}: {match[1]!r} appears twice. Keep one.")
        pairs[match[1]] = match[2]
    return pairs


def _checks(value: Any, where: str) -> Any:
    value = _literal(value, where)
    if not isinstance(value, str):
        return [value] if isinstance(value, dict) else value
    lines = (line.partition(":") for line in _split(value, "\n"))
    return [{"type": kind.strip(), "value": text.strip()} for kind, _, text in lines]


def _split(cell: str, separators: str) -> list[str]:
    items = cell.split(next((mark for mark in separators if mark in cell), "\n"))
    return [item.strip() for item in items if item.strip()]


def _literal(value: Any, where: str) -> Any:
    """A list or mapping in JSON, or as pandas writes one into a cell. Other text is unchanged."""
    if not isinstance(value, str) or not re.match(r"""[\[{]\s*(["'{]|[\]}]$)|\{\s*\d+:""", value):
        return value
    # numpy prints ['a' 'b'] with no commas, which Python would read as the one item 'ab'.
    if re.fullmatch(r"\[\s*\]", _QUOTED.sub("", value)):
        value = f"[{', '.join(_QUOTED.findall(value))}]"
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return parse(value)
    raise InputError(f"{where}: begins like JSON but is not. Mend it, or put one item on a line.")
