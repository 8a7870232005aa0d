"""What an answer says that its case does not."""

import re
from difflib import get_close_matches

from memobench.grading.claims import TALK, ParsedCase, without_details
from memobench.grading.findings import Checks, Finding, quoted
from memobench.grading.reading import ParsedAnswer
from memobench.text.details import Detail
from memobench.text.names import names
from memobench.text.negation import denied_at, has_denial
from memobench.text.words import content_stems, stem, words

# Too few words to hold a right answer and an invention as well.
_TERSE = 3
_LEAD_IN = re.compile(r"^\w+(?: [a-z]+){0,2}:(?!\d)")
_ASIDE = re.compile(r"\([^()]*\)?")
# Said of the memo as a text, which the memo itself cannot bear out.
_REMARK = re.compile(r"\bhere\W*$|\b(?:wording|words)\b", re.IGNORECASE)
_ADDITION = re.compile(
    r"[;!?()\n—]|[.,:](?!\w)|\s-\s|"
    r"\b(?:and|but|because|since|so|which|where|who|then|plus|while|now that)\b",
    re.IGNORECASE,
)


def invented_detail(reading: ParsedAnswer, gold: ParsedCase) -> str | None:
    invented = [detail.text for detail in reading.details if _invented(detail, reading, gold)]
    for name in names(reading.body):
        root = stem(name.lower())
        known = root in gold.known_stems or root in TALK
        # Dictation misspells names, and an answer may mend them.
        if not known and not get_close_matches(root, gold.known_stems, 1, 0.8):
            invented.append(name)
    return f"not in the case: {', '.join(dict.fromkeys(invented))}" if invented else None


def invented_facts(reading: ParsedAnswer, gold: ParsedCase, checks: Checks) -> list[Finding]:
    """The clauses that are most the answer's own go to the judge, to be held against the memo."""
    if "invented_fact" not in checks or len(reading.words) <= _TERSE:
        return []
    least = checks.setting("invented_fact", "min_new_words")
    novel: dict[str, int] = {}
    # An exclamation is small talk, as is a question that nobody wanted.
    chatty = "!" if any(claim.asked for claim in gold.musts.values()) else "!?"
    for sentence in (s for s in reading.sentences if not any(mark in s for mark in chatty)):
        # A short lead-in, and what stands in brackets, are remarks on the answer.
        for clause in _ADDITION.split(_ASIDE.sub(",", _LEAD_IN.sub("", sentence))):
            new = content_stems(without_details(clause)) - gold.known_stems - TALK
            # The stemmer keeps "squeaky" apart from "squeak".
            new = frozenset(root for root in new if root.removesuffix("i") not in gold.known_stems)
            if len(new) >= least and not has_denial(clause) and not _REMARK.search(clause):
                novel[clause.strip()] = len(new)
    most = int(checks.setting("invented_fact", "max_questions"))
    # Beside all the words of a right answer, new words are no paraphrase of it.
    right = (gold.right_stems, content_stems(gold.reference)) if gold.musts else ()
    complete = any(stems and stems <= reading.stems for stems in right)
    name = "added_fact" if complete and "added_fact" in checks else "invented_fact"
    findings = []
    for number, clause in enumerate(sorted(novel, key=lambda c: -novel[c])[:most], 1):
        subject = f"the memo supports {quoted(clause)}"
        findings += checks.ask(f"{name}:{number}", gold.shown, subject, claim=clause)
    return findings


def _invented(detail: Detail, reading: ParsedAnswer, gold: ParsedCase) -> bool:
    if detail.doubtful or denied_at(reading.written, detail.start):
        return False
    if detail.kind == "relative":
        # A memo is spoken today, so "today" adds nothing unless another day is meant.
        if detail.value != "tomorrow":
            return False
    elif detail.kind == "number" and (gold.case.candidates or _is_count(detail, reading)):
        return False
    # "Ten to four" may be a span, and "sixteen" may be short for sixteen thousand.
    spoken = detail.text.split(" to ") if " to " in detail.text else [detail.value]
    if {number.removesuffix("000") for number in spoken} <= gold.known_values:
        return False
    # A number read as a time here and as a date there is still the same number.
    parts = set(detail.value.split(":")) if detail.kind == "number" else {detail.value}
    return not parts <= gold.known_values


def _is_count(detail: Detail, reading: ParsedAnswer) -> bool:
    """A small number in words may count things that the memo lists, or steps of the answer."""
    numbers_a_step = reading.written[detail.end :][:1] in (":", ")") or detail.start == 0
    spelled_out = detail.text not in words(reading.body)
    return detail.value in ("1", "2", "3") and (spelled_out or numbers_a_step)
