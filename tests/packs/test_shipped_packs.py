"""The shipped packs have the sizes and the balance that their results rest on."""

from collections import Counter

import pytest

from memobench.packs.loading import load_pack
from memobench.packs.selection import select

NAMES = ["core", "hard", "structured", "screen", "router", "lists"]
MOMENTS = [
    *("title", "memo_type", "next_step", "rewrite", "what_matters"),
    *("reminder", "calendar", "follow_up", "similar_memo"),
]


@pytest.fixture(scope="module")
def packs():
    return {name: load_pack(name) for name in NAMES}


def cases_of(pack, split="all"):
    return [case for _, case in select(pack, split=split).items()]


def test_core_has_nine_cards_of_ten_dev_and_twenty_test_cases(packs):
    sizes = {card.id: Counter(case.split for case in card.cases) for card in packs["core"].cards}
    assert sizes == {moment: {"dev": 10, "test": 20} for moment in MOMENTS}


@pytest.mark.parametrize(
    ("name", "dev", "test"), [("hard", 1, 100), ("screen", 1, 30), ("router", 24, 96)]
)
def test_pack_sizes(packs, name, dev, test):
    assert len(cases_of(packs[name], "dev")) >= dev
    assert len(cases_of(packs[name], "test")) >= test


@pytest.mark.parametrize("name", NAMES)
def test_every_card_has_both_splits_a_baseline_and_references(packs, name):
    assert packs[name].provenance == "model"
    for card in packs[name].cards:
        assert {case.split for case in card.cases} == {"dev", "test"}
        assert card.baseline
        assert all(case.reference for case in card.cases)


@pytest.mark.parametrize("name", NAMES)
def test_no_case_repeats_and_no_group_spans_the_splits(packs, name):
    cases = cases_of(packs[name])
    seen = {(case.memo.lower(), case.history, str(case.state)) for case in cases}
    assert len(seen) == len(cases)
    groups = {(case.group, case.split) for case in cases if case.group}
    assert len(groups) == len({group for group, _ in groups})


@pytest.mark.parametrize("name", ["core", "structured", "screen"])
def test_choices_are_balanced(packs, name):
    for card in select(packs[name]).cards:
        if offered := {choice for case in card.cases for choice in card.choices_for(case)}:
            counts = Counter(case.choice[0] for case in card.cases)
            assert set(counts) == offered
            assert max(counts.values()) - min(counts.values()) <= 1


def test_hard_has_history_anchors_and_one_intent_said_fifty_ways(packs):
    cases = cases_of(packs["hard"], "test")
    group, size = Counter(case.group for case in cases if case.group).most_common(1)[0]
    assert size >= 50
    assert len({case.choice for case in cases if case.group == group}) == 1
    assert any(case.history for case in cases)
    assert any(case.anchors for case in cases)


def test_structured_is_the_same_moments_under_schemas_in_a_layer_of_its_own(packs):
    pack = packs["structured"]
    assert {card.id for card in pack.cards if card.json_schema} == set(MOMENTS)
    assert pack.layer != packs["core"].layer


@pytest.mark.parametrize("split", ["dev", "test"])
def test_router_covers_every_label_with_rationales_and_no_label_dominates(packs, split):
    (card,) = packs["router"].cards
    cases = cases_of(packs["router"], split)
    counts = Counter(case.choice[0] for case in cases)
    assert set(counts) == set(card.choices) > {"ASK_USER", "DONE", "RESPOND"}
    assert max(counts.values()) <= len(cases) / 5
    assert all(case.rationale and case.state for case in cases)
    assert any(case.excluded for case in cases)
    assert packs["router"].max_drop == 3
