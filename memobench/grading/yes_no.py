"""Whether an answer says yes or no."""

import re
from collections.abc import Sequence

from memobench.text.negation import has_denial
from memobench.text.words import CLAUSE_END

_INSTRUCTION = re.compile(r"\b(?:say|answer|reply) \"?yes\"? or \"?no\b\"?|\bif (?:yes|no)\b", re.I)
_YES = re.compile(
    r"(?<!like a )(?<!\w, (?=yes, ))\b(?:yes|yeah|yep|yup)\b|^\W*(?:true|y)\s*(?:$|[-.,:])|"
    r"^\W*no\W+(?:this|it) should (?:become|be added)\b",
    re.IGNORECASE,
)
# "No" decides when it stands alone. In "no rush" and "Monday, no, Tuesday" it does not.
_NO = re.compile(
    r"""(?:^|[.!?:/\n]|\b(?:or|is|a|be|say|so|but|and|also|maybe|perhaps|probably|actually
      |alternatively|yes(?=\W+no\W*$)),?\ )[^\w,]{0,6}
      (?:no|nope|nah)(?=\s*(?:$|[^\w\s-]|\n|-\ )|\ or\b|\ because\b)
    |^\W*(?:no\b(?![ -](?:later|one|rush|doubt))|(?:false|n)\s*(?:$|[-.,:]))""",
    re.IGNORECASE | re.VERBOSE,
)
_MEANS_NO = re.compile(
    r"""\b(?:no\ (?:need|point|place|reason)|nothing\ (?:\w+\ ){0,2}(?:to|needs?|for|worth)
      |no\ (?:\w+\ ){1,3}(?:needed|required|necessary)|unnecessary|pointless|redundant|needless
      |(?:definitely|certainly|absolutely|probably)\ not)\b
    |\b(?:should|would|does)(?:n't|\ not)$
    |^not\ (?:this|that|really|one)\b
    |^(?:just\ |you\ can\ )?(?:skip|ignore|leave\ (?:it|this|that)|keep\ (?:it|this|that)\ off)\b
    |(?:\bnot|n't)\ (?:\w+\ ){0,2}
      (?:need|necessary|worth|become|belong|bother|warrant|require|add|schedule|create|set\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_MEANS_YES = re.compile(
    r"\b(?:definitely|absolutely|certainly|worth|should (?:become|be added|go (?:on|in)))\b|"
    r"^(?:please |do )?(?:add|set|put|block|schedule|pencil|create|remind|mark|save)\b",
    re.IGNORECASE,
)
_LEANS_NO = re.compile(
    r"\b(?:leave|off|cancel\w*|scrapped|already|done|past|over|ago|empty|sorted|handled|finished|"
    r"taken care|dealt|just|only|merely|else's|clear|free|declin\w+|turned down)\b",
    re.IGNORECASE,
)


def is_yes_no(choices: Sequence[str]) -> bool:
    return bool(choices) and {choice.lower() for choice in choices} <= {"yes", "no"}


def stated(text: str) -> list[str]:
    """Which of "yes" and "no" the text says outright."""
    text = _INSTRUCTION.sub(" ", text)
    return [word for word, sign in (("yes", _YES), ("no", _NO)) if sign.search(text)]


def implied(text: str) -> str | None:
    """What "nothing to set" or "add it for Friday" comes to, in the first clause that tells."""
    for clause in CLAUSE_END.split(re.sub(r"[^.!?\n]{0,200}\?", "", text)):
        if _MEANS_NO.search(clause.strip()):
            return "no"
        if _MEANS_YES.search(clause.strip()):
            return "yes"
    return None


def may_mean_no(text: str) -> bool:
    """A text on another subject is no yes, and must not count as a no for that."""
    return has_denial(text) or _LEANS_NO.search(text) is not None
