"""Answers files through `grade`, `show` and `report`, by rules alone."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import memobench

CASES = [
    {"id": "007", "card": "memo_type", "memo": "what if the shed had a skylight", "choice": "idea"},
    {"id": "b", "card": "memo_type", "memo": "felt lighter after the swim", "choice": "journal"},
]
HOSTILE = "=1+1 [/INST] [x] \x1b[31m </script> | *"


@pytest.fixture
def grade(cli, jsonl):
    def call(answers, *flags, cases=CASES, code=0):
        rows = [dict(zip(("model", "case", "answer", "label"), a, strict=False)) for a in answers]
        files = [jsonl("answers.jsonl", rows), "--cases", jsonl("cases.jsonl", cases)]
        return cli("grade", *files, "--judge", "none", *flags, code=code)

    return call


ONE_OF_TWO = [("a", "007", "idea"), ("a", "b", "task")]


def test_the_json_has_the_keys_that_scripts_rely_on(grade):
    data = json.loads(grade(ONE_OF_TWO, "--json").stdout)
    [summary] = data["summary"]
    assert {"run", "model", "task", "clarity", "discipline", "score"} <= set(summary)
    assert (summary["passed"], summary["graded"], summary["ungraded"]) == (1, 2, 0)
    assert summary["interval"] == pytest.approx([0.0945, 0.9055], abs=1e-4)
    assert [(r["case"], r["outcome"]) for r in data["results"]] == [("007", "pass"), ("b", "fail")]
    for result in data["results"]:
        assert {"run", "grading", "model", "pack", "card", "repeat", "answer"} <= set(result)
        supporting = (result["clarity"] + result["discipline"]) / 2
        assert result["score"] == pytest.approx(0.75 * result["task"] + 0.25 * supporting)
        assert {"id", "dimension", "source", "passed", "value", "evidence"} <= set(
            result["checks"][0]
        )


def test_the_python_api_gives_what_the_command_prints(grade):
    printed = json.loads(grade(ONE_OF_TWO, "--json").stdout)
    results = memobench.grade("answers.jsonl", cases="cases.jsonl", judge="none")
    assert results.to_dict() == printed
    run = memobench.load_run(results.summary[0].run)
    assert [answer.answer for answer in run.answers()] == ["idea", "task"]


def test_an_unanswered_case_stays_in_the_denominator_and_ranks_last(grade):
    result = grade([("partial", "007", "idea"), *ONE_OF_TWO], code=3)
    assert "partial has no answer to 1 case (b)" in result.stderr
    rows = [line.split()[0] for line in result.stdout.splitlines() if "%" in line]
    assert rows == ["model", "a", "partial"]
    assert "partial (incomplete)" in result.stdout
    assert "1 of 2 graded" in result.stdout


def test_answered_only_leaves_the_rest_out(grade):
    data = json.loads(grade([("a", "007", "idea")], "--answered-only", "--json").stdout)
    assert (data["summary"][0]["total"], data["summary"][0]["complete"]) == (1, True)


@pytest.mark.parametrize(
    ("extra", "named"),
    [(("a", "nope", "idea"), "unknown cases"), (("a", "b", "idea"), "duplicate answer")],
)
def test_a_stray_answer_is_refused_by_its_line(grade, extra, named):
    message = grade([*ONE_OF_TWO, extra], code=2).stderr
    assert "answers.jsonl:3" in message
    assert named in message
    assert not list(Path("runs").glob("*/manifest.json"))


def test_a_disputed_case_leaves_the_denominator_and_is_counted(grade):
    cases = [CASES[0], CASES[1] | {"disputed": "may be a note"}]
    [summary] = json.loads(grade(ONE_OF_TWO, "--json", cases=cases).stdout)["summary"]
    assert (summary["passed"], summary["total"], summary["disputed"]) == (1, 1, 1)


def test_labels_in_the_file_are_compared_with_the_grades(grade):
    rows = [("a", "007", "idea", "pass"), ("a", "b", "task", "Yes")]
    agreement = json.loads(grade(rows, "--json").stdout)["label_agreement"]
    assert (agreement["n"], agreement["accuracy"], agreement["false_fail_rate"]) == (2, 0.5, 0.5)


def test_repeats_in_a_file_show_which_cases_flip(cli, jsonl):
    answers = [("007", 1, "idea"), ("007", 2, "task"), ("b", 1, "journal"), ("b", 2, "journal")]
    rows = [{"case": case, "repeat": n, "answer": answer} for case, n, answer in answers]
    files = [jsonl("phone.jsonl", rows), "--cases", jsonl("cases.jsonl", CASES)]
    assert "1 of 2 cases flip over 2 repeats: 007" in cli("grade", *files, "--judge", "none").stdout


@pytest.mark.parametrize(("least", "code"), [("0.5", 0), ("0.51", 1), ("50", 0), ("85", 1)])
def test_min_pass_sets_the_exit_code(grade, least, code):
    assert ("below --min-pass" in grade(ONE_OF_TWO, "--min-pass", least, code=code).stderr) == code


def test_show_explains_only_the_miss(grade, cli):
    grade(ONE_OF_TWO)
    shown = cli("show", "latest").stdout
    assert "felt lighter after the swim" in shown
    assert "choice (task, rule, veto)" in shown
    assert "skylight" not in shown
    assert "skylight" in cli("show", "latest", "--all").stdout


def test_text_stays_text_in_every_format(grade, cli):
    table = grade([(HOSTILE, "007", HOSTILE), (HOSTILE, "b", "- buy milk")]).stdout
    shown = cli("show", "latest").stdout
    for text in (table, shown):
        assert "[/INST] [x] \\x1b[31m" in text
        assert "\x1b" not in text
    rows = list(csv.DictReader(io.StringIO(cli("report", "--format", "csv").stdout)))
    assert [row["answer"] for row in rows] == [f"'{HOSTILE}", "'- buy milk"]
    assert json.loads(cli("report", "--json").stdout)["results"][0]["answer"] == HOSTILE
    assert "</script>" not in cli("report", "--format", "md").stdout
    suites = ElementTree.fromstring(cli("report", "--format", "junit").stdout)
    assert (suites.get("tests"), suites.get("failures")) == ("2", "2")


def test_an_exported_csv_grades_the_same_again(grade, cli):
    first = json.loads(grade([("a", "007", "- idea"), ("a", "b", "task")], "--json").stdout)
    cli("report", "--output", "out.csv")
    again = cli("grade", "out.csv", "--cases", "cases.jsonl", "--judge", "none", "--json")
    assert json.loads(again.stdout)["results"] == first["results"]


def test_runs_of_other_cases_are_ranked_apart_and_keep_their_gold(grade, cli):
    grade(ONE_OF_TWO)
    grade(ONE_OF_TWO, cases=[CASES[0], CASES[1] | {"choice": "task"}])
    Path("cases.jsonl").unlink()
    assert "ranked in 2 separate tables" in cli("report").stdout
    assert [s["passed"] for s in json.loads(cli("report", "--json").stdout)["summary"]] == [1, 2]


def test_prompts_hold_nothing_of_the_right_outcome(cli, jsonl):
    case = CASES[0] | {"id": "case-id", "must": ["MUST"], "reference": "REFERENCE", "tags": ["TAG"]}
    case["memo"] = "{# {{x}} {answer} $5 \\1"
    row = json.loads(cli("prompts", "--cases", jsonl("cases.jsonl", [case])).stdout)
    seen = "\n".join(message["content"] for message in row["messages"])
    assert (row["case"], row["card"]) == ("case-id", "memo_type")
    assert case["memo"] in seen
    assert not [hidden for hidden in ("case-id", "MUST", "REFERENCE", "TAG") if hidden in seen]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--card", "calender"], "Did you mean 'calendar'"),
        (["--judge", "flan-t5"], "Unknown judge 'flan-t5'"),
        (["--pack", "nope"], "Unknown pack 'nope'"),
        (["--rubric", "broken.yaml"], "broken.yaml"),
        (["--repeats", "0"], "repeats"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(cli, flags, named):
    Path("broken.yaml").write_text("weights: [1,\nchecks: {")
    result = cli("run", "--model", "baseline:echo", "--judge", "none", *flags, code=2)
    [line] = result.stderr.splitlines()
    assert named in line


def test_a_sweep_goes_on_past_a_model_that_fails(cli):
    models = ["--model", "./no/such/folder", "--model", "baseline:echo"]
    result = cli("run", *models, "--quick", "--judge", "none", "--json", code=3)
    data = json.loads(result.stdout)
    assert list(data["failures"]) == ["./no/such/folder"]
    assert [s["model"] for s in data["summary"]] == ["baseline:echo", "baseline:rules"]


def test_help_imports_no_heavy_library():
    script = "import sys, memobench.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"mlx", "litellm", "polars", "pydantic", "numpy", "fastapi"} & set(loaded)


def test_a_row_that_lost_its_model_is_not_made_a_model_of_its_own(cli, jsonl):
    rows = [{"case": "title-01", "model": "a", "answer": "x"}, {"case": "title-04", "answer": "y"}]
    error = cli("grade", jsonl("a.jsonl", rows), "--judge", "none", code=2).stderr
    assert "a.jsonl:2: this row names no model" in error


def test_an_incomplete_run_gets_no_points_over_the_baseline(grade):
    answers = [("partial", "007", "idea"), *ONE_OF_TWO]
    partial, whole = json.loads(grade(answers, "--baseline", "--json", code=3).stdout)["summary"]
    assert partial["over_baseline"] is None
    assert whole["over_baseline"] is not None


def test_a_flag_that_changes_nothing_draws_a_warning(grade, cli):
    assert "--split is ignored" in grade(ONE_OF_TWO, "--split", "dev").stderr
    assert "--split is ignored" in cli("prompts", "--cases", "cases.jsonl", "--split", "dev").stderr
    assert "--pack is ignored" in cli("grade", "latest", "--pack", "hard", "--judge", "none").stderr


@pytest.mark.parametrize("flags", [("--output", "table.xlsx"), ("--json", "--format", "csv")])
def test_report_writes_no_other_format_than_was_asked_for(grade, cli, flags):
    grade(ONE_OF_TWO)
    assert "--format" in cli("report", *flags, code=2).stderr
    assert not Path("table.xlsx").exists()


def test_a_setting_that_is_no_number_is_named(grade, cli):
    cli("init")
    rubric = Path("rubrics/default.yaml")
    rubric.write_text(rubric.read_text().replace("max_words: 60", "max_words: forty"))
    error = grade(ONE_OF_TWO, code=2).stderr
    assert "checks.concise.settings.max_words: expected a number" in error
