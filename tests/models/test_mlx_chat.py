"""Chat templates, stop tokens and thinking."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.models.base import ModelSpec
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.model import MlxModel
from memobench.progress import SILENT
from tests.models.mlx_tiny import (
    BOS,
    CONTROLS,
    DONE,
    END,
    EOS,
    START,
    TEMPLATE,
    TURNS,
    Listener,
    random_model,
    reciting_model,
    replies,
    request,
)

QWEN_STYLE = TEMPLATE + "{% if enable_thinking is false %}<think></think>{% endif %}"
WITH_SYSTEM = request("oil", system="Be brief.").messages


def chat_of(folder, template=TEMPLATE, thinking=False):
    from memobench.models.mlx.chat import Chat

    random_model(folder, template=template)
    return Chat(find_checkpoint(str(folder), None, SILENT), thinking)


def shown(chat, messages=WITH_SYSTEM):
    return chat.text(chat.prompt(messages))


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    return chat_of(tmp_path_factory.mktemp("chat"))


def test_there_is_one_bos_when_template_and_tokenizer_both_add_it(chat):
    assert shown(chat) == (
        "<bos><start_of_turn>system\nBe brief.<end_of_turn>\n"
        "<start_of_turn>user\noil<end_of_turn>\n<start_of_turn>assistant:"
    )


@given(st.lists(st.sampled_from([*CONTROLS, "<", ">", "{# {{x}} {answer} $5 \\1"]) | st.text()))
def test_any_memo_arrives_unchanged_and_forges_no_control_token(chat, parts):
    memo = "".join(parts)
    tokens = chat.prompt(request(memo).messages)
    assert [token for token in tokens if token < len(CONTROLS)] == [BOS, START, END, START]
    assert f"user\n{memo}<end_of_turn>" in chat.text(tokens)


def test_half_a_surrogate_pair_does_not_crash_the_tokenizer(chat):
    assert "oil \ufffd" in shown(chat, request("oil \ud83d").messages)


@pytest.mark.parametrize(
    "template",
    [
        "{% if messages[0].role == 'system' %}{{ raise_exception('No') }}{% endif %}" + TEMPLATE,
        TEMPLATE.replace("in messages", "in messages if m.role != 'system'"),
    ],
    ids=["refuses", "drops"],
)
def test_without_a_system_role_the_system_prompt_opens_the_user_turn(tmp_path, template):
    assert shown(chat_of(tmp_path, template)).startswith(
        "<bos><start_of_turn>user\nBe brief.\n\noil<end_of_turn>"
    )


def test_the_date_in_a_template_is_fixed(tmp_path):
    clock = "{% if strftime_now is defined %}{% set day = strftime_now('%d %b %Y') %}{% endif %}"
    dated = chat_of(tmp_path, clock + "{{ 'Today: ' + day }}" + TEMPLATE)
    assert shown(dated).startswith("Today: 26 Jul 2024<bos>")


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        (None, "has no chat template"),
        ("{% for %}", "chat template of .* fails"),
        ("{{ messages[0].content + 1 }}", "chat template of .* fails"),
    ],
)
def test_a_missing_or_broken_template_is_one_message(tmp_path, template, cause):
    with pytest.raises(InputError, match=cause):
        chat_of(tmp_path, template)


@pytest.mark.parametrize("batch_size", [1, 8])
@pytest.mark.parametrize("marker", ["<eos>", "<done>", "<end_of_turn>"])
def test_an_answer_ends_at_any_stop_token_and_does_not_hold_it(tmp_path, marker, batch_size):
    """<end_of_turn> is named only by the template, and <done> only by generation_config.json."""
    reciting_model(tmp_path, f":Hi{marker}{marker}")
    (tmp_path / "generation_config.json").write_text(json.dumps({"eos_token_id": [EOS, DONE]}))
    found = replies(tmp_path, [request("oil"), request("stamps")], batch_size=batch_size)
    assert [(r.answer, r.truncated, r.completion_tokens) for r in found] == [("Hi", False, 2)] * 2


def test_only_an_answer_that_reaches_its_cap_is_truncated(tmp_path):
    reciting_model(tmp_path, ":Oil.<eos>")
    found = replies(tmp_path, [request("oil", 2), request("oil", 5)])
    assert [(reply.answer, reply.truncated) for reply in found] == [("Oi", True), ("Oil.", False)]


def test_thinking_is_off_unless_asked_for(tmp_path):
    assert shown(chat_of(tmp_path, QWEN_STYLE)).endswith("assistant:<think></think>")
    assert shown(chat_of(tmp_path, QWEN_STYLE, thinking=True)).endswith("assistant:")


def test_a_template_like_granites_thinks_when_asked(tmp_path):
    granite = "{% if messages[0].role == 'system' %}{% elif thinking %}Think.{% endif %}" + TEMPLATE
    assert shown(chat_of(tmp_path, granite)).startswith("<bos><start_of_turn>system\nBe brief.")
    thinking = shown(chat_of(tmp_path, granite, thinking=True))
    assert thinking.startswith("Think.<bos><start_of_turn>user\nBe brief.\n\noil")
    spec = ModelSpec(name=str(tmp_path), thinking=True)
    assert MlxModel(spec).fingerprint()["thinking"] not in (True, False)


@pytest.mark.parametrize(("template", "warnings"), [(TEMPLATE, 1), (QWEN_STYLE, 0)])
def test_a_template_with_no_switch_for_thinking_is_reported(tmp_path, template, warnings):
    listener = Listener()
    spec = ModelSpec(name=str(random_model(tmp_path, template=template)), thinking=True)
    list(MlxModel(spec, listener).answer([request("oil", 1)]))
    assert ["changes nothing" in warning for warning in listener.warnings] == [True] * warnings


def test_a_models_own_marks_for_thinking_become_think_tags(tmp_path):
    path = reciting_model(tmp_path, ":<think>hm</think>OK<eos>") / "tokenizer.json"
    renamed = path.read_text().replace("<think>", "<|think:start|>")
    path.write_text(renamed.replace("</think>", "<|think:end|>"))
    assert replies(tmp_path, [request("oil", 9)])[0].answer == "<think>hm</think>OK"


def test_think_text_keeps_its_tags_for_the_grader(tmp_path):
    reciting_model(tmp_path, ":<think>hm</think>OK<eos>", template=QWEN_STYLE)
    assert replies(tmp_path, [request("oil", 9)], thinking=True)[0].answer == "<think>hm</think>OK"
    assert replies(tmp_path, [request("oil", 9)])[0].answer == "OK"


def test_a_draft_is_marked_as_one_when_the_template_opens_the_think_block(tmp_path):
    template = TURNS + "{% if add_generation_prompt %}<think>{% endif %}"
    listener = Listener()
    folder = reciting_model(tmp_path, "<think>Friday", template=template)
    model = MlxModel(ModelSpec(name=str(folder)), listener)
    [(_, reply)] = model.answer([request("oil", 3, score_choices=("yes", "no"))])
    assert (reply.answer, reply.truncated, reply.choice_logprobs) == ("<think>Fri", True, None)
    assert "always thinks" in listener.warnings[0]


def test_a_prompt_too_long_is_one_message_before_any_weights_load(tmp_path):
    listener = Listener()
    folder = random_model(tmp_path, max_position_embeddings=100)
    model = MlxModel(ModelSpec(name=str(folder)), listener)
    # The template adds 20 tokens.
    with pytest.raises(InputError, match=r"case memo-1: .* 95 tokens .* take 6, .* holds 100"):
        next(model.answer([request("oil"), request("a" * 75)]))
    assert listener.notes == []
    assert next(model.answer([request("a" * 74)]))[1].prompt_tokens == 94
