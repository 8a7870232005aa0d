"""The one reader of cases, answers and labels, in every form that users save them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.grids import delimited_rows
from memobench.files.objects import json_rows, yaml_rows
from memobench.files.reading import decode, read_bytes, unfenced
from memobench.files.rows import Row, check_row_count, guard_cell, parse_label

__all__ = ["Row", "guard_cell", "parse_label", "read_rows"]

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_rows(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """Every row of a JSONL, JSON, YAML, CSV, TSV or xlsx file; at least one.

    Each row has the `required` columns, though a cell may be blank. Other columns come along.
    Name as `optional` those that you read if present, so that two of one name are refused.
    The first required column is the one that tells rows apart.
    """
    rows: list[Row] = []
    for row in _rows(path, required, [*required, *optional]):
        check_row_count(len(rows) + 1, row.where)
        for column, value in row.values.items():
            if isinstance(value, str) and len(value) > limits.CELL_CHARACTERS:
                raise InputError(
                    f"{row.where}: {column} is longer than {limits.CELL_CHARACTERS:,} "
                    "characters. Shorten it."
                )
        rows.append(row)
    if not rows:
        raise InputError(f"{path}: holds no rows. Add some, with {', '.join(required)}.")
    return rows


def _rows(path: Path, required: Sequence[str], single: Sequence[str]) -> Iterator[Row]:
    name, suffix = str(path), path.suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    data = read_bytes(path, limits.YAML_BYTES if is_yaml else limits.TABLE_BYTES)
    if data.startswith(_OLD_OFFICE):
        raise InputError(f"{name}: an .xls or password-protected workbook. Save it as plain .xlsx.")
    if data.startswith(_ZIP):
        from memobench.files.workbooks import workbook_rows

        return workbook_rows(data, name, required, single)
    text = unfenced(decode(data, name))
    if is_yaml:
        return yaml_rows(text, name, required, single)
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return json_rows(text, name, required, single)
    return delimited_rows(text, name, required, single)
