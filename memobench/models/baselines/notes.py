"""Strategies that reply with words taken from the memo."""

import re
from collections import Counter

from memobench.models.baselines.finding import Finding, cues
from memobench.models.baselines.schedule import VERBS, day_and_time, is_action
from memobench.models.baselines.speech import lines, plain, sentence, statements
from memobench.packs.prompts import View
from memobench.text.details import details
from memobench.text.negation import denied_at
from memobench.text.words import content_stems, is_content, stem, word_set, words

# Frequent in speech, and never what a memo is about.
_EMPTY = word_set(
    """actually anyway okay ok right well like maybe perhaps quite thing things stuff bit lot get got
    getting go goes going gone went come came said say says think thought know need needs want wants
    quick sorry fine good nice today tomorrow tonight morning always every whatever way back make
    put take keep remember remind usual single two three"""
)
_SUBJECT = cues("about, idea(?: for)?, notes? (?:on|for|from), list (?:of|for), plan for, for my")
_SCENE = cues(
    """(?:walking|driving|sitting|standing|waiting) (?:back|home|in|on|at|to|outside), quick one,
    sorry about, (?:on|in) the (?:bus|train|tram|car|way), by the way"""
)
_DANGER = cues(
    """danger\\w*, unsafe, fire, smoke, gas, leak\\w*, flood\\w*, allerg\\w+, blood, bleed\\w*, pain,
    chest, breath\\w*, fever, poison\\w*, hospital, injur\\w+, medic\\w+, pills, brakes, stolen,
    fraud, hacked, evict\\w*, court, sparks?, sparking, burn\\w*, collaps\\w+, emergency"""
)
_STAKES = cues(
    """deadline, due, overdue, expir\\w+, runs? out, closes, last (?:day|chance), cancel\\w*, lose,
    lost, fail\\w*, broken, wrong, missing, unless, or else, otherwise, penalty, about to, midnight,
    today, tonight, tomorrow, haven't, hasn't, passport, contract, bank, rent"""
)
_STRESS = cues("urgent\\w*, asap, important, critical, vital, serious, priority, main thing, must")
_TRIFLE = cues("no rush, can wait, at some point, whenever, might, maybe, a (?:bit|little), fine")
_OUTCOME = cues(
    """decided, agreed, found, turns out, reason, because, problem, going to, will, \\w+'ll,
    (?:has|have|need|needs) to, next"""
)
_VAGUE_AMOUNT = re.compile(r"\b(?:some|a few|several|more) ((?:\w+ of )?\w+s)\b", re.IGNORECASE)
_VAGUE_THING = re.compile(r"\b(?:one of (?:the|my|our)|which) (?:\d+ |other )?(\w+)", re.IGNORECASE)
_MONEY = cues("pay, transfer, cheque, check for, owe, deposit, invoice, refund, money, tip")
_PRICED = re.compile(r"[$£€]|\d (?:pounds?|dollars?|euros?|quid|bucks)", re.IGNORECASE)
_SOMEONE = cues("someone, somebody, that (?:guy|man|woman|person), what's (?:his|her) name")
_SOMETHING = cues("something, (?:the|that) thing, thingy, whatsit")
_GATHERING = cues(
    "meet\\w*, deliver\\w*, drop\\w* off, pick\\w* up, collect\\w*, lunch, dinner, party"
)
_PLACE = re.compile(r"\b(?:at|in|to|from|outside) (?:the (?!morning|\d)|my |our |[A-Z])")
_ADMITTED = re.compile(
    r"""(?:n't|\bnot|\bnever|\bno\ idea|\bforg[eo]t\w*)\ (?:\w+\ ){0,3}?
    (?P<slot>where|place|address|time|day|date|when|who|name|how\ much|price|amount|how\ many)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_ASKING = {
    slot: question
    for slots, question in {
        "where,place,address": "Where is it",
        "time": "What time is it",
        "day,date,when": "Which day is it",
        "who,name": "Who is it",
        "how much,price,amount": "How much is it",
        "how many": "How many are needed",
    }.items()
    for slot in slots.split(",")
}


def keywords(view: View) -> Finding:
    """A title of the telling words: those repeated, early, or announced as the subject."""
    said = _on_topic(statements(view.memo))
    counts = Counter(stem(word) for part in said for word in _telling(part))

    def weight(index: int) -> float:
        stems = {stem(word) for word in _telling(said[index])}
        repeats = sum(counts[word] > 1 for word in stems)
        announced = bool(_SUBJECT.search(said[index]))
        return min(len(stems), 4) + min(repeats, 2) + 2 * announced - index / 2

    best = max(range(len(said)), key=weight)
    title = list(dict.fromkeys(_telling(said[best])))
    if len(title) < 3:
        title = list(dict.fromkeys(title + _telling(" ".join(said))))
    return Finding(" ".join(word.capitalize() for word in title[:7]) or "Voice memo")


def strip_filler(view: View) -> Finding:
    return Finding(" ".join(sentence(line) for line in lines(view.memo)))


def first_sentence(view: View) -> Finding:
    return Finding(sentence(_on_topic(lines(view.memo))[0], 30))


def urgent_clause(view: View) -> Finding:
    """The statement with most at stake. Harm outweighs a deadline, which outweighs "urgent"."""

    def weight(part: str) -> float:
        danger, stakes, stress = (
            sum(not denied_at(part, cue.start()) for cue in pattern.finditer(part))
            for pattern in (_DANGER, _STAKES, _STRESS)
        )
        length = min(len(content_stems(part)), 10) / 5
        return 3 * danger + 2 * stakes + stress + length - 2 * len(_TRIFLE.findall(part))

    return Finding(sentence(max(statements(view.memo), key=weight), 30))


def key_sentences(view: View) -> Finding:
    """Two sentences: the most central statement, then the two that most sound like an outcome."""
    said = _on_topic(statements(view.memo))
    counts = Counter(stem(word) for part in said for word in _telling(part))

    def centrality(index: int) -> float:
        stems = {stem(word) for word in _telling(said[index])}
        return sum(counts[word] for word in stems) / (len(stems) + 4)

    def outcome(index: int) -> float:
        part = said[index]
        return centrality(index) + bool(_OUTCOME.search(part)) + any(day_and_time(part))

    topic = max(range(len(said) // 3 + 1), key=centrality)
    rest = sorted(sorted(set(range(len(said))) - {topic}, key=outcome)[-2:])
    parts = [said[topic], ", and ".join(said[index] for index in rest)]
    return Finding(" ".join(sentence(part, 28) for part in parts if part))


def missing_slot(view: View) -> Finding:
    """Ask for what the speaker admits to lacking, else for the first empty slot."""
    text = plain(view.memo)
    day, time = day_and_time(text)
    amounts = [one for one in details(text) if one.kind == "number" and not one.doubtful]
    if admitted := _ADMITTED.search(text):
        question = _ASKING[admitted["slot"].lower()]
    elif vague := _VAGUE_THING.search(text):
        question = f"Which {vague[1].removesuffix('s')} do you mean"
    elif vague := _VAGUE_AMOUNT.search(text):
        question = f"How many {vague[1]} do you need"
    elif _SOMEONE.search(text):
        question = "Who do you mean"
    elif _SOMETHING.search(text):
        question = "What is the thing you need"
    elif _MONEY.search(text) and not (amounts or _PRICED.search(text)):
        question = "How much do you need to pay"
    elif not day:
        question = _about("Which day", view.memo)
    elif not time:
        question = _about("What time", view.memo)
    elif _GATHERING.search(text) and not _PLACE.search(text):
        question = _about("Where", view.memo)
    else:
        question = _about("Who" if _PLACE.search(text) else "Where", view.memo)
    return Finding(f"{question}?")


def _about(asking: str, memo: str) -> str:
    """The question, tied to the memo's first action or else its opening words."""
    said = statements(memo)
    part = next(filter(is_action, said), said[0])
    ends = r"(?= (?:on|at|by|for|and|tomorrow|today|tonight)\b|,|$)"
    if action := re.search(rf"\b(?:{VERBS})(?: [\w']+){{1,5}}?{ends}", part, re.IGNORECASE):
        step = re.sub(r"\b(?:my|our)\b", "your", action[0][0].lower() + action[0][1:])
        return f"{asking} do you need to {step}" + (" with" if asking == "Who" else "")
    topic = " ".join(_telling(part)[:2])
    return f"{asking} is {f'the {topic}' if topic else 'it'}" + (" with" if asking == "Who" else "")


def _telling(text: str) -> list[str]:
    return [word for word in words(text) if is_content(word) and word not in _EMPTY]


def _on_topic(said: list[str]) -> list[str]:
    """Without remarks on where the speaker is."""
    return [part for part in said if not _SCENE.search(part) or len(part) > 80] or said
