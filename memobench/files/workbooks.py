"""Rows from an Excel workbook, with each cell as the text that its author saw."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.grids import Line, find_header, grid_rows
from memobench.files.rows import Names, Row, column_name


def workbook_rows(data: bytes, name: str, required: Names, single: Names) -> Iterator[Row]:
    """The one visible sheet that has the required columns."""
    try:
        # openpyxl warns of styles and extensions that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(io.BytesIO(data)))
    except Exception as error:  # A damaged workbook raises zip, XML, key and value errors alike.
        raise InputError(f"{name}: not a readable .xlsx ({error}). Save it as CSV.") from None
    headers = {title: find_header(lines, required) for title, lines in sheets.items()}
    fitting = [repr(title) for title, head in headers.items() if head.cells and not head.missing]
    if len(fitting) > 1:
        raise InputError(f"{name}: {' and '.join(fitting)} could each be the table. Hide one.")
    title = max(headers, key=lambda title: headers[title].fit, default=None)
    if title is None:
        return
    for row in grid_rows(sheets[title], headers[title], name, single):
        for heading in headers[title].cells:
            cell = row.values.get(column := column_name(heading))
            if isinstance(cell, _Error) and column in (required if cell == "#N/A" else single):
                raise InputError(f"{row.where}: {heading} shows the error {cell}. Type it as text.")
        yield row


class _Error(str):
    """The code in a cell whose formula failed, such as #NAME?."""


def _sheets(file: io.BytesIO) -> Iterator[tuple[str, list[Line]]]:
    limit = limits.UNPACKED_WORKBOOK_BYTES
    if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > limit:
        raise ValueError(f"it unpacks to more than {limit // limits.MEGABYTE} MB")
    results = None
    for sheet in (s for s in load_workbook(file).worksheets if s.sheet_state == "visible"):
        texts = {}
        # iter_rows would make a cell for every gap up to the last formatted one.
        for place, cell in sheet._cells.items():  # type: ignore[attr-defined, unused-ignore]
            if cell.data_type == "f":
                results = results or load_workbook(file, data_only=True)
                result = results[sheet.title].cell(*place)
                # A script that saves the text "=1+1" leaves a formula that was never worked out.
                cell = cell if result.value is None and result.data_type != "str" else result
            if cell.value not in (None, ""):
                texts[place] = _text(cell)
        filled, width = {row for row, _ in texts}, max((column for _, column in texts), default=0)
        for merged in sheet.merged_cells.ranges:
            texts |= dict.fromkeys(merged.left, texts.get(merged.left[0], ""))
        columns = range(1, width + 1)
        yield sheet.title, [(n, [texts.get((n, c), "") for c in columns]) for n in sorted(filled)]


def _text(cell: Any) -> str:
    match value := cell.value:
        case str() if cell.data_type == "e":
            return _Error(value)
        case str():
            # An emoji is escaped as its two UTF-16 halves, which must be joined again.
            halves = unescape(value).replace("\r\n", "\n").encode("utf-16", "surrogatepass")
            return halves.decode("utf-16", "surrogatepass")
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
        case datetime.time():
            return value.isoformat("seconds").removesuffix(":00")
        case int() | float() if re.fullmatch("00+", cell.number_format) and value == int(value):
            return str(int(value)).zfill(len(cell.number_format))
        case int() | float() if cell.number_format.endswith("%"):
            return f"{value * 100:.15g}%"
    # Excel shows 15 significant digits, and TRUE in capitals.
    return f"{value:.15g}" if isinstance(value, float) else str(value).upper()
