"""What makes a set of cases worth less than its size, seen without running anything."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from memobench.packs.cases import Case, Pack
from memobench.stats.overlap import similar_sets
from memobench.text.words import words

# The share of their distinct words that two memos must have in common.
NEAR_DUPLICATE = 0.7
# How far above chance a choice may be right: 70% of a yes/no card, 45% of four options.
_ABOVE_CHANCE = 0.2
_FEWEST_CHOICES = 8


@dataclass(frozen=True)
class Twins:
    first: str
    second: str
    similarity: float


@dataclass(frozen=True)
class Lopsided:
    card: str
    choice: str
    right: int
    cases: int


@dataclass(frozen=True)
class PackWarnings:
    # Each memo beside the first earlier one of its split that it resembles, outside its group.
    near_duplicates: list[Twins]
    # The same, across the dev and test splits, whatever the group.
    leaks: list[Twins]
    # Groups that have both dev and test cases.
    leaking_groups: list[str]
    lopsided: list[Lopsided]


def pack_warnings(whole: Pack, gated: Pack) -> PackWarnings:
    """Memos are compared over both splits of `whole`, and choices counted in `gated`."""
    cases = [case for _, case in whole.items() if not case.disputed]
    duplicates: dict[int, Twins] = {}
    leaks: dict[int, Twins] = {}
    vocabularies = [vocabulary(case) for case in cases]
    for earlier, later, similarity in similar_sets(vocabularies, NEAR_DUPLICATE):
        a, b = cases[earlier], cases[later]
        found = duplicates if a.split == b.split else leaks
        if later not in found and (found is leaks or a.group is None or a.group != b.group):
            found[later] = Twins(a.id, b.id, similarity)
    splits = Counter(group for group, _ in {(c.group, c.split) for c in cases} if group)
    return PackWarnings(
        near_duplicates=list(duplicates.values()),
        leaks=list(leaks.values()),
        leaking_groups=sorted(group for group, count in splits.items() if count > 1),
        lopsided=list(_lopsided(gated)),
    )


def vocabulary(case: Case) -> frozenset[str]:
    return frozenset(words(case.memo) or [case.memo])


def _lopsided(pack: Pack) -> Iterator[Lopsided]:
    for card in pack.cards:
        cases = [case for case in card.cases if case.choice and not case.disputed]
        if len(cases) >= _FEWEST_CHOICES:
            chance = fmean(len(case.choice) / len(card.choices_for(case)) for case in cases)
            [(choice, right)] = Counter(c for case in cases for c in case.choice).most_common(1)
            if round(right / len(cases) - chance, 9) > _ABOVE_CHANCE:
                yield Lopsided(card.id, choice, right, len(cases))
