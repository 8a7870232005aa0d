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
    r"\b(?!(?:going|needs?|has|is|was|we|it|he|she|that|there|who|someone|\w+ed)\b)(\w+)"
    r"(?:'ll|'s going to| will| is going to| to| needs to| has to| should| said s?he'd| agreed to"
    r"| offered to| (?:has|gets|takes|owes us)(?= the)|(?:'s| is)(?: also)?(?: on|(?= \w+ing))) ",
    re.IGNORECASE,
)
_GIVEN = re.compile(r"(.+) (?:is with|(?:is|are) down to|goes to|that's) (\w+)$")
_UNDONE = cues("not, no, won't, don't, can't, maybe, might, if")
_TOPICS = {
    "work": """boss, manager, clients?, meeting, office, deadline, report, shift, colleague,
        project, job, raise, promotion, hires?, branch, team, payroll, conference, deck""",
    "family": """mum, mom, dad, mother, father, sister, brother, son, daughter, kids?, children,
        aunt, uncle, cousins?, grand?(?:ma|pa|dad|parents)?, wife, husband""",
    "health": """doctor, dentist, pain, pills?, prescription, clinic, physio, blood, hospital,
        tooth, knee, fever, cough, swollen, jabs?, vaccines?, asthma, cholesterol""",
    "money": """pay, bills?, bank, tax, loan, lend\\w*, rent, owes?, refund, budget, savings,
        pounds, dollars, overdraft, mortgage, pension, raise, fees?""",
    "home": """kitchen, roof, boiler, garden, plumber, leak\\w*, paint\\w*, bathroom, house, flat,
        carpet, loft, gutters?, mould, sofa""",
    "travel": "flights?, hotel, trip, passport, airport, holiday, visa, ferry, camping, abroad",
    "food": """recipe, cook\\w*, bake, breakfast, dinner, lunch, restaurant, oven, sauce, soup,
        toast, flour, onions?, lentils, fish""",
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
        before, *rest = _PROMISE.split(part)
        found = list(zip(rest[::2], rest[1::2], strict=True))
        if not found and (given := _GIVEN.match(part)):
            found = [(given[2], given[1])]
        if _UNDONE.search(before):
            taken_back = content_stems(part)
            kept, found = [one for one in kept if not content_stems(one[1]) & taken_back], []
        for owner, action in found:
            kept = [one for one in kept if len(content_stems(one[1]) & content_stems(action)) < 2]
            if not _UNDONE.match(action):
                kept.append((owner.capitalize(), action.strip()))
    return Finding("\n".join(f"{owner}: {action}" for owner, action in kept))


def topic_tags(view: View) -> Finding:
    """Every label whose name, or a common word of whose topic, the memo affirms."""
    patterns = {
        label: cues(", ".join(filter(None, (re.escape(label), _TOPICS.get(label.lower())))))
        for label in view.choices
    }
    return Finding(", ".join(label for label, cue in patterns.items() if affirmed(cue, view.memo)))
