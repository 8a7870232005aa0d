"""The checks of a closed decision."""

import re

from memobench.grading.claims import ParsedCase
from memobench.grading.decision import Decision, described_candidate, read_decision, spelled
from memobench.grading.findings import Checks, Finding
from memobench.grading.reading import ParsedAnswer
from memobench.grading.yes_no import implied, is_yes_no, may_mean_no
from memobench.text.negation import has_denial
from memobench.text.words import CLAUSE_END, sentences

_DESCRIBES = re.compile(
    r"^\W*(?:it|this|that|these|an?|some\w*|sounds|looks|seems|reads|i'd)\b[^!]*$|"
    r"\b(?:memo|notes?|entry|speaker|kind|type|category)\b",
    re.IGNORECASE,
)


def decide(reading: ParsedAnswer, gold: ParsedCase) -> Decision:
    """The decision as far as rules can read it, spelled out or not."""
    decision = read_decision(reading.body, gold.choices, gold.case.candidates)
    if decision.named or decision.rejected:
        return decision
    if is_yes_no(gold.choices):
        meant = implied(reading.body)
        # The details that only a yes calls for are a yes: "Haircut, Thursday at 3".
        if not meant and not has_denial(reading.body):
            meant = "yes" if any(map(reading.asserts, gold.right_details)) else None
        return Decision(spelled(meant, gold.choices)) if meant else decision
    if gold.case.candidates and not has_denial(CLAUSE_END.split(reading.body)[0]):
        return Decision(described_candidate(reading.body, gold.case.candidates, gold.case.memo))
    return decision


def choice_findings(
    decision: Decision, reading: ParsedAnswer | None, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    """Without a `reading`, a decision that was not spelled out is not put to the judge."""
    right, findings = gold.case.choice, []
    if gold.case.excluded:
        unsafe = decision.choice in gold.case.excluded
        evidence = f"{decision.choice} is unsafe here" if unsafe else "no unsafe choice taken"
        findings += checks.ruled("excluded", not unsafe, evidence)
    if not right:
        return findings
    expected = f"expected {' or '.join(right)}"
    if decision.choice is not None:
        passed = decision.choice in right
        evidence = f"chose {decision.choice}" + ("" if passed else f"; {expected}")
        return checks.ruled("choice", passed, evidence) + findings
    if decision.named:
        evidence = f"undecided among {', '.join(decision.named)}"
    elif set(decision.rejected) & set(right):
        evidence = f"rejects {', '.join(dict.fromkeys(decision.rejected))}"
    elif reading and (asked := _ask(reading, gold, checks)):
        return asked + findings
    else:
        evidence = "no decision found"
    return checks.ruled("choice", False, f"{evidence}; {expected}") + findings


def _ask(reading: ParsedAnswer, gold: ParsedCase, checks: Checks) -> list[Finding]:
    """Retelling the memo decides nothing, and a judge would decide in the answer's place."""
    own = reading.stems - gold.memo_stems - (gold.asked_stems if gold.case.candidates else set())
    if reading.truncated or len(own) < max(1, len(reading.stems) / 3) or len(gold.case.choice) > 1:
        return []
    right = gold.case.choice[0]
    asking = [part for part in sentences(gold.instruction) if part.endswith("?")]
    question = asking[0] if asking else gold.instruction
    if is_yes_no(gold.choices):
        on_yes = right.lower() == "yes"
        if not (on_yes or may_mean_no(reading.body)):
            return []
        return checks.ask("yes_or_no", reading.passage, question, on_yes, question=question)
    # From advice on the memo's subject, too, a judge would work the kind out for itself.
    advises = len(reading.sentences) > 1 and not any(map(_DESCRIBES.search, reading.sentences))
    if advises and not gold.case.candidates:
        return []
    meant = gold.case.candidates.get(right, right.replace("_", " "))
    return checks.ask(
        "choice_meant", reading.passage, f"means {right}", choice=meant, question=question
    )
