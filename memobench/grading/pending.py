"""All the checks of one answer, up to the point where only the judge is missing."""

from dataclasses import dataclass, field

from memobench.grading.checks.choice import is_bare, read_choice
from memobench.grading.checks.claims import must_findings, must_not_findings, word_findings
from memobench.grading.checks.extras import extra_result
from memobench.grading.checks.items import item_results
from memobench.grading.checks.structured import Schema
from memobench.grading.findings import Asked, Checks, Finding
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.grading.rubric import QUESTIONS
from memobench.judges.base import JudgeRequest
from memobench.store.records import Answer, CheckResult
from memobench.text.thinking import visible
from memobench.text.words import WORD


@dataclass
class PendingGrade:
    findings: list[Finding] = field(default_factory=list)
    # The finding on each anchor, by its rating. Only the rating that they come to is scored.
    anchors: dict[int, Finding] = field(default_factory=dict)
    choice: str | None = None
    valid: bool | None = None
    # Why the answer cannot be graded.
    error: str | None = None
    # What the judge is asked, if anything.
    request: JudgeRequest | None = None

    def asked(self) -> list[Asked]:
        return [f for f in (*self.findings, *self.anchors.values()) if isinstance(f, Asked)]

    def faults(self) -> list[CheckResult]:
        return [f for f in self.findings if isinstance(f, CheckResult) and not f.passed]


def apply_rules(
    given: Answer, case: ParsedCase, checks: Checks, schema: Schema | None
) -> PendingGrade:
    if given.error is not None:
        return PendingGrade(error=given.error)
    pending, text = PendingGrade(valid=False if schema else None), visible(given.answer)
    if not (WORD.search(text) or (text and schema) or any(c in text for c in case.choices)):
        return pending
    said, reference = text, case.reference
    if schema:
        allow_fence = "schema" not in checks or checks.by_name["schema"].settings["allow_fence"]
        try:
            read = schema.read(text, bool(allow_fence))
        except TimeoutError as error:
            return PendingGrade(error=str(error))
        said, reference = read.text, schema.read(reference, True).text if reference else ""
        pending.valid = read.fault is None
    answer = ParsedAnswer(said, case, given.truncated)
    extras = enumerate((*case.card.checks, *case.case.checks), 1)
    pending.findings += checks.faults(answer, case)
    pending.findings += [extra_result(number, check, text) for number, check in extras]
    if case.case.choice or case.case.excluded:
        decided = read.decision if schema and read.decision is not None else answer.plain
        pending.choice = read_choice(decided, case.choices, case.case.candidates)
        # A copy of the memo means whatever the memo does, and has chosen nothing.
        copied = any(fault.id == "no_echo" for fault in pending.faults())
        implying = None if schema or copied else answer
        pending.findings += _choice(pending.choice, implying, case, checks)
    if case.case.items:
        pending.findings += item_results(answer.plain, case.case.items, case.card.choices)
    bare = is_bare(answer.plain, pending.choice)
    if case.case.items or not case.card.has_gold(case.case):
        bare = any(is_bare(answer.plain, choice) for choice in case.choices)
    if not any(fault.veto for fault in pending.faults()):
        _substance(pending, answer, case, checks)
        pending.findings += _job(answer, case, reference, checks)
        # Precision is a list's check for invention.
        if not bare and not case.case.items:
            pending.findings += checks.ask("invented", "", "invents something", False)
    if schema:
        # An invalid answer is still judged, as its meaning is scored apart from its validity.
        pending.findings += checks.ruled("schema", not read.fault, read.fault or "fits the schema")
    if not bare and not pending.valid:
        faulted = {fault.dimension for fault in pending.faults()}
        for name, subject in (
            ("readable", "fit to show"),
            ("disciplined", "does only what was asked"),
        ):
            if name in checks and checks.by_name[name].dimension not in faulted:
                pending.findings += checks.ask(name, "", subject, question=case.instruction)
    pending.findings += _own_questions(pending, answer, case, checks)
    if questions := tuple(asked.question for asked in pending.asked()):
        pending.request = judge_request(answer, case, reference).asking(questions)
    return pending


