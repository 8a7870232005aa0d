"""Strategies whose answer is a list: things to buy, action items, and tags."""

import re

from memobench.models.baselines.finding import Finding, cues
from memobench.models.baselines.speech import affirmed, lines, trim
from memobench.packs.prompts import View
from memobench.text.words import content_stems

_JOINT = re.compile(r"[,;:]|\b(?:and|also|plus|then|but)\b", re.IGNORECASE)
_WANTED = cues(
    """need(?: to (?:get|buy))?, get, buy, grab, pick up, add, out of, low on, want, groceries,
    shopping(?: list)?, list"""
)
_UNWANTED = cues(
    """no, not, don't(?: need| get)?, forget, skip, scratch, cross off, drop, lose, instead of,
    (?:we|i)(?:'ve| have| already have| still have)(?: got)?, there's, plenty of, enough"""
)
_SWAP = cues("instead, make (?:that|it)")
_TALK = cues("i, we, it, they, he, she, you, is, are, was, that, this, wait, actually, sorry")
_PROMISE = re.compile(
    r"(\w+)(?:'ll|'s going to| will| is going to| to| needs to| has to| should| said s?he'd"
    r"| agreed to| offered to| volunteered to| is(?= \w+ing)) (.+)"
)
_UNDONE = cues("not, won't, don't, can't, already, maybe, might, if, no need, someone, we, it")
_TOPICS = {
    "work": "boss, manager, client, meeting, office, deadline, report, shift, colleague, project",
    "family": "mum, mom, dad, sister, brother, son, daughter, kids?, aunt, uncle, gran\\w*, wife",
    "health": "doctor, dentist, pain, pills?, prescription, clinic, physio, blood, sick, hospital",
    "money": "pay, bills?, bank, tax, loan, rent, owe, refund, budget, savings, pounds, dollars",
    "home": "kitchen, roof, boiler, garden, plumber, leak\\w*, paint\\w*, bathroom, house, flat",
    "travel": "flights?, hotel, trip, passport, train, airport, holiday, visa, ferry",
    "food": "recipe, cook\\w*, bake, dinner, lunch, restaurant, oven, sauce, soup",
}


def shopping_items(view: View) -> Finding:
    """Short phrases, less those that a later "we have" or "skip" takes back."""
    kept: list[str] = []
    for part in (trim(p.strip()) for line in lines(view.memo) for p in _JOINT.split(line)):
        *before, after = _UNWANTED.split(part)
        if before:
            kept = [item for item in kept if not content_stems(item) & content_stems(after)]
            part = before[0]
        elif _SWAP.search(part):
            kept, part = kept[:-1], _SWAP.sub("", part)
        item = _WANTED.split(part)[-1].strip(" .")
        if content_stems(item) and len(item.split()) <= 5 and not _TALK.search(item):
            kept.append(item)
    return Finding(", ".join(kept))


def promised_actions(view: View) -> Finding:
    """Each "NAME will ..." that is not denied. A later promise of the same thing replaces it."""
    kept: list[tuple[str, str]] = []
    for part in (part for line in lines(view.memo) for part in _JOINT.split(line)):
        if (promise := _PROMISE.search(part)) and not _UNDONE.search(part[: promise.start(2) + 4]):
            stems = content_stems(promise[2])
            kept = [one for one in kept if len(content_stems(one[1]) & stems) < 2]
            kept.append((promise[1].capitalize(), promise[2].strip()))
    return Finding("\n".join(f"{owner}: {action}" for owner, action in kept))


def topic_tags(view: View) -> Finding:
    """Every label whose name, or a common word of whose topic, the memo affirms."""
    patterns = {
        label: cues(", ".join(filter(None, (re.escape(label), _TOPICS.get(label.lower())))))
        for label in view.choices
    }
    return Finding(", ".join(label for label, cue in patterns.items() if affirmed(cue, view.memo)))
