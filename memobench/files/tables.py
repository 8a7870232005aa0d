"""The one reader of cases, answers and labels, in every form that users save them."""

import re
from collections.abc import Iterator
from pathlib import Path

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.grids import delimited_rows
from memobench.files.objects import json_rows, yaml_rows
from memobench.files.reading import decode, read_bytes, unfenced
from memobench.files.rows import Names, Row, check_values, warn_ignored, without_missing


def read_rows(path: Path, required: Names, optional: Names = ()) -> list[Row]:
    """Every row of a JSONL, JSON, YAML, CSV, TSV or xlsx file, with all its columns; at least one.

    The first `required` column tells rows apart. Two `optional` ones of one name are refused.
    """
    rows: list[Row] = []
    for row in _rows(path, required, [*required, *optional]):
        if len(rows) == limits.ROWS:
            raise InputError(f"{row.where}: more than {limits.ROWS:,} rows. Split the file.")
        for column, value in row.values.items():
            if isinstance(value, str) and len(value) > (most := limits.CELL_CHARACTERS):
                raise InputError(f"{row.where}: {column} is longer than {most:,} characters.")
        check_values(row.values.values(), row.where)
        rows.append(row)
    if not rows:
        raise InputError(f"{path}: holds no rows. Add some, with {', '.join(required)}.")
    return rows


def read_columns(path: Path, required: Names, optional: Names = (), own: Names = ()) -> list[Row]:
    """As `read_rows`, naming the columns that are not read, bar those that are our `own`."""
    rows, known = read_rows(path, required, optional), {*required, *optional, *own}
    warn_ignored(path, dict.fromkeys(key for row in rows for key in row.values if key not in known))
    blankable = {"label", *optional} - {"answer", "model"}
    return without_missing(rows, lambda _, column: column in blankable)


def _rows(path: Path, required: Names, single: Names) -> Iterator[Row]:
    name, suffix = str(path), path.suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    data = read_bytes(path, limits.YAML_BYTES if is_yaml else limits.TABLE_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{name}: an .xls or password-protected workbook. Save it as plain .xlsx.")
    if data.startswith(b"PK\x03\x04"):
        from memobench.files.workbooks import workbook_rows

        return workbook_rows(data, name, required, single)
    text = unfenced(decode(data, name))
    is_json = suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*+(\[\s*+)?\{\s*"', text)
    reader = yaml_rows if is_yaml else json_rows if is_json else delimited_rows
    return reader(text, name, required, single)
