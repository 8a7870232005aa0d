"""Whether an answer states what it must, and leaves out what it must not."""

import re

from memobench.grading.claims import FRAME, TALK, Claim, Gold
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import Reading
from memobench.text.details import Detail, details, digits
from memobench.text.negation import has_denial, ruled_out
from memobench.text.questions import is_open, is_vague, kind_asked, questions, same_kind
from memobench.text.words import WORD, content_stems, sentences, stem

# Ways to give an amount or a day without its number or name. With one of these, the judge decides.
_ROUNDABOUT = re.compile(
    r"\b(?:pair|couple|both|twice|double|duo|trio|single|fortnight\w*|half|quarter|decade|"
    r"an? (?:hour|week|month|year)|(?:next|following) (?:day|morning)|overnight|end of the day)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*\)")
# "Which venue?" has no room to ask about the wrong thing.
_TERSE = 4


def must_findings(
    number: int, claim: Claim, reading: Reading, gold: Gold, checks: Checks
) -> list[Finding]:
    """One finding, by a rule if that is sure, else by the judge, else by shared words."""
    if claim.asked is not None:
        return _question_findings(number, claim, reading, checks)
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
    if claim.topic and share == 1 and agrees and "must_words" in checks:
        return checks.ruled(by_words[0], True, by_words[1], share)
    empty = not (reading.details or reading.stems - gold.asked_stems - FRAME - TALK)
    if empty and claim.stems - gold.asked_stems - TALK and "must_words" in checks:
        return checks.ruled(by_words[0], False, f"{said}: says nothing of it", share)
    name = _closeness(claim, reading, gold, share) if agrees else "must"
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


def must_not_findings(
    number: int, claim: Claim, reading: Reading, gold: Gold, checks: Checks
) -> list[Finding]:
    said, rule = quoted(claim.text), f"must_not_words:{number}"
    if claim.asked is not None:
        kind = kind_asked(claim.asked)
        asks = kind is not None and kind in map(kind_asked, questions(reading.body))
        return checks.ruled(rule, not asks, f"{said}: {'asked' if asks else 'not asked'}")
    wrong = [detail for detail in claim.details if detail in gold.wrong_details]
    telling = claim.stems - gold.right_stems
    if wrong:
        raised = all(reading.asserts(detail) for detail in wrong)
        corrected = any(reading.asserts(detail) for detail in gold.right_details)
        if raised and not corrected and not claim.stems and "must_not_words" in checks:
            return checks.ruled(rule, False, f"{said}: gives {wrong[0].text}")
    elif telling:
        raised = bool(telling & reading.stems or len(reading.stems - gold.known_stems) > 1)
    else:
        raised = bool(reading.stems)
    if not raised:
        return checks.ruled(rule, True, f"{said}: not raised")
    passage = _raising(reading, telling, wrong)
    if asked := checks.ask(f"must_not:{number}", passage, said, False, claim=claim.text):
        return asked
    # With no judge, only a sentence that says this and nothing of what is right is sure.
    stated = bool(telling) and any(
        claim.stems <= content_stems(sentence)
        and has_denial(sentence) == claim.negative
        and not (gold.right_stems - claim.stems) & reading.stems
        for sentence in reading.sentences
    )
    stated = stated and bool(gold.musts)
    return checks.ruled(rule, not stated, f"{said}: {'stated' if stated else 'not in its words'}")


def _closeness(claim: Claim, reading: Reading, gold: Gold, share: float) -> str:
    """A judge is less sure of a true claim in other words, so each case has its own threshold."""
    if share == 1:
        return "must_close"
    own = reading.stems - gold.memo_stems - gold.right_stems - gold.asked_stems - FRAME - TALK
    return "must_reworded" if len(own) >= max(2, len(reading.stems) / 4) else "must"


def _spelled_alike(claim: Claim, reading: Reading) -> tuple[str, str]:
    """The answer and the claim. A small judge cannot see that half past five is 5:30."""
    timed = [detail for detail in claim.details if detail.kind in ("date", "time", "number")]
    if not timed:
        return reading.passage, claim.text
    passage = digits(reading.passage)
    for found in reversed(details(reading.passage)):
        if same := next((detail for detail in timed if detail.matches(found)), None):
            passage = passage[: found.start] + same.text + passage[found.end :]
    return passage, digits(claim.text)


def _raising(reading: Reading, telling: frozenset[str], wrong: list[Detail]) -> str:
    """The sentences that bring a `must_not` up: a right statement elsewhere does not undo them."""
    passage = _ASIDE.sub("", reading.passage).strip() or reading.passage
    raising = [
        sentence
        for sentence in sentences(passage)
        if (wrong and any(d.matches(found) for d in wrong for found in details(sentence)))
        or (telling and not wrong and telling <= content_stems(sentence))
    ]
    return " ".join(raising) or passage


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
        if kinds and not alike and all(map(is_vague, kinds)):
            return checks.ruled(rule, False, f"{said}: asks for nothing in particular")
        if kind and kinds and not alike and all(kinds.values()):
            return checks.ruled(rule, False, f"{said}: asks {quoted(next(iter(kinds)))}")
        if alike and len(asked) == 1 and len(asked[0].rpartition(": ")[2].split()) <= _TERSE:
            return checks.ruled(rule, True, f"{said}: asks {quoted(asked[0])}")
    passage = " ".join(alike or asked) or reading.passage
    name = "must_ask_close" if alike and "must_ask_close" in checks else "must_ask"
    found = checks.ask(f"{name}:{number}", passage, said, claim=claim.text, asked=wanted)
    passed = bool(alike) or (kind is None and bool(claim.stems & reading.stems))
    return found or checks.ruled(rule, passed, f"{said}: asks {quoted(passage)}")


def _lacking(claim: Claim, reading: Reading, gold: Gold) -> str:
    """The details and names of the claim that the answer surely does not give."""
    lacking = [name for name in claim.names if stem(name.lower()) not in reading.stems]
    for detail in claim.details:
        if claim.negative or reading.asserts(detail):
            continue
        roundabout = detail.kind in ("number", "relative") and _ROUNDABOUT.search(reading.written)
        if not roundabout or any(map(reading.asserts, gold.wrong_details)):
            lacking.append(detail.text)
    return ", ".join(lacking)


def _denies(claim: Claim, reading: Reading) -> bool:
    """Whether some word of the claim comes in the answer only under a denial."""
    if not has_denial(reading.written):
        return False
    denied, affirmed = set(), set()
    for word in WORD.finditer(reading.written):
        if (root := stem(word[0].lower())) in claim.stems:
            (denied if ruled_out(reading.written, *word.span()) else affirmed).add(root)
    return bool(denied if claim.negative else denied - affirmed)
