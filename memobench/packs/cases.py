"""Packs, cards and cases."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, get_args

from pydantic import Field

from memobench.files.digests import digest
from memobench.files.validation import Frozen, Text, Texts

Dimension = Literal["task", "clarity", "discipline"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
Split = Literal["dev", "test"]


class ExtraCheck(Frozen):
    """A rule check that an author adds to a card or a case."""

    type: Literal["contains", "not_contains", "regex", "not_regex", "max_words"]
    value: Text
    dimension: Dimension = "task"

    @property
    def earns(self) -> bool:
        """Whether passing it earns credit. The others only look for an error."""
        return self.dimension == "task" and self.type in ("contains", "regex")


class Case(Frozen):
    """One memo, and what a right answer to it must do."""

    id: Text
    card: Text
    split: Split = "test"
    memo: Text
    question: Text | None = None
    candidates: dict[Text, Text] = {}
    history: Texts = ()
    state: dict[Text, Text] = {}
    choice: Texts = ()
    excluded: Texts = ()
    must: Texts = ()
    must_not: Texts = ()
    # The set that an answer must list. "a / b" is one item, which may be called either.
    items: Texts = ()
    anchors: dict[int, Text] = {}
    checks: tuple[ExtraCheck, ...] = ()
    # Set where the reference is itself the gold, and then equal to it. So it is in the digest.
    expected: Text | None = None
    reference: Text | None = None
    rationale: Text | None = None
    tags: Texts = ()
    group: Text | None = None
    disputed: Text | None = None
    # The model that proposed this case's gold.
    drafted_by: Text | None = None

    @property
    def has_criteria(self) -> bool:
        """Whether anything but the reference says what a right answer does."""
        stated = self.choice or self.must or self.items or self.anchors
        return bool(stated) or any(check.earns for check in self.checks)

    @property
    def has_gold(self) -> bool:
        return self.has_criteria or bool(self.reference)

    @cached_property
    def digest(self) -> str:
        """Changes with whatever makes an answer right or wrong, and with nothing else."""
        aside = {"id", "split", "tags", "group", "rationale", "reference", "disputed", "drafted_by"}
        return digest(self.model_dump(mode="json", exclude=aside, exclude_defaults=True))


class Card(Frozen):
    """One app moment: its instruction and its cases."""

    format: Literal[1] = 1
    id: Text
    title: Text
    instruction: Text
    background: Text | None = None
    memo_label: Text = "Voice memo"
    candidates_label: Text = "Options"
    history_label: Text = "Earlier memos"
    choices: Texts = ()
    max_tokens: int = Field(default=64, ge=1)
    baseline: Text | None = None
    checks: tuple[ExtraCheck, ...] = ()
    json_schema: dict[str, Any] | None = Field(default=None, alias="schema")
    choice_field: Text | None = None
    min_rating: int = Field(default=4, ge=2, le=5)
    # An answer is a list, so `expected` is read as `items`.
    lists: bool = False
    classify: bool = False
    fallback: Text | None = None
    cases: tuple[Case, ...] = ()

    def choices_for(self, case: Case) -> tuple[str, ...]:
        """The closed decision that this case offers, if any."""
        return self.choices or tuple(case.candidates)

    def has_gold(self, case: Case) -> bool:
        """`case.has_gold`, or a check of the whole card that earns credit."""
        return case.has_gold or any(check.earns for check in self.checks)

    @property
    def needs_only_memo(self) -> bool:
        return not any(c.question or c.candidates or c.history or c.state for c in self.cases)


class Pack(Frozen):
    """A versioned set of cards, or a selection from one."""

    format: Literal[1] = 1
    id: Text
    title: Text = ""
    version: Text = "0"
    provenance: Literal["human", "model", "mixed", "unknown"] = "unknown"
    layer: Text = "plain"
    max_drop: float | None = None
    # frozen: matches its lock. draft: edited since, or never locked. custom: a user's own cases.
    status: Literal["frozen", "draft", "custom"] = "draft"
    cards: tuple[Card, ...] = ()

    def items(self) -> Iterator[tuple[Card, Case]]:
        return ((card, case) for card in self.cards for case in card.cases)

    def replace(self, **changes: Any) -> "Pack":
        """Unlike model_copy, this leaves the cached `by_id` behind."""
        return Pack(**{name: getattr(self, name) for name in Pack.model_fields} | changes)

    @cached_property
    def by_id(self) -> dict[str, tuple[Card, Case]]:
        return {case.id: (card, case) for card, case in self.items()}
