"""Rows from an Excel workbook, with each cell as the text that its author saw."""

import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.grids import Line, find_header, grid_rows, refuse_repeats
from memobench.files.rows import Row, check_row_count

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def workbook_rows(
    data: bytes, name: str, required: Sequence[str], single: Sequence[str]
) -> Iterator[Row]:
    """The one visible sheet that has the required columns."""
    try:
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it would lose on saving.
            warnings.simplefilter("ignore")
            sheets = _sheets(data, name)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook raises zip, XML, key and value errors alike.
        raise InputError(
            f"{name}: not a readable .xlsx workbook ({error}). Save it again as .xlsx or CSV."
        ) from None
    headers = {title: find_header(lines, required) for title, (lines, _) in sheets.items()}
    fitting = [title for title, header in headers.items() if header.cells and not header.missing]
    if len(fitting) > 1:
        raise InputError(
            f"{name}: the sheets {' and '.join(map(repr, fitting))} could each be the table. "
            "Hide or remove all but one."
        )
    if not headers:
        return
    title = max(headers, key=lambda title: headers[title].fit)
    (lines, errors), header = sheets[title], headers[title]
    refuse_repeats(header, single, name)
    for number, column, code in errors:
        if number > header.line and column in header.columns(single):
            raise InputError(
                f"{name}:{number}: {header.cells[column].strip()} shows the error {code}. "
                "Format the cell as text, and enter it again."
            )
    yield from grid_rows(lines, header, name)


def _sheets(data: bytes, name: str) -> dict[str, tuple[list[Line], list[tuple[int, int, str]]]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
            limit = limits.UNPACKED_WORKBOOK_BYTES // limits.MEGABYTE
            raise InputError(f"{name}: unpacks to more than {limit} MB. Save it as CSV.")
        parts = (part for part in archive.namelist() if "worksheets/" in part)
        has_formulas = any(_FORMULA.search(archive.read(part)) for part in parts)
    shown = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    typed = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
    return {
        sheet.title: _lines(sheet, typed[sheet.title] if typed else None, name)
        for sheet in shown.worksheets
        if sheet.sheet_state == "visible"
    }


def _lines(sheet: Any, typed: Any, name: str) -> tuple[list[Line], list[tuple[int, int, str]]]:
    """The filled lines, and the row, column and code of each error cell."""
    lines: list[Line] = []
    errors = []
    sources = _cells(typed) if typed else None
    for number, cells in enumerate(_cells(sheet), 1):
        check_row_count(len(lines) - limits.TITLE_ROWS, name)
        texts = [_text(cell) for cell in cells]
        # A script that saves the text "=1+1" leaves a formula that was never worked out.
        for column, source in enumerate(next(sources) if sources else ()):
            unsolved = cells[column].value is None and cells[column].data_type != "str"
            if source.data_type == "f" and unsolved:
                texts[column] = str(source.value)
        errors += [(number, n, cell.value) for n, cell in enumerate(cells) if cell.data_type == "e"]
        if any(texts):
            lines.append((number, texts))
    # A note beside the table is a column with no name, not a row that overflows.
    width = max((len(texts) for _, texts in lines[: limits.TITLE_ROWS + 1]), default=0)
    lines = [(n, texts[:width] + [""] * (width - len(texts))) for n, texts in lines]
    _fill_merged(lines, sheet, width)
    return lines, errors


def _fill_merged(lines: list[Line], sheet: Any, width: int) -> None:
    """A cell merged down several rows is stored in the first, and meant for them all."""
    # A read-only sheet has no public list of its merged cells.
    with sheet._get_source() as source:
        ranges = _MERGED.findall(source.read())
    places = {number: place for place, (number, _) in enumerate(lines)} if ranges else {}
    for letters, top, bottom in ranges:
        column, first = column_index_from_string(letters.decode()) - 1, places.get(int(top))
        if first is not None and column < width:
            last = bisect_right(lines, int(bottom), key=lambda line: line[0])
            for _, texts in lines[first + 1 : last]:
                texts[column] = lines[first][1][column]


def _cells(sheet: Any) -> Iterator[Any]:
    # Some writers declare a wrong size, which would cut rows off.
    sheet.reset_dimensions()
    yield from sheet.iter_rows()


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds").removesuffix(":00")
    if not isinstance(value, int | float):
        return str(value)
    if re.fullmatch("00+", cell.number_format) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format))
    # Excel shows 15 significant digits.
    if cell.number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    return str(value) if isinstance(value, int) else f"{value:.15g}"
