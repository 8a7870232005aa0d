import json
import random
from pathlib import Path

import pytest

from memobench.files.yaml import read_yaml
from memobench.grading.rubric import load_rubric
from tests import planted_labels as planted
from tests.planted_labels import JUDGE, RUBRIC, halves, judge  # noqa: F401

pytestmark = pytest.mark.usefixtures("judge")
READS_WORDING = "flan-t5-base"


@pytest.fixture
def believe(request):
    return lambda belief: setattr(request.getfixturevalue("judge"), "believes", belief)


@pytest.fixture
def asked(request):
    return request.getfixturevalue("judge").asked


@pytest.fixture
def tune(cli, jsonl):
    def call(*flags, answers=None, split=halves, code=0):
        labels = jsonl("answers.jsonl", answers or planted.answers())
        files = ["--labels", labels, "--cases", jsonl("cases.jsonl", planted.cases(split))]
        return cli("rubric", "tune", *files, "--rubric", "ours.yaml", *flags, code=code)

    return call


def found(result):
    return json.loads(result.stdout)


def test_a_timid_judge_gets_a_threshold_midway_between_its_rights_and_wrongs(tune):
    tuning = found(tune("--json"))
    rubric = load_rubric(tuning["output"])
    assert 0.07 <= rubric.check("must").threshold(JUDGE) <= 0.15
    assert (rubric.name, rubric.weights.task) == ("ours-tuned", 0.75)
    held = tuning["held_out"]
    assert (held["labels"], held["before"]["kappa"], held["after"]["kappa"]) == (30, 0, 1)
    assert (held["finding"], tuning["held_out_by"]) == ("better", "test cases")


def test_the_new_file_differs_only_in_its_name_and_the_change(tune):
    shown = tune().stdout
    old, new = RUBRIC.splitlines(), Path("rubrics/ours-tuned.yaml").read_text().splitlines()
    added = [line for line in new if line not in old]
    assert [line.split(":")[0].strip() for line in added] == ["name", "thresholds"]
    assert [line for line in old if line not in new] == ["name: ours"]
    assert new[new.index("  # Clarity") + 1] == "  concise:"
    assert f"+{added[1]}" in shown
    assert "A real gain" in shown


def test_no_file_is_ever_overwritten(tune, asked):
    assert "already exists" in tune("--output", "ours.yaml", code=2).stderr
    assert (Path("ours.yaml").read_text(), asked) == (RUBRIC, [])
    names = [Path(found(tune("--json"))["output"]).name for _ in range(2)]
    assert names == ["ours-tuned.yaml", "ours-tuned-2.yaml"]


def test_labels_on_test_cases_are_refused_before_the_judge_is_asked(tune, asked):
    assert "--split dev" in tune(split=lambda _: "test", code=2).stderr
    assert not asked


def test_test_labels_have_no_say_in_the_fit(tune):
    turned = [
        row | {"label": "fail" if row["label"] == "pass" else "pass"}
        if halves(int(row["case"][1:])) == "test"
        else row
        for row in planted.answers()
    ]
    fair, perverse = found(tune("--json")), found(tune("--json", answers=turned))
    assert fair["changes"] == perverse["changes"]
    assert perverse["held_out"]["finding"] == "worse"
    assert "Keep the rubric you have" in tune(answers=turned).stdout


@pytest.mark.parametrize("split", [None, lambda _: "dev"])
def test_without_test_labels_whole_cases_are_held_out(tune, split):
    tuning = found(tune("--json", split=split))
    fitted, held = tuning["fitted"], tuning["held_out"]
    assert fitted["cases"] + held["cases"] == 30
    assert fitted["cases"] > 5 and held["cases"] > 5
    assert held["after"]["kappa"] == 1


def test_a_run_remembers_whether_its_split_was_stated(cli, jsonl):
    labels = jsonl("answers.jsonl", planted.answers())
    for split, code in ((None, 0), (lambda _: "test", 2)):
        where = ["--runs-dir", f"runs-{code}"]
        cases = jsonl("cases.jsonl", planted.cases(split))
        cli("grade", labels, "--cases", cases, "--rubric", "ours.yaml", *where)
        for model in ("mender", "seller"):
            cli("label", model, "--import", labels, *where)
        result = cli(
            "rubric", "tune", "--labels", "mine", "--rubric", "ours.yaml", *where, code=code
        )
        assert ("never fitted" in result.stderr) == bool(code)


def test_a_judge_that_knows_nothing_seldom_changes_the_rubric(tune, believe):
    changed = 0
    for seed in range(10):
        believe(lambda q, seed=seed: random.Random(f"{seed}{q.passage}{q.text}").random())
        tuning = found(tune("--json", "--runs-dir", f"runs-{seed}"))
        changed += bool(tuning["changes"])
        assert tuning["held_out"]["finding"] != "better"
    assert changed <= 3


