"""Agreement among raters, as blocks."""

from collections.abc import Iterator

from memobench.render.blocks import Block, Table, Toned, decimal, percent
from memobench.render.phrases import count
from memobench.trust.agreement_figures import RaterAgreement

_NAMES = {
    "agreement": "All raters agree",
    "cohen_kappa": "Cohen's kappa",
    "fleiss_kappa": "Fleiss' kappa",
    "krippendorff_alpha": "Krippendorff's alpha",
    "pairs": "The table of pairs",
}
_PAIRS_SHOWN = 21


def agreement_blocks(found: RaterAgreement) -> Iterator[Block]:
    yield Table(
        (),
        [
            (_NAMES["agreement"], percent(found.agreement)),
            (_NAMES["cohen_kappa"], decimal(found.cohen_kappa, 4)),
            (_NAMES["fleiss_kappa"], decimal(found.fleiss_kappa, 4)),
            (f"Krippendorff's alpha ({found.level})", decimal(found.krippendorff_alpha, 4)),
        ],
        title=f"{count(len(found.raters), 'rater')}, {count(found.n, 'item')} rated twice or more",
    )
    if len(found.raters) > 2 and found.pairs:
        yield from pair_blocks(found, "rater")
    yield from _undefined_figures(found)
    if found.unpaired:
        yield Toned(f"Left out: {count(found.unpaired, 'item')} with under two ratings.", "faint")
    if found.level != "nominal":
        yield Toned("Only alpha uses the level. The kappas treat labels as categories.", "faint")


def pair_blocks(found: RaterAgreement, rater: str) -> Iterator[Block]:
    shown = sorted(found.pairs, key=lambda pair: -pair.n)[:_PAIRS_SHOWN]
    yield Table(
        (rater, rater, "agreed", "share", "Cohen's kappa"),
        [
            (*p.raters, f"{p.agreed}/{p.n}", percent(p.agreement), decimal(p.cohen_kappa, 3))
            for p in shown
        ],
        title="Each pair",
        text_columns=2,
    )
    for pair in shown:
        if pair.reason:
            yield Toned(f"No kappa for {' and '.join(pair.raters)}: {pair.reason}.", "faint")
    if len(shown) < len(found.pairs):
        yield Toned(
            f"These {len(shown)} pairs share most items; --json lists all {len(found.pairs)}.",
            "faint",
        )


def _undefined_figures(found: RaterAgreement) -> Iterator[Block]:
    for figure, reason in found.reasons.items():
        if figure != "agreement":
            yield Toned(f"{_NAMES[figure]} is undefined: {reason}.", "faint")
