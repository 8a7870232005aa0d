"""Answers and cases as other programs leave them, through the commands that read them."""

import csv
import json
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import memobench
from memobench.cli.output import CRASHED, PIPE_CLOSED
from memobench.files.shipped import SHIPPED
from memobench.packs.language import not_english
from memobench.packs.loading import cases_from_rows, load_pack
from memobench.store.folder import RunsFolder
from memobench.store.labels import LabelStore
from memobench.store.manifest import Agreement

CASE = {"id": "c1", "card": "title", "memo": "the bike chain slips", "must": "It is about a bike."}
FLAGS = ("--cases", "cases.jsonl", "--judge", "none")
MESSAGE = {"role": "assistant", "content": "Bike chain"}
FOREIGN = {
    "de": "Termin beim Friseur auf Donnerstag verschieben",
    "es": "hay que comprar pan y huevos para mañana",
    "ja": "明日は銀行に行く",
    "ru": "купить хлеб и молоко",
}


@pytest.fixture(autouse=True)
def cases(jsonl):
    jsonl("cases.jsonl", [CASE])


def graded(name="a.jsonl"):
    return memobench.grade(name, cases="cases.jsonl", judge="none").frame


@pytest.mark.parametrize(
    "answer",
    [
        MESSAGE,
        [{"role": "user", "content": "Title?"}, MESSAGE],
        {"choices": [{"index": 0, "message": MESSAGE}]},
        MESSAGE | {"content": [{"thinking": "Hm"}, {"type": "text", "text": "Bike chain"}]},
        {"role": "model", "parts": [{"text": "Hm", "thought": True}, {"text": "Bike chain"}]},
        ["Bike chain"],
    ],
)
def test_a_chat_message_is_read_for_its_text(jsonl, answer):
    jsonl("a.jsonl", [{"case": "c1", "answer": answer}])
    assert graded()["answer"].to_list() == ["Bike chain"]


def test_other_json_is_the_answer_itself(jsonl):
    answer = {"role": "manager", "content": "Bike chain"}
    jsonl("a.jsonl", [{"case": "c1", "answer": answer}])
    assert json.loads(graded()["answer"][0]) == answer


@pytest.mark.parametrize(
    ("cells", "outcome"),
    [
        ({"answer": None, "error": "timeout"}, "ungraded"),
        ({"error": {"code": 500}}, "ungraded"),
        ({"answer": "", "error": "NA"}, "fail"),
        ({"answer": "", "error": False}, "fail"),
    ],
)
def test_a_failed_request_is_ungraded_and_a_blank_answer_fails(jsonl, cells, outcome):
    jsonl("a.jsonl", [{"case": "c1"} | cells])
    assert graded()["outcome"].to_list() == [outcome]


def test_model_name_tells_models_apart():
    Path("a.csv").write_text("case,Model Name,answer\nc1,a,Bike\nc1,b,NA\n")
    assert graded("a.csv")["model", "answer"].rows() == [("a", "Bike"), ("b", "NA")]


@pytest.mark.parametrize(
    "command",
    [
        ("grade", "a.csv", *FLAGS),
        ("judges", "check", "none", "--labels", "a.csv", "--cases", "cases.jsonl"),
        ("agreement", "a.csv"),
    ],
)
def test_a_command_names_the_columns_that_it_ignores(cli, command):
    rows = "case,answer,label,item,rater,device\nc1,Bike,pass,1,a,x\n"
    Path("a.csv").write_text(rows + "c1,Car,fail,1,b,x\n" * (command[0] == "agreement"))
    [line] = [line for line in cli(*command).stderr.splitlines() if "ignored" in line]
    assert line.startswith("Warning: a.csv: ignored columns: ")
    assert line.endswith("device.")


def test_na_is_no_rating_and_a_rater_has_one_name(cli):
    rows = "1,Ann,pass\n1,bob,pass\n2,ann,fail\n2,bob,fail\n3,ann,pass\n3,bob,NA\n4,bob,nan\n"
    Path("r.csv").write_text("item,rater,label\n" + rows)
    result = cli("agreement", "r.csv", "--json")
    found = json.loads(result.stdout)
    assert (found["raters"], found["pairs"][0]["cohen_kappa"]) == (["Ann", "bob"], 1.0)
    assert "2 cell(s) are read as blank" in result.stderr
    assert "Read as one rater: Ann = ann" in result.stderr


@pytest.mark.parametrize("sheet", ["s.csv", "s.tsv", "s.xlsx"])
def test_whatever_is_exported_imports(cli, jsonl, sheet):
    odd = ["a\u202eb", "a\uffffb", "a_xD83D_b", "=1+1", "#N/A", "NA", "a\x1b\rb", '"a",\tb', "'-a"]
    jsonl("cases.jsonl", [CASE | {"id": text} for text in odd])
    answers = [{"case": text, "answer": f" {text} " + "\x1b" * 9000} for text in odd]
    cli("grade", jsonl("a.jsonl", answers), *FLAGS)
    cli("label", "latest", "--export", sheet)
    if sheet == "s.xlsx":
        book = openpyxl.load_workbook(sheet)
        for row in book.active.iter_rows(min_row=2):
            row[[cell.value for cell in book.active[1]].index("label")].value = "pass"
        book.save(sheet)
    else:
        mark = "," if sheet == "s.csv" else "\t"
        with Path(sheet).open(encoding="utf-8-sig", newline="") as file:
            rows = [row | {"label": "pass"} for row in csv.DictReader(file, delimiter=mark)]
        with Path(sheet).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=mark).writerows([rows[0], *(r.values() for r in rows)])
    assert "ignored" not in cli("label", "latest", "--import", sheet).stderr
    assert {label.case for label in LabelStore(RunsFolder()).current()} == set(odd)


