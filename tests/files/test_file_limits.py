import json
from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.tables import read_rows


def read(name, text):
    Path(name).write_text(text)
    return read_rows(Path(name), ["case", "answer"])


@pytest.mark.parametrize(("name", "megabytes"), [("a.csv", 256), ("a.yaml", 32)])
def test_a_file_past_the_size_limit_is_refused(name, megabytes):
    with Path(name).open("wb") as file:
        file.truncate(megabytes * 2**20 + 1)
    with pytest.raises(InputError, match=f"larger than {megabytes} MB"):
        read_rows(Path(name), ["case"])


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("a.csv", "case,answer\n", '1,"a\nb"\n\n'),
        ("a.jsonl", "", '{"case": 1, "answer": "a"}\n'),
        ("a.yaml", "", "- {case: 1, answer: a}\n"),
    ],
)
def test_the_row_limit_is_exact(monkeypatch, name, header, row):
    monkeypatch.setattr(limits, "ROWS", 3)
    assert len(read(name, header + row * 3)) == 3
    with pytest.raises(InputError, match="more than 3 rows"):
        read(name, header + row * 4)


@pytest.mark.parametrize(
    ("name", "form"), [("a.csv", "case,answer\n1,%s"), ("a.jsonl", '{"case": 1, "answer": "%s"}')]
)
def test_a_long_cell_is_read_whole_or_refused_but_never_cut(name, form):
    assert len(read(name, form % ("a" * 1_000_000))[0].text("answer")) == 1_000_000
    with pytest.raises(InputError, match="answer is longer than 1,000,000 characters"):
        read(name, form % ("a" * 1_000_001))


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_nesting_is_limited(name):
    def nested(levels):
        return f'{{"case": 1, "answer": {"[" * (levels - 1)}{"]" * (levels - 1)}}}'

    assert len(read(name, nested(50))) == 1
    for levels in (51, 200_000):
        with pytest.raises(InputError, match="nested more than 50 levels"):
            read(name, nested(levels))


def test_aliases_that_multiply_are_refused():
    lines = ["a0: &a0 [word]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="aliases repeat more than 10,000,000"):
        read("a.yaml", "\n".join(lines))


def test_an_alias_in_each_of_many_rows_is_ordinary():
    text = f"- {{case: 0, answer: &a {json.dumps('word ' * 40)}}}\n"
    assert len(read("a.yaml", text + "- {case: 1, answer: *a}\n" * 2000)) == 2001


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
    for name, value in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            assert (f"{value // 2**20} MB" if name.endswith("BYTES") else f"{value:,}") in page
