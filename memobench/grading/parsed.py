"""A case and an answer in the forms that checks read."""

from functools import cached_property

from memobench.grading.cleanup import plain
from memobench.packs.cases import Card, Case
from memobench.text.normalize import normalize
from memobench.text.words import words


class ParsedCase:
    """Read once for all of its answers."""

    def __init__(self, card: Card, case: Case) -> None:
        self.card, self.case = card, case
        self.instruction = case.question or card.instruction
        self.choices = card.choices_for(case) or (*case.choice, *case.excluded)
        self.reference = case.reference or ""
        # An answer may name a lettered option by its letter or by its text.
        options = {key: f"{key}) {text}" for key, text in case.candidates.items()}
        self.right_choice = " or ".join(options.get(choice, choice) for choice in case.choice)
        context = (*case.state.items(), *case.candidates.items())
        # All that the model was shown of this case.
        self.shown = "\n".join((*case.history, case.memo, *(f"{k}) {v}" for k, v in context)))
        self.everything = "\n".join((*case.must, self.reference, self.shown, *case.must_not))

    @cached_property
    def memo_words(self) -> list[str]:
        return words(normalize(self.case.memo))

    @cached_property
    def reference_words(self) -> list[str]:
        return words(normalize(self.reference))


class ParsedAnswer:
    def __init__(self, text: str, case: ParsedCase, truncated: bool = False) -> None:
        """`text` holds no think text."""
        self.text, self.truncated = text, truncated
        self.plain = plain(text)
        self._beside = f"{self.plain}\n{case.everything}"
        self.normal = self.normalize(self.plain)
        self.words = words(self.normal)

    def normalize(self, text: str) -> str:
        """This answer, or a part of its case, in the one form in which the two are compared."""
        return normalize(text, self._beside)
