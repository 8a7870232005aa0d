"""What a model sees of a case."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import AliasChoices, Field, field_validator

from memobench.errors import InputError, unknown
from memobench.files.digests import digest
from memobench.files.validation import Frozen, Text, Texts
from memobench.packs.cases import Card, Case, Pack

SYSTEM = "You are the assistant in a voice-memo app. Answer briefly."

Message = dict[str, str]


# In a template, `{memo}` is a slot and `{{memo}}` is the text "{memo}". Other braces are text.
_SLOT = re.compile(r"\{(\{\w+\})\}|\{([^\W\d]\w*)\}")
_ALL_CARDS = "*"
_SLOTS = (
    *("memo", "instruction", "question", "background"),
    *("history", "state", "candidates", "choices", "schema"),
)


class Example(Frozen):
    """A memo and the answer to show for it. It is laid out as a case is."""

    memo: Text
    answer: Text = Field(validation_alias=AliasChoices("answer", "reference", "expected"))
    question: Text | None = None
    candidates: dict[Text, Text] = {}
    history: Texts = ()
    state: dict[Text, Text] = {}

    def as_case(self) -> Case:
        return Case(id="", card="", reference=self.answer, **self.model_dump(exclude={"answer"}))


class PromptOverride(Frozen):
    """A `--prompt` file: another system prompt, instructions, examples or message layout."""

    format: Literal[1] = 1
    name: Text = ""
    system: Text | None = None
    instructions: dict[Text, Text] = {}
    # These two are given by card, or once for all cards.
    examples: dict[Text, tuple[Example, ...]] = {}
    template: dict[Text, Text] = {}

    @field_validator("examples", "template", mode="before")
    @classmethod
    def _by_card(cls, value: object) -> object:
        return value if isinstance(value, dict) else {_ALL_CARDS: value}

    def examples_for(self, card: Card) -> tuple[Example, ...]:
        return self.examples.get(card.id, self.examples.get(_ALL_CARDS, ()))

    def template_for(self, card: Card) -> str | None:
        return self.template.get(card.id, self.template.get(_ALL_CARDS))

    def recorded(self) -> dict[str, Any]:
        """For a manifest. Unused fields are left out, as a run's id is a digest of this."""
        unused = {name for name in ("examples", "template") if not getattr(self, name)}
        return self.model_dump(mode="json", exclude=unused)

    def check(self, pack: Pack) -> None:
        cards = [card.id for card in pack.cards]
        for card in [*self.instructions, *sorted({*self.examples, *self.template} - {_ALL_CARDS})]:
            if card not in cards:
                raise unknown(f"card in the prompt file {self.name}:", card, cards)
        for template in self.template.values():
            for slot in _slots(template):
                if slot not in _SLOTS:
                    raise unknown(f"slot in the template of {self.name}:", slot, _SLOTS)
            if "memo" not in _slots(template):
                raise InputError(f"The template of {self.name} lacks {{memo}}. Add it.")

    def unshown(self, card: Card) -> list[str]:
        """The parts of a card's cases for which its template has no slot."""
        if (template := self.template_for(card)) is None:
            return []
        slots = _slots(template)
        shown = {*slots, "question"} if "instruction" in slots else slots
        parts = ("question", "history", "state", "candidates")
        return [p for p in parts if p not in shown and any(getattr(c, p) for c in card.cases)]


@dataclass(frozen=True)
class View:
    """The parts of a prompt, for the baselines. It holds no id and nothing of the right outcome."""

    instruction: str
    memo: str
    candidates: dict[str, str]
    history: tuple[str, ...]
    state: dict[str, str]
    background: str | None
    # The rest restates the instruction in a form that a script can read.
    choices: tuple[str, ...]
    json_schema: dict[str, Any] | None
    choice_field: str | None


def view(card: Card, case: Case, override: PromptOverride | None = None) -> View:
    instruction = case.question or card.instruction
    if override and card.id in override.instructions:
        instruction = override.instructions[card.id].replace("{question}", instruction)
    return View(
        instruction=instruction,
        memo=case.memo,
        candidates=case.candidates,
        history=case.history,
        state=case.state,
        background=card.background,
        choices=card.choices_for(case),
        json_schema=card.json_schema,
        choice_field=card.choice_field,
    )


def messages(
    card: Card, case: Case, override: PromptOverride | None = None, shots: Sequence[Case] = ()
) -> list[Message]:
    """The system prompt, the prompt file's examples, the `shots`, and the case."""
    system = SYSTEM if override is None or override.system is None else override.system
    chat = [{"role": "system", "content": system}] if system else []
    own = [example.as_case() for example in override.examples_for(card)] if override else []
    # An example never gives away the answer to its own memo.
    examples = [example for example in [*own, *shots] if not same_memo(example, case)]
    for number, turn in enumerate([*examples, case]):
        chat.append({"role": "user", "content": _user_message(card, turn, override, number == 0)})
        if number < len(examples):
            chat.append({"role": "assistant", "content": turn.reference or ""})
    return chat


def same_memo(one: Case, other: Case) -> bool:
    return one.memo.casefold().split() == other.memo.casefold().split()


def _user_message(card: Card, case: Case, override: PromptOverride | None, first: bool) -> str:
    seen = view(card, case, override)
    slots = {
        "memo": seen.memo,
        "instruction": seen.instruction,
        "question": case.question or card.instruction,
        "background": seen.background or "",
        "history": "\n".join(f"{n}. {text}" for n, text in enumerate(seen.history, 1)),
        "state": "\n".join(f"{label}: {text}" for label, text in seen.state.items()),
        "candidates": "\n".join(f"{key}) {text}" for key, text in seen.candidates.items()),
        "choices": ", ".join(seen.choices),
        "schema": json.dumps(seen.json_schema, ensure_ascii=False) if seen.json_schema else "",
    }
    if override and (template := override.template_for(card)):
        return _SLOT.sub(lambda found: found[1] or slots[found[2]], template).strip()
    # The instruction comes last, where a tiny model heeds it best.
    sections = [
        seen.background if first else "",
        _section(card.history_label, slots["history"]),
        f'{card.memo_label}:\n"{seen.memo}"',
        slots["state"],
        _section(card.candidates_label, slots["candidates"]),
        seen.instruction,
    ]
    return "\n\n".join(part.strip() for part in sections if part)


def prompt_format(pack: Pack, override: PromptOverride | None = None) -> str:
    """A hash of how this pack's prompts are laid out and its labels ordered, whatever the cases."""
    blank = Case(id="", card="", memo="M", history=("H",), state={"S": "T"}, candidates={"A": "C"})
    layouts = {card.id: [messages(card, blank, override), card.choices] for card in pack.cards}
    return digest(layouts)[:16]


def _section(label: str, lines: str) -> str:
    return f"{label}:\n{lines}" if lines else ""


def _slots(template: str) -> list[str]:
    return [slot for _, slot in _SLOT.findall(template) if slot]
