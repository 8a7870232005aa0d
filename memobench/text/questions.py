"""The questions in a text, and what kind of thing each one asks for."""

import re

from memobench.text.details import digits
from memobench.text.words import content_stems, sentences, words

_REQUEST = re.compile(
    r"(?:^|: )\W*(?:please )?(?:who|whom|whose|which|where|how (?:much|many|long)|what (?!a\b)\w+|"
    r"when (?:is|are|was|do|does|did|will|should)|tell me|let me know|specify|confirm|clarify|"
    r"(?:ask|find out|check)(?: \w+){0,2} (?:who|what|which|where|when|how))\b",
    re.IGNORECASE,
)
# Tried in order at each place in the question, so "what time" is a time and not a "what".
_KINDS = {
    "time": r"time(?! of year)|hour|o'clock|eta|how (?:early|late)",
    "day": r"(?:week)?day|date|month|"
    r"(?:which|what) (?:night|morning|evening|afternoon|week(?:end)?)",
    "when": r"when|deadline|how soon|due",
    "place": r"where(?:abouts)?|venue|location|address|place|destination|spot",
    "person": r"who(?:m|se)?|person|recipient|colleague",
    "length": r"how long|duration",
    "amount": r"how (?:much|many)|amount|quantity|(?<!phone )number of|price|cost|sum|total|figure|"
    r"budget|fee|headcount|dose|dosage",
    "reason": r"why|reason|purpose",
}
_KIND = re.compile(
    "|".join(rf"\b(?P<{kind}>{pattern})\b" for kind, pattern in _KINDS.items()), re.IGNORECASE
)
_OPEN = re.compile(r"\b(?:what|which|how|who(?:m|se)?|when|where(?:abouts)?|why)\b", re.IGNORECASE)
# "Pickup address?" is open. A whole statement with a question mark is not.
_FRAGMENT_WORDS = 7
_CLOSED = re.compile(
    r"\W*(?:is|are|was|were|do|does|did|has|have|can|could|shall|should|will|would)(?:n't)?\b",
    re.IGNORECASE,
)
_WHICH = re.compile(r"\bwhich ((?:of the )?\w+(?: or \w+)?)", re.IGNORECASE)
_MORE = re.compile(r"\b(?:more|else)\b", re.IGNORECASE)
_ANY_SUBJECT = content_stems(
    """tell know give provide share say add detail information context elaborate clarify explain
    mean missing memo note speaker specific exactly bit little help like else"""
)
_BLANKET = re.compile(
    r"\bwhat(?:'s| is| are| was) the (?:\w+ )?"
    r"(?:situation|status|context|issue|problem|details?|information|gap)\b",
    re.IGNORECASE,
)
_POLITE = re.compile(
    r"\b(?:tell|know|give|specify|confirm|clarify|provide|share|remember|recall|say)\b",
    re.IGNORECASE,
)
# The noun that is asked for stands right after the question word: "what is the exact date".
_HEAD = re.compile(
    r"(?:'s)?(?: (?:is|are|was|will be|would be|me|us|the|your|their|his|her|an?|exact|exactly|"
    r"specific|full|final|correct|\w+'s))*(?: \w+(?= (?:time|date|address|location)\b))? ",
    re.IGNORECASE,
)


def questions(text: str) -> list[str]:
    return [part for part in sentences(text) if "?" in part[-3:] or _REQUEST.search(part)]


def is_open(question: str) -> bool:
    """Whether it asks for something more than a yes or a no."""
    fragment = question.count(" ") < _FRAGMENT_WORDS and not _CLOSED.match(question)
    return bool(fragment or _OPEN.search(question) or _POLITE.search(question))


def is_vague(question: str) -> bool:
    """Whether it would suit any text: "Can you tell me more about that?"."""
    stems = content_stems(question)
    if stems - _ANY_SUBJECT or kind_asked(question) or "which" in words(question):
        return False
    return bool(stems or _MORE.search(question))


def is_blanket(question: str) -> bool:
    """Whether it names a subject but no fact about it: "What is the situation with the van?"."""
    return _BLANKET.search(question) is not None and len(_OPEN.findall(question)) == 1


def names_a_kind(question: str) -> bool:
    """Whether a word for a time, place, person, amount or reason stands anywhere in it."""
    return _KIND.search(question) is not None


def kind_asked(question: str) -> str | None:
    """One of time, day, when, place, person, length, amount and reason, if the wording shows it."""
    opener = _OPEN.search(question) or _POLITE.search(question)
    if opener is None:
        found = _KIND.search(question)
    else:
        head = _HEAD.match(question, opener.end())
        found = _KIND.match(question, opener.start())
        found = found or (_KIND.match(question, head.end()) if head else None)
    return found.lastgroup if found else None


def same_kind(first: str, second: str) -> bool:
    return first == second or {first, second} in ({"when", "day"}, {"when", "time"})


def same_pick(question: str, wanted: str) -> bool:
    """Whether both ask "which" of the same thing. "Which one?" suits any."""
    first, second = _WHICH.search(question), _WHICH.search(wanted)
    if not (first and second):
        return False
    return bool(content_stems(first[1]) & content_stems(second[1])) or not content_stems(
        digits(question)
    )
