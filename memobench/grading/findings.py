"""What a check comes to: a result at once, or a question for the judge."""

from dataclasses import dataclass

from memobench.grading.rubric import Check, check_name
from memobench.judges.base import Question, Verdict
from memobench.store.records import CheckResult

_QUOTE_LENGTH = 80


@dataclass(frozen=True)
class Asked:
    """A check that waits for the judge."""

    check: Check
    question: Question
    # What is at stake, for the evidence.
    subject: str
    passes_on_yes: bool = True

    def result(self, verdict: Verdict, judge: str) -> CheckResult:
        passed, evidence = None, verdict.error or "the judge gave no verdict"
        if verdict.probability is not None:
            threshold = self.check.threshold(judge)
            yes = verdict.probability >= threshold
            passed = yes == self.passes_on_yes
            reason = verdict.reason or f"p = {verdict.probability:.3f}, yes from {threshold:g}"
            evidence = f"{self.subject}: the judge says {'yes' if yes else 'no'} ({reason})"
        return CheckResult(
            id=self.question.id,
            dimension=self.check.dimension,
            source="judge",
            passed=passed,
            value=verdict.probability,
            evidence=evidence,
            veto=self.check.veto,
        )


Finding = CheckResult | Asked


class Checks:
    """The checks in force on one card. With no judge, the judge's checks are not among them."""

    def __init__(self, enabled: dict[str, Check], judged: bool, hosted: bool = False) -> None:
        self.hosted = hosted
        self.by_name = {n: c for n, c in enabled.items() if judged or c.source == "rule"}
        self._clear: dict[str, CheckResult] = {}

    def __contains__(self, name: str) -> bool:
        return name in self.by_name

    def setting(self, name: str, setting: str) -> float:
        return self.by_name[name].settings[setting]

    def ruled(
        self, id: str, passed: bool, evidence: str, value: float | None = None
    ) -> list[Finding]:
        """A rule's result, or nothing if the rubric leaves that check out."""
        check = self.by_name.get(check_name(id))
        return [] if check is None else [_result(id, check, passed, evidence, value)]

    def fault(self, name: str, evidence: str | None) -> CheckResult:
        """The result of a rule that looks for a fault, and has `evidence` if it found one."""
        if evidence is not None:
            return _result(name, self.by_name[name], False, evidence)
        if name not in self._clear:
            self._clear[name] = _result(name, self.by_name[name], True, "no fault found")
        return self._clear[name]

    def ask(
        self, id: str, passage: str, subject: str, passes_on_yes: bool = True, **values: str
    ) -> list[Finding]:
        """A question for the judge, or nothing if there is no judge or no such check."""
        check = self.by_name.get(check_name(id))
        if check is None:
            return []
        question = Question(id, passage, check.worded(**values), check.thresholds)
        return [Asked(check, question, subject, passes_on_yes)]


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= _QUOTE_LENGTH else f'"{text[:_QUOTE_LENGTH]}..."'


def _result(
    id: str, check: Check, passed: bool, evidence: str, value: float | None = None
) -> CheckResult:
    return CheckResult(
        id=id,
        dimension=check.dimension,
        source="rule",
        passed=passed,
        value=value,
        evidence=evidence,
        veto=check.veto,
    )
