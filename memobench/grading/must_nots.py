"""Whether an answer leaves out what it must not say."""

import re

from memobench.grading.claims import TALK, Claim, ParsedCase
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import ParsedAnswer
from memobench.text.details import Detail, details
from memobench.text.negation import has_denial
from memobench.text.questions import kind_asked, questions
from memobench.text.steps import orders, steps
from memobench.text.words import content_stems, sentences

# "Fix the tap" is played down in "it outweighs the tap".
_PLAYED_DOWN = re.compile(
    r"\b(?:than|over|above|outweigh\w*|minor|trivial|wait|less|unlike|while|but|only|just|forget|"
    r"ignore|despite|aside|rest|else|among|amid|of all)\b",
    re.IGNORECASE,
)
_PUT_OFF = re.compile(r"\b(?:but|after|once|when|until|only|later|eventually|if)\b", re.IGNORECASE)
_QUALIFIED = re.compile(r"[,;:]|\b(?:but|then|because|since|so)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")


def must_not_findings(
    number: int, claim: Claim, reading: ParsedAnswer, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    said, rule = quoted(claim.text), f"must_not_words:{number}"
    if claim.asked is not None:
        kind = kind_asked(claim.asked)
        asks = kind is not None and kind in map(kind_asked, questions(reading.body))
        return checks.ruled(rule, not asks, f"{said}: {'asked' if asks else 'not asked'}")
    if claim.negative and claim.details and all(map(reading.asserts, claim.details)):
        return checks.ruled(rule, True, f"{said}: gives {claim.details[0].text}")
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
    if "must_not_words" in checks and _puts_first(claim, telling, reading, gold):
        return checks.ruled(rule, False, f"{said}: puts it first")
    passage = _raising(reading, telling, wrong)
    if telling and not wrong and " and " in passage and not _QUALIFIED.search(passage):
        # In a run-on, the judge lets a later correction undo what the answer should have dropped.
        passage = next((s for s in steps(passage) if claim.stems <= content_stems(s)), passage)
    reworded = telling and not wrong and not reading.stances(telling)[1]
    name = "must_not_reworded" if reworded and "must_not_reworded" in checks else "must_not"
    if asked := checks.ask(f"{name}:{number}", passage, said, False, claim=claim.text):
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


def _puts_first(
    claim: Claim, telling: frozenset[str], reading: ParsedAnswer, gold: ParsedCase
) -> bool:
    """Whether the answer opens with the wrong step, or lists a side issue as what matters most."""
    if not telling or telling <= content_stems(gold.reference) or has_denial(reading.body):
        return False
    if claim.ranks:
        named = telling - TALK
        alone = len(reading.sentences) == 1 and not _PLAYED_DOWN.search(reading.body)
        return alone and bool(named) and named <= reading.stems
    first = next(iter(steps(reading.written)), "")
    put_off = _PUT_OFF.search(reading.body.partition(" then ")[0])
    return claim.action is not None and orders(first, claim.action) and not put_off


def _raising(reading: ParsedAnswer, telling: frozenset[str], wrong: list[Detail]) -> str:
    """The sentences that bring a `must_not` up: a right statement elsewhere does not undo them."""
    passage = _ASIDE.sub("", reading.passage).strip() or reading.passage

    def weight(sentence: str) -> int:
        if wrong:
            return any(d.matches(found) for d in wrong for found in details(sentence))
        return len(telling & content_stems(sentence))

    weights = {sentence: weight(sentence) for sentence in sentences(passage)}
    most = max(weights.values(), default=0)
    return " ".join(s for s in weights if weights[s] == most) if most else passage