def test_cases_in_other_languages_are_named_and_no_kappa_is_quoted(cli, jsonl):
    english = cli("grade", jsonl("a.jsonl", [{"case": "c1", "answer": "Bike"}]), *FLAGS, "--json")
    grading = json.loads(english.stdout)["summary"][0]["grading"]
    RunsFolder().save_agreement(grading, Agreement(kappa=0.9, n=100, labels="mine"))
    assert "kappa 0.90" in cli("report", "latest").stdout
    jsonl("cases.jsonl", [CASE, *(CASE | {"id": k, "memo": v} for k, v in FOREIGN.items())])
    named = "Not English: 4 cases (de, es, ja, ru)"
    result = cli("grade", "a.jsonl", *FLAGS, code=3)
    assert named in result.stderr
    for output in (result.stdout, cli("report", "latest").stdout, cli("show", "latest").stdout):
        assert named in output
        assert "kappa" not in output
    for command in (["prompts"], ["cards", "check"]):
        assert named in cli(*command, "--cases", "cases.jsonl").output
    for command in (["recommend", "latest"], ["label", "latest", "--export", "sheet.csv"]):
        assert named in cli(*command).output


@pytest.mark.parametrize("name", [path.name for path in (SHIPPED / "cards").iterdir()])
def test_no_shipped_memo_is_taken_for_another_language(name):
    assert not_english(load_pack(name).replace(status="draft")) == []


def test_short_and_wordless_memos_are_not_another_language():
    memos = ["BUY MILK AND EGGS", "call mum", "10:30", "🚲", "Thandiwe", "lunch with José at 1"]
    rows = [CASE | {"id": memo, "memo": memo} for memo in memos]
    assert not_english(cases_from_rows(rows, load_pack(), "cases")) == []


def test_a_crash_does_not_exit_as_a_failed_gate_does(cli, monkeypatch):
    monkeypatch.setattr("memobench.trust.agreement.read_columns", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in cli("agreement", "r.csv", code=CRASHED).stderr


def test_an_ascii_terminal_and_a_closed_pipe_are_no_crash(cli, jsonl):
    cli("grade", jsonl("a.jsonl", [{"case": "c1", "answer": "Zoë 🚲"}]), *FLAGS)
    command = [sys.executable, "-m", "memobench", "show", "latest", "--all"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = subprocess.run(command, env=ascii_only, capture_output=True, check=True)
    assert rb"Zo\xeb" in shown.stdout
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == PIPE_CLOSED


def test_spellings_of_one_name_are_one_and_a_stray_label_is_shown(cli):
    Path("a.csv").write_text("case,model,answer,repeat\nc1,phone,a,0\nc1,Ｐhone.,b,1e0\n", "utf-8")
    assert graded("a.csv")["model", "repeat"].rows() == [("phone", 0), ("phone", 1)]
    rows = "item,rater,label\n1,Ann,pass\n１,bob,Pass.\n2,Ann.,fail\n2,bob,fial\n"
    Path("r.csv").write_text(rows, "utf-8")
    result = cli("agreement", "r.csv")
    assert "2 raters, 2 items" in result.stdout
    assert "3 categories: 'pass' (2), 'fail' (1), 'fial' (1)" in result.stderr


def test_a_full_disk_names_the_file_of_the_run(jsonl):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    # A memo with no words, as the language detector would unpack itself on that disk first.
    jsonl("cases.jsonl", [CASE | {"memo": "1 2 3"}])
    jsonl("a.jsonl", [{"case": "c1", "answer": "Bike", "repeat": n} for n in range(900)])
    command = [sys.executable, "-B", "-m", "memobench", "grade", "a.jsonl", *FLAGS]
    result = subprocess.run(command, preexec_fn=small_disk, capture_output=True, text=True)
    assert result.returncode == 2
    assert re.search(r"File too large: '.*grades.*\.jsonl'", result.stderr)


def test_long_runs_of_white_space_change_no_grade(jsonl):
    jsonl("cases.jsonl", [CASE | {"memo": f"the bike{' ' * 150_000}chain slips"}])
    texts = [
        "It is about a bike.",
        "It is about a bike." + "\n" * 100_000 + "\u00a0",
        "\n" * 100_000,
    ]
    jsonl("a.jsonl", [{"case": "c1", "answer": text, "repeat": n} for n, text in enumerate(texts)])
    results = memobench.grade("a.jsonl", cases="cases.jsonl", judge="none", baseline=True)
    assert results.frame["outcome"].to_list()[:3] == ["pass", "pass", "fail"]
    assert results.complete
