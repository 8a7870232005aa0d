"""How far several raters agree, be they people or judges."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

from memobench.stats.accuracy import share
from memobench.stats.agreement import Level, cohen_kappa, fleiss_kappa, krippendorff_alpha

# Up to this many raters, a pair with no item in common is listed too.
_FEW_RATERS = 10
# The pairs grow with the square of an item's raters. This many take a few seconds.
_MOST_PAIRED_LABELS = 2_000_000
_ONE_LABEL = "only one label is used, so chance alone gives full agreement"

Ratings = Mapping[str, Hashable]


@dataclass(frozen=True)
class Pair:
    """Two raters, on the `n` items that both rated."""

    raters: tuple[str, str]
    n: int
    agreed: int
    agreement: float | None
    cohen_kappa: float | None
    reason: str | None


@dataclass(frozen=True)
class RaterAgreement:
    """`n` counts the items with two or more ratings. `reasons` says why a figure is None."""

    level: Level
    raters: list[str]
    n: int
    # Items with fewer than two ratings, which say nothing about agreement.
    unpaired: int
    # The share of items on which every rater gave the same label.
    agreement: float | None
    cohen_kappa: float | None
    fleiss_kappa: float | None
    krippendorff_alpha: float | None
    pairs: list[Pair]
    reasons: dict[str, str]


def rater_agreement(
    items: Sequence[Ratings], raters: Sequence[str], level: Level = "nominal"
) -> RaterAgreement:
    """Each item maps its raters to their labels. Only alpha depends on the level."""
    paired = [item for item in items if len(item) > 1]
    labels = [list(item.values()) for item in paired]
    too_many = sum(comb(len(item), 2) for item in paired) > _MOST_PAIRED_LABELS
    pairs = [] if too_many else _pairs(paired, raters)
    figures = {
        "agreement": share(sum(len(set(given)) == 1 for given in labels), len(labels)),
        "cohen_kappa": pairs[0].cohen_kappa if len(raters) == 2 and pairs else None,
        "fleiss_kappa": fleiss_kappa(labels),
        "krippendorff_alpha": krippendorff_alpha(labels, level),
    }
    reasons = {name: _why(name, labels, raters) for name, found in figures.items() if found is None}
    if too_many:
        reasons["pairs"] = "there are too many raters to compare each pair"
    return RaterAgreement(
        level=level,
        raters=list(raters),
        n=len(paired),
        unpaired=len(items) - len(paired),
        pairs=pairs,
        reasons=reasons,
        **figures,
    )


def _pairs(items: Sequence[Ratings], raters: Sequence[str]) -> list[Pair]:
    position = {rater: index for index, rater in enumerate(raters)}
    shared: dict[tuple[int, int], list[Ratings]] = defaultdict(list)
    if len(raters) <= _FEW_RATERS:
        shared.update((pair, []) for pair in combinations(range(len(raters)), 2))
    for item in items:
        for pair in combinations(sorted(position[rater] for rater in item), 2):
            shared[pair].append(item)
    return [_pair(raters[a], raters[b], shared[a, b]) for a, b in sorted(shared)]


def _pair(a: str, b: str, items: Sequence[Ratings]) -> Pair:
    agreed = sum(item[a] == item[b] for item in items)
    kappa = cohen_kappa([item[a] for item in items], [item[b] for item in items])
    reason = _ONE_LABEL if items else "they rated no item in common"
    n = len(items)
    return Pair((a, b), n, agreed, share(agreed, n), kappa, reason if kappa is None else None)


def _why(figure: str, labels: Sequence[Sequence[Hashable]], raters: Sequence[str]) -> str:
    if not labels:
        return "no item has two ratings"
    if figure == "cohen_kappa" and len(raters) > 2:
        return f"it is for two raters and there are {len(raters)}, so see each pair"
    fewest, most = min(map(len, labels)), max(map(len, labels))
    if figure == "fleiss_kappa" and fewest < most:
        return (
            f"it needs as many ratings of one item as of another, and items have {fewest} to "
            f"{most}, so use alpha"
        )
    return _ONE_LABEL
