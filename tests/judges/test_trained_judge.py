import re
from pathlib import Path

import pytest

import memobench
from memobench.files.shipped import SHIPPED
from memobench.judges.settings import DEFAULT_JUDGE, load_judge

CASE = {
    "id": "tap",
    "card": "next_step",
    "memo": "ugh the pipe under the sink is dripping again so first thing turn off the water",
    "must": ["The water should be turned off."],
    "reference": "Turn off the water.",
}


@pytest.mark.model
def test_the_default_judge_goes_by_meaning(jsonl):
    tasks = {"Shut the water off.": 1, "Turn on the water.": 0, "Buy a new sofa.": 0}
    rows = [{"case": "tap", "model": f"m{n}", "answer": text} for n, text in enumerate(tasks)]
    results = memobench.grade(jsonl("a.jsonl", rows), cases=jsonl("c.jsonl", [CASE])).results
    assert {row["answer"]: row["task"] for row in results} == tasks
    asked = {check["id"] for check in results[0]["checks"] if check["source"] == "judge"}
    assert asked == {"must:1", "job", "invented", "readable", "disciplined"}


def test_a_missing_adapter_is_named_before_any_model_answers(cli):
    model = load_judge(DEFAULT_JUDGE)
    Path("mine.yaml").write_text(
        f"type: trained\nmodel: {model.model}\nrevision: '{model.revision}'\nadapter: gone.bin"
    )
    error = cli("run", "--model", "baseline:echo", "--judge", "mine.yaml", code=2).stderr
    assert "no adapter file at gone.bin" in error
    assert not list(Path("runs").glob("*/answers.jsonl"))


@pytest.mark.model
def test_a_choice_that_is_not_spelled_out_must_be_in_the_answer(jsonl):
    case = {
        "id": "bus",
        "card": "by_comparison",
        "memo": "put me on whichever coach leaves first, I want to be home before dark",
        "candidates": {"A": "Redline, 16:40", "B": "Coastway, 14:05", "C": "Northbound, 18:15"},
        "choice": "B",
    }
    tasks = {"Take Coastway at 14:05": 1, "Take Redline at 16:40": 0, case["memo"]: 0}
    rows = [{"case": "bus", "model": f"m{n}", "answer": text} for n, text in enumerate(tasks)]
    cases = jsonl("c.jsonl", [case])
    results = memobench.grade(jsonl("a.jsonl", rows), cases=cases, pack="screen").results
    assert {row["answer"]: row["task"] for row in results} == tasks


@pytest.mark.model
def test_a_lettered_option_may_be_picked_without_a_plain_letter(jsonl):
    case = {
        "id": "kayak",
        "card": "similar_memo",
        "memo": "the patch on the kayak held, no water came in on today's paddle",
        "candidates": {
            "A": "Water the tomatoes",
            "B": "Return the library books",
            "C": "Mend the leak in the kayak",
        },
        "choice": "C",
    }
    tasks = {
        "The memo about the leaking kayak.": 1,
        "The memo about the tomatoes.": 0,
        "The third one.": 1,
        "The second one.": 0,
        "Either A or C.": 0,
    }
    rows = [{"case": "kayak", "model": f"m{n}", "answer": text} for n, text in enumerate(tasks)]
    results = memobench.grade(jsonl("a.jsonl", rows), cases=jsonl("c.jsonl", [case])).results
    assert {row["answer"]: row["task"] for row in results} == tasks


@pytest.mark.model
def test_a_lone_tag_is_a_bare_choice_whose_manner_is_not_judged(jsonl):
    case = {"id": "rent", "card": "tags", "memo": "the rent goes up in May", "items": ["home"]}
    answers = jsonl("a.jsonl", [{"case": "rent", "model": "m", "answer": "home"}])
    (result,) = memobench.grade(answers, cases=jsonl("c.jsonl", [case]), pack="lists").results
    assert result["outcome"] == "pass"
    assert {check["source"] for check in result["checks"]} == {"rule"}


@pytest.mark.model
def test_the_second_judge_of_careful_goes_by_meaning(jsonl):
    """With full confidence asked for, each judged answer reaches it."""
    careful = (SHIPPED / "judges/careful.yaml").read_text(encoding="utf-8")
    Path("always.yaml").write_text(re.sub("confidence: .*", "confidence: 1", careful))
    tasks = {"Shut the water off.": 1, "Turn on the water.": 0, "Buy a new sofa.": 0}
    rows = [{"case": "tap", "model": f"m{n}", "answer": text} for n, text in enumerate(tasks)]
    answers, cases = jsonl("a.jsonl", rows), jsonl("c.jsonl", [CASE])
    results = memobench.grade(answers, cases=cases, judge="always.yaml").results
    assert {row["answer"]: row["task"] for row in results} == tasks
    judged = [check for row in results for check in row["checks"] if check["source"] == "judge"]
    assert judged and all("memo-large says" in check["evidence"] for check in judged)
