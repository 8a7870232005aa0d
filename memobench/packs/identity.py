"""What a pack's cards and cases are to a grader, whatever the pack or the file is called."""

from collections.abc import Iterator

from memobench.files.digests import digest
from memobench.packs.cases import Card, Case, Pack

_GRADED_BY = {"id", "choices", "checks", "json_schema", "choice_field", "min_rating"}


def card_keys(pack: Pack) -> frozenset[str]:
    """A case with a question of its own, or with items or anchors, counts as another card."""
    return frozenset(key for key, _ in _keyed(pack))


def case_keys(pack: Pack) -> frozenset[str]:
    return frozenset(digest([key, case.digest, case.reference])[:12] for key, case in _keyed(pack))


def _keyed(pack: Pack) -> Iterator[tuple[str, Case]]:
    for card in pack.cards:
        own = _digest(card)
        for case in card.cases:
            if not case.disputed:
                asked = case.question or card.instruction
                yield digest([own, asked, bool(case.items), bool(case.anchors)]), case


def _digest(card: Card) -> str:
    return digest(card.model_dump(mode="json", include=_GRADED_BY, exclude_defaults=True))
