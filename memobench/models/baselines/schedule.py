"""Strategies for things to do and to attend, and for when they are."""

import re

from memobench.models.baselines.details import Detail, details, digits
from memobench.models.baselines.finding import Finding, cues
from memobench.models.baselines.negation import has_denial
from memobench.models.baselines.speech import affirmed, denied, plain, sentence, statements, trim
from memobench.packs.prompts import View
from memobench.text.words import content_stems

VERBS = """add|apply|arrange|ask|book|bring|buy|call|cancel|change|charge|chase|check|clean|clear
|collect|confirm|contact|cook|defrost|deliver|drop|email|empty|feed|fetch|file|fill|find|finish|fix
|get|give|go|hang|invite|lock|look|mail|make|measure|mend|message|move|order|pack|paint|pay|phone
|pick|post|prepare|print|put|read|register|renew|repair|replace|reply|return|review|ring|schedule
|sell|send|set|shut|sign|sort|start|submit|take|talk|tell|text|transfer|turn|update|wash|water
|write""".replace("\n", "")
REMIND = cues(
    """remind me(?: to| about| that)?, (?:set )?a reminder(?: to| for)?, remember to,
    (?:don't|do not|mustn't|can't) (?:let me )?forget(?: to)?, (?:nudge|ping|nag|buzz) me(?: to)?"""
)
DUTY = cues(
    """needs? to, (?:have|has|got|ought|supposed) to(?! say| admit), gotta, want to,
    (?:must|should)(?! be| have| say),
    (?:i'd|had) better, make sure(?: to)?, promised to, i'll, i will, (?:i'm|we're) (?:going )?to"""
)
OCCASION = cues(
    """appointment, meeting, interview, party, dinner, lunch, breakfast, coffee, drinks, lesson,
    class, concert, gig, show, match, game, wedding, funeral, ceremony, rehearsal, practice,
    session, inspection, visit, viewing, flight, conference, workshop, exam, test, check-?up,
    dentist, doctor, vet, haircut, reservation, festival, recital, reunion, fitting, hearing"""
)
EVENT = cues(f"{OCCASION.pattern}, booked, tickets?, seats, coming, confirmed, invited")
_COMMAND = re.compile(rf"(?:^|(?<=, )|(?<=then ))(?:please |just )?(?=(?:{VERBS}) )", re.I)
_WANTED = re.compile(r"^(?P<thing>.{3,60}?) (?:still )?(?:needs|wants) (?P<work>.+)", re.I)
_FIRST = cues("first, next, now, right away, today, only thing, still, left")
_LATER = cues(
    "eventually, later, some ?day, at some point, after that, afterwards, once, can wait, until"
)
_SETTLED = cues(
    """already, did that, done that, (?:all|it's|that's|is) (?:done|sorted), no need, no longer,
    (?:don't|doesn't) (?:need|have) to, never mind, fell through, no reminder, don't remind"""
)
_CALLED_OFF = cues(
    """cancell?ed, called off, (?:is|it's|are) off, postponed, not going, can't (?:go|make it),
    won't be (?:going|there), turned (?:it|them) down, fell through, declined, skipping"""
)
_REARRANGED = cues("instead, moved, rescheduled, rebooked, back on")
_PAST = cues(
    "yesterday, last (?:night|week|month|year|\\w+day), ago, used to, went, was, were, had"
)
_MEMORY = cues("used to, years (?:ago|on), when i was, back then, 19\\d\\d")
_HABIT = cues("always, usually")
_UNSURE = cues("maybe, might, perhaps, some ?time, some ?day, nothing(?:'s| is)? (?:fixed|booked)")
_LOOSE_DAY = cues(
    """(?:next|this) (?:week|weekend|month), (?:at|on|over) the weekend, end of the (?:week|month),
    in (?:an?|\\d+) (?:minute|hour|day|week|month)s?, every (?:day|morning|night|evening)"""
)
_DAY_PART = re.compile(r" (?:morning|afternoon|evening|night)\b", re.I)
_PHRASE_START = re.compile(r",|\b(?:an?|the|my|our|your|is|to|for|got|have|has)\b(?!')", re.I)
_QUALIFIER = re.compile(r" (?:with|for|at|of|in)(?: (?!is |and )[\w']+){1,4}", re.IGNORECASE)
_BARE_HOUR = re.compile(r"\b(?:at|around) (1[0-2]|[1-9])\b(?![.:]\d)", re.IGNORECASE)
_LEADS_TO_DATE = re.compile(
    r"(?:\b(?:is|on|at|for|by|the|this|next|around|about|of) ){0,12}$", re.I
)


def day_and_time(*texts: str) -> tuple[str | None, str | None]:
    """Each from the first of the texts that gives one."""
    days, times = (filter(None, map(spot, texts)) for spot in (_day, _time))
    return next(days, None), next(times, None)


def action_clause(view: View) -> Finding:
    """The statement that most sounds like something to do now."""
    said = statements(view.memo)
    best = max(reversed(said), key=_call_to_act)
    step = _in_context(_step(best), said, best)
    day, time = day_and_time(*said[said.index(best) :])
    return Finding(sentence(step, 25), None, step, day, time)


