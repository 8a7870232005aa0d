import json
import re
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import memobench
from memobench.errors import InputError
from memobench.files.shipped import SHIPPED
from tests.made_packs import amend_answers, case, cli, graded, write_pack


def two_runs(wrong, size=20, **fields):
    """`old` is always right, and `new` is wrong on the first cases."""
    write_pack([case(n, **fields) for n in range(size)])
    return graded("old", ["keep"] * size), graded(
        "new", ["ask"] * wrong + ["keep"] * (size - wrong)
    )


def test_a_significant_drop_exits_1_and_names_the_flips():
    two_runs(wrong=8)
    result = cli("compare", "old", "new", "--json", "--junit", "out.xml")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["verdict"], found["difference"]) == (1, "worse", -0.4)
    assert found["p_value"] == pytest.approx(2 / 2**8)
    assert [flip["case"] for flip in found["lost"]] == [f"c{n}" for n in range(8)]
    assert (found["lost"][0]["baseline_answer"], found["lost"][0]["candidate_answer"]) == (
        "keep",
        "ask",
    )
    failed = ElementTree.parse("out.xml").findall(".//failure/..")
    assert [test.get("name") for test in failed] == ["overall"]
    better = cli("compare", "new", "old")
    assert (better.exit_code, "is better" in better.stdout) == (0, True)


def test_a_small_drop_is_too_close_to_call():
    two_runs(wrong=3)
    result = cli("compare", "old", "new")
    assert result.exit_code == 0
    assert "too close to call" in result.stdout
    assert "run --latency" in result.stdout


def test_a_group_is_one_piece_of_evidence():
    write_pack([case(n, **({"group": "g"} if n < 12 else {})) for n in range(20)])
    found = memobench.compare(
        graded("old", ["keep"] * 20), graded("new", ["ask"] * 12 + ["keep"] * 8)
    )
    assert (found.cases, found.clusters, found.p_value, found.accepted) == (20, 9, 1, True)


def test_repeats_of_a_case_are_one_piece_of_evidence():
    old, _ = two_runs(wrong=0)
    twice, once = ["ask"] * 2 + ["keep"] * 18, ["ask"] + ["keep"] * 19
    found = memobench.compare(old, graded("sampled", *[twice, once] * 4))
    assert [(flip.case, flip.candidate) for flip in found.lost] == [("c0", 0), ("c1", 0.5)]
    assert (found.difference, found.p_value) == (-0.075, pytest.approx(0.5))


def test_only_a_newly_taken_excluded_choice_fails():
    write_pack([case(n, excluded=["erase"]) for n in range(3)])
    old = graded("old", ["erase", "ask", "ask"])
    assert memobench.compare(old, graded("same", ["erase", "keep", "ask"])).accepted
    graded("new", ["keep", "erase", "keep"])
    result = cli("compare", "old", "new")
    assert (result.exit_code, "c1 (erase)" in result.stdout) == (1, True)


def test_the_packs_max_drop_guards_each_class_even_when_the_total_rises():
    cases = [case(n, "keep" if n < 10 else "ask") for n in range(20)]
    write_pack(cases, {"max_drop": 3}, classify=True)
    old, new = graded("old", ["keep"] * 20), graded("new", ["keep"] * 9 + ["ask"] * 11)
    found = memobench.compare(old, new)
    assert (found.verdict, found.accepted) == ("better", False)
    assert [part.label for part in found.classes if part.over_limit] == ["keep"]
    assert cli("compare", "old", "new", "--max-drop", 10).exit_code == 0


@pytest.mark.parametrize(("limit", "code"), [(15, 0), (14.9, 1), (-1, 2), ("nan", 2)])
def test_a_fall_of_exactly_the_limit_is_allowed(limit, code):
    two_runs(wrong=3)
    assert cli("compare", "old", "new", "--max-drop", limit).exit_code == code


def test_an_incomplete_run_exits_3_with_its_errors():
    two_runs(wrong=0)
    graded("partial", ["ask"] * 18)
    result = cli("compare", "old", "partial", "--junit", "out.xml")
    assert result.exit_code == 3
    assert "not answered (c18, c19)" in result.stdout
    assert ElementTree.parse("out.xml").getroot().get("errors") == "1"


def test_runs_with_no_graded_case_in_common_have_no_difference():
    write_pack([case(0), case(1)])
    found = memobench.compare(graded("old", ["keep"]), graded("new", [None, "keep"]))
    assert (found.verdict, found.to_dict()["difference"]) == ("incomplete", None)
    assert found.reason in cli("compare", "old", "new").stdout


def test_disputed_cases_are_left_out():
    write_pack([case(0, disputed="unclear", excluded=["erase"]), case(1)])
    found = memobench.compare(graded("old", ["keep", "keep"]), graded("new", ["erase", "keep"]))
    assert (found.cases, found.lost, found.accepted) == (1, [], True)


