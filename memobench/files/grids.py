"""Rows from a grid of cells with a header, be it delimited text or a worksheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from memobench.errors import InputError, MissingColumn
from memobench.files import limits
from memobench.files.rows import Row, check_row_count, column_name, unguard_cell

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Header:
    line: int
    cells: list[str]
    missing: list[str]

    @property
    def fit(self) -> tuple[int, int]:
        """Higher for a likelier header: more of the required columns, then more columns."""
        return -len(self.missing), sum(bool(cell.strip()) for cell in self.cells)

    def columns(self, names: Sequence[str]) -> list[int]:
        return [n for n, cell in enumerate(self.cells) if column_name(cell) in names]


def find_header(lines: Iterable[Line], required: Sequence[str]) -> Header:
    """The first line that names every required column, or else the nearest miss."""
    best = Header(0, [], list(required))
    filled = ((number, cells) for number, cells in lines if "".join(cells).strip())
    for number, cells in islice(filled, limits.TITLE_ROWS + 1):
        names = {column_name(cell) for cell in cells}
        header = Header(number, cells, [name for name in required if name not in names])
        if required and not header.missing:
            return header
        if header.fit > best.fit:
            best = header
    return best


def grid_rows(lines: Iterable[Line], header: Header, name: str) -> Iterator[Row]:
    names = [column_name(cell) for cell in header.cells]
    if header.missing and header.cells:
        found = ", ".join(repr(cell.strip()[:30]) for cell in header.cells[:12] if cell.strip())
        raise MissingColumn(
            f"{name}:{header.line}: no column is named {' or '.join(map(repr, header.missing))}. "
            f"Found: {found}. Add or rename it in the header row."
        )
    # A repeated name is numbered, so that `must, must` means what `must, must_2` does.
    keys = [
        f"{key}_{names[:n].count(key) + 1}" if key and key in names[:n] else key
        for n, key in enumerate(names)
    ]
    width = len(keys)
    named = max((n for n, key in enumerate(keys, 1) if key), default=0)
    for number, cells in lines:
        if number <= header.line or cells == header.cells or not "".join(cells).strip():
            continue
        if len(cells) > width and "".join(cells[named:]).strip():
            raise InputError(
                f"{name}:{number}: {len(cells)} cells under a header of {width}. "
                "Put double quotes around text that holds the separator."
            )
        values = dict(zip(keys, cells + [""] * (width - len(cells)), strict=False))
        values.pop("", None)
        yield Row(f"{name}:{number}", values)


def refuse_repeats(header: Header, columns: Sequence[str], name: str) -> None:
    for column in columns:
        if len(header.columns([column])) > 1:
            raise InputError(f"{name}:{header.line}: two columns are named {column!r}. Keep one.")


def delimited_rows(
    text: str, name: str, required: Sequence[str], single: Sequence[str]
) -> Iterator[Row]:
    """CSV or TSV. The separator is the one that gives the header."""
    # The module's own limit is 131,072 characters; ours is checked for every form alike.
    csv.field_size_limit(limits.TABLE_BYTES)
    head = text[: limits.CELL_CHARACTERS]
    headers = {
        separator: find_header(_lines(head, name, delimiter=separator), required)
        for separator in ",\t;|"
    }
    separator = max(headers, key=lambda key: headers[key].fit)
    dialect: dict[str, Any] = {"delimiter": separator}
    header = headers[separator]
    if all(cell.startswith(" ") for cell in header.cells[1:]):
        dialect["skipinitialspace"] = True
        header = find_header(_lines(head, name, **dialect), required)
    refuse_repeats(header, single, name)
    # Title rows are cut off first, as they need not follow the rules of quoting.
    body = text.split("\n", max(header.line - 1, 0))[-1]
    if separator == "\t" and _is_unquoted(body, name, len(header.cells)):
        dialect["quoting"] = csv.QUOTE_NONE
    if body.count("\n") > limits.ROWS:
        # Counting is many times quicker than reading, so a file that is too long fails at once.
        with suppress(csv.Error):
            filled = filter(any, csv.reader(io.StringIO(body, newline=""), **dialect))
            check_row_count(sum(1 for _ in islice(filled, 1, limits.ROWS + 2)), name)
    yield from grid_rows(_lines(body, name, header.line, strict=True, **dialect), header, name)


def _is_unquoted(text: str, name: str, width: int) -> bool:
    """Scripts write TSV with no quoting at all, so that a quote mark is only text."""
    if '"' not in text or any(line.count("\t") != width - 1 for line in text.split("\n") if line):
        return False
    try:
        return any(
            cells and len(cells) != width
            for _, cells in _lines(text, name, delimiter="\t", strict=True)
        )
    except InputError:
        return True


def _lines(text: str, name: str, first: int = 1, **dialect: Any) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), **dialect)
    number = first
    try:
        for cells in reader:
            yield number, [unguard_cell(cell) if cell[:1] == "'" else cell for cell in cells]
            number = first + reader.line_num
    except csv.Error as error:
        raise InputError(
            f"{name}:{number}: a quoted cell does not end where it should ({error}). "
            'Wrap the whole cell in double quotes, and write each quote inside it twice ("").'
        ) from None
