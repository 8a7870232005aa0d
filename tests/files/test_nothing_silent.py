"""Whatever a reader drops, ignores or assumes, it says."""

import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.files.reading import decode
from memobench.files.tables import read_columns
from memobench.files.writing import write_new
from memobench.files.yaml import parse_yaml


def read(content, name="a.csv", optional=()):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.values for row in read_columns(Path(name), ["case", "answer"], optional)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("case,answer,label\n1,Yes, at two,pass,", "a.csv:2: 5 cells under a header of 3"),
        ("case,answer,label\n1,Yes, at two,", "a.csv:2: 4 cells under a header of 3"),
        ("case,answer,\n1,Yes, at two\n2,No,", "a.csv:2: ' at two' is under no header"),
        ("case,answer,\n1,No,\n2,It is 1,000", "a.csv:3: '000' is under no header"),
        ("case,answer,,label\n1,No,,\n2,Yes, at two,", "a.csv:3: ' at two' is under no header"),
    ],
)
def test_text_cut_at_an_unquoted_comma_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_cut_that_happens_to_fit_the_header_is_pointed_out(caplog):
    read('case,answer,label\n1,"one two"," three"', optional=["label"])
    assert not caplog.messages
    read("case,answer,label\n1,at two, not three", optional=["label"])
    assert "a.csv:2: 'at two, not three' is read as two cells" in caplog.text


def test_ignored_columns_are_named_with_or_without_a_heading(caplog):
    read(",case,answer,Device\n0,1,a,phone\n1,2,b,phone")
    assert caplog.messages == [
        "a.csv:2: ignored columns: number 1 (no name).",
        "a.csv: ignored columns: device.",
    ]


def test_a_missing_mark_is_blank_only_in_an_optional_column(caplog):
    rows = read("case,answer,repeat\nNA,NA,NA", optional=["repeat"])
    assert rows == [{"case": "NA", "answer": "NA", "repeat": ""}]
    assert caplog.messages == ["a.csv:2: 1 cell(s) are read as blank: NA in repeat."]


def test_fifty_title_rows_are_passed_over_and_more_name_the_limit():
    assert len(read("a title\n" * 50 + "case,answer\n1,a")) == 1
    with pytest.raises(InputError, match="At most 50 title rows"):
        read("a title\n" * 51 + "case,answer\n1,a")


def test_japanese_in_shift_jis_is_refused():
    with pytest.raises(InputError, match=r"a\.csv:2: .*Save it as UTF-8"):
        read("case,answer\n1,明日歯医者に電話する\n".encode("shift_jis"))


@pytest.mark.parametrize(("text", "encoding"), [("café", "cp1252"), ("łódka", "cp1250")])
def test_an_encoding_that_is_not_unicode_is_named(caplog, text, encoding):
    read(f"case,answer\n1,{text}".encode(encoding))
    assert [line.split(". ")[0] for line in caplog.messages] == ["a.csv: read as Windows-1252"]


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r")))
def test_valid_utf8_is_never_taken_for_another_encoding(text):
    assert decode(f"memo\n{text}".encode(), "a.csv") == f"memo\n{text}"


def test_an_emoji_that_a_workbook_escapes_is_read_and_half_of_one_is_refused():
    book = openpyxl.Workbook()
    for row in (["case", "answer"], ["1", "bike _xD83D__xDEB2_"]):
        book.active.append(row)
    book.save("a.xlsx")
    assert read(Path("a.xlsx").read_bytes())[0]["answer"] == "bike 🚲"
    book.active["B2"] = "bike _xD83D_"
    book.save("a.xlsx")
    with pytest.raises(InputError, match=r"a\.csv:2: holds half of a character"):
        read(Path("a.xlsx").read_bytes())


def test_rows_under_a_key_know_their_lines():
    Path("a.json").write_text(json.dumps({"n": [1], "rows": [{"case": 1}] * 2}, indent=1))
    assert [r.where for r in read_columns(Path("a.json"), ["case"])] == ["a.json:6", "a.json:9"]


def test_an_anchor_may_be_set_again_and_used_in_a_later_document():
    text = "a: &x 1\nb: &x 2\n---\nc: *x"
    assert parse_yaml(text, "a.yaml").documents == [{"a": 1, "b": 2}, {"c": 2}]


def test_deep_block_nesting_is_refused():
    with pytest.raises(InputError, match="nested more than 50 levels"):
        parse_yaml("- " * 200_000 + "a", "a.yaml")


def test_a_failed_write_names_its_file():
    Path("taken").touch()
    with pytest.raises(InputError, match=re.escape("taken/s.csv: cannot be written")):
        write_new(Path("taken/s.csv"), b"")
