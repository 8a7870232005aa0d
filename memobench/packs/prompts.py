"""What a model sees of a case."""

from dataclasses import dataclass
from typing import Any, Literal

from memobench.errors import unknown
from memobench.files.digests import digest
from memobench.files.validation import Frozen, Text
from memobench.packs.cases import Card, Case, Pack

SYSTEM = "You are the assistant in a voice-memo app. Answer briefly."

Message = dict[str, str]


class PromptOverride(Frozen):
    """A `--prompt` file: another system prompt, and other instructions by card."""

    format: Literal[1] = 1
    name: Text = ""
    system: Text | None = None
    instructions: dict[Text, Text] = {}

    def check(self, pack: Pack) -> None:
        cards = [card.id for card in pack.cards]
        for card in self.instructions:
            if card not in cards:
                raise unknown(f"card in the prompt file {self.name}:", card, cards)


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


def messages(card: Card, case: Case, override: PromptOverride | None = None) -> list[Message]:
    """The chat messages. The instruction comes last, where a tiny model heeds it best."""
    seen = view(card, case, override)
    sections = [
        seen.background,
        _section(card.history_label, [f"{n}. {text}" for n, text in enumerate(seen.history, 1)]),
        f'{card.memo_label}:\n"{seen.memo}"',
        "\n".join(f"{label}: {text}" for label, text in seen.state.items()),
        _section(card.candidates_label, [f"{k}) {text}" for k, text in seen.candidates.items()]),
        seen.instruction,
    ]
    system = SYSTEM if override is None or override.system is None else override.system
    user = {"role": "user", "content": "\n\n".join(part.strip() for part in sections if part)}
    return [{"role": "system", "content": system}, user] if system else [user]


def prompt_format(pack: Pack, override: PromptOverride | None = None) -> str:
    """A hash of how this pack's prompts are laid out and its labels ordered, whatever the cases."""
    blank = Case(id="", card="", memo="M", history=("H",), state={"S": "T"}, candidates={"A": "C"})
    layouts = {card.id: [messages(card, blank, override), card.choices] for card in pack.cards}
    return digest(layouts)[:16]


def _section(label: str, lines: list[str]) -> str:
    return "\n".join([f"{label}:", *lines]) if lines else ""
