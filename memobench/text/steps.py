"""The steps that a text tells someone to take."""

import re

from memobench.text.details import digits
from memobench.text.words import CLAUSE_END, is_content, stem, words

_STEP_END = re.compile(rf"{CLAUSE_END.pattern}|\b(?:and|then)\b", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"\W*(?:(?:the (?:speaker|user)|you|they|i) (?:should|must|needs? to|ha(?:s|ve) to) |"
    r"(?:the |your )?(?:next|first) step(?: is to |\s*$)|(?:now|next|first|just|please)\b\W*)*",
    re.IGNORECASE,
)


def steps(text: str) -> list[str]:
    """Each clause from where an order's verb would stand: "shut it" in "You should shut it"."""
    clauses = (_LEAD_IN.sub("", clause, count=1).strip() for clause in _STEP_END.split(text))
    return [clause for clause in clauses if clause]


def orders(step: str, action: str) -> bool:
    """Whether the step opens with the action's verb, and has its other words in the same order."""
    said, wanted = words(step), words(digits(action))
    if not said or said[:1] != wanted[:1]:
        return False
    rest = map(stem, said)
    return all(stem(word) in rest for word in wanted if is_content(word) or word[0].isdigit())
