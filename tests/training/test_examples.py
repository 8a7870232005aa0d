"""Training has to show the judge the very pairs that grading will, with the right verdicts."""

import random

import pytest

from memobench.grading.grader import Item, Pipeline
from memobench.grading.rubric import load_rubric
from memobench.judges.kinds import open_judge
from memobench.judges.settings import load_judge
from memobench.judges.trained_input import HEADS, readings
from memobench.packs.cases import Case
from memobench.store.records import Answer
from training.corpus import OTHER, Row, read_split
from training.examples import epoch, examples


def verdicts_on(faults, truncated=False):
    case = Case(
        id="1",
        card="other",
        question="What is to be done?",
        memo="move the kiln firing to Friday, and not Thursday as I said",
        must=("The firing is on Friday.", "Mentions the kiln"),
        must_not=("The firing is on Thursday.",),
    )
    answer = Answer(case="1", answer="Fire the kiln on Thursday", truncated=truncated)
    passes = {"task": not faults, "clarity": True, "discipline": True}
    row = Row(Item(OTHER, case, answer), "any", "real", passes, frozenset(faults))
    return [verdicts for _, verdicts in examples(row)]


@pytest.mark.parametrize(
    ("faults", "claims"),
    [
        ((), [{"must": True}, {"must": True}, {"must_not": False}]),
        (("must:1", "must_not:1"), [{"must": False}, {"must": True}, {"must_not": True}]),
    ],
)
def test_a_fault_turns_the_verdict_on_its_own_claim(faults, claims):
    whole, *found = verdicts_on(faults)
    assert found == claims
    assert (whole["job"], whole["invented"]) == (not faults, False)


def test_an_answer_that_was_cut_off_teaches_nothing_about_clarity():
    assert "readable" in verdicts_on(())[0]
    assert "readable" not in verdicts_on((), truncated=True)[0]


def test_whatever_the_grader_asks_of_a_labelled_answer_is_trained_on():
    pipeline = Pipeline(load_rubric("default"), open_judge(load_judge("memo-base")))
    asked = set()
    for row in random.Random(0).sample(read_split("dev"), 400):
        if request := pipeline.apply_rules(row.item).request:
            trained = {(pair, check) for pair, verdicts in examples(row) for check in verdicts}
            read = {(p, HEADS[head]) for q in request.questions for p, head in readings(request, q)}
            assert read <= trained, row.item.case.id
            asked |= {check for _, check in read}
    assert asked == set(HEADS)


def test_a_case_without_a_reference_keeps_its_musts_and_gets_no_made_up_answer():
    rows = [row for row in read_split("dev") if row.item.case.must and not row.item.case.reference]
    made = epoch(rows[:100], random.Random(0))
    whole = [pair for pair, verdicts in made if "job" in verdicts]
    assert whole
    assert all("Needs: " in context and answer for context, answer in whole)
