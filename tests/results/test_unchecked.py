"""Cases without gold: they run, are shown, can be labelled, and are in no pass rate."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

MEMO = "um so I have to call the dentist tomorrow before ten to move my cleaning"
BARE = [{"id": name, "card": "title", "memo": f"{MEMO} {name}"} for name in "abc"]
GOLD = {"id": "g", "card": "reminder", "memo": "I paid the water bill", "expected": "No"}
ANSWERS = {"a": "Dentist call", "b": "Cleaning appointment", "c": "", "g": "No."}


@pytest.fixture
def grade(cli, jsonl):
    def graded(cases, *flags, models=("m",), code=0):
        rows = [
            {"case": c["id"], "model": m, "answer": ANSWERS[c["id"]]} for c in cases for m in models
        ]
        files = [jsonl("answers.jsonl", rows), "--cases", jsonl("cases.jsonl", cases)]
        return cli("grade", *files, "--judge", "none", *flags, code=code)

    return graded


def test_neither_unchecked_nor_vetoed_answers_move_the_pass_rate(grade):
    found = json.loads(grade([*BARE, GOLD], "--json", "--min-pass", "1").stdout)
    outcomes = {row["case"]: row["outcome"] for row in found["results"]}
    assert outcomes == {"a": "unchecked", "b": "unchecked", "c": "fail", "g": "pass"}
    wanted = {"passed": 1, "graded": 1, "ungraded": 0, "unchecked": 2, "vetoed": 1, "task": 1}
    assert wanted.items() <= found["summary"][0].items()


def test_without_gold_there_is_no_rate_to_gate_on(grade):
    [summary] = json.loads(grade(BARE, "--json").stdout)["summary"]
    assert (summary["pass_rate"], summary["score"], summary["complete"]) == (None, None, True)
    assert "no case has gold" in grade(BARE, "--min-pass", "50", code=2).output


def test_answers_stand_side_by_side_with_their_failed_checks(cli, grade):
    output = grade(BARE, models=("m1", "m2")).stdout
    assert any(line.count("Dentist call") == 2 for line in output.splitlines())
    assert "[failed: blank]" in output and "95% CI" not in output
    shown = cli("show", "m1", "m2", "--case", "b").stdout
    assert shown.count("Cleaning appointment") == 2 and "Dentist call" not in shown
    assert "UNCHECKED a" in cli("show", "m1").stdout


@pytest.mark.parametrize(
    ("memo", "with_gold"),
    [("Lunch with Priya on Friday.", "pass"), ("So um lunch with Priya is on like Friday", "fail")],
)
def test_a_short_memo_may_be_its_own_answer_but_gold_lowers_the_limit(cli, jsonl, memo, with_gold):
    case = {"card": "rewrite", "memo": memo}
    cases = jsonl("cases.jsonl", [case, case | {"expected": "Friday lunch with Priya."}])
    ran = cli("run", "--model", "baseline:echo", "--cases", cases, "--judge", "none", "--json")
    rows = [row for row in json.loads(ran.stdout)["results"] if row["model"] == "baseline:echo"]
    assert [row["outcome"] for row in rows] == ["unchecked", with_gold]


def test_exports_say_unchecked(cli, grade):
    grade([*BARE, GOLD], "--junit", "out.xml")
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert [suite.get(name) for name in ("skipped", "failures", "errors")] == ["2", "1", "0"]
    assert len(suite.findall("testcase/skipped")) == 2
    for form in ("csv", "summary-csv", "md", "html"):
        assert "unchecked" in cli("report", "--format", form).stdout


def test_labels_give_a_pass_rate(cli, grade):
    grade(BARE)
    cli("label", "latest", "--export", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with Path("sheet.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"label": "pass" if row["case"] == "a" else "fail"} for row in rows)
    cli("label", "latest", "--import", "sheet.csv")
    [corrected] = json.loads(cli("report", "--json").stdout)["corrected"].values()
    assert corrected["rate"] == pytest.approx(1 / 3)
    assert "Pass rate from your labels" in cli("report").stdout
