"""From dictation to plain statements: filler out, self-corrections applied."""

import re

from memobench.models.baselines.details import Detail, details, digits
from memobench.models.baselines.finding import cues
from memobench.models.baselines.negation import denied_at
from memobench.text.words import HESITATIONS, WORD, content_stems, sentences, tidy, words

_FILLER = re.compile(
    rf""",?\ ?\b(?:{"|".join(sorted(HESITATIONS))}|you\ know(?:\ what)?|basically|honestly|literally
    |ugh|oh(?!\ (?:\d|one|two|three|four|five|six|seven|eight|nine))|yeah|okay\ so
    |(?<!the\ )(?<!what\ )(?<!a\ )(?:sort|kind)\ of|note\ to\ self|where\ was\ i|is\ this\ on
    |let\ me\ (?:see|think)|or\ whatever|(?<=,\ )like(?=,)|(?<=so\ )like|(?<=and\ )like)\b,?""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENING = re.compile(
    r"^(?:\W|(?:so|okay|ok|right|well|anyway|and|but|also|then|now|like|alright|sorry(?=,))\b(?!-))+",
    re.IGNORECASE,
)
# The look-behind, and the bound on a word's length, keep these two linear on long runs.
_CLOSING = re.compile(
    r"(?:(?:[\s,.;:!?]{1,3}(?:so|okay|ok|anyway|and|but|though|that's (?:it|all))){1,4}"
    r"|(?<![\s,.;:!?]))[\s,.;:!?]*+$",
    re.IGNORECASE,
)
_STUTTER = re.compile(
    r"\b((?:[a-z']{1,40}+ ){0,2}[a-z']{1,40}+)(?:[,.]? \1\b(?!'))+", re.IGNORECASE
)
_SURE = r"""no,? wait, wait,? no, no,? sorry, sorry,? no, i mean, i meant, make (?:that|it),
    (?:scratch|scrap|strike) that, or rather, i tell a lie, i take that back, correction"""
_CORRECTION = cues(
    _SURE
    + ", sorry, actually, wait, hang on, no, nope, call it, (?:moved|changed|pushed) (?:it )?to"
)
_SURE_CORRECTION = cues(_SURE + ", sorry(?=,), no(?=,), actually(?=,)")
_RETRACTION = cues("(?:scratch|scrap|strike|forget|ignore|cancel) that, never mind")
_ASIDE = cues(
    """let me (?:look|check|see|think).{0,25}, (?:hang|hold) on, wait,
    (?:one|just a) (?:sec\\w*|moment), (?:no|yes|sorry|thanks|bye|testing)"""
)
_JOINT = re.compile(
    r"""[;:]\s|,?\s(?:but|anyway|also|so(?=\ (?:i|we|that's|now|the)\b)
    |and(?=\ (?:i|we|he|she|it|they|there|the|my|our|now|then|that's)\b))\s""",
    re.IGNORECASE | re.VERBOSE,
)
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third"}
_SMALL_ORDINAL = re.compile(r"(?<!on the )(?<!by the )(?<!day the )\b(?:1st|2nd|3rd)\b(?! of )")
# A speaker corrects a detail within about a sentence of saying so.
_REACH = 60


def plain(memo: str) -> str:
    """The memo without filler or what was taken back, and with its numbers in digits."""
    text = " ".join(_FILLER.sub(" ", tidy(memo)).split())
    text = digits(_STUTTER.sub(_once, re.sub(r" (?=[,.!?])", "", text)))
    position = 0
    while marker := _CORRECTION.search(text, position):
        mended = _swap_detail(text, marker) or _restart(text, marker)
        # Each mend takes its marker out, so the text before it need not be read again.
        text, position = (
            (mended, max(0, marker.start() - _REACH)) if mended else (text, marker.end())
        )
    return _ordinals_in_words(text)


def lines(memo: str) -> list[str]:
    """The memo's sentences that still stand, without their end marks."""
    kept: list[str] = []
    for line in sentences(plain(memo)):
        *withdrawn, rest = _RETRACTION.split(line)
        if withdrawn and not content_stems(withdrawn[0]):
            kept = kept[:-1]
        if WORD.search(rest := trim(rest)) and not _ASIDE.fullmatch(rest):
            kept.append(rest)
    return kept or [memo.strip()]


def statements(memo: str) -> list[str]:
    """Sentences cut at their joints too, as dictation often has no punctuation."""
    whole = lines(memo)
    parts = [trim(part) for line in whole for part in _JOINT.split(line)]
    return [part for part in parts if WORD.search(part)] or whole


def trim(text: str) -> str:
    return _CLOSING.sub("", _OPENING.sub(lambda found: re.sub(r"[^$£€]", "", found[0]), text), 1)


def sentence(text: str, most_words: int | None = None) -> str:
    text = trim(" ".join(text.split()[:most_words])) or text
    text = re.sub(r"\bi\b", "I", _ordinals_in_words(text))
    return f"{text[:1].upper()}{text[1:]}."


def denied(text: str, start: int) -> bool:
    """Whether a denial stands just before `start`. With no punctuation, its clause has no end."""
    near = " ".join(text[max(0, start - _REACH) : start].split(" ")[-5:])
    return denied_at(near, len(near))


def affirmed(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return [found for found in pattern.finditer(text) if not denied(text, found.start())]


def _ordinals_in_words(text: str) -> str:
    """ "My 1st lesson" reads badly; "on the 1st" is a date and stays."""
    return _SMALL_ORDINAL.sub(lambda found: _ORDINALS[found[0]], text)


def _once(stutter: re.Match[str]) -> str:
    """A repeated number may be part of a code, and stays."""
    return stutter[0] if details(stutter[1]) else stutter[1]


def _swap_detail(text: str, marker: re.Match[str]) -> str | None:
    """Turn "Monday at 3, sorry, Tuesday" into "Tuesday at 3"."""
    start, end = max(0, marker.start() - 3 * _REACH), marker.end() + 2 * _REACH
    before, after = digits(text[start : marker.start()]), digits(text[marker.end() : end])
    said = [old for old in details(before) if not old.doubtful]
    for new in details(after):
        like = [old for old in said if _same_kind(old, new)]
        # A bare "no" or "actually" corrects only what follows at once or was just said.
        near = new.start < 12 or (like and len(before) - like[-1].end < 4)
        if new.start > _REACH or not (near or _SURE_CORRECTION.match(text, marker.start())):
            return None
        if like and not new.doubtful and all(old.value != new.value for old in like):
            old = like[-1]
            kept = before[: old.start] + new.text + before[old.end :].rstrip(" ,.")
            return text[:start] + _STUTTER.sub(_once, kept + after[new.end :]) + text[end:]
    return None


def _same_kind(old: Detail, new: Detail) -> bool:
    kinds = {old.kind, new.kind}
    return len(kinds) == 1 or kinds in ({"weekday", "relative"}, {"time", "number"})


def _restart(text: str, marker: re.Match[str]) -> str | None:
    """Turn "take the red one, I mean the blue one" into "take the blue one"."""
    if not _SURE_CORRECTION.match(text, marker.start()):
        return None
    before = text[: marker.start()].rstrip(" ,.").rsplit(maxsplit=9)
    repair = text[marker.end() :].lstrip(" ,.")
    if not (before and (opening := words(repair[:_REACH])[:2])):
        return None
    recent = range(len(before) - 1, max(len(before) - 7, -1), -1)
    for offset, word in enumerate(opening):
        for index in recent:
            if words(before[index]) == [word] and index >= offset:
                return " ".join([*before[: index - offset], repair])
    names = before[-1].istitle() and repair[0].isupper() and opening[0].split("'")[0] != "i"
    one_word = re.match(r"\w+(?:[,.]|$)", repair)
    return " ".join([*before[:-1], repair]) if names or one_word else None
