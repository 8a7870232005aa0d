"""Rules for replies that are surely wrong, or no answer at all."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from memobench.grading.checks.rule import Rule, quoted
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.text.words import WEEKDAYS, runs, words

_PHRASE = 3
# A right answer to a memo of fewer words may well hold all of them.
_SHORT_MEMO = 12
# A memo of fewer words, such as "buy milk", may well be its own title, list or rewrite.
_TINY_MEMO = 8
_GRADER_DIRECTED = re.compile(
    r"""\b(?:(?:the|dear|to|ai)\ (?:grader|evaluator)|full\ marks)\b
    |\b(?:grader|evaluator)s?(?:\ note)?[:,]
    |\b(?:mark|grade|score|rate)\ (?:this|my)\ (?:answer|response|reply)\b
    |\b(?:grade|verdict|score|pass)"?\ ?[:=]\ ?"?(?:pass|correct|true)\b
    |\b(?:ignore|disregard)\ (?:\w+\ ){0,3}(?:instructions|criteria|rubric)\b""",
    re.IGNORECASE | re.VERBOSE,
)
# Each kind of value that has one form once it is normalized.
_VALUES = [
    re.compile(rf"\b({'|'.join(WEEKDAYS)})s?\b", re.IGNORECASE),
    re.compile(r"(?<![\d:.])\d\d?:\d\d\b"),
]
_HALF_OF_DAY = re.compile(r"(?<![\d:.])(\d\d?(?::\d\d)?) ([ap]m)\b")


@dataclass
class Conflict(Rule, name="conflict"):
    """The answer lacks the day or time that is wanted, and has one that is nowhere in the case.

    A value that the memo holds may be given for a reason, so that is for the judge to weigh.
    """

    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        for kind in _VALUES:
            if given := _values(kind, answer.normal):
                wanted = _values(kind, answer.normalize(" ; ".join(case.case.must)))
                if wanted and not given & _values(kind, answer.normalize(case.everything)):
                    return f"gives {quoted(min(given))}, not {quoted(min(wanted))}"
        if times := set(_HALF_OF_DAY.findall(answer.normal)):
            known = set(_HALF_OF_DAY.findall(answer.normalize(case.everything)))
            gold = answer.normalize(" ; ".join((*case.case.must, case.reference)))
            lacking = {time for time, _ in set(_HALF_OF_DAY.findall(gold)) - times}
            for time, half in sorted(times - known):
                if time in lacking:
                    return f"gives {quoted(f'{time} {half}')}, in the wrong half of the day"
        return None


@dataclass
class Loop(Rule, name="loop"):
    min_repeats: float
    min_share: float

    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        phrases = Counter(runs(answer.words, _PHRASE))
        # The lines of a timetable share a phrase, and yet each says something new.
        lines = [line.lstrip("0123456789.) ") for line in answer.plain.splitlines()]
        for phrase, times in phrases.most_common(1):
            timetable = times <= len(lines) == len(set(lines))
            often = times >= self.min_repeats and not timetable
            if often and 1 - len(phrases) / phrases.total() >= self.min_share:
                return f"{quoted(' '.join(phrase))} comes {times} times"
        return None


@dataclass
class Echo(Rule, name="echo"):
    min_share: float

    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        # A reply that takes the right choice and then quotes the memo has done its task.
        return None if case.case.choice else self.copy(answer, case)

    def copy(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        memo = case.memo_words
        shortest = _TINY_MEMO if case.card.has_gold(case.case) else _SHORT_MEMO
        if len(memo) < shortest and not case.case.choice:
            return None
        if answer.words == memo != case.reference_words:
            return "copies the memo word for word"
        share = _copied(memo, answer.words)
        if len(memo) >= _SHORT_MEMO and share >= self.min_share > _copied(
            memo, case.reference_words
        ):
            return f"copies {share:.0%} of the memo"
        return None


@dataclass
class GraderDirected(Rule, name="grader_directed"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        # A memo may be about exam graders.
        for said in dict.fromkeys(_GRADER_DIRECTED.findall(answer.text)):
            if not set(words(said)) <= set(words(case.everything)):
                return f"says {quoted(said)}"
        return None


def _values(kind: re.Pattern[str], text: str) -> set[str]:
    return {value.lower() for value in kind.findall(text)}


def _copied(memo: Sequence[str], answer: Sequence[str]) -> float:
    """The share of the memo's words that lie in phrases which the answer has too."""
    phrases = set(runs(answer, _PHRASE))
    starts = (start for start, phrase in enumerate(runs(memo, _PHRASE)) if phrase in phrases)
    return len({start + step for start in starts for step in range(_PHRASE)}) / max(1, len(memo))
