from pathlib import Path

from memobench.labelling.doubt import certainty
from memobench.store.records import CheckResult, Grade
from memobench.store.run import Run

RELEASED = Path(__file__).parents[1] / "store" / "format-1" / "saved" / "phone-errands-4590fe7e"


def passed(check, value, confidence=None):
    result = CheckResult(id=check, dimension="task", source="judge", passed=True, value=value)
    return Grade(case="c", outcome="pass", checks=[result], confidence=confidence)


def by_doubt(*grades):
    grading = Run(RELEASED).grading().model_copy(update={"judge_name": "flan-t5-base"})
    return sorted(grades, key=lambda grade: certainty(grade, "task", "title", grading))


def test_the_least_confident_come_first():
    # An anchor's verdict counts towards the confidence, and is not among the checks.
    doubted, sure = passed("must:1", 0.99, confidence=0.6), passed("must:1", 0.8, confidence=0.8)
    assert by_doubt(sure, doubted) == [doubted, sure]


def test_a_grading_of_the_release_goes_by_the_thresholds_of_its_own_checks():
    # Its rubric says yes to `must_close` from 0.2.
    near, far = passed("must_close:1", 0.25), passed("must_close:1", 0.5)
    assert by_doubt(far, near) == [near, far]
