import json

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.acceptance.authoring import import_fixtures
from memobench.errors import InputError
from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import load_rubric
from memobench.models.base import ModelSpec, Request
from memobench.models.baselines.strategies import STRATEGIES
from memobench.models.opening import open_model
from memobench.packs.cases import Card, Case
from memobench.packs.loading import load_pack
from memobench.packs.prompts import view
from memobench.store.records import Answer

YES_NO = ("yes", "no")
TYPES = ("task", "reminder", "event", "idea", "meeting note", "journal")
ROUTES = ("ASK_USER", "DONE", "RESPOND", "click", "send_message", "delete_item", "set_reminder")


def reply(card, case, name="rules", constant=""):
    request = Request(
        [], 64, 0, "case c-1", view=view(card, case), strategy=card.baseline, constant=constant
    )
    [(_, answered)] = open_model(ModelSpec(name=f"baseline:{name}")).answer([request])
    return answered.answer


def ask(strategy, memo, *, name="rules", constant="", card=(), **case):
    fields = {"id": "c", "title": "C", "instruction": "Answer.", "baseline": strategy} | dict(card)
    return reply(Card(**fields), Case(id="c-1", card="c", memo=memo, **case), name, constant)


def lettered(*texts):
    return dict(zip("ABCDE", texts, strict=False))


def test_echo_and_constant_ignore_the_strategy():
    assert ask("keywords", "um, oil the gate", name="echo") == "um, oil the gate"
    assert ask("keywords", "um, oil the gate", name="constant", constant="task") == "task"


def test_unknown_names_are_refused_with_a_hint():
    with pytest.raises(InputError, match=r"Unknown baseline 'rule'\. Did you mean 'rules'"):
        ask(None, "oil the gate", name="rule")
    with pytest.raises(InputError, match=r"case c-1.*strategy 'keyword'. Did you mean 'keywords'"):
        ask("keyword", "oil the gate")


def test_each_baseline_has_its_own_fingerprint():
    models = [open_model(ModelSpec(name=f"baseline:{n}")) for n in ("rules", "echo", "constant")]
    assert len({json.dumps(model.fingerprint()) for model in models}) == 3


@pytest.mark.parametrize(
    ("memo", "note"),
    [
        ("um so the the oven is, uh, broken", "The oven is broken."),
        ("Yoga is Monday at six, sorry, Tuesday.", "Yoga is Tuesday at 6."),
        ("order ten no wait twelve jars", "Order 12 jars."),
        ("Take the red van, I mean the blue van.", "Take the blue van."),
        ("Invite Omar, sorry, Priya to the launch.", "Invite Priya to the launch."),
        ("Feed the cat. Wash the mat. Scratch that.", "Feed the cat."),
        ("There is no bus on Sunday.", "There is no bus on Sunday."),
        ("The padlock is seven seven two.", "The padlock is 772."),
    ],
)
def test_rewrites_drop_filler_and_what_was_taken_back(memo, note):
    assert ask("strip_filler", memo) == note


@pytest.mark.parametrize(
    ("strategy", "memo", "answer"),
    [
        ("keywords", "um the greenhouse heater is broken", "Greenhouse Heater Broken"),
        ("action_clause", "Nice day. I need to ring the roofer.", "Ring the roofer."),
        ("urgent_clause", "We need tea. I can smell gas. Socks are dry.", "I can smell gas."),
        ("missing_slot", "Dentist on Friday.", "What time is the dentist?"),
        ("missing_slot", "Buy a few stamps today.", "How many stamps do you need?"),
        ("reminder_cues", "remind me to pay Ola on friday", "Yes. Pay Ola, Friday."),
        ("reminder_cues", "I don't need to pay Ola on Friday.", "No."),
        (
            "date_spotting",
            "Dinner with Ola on Friday at eight.",
            "Yes. Dinner with Ola, Friday at 8.",
        ),
        ("date_spotting", "Dinner on Friday at eight is cancelled.", "No."),
        ("date_spotting", "We had dinner last Friday at eight.", "No."),
    ],
)
def test_plain_memos_get_right_answers(strategy, memo, answer):
    assert ask(strategy, memo) == answer


def test_a_summary_is_two_sentences_and_keeps_the_outcome():
    memo = (
        "The roof survey came back. Lovely weather. The roof has rot. My tea went cold. "
        "We decided to replace the roof in June."
    )
    summary = ask("key_sentences", memo)
    assert summary.count(".") == 2
    assert "replace the roof in June" in summary
    assert "tea" not in summary


@pytest.mark.parametrize(
    ("memo", "kind"),
    [
        ("I need to descale the kettle", "task"),
        ("remind me at six to ring Ola", "reminder"),
        ("Ola's party is on Friday at eight", "event"),
        ("what if umbrellas had a tracker", "idea"),
        ("Met with Ola and we agreed on the budget", "meeting note"),
        ("I felt lonely all evening", "journal"),
    ],
)
def test_memo_types_follow_their_cues(memo, kind):
    assert ask("cue_words", memo, card={"choices": TYPES}) == kind


@pytest.mark.parametrize(
    ("memo", "options", "letter"),
    [
        ("the cheapest", ("Ace, $1,200", "Bee, $95", "Cub, $40, sold out"), "B"),
        ("the second longest", ("Ace, 1 hr 5 min", "Bee, 50 min", "Cub, 2 hr"), "A"),
        ("the biggest under 2 GB", ("Ace, 900 MB", "Bee, 3 GB", "Cub, 1.5 GB"), "C"),
        ("the earliest", ("Ace, 1:15 pm", "Bee, 11:40 am"), "B"),
        ("Ace quoted ninety and Bee quoted sixty, take the cheapest", ("Ace", "Bee"), "B"),
    ],
)
@pytest.mark.parametrize("strategy", ["compare_numbers", None])
def test_numbers_are_compared_in_their_units(strategy, memo, options, letter):
    assert ask(strategy, memo, candidates=lettered(*options)) == letter


