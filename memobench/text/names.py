"""Names of people and places, as far as capital letters give them away."""

import re

from memobench.text.details import MONTHS, WEEKDAYS
from memobench.text.words import WORD, is_content, sentences, word_set

# Capitalised, but another word says the same.
_NOT_NAMES = {*WEEKDAYS, *MONTHS} | word_set(
    """mon tue tues wed weds thu thur thurs fri sat sun jan feb mar apr jun jul aug sep sept oct nov
    dec mr mrs ms miss dr doctor prof professor st mum mom mam mother dad father grandma grandpa
    gran granny grandad granddad nan nana aunt auntie uncle wi wifi god"""
)
_TITLED = re.compile(r"\b(?:Dr|Mrs?|Ms|Prof)\.? ([A-Z][a-z]+)")
_QUOTED = re.compile(r'"[^"]*"')
# Before a number it is a label, as in "Room 4".
_CAPITALISED = re.compile(r"(?<=[\w.] )[A-ZÀ-Þ][a-zß-ÿ]+\b(?! \d)")


def names(text: str) -> list[str]:
    """Capitalised words inside sentences. Capitals in a heading or quotation tell nothing."""
    found = []
    for sentence in sentences(_QUOTED.sub(",", text)):
        for part in sentence.split(":"):
            if not _is_heading(part):
                found += _CAPITALISED.findall(part)
        found += _TITLED.findall(sentence)
    return [name for name in dict.fromkeys(found) if may_be_name(name)]


def _is_heading(text: str) -> bool:
    """A heading has a capital on every word that carries meaning."""
    said = WORD.findall(text)
    small = [word for word in said if word.islower()]
    if any(map(is_content, small)):
        return False
    # With a full stop it takes a longer run of capitals: "Ring Mrs Okafor." is a sentence.
    return not text.endswith(".") or (len(said) > 4 and len(small) < len(said) / 5)


def may_be_name(word: str) -> bool:
    return word.istitle() and is_content(word.lower()) and word.lower() not in _NOT_NAMES
