"""What a check comes to: a result at once, or a question for the judge."""

from dataclasses import dataclass

from memobench.grading.checks.rule import RULES
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.grading.rubric import Check, check_name
from memobench.judges.base import Judge, Question, Verdict
from memobench.store.records import CheckResult


@dataclass(frozen=True)
class Asked:
    """A check that waits for the judge."""

    check: Check
    question: Question
    # What is at stake, for the evidence.
    subject: str

    def result(self, verdict: Verdict, judge: str) -> CheckResult:
        passed, evidence = None, verdict.error or "the judge gave no verdict"
        if verdict.probability is not None:
            threshold = self.check.threshold(judge)
            yes = verdict.probability >= threshold
            passed = yes == self.question.passes_on_yes
            reason = verdict.reason or f"p = {verdict.probability:.3f}, yes from {threshold:g}"
            evidence = f"{self.subject}: the judge says {'yes' if yes else 'no'} ({reason})"
        return _result(self.question.id, self.check, passed, evidence, verdict.probability)


Finding = CheckResult | Asked


class Checks:
    """The checks in force on one card, less those that need a judge which is not there."""

    def __init__(self, enabled: dict[str, Check], judge: Judge | None) -> None:
        self.reads_context = judge is not None and judge.reads_context
        self.by_name = {
            name: check
            for name, check in enabled.items()
            if check.source == "rule" or (judge and name not in judge.skips)
        }
        self._rules = {n: RULES[n](**c.settings) for n, c in self.by_name.items() if n in RULES}

    def __contains__(self, name: str) -> bool:
        return name in self.by_name

    def faults(self, answer: ParsedAnswer, case: ParsedCase) -> list[Finding]:
        """The result of every `Rule`."""
        found = {name: rule.fault(answer, case) for name, rule in self._rules.items()}
        return [
            _result(name, self.by_name[name], fault is None, fault or "no fault found")
            for name, fault in found.items()
        ]

    def ruled(
        self, id: str, passed: bool, evidence: str, value: float | None = None
    ) -> list[Finding]:
        """A result that the pipeline found itself, or nothing if the rubric lacks that check."""
        check = self.by_name.get(check_name(id))
        return [] if check is None else [_result(id, check, passed, evidence, value)]

    def ask(
        self, id: str, passage: str, subject: str, passes_on_yes: bool = True, **values: str
    ) -> list[Finding]:
        """A question for the judge, or nothing if there is no judge or no such check."""
        check = self.by_name.get(check_name(id))
        if check is None:
            return []
        text, on_task = check.worded(**values), check.dimension == "task"
        question = Question(
            id, passage, text, check.thresholds, values.get("claim", ""), passes_on_yes, on_task
        )
        return [Asked(check, question, subject)]


def _result(
    id: str, check: Check, passed: bool | None, evidence: str, value: float | None = None
) -> CheckResult:
    return CheckResult(
        id=id,
        dimension=check.dimension,
        source=check.source,
        passed=passed,
        value=value,
        evidence=evidence,
        veto=check.veto,
    )
