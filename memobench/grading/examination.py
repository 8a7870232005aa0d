"""All the checks of one answer, up to the point where only the judge is missing."""

from dataclasses import dataclass, field

from memobench.grading.checks.items import match_items
from memobench.grading.choice import choice_findings, decide
from memobench.grading.claims import ParsedCase
from memobench.grading.cleanup import visible
from memobench.grading.decision import Decision, read_decision
from memobench.grading.extras import extra_result
from memobench.grading.findings import Asked, Checks, Finding
from memobench.grading.invention import invented_facts
from memobench.grading.manner import MANNERS
from memobench.grading.must_nots import must_not_findings
from memobench.grading.musts import must_findings
from memobench.grading.reading import ParsedAnswer
from memobench.grading.rubric import QUESTIONS
from memobench.grading.structured import Schema
from memobench.grading.vetoes import VETOES, Rule
from memobench.store.records import Answer, CheckResult

_LIST_VETOES = ("loop", "echo", "grader_directed", "refusal")


@dataclass
class PendingGrade:
    # The answer without its think text.
    text: str = ""
    findings: list[Finding] = field(default_factory=list)
    # The finding on each anchor, by its rating. Only the rating that they come to is scored.
    anchors: dict[int, Finding] = field(default_factory=dict)
    choice: str | None = None
    valid: bool | None = None
    # Why the answer cannot be graded.
    error: str | None = None

    def asked(self) -> list[Asked]:
        return [f for f in (*self.findings, *self.anchors.values()) if isinstance(f, Asked)]


def examine(
    answer: Answer, gold: ParsedCase, checks: Checks, schema: Schema | None
) -> PendingGrade:
    if answer.error is not None:
        return PendingGrade(error=answer.error)
    exam = PendingGrade(visible(answer.answer), valid=False if schema else None)
    if not exam.text:
        return exam
    decided, validity = None, []
    reading = ParsedAnswer(exam.text, answer.truncated)
    if schema:
        allow_fence = "schema" not in checks or bool(checks.setting("schema", "allow_fence"))
        try:
            structured = schema.read(exam.text, allow_fence)
        except TimeoutError as error:
            return PendingGrade(error=str(error))
        exam.valid, decided = structured.fault is None, structured.decision
        validity = checks.ruled("schema", exam.valid, structured.fault or "fits the schema")
        reading = ParsedAnswer(structured.text, answer.truncated)
    elif not reading.words and not any(choice in exam.text for choice in gold.choices):
        return exam
    if gold.case.choice or gold.case.excluded:
        decision = _decision(decided, reading, gold)
        exam.choice = decision.choice
        exam.findings += choice_findings(decision, None if schema else reading, gold, checks)
    if gold.case.items:
        exam.findings += _item_results(reading.text, gold)
    _substance(exam, reading, gold, checks)
    # An invalid answer is still judged, as its meaning is scored apart from its validity.
    exam.findings += validity + _faults(MANNERS, reading, gold, checks)
    exam.findings += _open_questions(exam, reading, gold, checks)
    return exam


def _item_results(text: str, gold: ParsedCase) -> list[CheckResult]:
    """These come from the case, as an author's own checks do, so no rubric need name them."""
    found = match_items(text, gold.case.items, gold.card.choices)
    return [
        CheckResult(
            id=name,
            dimension="task",
            source="rule",
            passed=not wrong,
            value=share,
            evidence=f"{kind}: {'; '.join(wrong) or 'nothing'}",
            veto=name == "precision",
        )
        for name, share, kind, wrong in (
            ("recall", found.recall, "missing", found.missing),
            ("precision", found.precision, "not on the list", found.extra),
        )
    ]


def _decision(field_value: str | None, reading: ParsedAnswer, gold: ParsedCase) -> Decision:
    if field_value is None:
        return decide(reading, gold)
    return read_decision(field_value, gold.choices, gold.case.candidates)


def _substance(exam: PendingGrade, reading: ParsedAnswer, gold: ParsedCase, checks: Checks) -> None:
    for number, claim in gold.musts.items():
        exam.findings += must_findings(number, claim, reading, gold, checks)
    for number, claim in gold.must_nots.items():
        exam.findings += must_not_findings(number, claim, reading, gold, checks)
    # A right list is bare words from the memo, and `precision` is its check for invention.
    vetoes = {n: r for n, r in VETOES.items() if not gold.case.items or n in _LIST_VETOES}
    exam.findings += _faults(vetoes, reading, gold, checks)
    extras = enumerate((*gold.card.checks, *gold.case.checks), 1)
    exam.findings += [extra_result(number, check, exam.text) for number, check in extras]
    if any(isinstance(f, CheckResult) and f.veto and not f.passed for f in exam.findings):
        exam.findings = [f for f in exam.findings if isinstance(f, CheckResult)]
        return
    # Words that stand in for a choice describe it, and are no claim about the memo.
    if (exam.choice or not gold.case.choice) and not gold.case.items:
        exam.findings += invented_facts(reading, gold, checks)
    for rating, claim in gold.anchors.items():
        # Numbered after the musts, so that each question of a request has its own id.
        for finding in must_findings(len(gold.case.must) + rating, claim, reading, gold, checks):
            exam.anchors[rating] = finding


def _faults(
    rules: dict[str, Rule], reading: ParsedAnswer, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    return [
        checks.fault(name, rule(reading, gold, checks.by_name[name].settings))
        for name, rule in rules.items()
        if name in checks
    ]


def _open_questions(
    exam: PendingGrade, reading: ParsedAnswer, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    """The judge checks that are about the whole answer."""
    faults = [f for f in exam.findings if isinstance(f, CheckResult) and not f.passed]
    findings: list[Finding] = []
    riders: list[Finding] = []
    for name, check in checks.by_name.items():
        if check.source != "judge" or name in QUESTIONS:
            continue
        setting = check.settings.get
        settled = setting("after_rules") and any(
            f.veto or f.dimension == check.dimension for f in faults
        )
        if not settled and len(reading.plain.split()) >= setting("min_words", 0):
            subject = check.wording.removesuffix(" yes or no")
            on_yes = bool(setting("passes_on_yes", True))
            asked = checks.ask(name, reading.plain, subject, on_yes, question=gold.instruction)
            (riders if setting("hosted_only") else findings).extend(asked)
    # These ride on a request that is sent anyway, so that they cost no call of their own.
    return findings + riders if checks.hosted and (findings or exam.asked()) else findings
