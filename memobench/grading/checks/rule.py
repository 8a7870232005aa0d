"""What a rule check is. To add one: subclass `Rule`, and list it in the rubric under its name."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from memobench.grading.parsed import ParsedAnswer, ParsedCase

RULES: dict[str, type["Rule"]] = {}
_QUOTE_LENGTH = 80


@dataclass
class Rule(ABC):
    """A dataclass whose fields are its `settings` in the rubric."""

    def __init_subclass__(cls, name: str) -> None:
        RULES[name] = cls

    @abstractmethod
    def fault(self, answer: ParsedAnswer, case: ParsedCase) -> str | None:
        """The evidence of the fault, or None if the answer passes."""


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= _QUOTE_LENGTH else f'"{text[:_QUOTE_LENGTH]}..."'
