"""Saved grades are reused while `RULES_VERSION` stands, so what the rules find must stand too."""

from memobench.files.digests import digest
from memobench.grading.grader import RULES_VERSION, Item, grade_items
from memobench.grading.rubric import load_rubric
from memobench.models.baselines.strategies import rule_answer
from memobench.packs.loading import load_pack
from memobench.packs.prompts import view
from memobench.store.records import Answer

PACKS = ("core", "hard", "lists", "router", "screen", "structured")
# Add a line for a new version. Change one only when the default rubric, a pack above or the rule
# baseline has changed, and the rules have not.
GRADES = {
    1: "4db8a54b04cb2d59",
    2: "e0bad178c45e37bb",
    3: "e0bad178c45e37bb",
    4: "e0bad178c45e37bb",
}


def answers():
    """For each dev case: right, plausible, another case's, echoed, wrapped and looping."""
    for card in (card for pack in PACKS for card in load_pack(pack).cards):
        cases = [case for case in card.cases if case.split == "dev"]
        for case, other in zip(cases, cases[1:] + cases[:1], strict=True):
            right = case.reference
            texts = [right, rule_answer(view(card, case), card.baseline, ""), other.reference]
            texts += [case.memo, f"Sure! Here is my answer: **{right}**", f"{right} " * 5]
            yield from (Item(card, case, Answer(case=case.id, answer=text)) for text in texts)


def test_the_grades_change_only_with_the_version():
    graded = sorted(grade_items(answers(), load_rubric(), None), key=lambda pair: pair[0])
    found = [(g.outcome, g.score, [c.id for c in g.checks if not c.passed]) for _, g in graded]
    assert digest(found)[:16] == GRADES.get(RULES_VERSION), (
        f"The rules grade differently ({digest(found)[:16]}). Raise RULES_VERSION in "
        "grading/grader.py, and add the new digest here."
    )
