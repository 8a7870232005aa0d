"""Choosing the candidate with the least or the most of something."""

import re

from memobench.models.baselines.details import details, digits
from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.overlap import terms, word_overlap
from memobench.models.baselines.speech import denied, plain
from memobench.packs.prompts import View
from memobench.text.words import MONTHS, WEEKDAYS, WORD

_LEAST = cues(
    """cheap(?:est|er), least(?<!at least)(?: expensive)?, lowest, smallest, shortest, fewest,
    lightest, nearest, closest, earliest, soonest, quickest, fastest, oldest, first(?! class),
    worst, coldest, narrowest, most affordable"""
)
_MOST = cues(
    """most(?<!at most)(?! affordable), dearest, priciest, highest, biggest, largest, longest,
    heaviest, furthest, farthest, latest, newest, last, best, top, widest, tallest, slowest,
    warmest, hottest, won, wins"""
)
_RANK = re.compile(r"\b(second|third|2nd|3rd|next)[ -]$", re.IGNORECASE)
_UNAVAILABLE = cues("sold out, out of stock, unavailable, fully booked, closed, cancell?ed, full$")
_PRICE = cues("cheap\\w*, expensive, dearest, priciest, costs?, price, affordable")
_DATED = cues("earliest, soonest, latest, newest, oldest, recent\\w*, first, last")
_UNITS = {
    name: (measure, size)
    for measure, sizes in {
        "length": {"mm": 0.001, "cm centimetre centimeter": 0.01, "m metre meter": 1.0}
        | {"km kilometre kilometer": 1000.0, "mi mile": 1609.0},
        "span": {"sec second": 1 / 60, "min minute": 1.0, "h hr hour": 60.0, "day": 1440.0}
        | {"week": 10080.0, "month": 43800.0, "year": 525600.0},
        "weight": {"g gram": 1.0, "kg kilo": 1000.0, "lb": 453.6, "oz": 28.35},
        "volume": {"ml": 1.0, "l litre liter": 1000.0},
        "size": {"kb": 1.0, "mb": 1e3, "gb": 1e6, "tb": 1e9},
        "money": {"pound dollar euro quid": 1.0, "p cent": 0.01},
        "rating": {"star": 1.0},
        "share": {"% percent": 1.0},
    }.items()
    for names, size in sizes.items()
    for name in names.split()
}
_AMOUNT = re.compile(r"(?<![\w:.])([$£€])?(\d+(?:\.\d+)?)(?!:\d) ?([a-z]+|%)?", re.IGNORECASE)
_MEASURES = {
    "money": _PRICE,
    "rating": cues("rated, rating, stars, review\\w*"),
    "span": cues("quickest, fastest, slowest, shortest, longest"),
    "length": cues("nearest, closest, furthest, farthest, shortest, longest, widest, tallest"),
    "weight": cues("lightest, heaviest"),
    "moment": _DATED,
}
_LIMIT = re.compile(
    r"\b(?:(?P<floor>at least|over|more than|above)|under|less than|below|at most|up to|within) ",
    re.IGNORECASE,
)

Amounts = dict[str, float]


def asks_to_compare(view: View) -> bool:
    """Whether there is a superlative, and a number for more than one candidate."""
    return _direction(view) is not None and _shared_measure(view, _amounts_of(view)) is not None


def compare_numbers(view: View) -> Finding:
    """Read a number for each candidate, drop those ruled out, and take the end asked for."""
    direction, amounts = _direction(view), _amounts_of(view)
    measure = _shared_measure(view, amounts)
    if direction is None or measure is None:
        return word_overlap(view)
    keys = [key for key in amounts if measure in amounts[key]]
    allowed = [
        key
        for key in keys
        if _within_limits(amounts[key], view.memo) and not _UNAVAILABLE.search(view.candidates[key])
    ]
    most, rank = direction
    ranked = sorted(allowed or keys, key=lambda key: amounts[key][measure], reverse=most)
    return chosen(ranked[min(rank, len(ranked) - 1)])


