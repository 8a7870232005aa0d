"""Rows from a grid of cells with a header, be it delimited text or a worksheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise, zip_longest
from typing import Any, NamedTuple

from memobench.errors import InputError, MissingColumn
from memobench.files import limits
from memobench.files.rows import Names, Row, column_name, not_found, unguard_cell, warn_ignored
from memobench.progress import notices

Line = tuple[int, list[str]]
_QUOTE = "Put double quotes around text that holds the separator."


class Header(NamedTuple):
    # Higher for a likelier header: more of the required columns, then more columns.
    fit: tuple[int, int]
    line: int
    cells: list[str]
    missing: Names
    # Whether the search ended at the limit on title rows.
    cut: bool = False


def find_header(lines: Iterable[Line], required: Names) -> Header:
    """The first line that names every required column, or else the nearest miss."""
    best = Header((-len(required), 0), 0, [], required)
    filled = (line for line in lines if "".join(line[1]).strip())
    for number, cells in islice(filled, limits.TITLE_ROWS + 1):
        names = set(map(column_name, cells)) - {""}
        missing = [name for name in required if name not in names]
        if (fit := (-len(missing), len(names))) > best.fit:
            best = Header(fit, number, cells, missing)
        if required and not missing:
            return best
    return best._replace(cut=any(filled))


def grid_rows(lines: Iterable[Line], header: Header, name: str, single: Names) -> Iterator[Row]:
    names, where = [column_name(cell) for cell in header.cells], f"{name}:{header.line}"
    if header.missing and header.cells:
        cause = f"{where}: no column is named {not_found(header.missing, header.cells)}"
        limit = f" At most {limits.TITLE_ROWS} title rows may come before the header."
        raise MissingColumn(cause + limit if header.cut else cause)
    if twice := [column for column in single if names.count(column) > 1]:
        raise InputError(f"{where}: two columns are named {twice[0]!r}. Keep one.")
    # A repeated name is numbered, so that `must, must` means what `must, must_2` does.
    keys = [
        f"{k}_{names[:n].count(k) + 1}" if k and k in names[:n] else k for n, k in enumerate(names)
    ]
    nameless = [n for n, key in enumerate(keys) if not key]
    for number, cells in lines:
        if number > header.line and cells != header.cells and "".join(cells).strip():
            if notes := [n for n in nameless if "".join(cells[n : n + 1]).strip()]:
                warn_ignored(f"{name}:{number}", (f"number {n + 1} (no name)" for n in notes))
                nameless = [n for n in nameless if n not in notes]
            pairs = zip_longest(keys, cells, fillvalue="")
            yield Row(f"{name}:{number}", {key: cell for key, cell in pairs if key})


def delimited_rows(text: str, name: str, required: Names, single: Names) -> Iterator[Row]:
    """CSV or TSV. The separator is the one that gives the header."""
    # The module's own limit is 131,072 characters; ours is checked for every form alike.
    csv.field_size_limit(limits.TABLE_BYTES)
    head = text[: limits.CELL_CHARACTERS]
    headers = {mark: find_header(_lines(head, name, delimiter=mark), required) for mark in ",\t;|"}
    mark, header = max(headers.items(), key=lambda pair: pair[1].fit)
    spaced = all(cell.startswith(" ") for cell in header.cells[1:])
    dialect: dict[str, Any] = {"delimiter": mark, "skipinitialspace": spaced}
    header = find_header(_lines(head, name, **dialect), required)
    # Title rows are cut off first, as they need not follow the rules of quoting.
    body = text.split("\n", max(header.line - 1, 0))[-1]
    if mark == "\t" and _is_unquoted(body, len(header.cells)):
        dialect["quoting"] = csv.QUOTE_NONE
    lines = _lines(body, name, header.line, strict=True, **dialect)
    return grid_rows(_unsplit(lines, header.cells, name, body), header, name, single)


def _unsplit(lines: Iterable[Line], headings: list[str], name: str, text: str) -> Iterator[Line]:
    """Lines, unless an unquoted separator has cut a cell in two and shifted the rest."""
    named = [n for n, heading in enumerate(headings) if heading.strip()]
    # An index or a column of notes has text from the first row on, and with no space before it.
    spare, doubted = set(range(min(named, default=0), len(headings))) - set(named), False
    filled = (line for line in lines if "".join(line[1]).strip() and line[1] != headings)
    for count, (number, cells) in enumerate(filled):
        if len(cells) > len(headings):
            cause = f"{len(cells)} cells under a header of {len(headings)}"
            raise InputError(f"{name}:{number}: {cause}. {_QUOTE}")
        for n in [n for n in spare if n < len(cells) and cells[n].strip()]:
            if count or cells[n].startswith(" "):
                cause = f"{cells[n][:40]!r} is under no header. Name its column, if it is one"
                raise InputError(f"{name}:{number}: {cause}. {_QUOTE}")
            spare.remove(n)
        cut = [f"{a},{b}" for a, b in pairwise(cells) if b[:1] == " " and " " in a.strip()]
        if cut and not doubted:
            doubted = True
            if cut[0] in text:
                notices.warning(f"{name}:{number}: {cut[0][:80]!r} is read as two cells. {_QUOTE}")
        yield number, cells


def _is_unquoted(text: str, width: int) -> bool:
    """Scripts write TSV with no quoting at all, so that a quote mark is only text."""
    if '"' not in text or any(line.count("\t") != width - 1 for line in text.split("\n") if line):
        return False
    with suppress(InputError):
        return any(
            len(c) not in (0, width) for _, c in _lines(text, "", delimiter="\t", strict=True)
        )
    return True


def _lines(text: str, name: str, first: int = 1, **dialect: Any) -> Iterator[Line]:
    reader, number = csv.reader(io.StringIO(text, newline=""), **dialect), first
    try:
        for cells in reader:
            yield number, list(map(unguard_cell, cells))
            number = first + reader.line_num
    except csv.Error as error:
        raise InputError(
            f"{name}:{number}: a quoted cell does not end where it should ({error}). "
            'Wrap the whole cell in double quotes, and write each quote inside it twice ("").'
        ) from None
