import datetime
from pathlib import Path

import openpyxl
import pytest

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.tables import read_rows

HEADER = ["Case", "Answer"]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def read(book):
    book.save("a.xlsx")
    rows = read_rows(Path("a.xlsx"), ["case", "answer"])
    return [(row.text("case"), row.text("answer")) for row in rows]


@pytest.mark.parametrize(
    ("value", "shown_as", "text"),
    [
        ("007", "@", "007"),
        (7, "000", "007"),
        (7.0, "General", "7"),
        (1234567890123456, "General", "1234567890123456"),
        (0.1 + 0.2, "General", "0.3"),
        (0.15, "0%", "15%"),
        (True, "General", "TRUE"),
        (datetime.time(10, 30), "h:mm", "10:30"),
        (datetime.datetime(2025, 3, 9), "d/m/yy", "2025-03-09"),
        ("one_x000D_\ntwo", "General", "one\ntwo"),
        ("=1+1", "General", "=1+1"),
        (None, "General", ""),
    ],
)
def test_a_cell_reads_as_text(value, shown_as, text):
    book = workbook(HEADER, ["c1", value])
    book.active["B2"].number_format = shown_as
    assert read(book) == [("c1", text)]


def test_titles_margins_gaps_and_side_notes_are_passed_over():
    book = workbook(
        ["GradedLabels 4"], [], [None, *HEADER], [None, "c1", "a", "note"], [], [None, "c2", "b"]
    )
    assert read(book) == [("c1", "a"), ("c2", "b")]


def test_a_cell_merged_down_counts_in_each_of_its_rows():
    book = workbook(HEADER, ["c1", "same"], ["c2"], ["c3"])
    book.active.merge_cells("B2:B3")
    assert read(book) == [("c1", "same"), ("c2", "same"), ("c3", "")]


def test_the_table_is_the_one_visible_sheet_with_the_columns():
    book = workbook(["Read me first"])
    for title in ("Old", "New"):
        sheet = book.create_sheet(title)
        sheet.append(HEADER)
        sheet.append(["c1", title])
    with pytest.raises(InputError, match="'Old' and 'New' could each be the table"):
        read(book)
    book["Old"].sheet_state = "hidden"
    assert read(book) == [("c1", "New")]


def test_an_error_cell_is_not_taken_for_an_answer():
    with pytest.raises(InputError, match=r"a\.xlsx:2: Answer shows the error #NAME\?"):
        read(workbook(HEADER, ["c1", "#NAME?"]))


def test_a_workbook_cut_short_is_refused():
    workbook(HEADER).save("a.xlsx")
    path = Path("a.xlsx")
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InputError, match=r"not a readable \.xlsx"):
        read_rows(path, ["case"])


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_WORKBOOK_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        read(workbook(HEADER, *([n, f"{n} {'a' * 30_000}"] for n in range(40))))
