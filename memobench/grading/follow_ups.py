"""Whether an answer asks the question that a `must` wants."""

from memobench.grading.claims import FRAME, Claim, Gold, without_details
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import Reading
from memobench.text.questions import is_open, is_vague, kind_asked, questions, same_kind, same_pick
from memobench.text.words import content_stems

# "Which venue?" has no room to ask about the wrong thing.
_TERSE = 4


def question_findings(
    number: int, claim: Claim, reading: Reading, gold: Gold, checks: Checks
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
        if alike and len(asked) == 1 and len(asked[0].rpartition(": ")[2].split()) <= _TERSE:
            return checks.ruled(rule, True, f"{said}: asks {quoted(asked[0])}")
    passage = " ".join(alike or asked) or reading.passage
    close = (alike or picking) and not _elsewhere(passage, gold)
    name = "must_ask_close" if close and "must_ask_close" in checks else "must_ask"
    found = checks.ask(f"{name}:{number}", passage, said, claim=claim.text, asked=wanted)
    passed = bool(alike or picking) or (kind is None and bool(claim.stems & reading.stems))
    return found or checks.ruled(rule, passed, f"{said}: asks {quoted(passage)}")


def _elsewhere(question: str, gold: Gold) -> bool:
    """Whether the question is mostly made of another part of the memo than the one with the gap."""
    stems = content_stems(without_details(question)) - FRAME
    gap = gold.right_stems | content_stems(gold.reference)
    other = len(stems & gold.memo_stems - gap)
    return other > len(stems & gap) and other >= len(stems - gold.known_stems)
