"""Rows from JSON, JSONL and YAML, where each row is an object."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from memobench.errors import InputError, MissingColumn
from memobench.files import limits
from memobench.files.rows import Row, check_row_count, column_name
from memobench.files.validation import check_format
from memobench.files.yaml import TOO_DEEP, lossless_number, parse_yaml

# Between top-level values: also the commas, comments and marks that pasting leaves behind.
_GAP = re.compile(r"(?:[\s,\ufeff]+|(?:#|//)[^\n]*)*+")
_INNER_GAP = re.compile(r"[\s,:]*")
_NESTED = frozenset((dict, list))
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def object_row(
    value: Any, where: str, required: Sequence[str], shared: dict[str, Any] | None = None
) -> Row:
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected a row with the fields {', '.join(required)}.")
    names = _column_names(tuple(value))
    values = value if names is None else dict(zip(names, value.values(), strict=True))
    if len(values) < len(value):
        raise InputError(f"{where}: two fields differ only in case or spacing. Keep one.")
    if shared:
        values = shared | values
    for column in required:
        if column not in values:
            found = ", ".join(repr(key[:30]) for key in list(value)[:12]) or "nothing"
            raise MissingColumn(
                f"{where}: no field is named {column!r}. Found: {found}. Add or rename it."
            )
    return Row(where, values)


@lru_cache(maxsize=256)
def _column_names(keys: tuple[str, ...]) -> tuple[str, ...] | None:
    """None if the keys are spelt so already, which spares a copy of each row."""
    names = tuple(map(column_name, keys))
    return None if names == keys else names


def yaml_rows(
    text: str, name: str, required: Sequence[str], single: Sequence[str]
) -> Iterator[Row]:
    stream = parse_yaml(text, name)
    for document in stream.documents:
        key = _wrapped(document, stream.where(name, document), required)
        rows = document if key is None else document[key]
        shared = {} if key is None else _shared(document, single)
        for value in rows if isinstance(rows, list) else [rows]:
            yield object_row(value, stream.where(name, value), required, shared)


def json_rows(
    text: str, name: str, required: Sequence[str], single: Sequence[str]
) -> Iterator[Row]:
    """Any sequence of JSON values, so that a .json file may hold lines and a .jsonl file a list."""
    check_row_count(text.count('\n{"') + text.startswith('{"'), name)
    line, counted = 1, 0
    suspect = _SURROGATE_ESCAPE.search(text)
    for start, whole in _json_values(text, name):
        values, shared = _unpacked(text, start, whole, name, required, single)
        for offset, value in values:
            line, counted = line + text.count("\n", counted, offset), offset
            where = f"{name}:{line}"
            row = object_row(value, where, required, shared)
            if not _NESTED.isdisjoint(map(type, value.values())):
                _check_nesting(value.values(), where)
            if suspect and _SURROGATE.search(json.dumps(row.values, ensure_ascii=False)):
                raise InputError(
                    f"{where}: holds half of a character (a lone \\ud800 to \\udfff escape), "
                    "as when text is cut inside an emoji. Remove the escape."
                )
            yield row


def _json_values(text: str, name: str) -> Iterator[tuple[int, Any]]:
    start = _skip(_GAP, text, 0)
    while start < len(text):
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise _broken(error, text, start, name) from None
        yield start, value
        start = _skip(_GAP, text, end)


def _unpacked(
    text: str, start: int, value: Any, name: str, required: Sequence[str], single: Sequence[str]
) -> tuple[Iterable[tuple[int, Any]], dict[str, Any]]:
    """The rows in one top-level value, with their offsets, and the fields that they share."""
    if isinstance(value, list):
        return _members(text, start), {}
    if not isinstance(value, dict) or _NESTED.isdisjoint(map(type, value.values())):
        return [(start, value)], {}
    if (key := _wrapped(value, name, required)) is not None:
        members = list(_members(text, start))
        return _members(text, members[2 * list(value).index(key) + 1][0]), _shared(value, single)
    if _is_by_column(value):
        indexes = next(iter(value.values()))
        return ((start, {key: cells[n] for key, cells in value.items()}) for n in indexes), {}
    return [(start, value)], {}


def _is_by_column(value: dict[str, Any]) -> bool:
    """As pandas' to_json writes by default: {"case": {"0": ..., "1": ...}, ...}."""
    if not isinstance(first := next(iter(value.values())), dict):
        return False
    return "".join(first).isdecimal() and all(
        isinstance(cells, dict) and cells.keys() == first.keys() for cells in value.values()
    )


def _shared(wrapper: dict[str, Any], single: Sequence[str]) -> dict[str, Any]:
    """What is said once for every row, as the model is in {"model": ..., "answers": [...]}."""
    shareable = set(single) - set(single[:1])
    return {
        column_name(key): value
        for key, value in wrapper.items()
        if column_name(key) in shareable and not isinstance(value, dict | list)
    }


def _check_nesting(values: Iterable[Any], where: str, depth: int = 1) -> None:
    if depth > limits.NESTING:
        raise InputError(f"{where}: {TOO_DEEP}")
    for value in values:
        if type(value) is dict:
            _check_nesting(value.values(), where, depth + 1)
        elif type(value) is list:
            _check_nesting(value, where, depth + 1)


def _members(text: str, start: int) -> Iterator[tuple[int, Any]]:
    """The items of a valid list, or the keys and values of a valid object, with their offsets."""
    start = _skip(_INNER_GAP, text, start + 1)
    while text[start] not in "]}":
        value, end = _DECODER.raw_decode(text, start)
        yield start, value
        start = _skip(_INNER_GAP, text, end)


def _wrapped(value: Any, where: str, required: Sequence[str]) -> str | None:
    """The key of the rows, if `value` wraps them, as {"cases": [...]} does."""
    if not isinstance(value, dict) or (required and all(key in value for key in required)):
        return None
    wanted = set(required)
    keys = [
        key
        for key, rows in value.items()
        if isinstance(rows, list)
        and rows
        and isinstance(rows[0], dict)
        and (not wanted or wanted & set(map(column_name, rows[0])))
    ]
    if len(keys) > 1:
        keys = [key for key in keys if wanted <= set(map(column_name, value[key][0]))] or keys
    if len(keys) > 1:
        raise InputError(f"{where}: {' and '.join(keys)} could each hold the rows. Keep one.")
    if keys:
        check_format(value, where)
    return keys[0] if keys else None


def _broken(error: Exception, text: str, start: int, name: str) -> InputError:
    line, cause = text.count("\n", 0, start) + 1, str(error)
    if isinstance(error, RecursionError):
        return InputError(f"{name}:{line}: {TOO_DEEP}")
    if isinstance(error, json.JSONDecodeError):
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        if re.search(r",\s*[\]}]$", text[max(error.pos - 200, 0) : error.pos + 1]):
            cause = f"a comma comes before the closing bracket at column {error.colno}"
        # In JSONL, a row that is cut short is only noticed on the next line.
        if not text.startswith('{"', start) or "\n{" not in text[start : error.pos + 1]:
            line = error.lineno
    return InputError(f"{name}:{line}: broken JSON: {cause}. Mend or remove the row.")


def _skip(gap: re.Pattern[str], text: str, start: int) -> int:
    match = gap.match(text, start)
    return match.end() if match else start


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        seen = dict(values)
        key = next(key for key, _ in pairs if seen.pop(key, seen) is seen)
        raise ValueError(f"the key {key!r} appears twice")
    return values


# Python and pandas write NaN for an empty cell.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats,
    parse_float=lossless_number,
    parse_constant=lambda word: None if word == "NaN" else word,
)
