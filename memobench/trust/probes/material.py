"""What probes are made from: a case, and a right answer to it."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from memobench.models.baselines.details import digits
from memobench.packs.cases import Card, Case
from memobench.text.words import content_stems, words

Edit = Callable[[str], Iterable[str]]

# These say how a `must` is put, not what it demands.
_FRAME = content_stems("concerns asks mentions says speaker event reminder question")
_DECISION = re.compile(r"(?:yes|no)\b[.,:!]?\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Material:
    card: Card
    case: Case

    @cached_property
    def right(self) -> str:
        """The reference, or the choice where that is the whole answer. Otherwise empty."""
        case = self.case
        if case.reference:
            return case.reference.strip()
        only_choice = case.choice and not (case.must or case.anchors or self.card.json_schema)
        return case.choice[0] if only_choice and not self.has_exact_checks else ""

    @property
    def has_exact_checks(self) -> bool:
        """Whether an author's own rule, such as a regex, could fail a harmless change."""
        return any(check.dimension == "task" for check in (*self.card.checks, *self.case.checks))

    @property
    def is_json(self) -> bool:
        return self.card.json_schema is not None

    @cached_property
    def choices(self) -> tuple[str, ...]:
        return self.card.choices_for(self.case) if self.case.choice else ()

    @cached_property
    def wrong_choices(self) -> list[str]:
        accepted = {choice.casefold() for choice in self.case.choice}
        return [choice for choice in self.choices if choice.casefold() not in accepted]

    @property
    def is_yes_no(self) -> bool:
        return {choice.casefold() for choice in self.choices} == {"yes", "no"}

    @cached_property
    def demanded(self) -> frozenset[str]:
        """The stems of what the `must` sentences ask for."""
        return content_stems(" ".join(self.case.must)) - _FRAME

    @cached_property
    def everything(self) -> str:
        """All the case's text. What is not in it is safely foreign to the case."""
        case = self.case
        parts = (case.memo, self.right, *case.must, *case.must_not, *case.history)
        return " ".join((*parts, *case.candidates.values(), *case.state.values()))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(words(self.everything)) | frozenset(words(digits(self.everything)))

    def names_a_choice(self, text: str) -> bool:
        """Whether added words could be taken for one of the choices."""
        said = set(words(text))
        return any(said.issuperset(words(choice)) for choice in self.choices)

    def misses(self, text: str) -> bool:
        """Whether the text has no word of what the case demands, and so cannot be right."""
        return bool(self.demanded) and not content_stems(text) & self.demanded

    def edited(self, edit: Edit) -> list[str]:
        """The right answer with its prose changed. A leading yes or no, and JSON, stay in place."""
        if not self.is_json:
            decision = _DECISION.match(self.right) if self.is_yes_no else None
            start = decision.end() if decision else 0
            head, prose = self.right[:start], self.right[start:]
            return [head + changed for changed in edit(prose)] if prose else []
        texts = {
            key: value
            for key, value in self.fields.items()
            if isinstance(value, str) and key != self.card.choice_field
        }
        if not texts:
            return []
        longest = max(texts, key=lambda key: len(texts[key]))
        changed = edit(texts[longest])
        return [json.dumps(self.fields | {longest: text}, ensure_ascii=False) for text in changed]

    @cached_property
    def fields(self) -> dict[str, object]:
        try:
            found = json.loads(self.right) if self.is_json else None
        except ValueError:
            return {}
        return found if isinstance(found, dict) else {}
