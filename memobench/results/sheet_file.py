"""A sheet for people to fill in, in which every cell is text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from memobench.files.rows import guard_cell
from memobench.render.terminal import printable

Rows = Sequence[Mapping[str, str]]

_NARROW, _WIDE = 12, 45
# The most that Excel holds in a cell.
_LONGEST, _CUT = 32_767, " [cut here: `memobench show` has the rest]"


def cell_text(text: str) -> str:
    """Spell out what a terminal would obey, XML forbids, or Excel would read as an escape."""
    text = re.sub("[\ufffe\uffff]", lambda match: ascii(match[0])[1:-1], printable(text))
    text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", r"\\x5f", text)
    return text if len(text) <= _LONGEST else text[: _LONGEST - len(_CUT)] + _CUT


def csv_sheet(rows: Rows, separator: str = ",") -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(rows[0])
    writer.writerows([guard_cell(cell_text(cell)) for cell in row.values()] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx_sheet(rows: Rows, column: str, choices: Sequence[str]) -> bytes:
    """With a drop-down list of `choices` in `column`."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    for number, name in enumerate(rows[0], 1):
        letter = get_column_letter(number)
        sheet.cell(1, number, name).font = Font(bold=True)
        for line, row in enumerate(rows, 2):
            cell = sheet.cell(line, number, cell_text(row[name]))
            # openpyxl takes text that begins with = for a formula.
            cell.data_type = "s"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
        longest = max(len(row[name]) for row in rows)
        sheet.column_dimensions[letter].width = min(max(longest + 2, _NARROW), _WIDE)
        if name == column:
            listed = DataValidation(
                type="list", formula1=f'"{",".join(choices)}"', allow_blank=True
            )
            listed.add(f"{letter}2:{letter}{len(rows) + 1}")
            sheet.add_data_validation(listed)
    sheet.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
