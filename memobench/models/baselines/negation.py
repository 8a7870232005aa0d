"""Whether a word of a text is denied."""

import re

from memobench.text.words import CLAUSE_END

_DENIAL = re.compile(
    r"\b(?:not|no|never|nor|neither|nothing|none|without|cannot|instead of|rather than|"
    r"as opposed to|avoid|skip|except|other than|rul(?:e|es|ed|ing) out)\b|n't\b",
    re.IGNORECASE,
)
# These look like denials, and urge the thing or deny something else.
_NOT_A_DENIAL = re.compile(
    r"(?:\b(?:not|never)|n't) (?:to |let \w+ )?(?:forget|miss|only)\b|\bno (?:later than|matter)\b",
    re.IGNORECASE,
)
_ALL_BUT = re.compile(r"\b(?:any\w*|every\w*|all) but (?:an? |the )?$", re.IGNORECASE)
_SCOPE_END = re.compile(r"\b(?:and|until|unless|before|then|if)\b", re.IGNORECASE)
_DENIED_AFTER = re.compile(
    r"\W{0,2}\s*(?:(?:is|are|was|does|do|would|will|should)(?:n't| not)\b|won't\b|can wait\b|"
    r"(?:is|was) (?:(?:the )?wrong|incorrect|unrelated|(?:ruled )?out|off|"
    r"a (?:decoy|distract\w+|red herring))\b)",
    re.IGNORECASE,
)
_OFF_TOPIC = re.compile(
    r"(?:\bnothing to do with|(?:\bnot|n't) (?:about|related to)|\bunrelated to) [^.,;:!?\n]*",
    re.IGNORECASE,
)
# No clause is longer than this; it keeps a long text from being read once for every word.
_REACH = 120


def has_denial(text: str) -> bool:
    return _DENIAL.search(_NOT_A_DENIAL.sub(" ", text)) is not None


def without_disowned(text: str) -> str:
    """The text without what it says it is not about. "No Hot Water" is still about hot water."""
    return _OFF_TOPIC.sub("", text)


def denied_at(text: str, start: int, near: int = _REACH) -> bool:
    """Whether a denial stands in the clause, at most `near` words before `start`."""
    before = text[max(0, start - _REACH) : start]
    if _ALL_BUT.search(before):
        return True
    if not has_denial(before):
        return False
    scope = _SCOPE_END.split(CLAUSE_END.split(before)[-1])[-1]
    return has_denial(" ".join(_NOT_A_DENIAL.sub(" ", scope).split()[-near:]))


def ruled_out(text: str, start: int, end: int, near: int = _REACH) -> bool:
    """Whether the span is denied from either side: "not Monday", "Monday won't do"."""
    return denied_at(text, start, near) or _DENIED_AFTER.match(text, end) is not None