def test_many_mistakes_on_one_case_move_nothing(tune, believe):
    believe(lambda q: 0.3 if "red fence" in q.passage else float(q.passage.startswith("Mend")))
    more = [
        {"case": "c1", "model": f"m{n}", "answer": "Mend the red fence" + "!" * n, "label": "pass"}
        for n in range(1, 13)
    ]
    result = tune(answers=planted.answers() + more)
    assert "No real gain" in result.stdout
    assert not Path("rubrics").exists()
    tuning = found(tune("--json", answers=planted.answers() + more))
    assert [(c["case"], c["false_fails"]) for c in tuning["cases"]] == [("c1", 13)]
    assert [(c["check"], c["false_fails"]) for c in tuning["checks"]] == [("must", 13)]


def test_two_strict_checks_that_hide_each_other_are_mended_together(tune):
    second = "  fair:\n    dimension: task\n    source: judge\n    wording: Fair?\n"
    Path("ours.yaml").write_text(RUBRIC + second)
    tuning = found(tune("--json"))
    assert {change["check"] for change in tuning["changes"]} == {"must", "fair"}
    assert tuning["held_out"]["after"]["kappa"] == 1


def keen_only(question):
    return planted.timid(question) if question.text.startswith("Keenly") else 0.4


def test_a_better_wording_is_chosen_after_its_cost_is_told(tune, believe):
    believe(keen_only)
    result = tune("--output", "new.yaml", "--judge", READS_WORDING)
    assert "up to 30 questions" in result.stderr
    must = read_yaml(Path("new.yaml"))["checks"]["must"]
    assert (must["wording"], must["alternatives"]) == ("Keenly: {claim}", ["Plainly: {claim}"])
    assert 0.02 < must["thresholds"][READS_WORDING] <= 0.3


@pytest.mark.parametrize("flags", [("--judge", READS_WORDING, "--no-wordings"), ()])
def test_no_wording_is_tried_if_skipped_or_if_the_judge_reads_none(tune, believe, asked, flags):
    believe(keen_only)
    tuning = found(tune(*flags, "--json"))
    assert not [question for question in asked if question.text.startswith("Keenly")]
    assert (tuning["changes"], tuning["questions"]) == ([], len(asked))


def test_clarity_labels_fit_a_rule_s_setting(tune):
    forms = {
        "Please do go mend the {} soon.": "pass",
        "Mend the {} " + "very " * 9 + "soon": "fail",
    }
    short = {"Go mend the {}.": "pass"}
    rows = [
        {"case": f"c{n}", "answer": form.format(thing), "label": label, "dimension": "clarity"}
        for n, thing in enumerate(planted.THINGS)
        for form, label in (forms | short).items()
    ]
    [change] = found(tune("--json", answers=rows))["changes"]
    assert (change["check"], change["what"], change["after"]) == ("concise", "max_words", 8)


def test_a_judge_that_fails_on_some_answers_makes_the_result_incomplete(tune, believe, asked):
    believe(lambda q: None if "red fence" in q.passage else planted.timid(q))
    assert "Incomplete: 2 answer(s)" in tune(code=3).stdout
    assert sum("red fence" in q.passage and q.id != "readable" for q in asked) <= 4


def test_regrading_asks_only_what_an_edit_changed(cli, jsonl, asked):
    files = [jsonl("a.jsonl", planted.answers()), "--cases", jsonl("c.jsonl", planted.cases())]

    def questions_after(old, new):
        asked.clear()
        Path("edited.yaml").write_text(RUBRIC.replace(old, new))
        data = json.loads(cli("grade", *files, "--rubric", "edited.yaml", "--json").stdout)
        return {question.id for question in asked}, data["summary"][0]

    ids, first = questions_after("", "")
    assert ids == {"must:1", "readable"}
    ids, weighed = questions_after("task: 0.75, supporting: 0.25", "task: 0.5, supporting: 0.5")
    assert (ids, first["score"], weighed["score"]) == (set(), 0.25, 0.5)
    ids, moved = questions_after(
        "    alternatives:", f"    thresholds: {{{JUDGE}: 0.1}}\n    alternatives:"
    )
    assert (ids, first["passed"], moved["passed"]) == (set(), 0, 30)
    assert questions_after("Readable?", "Easy to read?")[0] == {"readable"}


def test_a_cascade_is_not_asked_what_its_members_have_answered(tune, asked):
    Path("both.yaml").write_text(f"type: cascade\nmembers: [{JUDGE}, {READS_WORDING}]")
    flags = ("--judge", "both.yaml", "--no-wordings", "--json")
    assert found(tune(*flags))["questions"] > 0
    asked.clear()
    assert (found(tune(*flags))["questions"], asked) == (0, [])
