"""Which of a closed set of choices an answer spells out. One that it implies is the judge's."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from memobench.text.words import words

_CONCLUSION = re.compile(r"\banswer(?: is|:)\W{1,3}(?:(?:an?|option) )?$", re.IGNORECASE)
_OPENING = re.compile(r"\W{0,3}(?:\w{1,20}: \W?)?")
_ALONE = re.compile(r"$|\n| ?[^\w\s'/]| (?:is(?! not)|because)\b|(?<=yes)|(?<=Yes)")
_JOINT = re.compile(r",? (?:and|or|&) |, ?")
_DENIAL = re.compile(r"\b(?:not|no|none|never|neither|nor|or)\b|n't\b", re.IGNORECASE)


def read_choice(text: str, choices: Sequence[str], candidates: Mapping[str, str]) -> str | None:
    """Read plain text. None if no choice, or more than one, is spelled out."""
    said = words(text)
    for choice, spelling in (*candidates.items(), *zip(choices, choices, strict=True)):
        if said and said == words(spelling):
            return choice
    named = [
        (choices[int(str(match.lastgroup)[1:])], match)
        for match in _pattern(tuple(choices)).finditer(text)
    ]
    alone = [(choice, match) for choice, match in named if _ALONE.match(text, match.end())]
    # These two letters are words as well.
    found = {choice for choice, match in named if match[0] not in ("A", "I")}
    # One of a list, as in "both A and B", is not a pick. "Yes, no rush" is not a list.
    listed = {
        match
        for (one, first), (other, second) in pairwise(named)
        if one != other and _JOINT.fullmatch(text, first.end(), second.start())
        if len(other) == 1 or _ALONE.match(text, second.end())
        for match in (first, second)
    }
    if concluded := {
        c: m for c, m in alone if _CONCLUSION.search(text[max(0, m.start() - 24) : m.start()])
    }:
        choice, last = concluded.popitem()
        return None if concluded or last in listed else choice
    if len({choice for choice, _ in alone}) == 1 and alone[0][1] not in listed:
        choice, first = alone[0]
        if _OPENING.fullmatch(text, 0, first.start()):
            # "A) <the text of B>" names two options.
            rest = words(text[first.end() :])
            others = (words(option) for key, option in candidates.items() if key != choice)
            # "B is wrong, C fits" opens with a subject, which need not be the pick.
            return None if rest in others or (rest[:1] == ["is"] and found - {choice}) else choice
        around = text[: first.start()] + text[first.end() :]
        if found <= {choice} and not _DENIAL.search(around):
            return choice
    return None


def is_bare(text: str, choice: str | None) -> bool:
    """Whether the text is the choice and nothing else."""
    return choice is not None and words(text) == words(choice)


@lru_cache(maxsize=1024)
def _pattern(choices: tuple[str, ...]) -> re.Pattern[str]:
    groups = []
    for index, choice in sorted(enumerate(choices), key=lambda pair: -len(pair[1])):
        spelling = "[ _-]?".join(map(re.escape, re.split(r"(?<=\w)[ _-](?=\w)", choice)))
        spelling = spelling if len(choice) == 1 or choice.isdigit() else f"(?i:{spelling}s?)"
        groups.append(f"(?P<c{index}>{spelling})")
    return re.compile(rf"(?<![\w'-])(?<!\w[.:])(?:{'|'.join(groups)})(?![\w']|[.:-]\w)")
