"""What is left of an answer without its think text, markdown and small talk."""

import json
import re
from dataclasses import dataclass

from memobench.text.words import WORD, sentences, tidy

_OPEN = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_CLOSE = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_MARKDOWN = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"^[ \t]*(?:```\w*|[-=*_|: ]{3,})[ \t]*$", ""),
        (r"^[ \t]*(?:(?:#{1,6}|[-*+•]|\d{1,2}[.)])[ \t]+(?=\S)|>[ \t]*)+", ""),
        (r"\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1"),
        (r"</?[a-zA-Z]+ ?/?>|<\|\w+\|>", " "),
        (r"[*`]+|~~|(?<!\w)_+|(?<!_)_+(?!\w)", ""),
        (r"^[ \t]*\||\|[ \t]*$", ""),
        (r"\|", ","),
        (r"[ \t]+", " "),
    )
]
_NUMBERED = re.compile(r"^\d{1,2}[.)] ", re.MULTILINE)
_GREETING = re.compile(
    r"(?:(?:sure(?: thing)?|of course|certainly|okay|ok|alright|all right|got it|understood|"
    r"hello|hi|hey|no problem|no worries|(?:great|good) (?:question|idea)|"
    r"(?:i'd be )?happy to help|"
    r"let's see|let me (?:think|see|check)|hmm+|well|thanks(?: for [\w ]{1,30})?)"
    r"\s*[!,.:—-]+\s*)+",
    re.IGNORECASE,
)
_ANNOUNCEMENT = re.compile(
    r"(?:here(?:'s| is| are| you go)|below is|i(?:'d| would) (?:ask|suggest|go with))"
    r"[^:\n.!?]{0,80}(?::(?!\d)|$)\s*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"\(?(?:(?:please |just )?let me know (?:if|whether|how|what you)|(?:i )?hope (?:this|that)|"
    r"(?:is there )?anything else|feel free|(?:would|do) you (?:like|want) (?:me to|another|any)|"
    r"want me to|shall i|good luck|happy to|if you(?:'d| would)? (?:like|need|want) "
    r"(?:any|more|me)|"
    r"i(?:'ve| have)? (?:removed|kept|cleaned|rewr|tidied|trimmed|dropped the filler)|i can also|"
    r"(?:this|that|the) (?:title|version|rewrite|question) "
    r"(?:captures|keeps|reflects|is|will|sums)|"
    r"thank(?:s| you)[.!]|best regards|sincerely)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Parts:
    """An answer without markdown: what comes before the answer proper, that, and what follows."""

    preamble: str
    body: str
    sign_off: str


def visible(text: str) -> str:
    """The text without its reasoning, be that closed, cut off, or opened by the chat template."""
    if "<" not in text or _is_json(text):
        return text.strip()
    *closed, last = _CLOSE.split(text)
    kept = ""
    for piece in closed:
        before, *opened = _OPEN.split(piece)
        kept = kept + before if opened else ""
    return (kept + _OPEN.split(last)[0]).strip()


def plain(text: str) -> str:
    """The text without markdown, tags and blank lines."""
    text = tidy(text)
    # With no other numbered line, "3. Opening it." starts with a number and is no list.
    numbers = _NUMBERED.findall(text)
    lead = numbers[0] if len(numbers) == 1 and text.startswith(numbers[0]) else ""
    text = text.removeprefix(lead)
    for pattern, replacement in _MARKDOWN:
        text = pattern.sub(replacement, text)
    text = lead + text
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())


def parts(text: str) -> Parts:
    """Split plain text. An answer that is all small talk is its own body."""
    preamble: list[str] = []
    sign_off: list[str] = []
    lines: list[str] = []
    for line in text.splitlines():
        kept: list[str] = []
        for sentence in sentences(line):
            if (lines or kept) and _SIGN_OFF.match(sentence):
                sign_off.append(sentence)
                continue
            for pattern in (_ANNOUNCEMENT,) if lines or kept else (_GREETING, _ANNOUNCEMENT):
                if found := pattern.match(sentence):
                    preamble.append(found[0].strip())
                    sentence = sentence[found.end() :]
            if sentence:
                kept.append(sentence)
        if kept:
            lines.append(" ".join(kept))
    body = "\n".join(lines)
    return Parts(" ".join(preamble), body if WORD.search(body) else text, " ".join(sign_off))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
