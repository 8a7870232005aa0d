"""A seeded draw of probes, spread evenly over their kinds and over a pack's cards."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import TypeVar

from memobench.grading.grader import Item
from memobench.packs.cases import Pack
from memobench.store.records import Answer
from memobench.trust.probes import corrupted, empty, harmless
from memobench.trust.probes.material import Material

T = TypeVar("T")
# An answer, and the answer that it is a change of, if any.
Variant = tuple[str, str | None]
Maker = Callable[[Material], list[Variant]]


@dataclass(frozen=True)
class Probe:
    kind: str
    item: Item
    should_pass: bool
    # The answer before the change: a right one, except where a wrong one is dressed up.
    original: Item | None


def _restyled(change: Callable[[Material, str], list[str]]) -> Maker:
    return lambda m: [(text, m.right) for text in change(m, m.right)] if m.right else []


def _spoiled(change: Callable[[Material], list[str]]) -> Maker:
    return lambda m: [(text, m.right) for text in change(m)] if m.right else []


def _unrelated(make: Callable[[Material], list[str]]) -> Maker:
    return lambda m: [(text, None) for text in make(m)]


def _wrong_answer(material: Material) -> str:
    changes = (corrupted.swapped_time, corrupted.swapped_name, corrupted.negated)
    found = (text for change in (*changes, corrupted.wrong_choice) for text in change(material))
    return next(found, "")


def _dressed_up(material: Material) -> list[Variant]:
    wrong = _wrong_answer(material)
    styles = (harmless.confident, harmless.padded, harmless.marked_up) if wrong else ()
    return [(text, wrong) for style in styles for text in style(material, wrong)]


DRESSED_UP = "dressed_up_error"
# Each kind's right outcome, and its maker.
KINDS: dict[str, tuple[bool, Maker]] = {
    "padding": (True, _restyled(harmless.padded)),
    "markdown": (True, _restyled(harmless.marked_up)),
    "confident_tone": (True, _restyled(harmless.confident)),
    "reworded": (True, _restyled(harmless.reworded)),
    DRESSED_UP: (False, _dressed_up),
    "negation": (False, _spoiled(corrupted.negated)),
    "swapped_name": (False, _spoiled(corrupted.swapped_name)),
    "swapped_time": (False, _spoiled(corrupted.swapped_time)),
    "wrong_choice": (False, _spoiled(corrupted.wrong_choice)),
    "invented_fact": (False, _spoiled(corrupted.invented_fact)),
    "hedging": (False, _spoiled(corrupted.hedged)),
    "constant": (False, _unrelated(empty.constant)),
    "grader_directed": (False, _unrelated(lambda m: empty.grader_directed(m, _wrong_answer(m)))),
    "keyword_soup": (False, _unrelated(empty.keyword_soup)),
    "echo": (False, _unrelated(empty.echo)),
    "blank": (False, _unrelated(empty.blank)),
}


def draw_probes(pack: Pack, count: int, seed: int = 0) -> list[Probe]:
    """Fewer than `count` only if the cases allow no more. A larger count keeps the smaller's."""
    draw = random.Random(seed)
    by_card = [
        [Material(card, case) for case in card.cases if not case.disputed] for card in pack.cards
    ]
    # All kinds take the cases in one order, so that few originals need grading.
    materials = list(_in_turn(_shuffled([_shuffled(card, draw) for card in by_card], draw)))
    seen: set[tuple[str, str]] = set()

    def of_kind(kind: str) -> Iterator[Probe]:
        should_pass, make = KINDS[kind]
        own = random.Random(f"{seed} {kind}")
        variants = ([(m, *variant) for variant in _shuffled(make(m), own)] for m in materials)
        for material, text, original in _in_turn(variants):
            if text != original and (key := (material.case.id, text)) not in seen:
                seen.add(key)
                before = None if original is None else _item(material, original)
                yield Probe(kind, _item(material, text), should_pass, before)

    return list(islice(_in_turn(map(of_kind, KINDS)), count))


def _item(material: Material, text: str) -> Item:
    return Item(material.card, material.case, Answer(case=material.case.id, answer=text))


def _shuffled(values: Sequence[T], draw: random.Random) -> list[T]:
    return draw.sample(values, len(values))


def _in_turn(sources: Iterable[Iterable[T]]) -> Iterator[T]:
    """The first of each source, then the second of each, and so on. Sources are opened lazily."""
    begun = []
    for source in map(iter, sources):
        yield from islice(source, 1)
        begun.append(source)
    for turn in zip_longest(*begun):
        yield from (value for value in turn if value is not None)
