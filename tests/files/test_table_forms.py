"""Every way of saving one table gives the same rows."""

import csv
import io
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.files.rows import guard_cell, parse_label
from memobench.files.tables import read_rows

COLUMNS = ["case", "model", "answer"]
GRID = [
    ["007", "tiny", 'Yes, Zoë’s café; bring "the good" cups'],
    ["1.10", "tiny", "first line\nsecond line"],
    ["c-3", "tiny", "no"],
    ["c-4", "tiny", "10:30"],
    ["c-5", "tiny", ""],
]
OBJECTS = [dict(zip(COLUMNS, row, strict=True)) for row in GRID]


def delimited(header=COLUMNS, grid=GRID, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n"} | dialect).writerows([header, *grid])
    return out.getvalue()


def rows_of(name, content, **options):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_rows(Path(name), COLUMNS, **options)


def grid_of(name, content):
    return [[row.text(column) for column in COLUMNS] for row in rows_of(name, content)]


JSONL = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in OBJECTS)
CLEAN = {
    "a.csv": delimited(),
    "a.tsv": delimited(delimiter="\t"),
    "a.jsonl": JSONL,
    "a.json": json.dumps(OBJECTS, indent=2, ensure_ascii=False) + "\n",
    "a.yaml": yaml.safe_dump(OBJECTS, allow_unicode=True),
}


@pytest.mark.parametrize("name", CLEAN)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_format_takes_every_encoding_and_line_end(name, encoding, line_end):
    assert grid_of(name, CLEAN[name].replace("\n", line_end).encode(encoding)) == GRID


@pytest.mark.parametrize("name", CLEAN)
def test_a_code_fence_from_a_chat_is_not_data(name):
    assert grid_of(name, f"```text\n{CLEAN[name]}```\n") == GRID


FORMS = {
    "semicolons.csv": delimited(delimiter=";"),
    "sep-line.csv": "sep=;\n" + delimited(delimiter=";"),
    "tabs.txt": delimited(delimiter="\t"),
    "all-quoted.CSV": delimited(quoting=csv.QUOTE_ALL),
    "title-rows.csv": 'Answers from the 6" phone,,\nMay, second try\n\n' + delimited(),
    "empty-rows.csv": delimited(grid=[[], GRID[0], ["", "", ""], [" "], *GRID[1:], []]),
    "header-case.csv": delimited([" Case ", "MODEL", "Answer "]),
    "header-repeated.csv": delimited(grid=[*GRID[:2], COLUMNS, *GRID[2:]]),
    "column-order.csv": delimited(COLUMNS[::-1], [row[::-1] for row in GRID]),
    "pandas-index.csv": delimited(["", *COLUMNS], [[n, *row] for n, row in enumerate(GRID)]),
    "note-beside.csv": delimited([*COLUMNS, ""], [[*row, "a note"] for row in GRID]),
    "lines.json": JSONL,
    "list.jsonl": json.dumps(OBJECTS),
    "no-suffix": JSONL,
    "joined-files.jsonl": JSONL.replace("\n", "\n\n\ufeff"),
    "wrapped.json": json.dumps({"device": "phone", "answers": OBJECTS}),
    "wrapped.yml": yaml.safe_dump({"format": 1, "answers": OBJECTS}),
    "documents.yaml": yaml.safe_dump_all(OBJECTS),
    "pandas.json": json.dumps({c: dict(enumerate(row[c] for row in OBJECTS)) for c in COLUMNS}),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_form_that_people_save_reads_as_the_clean_file(name):
    assert grid_of(name, FORMS[name]) == GRID


@pytest.mark.parametrize(
    ("name", "content", "row"),
    [
        ("a.csv", 'case, model, answer\n7, m, "Yes, at two"', ["7", "m", "Yes, at two"]),
        ("a.tsv", 'case\tmodel\tanswer\n7\tm\t"Yes" he said', ["7", "m", '"Yes" he said']),
        ("a.yaml", "- {case: 010, model: no, answer: 10:30}", ["010", "no", "10:30"]),
        ("a.json", '{"case": 1.10, "model": 7, "answer": NaN}', ["1.10", "7", ""]),
        ("a.json", '{"model": "m", "rows": [{"case": "7", "answer": true}]}', ["7", "m", "true"]),
        ("a.yaml", "model: m\nrows: [{case: 7, model: own, answer: }]", ["7", "own", ""]),
        ("a.json", '{"case": 7, "model": "m", "answer": {"n": 1.50}}', ["7", "m", '{"n": 1.5}']),
    ],
)
def test_a_cell_keeps_what_its_author_wrote(name, content, row):
    assert grid_of(name, content) == [row]


HEAD = "case,model,answer\n"
ROW = '{"case": "1", "model": "m", "answer": "a"}\n'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "case,model,reply\n1,m,a", r"a.csv:1: no column is named 'answer'.*'reply'"),
        ("a.csv", HEAD + '1,m,"a\nb"\n2,m,Yes, at two', "a.csv:4: 4 cells under a header of 3"),
        ("a.csv", "case,model,answer,\n1,m,Yes, at two,", "a.csv:2: 5 cells"),
        ("a.csv", HEAD + '1,m,"open\n2,m,b\n', "a.csv:2: a quoted cell does not end"),
        ("a.csv", "case,model,answer,Answer\n1,m,a,b", "a.csv:1: two columns are named 'answer'"),
        ("a.csv", HEAD, "a.csv: holds no rows"),
        ("a.jsonl", "", "a.jsonl: holds no rows"),
        ("a.csv", HEAD.encode() + "1,m,é\n".encode() + b"2,m,\xe9", "a.csv:3: .*mixed encoding"),
        ("a.csv", (HEAD + "1,m,привет").encode("cp1251"), "a.csv:2: .*Save it as UTF-8"),
        ("a.csv", HEAD.encode("utf-16-le"), "a.csv:1: holds NUL bytes"),
        ("a.xls", b"\xd0\xcf\x11\xe0 old", "Save it as plain .xlsx"),
        ("a.jsonl", ROW + ROW[:-8] + "\n" + ROW, "a.jsonl:2: broken JSON"),
        ("a.jsonl", ROW + ROW.replace("}", ",}"), "a.jsonl:2: .*comma"),
        ("a.jsonl", ROW + '{"case": "2"}', "a.jsonl:2: no field is named 'model'"),
        ("a.jsonl", ROW.replace("model", "case"), "a.jsonl:1: .*'case' appears twice"),
        ("a.jsonl", ROW.replace('"a"', r'"\ud83d"'), "a.jsonl:1: holds half of a character"),
        ("a.json", f"[\n{ROW},\n3]", "a.json:4: expected a row"),
        ("a.json", f'{{"old": [{ROW}], "new": [{ROW}]}}', "old and new could each hold the rows"),
        ("a.json", f'{{"format": 2, "rows": [{ROW}]}}', "format 2 is newer"),
        ("a.yaml", "- case: 1\n  answer: Title: Boats", "a.yaml:2: broken YAML.*double quotes"),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_line_and_cause(name, content, message):
    with pytest.raises(InputError, match=message) as refusal:
        rows_of(name, content)
    assert "\n" not in str(refusal.value)


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match=r"gone\.csv: cannot be read"):
        read_rows(Path("gone.csv"), COLUMNS)


