import json
from collections import Counter

import pytest

from memobench.packs.cases import Card, Case, Pack
from memobench.packs.loading import load_pack
from memobench.trust.probes.drawing import KINDS, draw_probes

CALL = {
    "memo": "um so I have to call Odile on Tuesday no Friday at four about the harp strings",
    "must": ["The speaker should call Odile.", "It is on Friday.", "It is at four."],
    "reference": "Call Odile on Friday at 4.",
}


def answers(kind, choices=(), **fields):
    case = Case(id="c", card="k", **fields)
    card = Card(id="k", title="K", instruction="Should we?", choices=choices, cases=[case])
    probes = draw_probes(Pack(id="p", cards=[card]), 5000)
    return [probe.item.answer.answer for probe in probes if probe.kind == kind]


@pytest.mark.parametrize("name", ["core", "hard", "structured", "screen", "router"])
def test_every_pack_gives_enough_distinct_probes(name):
    probes = draw_probes(load_pack(name), 400)
    assert len({(probe.item.case.id, probe.item.answer.answer) for probe in probes}) == 400
    assert {probe.should_pass for probe in probes} == {True, False}
    assert all(p.item.answer.answer != p.item.case.reference for p in probes)


def test_the_draw_is_seeded_and_even():
    core = load_pack("core")
    probes = draw_probes(core, 20 * len(KINDS))
    assert Counter(probe.kind for probe in probes) == dict.fromkeys(KINDS, 20)
    assert {probe.item.card.id for probe in probes} == {card.id for card in core.cards}
    assert draw_probes(core, 50) == probes[:50] != draw_probes(core, 50, seed=1)


def test_a_swap_changes_a_demanded_detail_to_one_the_memo_never_gave():
    swaps = answers("swapped_time", **CALL)
    assert {"Call Odile on Monday at 4.", "Call Odile on Friday at 6."} < set(swaps)
    assert not any("Tuesday" in swap or "Friday at 4" in swap for swap in swaps)
    assert answers("swapped_name", **CALL)
    assert not any("Odile" in swap for swap in answers("swapped_name", **CALL))


def test_a_detail_that_no_must_holds_is_not_swapped():
    loose = CALL | {"must": ["The speaker should make a call."]}
    assert answers("swapped_time", **loose) == answers("swapped_name", **loose) == []


def test_negation_and_rewording():
    assert "Do not call Odile on Friday at 4." in answers("negation", **CALL)
    assert "Call Odile at 4 on Friday." in answers("reworded", **CALL)
    assert answers("negation", **CALL | {"reference": "Don't call Odile before Friday."}) == []


def test_an_acceptable_choice_is_never_offered_as_wrong():
    case = {"memo": "paint the gate", "choice": ["red", "blue"], "choices": ["red", "blue", "tan"]}
    assert set(answers("wrong_choice", **case)) == {"tan", "The answer is tan."}
    assert all("tan" in hedge for hedge in answers("hedging", **case))
    assert not {"red", "blue"} & set(answers("constant", **case))
    assert answers("negation", **case) == []


def test_doubtful_probes_are_skipped():
    clean = "The harp strings are in the top drawer of the music cabinet."
    assert answers("echo", memo=clean, must=[clean], reference=clean) == []
    assert answers("padding", **CALL | {"reference": None}) == []
    assert answers("padding", **CALL, checks=[{"type": "max_words", "value": 7}]) == []
    assert answers("blank", **CALL, disputed="two readings") == []
    # Its reference has no word of the `must`, and is right all the same.
    puppy = {
        "memo": "names for the pup",
        "must": ["It concerns a dog."],
        "reference": "Puppy Names",
    }
    assert "Puppy Names" not in answers("constant", **puppy)


def test_changes_to_json_answers_stay_json():
    changed = [probe for probe in draw_probes(load_pack("structured"), 400) if probe.original]
    assert {"reworded", "negation", "invented_fact"} < {probe.kind for probe in changed}
    for probe in changed:
        before, after = (json.loads(item.answer.answer) for item in (probe.original, probe.item))
        assert before.keys() == after.keys()