def judge_request(answer: ParsedAnswer, case: ParsedCase, reference: str) -> JudgeRequest:
    """The context of every question about this answer, with its values in one form."""
    choice = [f"Choice: {case.right_choice}."] if case.case.choice else []
    return JudgeRequest(
        questions=(),
        where=f"Case {case.case.id}",
        answer=answer.normalize(answer.text),
        instruction=case.instruction,
        memo=answer.normalize(case.shown),
        reference=answer.normalize(reference),
        criteria=answer.normalize("\n".join((*choice, *case.case.must))),
    )


def choice_claim(answer: ParsedAnswer, case: ParsedCase) -> str:
    return answer.normalize(f"The answer is: {case.right_choice}")


def _choice(
    chosen: str | None, answer: ParsedAnswer | None, case: ParsedCase, checks: Checks
) -> list[Finding]:
    """Without an `answer`, a choice that is not spelled out is not put to the judge."""
    right, findings = case.case.choice, []
    if case.case.excluded:
        unsafe = chosen in case.case.excluded
        evidence = f"{chosen} is unsafe here" if unsafe else "no unsafe choice taken"
        findings += checks.ruled("excluded", not unsafe, evidence)
    if not right:
        return findings
    expected = " or ".join(right)
    if chosen is None and answer:
        meant = " or ".join(case.case.candidates.get(choice, choice) for choice in right)
        values = {
            "choice": meant,
            "claim": choice_claim(answer, case),
            "question": case.instruction,
        }
        if asked := checks.ask("choice_meant", answer.normal, f"means {expected}", True, **values):
            return asked + findings
    evidence = f"chose {chosen}" if chosen else "no single choice is spelled out"
    evidence += "" if chosen in right else f"; expected {expected}"
    return checks.ruled("choice", chosen in right, evidence) + findings


def _substance(
    pending: PendingGrade, answer: ParsedAnswer, case: ParsedCase, checks: Checks
) -> None:
    for number, claim in enumerate(case.case.must, 1):
        pending.findings += must_findings(number, claim, answer, case, checks)
    for number, claim in enumerate(case.case.must_not, 1):
        pending.findings += must_not_findings(number, claim, answer, checks)
    for rating, claim in sorted(case.case.anchors.items()):
        # Numbered after the musts, so that each question of a request has its own id.
        for finding in must_findings(len(case.case.must) + rating, claim, answer, case, checks):
            pending.anchors[rating] = finding


def _job(answer: ParsedAnswer, case: ParsedCase, reference: str, checks: Checks) -> list[Finding]:
    """Whether the answer does the job, unless the case's other gold already says so in full."""
    gold = case.case
    own_checks = any(check.dimension == "task" for check in (*case.card.checks, *gold.checks))
    # A yes comes with what and when. Any other choice is the whole answer.
    whole_choice = any(c.lower() != "yes" or is_bare(reference, c) for c in gold.choice)
    settled = gold.anchors or gold.items or whole_choice
    if settled or not (gold.must or (reference and not own_checks)):
        return []
    asked = checks.ask("job", "", "does the job", question=case.instruction)
    return asked or ([] if gold.must else word_findings(0, reference, answer, case, checks))


def _own_questions(
    pending: PendingGrade, answer: ParsedAnswer, case: ParsedCase, checks: Checks
) -> list[Finding]:
    """The judge checks that a rubric adds under names of its own."""
    findings: list[Finding] = []
    for name, check in checks.by_name.items():
        if check.source != "judge" or name in QUESTIONS:
            continue
        setting = check.settings.get
        faulted = any(f.veto or f.dimension == check.dimension for f in pending.faults())
        # These ride on a request that is sent anyway, so that they cost no call of their own.
        unsent = setting("hosted_only") and not (checks.reads_context and pending.asked())
        short = len(answer.plain.split()) < setting("min_words", 0)
        if not (unsent or short or (faulted and setting("after_rules"))):
            subject, on_yes = check.wording.removesuffix(" yes or no"), setting("passes_on_yes", 1)
            findings += checks.ask(
                name, answer.plain, subject, bool(on_yes), question=case.instruction
            )
    return findings
