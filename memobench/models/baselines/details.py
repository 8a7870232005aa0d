"""Days, dates, times and numbers, however they are spoken or written."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from memobench.text.numbers import in_digits
from memobench.text.words import MONTHS, WEEKDAYS, tidy

Kind = Literal["weekday", "month", "relative", "date", "time", "number"]

_NUMERIC = ("date", "time", "number")


@dataclass(frozen=True)
class Detail:
    """`value` is "friday", "june", "tomorrow", "12" or "5:30"; times are on the 12-hour clock."""

    kind: Kind
    value: str
    # The span in `digits(text)`, and what stands there.
    start: int
    end: int
    text: str
    half: Literal["am", "pm"] | None = None
    # "The blue one" and "first of all" hold a number word, and most likely no number.
    doubtful: bool = False

    def matches(self, other: "Detail") -> bool:
        """A bare number may be a time or a date; a time is never a date."""
        kinds = {self.kind, other.kind}
        return (
            self.value == other.value
            and (len(kinds) == 1 or ("number" in kinds and kinds.issubset(_NUMERIC)))
            and (self.half == other.half or None in (self.half, other.half))
        )


# The word "one" is a pronoun more often than a number, and an 's would hide the number before it.
_KEPT = re.compile(
    r"((?<!ty[ -])(?<!point )(?<!dred and )\bone\b(?![ -](?:hund|thou|mill|point))|'s\b)", re.I
)
_SPOKEN = [
    (re.compile(pattern, re.IGNORECASE), written)
    for pattern, written in (
        (r"\b[x×](?=\d)", "x "),
        (r"\b12(?::00)?(?: o'?clock)? (tonight|at night)\b", r"midnight \1"),
        (r"\bhalf a dozen\b", "6"),
        (r"\b(\d+) dozen\b", lambda m: str(int(m[1]) * 12)),
        (r"\b(?:a |one )?dozen\b", "12"),
        (r"\b(\d+) and a half\b", r"\1.5"),
        (r"\b(\d+(?:\.\d+)?)(?:k| grand)\b", lambda m: f"{float(m[1]) * 1000:.0f}"),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"\b(?:\d|one)(?:[ -](?:\d|oh|one)\b(?![:.]\d)){2,}", lambda m: _joined(m[0])),
    )
]
_HOUR = r"(?:[01]?\d|2[0-3]|one)"
_HALF = (
    r"\s?[ap]\.?m\b|\s(?:in the|this|tomorrow) (?:morning|afternoon|evening)\b"
    r"|\s(?:at night|tonight)\b"
)
_DETAIL = re.compile(
    rf"""(?<![\w:])(?<!\d\.)(?:
      \d{{4}}-(?P<iso_month>0[1-9]|1[0-2])-(?P<iso_day>[0-3]\d)(?:T|\b)
    | (?P<part>half|quarter|5|10|20|25)(?:\ minutes)?[ -](?P<way>past|after|to)[ -]
      (?P<of>1[0-2]|[1-9]|one)\b(?![:.]\d)(?P<part_half>{_HALF.replace(" ", "[ ]")})?
    | half\ (?P<british>1[0-2]|[1-9]|one)\b
    | (?P<hour>{_HOUR})(?:[:.](?P<minute>[0-5]\d)(?::00)?
      |[ -](?P<said>[1-5]\d|0\d|oh[ -]\d))(?!\d|st|nd|rd|th)
      (?P<half>{_HALF.replace(" ", "[ ]")})?
    | (?P<whole>{_HOUR})(?=\s?o'?clock|{_HALF.replace(" ", "[ ]")})(?:\s?o'?clock)?
      (?P<whole_half>{_HALF.replace(" ", "[ ]")})?
    | (?P<twelve>noon|midday|midnight)\b
    | (?P<ordinal>\d+)(?:st|nd|rd|th)\b
    | (?P<number>\d+(?:\.\d+)?|one\b)
    | (?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tues?|weds?|thu(?:rs?)?|fri|mon
      |(?-i:Sat|Sun))\b
    | (?P<month>{"|".join(MONTHS)}|jan|feb|apr|jun|jul|aug|sept?|oct|nov|dec|mar)\b
    | (?P<relative>today|tonight|tomorrow|yesterday|this\ (?:morning|afternoon|evening))\b
    )|(?<=\dT)(?P<iso_hour>[0-2]\d):(?P<iso_minute>[0-5]\d)(?::\d\d)?""",
    re.IGNORECASE | re.VERBOSE,
)
_CLOCK_BEFORE = re.compile(r"\b(?:at|around|by|until|till) (?:about |around )?$", re.IGNORECASE)
_DATE_BEFORE = re.compile(rf"\b(?:{'|'.join(MONTHS)}) $", re.IGNORECASE)
_PHRASE_ENDS = re.compile(r"\s*(?:$|[^\w\s%]|(?:on|at|of|in|to|for|and|or|with)\b)", re.IGNORECASE)
_BESIDE_NUMBER = re.compile(
    rf"\d(?:st|nd|rd|th)? (?:of )?$|\b(?:in|of|until|by|(?:{'|'.join(MONTHS)}),? or) $",
    re.IGNORECASE,
)
_MONTH_OR_WORD = ("may", "march", "mar", "jan", "april", "june", "august")


@lru_cache(maxsize=8192)
def digits(text: str) -> str:
    """The text with its number words in digits. A lone "one" stays a word."""
    pieces = _KEPT.split(tidy(text))
    pieces[::2] = [in_digits(piece, threshold=0) for piece in pieces[::2]]
    written = "".join(pieces)
    for pattern, replacement in _SPOKEN:
        written = pattern.sub(replacement, written)
    return written


@lru_cache(maxsize=8192)
def details(text: str) -> tuple[Detail, ...]:
    """The details of a text, in order. Their spans are in `digits(text)`."""
    written = digits(text)
    return tuple(detail for found in _DETAIL.finditer(written) for detail in _read(found, written))


def _joined(spoken: str) -> str:
    return re.sub(r"[ -]", "", spoken.lower().replace("oh", "0").replace("one", "1"))


def _read(found: re.Match[str], text: str) -> list[Detail]:
    before, after = text[max(0, found.start() - 24) : found.start()], found.end()

    def detail(kind: Kind, value: str, doubtful: bool = False) -> list[Detail]:
        return [Detail(kind, value, *found.span(), found[0], doubtful=doubtful)]

    if found["iso_month"]:
        month = MONTHS[int(found["iso_month"]) - 1]
        return detail("month", month) + detail("date", str(int(found["iso_day"])))
    if found["ordinal"]:
        alone = _PHRASE_ENDS.match(text, after) and before.lower().endswith("the ")
        is_date = bool(alone or _DATE_BEFORE.search(before))
        value = found["ordinal"]
        return detail("date" if is_date else "number", value, len(value) < 2 and not is_date)
    if found["number"]:
        value = _number(found["number"])
        if _DATE_BEFORE.search(before) and value.isdigit() and len(value) < 3:
            return detail("date", value, doubtful=not found[0].isdigit())
        on_clock = _CLOCK_BEFORE.search(before) and _PHRASE_ENDS.match(text, after)
        if on_clock and value in map(str, range(1, 13)):
            return detail("time", value)
        return detail("number", value, doubtful=found[0].lower() == "one")
    if found["weekday"]:
        return detail("weekday", next(d for d in WEEKDAYS if d[:3] == found[0][:3].lower()))
    if found["month"]:
        dated = _BESIDE_NUMBER.search(before) or re.match(r"\.? (?:the )?\d", text[after:][:8])
        if found[0].lower() in _MONTH_OR_WORD and not dated:
            return []
        return detail("month", next(m for m in MONTHS if m[:3] == found[0][:3].lower()))
    if found["relative"]:
        day = found[0].lower()
        return detail("relative", day if day in ("tomorrow", "yesterday") else "today")
    if found["way"] == "to" and found["part"].isdigit() and int(found["part"]) < _hour(found["of"]):
        # "5 to 7" is a range more often than a time.
        return detail("number", found["part"]) + detail("number", found["of"])
    return [_time(found)]


def _number(written: str) -> str:
    whole, _, fraction = written.lower().replace("one", "1").partition(".")
    whole, fraction = whole.lstrip("0") or "0", fraction.rstrip("0")
    # 12.50 is said "twelve fifty" as a price and as a time, so both are written alike.
    return f"{whole}:{fraction:0<2}" if fraction else whole


def _hour(written: str) -> int:
    return int(_joined(written))


def _time(found: re.Match[str]) -> Detail:
    marker = (found["half"] or found["whole_half"] or found["part_half"] or "").strip().lower()
    if found["twelve"]:
        hour, minute, marker = 12, 0, "am" if found[0].lower() == "midnight" else "pm"
    elif found["british"]:
        hour, minute = _hour(found["british"]), 30
    elif found["part"]:
        minute = {"half": 30, "quarter": 15}.get(found["part"].lower()) or int(found["part"])
        hour = _hour(found["of"])
        if found["way"].lower() == "to":
            hour, minute = hour - 1 or 12, 60 - minute
    else:
        hour = _hour(found["hour"] or found["whole"] or found["iso_hour"])
        minute = int(_joined(found["minute"] or found["said"] or found["iso_minute"] or "0"))
    half: Literal["am", "pm"] | None = None
    if marker:
        half = "am" if marker.replace(".", "") == "am" or "morning" in marker else "pm"
    if not 1 <= hour <= 12:
        if ":" not in found[0] and not marker:
            return Detail("number", _number(f"{hour}.{minute:02}"), *found.span(), found[0])
        hour, half = hour % 12 or 12, "pm" if hour else "am"
    return Detail("time", _number(f"{hour}.{minute:02}"), *found.span(), found[0], half)
