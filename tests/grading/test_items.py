"""Lists and tags are graded as sets."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.grading.checks.items import match_items
from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import load_rubric
from memobench.packs.loading import load_cases, load_pack
from memobench.store.records import Answer

GROCERIES = ["oat milk", "lemons", "courgettes / zucchini"]
TASKS = ["Tom: room", "Priya: deck"]
LABELS = ["work", "home", "side project"]
# A model-written right answer to each case of the pack, in another form than its reference.
REWORDED = json.loads(Path(__file__).with_name("reworded_lists.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("answer", "items", "missing", "extra"),
    [
        ("Zucchini, 1 lemon and two cartons of oat milk.", GROCERIES, [], []),
        ("Here you go:\n1. Lemons x2\n2. Oat milk, 2 pints\n3. Courgette", GROCERIES, [], []),
        ("lemons, oat milk, courgettes (no eggs)", GROCERIES, [], []),
        ("lemons, milk, courgettes", GROCERIES, ["oat milk"], ["milk"]),
        ("oat milk, courgettes, not lemons", GROCERIES, ["lemons"], []),
        ("oat milk, courgettes, lemons and eggs", GROCERIES, [], ["eggs"]),
        ("milk, oat milk", ["milk"], [], ["oat milk"]),
        ("we need lemons eggs rice", ["lemons", "rice"], ["rice"], []),
        ("oat milk, courgettes, lemons plus eggs", GROCERIES, [], ["eggs"]),
        ("1. oat milk 2. lemons 3) zucchini", GROCERIES, [], []),
        ("oat milk, lemons\tcourgettes / zucchini", GROCERIES, [], []),
        ("1. C++\n2. To-do\n3. e-mail", ["c++", "to do", "email"], [], []),
        ("C, work", ["c++", "work"], ["c++"], []),
        ("7up, mac and cheese", ["mac and cheese", "7up"], [], []),
        ("Send the deck (Priya)\nTom books a room, by Friday", TASKS, [], []),
        ("Tom: deck\nPriya: room", TASKS, TASKS, ["Tom: deck", "Priya: room"]),
    ],
)
def test_what_is_missing_and_what_is_extra(answer, items, missing, extra):
    found = match_items(answer, items)
    assert (list(found.missing), list(found.extra)) == (missing, extra)


def test_precision_and_recall_are_shares_of_the_answer_and_of_the_items():
    found = match_items("lemons, oat milk, eggs, ham", GROCERIES)
    assert (found.precision, found.recall) == (2 / 4, 2 / 3)
    assert match_items("", GROCERIES).precision is None


@pytest.mark.parametrize(
    ("answer", "extra"),
    [
        ("#side-project #work", ()),
        ("work home side project", ("home",)),
        ("work, side project, fun", ("fun",)),
    ],
)
def test_labels_on_offer_and_made_up_ones_are_both_extra(answer, extra):
    found = match_items(answer, ["work", "side project"], LABELS)
    assert (found.missing, found.extra) == ((), extra)


foods = st.lists(st.sampled_from(["ham", "rice", "oat milk", "milk", "green tea"]), unique=True)


@given(foods.filter(bool), foods, st.sampled_from([", ", "\n- ", " and ", "; 2 "]))
def test_a_list_is_right_exactly_when_it_is_the_same_set(items, listed, joint):
    found = match_items(joint.join(listed), items)
    if set(items) == set(listed):
        assert not found.missing and not found.extra
    elif len(items) != len(listed):
        assert found.missing or found.extra


def pass_rate(answers):
    items = [Item(card, case, Answer(case=case.id, answer=text)) for card, case, text in answers]
    grades = [grade for _, grade in grade_items(items, load_rubric(), None)]
    return sum(grade.outcome == "pass" for grade in grades) / len(grades)


def altered(pack):
    """Each reference with each entry dropped, and with each entry of the next case added."""
    for card in pack.cards:
        joint = "\n" if card.id == "action_items" else ", "
        for case, other in zip(card.cases, (*card.cases[1:], card.cases[0]), strict=True):
            own = case.reference.split(joint)
            for entry in own:
                yield card, case, joint.join(kept for kept in own if kept != entry)
            for entry in other.reference.split(joint):
                if entry.lower() not in case.reference.lower():
                    yield card, case, joint.join([*own, entry])


def test_the_pack_passes_right_lists_and_fails_those_one_item_off():
    pack = load_pack("lists")
    assert pass_rate((card, case, case.reference) for card, case in pack.items()) >= 0.97
    assert pass_rate((card, case, REWORDED[case.id]) for card, case in pack.items()) >= 0.97
    assert pass_rate(altered(pack)) <= 0.03
    assert pass_rate((card, case, case.memo) for card, case in pack.items()) <= 0.1


def test_on_a_list_card_expected_is_read_as_items(jsonl):
    rows = [
        {"card": "tags", "memo": "m", "expected": "Work, money"},
        {"card": "shopping_list", "memo": "m", "expected": "- 2 lemons\n- rice"},
    ]
    read = load_cases(jsonl("a.jsonl", rows), load_pack("lists")).by_id
    assert (read["1"][1].items, read["2"][1].items) == (("work", "money"), ("2 lemons", "rice"))


def test_tables_show_precision_and_recall(cli, jsonl):
    answers = jsonl("a.jsonl", [{"case": "shopping_list-09", "answer": "apples, ham"}])
    flags = ["--pack", "lists", "--answered-only", "--judge", "none"]
    assert "item precision" in cli("grade", answers, *flags).stdout
    [summary] = json.loads(cli("report", "--json").stdout)["summary"]
    assert (summary["precision"], summary["recall"], summary["passed"]) == (1 / 2, 1 / 4, 0)
    assert "missing: cheddar; crackers; pickle" in cli("show", "latest").stdout
