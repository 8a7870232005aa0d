from pathlib import Path

import pytest

import memobench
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
