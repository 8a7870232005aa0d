"""A user's own cases, from a table."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.packs.loading import cases_from_rows, load_cases, load_pack
from memobench.packs.selection import select

BASE = {"id": "007", "card": "title", "memo": "the bike chain slips", "must": "It is a bike."}
TWO = ("It is on Friday, early.", "It is at two.")
CANDIDATES = {"A": "buy milk, eggs", "B": "call at 10:30"}


@pytest.fixture(scope="module")
def core():
    return load_pack("core")


def from_csv(core, *rows):
    with Path("cases.csv").open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(rows)
    return load_cases("cases.csv", core)


def one_case(core, **cells):
    row = BASE | cells
    return from_csv(core, row, row.values()).by_id["007"][1]


def test_every_format_gives_the_same_case(core):
    grid = [
        ["ID", "Card", "Memo", "Choice", "Must", "Must Not", "Notes"],
        ["007", "Calendar", "10:30", "No", "It is past.|It is done.", "", "mine"],
    ]
    book = openpyxl.Workbook()
    for row in grid:
        book.active.append(row)
    book.save("a.xlsx")
    Path("a.yaml").write_text(
        "card: calendar\ncases:\n"
        "- {id: 007, memo: 10:30, choice: no, must: [It is past., It is done.]}"
    )
    fields = {"id": "007", "card": "calendar", "memo": "10:30"}
    Path("a.jsonl").write_text(
        json.dumps(fields | {"choice": False, "must": ["It is past.", "It is done."]})
    )
    packs = [
        from_csv(core, *grid),
        *(load_cases(f"a.{x}", core) for x in ("xlsx", "yaml", "jsonl")),
    ]
    expected = fields | {"choice": ("no",), "must": ("It is past.", "It is done.")}
    for pack in packs:
        assert [case.model_dump(exclude_defaults=True) for _, case in pack.items()] == [expected]


@pytest.mark.parametrize(
    "cell",
    [
        "{}\n{}",
        "{} | {}",
        "{}; {}",
        "- {}\n\n- {}\n",
        "1. {}\n2. {}",
        '["{}", "{}"]',
        "['{}', '{}']",
        "['{}'\n '{}']",
    ],
)
def test_a_cell_holds_several_sentences(core, cell):
    assert one_case(core, must=cell.format(*TWO)).must == TWO


def test_only_the_strongest_separator_in_a_cell_splits_it(core):
    assert one_case(core, must="a; b | c").must == ("a; b", "c")
    assert one_case(core, must="a | b\nc").must == ("a | b", "c")
    assert one_case(core, must='["a; b | c"]').must == ("a; b | c",)
    assert one_case(core, must="", must_1="a; b").must == ("a; b",)


@pytest.mark.parametrize("columns", [["must", "must"], ["Must 1", "Must 2"], ["must/0", "must/1"]])
def test_sentences_may_each_have_a_column(core, columns):
    pack = from_csv(core, ["id", "card", "memo", *columns], ["007", "title", "m", *TWO])
    assert pack.by_id["007"][1].must == TWO


@pytest.mark.parametrize(
    "cells",
    [
        {"candidates": "A: buy milk, eggs\nB: call at 10:30"},
        {"candidates": "A) buy milk, eggs; B) call at 10:30"},
        {"candidates": "buy milk, eggs | call at 10:30"},
        {"candidates": json.dumps(CANDIDATES)},
        {"Candidate A": "buy milk, eggs", "Candidate B": "call at 10:30"},
    ],
)
def test_candidates_in_cells(core, cells):
    case = one_case(core, card="Similar memo", choice="b", **cells)
    assert (case.candidates, case.choice) == (CANDIDATES, ("B",))


@pytest.mark.parametrize(
    ("cells", "field", "value"),
    [
        ({"card": "reminder", "choice": "TRUE"}, "choice", ("yes",)),
        ({"card": "memo_type", "choice": "Meeting_Note, task"}, "choice", ("meeting note", "task")),
        ({"history": "[10:30] rang mum; no answer"}, "history", ("[10:30] rang mum; no answer",)),
        (
            {"state": "Approval: none | Screen: Inbox"},
            "state",
            {"Approval": "none", "Screen": "Inbox"},
        ),
        ({"anchors": "2: vague\n5: exact"}, "anchors", {2: "vague", 5: "exact"}),
        ({"split": "Train"}, "split", "dev"),
        ({"disputed": "FALSE"}, "disputed", None),
        ({"question_id": "q4", "author": "Ida"}, "question", None),
    ],
)
def test_other_fields_in_cells(core, cells, field, value):
    assert getattr(one_case(core, **cells), field) == value


def test_a_pattern_in_a_cell_is_not_split(core):
    checks = one_case(core, checks="regex: (bike|cycle);?\nmax_words: 5").checks
    assert [(c.type, c.value) for c in checks] == [("regex", "(bike|cycle);?"), ("max_words", "5")]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"card": "calender"}, "Unknown card 'calender'. Did you mean 'calendar'"),
        ({"memo": " "}, "memo: this field is required"),
        ({"card": "reminder", "expected": "Call Al."}, "cannot tell which choice 'Call Al.'"),
        ({"expected": "Bike", "reference": "Chain"}, "expected and reference differ"),
        ({"mustnot": "It is red."}, "Rename it to 'must_not'"),
        ({"must": '["a", "b"'}, "begins like JSON but is not"),
        ({"must_not": "It is a bike."}, "in both must and must_not"),
        ({"card": "reminder", "choice": "maybe"}, "'maybe' is not offered. Use one of: yes, no"),
        ({"choice": "A"}, "nothing to choose from"),
        ({"candidates": "A: x\nA: y"}, "'A' appears twice"),
        ({"anchors": "2: vague | 3: fair"}, "none reaches the card's min_rating of 4"),
        ({"checks": "regex: (bike"}, "not a valid pattern"),
        ({"checks": "regex: ((a{99}){99}){99}"}, "repeats more than 100,000 times"),
        ({"checks": "regex: " + "a" * 1001}, "longer than 1,000 characters"),
        ({"memo": "word " * 40_001}, "longer than 200,000 characters"),
    ],
)
def test_a_case_that_cannot_be_graded_is_refused_at_its_line(core, cells, message):
    with pytest.raises(InputError, match=f"cases.csv:2: .*{message}"):
        one_case(core, **cells)


def test_a_repeated_id_names_both_lines(core):
    with pytest.raises(InputError, match=r"csv:3: the id '007' is already used at cases\.csv:2"):
        from_csv(core, BASE, BASE.values(), BASE.values())


def test_all_own_cases_run_whatever_their_split(core):
    pack = cases_from_rows([BASE | {"split": "dev"}, BASE | {"id": "008"}], core, "cases")
    assert (pack.status, list(select(pack).by_id)) == ("custom", ["007", "008"])


sentences = st.text("ab é\"'\\,;|[]\n", min_size=1, max_size=10).filter(str.strip)


@given(st.lists(sentences, min_size=1, max_size=3), st.sampled_from([json.dumps, repr]))
def test_any_sentences_survive_as_a_list_in_a_cell(core, must, written):
    assert one_case(core, must=written(must)).must == tuple(must)


@given(
    st.sampled_from(["must", "choice", "candidates", "state", "anchors", "checks", "history"]),
    st.text("A1:)[]{}'\",|;\n -", max_size=12),
)
def test_any_cell_gives_a_case_or_a_message_with_its_line(core, column, cell):
    try:
        assert one_case(core, **{column: cell}).memo == BASE["memo"]
    except InputError as error:
        assert str(error).startswith("cases.csv:2: ")


def test_the_graded_set_loads_whole(core, shared_data):
    assert len(load_cases(shared_data / "graded" / "cases.jsonl", core).by_id) == 36


@pytest.mark.parametrize("mark", ["N/A", "NA", "nan", "None", "#N/A"])
def test_a_mark_for_a_missing_value_is_blank_in_optional_fields(core, caplog, mark):
    marked = dict.fromkeys(("question", "must_not", "group", "disputed", "split"), mark)
    assert one_case(core, **marked) == one_case(core)
    assert f"cases.csv:2: 5 cell(s) are read as blank: {mark} in question" in caplog.text


def test_an_id_a_memo_and_a_choice_on_offer_are_never_missing(core, caplog):
    row = {"id": "NA", "card": "similar_memo", "memo": "N/A", "choice": "None"}
    case = cases_from_rows([row | {"candidates": "A: x | none: y"}], core, "cases").by_id["NA"][1]
    assert (case.memo, case.choice, caplog.text) == ("N/A", ("none",), "")


@pytest.mark.parametrize("must", [["12. March is the date."], ["1. May is it."], ["2. A", "9. B"]])
def test_a_number_that_is_not_a_list_s_stays_in_its_sentence(core, must):
    assert one_case(core, must=" | ".join(must)).must == tuple(must)


def test_the_length_limit_counts_characters_and_not_their_escapes(core):
    assert len(one_case(core, memo='a"\n' * 60_000 + "b").memo) == 180_001


def test_half_of_an_emoji_in_a_cell_is_refused(core):
    with pytest.raises(InputError, match=r"cases\.csv:2: holds half of a character"):
        one_case(core, must='["It is a bike \\ud83d."]')


def test_ignored_columns_are_named(core, caplog):
    one_case(core, author="Ida", must_2="It slips.")
    assert caplog.messages == ["cases.csv: ignored columns: author."]