def test_rows_know_their_lines():
    rows = rows_of("a.csv", "A title\n\n" + delimited())
    assert [row.where for row in rows] == [f"a.csv:{line}" for line in (4, 5, 7, 8, 9)]


def test_a_name_is_trimmed_and_composed_but_never_blank():
    first, second = rows_of("a.csv", HEAD + " cafe\u0301 ,m,a\n ,m,a")
    assert first.name("case") == "caf\xe9"
    with pytest.raises(InputError, match=r"a\.csv:3: case is blank"):
        second.name("case")


@pytest.mark.parametrize(
    ("label", "values"),
    [
        (True, ["pass", "PASS", "Yes", " TRUE ", True, 1, 1.0]),
        (False, ["Fail", "no", "FALSE", False, 0, "0.0"]),
        (None, ["", " ", None]),
    ],
)
def test_labels_as_people_write_them(label, values):
    assert {parse_label(value, "a.csv:2") for value in values} == {label}


@pytest.mark.parametrize("value", ["not pass", "PASSFAIL", "0.5", "maybe"])
def test_any_other_label_is_refused(value):
    with pytest.raises(InputError, match=r"a\.csv:2: the label"):
        parse_label(value, "a.csv:2")


def test_text_that_a_spreadsheet_would_run_is_guarded():
    cells = ["=1+1", "- buy milk", "@home", "'tis done"]
    assert list(map(guard_cell, cells)) == ["'=1+1", "'- buy milk", "'@home", "'tis done"]


characters = st.sampled_from("\"',;|\t\n =-#:{}[]\\") | st.characters(exclude_categories=["C"])
answers = st.lists(st.text(characters, max_size=12), min_size=1, max_size=4)


@given(answers, st.sampled_from(",;\t"))
def test_any_text_survives_a_guarded_csv(texts, separator):
    grid = [[str(n), "m", guard_cell(text)] for n, text in enumerate(texts)]
    assert [row[2] for row in grid_of("a.csv", delimited(grid=grid, delimiter=separator))] == texts


@given(answers, st.booleans())
def test_any_text_survives_jsonl(texts, escaped):
    rows = [{"case": "1", "model": "m", "answer": text} for text in texts]
    content = "\n".join(json.dumps(row, ensure_ascii=escaped) for row in rows)
    assert [row[2] for row in grid_of("a.jsonl", content)] == texts


@pytest.mark.parametrize("name", CLEAN)
@given(st.integers(0, 200), st.integers(0, 20), st.binary(max_size=3) | characters.map(str.encode))
def test_a_damaged_file_gives_whole_rows_or_a_message_that_names_it(name, at, cut, noise):
    data = CLEAN[name].encode()
    try:
        rows = rows_of(name, data[:at] + noise + data[at + cut :])
    except InputError as error:
        assert str(error).startswith(name)
    else:
        assert all(set(COLUMNS) <= set(row.values) for row in rows)
