"""Strategies that reply with words taken from the memo."""

import re
from collections import Counter

from memobench.models.baselines.details import details
from memobench.models.baselines.finding import Finding, cues
from memobench.models.baselines.schedule import OCCASION, VERBS, day_and_time, is_action
from memobench.models.baselines.speech import affirmed, lines, plain, sentence, statements
from memobench.packs.prompts import View
from memobench.text.words import content_stems, is_content, stem, word_set, words

# Frequent in speech, and never what a memo is about.
_EMPTY = word_set(
    """actually anyway okay ok right well like maybe perhaps quite thing things stuff bit lot get
    got getting go goes going gone went come came said say says think thought know need needs want
    wants quick sorry fine good nice today tomorrow tonight morning always every whatever way back
    make put take keep remember remind usual single"""
)
_SUBJECT = cues(
    """(?:is|it's|thinking|thoughts?|note) about, ideas?, notes? (?:on|for|from), list (?:of|for),
    plan for, for my, that's (?:the|my|how)"""
)
_SCENE = cues(
    """(?:walking|driving|sitting|standing|waiting) (?:back|home|in|on|at|to|outside), quick one,
    sorry about, walk home, (?:on|in) the (?:bus|train|tram|car|way), by the way"""
)
_DANGER = cues(
    """danger\\w*, unsafe, fire, smoke, gas, leak\\w*, flood\\w*, allerg\\w+, blood, bleed\\w*,
    pain, chest, breath\\w*, fever, poison\\w*, hospital, injur\\w+, medic\\w+, pills, brakes,
    stolen, fraud, hacked, evict\\w*, court, sparks?, sparking, burn\\w*, collaps\\w+, emergency"""
)
_STAKES = cues(
    """deadline, due, overdue, expir\\w+, runs? out, closes, last (?:day|chance), cancel\\w*, lose,
    lost, fail\\w*, broken, wrong, missing, unless, or else, otherwise, penalty, about to, midnight,
    today, tonight, tomorrow, haven't, hasn't, passport, contract, bank, account, rent"""
)
_STRESS = cues("urgent\\w*, asap, important, critical, vital, serious, priority, main thing, must")
_TRIFLE = cues("no rush, can wait, at some point, whenever, might, maybe, a (?:bit|little), fine")
_OUTCOME = cues(
    """decided, agreed, found, turns out, reason, because, problem, going to, will, \\w+'ll,
    (?:has|have|need|needs) to, next"""
)
_VAGUE_AMOUNT = re.compile(r"\b(?:some|a few|several) (\w+s(?: of \w+)?)\b", re.IGNORECASE)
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
_ACTION = re.compile(
    rf"\b(?:{VERBS})(?! is)(?: [\w']+){{1,6}}?"
    r"(?= (?:on|at|by|for|and|tomorrow|today|tonight)\b|,|$)",
    re.IGNORECASE,
)
_ASKING = {
    slot: question
    for slots, question in {
        "where,place,address": "Where",
        "time": "What time",
        "day,date,when": "Which day",
        "who,name": "Who",
        "how much,price,amount": "How much",
        "how many": "How many",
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
        heading = f"{said[index]}:".lower() in view.memo.lower()
        return min(len(stems), 3) + min(repeats, 2) / 2 + 2 * (announced or heading) - index / 3

    best = max(range(len(said)), key=weight)
    own = _telling(said[best])
    spelled = {
        stem(word): word for word in own + (_telling(" ".join(said)) if len(own) < 2 else [])
    }
    title = list(spelled.values())
    return Finding(" ".join(word.capitalize() for word in title[:7]) or "Voice memo")


def strip_filler(view: View) -> Finding:
    return Finding(" ".join(sentence(line) for line in lines(view.memo)))


def first_sentence(view: View) -> Finding:
    return Finding(sentence(_on_topic(lines(view.memo))[0], 30))


def urgent_clause(view: View) -> Finding:
    """The statement with most at stake. Harm outweighs a deadline, which outweighs "urgent"."""

    def weight(part: str) -> float:
        danger, stakes, stress = (len(affirmed(cue, part)) for cue in (_DANGER, _STAKES, _STRESS))
        length = min(len(content_stems(part)), 10) / 5
        return 3 * danger + 2 * stakes + stress + length - 2 * len(_TRIFLE.findall(part))

    best, whole = max(statements(view.memo), key=weight), lines(view.memo)
    # The rest of a short sentence is usually the reason, unless that sentence is the whole memo.
    around = [line for line in whole if best in line and len(line.split()) <= 25]
    return Finding(sentence(around[0] if around and len(whole) > 1 else best, 30))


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
    parts = [said[topic], "; ".join(said[index] for index in rest)]
    return Finding(" ".join(sentence(part, 28) for part in parts if part))


def missing_slot(view: View) -> Finding:
    """Ask for what the speaker admits to lacking, else for the first empty slot."""
    text = plain(view.memo)
    day, time = day_and_time(text)
    amounts = [one for one in details(text) if one.kind == "number" and not one.doubtful]
    if admitted := _ADMITTED.search(text):
        question = _about(_ASKING[admitted["slot"].lower()], view.memo)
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
    """The question, tied to the memo's action or occasion if it has one."""
    if asking == "How many":
        return "How many do you need"
    if asking in ("Who", "How much"):
        return f"{asking} is it" + (" with" if asking == "Who" else "")
    for part in filter(is_action, statements(memo)):
        if action := _ACTION.search(part):
            step = re.sub(r"\b(?:my|our)\b", "your", action[0][0].lower() + action[0][1:])
            return f"{asking} do you need to {step}"
    occasion = OCCASION.search(memo)
    return f"{asking} is {f'the {occasion[0].lower()}' if occasion else 'it'}"


def _telling(text: str) -> list[str]:
    return [word for word in words(text) if is_content(word) and word not in _EMPTY]


def _on_topic(said: list[str]) -> list[str]:
    """Without remarks on where the speaker is."""
    return [part for part in said if not _SCENE.search(part) or len(part) > 80] or said
