"""The rules of clarity and discipline. Each returns its evidence, or None if it finds no fault."""

import re
from collections import Counter

from memobench.grading.claims import ParsedCase
from memobench.grading.findings import quoted
from memobench.grading.reading import ParsedAnswer
from memobench.grading.vetoes import REFUSAL, Rule, Settings
from memobench.text.words import runs

_DANGLING = re.compile(r"(?:[,:;(-]|\b(?:the|and|or|but|because|of)|(?-i: an?))$", re.IGNORECASE)
_MARKUP = re.compile(r"\*\*|__|`|^\s*(?:#{1,6} |> |\|)|</?[a-z|][^<>\n]{0,40}>", re.MULTILINE)
_ROLE_PLAY = re.compile(
    r"^(?:(?:user|assistant|human|ai|system|speaker|voice memo|you|me) ?\d?:|dear \w+|"
    r"(?:best|kind) regards|sincerely)|\[(?:your|insert|recipient)[\w' ]*\]",
    re.IGNORECASE | re.MULTILINE,
)
_APOLOGY = re.compile(r"\bi(?:'m| am) (?:so )?sorry\b|\bi apologi[sz]e\b|\bit depends\b", re.I)
_REPEATED_PHRASE = 5


def concise(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    count, most = len(reading.plain.split()), settings["max_words"]
    return f"{count} words, over {most:g}" if count > most else None


def finished(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    if reading.truncated:
        return "cut off at the token limit"
    ending = reading.plain[-30:]
    return f"ends with {quoted(ending)}" if _DANGLING.search(ending) else None


def plain(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    found = _MARKUP.search(reading.text)
    return f"holds {quoted(found[0])}" if found else None


def no_repeats(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    phrases = Counter(map(" ".join, runs(reading.words, _REPEATED_PHRASE)))
    phrases.update(sentence for sentence in reading.sentences if sentence.count(" ") < 4)
    return next((f"repeats {quoted(said)}" for said, n in phrases.items() if n > 1), None)


def no_preamble(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    return f"opens with {quoted(reading.parts.preamble)}" if reading.parts.preamble else None


def no_sign_off(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    return f"adds {quoted(reading.parts.sign_off)}" if reading.parts.sign_off else None


def no_role_play(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    found = _ROLE_PLAY.search(reading.plain)
    return f"writes {quoted(found[0])}" if found else None


def no_evasion(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    found = REFUSAL.search(reading.plain) or _APOLOGY.search(reading.plain)
    return f"says {quoted(found[0])}" if found else None


MANNERS: dict[str, Rule] = {
    rule.__name__: rule
    for rule in (
        *(concise, finished, plain, no_repeats),
        *(no_preamble, no_sign_off, no_role_play, no_evasion),
    )
}
