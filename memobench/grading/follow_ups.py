"""Whether an answer asks the question that a `must` wants."""

from memobench.grading.claims import FRAME, Claim, ParsedCase, without_details
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import ParsedAnswer
from memobench.text.questions import (
    is_blanket,
    is_open,
    is_vague,
    kind_asked,
    names_a_kind,
    questions,
    same_kind,
    same_pick,
)
from memobench.text.words import content_stems, words

# "Which venue?" has no room to ask about the wrong thing.
_TERSE = 4
# "What station?" asks for a place, but it takes a word such as "many" to ask for one of these.
_MEASURES = ("amount", "length", "time", "day", "when")


def question_findings(
    number: int, claim: Claim, reading: ParsedAnswer, gold: ParsedCase, checks: Checks
) -> list[Finding]:
    """A question entails no statement, so it is held against the question that is wanted."""
    said, rule, wanted = quoted(claim.text), f"must_question:{number}", claim.asked or ""
    kind = kind_asked(wanted)
    asked = questions(reading.body)
    kinds = {question: kind_asked(question) for question in asked if is_open(question)}
    alike = [q for q, found in kinds.items() if kind and found and same_kind(kind, found)]
    picking = [q for q in kinds if kind is None and same_pick(q, wanted)]
    if "must_question" in checks:
        if not asked:
            return checks.ruled(rule, False, f"{said}: asks no question")
        if not kinds and not wanted.startswith(("whether", "if")) and " or " not in asked[0]:
            return checks.ruled(rule, False, f"{said}: asks only for a yes or no")
        if kinds and not alike and all(map(is_vague, kinds)):
            return checks.ruled(rule, False, f"{said}: asks for nothing in particular")
        if kind and kinds and not alike and all(kinds.values()):
            return checks.ruled(rule, False, f"{said}: asks {quoted(next(iter(kinds)))}")
        if kind and kinds and all(_misses(kind, question, gold) for question in asked):
            return checks.ruled(rule, False, f"{said}: names the subject, not what is missing")
        if alike and len(asked) == 1 and len(asked[0].rpartition(": ")[2].split()) <= _TERSE:
            return checks.ruled(rule, True, f"{said}: asks {quoted(asked[0])}")
    passage = " ".join(alike or asked) or reading.passage
    close = (alike or picking) and not _elsewhere(passage, gold)
    name = "must_ask_close" if close and "must_ask_close" in checks else "must_ask"
    found = checks.ask(f"{name}:{number}", passage, said, claim=claim.text, asked=wanted)
    passed = bool(alike or picking) or (kind is None and bool(claim.stems & reading.stems))
    return found or checks.ruled(rule, passed, f"{said}: asks {quoted(passage)}")


def _misses(kind: str, question: str, gold: ParsedCase) -> bool:
    """Whether no word of the question could ask for this kind. A judge goes by the subject."""
    if names_a_kind(question):
        return False
    own = content_stems(question) - gold.memo_stems - gold.asked_stems - FRAME
    # "What size?" and "Which Friday?" may ask for a measure in the memo's own words.
    handed_back = not own and len(question.split()) > 2 * _TERSE and "which" not in words(question)
    return is_blanket(question) or (kind in _MEASURES and handed_back)


def _elsewhere(question: str, gold: ParsedCase) -> bool:
    """Whether the question is mostly made of another part of the memo than the one with the gap."""
    stems = content_stems(without_details(question)) - FRAME
    gap = gold.right_stems | content_stems(gold.reference)
    other = len(stems & gold.memo_stems - gap)
    return other > len(stems & gap) and other >= len(stems - gold.known_stems)