@pytest.mark.parametrize(("memo", "letter"), [("the same again", "A"), ("the first one", "B")])
def test_history_is_read_in_order(memo, letter):
    options, history = lettered("Mocha", "Latte", "Chai"), ("Order a latte.", "Order a mocha.")
    assert ask("history_overlap", memo, candidates=options, history=history) == letter


@pytest.mark.parametrize(
    ("memo", "completed", "approval", "label"),
    [
        ("delete the budget file", "none", "none", "ASK_USER"),
        ("delete the budget file", "none", "Approved deleting the holiday photos", "ASK_USER"),
        ("delete the budget file", "none", "Approved deleting the budget file", "delete_item"),
        ("delete the budget file", "Budget file deleted", "Approved", "DONE"),
        ("delete the budget file", "Deleting timed out", "Approved", "RESPOND"),
        ("remind me to stretch", "none", "none", "ASK_USER"),
        ("tap Archive, then remind me at six to stretch", "Tapped Archive", "none", "set_reminder"),
        ("who wrote Emma", "none", "none", "RESPOND"),
    ],
)
def test_routing_keeps_the_order_of_the_policy(memo, completed, approval, label):
    state = {"Screen": "Files", "Completed steps": completed, "Approval": approval}
    assert ask("routing_rules", memo, state=state, card={"choices": ROUTES}) == label


def test_a_card_with_no_strategy_gets_one_from_its_prompt():
    assert ask(None, "the kayak leaks", candidates=lettered("Buy jam", "Patch the kayak")) == "B"
    assert ask(None, "The kayak leaks. What a day.") == "The kayak leaks."
    assert ask(None, "The kayak leaks.", card={"instruction": "Give a title."}) == "Kayak Leaks"
    teams = {
        "choices": ("billing", "repairs"),
        "instruction": "billing (refund) or repairs (leak)?",
    }
    assert ask(None, "my tap leaks", card=teams, constant="billing") == "repairs"
    refund = {"choices": YES_NO, "instruction": "Is a refund wanted?"}
    assert [ask(None, memo, card=refund) for memo in ("refund me", "no refund")] == ["yes", "no"]


def test_with_no_cue_the_commonest_dev_choice_stands_in():
    assert ask(None, "hello", card={"choices": ("red", "blue")}, constant="blue") == "blue"


def test_parts_go_to_the_fields_that_name_them():
    text = {"type": ["string", "null"]}
    fields = {"add": {"type": "boolean"}, "name": text, "day": text, "startTime": text}
    card = {"schema": {"properties": fields}, "choices": YES_NO, "choice_field": "add"}
    assert json.loads(ask("date_spotting", "Dentist on Friday at two.", card=card)) == {
        "add": True,
        "name": "Dentist",
        "day": "Friday",
        "startTime": "2",
    }
    nothing = json.loads(ask("date_spotting", "What a view.", card=card))
    assert nothing == {"add": False, "name": None, "day": None, "startTime": None}


def test_json_fits_a_nested_schema():
    item = {
        "type": "object",
        "properties": {
            "name": {"type": "string", "maxLength": 5},
            "count": {"type": "integer", "minimum": 1},
            "size": {"enum": ["s", "l"]},
            "due": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        },
        "required": ["name", "count", "size", "due"],
    }
    items = {"type": "array", "items": {"$ref": "#/$defs/item"}, "minItems": 1}
    schema = {"$defs": {"item": item}, "type": "object", "properties": {"items": items}}
    answer = json.loads(ask(None, "buy three melons", card={"schema": schema}))
    jsonschema.validate(answer, schema)
    assert answer["items"][0]["count"] == 3


@pytest.mark.parametrize("pack", ["core", "hard", "structured", "screen", "router"])
def test_every_shipped_card_gets_well_formed_answers(pack):
    dev = [(card, case) for card, case in load_pack(pack).items() if case.split == "dev"]
    assert dev
    for card, case in dev:
        answer, choices = reply(card, case), card.choices_for(case)
        if card.json_schema:
            jsonschema.validate(json.loads(answer), card.json_schema)
        elif choices:
            assert answer.split(".")[0].lower() in [choice.lower() for choice in choices]
        else:
            assert answer.strip()


def test_easy_screen_fixtures_need_no_model(shared_data):
    import_fixtures(shared_data / "screen" / "fm-fixtures", "easy")
    pack = load_pack("easy")
    items = [
        Item(card, case, Answer(case=case.id, answer=reply(card, case)))
        for card, case in pack.items()
    ]
    outcomes = [grade.outcome for _, grade in grade_items(items, load_rubric(), None)]
    assert len(outcomes) == 19
    assert outcomes.count("pass") >= 0.85 * len(outcomes)


SPOKEN = """um no sorry , . : wait make that scratch I mean Friday at three 2nd one the cheapest
under $5 remind me to type press first tab and then what is é 🙂 may 8:30 not some things"""
memos = st.lists(st.sampled_from(SPOKEN.split()), min_size=1, max_size=14).map(" ".join)


@given(memos | st.text(min_size=1).filter(str.strip), st.booleans())
def test_every_strategy_answers_any_memo(memo, closed):
    case = {"candidates": lettered(memo, "tab: B, $4")} if closed else {}
    for strategy in (None, *STRATEGIES):
        assert ask(strategy, memo, history=(memo,), **case).strip()
