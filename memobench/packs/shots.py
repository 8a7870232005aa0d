"""Each case's messages, with the dev cases that `--shots` shows as examples."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.prompts import Message, PromptOverride, messages, same_memo
from memobench.progress import Progress


def conversations(
    pack: Pack, base: Pack, override: PromptOverride | None, shots: int, progress: Progress
) -> Iterator[tuple[Card, Case, list[Message]]]:
    """The undisputed cases of `pack`, each with its messages. Examples come from `base`."""
    usable = {card.id: _usable(base, card) if shots else [] for card in pack.cards}
    if shots and not any(usable.values()):
        raise InputError(
            "--shots needs dev cases that have a `reference`, and these cards have none. "
            "Add some to the pack, or give `examples` in a --prompt file."
        )
    if few := [f"{card} has {len(dev)}" for card, dev in usable.items() if len(dev) < shots]:
        progress.warn(f"Too few dev cases with a reference for --shots {shots}: {', '.join(few)}.")
    for card in pack.cards:
        if override and (parts := override.unshown(card)):
            slots = " or ".join(f"{{{part}}}" for part in parts)
            progress.warn(f"The template of {override.name} has no {slots}, which {card.id} uses.")
        for case in card.cases:
            if not case.disputed:
                examples = _choose(usable[card.id], case, shots)
                yield card, case, messages(card, case, override, examples)


def _usable(pack: Pack, card: Card) -> list[Case]:
    """The card's dev cases in `pack` that have a reference answer, in a fixed shuffled order."""
    dev = (c for each, c in pack.items() if each.id == card.id and c.split == "dev")
    return sorted((c for c in dev if c.reference and not c.disputed), key=lambda c: digest(c.id))


def _choose(usable: list[Case], case: Case, count: int) -> list[Case]:
    """Up to `count` examples for a case, taking one of each choice in turn.

    All cases that are not among the examples get the same ones, so their prompts share an opening.
    """
    by_choice: dict[tuple[str, ...], list[Case]] = defaultdict(list)
    for shot in usable:
        by_choice[shot.choice[:1]] += [] if _related(shot, case) else [shot]
    chosen = [shot for turn in zip_longest(*by_choice.values()) for shot in turn if shot][:count]
    # Shuffled again, as a model would continue the pattern yes, no, yes, no.
    return sorted(chosen, key=lambda shot: digest([shot.id, "order"]))


def _related(shot: Case, case: Case) -> bool:
    same_group = case.group is not None and shot.group == case.group
    return same_group or same_memo(shot, case)
