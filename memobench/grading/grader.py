"""From answers to grades: rules first, then one request for each answer that needs the judge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from memobench.grading.claims import ParsedCase
from memobench.grading.cleanup import visible
from memobench.grading.examination import PendingGrade, examine
from memobench.grading.findings import Asked, Checks, Finding
from memobench.grading.rubric import CHOICE_CHECKS, Rubric
from memobench.grading.score import Scores
from memobench.grading.structured import Schema
from memobench.judges.base import Judge, JudgeRequest, Question, Verdict
from memobench.packs.cases import Card, Case
from memobench.store.records import Answer, CheckResult, Grade

# Part of every grading's id. Raise it with any change to the rules that changes a grade.
RULES_VERSION = 1
# Answers examined before the judge is called. It bounds memory, and leaves the judge full batches.
_AT_ONCE = 2000


@dataclass(frozen=True)
class Item:
    card: Card
    case: Case
    answer: Answer


def grade_items(
    items: Iterable[Item], rubric: Rubric, judge: Judge | None
) -> Iterator[tuple[int, Grade]]:
    """Yield (index, grade) once for each item, as it finishes. With no judge, rules do it all."""
    examiner = _Examiner(rubric, judge)
    numbered = enumerate(items)
    while chunk := list(islice(numbered, _AT_ONCE)):
        waiting: list[tuple[int, Item, PendingGrade]] = []
        for index, item in chunk:
            exam = examiner.examine(item)
            if exam.asked():
                waiting.append((index, item, exam))
            else:
                yield index, examiner.grade(item, exam, [])
        if judge and waiting:
            for position, verdicts in judge.ask([_request(*entry[1:]) for entry in waiting]):
                index, item, exam = waiting[position]
                yield index, examiner.grade(item, exam, verdicts)


def claim_question(
    rubric: Rubric, judge_name: str, answer: str, claim: str
) -> tuple[Question, float]:
    """How the judge alone is asked whether a text states a claim, and from where that is a yes."""
    check = rubric.check("claim" if "claim" in rubric.checks else "must")
    question = Question("claim", answer, check.worded(claim=claim), check.thresholds)
    return question, check.threshold(judge_name)


def _request(item: Item, exam: PendingGrade) -> JudgeRequest:
    case = item.case
    return JudgeRequest(
        questions=tuple(asked.question for asked in exam.asked()),
        where=f"Case {case.id}",
        answer=exam.text,
        instruction=case.question or item.card.instruction,
        memo=case.memo,
        reference=case.reference or "",
    )


class _Examiner:
    """Reads each card and case once. They are kept by identity, as ids repeat between packs."""

    def __init__(self, rubric: Rubric, judge: Judge | None) -> None:
        self._rubric = rubric
        self._judge = judge
        self._cards: dict[int, tuple[Card, Checks, Schema | None]] = {}
        self._golds: dict[tuple[int, int], ParsedCase] = {}

    def examine(self, item: Item) -> PendingGrade:
        card, key = item.card, (id(item.card), id(item.case))
        if id(card) not in self._cards:
            hosted = self._judge is not None and self._judge.reads_context
            checks = Checks(self._rubric.checks_for(card.id), self._judge is not None, hosted)
            has_schema = card.json_schema is not None
            schema = Schema(card.json_schema or {}, card.choice_field) if has_schema else None
            self._cards[id(card)] = card, checks, schema
        if key not in self._golds:
            if len(self._golds) > _AT_ONCE:
                self._golds.clear()
            self._golds[key] = ParsedCase(card, item.case)
        return examine(item.answer, self._golds[key], *self._cards[id(card)][1:])

    def grade(self, item: Item, exam: PendingGrade, verdicts: Sequence[Verdict]) -> Grade:
        case, repeat = item.answer.case, item.answer.repeat
        if exam.error is not None:
            return Grade(case=case, repeat=repeat, outcome="ungraded", error=exam.error)
        heard = {a.question.id: v for a, v in zip(exam.asked(), verdicts, strict=True)}

        def settled(finding: Finding) -> CheckResult:
            if isinstance(finding, Asked) and self._judge:
                return finding.result(heard[finding.question.id], self._judge.name)
            assert isinstance(finding, CheckResult)
            return finding

        results = [settled(finding) for finding in exam.findings]
        anchors = {rating: settled(finding) for rating, finding in exam.anchors.items()}
        failed = [result for result in (*results, *anchors.values()) if result.passed is None]
        if failed:
            error = failed[0].evidence
            return Grade(case=case, repeat=repeat, outcome="ungraded", checks=results, error=error)
        blank, rating = not results, None
        if item.case.anchors:
            rating, evidence = _rating(anchors, results)
            evidence = f"rated {rating}, needs {item.card.min_rating}{evidence}"
            checks = self._cards[id(item.card)][1]
            rated = checks.ruled("rating", rating >= item.card.min_rating, evidence, rating)
            results += map(settled, rated)
        if blank:
            results = [_blank(item.answer)]
        scores = Scores(0.0, 0.0, 0.0) if blank else Scores.of(results)
        meant = Scores.of([result for result in results if result.id != "schema"]).task == 1
        judged_right = any(r.passed and r.id in CHOICE_CHECKS for r in results)
        grade = Grade(
            case=case,
            repeat=repeat,
            outcome="pass" if not blank and scores.passes(self._rubric) else "fail",
            task=scores.task,
            clarity=scores.clarity,
            discipline=scores.discipline,
            score=scores.score(self._rubric),
            checks=results,
            choice=exam.choice or (item.case.choice[0] if judged_right else None),
            rating=rating,
            valid=exam.valid,
            meaning=None if exam.valid is None else meant,
            **{r.id: r.value for r in results if r.id in ("precision", "recall")},
        )
        # No check here reads a reference, so one that stands alone cannot pass an answer.
        checkable = item.case.has_criteria or any(check.earns for check in item.card.checks)
        return grade if checkable else grade.without_gold()


def _rating(anchors: dict[int, CheckResult], results: Sequence[CheckResult]) -> tuple[int, str]:
    """The highest anchor that is met along with all those below it. A vetoed answer rates 1."""
    rating = 1
    if not any(result.veto and not result.passed for result in results):
        for level, result in anchors.items():
            if not result.passed:
                return rating, f"; anchor {level}, {result.evidence}"
            rating = level
    return rating, ""


def _blank(answer: Answer) -> CheckResult:
    thought = visible(answer.answer) != answer.answer.strip()
    evidence = "nothing but think text" if thought else "the answer is blank"
    if answer.truncated:
        evidence += ", cut off at the token limit"
    return CheckResult(
        id="blank", dimension="task", source="rule", passed=False, evidence=evidence, veto=True
    )
