"""Which of a closed set of choices an answer takes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from memobench.grading.yes_no import is_yes_no, stated
from memobench.text.details import digits
from memobench.text.negation import ruled_out
from memobench.text.words import content_stems, words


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


_CONCLUSION = re.compile(
    r"\b(?:answer|verdict|decision|label|category|type|kind|choice|pick|choose|chose|select|"
    r"go with|match|classif\w+|file|action|option|letter)\b(?: \w+){0,4}?"
    r"(?: is| as| under| would be|:|(?<=pick)|(?<=choose)|(?<=with)):?\s+"
    r"(?:(?:an?|the|memo|option|letter) )?[\"'(\[]?$|\b(?:so|therefore|overall)[:,] $",
    re.IGNORECASE,
)
_IS_A = re.compile(
    r"(?:\b(?:is|as|like|be|leaves)|'s) (?:\w+ly )?(?:(?:an?|the) (?:\w+ )?)?[\"']?$", re.IGNORECASE
)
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
_PLACE = re.compile(
    r"\b(?:(\d)(?:st|nd|rd|th)|last) (?:one|memo|option|note|choice)\b|\b(?:number|option) (\d)\b",
    re.IGNORECASE,
)
_DISMISSED = re.compile(r"[^.!?\n]{0,80}\b(?:but|only|just|merely|however)\b", re.IGNORECASE)
_NEW_SENTENCE = re.compile(r"[.!]\s+(?:\w+ ){3}")
# How far back the words that introduce a choice may stand.
_LEAD = 60


def read_decision(text: str, choices: Sequence[str], candidates: Mapping[str, str]) -> Decision:
    """Read plain text. Only a decision that is spelled out counts."""
    if is_yes_no(choices):
        return _among([spelled(word, choices) for word in stated(text)])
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


def described_candidate(text: str, candidates: Mapping[str, str], memo: str) -> str | None:
    """The candidate named by its place, or whose own words the text clearly takes up."""
    places = {found[1] or found[2] or "0" for found in _PLACE.finditer(digits(text))}
    if len(places) == 1 and (place := int(places.pop())) <= len(candidates):
        return list(candidates)[place - 1]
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
        beside = _LISTED.fullmatch(text, first.end, second.start)
        if beside and first.choice != second.choice and not _NEW_SENTENCE.match(text, first.end):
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
    rivals = [mention for mention in mentions if mention.choice != mentions[0].choice]
    if not strongest and all(_DISMISSED.match(text, rival.end) for rival in rivals):
        strongest = mentions[:1]
    if not strongest or listed.intersection(strongest):
        return everything
    return _among([mention.choice for mention in strongest])


def _quoted_candidates(text: str, candidates: Mapping[str, str]) -> list[str]:
    said = f" {' '.join(words(text))} " if candidates else ""
    return [key for key, option in candidates.items() if f" {' '.join(words(option))} " in said]
