"""What users stored in format 2 must open, whole, in every release. Never remake the sample."""

from pathlib import Path

import memobench
from memobench.grading.rubric import load_rubric

RUBRIC = Path(__file__).with_name("format-2") / "rubrics" / "sample.yaml"


def test_a_rubric_opens_as_it_is_and_grades(jsonl):
    rubric = load_rubric(RUBRIC)
    assert (rubric.replaced, rubric.check("concise", "title").settings) == ((), {"max_words": 16})
    assert not rubric.check("choice_meant", "next_action").enabled
    case = {"id": "c", "card": "reminder", "memo": "uh no need to remind me", "choice": "no"}
    rows = [{"case": "c", "model": answer, "answer": answer} for answer in ("No.", "Yes.")]
    results = memobench.grade(
        jsonl("a.jsonl", rows), cases=jsonl("c.jsonl", [case]), judge="none", rubric=RUBRIC
    )
    assert {r["answer"]: r["outcome"] for r in results.results} == {"No.": "pass", "Yes.": "fail"}
