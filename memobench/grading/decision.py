"""Which of a closed set of choices an answer takes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from memobench.text.negation import ruled_out
from memobench.text.words import CLAUSE_END, content_stems, words


@dataclass(frozen=True)
class Decision:
    """`choice` is None if none was read; `named` then holds those that the answer wavers among."""

    choice: str | None = None
    named: tuple[str, ...] = ()
    # Choices that the answer names only to reject.
    rejected: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Mention:
    choice: str
    start: int
    end: int


_YES_OR_NO = re.compile(r"\b(?:say|answer|reply) \"?yes\"? or \"?no\b\"?|\bif (?:yes|no)\b", re.I)
_YES = re.compile(r"\b(?:yes|yeah|yep|yup)\b|^\W*(?:true|y)\W*$", re.IGNORECASE)
_NO = re.compile(
    r"(?:^|[.!?:]\s|\n|/|\b(?:or|is|is a|be|say|so|but|and|also|maybe|perhaps|probably|actually|"
    r"alternatively|yes(?= no\W*$)),? )[\"'( ]*(?:no|nope|nah)(?=\s*(?:$|[^\w\s-]|\n|- )| or\b| because\b)|"
    r"^\W*(?:no\b(?![ -](?:later|one|rush|doubt))|(?:false|n)\W*$)",
    re.IGNORECASE,
)
_MEANS_NO = re.compile(
    r"\b(?:no need|nothing (?:\w+ ){0,2}(?:to|needs?|for|worth)|no (?:\w+ ){1,3}(?:needed|required|"
    r"necessary)|unnecessary|not (?:really |at all )?(?:needed|necessary|required|worth)|"
    r"no point|(?:definitely|certainly|absolutely|probably) not|^\W*(?:skip|leave)\b)|"
    r"(?:\bnot|n't) (?:\w+ ){0,2}(?:need|become|belong|bother|warrant|require|add|schedule|create)",
    re.IGNORECASE,
)
_MEANS_YES = re.compile(
    r"\b(?:definitely|absolutely|certainly|worth|should (?:become|be an?|be added|go (?:on|in)))\b|"
    r"(?:^|[.,:] )(?:please )?(?:add|set|put|block|book|schedule|pencil|create|remind|mark|save)\b",
    re.IGNORECASE,
)
_CONCLUSION = re.compile(
    r"\b(?:answer|verdict|decision|label|category|type|kind|choice|pick|choose|chose|select|"
    r"go with|match|classif\w+|file|action|option|letter)\b(?: \w+){0,4}?"
    r"(?: is| as| under| would be|:|(?<=pick)|(?<=choose)|(?<=with)):?\s+"
    r"(?:(?:an?|the|memo|option|letter) )?[\"'(\[]?$",
    re.IGNORECASE,
)
_IS_A = re.compile(r"(?:\b(?:is|as|like|be)|'s) (?:(?:an?|the) (?:\w+ )?)?[\"']?$", re.IGNORECASE)
_IS_IT = re.compile(r"\)? (?:is|seems|looks) (?:the |most |about the same|best|clos|corr)| matches")
_LISTED = re.compile(
    r"(?:\s?\([^()]*\))?(?:[\s,;/&\"'.()?]|\b(?:or|and|an?|maybe|possibly|perhaps|also|memo|option)\b)*",
    re.IGNORECASE,
)
_STANDS_ALONE = re.compile(r"\s*(?:$|[^\w\s']|\n)")
_ARTICLE = re.compile(
    r" (?!(?:is|was|and|or|because|since|as|has|seems|looks|matches|shares|fits|would|does|only|"
    r"also|talks|mentions|covers|describes|isn't|doesn't)\b)\w"
)
_SMALL_LETTER = re.compile(
    r"(?:^\W*|\b(?:answer|option|letter|memo)(?: is|:)? )([a-z])(?=\s*$|[).:,])", re.IGNORECASE
)
# How far back the words that introduce a choice may stand.
_LEAD = 60


def is_yes_no(choices: Sequence[str]) -> bool:
    return bool(choices) and {choice.lower() for choice in choices} <= {"yes", "no"}


def read_decision(text: str, choices: Sequence[str], candidates: Mapping[str, str]) -> Decision:
    """Read plain text. Only a decision that is spelled out counts."""
    if is_yes_no(choices):
        text = _YES_OR_NO.sub(" ", text)
        said = [word for word, sign in (("yes", _YES), ("no", _NO)) if sign.search(text)]
        return _among([spelled(word, choices) for word in said])
    mentions = _mentions(text, tuple(choices))
    kept = [mention for mention in mentions if not ruled_out(text, mention.start, mention.end)]
    decision = _weigh(text, kept)
    quoted = _quoted_candidates(text, candidates)
    if len(quoted) == 1 and decision.choice and len(mentions) == 1:
        # "A) <the text of B>" names two options.
        key, follows = quoted[0], words(text[mentions[0].end :])
        if follows == words(candidates[key]):
            return _among([decision.choice, key])
    if not mentions and quoted:
        return _among(quoted)
    if not kept:
        return Decision(rejected=tuple(mention.choice for mention in mentions))
    return decision


def implied_yes_no(text: str) -> str | None:
    """What "nothing to set" or "add it for Friday" comes to, in the first clause that tells."""
    for clause in CLAUSE_END.split(text):
        if _MEANS_NO.search(clause.strip()):
            return "no"
        if _MEANS_YES.search(clause.strip()):
            return "yes"
    return None


def described_candidate(text: str, candidates: Mapping[str, str], memo: str) -> str | None:
    """The one candidate whose own words, those not in the memo, the text clearly takes up."""
    said = content_stems(text) - content_stems(memo)
    shared = sorted((len(said & content_stems(c)), key) for key, c in candidates.items())
    if len(shared) > 1 and shared[-1][0] >= max(2, 2 * shared[-2][0] + 1):
        return shared[-1][1]
    return None


def spelled(word: str, choices: Sequence[str]) -> str:
    """The word as the card spells it."""
    return next((choice for choice in choices if choice.lower() == word.lower()), word)


def _among(named: Sequence[str]) -> Decision:
    distinct = tuple(dict.fromkeys(named))
    return Decision(distinct[0] if len(distinct) == 1 else None, distinct)


@lru_cache(maxsize=1024)
def _pattern(choices: tuple[str, ...]) -> re.Pattern[str]:
    groups = []
    for index, choice in sorted(enumerate(choices), key=lambda pair: -len(pair[1])):
        spelling = "[ _-]?".join(map(re.escape, re.split(r"(?<=\w)[ _-](?=\w)", choice)))
        spelling = spelling if len(choice) == 1 or choice.isdigit() else f"(?i:{spelling}s?)"
        groups.append(f"(?P<c{index}>{spelling})")
    return re.compile(rf"(?<![\w'-])(?<!\w[.:])(?:{'|'.join(groups)})(?![\w']|[.:-]\w)")


def _mentions(text: str, choices: tuple[str, ...]) -> list[_Mention]:
    mentions = []
    for found in _pattern(choices).finditer(text):
        before = text[max(0, found.start() - 3) : found.start()].rstrip(" ")
        is_word = found[0] == "I" or (found[0] == "A" and not before[-1:].isalnum())
        if not (is_word and _ARTICLE.match(text, found.end())):
            mentions.append(_Mention(choices[int(str(found.lastgroup)[1:])], *found.span()))
    if not mentions and (small := _SMALL_LETTER.search(text)):
        letter = spelled(small[1], choices)
        return [_Mention(letter, *small.span(1))] if letter in choices else []
    return mentions


def _weigh(text: str, mentions: list[_Mention]) -> Decision:
    """Among several choices named, the one concluded with, led with or affirmed is taken."""
    everything = _among([mention.choice for mention in mentions])
    if len(everything.named) < 2:
        return everything
    listed: set[_Mention] = set()
    for first, second in pairwise(mentions):
        if first.choice != second.choice and _LISTED.fullmatch(text, first.end, second.start):
            listed |= {first, second}
    concluded, leading, affirmed = [], [], []
    for mention in mentions:
        before = text[max(0, mention.start - _LEAD) : mention.start]
        opens_line = not before.rpartition("\n")[2].strip("\"'([ ")
        if _CONCLUSION.search(before):
            concluded.append(mention)
        elif opens_line and _STANDS_ALONE.match(text, mention.end):
            leading.append(mention)
        elif _IS_A.search(before) or _IS_IT.match(text, mention.end):
            affirmed.append(mention)
    strongest = concluded or leading or affirmed
    if not strongest or listed.intersection(strongest):
        return everything
    return _among([mention.choice for mention in strongest])


def _quoted_candidates(text: str, candidates: Mapping[str, str]) -> list[str]:
    said = f" {' '.join(words(text))} " if candidates else ""
    return [key for key, option in candidates.items() if f" {' '.join(words(option))} " in said]
