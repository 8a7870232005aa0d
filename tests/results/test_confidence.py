import csv
import io
import json
from pathlib import Path

import pytest

from tests import planted_labels as planted
from tests.planted_labels import JUDGE, judge  # noqa: F401


@pytest.fixture
def grade(cli, jsonl, request):
    """Four answers, of which the judge doubts the second."""
    beliefs = dict(zip(planted.THINGS, (0.99, 0.7, 0.02, 0.95), strict=False))
    request.getfixturevalue("judge").believes = lambda q: beliefs[q.passage[9:-1]]
    rows = [row for row in planted.answers()[:8] if row["model"] == "mender"]
    files = [jsonl("a.jsonl", rows), "--cases", jsonl("c.jsonl", planted.cases()[:4])]
    Path("both.yaml").write_text(f"type: cascade\nmembers: [{JUDGE}, flan-t5-base]")
    return lambda *flags: cli("grade", *files, "--rubric", "ours.yaml", *flags).stdout


def test_each_answer_has_its_confidence_whether_it_passed_or_failed(cli, grade):
    data = json.loads(grade("--json"))
    assert [row["confidence"] for row in data["results"]] == [0.99, 0.7, 0.98, 0.95]
    assert data["summary"][0]["escalated"] is None
    assert "confidence 0.98" in cli("show", "latest").stdout
    rows = csv.DictReader(io.StringIO(cli("report", "--format", "csv").stdout))
    assert [row["confidence"] for row in rows] == ["0.99", "0.7", "0.98", "0.95"]
    assert "second judge" not in grade()


def test_rules_alone_state_no_confidence(grade):
    rows = json.loads(grade("--judge", "none", "--json"))["results"]
    assert {row["confidence"] for row in rows} == {None}


def test_a_cascade_s_tables_say_how_many_went_to_the_second_judge(cli, grade):
    data = json.loads(grade("--judge", "both.yaml", "--json"))
    assert [row["escalated"] for row in data["results"]] == [False, True, False, False]
    said = "both put 1 of 4 answers (25%) to its second judge."
    labelled = ("--labels", "a.jsonl", "--cases", "c.jsonl", "--rubric", "ours.yaml")
    assert said in cli("report").stdout
    assert said in cli("judges", "check", "both.yaml", *labelled).stdout
    assert said in cli("judges", "compare", "both.yaml", "none", *labelled).stdout
