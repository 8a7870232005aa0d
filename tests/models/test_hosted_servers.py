"""How particular servers differ: thinking, waits, odd replies, and the presets' models."""

import json
from dataclasses import replace

import pytest

import memobench
from memobench.errors import InputError
from memobench.files.shipped import SHIPPED
from memobench.judges.settings import load_judge
from memobench.models.hosted import endpoint
from memobench.models.hosted.library import listed
from tests.scripted_fixtures import answers, sealed, served  # noqa: F401
from tests.scripted_server import (
    Response,
    ScriptedServer,
    anthropic_chat,
    chat,
    failure,
    gemini_chat,
)

OK = chat("Yes.")
OPENAI_LIKE = ["openai/m", "lm_studio/m", "hosted_vllm/m", "openrouter/m"]


def reply_to(response, name="openai/m", *later, **settings):
    with ScriptedServer(response, *later) as server:
        [reply] = answers(served(server, name, **settings))
    return reply, [call.body for call in server.calls]


def cut_off(**message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "length"}
    return Response({**OK.body, "choices": [choice]})


@pytest.mark.parametrize(("name", "ok"), [("openai/m", OK), ("anthropic/m", anthropic_chat("."))])
def test_a_reply_that_trickles_is_given_up(monkeypatch, name, ok):
    # Each byte comes well within the timeout, and the whole reply would take over 4 s.
    assert reply_to(ok, name)[0].error is None
    monkeypatch.setattr(endpoint, "_SLACK", 0)
    reply, _ = reply_to(replace(ok, trickle=0.02), name, timeout=0.3)
    assert "Raise --timeout" in reply.error


def test_thinking_is_turned_off_in_lm_studio_gemini_and_anthropic():
    assert reply_to(OK, "lm_studio/qwen3")[1][0]["reasoning_effort"] == "none"
    [sent] = reply_to(gemini_chat("Yes."), "gemini/gemini-2.5-flash-lite")[1]
    assert sent["generationConfig"]["thinkingConfig"]["thinkingBudget"] == 0
    [sent] = reply_to(anthropic_chat("Yes."), "anthropic/claude-haiku-4-5")[1]
    assert "thinking" not in sent and sent["max_tokens"] == 16


def test_a_model_that_must_think_is_asked_again_without_the_setting():
    refusal = failure(400, "Budget 0 is invalid. This model only works in thinking mode.")
    reply, sent = reply_to(refusal, "gemini/gemini-2.5-flash-lite", gemini_chat("Yes."))
    assert reply.answer == "Yes."
    assert "thinkingConfig" not in sent[1]["generationConfig"]


def test_anthropics_cap_is_above_its_thinking_budget():
    [sent] = reply_to(anthropic_chat("Yes."), "anthropic/claude-haiku-4-5", thinking=True)[1]
    assert sent["max_tokens"] == sent["thinking"]["budget_tokens"] + 16


GEMINI_THOUGHT = {
    "candidates": [{"content": {"role": "model"}, "finishReason": "MAX_TOKENS"}],
    "usageMetadata": {"promptTokenCount": 400, "thoughtsTokenCount": 16, "totalTokenCount": 416},
}


@pytest.mark.parametrize(
    ("name", "response"),
    [
        ("lm_studio/m", cut_off(content="", reasoning_content="The user wants")),
        ("openai/m", cut_off(content=None, reasoning="The user wants")),
        ("openai/m", cut_off(content="<think>Friday, probably")),
        ("openai/m", cut_off(content=[{"type": "thinking", "thinking": "The user wants"}])),
        ("gemini/gemini-3.8-flash", Response(GEMINI_THOUGHT)),
    ],
)
def test_thinking_that_uses_up_the_cap_is_not_an_answer(name, response):
    reply, sent = reply_to(response, name)
    assert "thinking used up its 16 tokens" in reply.error
    assert len(sent) == 1


def test_such_a_case_is_ungraded():
    with ScriptedServer(cut_off(content="", reasoning_content="The user wants")) as server:
        options = {"api_base": server.url, "judge": "none", "quick": True, "baseline": False}
        [summary] = memobench.run("litellm:lm_studio/m", **options).summary
    assert (summary.graded, summary.ungraded) == (0, summary.total)


def test_geminis_wait_is_read_from_the_body(monkeypatch):
    met = []

    def once(attempt, _):
        with pytest.raises(endpoint.Transient) as error:
            attempt(None)
        met.append(error.value.retry_after)
        return attempt(error.value)

    monkeypatch.setattr(endpoint, "with_retries", once)
    wait = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "20s"}
    said = {"code": 429, "message": "You exceeded your current quota. " * 40, "details": [wait]}
    reply, _ = reply_to(Response({"error": said}, 429), "gemini/m", gemini_chat("Yes."))
    assert (met, reply.answer) == ([20], "Yes.")


@pytest.mark.parametrize("name", OPENAI_LIKE)
def test_content_may_be_a_list_of_blocks(name):
    blocks = [{"type": "thinking", "thinking": "Monday?"}]
    blocks += [{"type": "text", "text": "Yes, "}, {"type": "text", "text": "Friday."}]
    reply, sent = reply_to(chat(blocks), name)
    assert (reply.answer, reply.prompt_tokens, len(sent)) == ("Yes, Friday.", 400, 1)


@pytest.mark.parametrize("name", OPENAI_LIKE)
def test_a_reply_that_ended_in_an_error_is_not_an_answer(name):
    reply, sent = reply_to(chat("Yes, on", "error"), name, OK)
    assert (reply.answer, len(sent)) == ("Yes.", 2)
    assert "finish_reason" in reply_to(chat("Yes, on", "error"), name)[0].error


@pytest.mark.parametrize("absurd", [10**30, -5, 2**63, 1.5, "many", None])
@pytest.mark.parametrize("field", ["prompt_tokens", "completion_tokens", "cost"])
def test_absurd_usage_is_unknown_and_the_answer_stands(field, absurd):
    reply, sent = reply_to(Response({**OK.body, "usage": OK.body["usage"] | {field: absurd}}))
    assert (reply.answer, reply.error, len(sent)) == ("Yes.", None, 1)
    assert reply.prompt_tokens in (400, None) and reply.completion_tokens in (20, 0, None)
    assert reply.cost is None or (field, absurd) == ("cost", 1.5)
    json.dumps(reply.model_dump(), allow_nan=False)


def test_a_model_that_ollama_lacks_is_to_be_pulled():
    missing = Response({"error": "model 'tiny:1b' not found"}, 404)
    with pytest.raises(InputError, match="ollama pull tiny:1b"):
        reply_to(missing, "ollama_chat/tiny:1b")


def test_each_preset_names_a_current_model_or_a_fixed_revision():
    judges = [load_judge(path) for path in sorted((SHIPPED / "judges").glob("*.yaml"))]
    hosted = [j.model.split("/", 1) for j in judges if j.type == "litellm"]
    hosted = [name for name in hosted if name[0] in ("openai", "anthropic", "gemini")]
    known = {model: entry for provider, model in hosted if (entry := listed(provider, model))}
    # The fourth is llama.cpp's, which takes any name.
    assert len(known) == len(hosted) - 1 == 3
    assert [m for m, e in known.items() if {"successor_model", "deprecation_date"} & e.keys()] == []
    assert [j.name for j in judges if j.type == "mlx" and not j.revision] == []
