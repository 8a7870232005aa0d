"""The part of a pack that a command asked for."""

from collections.abc import Sequence

from memobench.errors import InputError, unknown
from memobench.packs.cases import Case, Pack

SPLITS = ("test", "dev", "all")


def select(pack: Pack, cards: Sequence[str] = (), split: str = "test", quick: bool = False) -> Pack:
    """Cards keep the pack's order. A user's own cases all run, whatever their split."""
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    known = [card.id for card in pack.cards]
    for name in cards:
        if name not in known:
            raise unknown("card", name, known)
    if pack.status == "custom":
        split = "all"
    chosen = []
    for card in pack.cards:
        if cards and card.id not in cards:
            continue
        if cases := _cases(card.cases, split, quick):
            chosen.append(card.model_copy(update={"cases": cases}))
        elif cards:
            raise _empty(f"The card {card.id!r}", split, quick)
    if not chosen:
        raise _empty(f"The pack {pack.id!r}", split, quick)
    return pack.replace(cards=chosen)


def _cases(cases: Sequence[Case], split: str, quick: bool) -> tuple[Case, ...]:
    within = tuple(case for case in cases if split in ("all", case.split))
    return tuple(case for case in within if not case.disputed)[:1] if quick else within


def _empty(subject: str, split: str, quick: bool) -> InputError:
    kind = ("undisputed " if quick else "") + ("" if split == "all" else f"{split} ")
    advice = "Add some." if split == "all" else "Add some, or use --split all."
    return InputError(f"{subject} has no {kind}cases. {advice}")