def _direction(view: View) -> tuple[bool, int] | None:
    """Whether the most is wanted, and how many to pass over. The last superlative stands."""
    for text in (view.instruction, view.memo):
        found = [
            (cue[0].lower() not in ("first", "last"), cue.start(), pattern is _MOST)
            for pattern in (_LEAST, _MOST)
            for cue in pattern.finditer(text)
            if not denied(text, cue.start()) or _RANK.search(text[: cue.start()])
        ]
        if found:
            _, start, most = max(found)
            rank = _RANK.search(text[:start])
            return most, 0 if not rank else 2 if rank[1].lower() in ("third", "3rd") else 1
    return None


def _amounts_of(view: View) -> dict[str, Amounts]:
    """From each candidate's own text, or else from what the memo says just after naming it."""
    own = {key: _amounts(text) for key, text in view.candidates.items()}
    if sum(map(bool, own.values())) > 1:
        return own
    memo, held = plain(view.memo), {key: terms(text) for key, text in view.candidates.items()}
    said = dict.fromkeys(held, "")
    current = None
    for piece in re.split(r"(?<= )", memo):
        owners = [key for key in held if WORD.search(piece) and terms(piece) & held[key]]
        if len(owners) == 1 and not piece[0].isdigit():
            current = owners[0]
        elif current:
            said[current] += piece
    # Speech names a unit once and then leaves it out, so all its numbers are taken as alike.
    read = {key: _amounts(text) for key, text in said.items()}
    return {
        key: {"number": next(iter(found.values()))} | found for key, found in read.items() if found
    }


def _amounts(text: str) -> Amounts:
    """The first amount of each measure, in its base unit."""
    found: Amounts = {}
    previous = None
    for sign, number, unit in _AMOUNT.findall(re.sub(r"(?i)\bfree\b(?! \w)", "$0", digits(text))):
        unit = unit.lower()
        known = _UNITS.get(unit) or _UNITS.get(unit.removesuffix("s"), ("number", 1.0))
        measure, size = ("money", 1.0) if sign else known
        if measure == previous == "span":
            found[measure] += float(number) * size
        found.setdefault(measure, float(number) * size)
        previous = measure
    if (moment := _moment(text)) is not None:
        found["moment"] = moment
    elif "span" in found and "ago" in text:
        found["moment"] = -found["span"]
    return found


def _moment(text: str) -> float | None:
    """Days from the start of an unnamed year or week, enough to put dates and times in order."""
    first = {detail.kind: detail for detail in reversed(details(text))}
    days = []
    if month := first.get("month"):
        numbers = [int(number) for number in re.findall(r"\d+", digits(text))]
        days += [31.0 * MONTHS.index(month.value), next((n for n in numbers if n <= 31), 0)]
        days.append(372 * next((n for n in numbers if 1900 < n < 2200), 0))
    elif weekday := first.get("weekday"):
        days.append(WEEKDAYS.index(weekday.value))
    if time := first.get("time"):
        hour, _, minute = time.value.partition(":")
        afternoon = time.half == "pm" or (time.half is None and hour == "12")
        days.append((int(hour) % 12 + 12 * afternoon + int(minute or 0) / 60) / 24)
    return sum(days) if days else None


def _shared_measure(view: View, amounts: dict[str, Amounts]) -> str | None:
    """The measure that the request names, else the one that most candidates have."""
    measures = [measure for found in amounts.values() for measure in found]
    request = f"{view.memo} {view.instruction}"

    def fit(measure: str) -> tuple[bool, int, bool]:
        named = measure in _MEASURES and bool(_MEASURES[measure].search(request))
        return named, measures.count(measure), measure != "number"

    return max((one for one in measures if measures.count(one) > 1), key=fit, default=None)


def _within_limits(amounts: Amounts, memo: str) -> bool:
    text = digits(memo)
    for limit in _LIMIT.finditer(text):
        stated = _AMOUNT.match(text, limit.end())
        for measure, bound in _amounts(stated[0] if stated else "").items():
            value = amounts.get(measure, amounts.get("money") if measure == "number" else None)
            is_floor = bool(limit["floor"]) != denied(text, limit.start())
            if value is not None and (value < bound if is_floor else value > bound):
                return False
    return True
