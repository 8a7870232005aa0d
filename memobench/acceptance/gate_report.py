"""What `gate` prints."""

from collections.abc import Iterator, Sequence

from memobench.acceptance.gate_figures import (
    BASELINE_MOST,
    MODEL_LEAST,
    REFERENCES_LEAST,
    Contribution,
    Gate,
    References,
    Unanimous,
)
from memobench.acceptance.pack_warnings import PackWarnings, Twins
from memobench.render.blocks import Block, Cell, Table, Toned, percent
from memobench.render.phrases import signed, signed_range, some
from memobench.results import remarks
from memobench.results.misses import check_line

# Cases named for one card. A pack written by hand has them all named.
_TO_TIGHTEN = 100


def gate_blocks(gate: Gate) -> Iterator[Block]:
    yield Toned(remarks.heading(gate.baselines[0]), "strong")
    yield remarks.judge_line(gate.baselines[0])
    yield ""
    yield _by_card(gate)
    for card in gate.cards:
        if card.too_easy:
            yield Toned(
                f"{card.card} is too easy: {card.baseline} passes {card.passed} of {card.cases}. "
                f"Tighten {some(card.tighten, _TO_TIGHTEN)}.",
                "warn",
            )
    yield from _references(gate.references)
    yield from (Toned(line, "warn") for line in _flaws(gate.flaws))
    yield from _unanimous(gate.unanimous)
    if gate.contribution:
        yield from _contribution(gate.contribution)
    yield ""
    yield from _verdict(gate)


def _by_card(gate: Gate) -> Table:
    rows: list[list[Cell]] = []
    for card in gate.cards:
        tallies = (summary.cards[card.card] for summary in gate.baselines)
        rows.append([card.card, *(_share(tally.passed, tally.graded) for tally in tallies)])
    rows.append([Toned("all", "strong"), *(_share(s.passed, s.graded) for s in gate.baselines)])
    return Table(["card", *(summary.model for summary in gate.baselines)], rows)


def _share(passed: int, graded: int) -> Cell:
    if not graded:
        return Toned("ungraded", "warn")
    text = f"{passed}/{graded} {percent(passed / graded):>4}"
    return Toned(text, "bad") if passed > BASELINE_MOST * graded else text


def _references(references: References) -> Iterator[Block]:
    if references.pass_rate is not None:
        rate = f"{references.pass_rate:.1%}"
        yield f"References: {references.passed} of {references.graded} pass ({rate})."
    for failed in references.failing:
        yield Toned(f"  The reference of {failed.case} fails: {failed.reference}", "bad")
        yield from (f"    {check_line(check)}" for check in failed.checks)
    if references.missing:
        unproven = some(references.missing, _TO_TIGHTEN)
        yield Toned(f"No reference shows that these can be passed: {unproven}.", "warn")


def _flaws(flaws: PackWarnings) -> Iterator[str]:
    if flaws.near_duplicates:
        pairs = _pairs(flaws.near_duplicates)
        yield f"Near-duplicate memos (reword them, or give them one `group`): {pairs}."
    if flaws.leaks:
        yield f"Memos that leak between dev and test: {_pairs(flaws.leaks)}."
    if flaws.leaking_groups:
        yield f"Groups that leak between dev and test: {some(flaws.leaking_groups)}."
    for card in flaws.lopsided:
        yield f"{card.card} is lopsided: {card.choice} is right in {card.right} of {card.cases}."


def _pairs(twins: Sequence[Twins]) -> str:
    return some([f"{pair.first} ~ {pair.second}" for pair in twins])


def _unanimous(found: Unanimous) -> Iterator[Block]:
    if found.reason:
        yield Toned(
            f"Not looked for: cases that every run passes or fails; {found.reason}.", "faint"
        )
    for verb, cases in (("pass", found.always_passed), ("fail", found.always_failed)):
        if cases:
            yield f"All {found.runs} saved model runs {verb} {some(cases)}."


def _contribution(found: Contribution) -> Iterator[Block]:
    close = "" if found.significant else ", which is too close to call"
    yield (
        f"\n{found.model} passes {found.pass_rate:.1%} of {found.cases} cases, and the best "
        f"baseline, {found.baseline}, {found.baseline_pass_rate:.1%}. The model contributes "
        f"{signed(found.difference)} points ({signed_range(found.interval)}){close}."
    )
    if found.reaches_bar:
        yield Toned(f"It reaches {MODEL_LEAST:.0%}.", "good")
    else:
        yield Toned(f"It does not reach {MODEL_LEAST:.0%}.", "warn")


def _verdict(gate: Gate) -> Iterator[Block]:
    if not gate.complete:
        yield Toned("INCOMPLETE: no verdict yet. Repeating the command tries again.", "warn")
        yield from (Toned(f"  {n} ungraded: {cause}", "warn") for cause, n in gate.errors.items())
    for failure in gate.failures:
        yield Toned(f"FAIL: {failure}", "bad")
    if gate.failures and gate.references.failing and gate.baselines[0].judge == "none":
        yield "Rules alone fail a reference in other words: gate with the judge that you rank by."
    if gate.passed:
        references = gate.references.reason or f"at least {REFERENCES_LEAST:.0%} of references pass"
        yield Toned(
            f"PASS: no baseline passes more than {BASELINE_MOST:.0%}; {references}.", "good"
        )
