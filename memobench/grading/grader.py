"""From answers to grades: rules first, then one request for each answer that needs the judge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from memobench.grading.checks.structured import Schema
from memobench.grading.findings import Asked, Checks, Finding
from memobench.grading.parsed import ParsedCase
from memobench.grading.pending import PendingGrade, apply_rules
from memobench.grading.rubric import CHOICE_CHECKS, Rubric
from memobench.grading.score import Scores
from memobench.judges.base import Judge, Question, Verdict, chance_of_passing
from memobench.packs.cases import Card, Case
from memobench.store.records import Answer, CheckResult, Grade
from memobench.text.normalize import normalize
from memobench.text.thinking import visible

# Part of every grading's id. Raise it with any change to the rules that changes a grade.
RULES_VERSION = 4
# Answers read before the judge is called. It bounds memory, and leaves the judge full batches.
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
    pipeline = Pipeline(rubric, judge)
    numbered = enumerate(items)
    while chunk := list(islice(numbered, _AT_ONCE)):
        waiting, requests = [], []
        for index, item in chunk:
            pending = pipeline.apply_rules(item)
            if pending.request:
                waiting.append((index, item, pending))
                requests.append(pending.request)
            else:
                yield index, pipeline.grade(item, pending, [])
        for position, verdicts in judge.ask(requests) if judge and requests else ():
            index, item, pending = waiting[position]
            yield index, pipeline.grade(item, pending, verdicts)


def claim_question(
    rubric: Rubric, judge_name: str, answer: str, claim: str
) -> tuple[Question, float]:
    """How the judge alone is asked whether a text states a claim, and from where that is a yes."""
    check = rubric.check("must")
    passage, claim = normalize(answer, claim), normalize(claim, answer)
    question = Question("must", passage, check.worded(claim=claim), check.thresholds, claim)
    return question, check.threshold(judge_name)


class Pipeline:
    """Reads each card and case once. They are kept by identity, as ids repeat between packs."""

    def __init__(self, rubric: Rubric, judge: Judge | None) -> None:
        self._rubric = rubric
        self._judge = judge
        self._cards: dict[int, tuple[Card, Checks, Schema | None]] = {}
        self._cases: dict[tuple[int, int], ParsedCase] = {}

    def apply_rules(self, item: Item) -> PendingGrade:
        card, key = item.card, (id(item.card), id(item.case))
        if id(card) not in self._cards:
            checks = Checks(self._rubric.checks_for(card.id), self._judge)
            has_schema = card.json_schema is not None
            schema = Schema(card.json_schema or {}, card.choice_field) if has_schema else None
            self._cards[id(card)] = card, checks, schema
        if key not in self._cases:
            if len(self._cases) > _AT_ONCE:
                self._cases.clear()
            self._cases[key] = ParsedCase(card, item.case)
        return apply_rules(item.answer, self._cases[key], *self._cards[id(card)][1:])

    def grade(self, item: Item, pending: PendingGrade, verdicts: Sequence[Verdict]) -> Grade:
        case, repeat = item.answer.case, item.answer.repeat
        if pending.error is not None:
            return Grade(case=case, repeat=repeat, outcome="ungraded", error=pending.error)
        heard = {a.question.id: v for a, v in zip(pending.asked(), verdicts, strict=True)}

        def settled(finding: Finding) -> CheckResult:
            if isinstance(finding, Asked) and self._judge:
                return finding.result(heard[finding.question.id], self._judge.name)
            assert isinstance(finding, CheckResult)
            return finding

        results = [settled(finding) for finding in pending.findings]
        anchors = {rating: settled(finding) for rating, finding in pending.anchors.items()}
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
        chance = 0.0
        if not any(r.dimension == "task" and r.source == "rule" and not r.passed for r in results):
            questions = [asked.question for asked in pending.asked()]
            chance = chance_of_passing(questions, verdicts, self._judge.name if self._judge else "")
        grade = Grade(
            case=case,
            repeat=repeat,
            outcome="pass" if not blank and scores.passes(self._rubric) else "fail",
            task=scores.task,
            clarity=scores.clarity,
            discipline=scores.discipline,
            score=scores.score(self._rubric),
            checks=results,
            choice=pending.choice or (item.case.choice[0] if judged_right else None),
            rating=rating,
            **{r.id: r.value for r in results if r.id in ("precision", "recall")},
            valid=pending.valid,
            meaning=None if pending.valid is None else meant,
            confidence=round(max(chance, 1 - chance), 4) if self._judge else None,
            escalated=any(verdict.escalated for verdict in verdicts),
        )
        checkable = item.card.has_gold(item.case)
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
