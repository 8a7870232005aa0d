"""Whether an answer states what it must, and leaves out what it must not."""

import re

from memobench.grading.claims import Claim, Gold
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import Reading
from memobench.text.details import Detail
from memobench.text.negation import has_denial, ruled_out
from memobench.text.questions import is_open, kind_asked, questions, same_kind
from memobench.text.words import WORD, clauses, content_stems, stem

# Ways to give an amount or a day without its number or name. With one of these, the judge decides.
_ROUNDABOUT = re.compile(
    r"\b(?:pair|couple|both|twice|double|duo|trio|single|fortnight\w*|half|quarter|decade|"
    r"an? (?:hour|week|month|year)|(?:next|following) (?:day|morning)|overnight|end of the day)\b",
    re.IGNORECASE,
)


def must_findings(
    number: int, claim: Claim, reading: Reading, gold: Gold, checks: Checks
) -> list[Finding]:
    """One finding, by a rule if that is sure, else by the judge, else by shared words."""
    if claim.asked is not None:
        return _question_findings(number, claim, reading, checks)
    said = quoted(claim.text)
    lacking = _lacking(claim, reading)
    if "must_detail" in checks:
        if lacking:
            return checks.ruled(f"must_detail:{number}", False, f"{said}: lacks {lacking}")
        given = all(_asserted(detail, reading) for detail in claim.details)
        if claim.details and given and not claim.stems and not claim.negative:
            return checks.ruled(f"must_detail:{number}", True, f"{said}: given")
    share = len(claim.stems & reading.stems) / len(claim.stems) if claim.stems else 0.0
    agrees = _denies(claim, reading) == claim.negative
    by_words = f"must_words:{number}", f"{said}: has {share:.0%} of its words"
    if claim.topic and share == 1 and agrees and "must_words" in checks:
        return checks.ruled(by_words[0], True, by_words[1], share)
    name = "must_close" if share == 1 and agrees and "must_close" in checks else "must"
    if asked := checks.ask(f"{name}:{number}", reading.passage, said, claim=claim.text):
        return asked
    if "must_words" not in checks:
        return []
    passed = agrees and share >= checks.setting("must_words", "min_share")
    evidence = by_words[1] if agrees else f"{said}: says the opposite"
    return checks.ruled(by_words[0], passed, evidence, share)


def must_not_findings(
    number: int, claim: Claim, reading: Reading, gold: Gold, checks: Checks
) -> list[Finding]:
    said, rule = quoted(claim.text), f"must_not_words:{number}"
    if claim.asked is not None:
        kind = kind_asked(claim.asked)
        asks = kind is not None and kind in map(kind_asked, questions(reading.body))
        return checks.ruled(rule, not asks, f"{said}: {'asked' if asks else 'not asked'}")
    wrong = [d for d in claim.details if not any(map(d.matches, gold.right_details))]
    telling = claim.stems - gold.right_stems
    if wrong:
        raised = all(_asserted(detail, reading) for detail in wrong)
        corrected = any(_asserted(detail, reading) for detail in gold.right_details)
        if raised and not corrected and not claim.stems and "must_not_words" in checks:
            return checks.ruled(rule, False, f"{said}: gives {wrong[0].text}")
    elif telling:
        raised = bool(telling & reading.stems or len(reading.stems - gold.known_stems) > 1)
    else:
        raised = bool(reading.stems)
    if not raised:
        return checks.ruled(rule, True, f"{said}: not raised")
    asked = checks.ask(f"must_not:{number}", reading.passage, said, False, claim=claim.text)
    if asked:
        return asked
    stated = bool(claim.stems) and any(
        claim.stems <= content_stems(clause) and has_denial(clause) == claim.negative
        for clause in clauses(reading.body)
    )
    return checks.ruled(rule, not stated, f"{said}: {'stated' if stated else 'not in its words'}")


def _question_findings(
    number: int, claim: Claim, reading: Reading, checks: Checks
) -> list[Finding]:
    """A question entails no statement, so it is held against the question that is wanted."""
    said, rule, wanted = quoted(claim.text), f"must_question:{number}", claim.asked or ""
    kind = kind_asked(wanted)
    asked = questions(reading.body)
    kinds = {question: kind_asked(question) for question in asked if is_open(question)}
    alike = [q for q, found in kinds.items() if kind and found and same_kind(kind, found)]
    if "must_question" in checks:
        if not asked:
            return checks.ruled(rule, False, f"{said}: asks no question")
        if not kinds and not wanted.startswith(("whether", "if")) and " or " not in asked[0]:
            return checks.ruled(rule, False, f"{said}: asks only for a yes or no")
        if kind and kinds and not alike and all(kinds.values()):
            return checks.ruled(rule, False, f"{said}: asks {quoted(next(iter(kinds)))}")
    passage = " ".join(alike or asked) or reading.passage
    name = "must_ask_close" if alike and "must_ask_close" in checks else "must_ask"
    found = checks.ask(f"{name}:{number}", passage, said, claim=claim.text, asked=wanted)
    passed = bool(alike) or (kind is None and claim.stems <= reading.stems)
    return found or checks.ruled(rule, passed, f"{said}: asks {quoted(passage)}")


def _lacking(claim: Claim, reading: Reading) -> str:
    """The details and names of the claim that the answer surely does not give."""
    lacking = [name for name in claim.names if stem(name.lower()) not in reading.stems]
    for detail in claim.details:
        if claim.negative or _asserted(detail, reading):
            continue
        if detail.kind not in ("number", "relative") or not _ROUNDABOUT.search(reading.written):
            lacking.append(detail.text)
    return ", ".join(lacking)


def _asserted(wanted: Detail, reading: Reading) -> bool:
    return any(
        wanted.matches(detail) and not ruled_out(reading.written, detail.start, detail.end)
        for detail in reading.details
    )


def _denies(claim: Claim, reading: Reading) -> bool:
    """Whether some word of the claim comes in the answer only under a denial."""
    if not has_denial(reading.written):
        return False
    denied, affirmed = set(), set()
    for word in WORD.finditer(reading.written):
        if (root := stem(word[0].lower())) in claim.stems:
            (denied if ruled_out(reading.written, *word.span()) else affirmed).add(root)
    return bool(denied if claim.negative else denied - affirmed)