def test_runs_of_different_cases_are_refused():
    old, _ = two_runs(wrong=0)
    write_pack([case(n, "ask") for n in range(20)])
    with pytest.raises(InputError, match="different cases"):
        memobench.compare(old, graded("later", ["ask"] * 20))


def test_different_rubrics_are_refused_with_commands_that_mend_it():
    two_runs(wrong=0)
    Path("rubrics").mkdir()
    default = (SHIPPED / "rubrics" / "default.yaml").read_text()
    Path("rubrics/mine.yaml").write_text(default.replace("name: default", "name: mine"))
    graded("other", ["keep"] * 20, rubric="mine")
    refused = cli("compare", "old", "other")
    assert refused.exit_code == 2
    for command in re.findall("`memobench (.*?)`", refused.stderr):
        cli(*shlex.split(command))
    assert "rubric mine" in cli("compare", "old", "other").stdout
    assert "rubric default" in cli("compare", "old", "new").stdout
    assert cli("compare", "old", "new", "--grading", "mine").exit_code == 2
    assert "Unknown grading" in cli("compare", "old", "new", "--grading", "nothing").stderr


def test_latency_comes_only_from_timed_requests():
    old, new = two_runs(wrong=0, size=21)
    amend_answers(new, latency=[n / 10 for n in range(21)])
    found = memobench.compare(old, new)
    assert (found.candidate.latency.p50, found.candidate.latency.p95) == pytest.approx((1, 1.9))
    assert found.baseline.latency.p50 is None


def rescored(run, **scores):
    """Each score is a list, in the grades' order. The outcomes stay as they are."""
    path = run.grades_file(run.grading().id)
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    rows = [row | {k: values[n] for k, values in scores.items()} for n, row in enumerate(rows)]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def test_only_a_watched_dimension_fails_and_only_on_a_significant_drop():
    old, new = two_runs(wrong=0)
    rescored(old, clarity=[1] * 20, discipline=[1] * 20)
    rescored(new, clarity=[0] * 3 + [1] * 17, discipline=[0.5] * 8 + [1] * 12)
    amend_answers(new, truncated=[True] * 3 + [False] * 17)
    plain = cli("compare", "old", "new")
    assert plain.exit_code == 0
    assert re.search(r"clarity +100% +85% +-15.0", plain.stdout)
    assert re.search(r"cut off +0 of 20 +3 of 20", plain.stdout)
    assert "With --watch discipline" in plain.stdout
    assert cli("compare", "old", "new", "--watch", "clarity", "--watch", "task").exit_code == 0
    assert cli("compare", "new", "old", "--watch", "discipline").exit_code == 0
    result = cli("compare", "old", "new", "--watch", "discipline", "--json", "--junit", "out.xml")
    shift = json.loads(result.stdout)["dimensions"]["discipline"]
    assert (result.exit_code, shift["difference"]) == (1, -0.2)
    assert shift["p_value"] == pytest.approx(2 / 2**8)
    failed = ElementTree.parse("out.xml").findall(".//failure/..")
    assert [test.get("name") for test in failed] == ["discipline"]
    assert "Unknown dimension" in cli("compare", "old", "new", "--watch", "style").stderr


def test_a_preamble_on_every_answer_is_seen():
    two_runs(wrong=0)
    graded("chatty", ["Sure! Here is my answer: keep"] * 20)
    found = memobench.compare("old", "chatty", watch=["clarity", "discipline"])
    assert found.failures.keys() & {"clarity", "discipline"}


def test_the_manuals_ci_job_fails_a_worse_prompt(monkeypatch):
    manual = (SHIPPED / "docs" / "acceptance.md").read_text()
    [job] = yaml.safe_load(re.search(r"```yaml\n(on: .*?)```", manual, re.S)[1])["jobs"].values()
    lines = [step["run"] for step in job["steps"] if step.get("run", "").startswith("memobench")]
    Path("ci_app.py").write_text("def ask(messages):\n    return messages[0]['content']\n")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    rows = "".join(f"memo_type,oil gate {n},task\n" for n in range(8))
    Path("cases.csv").write_text(f"card,memo,expected\n{rows}")
    Path("before.yaml").write_text("system: task")

    def exit_codes(system):
        Path("prompt.yaml").write_text(f"system: {system}")
        before, after, comparing = (line.replace("$MODEL", "python:ci_app:ask") for line in lines)
        first = cli(*before.partition(" > ")[0].split()[1:], "--judge", "none")
        second = cli(*after.split()[1:], "--judge", "none")
        run = json.loads(first.stdout)["summary"][0]["run"]
        comparing = comparing.replace("$(jq -r '.summary[0].run' before.json)", run)
        return first.exit_code, second.exit_code, cli(*comparing.split()[1:]).exit_code

    assert exit_codes("task") == (0, 0, 0)
    assert exit_codes("idea") == (0, 1, 1)
    assert exit_codes("Task.") == (0, 0, 0)
    assert Path("results.xml").exists() and Path("runs/.cache").is_dir()
