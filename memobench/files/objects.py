"""Rows from JSON, JSONL and YAML, where each row is an object."""

import json
import re
from collections.abc import Iterator
from itertools import repeat
from statistics import mode
from typing import Any

from memobench.errors import InputError, MissingColumn
from memobench.files.rows import TOO_DEEP, Names, Row, column_name, lossless_number, not_found
from memobench.files.validation import check_format
from memobench.files.yaml import parse_yaml

# Between values: also the commas, comments and marks that pasting leaves behind.
_GAP = re.compile(r"(?:[\s,:\ufeff]+|(?:#|//)[^\n]*)*+")


def object_row(value: Any, where: str, required: Names, shared: Any = ()) -> Row:
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected a row with the fields {', '.join(required)}.")
    values = {column_name(key): cell for key, cell in value.items()}
    if len(values) < len(value):
        raise InputError(f"{where}: two fields differ only in case or spacing. Keep one.")
    # A script that logs a failed request often writes no answer at all.
    excused = {"answer": None} if values.get("error") and "answer" in required else {}
    values = excused | dict(shared) | values
    if missing := [column for column in required if column not in values]:
        raise MissingColumn(f"{where}: no field is named {not_found(missing, value)}")
    return Row(where, values)


def yaml_rows(text: str, name: str, required: Names, single: Names) -> Iterator[Row]:
    stream = parse_yaml(text, name)
    for document in stream.documents:
        _, rows, shared = _unwrapped(document, stream.where(name, document), required, single)
        yield from (object_row(row, stream.where(name, row), required, shared) for row in rows)


def json_rows(text: str, name: str, required: Names, single: Names) -> Iterator[Row]:
    """Any sequence of JSON values, so that a .json file may hold lines and a .jsonl file a list."""
    line, counted = 1, 0
    for start, document in _decoded(text, name):
        key, rows, shared = _unwrapped(document, name, required, single)
        # json gives no positions, so a list is decoded again, item by item, for their lines.
        if key is not None:
            start = list(_decoded(text, name, start + 1))[2 * list(document).index(key) + 1][0]
        items = _decoded(text, name, start + 1) if text[start] == "[" else repeat((start, None))
        for row, (offset, _) in zip(rows, items, strict=False):
            line, counted = line + text.count("\n", counted, offset), offset
            yield object_row(row, f"{name}:{line}", required, shared)


def _unwrapped(value: Any, where: str, required: Names, single: Names) -> tuple[Any, Any, Any]:
    """The key, rows and shared fields of {"model": ..., "answers": [...]}, or of a plainer form."""
    if not isinstance(value, dict):
        return None, value if isinstance(value, list) else [value], {}
    # pandas' to_json writes {"case": {"0": ..., "1": ...}, ...}.
    indexes = [list(cells) if isinstance(cells, dict) else [] for cells in value.values()]
    if all(indexes) and indexes and "".join(indexes[0]).isdecimal():
        every = dict.fromkeys(n for index in indexes for n in index)
        return None, [{key: cells.get(n) for key, cells in value.items()} for n in every], {}
    lists = {key: rows[0] for key, rows in value.items() if isinstance(rows, list) and rows}
    heads = {k: set(map(column_name, row)) for k, row in lists.items() if isinstance(row, dict)}
    keys = [key for key, names in heads.items() if names >= set(required)]
    keys = keys or [key for key, names in heads.items() if names & set(required)]
    if not keys or (required and set(required) <= set(value)):
        return None, [value], {}
    if len(keys) > 1:
        raise InputError(f"{where}: {' and '.join(keys)} could each hold the rows. Keep one.")
    check_format(value, where)
    plain = {column_name(k): cell for k, cell in value.items() if not isinstance(cell, dict | list)}
    return keys[0], value[keys[0]], {key: plain[key] for key in single[1:] if key in plain}


def _decoded(text: str, name: str, inside: int = 0) -> Iterator[tuple[int, Any]]:
    """Each value and its offset, to the end of the text or of the brackets that it is `inside`."""
    end = inside
    while (gap := _GAP.match(text, end)) and (start := gap.end()) < len(text):
        if inside and text[start] in "]}":
            return
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            at, cause = start, TOO_DEEP if isinstance(error, RecursionError) else f"{error}."
            if isinstance(error, json.JSONDecodeError):
                cause = f"{error.msg.removesuffix(' at')} at column {error.colno}."
                cause += " Look for a missing bracket or quote, or a comma too many."
                # In JSONL, a row that is cut short is only noticed on the next line.
                cut = text.startswith('{"', start) and "\n{" in text[start : error.pos + 1]
                at = start if cut else error.pos
            line = text.count("\n", 0, at) + 1
            raise InputError(f"{name}:{line}: broken JSON: {cause}") from None
        yield start, value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(values := dict(pairs)) < len(pairs):
        raise ValueError(f"the key {mode(key for key, _ in pairs)!r} appears twice")
    return values


# Python and pandas write NaN for an empty cell.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats,
    parse_float=lossless_number,
    parse_constant=lambda word: None if word == "NaN" else word,
)