def reminder_cues(view: View) -> Finding:
    """Yes to a reminder that is asked for, or to a dated duty, unless it is then called off."""
    said = statements(view.memo)
    asked = [part for part in said if _live(REMIND, part)]
    owed = [part for part in said if _live(DUTY, part) or _COMMAND.match(part)]
    best = max(asked or owed, key=lambda part: any(day_and_time(part)), default=None)
    if best is None or _MEMORY.search(plain(view.memo)):
        return _NO
    later = said[said.index(best) :]
    day, time = day_and_time(*later)
    if not (asked or any(day_and_time(*said))) or _SETTLED.search(" ".join(later)):
        return _NO
    if not (day or time):
        day, time = day_and_time(*said)
    return _yes(_in_context(_undated(_step(best)), said, best), day, time)


def date_spotting(view: View) -> Finding:
    """Yes to a day with a time or an event word, unless it is past, unsure or called off."""
    said = statements(view.memo)
    dated = [part for part in said if any(day_and_time(part)) and not _PAST.search(part)]
    if not dated:
        return _NO
    best = max(reversed(dated), key=lambda part: sum(map(bool, day_and_time(part))))
    later = " ".join(said[said.index(best) :])
    day, time = day_and_time(best, *reversed(dated))
    if not (day and (time or EVENT.search(view.memo))):
        return _NO
    if _UNSURE.search(best) or _HABIT.search(best) or _MEMORY.search(plain(view.memo)):
        return _NO
    if _live(_CALLED_OFF, later) and not _REARRANGED.search(later):
        return _NO
    return _yes(_event(best, said), day, time)


def is_action(text: str) -> bool:
    return bool(_live(DUTY, text) or _COMMAND.match(text) or _WANTED.match(text))


_NO = Finding("No.", "no")


def _yes(what: str, day: str | None, time: str | None) -> Finding:
    what = sentence(what, 20)[:-1]
    when = Finding(day=day, time=time).when
    return Finding(f"Yes. {what}, {when}." if when else f"Yes. {what}.", "yes", what, day, time)


def _live(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return next(iter(affirmed(pattern, text)), None)


def _event(dated: str, said: list[str]) -> str:
    """What the dated statement is about, or else the nearest earlier one that names something."""
    upto = said[: said.index(dated) + 1]
    nearest = [_undated(part) for part in reversed(upto)]
    for part in nearest:
        if occasion := OCCASION.search(part):
            before = _PHRASE_START.split(part[: occasion.start()])[-1].split()[-4:]
            after = _QUALIFIER.match(part, occasion.end())
            return " ".join([*before, occasion[0]]) + (after[0] if after else "")
    named = (
        part for part in nearest if len(content_stems(part)) > 1 and not any(day_and_time(part))
    )
    return next(named, nearest[0])


def _in_context(step: str, said: list[str], part: str) -> str:
    """ "Send it" says little without the statement before it."""
    index = said.index(part)
    if index and len(content_stems(step)) < 3 and re.search(r"\b(?:it|them|him|her)\b", step):
        return f"{step} ({' '.join(said[index - 1].split()[:10])})"
    return step


def _call_to_act(part: str) -> float:
    wanted = 3 * bool(is_action(part) or _live(REMIND, part)) + bool(_FIRST.search(part))
    against = 3 * bool(_SETTLED.search(part) or _LATER.search(part)) + bool(_PAST.search(part))
    return wanted - against - has_denial(part) / 2 + min(len(content_stems(part)), 3) / 2


def _step(part: str) -> str:
    """The statement as a command: "I need to ring Ana" becomes "ring Ana"."""
    lead = _live(REMIND, part) or _live(DUTY, part) or _COMMAND.search(part)
    if lead and content_stems(step := part[lead.end() :]):
        return trim(step)
    return part


def _undated(part: str) -> str:
    text = digits(part)
    for detail in reversed(details(part)):
        if detail.kind != "number":
            end = part_of_day.end() if (part_of_day := _DAY_PART.match(text, detail.end)) else None
            # Searching all the text before each of many dates would be quadratic.
            near = max(detail.start - 100, 0)
            before = text[:near] + _LEADS_TO_DATE.sub("", text[near : detail.start], 1)
            text = before.rstrip(" ,") + text[end or detail.end :]
    return (
        trim(" ".join(_BARE_HOUR.sub("", _LOOSE_DAY.sub("", text)).split()).removeprefix("is "))
        or part
    )


def _standing(text: str, *kinds: str) -> list[Detail]:
    found = (detail for detail in details(text) if detail.kind in kinds)
    return [detail for detail in found if not denied(digits(text), detail.start)]


def _day(text: str) -> str | None:
    names = []
    if days := [day for day in _standing(text, "weekday", "relative") if day.value != "yesterday"]:
        day = days[-1]
        part = _DAY_PART.match(digits(text), day.end)
        name = day.value.title() if day.kind == "weekday" else day.text.lower()
        names.append(name + (part[0] if part else ""))
    dates, months = _standing(text, "date"), _standing(text, "month")
    if dates:
        names.append(f"the {dates[-1].text}")
    if months:
        names.append(("of " if dates else "in ") + months[-1].value.title())
    loose = _LOOSE_DAY.search(digits(text))
    return " ".join(names) or (loose[0] if loose else None)


def _time(text: str) -> str | None:
    """Unpunctuated speech hides where "at 3" ends, so a small number after "at" counts too."""
    if times := _standing(text, "time"):
        return times[-1].text
    bare = _BARE_HOUR.findall(digits(text))
    return bare[-1] if bare else None
