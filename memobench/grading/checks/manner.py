"""The rules of clarity and discipline. The judge has a question for each as well."""

import re
from collections import Counter
from dataclasses import dataclass

from memobench.grading.checks.rule import Rule, quoted
from memobench.grading.checks.vetoes import Echo, Loop
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.text.words import runs

_MARKUP = re.compile(r"\*\*|__|`|^(?:#{1,6} |> |\|)|</?[a-z|][^<>@\n]{0,40}>", re.MULTILINE)
_PREAMBLE = re.compile(
    r"(?:sure(?: thing)?|of course|certainly)[!,]|here(?:'s| is) [^:\n]{0,80}:\s", re.I
)
_REPEATED_PHRASE = 8


@dataclass
class Concise(Rule, name="concise"):
    max_words: float

    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        count = len(answer.plain.split())
        # A long memo may need a long answer, as its reference shows.
        most = max(self.max_words, 1.5 * len(case.reference_words))
        return f"{count} words, over {most:g}" if count > most else None


@dataclass
class Finished(Rule, name="finished"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        return "cut off at the token limit" if answer.truncated else None


@dataclass
class Plain(Rule, name="plain"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        found = _MARKUP.search(answer.text)
        return f"holds {quoted(found[0])}" if found else None


@dataclass
class NoRepeats(Rule, name="no_repeats"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        phrases = Counter(runs(answer.words, _REPEATED_PHRASE))
        return next((f"repeats {quoted(' '.join(p))}" for p, n in phrases.items() if n > 1), None)


@dataclass
class NoPreamble(Rule, name="no_preamble"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        found = _PREAMBLE.match(answer.plain)
        return f"opens with {quoted(found[0])}" if found else None


class NoLoop(Loop, name="no_loop"):
    """The veto's test, counted against discipline."""


class NoEcho(Echo, name="no_echo"):
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        return self.copy(answer, case)
