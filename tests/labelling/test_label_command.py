import csv
import json
import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from memobench.cli.app import app
from memobench.store.folder import RunsFolder
from memobench.store.labels import LabelStore
from tests import planted_labels as planted
from tests.planted_labels import judge  # noqa: F401

HOSTILE = "=1+1 [/INST] \x1b[2J </script>"


@pytest.fixture(autouse=True)
def graded(request, cli, jsonl):
    """A run that passes all but c0, and whose judge is least sure of c7, then c3."""
    doubts = {planted.THINGS[7]: 0.51, planted.THINGS[3]: 0.6, "=1+1": 0.001}
    request.getfixturevalue("judge").believes = lambda question: next(
        (p for words, p in doubts.items() if words in question.passage), 0.99
    )
    rows = [row for row in planted.answers() if row["model"] == "mender"]
    rows[0]["answer"] = HOSTILE
    cases = jsonl("cases.jsonl", planted.cases())
    cli("grade", jsonl("answers.jsonl", rows), "--cases", cases, "--rubric", "ours.yaml")


def press(keys, *flags, run="mender", code=0):
    result = CliRunner().invoke(app, ["label", run, *flags], input=keys, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def saved():
    return LabelStore(RunsFolder()).current()


def verdicts():
    return [(label.case, label.passed) for label in saved()]


def read_sheet(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_most_doubtful_come_first_with_grade_and_model_hidden():
    shown = press("ny").stderr
    assert verdicts() == [("c7", False), ("c3", True)]
    assert f"The {planted.THINGS[7]} gets repaired." in shown
    assert "mender" not in shown and "0.51" not in shown


def test_skip_undo_and_quit():
    press("s y u u n\nq y")
    assert verdicts() == [("c7", False)]


def test_a_later_sitting_resumes_and_can_undo_the_last_label():
    press("y")
    press("y")
    assert verdicts() == [("c7", True), ("c3", True)]
    press("un")
    assert verdicts() == [("c7", True), ("c3", False)]


def test_a_stray_key_stops_before_it_shifts_the_labels():
    assert "'x' is not a key" in press("pass\nx\nfail\n", code=2).stderr
    assert verdicts() == [("c7", True)]


def test_each_rater_and_dimension_has_its_own_queue():
    press("y", "--rater", "ana")
    press("n", "--rater", "bot", "--rater-type", "model")
    press("y", "--rater", "ana", "--dimension", "clarity")
    assert [(x.rater, x.rater_type, x.dimension) for x in saved()] == [
        ("ana", "human", "task"),
        ("bot", "model", "task"),
        ("ana", "human", "clarity"),
    ]
    assert saved()[0].case == saved()[1].case


def test_an_answer_is_shown_as_text():
    shown = press("s" * 30).stderr
    assert r"=1+1 [/INST] \x1b[2J </script>" in shown and "\x1b" not in shown


def test_only_random_labels_correct_the_pass_rate():
    chosen = json.loads(press("n" * 12, "--json").stdout)["corrected"]
    assert (chosen["rate"], chosen["labels"]) == (None, 0)
    drawn = json.loads(press("yn" * 6, "--random", "--json").stdout)["corrected"]
    assert drawn["labels"] == 12
    assert drawn["rate"] == pytest.approx(0.5, abs=0.06)
    assert drawn["interval"][0] < 0.35 and 0.65 < drawn["interval"][1] < 0.85


def test_labels_on_every_answer_count_in_any_order():
    corrected = json.loads(press("n" * 9 + "y" * 21, "--json").stdout)["corrected"]
    assert corrected["rate"] == pytest.approx(21 / 30)


def test_a_random_draw_takes_in_answers_labelled_out_of_doubt():
    press("yy")
    press("y" * 30, "--random")
    assert [label.random for label in saved()] == [True] * 30


def test_a_reference_run_is_labelled_without_a_write(cli):
    [run] = Path("runs").glob("mender-*")
    moved = Path(shutil.move(run, Path("runs/reference", run.name)))
    before = {path: path.stat().st_mtime_ns for path in moved.parent.rglob("*")}
    press("yn", run=f"reference/{run.name}")
    assert {path: path.stat().st_mtime_ns for path in moved.parent.rglob("*")} == before
    tuning = json.loads(cli("rubric", "tune", "--rubric", "ours.yaml", "--json").stdout)
    assert tuning["fitted"]["labels"] + tuning["held_out"]["labels"] == 2


def test_a_random_sheet_comes_back_as_random_labels_once():
    press("", "--export", "sheet.xlsx", "--random", "--limit", "12")
    book = openpyxl.load_workbook("sheet.xlsx")
    column = [cell.value for cell in book.active[1]].index("label")
    for row in book.active.iter_rows(min_row=2):
        row[column].value = "Pass"
    book.save("sheet.xlsx")
    first, again = (json.loads(press("", "--import", "sheet.xlsx", "--json").stdout) for _ in "12")
    assert (first["saved"], first["random"], first["corrected"]["labels"]) == (12, 12, 12)
    assert (again["saved"], again["unchanged"]) == (0, 12)


def test_sheets_are_blind_hold_no_formula_and_replace_nothing():
    press("", "--export", "sheet.csv")
    press("", "--export", "sheet.xlsx")
    [hostile] = [row["answer"] for row in read_sheet("sheet.csv") if row["case"] == "c0"]
    assert hostile.startswith("'=1+1")
    assert "mender" not in Path("sheet.csv").read_text()
    cells = [cell for row in openpyxl.load_workbook("sheet.xlsx").active for cell in row]
    assert [cell.data_type for cell in cells if "1+1" in (cell.value or "")] == ["s"]
    assert "already exists" in press("", "--export", "sheet.csv", code=2).stderr


def test_gaps_in_a_random_sheet_are_warned_of(jsonl):
    press("", "--export", "sheet.csv", "--random", "--limit", "3")
    rows = read_sheet("sheet.csv")
    rows[1]["label"] = "fail"
    assert "1 row(s) of the random" in press("", "--import", str(jsonl("s.jsonl", rows))).stderr


def test_a_plain_table_from_excel_imports_as_chosen_labels():
    Path("mine.csv").write_bytes(b"\xef\xbb\xbfCase;Label\r\nc1;yes\r\nc2;0\r\nc3;\r\n")
    assert "2 saved, 1 blank" in press("", "--import", "mine.csv").stdout
    assert verdicts() == [("c1", True), ("c2", False)]
    assert not any(label.random for label in saved())


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"case": "c99", "label": "pass"}, "no answer to the case 'c99'"),
        ({"case": "c2", "label": "maybe"}, "neither a pass nor a fail"),
        ({"case": "c1", "label": "fail"}, "the other label"),
        ({"case": "c2", "label": "pass", "answer": "Other words."}, "not the answer"),
        ({"case": "c2", "label": "pass", "ticket": "random-0123456789"}, "not the answer"),
        ({"case": "c2", "label": "pass", "dimension": "tone"}, "Unknown dimension"),
        ({"case": "c2", "label": "pass", "repeat": "first"}, "whole number"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_saved(jsonl, row, cause):
    sheet = jsonl("s.jsonl", [{"case": "c1", "label": "pass"}, row])
    error = press("", "--import", str(sheet), code=2).stderr
    assert "s.jsonl:2" in error and cause in error
    assert saved() == []


def test_in_a_terminal_a_key_needs_no_enter_and_survives_a_kill():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "memobench", "label", "mender"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        screen = b""
        for awaited, key in ((b"q quit", b"n"), (b"Saved c7", b"")):
            while awaited not in screen:
                screen += os.read(ours, 4096)
            os.write(ours, key)
        process.kill()
    os.close(ours)
    assert verdicts() == [("c7", False)]


def test_labels_that_name_another_model_draw_a_warning(jsonl):
    def imported(model):
        sheet = jsonl("s.jsonl", [{"case": "c1", "model": model, "label": "pass"}])
        return press("", "--import", str(sheet)).stderr

    assert "name the model 'other'" in imported("other")
    assert "name the model" not in imported("Mender")
