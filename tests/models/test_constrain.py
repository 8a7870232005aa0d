"""`--constrain`, on random networks that would otherwise write noise, and on a scripted server."""

import json
import re

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import memobench
from memobench.errors import InputError
from memobench.models.constraints import Constraint, card_constraint, case_constraint
from memobench.packs.cases import Card
from memobench.packs.loading import load_pack
from tests.models.mlx_tiny import (
    Listener,
    random_model,
    reciting_model,
    replies,
    request,
    take_route,
)
from tests.scripted_fixtures import sealed  # noqa: F401
from tests.scripted_server import ScriptedServer, chat, failure

CHOICES = ("task", "meeting note", "c++ (a|b)", "naïve")
SCHEMA = {
    "type": "object",
    "properties": {
        "when": {"type": ["string", "null"], "maxLength": 3},
        "due": {"type": "boolean"},
    },
    "required": ["when", "due"],
    "additionalProperties": False,
}


def sampled(folder, constraint, max_tokens=80):
    asked = [request("oil", max_tokens, seed, constraint=constraint) for seed in range(24)]
    return replies(folder, asked, temperature=2.0)


@pytest.mark.parametrize("route", ["cpu", "plain"])
def test_every_reply_is_a_choice_or_valid_json(tmp_path, monkeypatch, route):
    take_route(monkeypatch, route)
    random_model(tmp_path)
    chosen = sampled(tmp_path, Constraint(choices=CHOICES))
    assert {reply.answer for reply in chosen} == set(CHOICES)
    objects = sampled(tmp_path, Constraint(schema=json.dumps(SCHEMA)))
    for reply in objects:
        jsonschema.validate(json.loads(reply.answer), SCHEMA)
    assert len({reply.answer for reply in objects}) > 2
    assert not any(reply.truncated for reply in chosen + objects)


def test_details_after_the_choice_are_the_models_own(tmp_path):
    held = Constraint(choices=("yes", "no"), details=True)
    reciting_model(tmp_path / "a", ":yes. Cab<eos>")
    assert replies(tmp_path / "a", [request("oil", 20, constraint=held)])[0].answer == "yes. Cab"
    for reply in sampled(random_model(tmp_path / "b"), held, 12):
        assert re.match(r" ?([Yy]es|[Nn]o)($|[.,:\n])", reply.answer)


def test_a_card_of_labels_takes_a_list_of_them(tmp_path):
    card = Card(id="c", title="C", instruction="Tag it.", choices=("home", "work"), lists=True)
    held = case_constraint(card_constraint(card), card.choices)
    found = {reply.answer.strip().lower() for reply in sampled(random_model(tmp_path), held)}
    assert found & {"home, work", "work, home"}
    assert all(set(answer.split(", ")) <= {"home", "work"} for answer in found)
    assert held.unwrap('{"choice": ["work", "home"]}') == "work, home"
    assert held.unwrap('{"choice": ["play"]}') is None


@given(
    st.text()
    | st.recursive(st.none() | st.text(), st.lists).map(lambda v: json.dumps({"choice": v}))
)
def test_any_reply_of_a_server_is_a_choice_or_is_noticed(reply):
    assert Constraint(choices=("", "0")).unwrap(reply) in (None, "", "0")


def test_a_reply_is_cut_off_only_if_it_was_not_whole(tmp_path):
    random_model(tmp_path)
    held = Constraint(schema='{"const": 123}')
    cut, whole = replies(tmp_path, [request("oil", cap, constraint=held) for cap in (2, 3)])
    assert (cut.answer, cut.truncated, whole.answer, whole.truncated) == ("12", True, "123", False)


@pytest.mark.parametrize(
    ("schema", "spec", "cause"),
    [
        ('{"$ref": "#/nowhere"}', {}, "case memo-1: --constrain cannot use its card's schema"),
        ("{}", {"thinking": True}, "could not think first"),
    ],
)
def test_what_cannot_be_held_is_refused(tmp_path, schema, spec, cause):
    with pytest.raises(InputError, match=cause):
        replies(random_model(tmp_path), [request("oil", constraint=Constraint(schema))], **spec)


def test_only_cards_that_ask_for_more_than_a_choice_leave_the_rest_free():
    cards = [card for pack in ("core", "hard", "router") for card in load_pack(pack).cards]
    closed = [card for card in cards if card.choices_for(card.cases[0])]
    assert {card.id for card in closed if card_constraint(card).details} == {
        *("reminder", "calendar", "paraphrase")
    }


def served(server, card, **options):
    settings = {"card": card, "quick": True, "judge": "none", "baseline": False, **options}
    results = memobench.run("litellm:openai/tiny", api_base=server.url, constrain=True, **settings)
    return results.runs[0].run.answers()[0].answer


@pytest.mark.parametrize(
    ("card", "sent", "answer", "fields"),
    [
        ("memo_type", '{"choice": "idea"}', "idea", ["choice"]),
        ("reminder", '{"choice": "yes", "details": "Sat"}', "Yes. Sat", ["choice", "details"]),
    ],
)
def test_a_server_is_asked_for_a_choice_inside_an_object(card, sent, answer, fields):
    with ScriptedServer(chat(sent)) as server:
        assert served(server, card) == answer
    wanted = server.calls[0].body["response_format"]["json_schema"]
    assert (list(wanted["schema"]["properties"]), wanted["strict"]) == (fields, True)


def test_a_server_gets_the_cards_own_schema():
    with ScriptedServer(chat('{"title": "Boiler"}')) as server:
        assert served(server, "title", pack="structured") == '{"title": "Boiler"}'
    schema = server.calls[0].body["response_format"]["json_schema"]["schema"]
    assert schema == {c.id: c.json_schema for c in load_pack("structured").cards}["title"]


def test_a_server_that_ignores_or_refuses_the_format_is_named():
    progress = Listener()
    with ScriptedServer(chat("A task.")) as server:
        assert served(server, "memo_type", progress=progress) == "A task."
    assert any("`response_format` was ignored" in warning for warning in progress.warnings)
    refusing = ScriptedServer(failure(400, "response_format is not supported"))
    with refusing as server, pytest.raises(InputError, match="Leave out --constrain"):
        served(server, "reminder")
