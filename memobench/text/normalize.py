"""Days, times and amounts in one written form, however they were spoken or abbreviated.

text2num reads the number words. No maintained library rewrites clock times, prices and dates
inside running text, so those are the table below. What it leaves alone is left to the judge.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from memobench.text.numbers import in_digits
from memobench.text.words import MONTHS, WEEKDAYS, tidy

_MONTH = "|".join(MONTHS)
_SHORT_MONTH = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
_NUMBER = r"(?<![\d.,:])\d{1,12}(?:\.\d{1,4})?"
_AT = r"\b(at|by|until|till|before|after|from|around) "
_SCALES = {"k": 1e3, "grand": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9, "dozen": 12}
_CURRENCIES = {"dollar": "$", "buck": "$", "quid": "£", "euro": "€"}
_MINUTES = {"half": 30, "quarter": 15}
_DIGIT_GROUPS = re.compile(r"(?<![\d.,:])\d{1,4}[:.]?\d\d\b")
_SPOKEN_PAIR = re.compile(rf"(?:{_AT})?(?<![\d.,:/])(\d\d?) (\d\d)\b(?![:./%]\d| \d)", re.I)
_PLURAL = re.compile(r" [a-z]{3,}s\b")
_CLOCK_DIGITS = re.compile(rf"{_AT}([01]?\d(?=\.)|1[3-9]|2[0-3])\.?([0-5]\d)\b(?!%)", re.I)
_SLASH_DATE = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)\b(?!/)")
_ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:T(\d\d:\d\d)(?::\d\d)?Z?|\b)", re.I)
_TIME_OR_DATE = re.compile(rf"\b(\d\d?(?::\d\d| pm)|({_MONTH.title()})\b(?: \d\d?\b)?)")

Rewrite = str | Callable[[re.Match[str]], str]


def _table(*rows: tuple[str, Rewrite]) -> list[tuple[re.Pattern[str], Rewrite]]:
    return [(re.compile(pattern, re.IGNORECASE), rewrite) for pattern, rewrite in rows]


def _in_full(short: str, names: tuple[str, ...]) -> str:
    return next(name for name in names if name[:3] == short[:3].lower()).title()


def _around_the_hour(found: re.Match[str]) -> str:
    minutes, hour = _MINUTES.get(found[1].lower()) or int(found[1]), int(found[3])
    if found[2].lower() in ("past", "after"):
        return f"{hour}:{minutes:02}"
    return f"{hour - 1 or 12}:{60 - minutes}"


_SCALED = (
    rf"({_NUMBER}) ?({'|'.join(_SCALES)})\b",
    lambda m: f"{float(m[1]) * _SCALES[m[2].lower()]:.0f}",
)
# What text2num would misread.
_WORDS = _table(
    (r"(?<=\d),(?=\d{3}\b)", ""),
    _SCALED,
    (r"\bo clock\b", "o'clock"),
    (r"\b(\d+|five|ten|fifteen|thirty|sixty|ninety)[ -]second\b(?!-)", r"\1 seconds"),
    (r"\ba (?=hundred|thousand|million)", "one "),
    (r"(?<=[a-z])-(?=oh\b|fifteen|twenty|thirty|forty|fifty)", " "),
    (r"\boh[ -](?=one|two|three|four|five|six|seven|eight|nine)", "zero "),
)
_AMOUNTS = _table(
    (rf"\bfirst(?= of (?:{_MONTH}))|(?<=on the )first(?= at|[.,]|$)", "1st"),
    (r"(?<![\d.,:])\d(?: \d\b(?![:.]\d)){2,20}", lambda m: m[0].replace(" ", "")),
    (r"\bone(?= (?:and a half|[ap]\.? ?m\b|o'? ?clock|dollar|hour|minute|day|week|percent))", "1"),
    (r"\b(at|past|to) one\b(?! (?:of|point|time))", r"\1 1"),
    (r"\bhalf an hour\b", "30 minutes"),
    (r"\b(?:a )?quarter of an hour\b", "15 minutes"),
    (r"\ban? (hour|day|week|month|year) and a half\b", r"1.5 \1s"),
    (r"\b(\d{1,3}) and a half 10(0{2,8})\b", r"\g<1>5\2"),
    (r"(?<=\d) and a half\b", ".5"),
    (r"\bhalf a dozen\b", "6"),
    (r"\ba (?=dozen|grand\b(?! \w))", "1 "),
    _SCALED,
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (r"(?<=\d) ?(?:per ?cent\b|%)", "%"),
    (
        rf"({_NUMBER}) ({'|'.join(_CURRENCIES)})s?\b(?: (?:and )?(\d\d?) cents?\b)?",
        lambda m: _CURRENCIES[m[2].lower()] + m[1] + (f".{m[3]:0>2}" if m[3] else ""),
    ),
    (r"\b(\d\d?) cents?\b", lambda m: f"$0.{m[1]:0>2}"),
    (r"(?<=\d) ?mins?\b", " minutes"),
    (r"(?<=\d) ?hrs?\b", " hours"),
)
_DAYS_AND_TIMES = _table(
    (r"(?<=\d) ?([ap])\.? ?m\b(?:\.(?! (?-i:[A-Z])|$))?", lambda m: f" {m[1].lower()}m"),
    (
        r"\b(?:a )?(half|quarter|5|10|20|25)(?: minutes)? (past|after) (1[0-2]|[1-9])\b",
        _around_the_hour,
    ),
    (r"\b(?:a )?(quarter|(?<=at )(?:5|10|20|25)) (to|till?) (1[0-2]|[1-9])\b", _around_the_hour),
    (r"\bhalf (1[0-2]|[1-9])\b", r"\1:30"),
    (r"\b(\d\d?)\.([0-5]\d)(?= [ap]m\b)", r"\1:\2"),
    (rf"{_AT}(0\d)\.?([0-5]\d)\b(?! \d)", r"\1 \2:\3"),
    (r"(?<![\d:])(1[3-9]|2[0-3]):([0-5]\d)\b(?: pm\b)?", lambda m: f"{int(m[1]) - 12}:{m[2]} pm"),
    (
        r"(?<![\d:])0(\d):([0-5]\d)\b(?: ([ap]m)\b)?",
        lambda m: f"{int(m[1]) or 12}:{m[2]} {m[3] or 'am'}",
    ),
    (r"(?<=\d)(?:[:.]00\b| ?o'?clock\b)", ""),
    # One or two in the morning may be a dose.
    (
        rf"({_AT}\d|[3-9]|\d\d) in the (morning|afternoon|evening)\b",
        lambda m: m[1] + (" am" if m[3][0] in "mM" else " pm"),
    ),
    (r"\b(?:12 )?(?:noon|midday)\b", "12 pm"),
    (
        r"\b(?:mon|tues?|weds?|thu(?:rs?)?|fri|(?-i:Sat|Sun)(?=\W{0,3}(?:$|\d|at )))\b",
        lambda m: _in_full(m[0], WEEKDAYS),
    ),
    (r"\b(?:tmrw?|tmw)\b", "tomorrow"),
    (
        rf"\b(?:the )?(\d\d?)(?:(?:st|nd|rd|th)(?: of)?)? ({_MONTH}|{_SHORT_MONTH})\b"
        r"(?<!\d (?-i:may))(?! \d\d?\b)",
        r"\2 \1",
    ),
    (
        rf"\b({_MONTH}|{_SHORT_MONTH})\.? (?:the )?(\d\d?)(?:st|nd|rd|th)?\b",
        lambda m: f"{_in_full(m[1], MONTHS)} {m[2]}",
    ),
)


def normalize(text: str, beside: str = "") -> str:
    """`beside` is the text that this one is compared with. It settles what has several readings:
    "two fourteen" is 2:14, 2.14 or 214; 3/4 is a date, and "at 3.40" a time, only if it says so."""
    # Below the threshold a number that stands alone stays a word, as in "the blue one".
    digits = _rewritten(in_digits(_rewritten(tidy(text), _WORDS), threshold=1.5), _AMOUNTS)
    digits = _SPOKEN_PAIR.sub(lambda found: _pair(found, text, beside), digits)
    digits = _CLOCK_DIGITS.sub(lambda found: _clock_time(found, beside), digits)
    digits = _SLASH_DATE.sub(lambda found: _date(found, beside), digits)
    digits = _ISO_DATE.sub(lambda found: _iso_date(found, beside), digits)
    return _rewritten(digits, _DAYS_AND_TIMES)


def _rewritten(text: str, table: list[tuple[re.Pattern[str], Rewrite]]) -> str:
    for pattern, rewrite in table:
        text = pattern.sub(rewrite, text)
    return text


@lru_cache(maxsize=8)
def _digit_groups(text: str) -> dict[str, str]:
    return {re.sub(r"\D", "", form): form for form in reversed(_DIGIT_GROUPS.findall(text))}


@lru_cache(maxsize=8)
def _times_and_dates(text: str) -> set[str]:
    """With the month of each date by itself too."""
    return {value for found in _TIME_OR_DATE.findall(normalize(text)) for value in found if value}


@lru_cache(maxsize=8)
def _years(text: str) -> set[str]:
    """The year of an ISO date keeps its hyphen."""
    return set(re.findall(r"\b(?:19|20)\d\d\b(?:-(?=\d\d-))?", text))


def _pair(found: re.Match[str], source: str, beside: str) -> str:
    at, first, second = found.groups()
    written = _digit_groups(beside).get(first + second)
    # Two numbers, as in "March 12 10 am" and "two twelve packs".
    if not (written or at) and (found[0] in source or _PLURAL.match(found.string, found.end())):
        return found[0]
    on_clock = int(second) < 60 and int(first) <= (23 if at else 12)
    written = written or f"{first}{':' if on_clock else ''}{second}"
    return f"{at} {written}" if at else written


def _clock_time(found: re.Match[str], beside: str) -> str:
    at, hour, minutes = found.groups()
    time = f"{int(hour) % 12 or 12}" + (" pm" if minutes == "00" else f":{minutes}")
    return f"{at} {hour}:{minutes}" if time in _times_and_dates(beside) else found[0]


def _date(found: re.Match[str], beside: str) -> str:
    first, second = map(int, found.groups())
    for month, day in ((first, second), (second, first)):
        name = MONTHS[month - 1].title() if 1 <= month <= len(MONTHS) else ""
        # What may be a fraction needs the very day beside it.
        if (f"{name} {day}" if first < second <= 10 else name) in _times_and_dates(beside):
            return f"{name} {day}"
    return found[0]


def _iso_date(found: re.Match[str], beside: str) -> str:
    """The form demands a year, so it counts only where there is another to compare it with."""
    year, month, day, time = found.groups()
    date = f"{MONTHS[int(month) - 1].title()} {int(day)}"
    if _years(beside) - {f"{year}-"}:
        date += f", {year}"
    return f"{date} at {time}" if time else date
