"""Whether an answer states what it must."""

import re

from memobench.grading.claims import FRAME, TALK, Claim, ParsedCase
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.follow_ups import question_findings
from memobench.grading.reading import ParsedAnswer
from memobench.text.details import details, digits
from memobench.text.negation import has_denial, without_disowned
from memobench.text.steps import orders, steps
from memobench.text.words import content_stems, stem, word_set, words

# Ways to give an amount or a day without its number or name. With one of these, the judge decides.
_ROUNDABOUT = re.compile(
    r"\b(?:pair|couple|both|twice|double|duo|trio|single|fortnight\w*|half|quarter|decade|"
    r"an? (?:hour|week|month|year)|(?:next|following) (?:day|morning)|overnight)\b",
    re.IGNORECASE,
)
_PART_OF_DAY = re.compile(
    r"\b(?:day|night|morning|afternoon|evening|midnight|bed(?:time)?|dark|hours)\b", re.IGNORECASE
)
# A letter that names something: "row F".
_LETTERED = re.compile(r"\b[A-Za-z]{3,} ([A-HJ-Z])(?![\w'-])")
# An answer this many words longer than the reference does more than reword it.
_WORDY = 10
_STATE = word_set("is are was were")
_CALL = word_set("to should must need needs gotta next first left")
_DAYS = ("weekday", "relative", "date")


def must_findings(
    number: int, claim: Claim, reading: ParsedAnswer, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    """One finding, by a rule if that is sure, else by the judge, else by shared words."""
    if claim.asked is not None:
        return question_findings(number, claim, reading, gold, checks)
    said = quoted(claim.text)
    lacking = _lacking(claim, reading, gold)
    if "must_detail" in checks:
        if lacking:
            return checks.ruled(f"must_detail:{number}", False, f"{said}: lacks {lacking}")
        given = all(reading.asserts(detail) for detail in claim.details)
        if claim.details and given and not claim.stems and not claim.negative:
            return checks.ruled(f"must_detail:{number}", True, f"{said}: given")
    share = len(claim.stems & reading.stems) / len(claim.stems) if claim.stems else 0.0
    agrees = _denies(claim, reading) == claim.negative
    by_words = f"must_words:{number}", f"{said}: has {share:.0%} of its words"
    # A small judge doubts that "Shut the gate" means that the speaker should.
    ordered = claim.action and any(orders(step, claim.action) for step in steps(reading.written))
    plainly = claim.topic or ordered
    if plainly and share == 1 and agrees and "must_words" in checks:
        return checks.ruled(by_words[0], True, by_words[1], share)
    if claim.topic and _disowns(claim, reading) and "must_words" in checks:
        return checks.ruled(by_words[0], False, f"{said}: says that it is not", share)
    empty = not (reading.details or reading.stems - gold.asked_stems - FRAME - TALK)
    if empty and claim.stems - gold.asked_stems - TALK and "must_words" in checks:
        return checks.ruled(by_words[0], False, f"{said}: says nothing of it", share)
    if claim.action and _restates(claim.action, reading, gold) and "must_words" in checks:
        return checks.ruled(by_words[0], False, f"{said}: only restates the situation", share)
    name = _closeness(claim, reading, gold, share, agrees)
    passage, text = _spelled_alike(claim, reading)
    if asked := checks.ask(
        f"{name if name in checks else 'must'}:{number}", passage, said, claim=text
    ):
        return asked
    if "must_words" not in checks:
        return []
    passed = agrees and share >= checks.setting("must_words", "min_share")
    evidence = by_words[1] if agrees else f"{said}: says the opposite"
    return checks.ruled(by_words[0], passed, evidence, share)


def _disowns(claim: Claim, reading: ParsedAnswer) -> bool:
    """Whether it names the subject only to say that it is about something else."""
    named = claim.stems & reading.stems
    kept = content_stems(without_disowned(reading.written))
    return bool(named) and not named & kept and not claim.negative


def _restates(action: str, reading: ParsedAnswer, gold: ParsedCase) -> bool:
    """Whether it only says how things stand. A judge would work the step out in its place."""
    said = set(reading.words)
    named = any(stem(verb) in reading.stems for verb in words(action)[:1])
    return bool(said & _STATE) and not (named or said & _CALL) and said <= set(gold.memo_words)


def _closeness(
    claim: Claim, reading: ParsedAnswer, gold: ParsedCase, share: float, agrees: bool
) -> str:
    """A judge is less sure of a true claim in other words, so each case has its own threshold."""
    if share == 1 and agrees:
        return "must_close"
    if max(map(len, map(str.split, reading.sentences)), default=0) > gold.right_length + _WORDY:
        return "must_wordy"
    # A denial can be put in other words ("avoid wiping it"), which rules do not see.
    if share == 1 or not (agrees or claim.negative):
        return "must"
    # With nothing of the case in it, the answer may as well be a stock reply.
    if not (reading.details or reading.stems & (gold.memo_stems | gold.right_stems) - FRAME):
        return "must"
    own = reading.stems - gold.memo_stems - gold.right_stems - gold.asked_stems - FRAME - TALK
    return "must_reworded" if len(own) >= max(2, len(reading.stems) / 4) else "must"


def _spelled_alike(claim: Claim, reading: ParsedAnswer) -> tuple[str, str]:
    """The answer and the claim. A small judge cannot see that half past five is 5:30."""
    timed = [detail for detail in claim.details if detail.kind in ("date", "time", "number")]
    if not timed:
        return reading.passage, claim.text
    passage = digits(reading.passage)
    for found in reversed(details(reading.passage)):
        if same := next((detail for detail in timed if detail.matches(found)), None):
            passage = passage[: found.start] + same.text + passage[found.end :]
    return passage, digits(claim.text)


def _lacking(claim: Claim, reading: ParsedAnswer, gold: ParsedCase) -> str:
    """The details and names of the claim that the answer surely does not give."""
    lacking = [name for name in claim.names if stem(name.lower()) not in reading.stems]
    for label in () if claim.negative else _LETTERED.finditer(claim.text):
        given = re.search(rf"(?<![a-z']){label[1]}(?![a-z])", reading.written, re.IGNORECASE)
        if not given and f" {label[0].lower()} " in f" {' '.join(gold.memo_words)} ":
            lacking.append(label[0])
    for detail in claim.details:
        if claim.negative or reading.asserts(detail):
            continue
        roundabout = detail.kind in ("number", "relative") and _ROUNDABOUT.search(reading.written)
        if detail.kind == "relative" and not any(d.kind in _DAYS for d in reading.details):
            roundabout = roundabout or _PART_OF_DAY.search(reading.written)
        if not roundabout or any(map(reading.asserts, gold.wrong_details)):
            lacking.append(detail.text)
    return ", ".join(lacking)


def _denies(claim: Claim, reading: ParsedAnswer) -> bool:
    """Whether some word of the claim comes in the answer only under a denial."""
    if not has_denial(reading.written):
        return False
    denied, affirmed = reading.stances(claim.stems)
    return bool(denied if claim.negative else denied - affirmed)
