"""The checks of a case's own sentences: its `must`, `must_not` and anchors."""

from memobench.grading.checks.rule import quoted
from memobench.grading.findings import Checks, Finding
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.text.words import content_stems, words


def must_findings(
    number: int, claim: str, answer: ParsedAnswer, case: ParsedCase, checks: Checks
) -> list[Finding]:
    normal = answer.normalize(claim)
    if answer.words == words(normal) and "must_words" in checks:
        return checks.ruled(f"must_words:{number}", True, f"is {quoted(claim)}")
    asked = checks.ask(f"must:{number}", answer.normal, quoted(claim), claim=normal)
    return asked or word_findings(number, claim, answer, case, checks)


def must_not_findings(
    number: int, claim: str, answer: ParsedAnswer, checks: Checks
) -> list[Finding]:
    normal = answer.normalize(claim)
    return checks.ask(f"must_not:{number}", answer.normal, quoted(claim), False, claim=normal)


def word_findings(
    number: int, claim: str, answer: ParsedAnswer, case: ParsedCase, checks: Checks
) -> list[Finding]:
    """With no judge to ask: the answer has enough of the claim's words, and all its numbers.

    Only words that the memo or the reference has too are counted. The rest is the author's framing.
    """
    if "must_words" not in checks:
        return []
    known = _terms(answer.normalize(f"{case.shown}\n{case.reference}"))
    terms = _terms(answer.normalize(claim))
    # A claim that has nothing of the memo, beside a choice, only restates that choice.
    wanted = terms & known or (set() if case.case.choice else terms)
    missing = wanted - _terms(answer.normal)
    share = 1 - len(missing) / max(1, len(wanted))
    enough = share >= checks.by_name["must_words"].settings["min_share"]
    passed = enough and not any(term[0].isdigit() for term in missing)
    evidence = f"{quoted(claim)}: " + (
        f"lacks {', '.join(sorted(missing))}" if missing else "has its words"
    )
    return checks.ruled(f"must_words:{number}", passed, evidence, share)


def _terms(text: str) -> set[str]:
    return {*content_stems(text), *(word for word in words(text) if word[0].isdigit())}
