"""A served model, against a scripted server."""

import traceback

import pytest

from memobench.errors import InputError
from memobench.models.budget import Budget
from tests.scripted_fixtures import KEY, Warnings, answers, sealed, served  # noqa: F401
from tests.scripted_server import (
    Response,
    ScriptedServer,
    anthropic_chat,
    chat,
    failure,
    gemini_chat,
    ollama_chat,
)

OK = chat("Yes.")


def test_the_memo_reaches_the_server_unchanged():
    memo = r"{# {{x}} {answer} $5 \1"
    with ScriptedServer(OK) as server:
        [reply] = answers(served(server), memo=memo)
    [call] = server.calls
    assert (call.path, call.prompt) == ("/v1/chat/completions", memo)
    assert [call.body[name] for name in ("model", "max_tokens", "temperature")] == ["tiny", 16, 0]
    assert call.body["chat_template_kwargs"] == {"enable_thinking": False}
    assert (reply.answer, reply.prompt_tokens, reply.completion_tokens) == ("Yes.", 400, 20)


def test_replies_keep_their_requests_and_concurrency_is_bounded():
    with ScriptedServer(lambda call: chat(str(len(call.prompt)), delay=0.1)) as server:
        replies = answers(served(server, concurrency=3), 12, memo="x")
    assert [reply.answer for reply in replies] == [str(n) for n in range(1, 13)]
    assert 1 < server.most_at_once <= 3


def test_timed_requests_go_one_at_a_time():
    with ScriptedServer(chat("Yes.", delay=0.02)) as server:
        replies = answers(served(server, latency=True), 3)
    assert server.most_at_once == 1
    assert all(reply.latency for reply in replies)


@pytest.mark.parametrize(
    ("response", "answer", "truncated"),
    [
        (chat("Yes, on Fri", "length"), "Yes, on Fri", True),
        (chat(None), "", False),
        (chat("<think>Monday?</think>Friday."), "Friday.", False),
        (chat("<think>Monday?</think>Fri", "length"), "Fri", True),
        (chat("Party \ud83c", "length"), "Party \ufffd", True),
    ],
)
def test_odd_replies_are_answers(response, answer, truncated):
    with ScriptedServer(response) as server:
        [reply] = answers(served(server))
    assert (reply.answer, reply.truncated, reply.error) == (answer, truncated, None)


def test_a_refused_temperature_is_left_out_and_recorded():
    def picky(call):
        return failure(400, "Unsupported: 'temperature'") if "temperature" in call.body else OK

    warnings = Warnings()
    with ScriptedServer(picky) as server:
        model = served(server, progress=warnings)
        assert [reply.answer for reply in answers(model, 3)] == ["Yes."] * 3
    assert len(server.calls) == 4
    [warning] = warnings.given
    assert "`temperature` was refused" in warning
    assert "`temperature` was refused" in model.usage().warnings[0]


@pytest.mark.parametrize(("counted", "flagged"), [(2050, True), (8020, False)])
def test_a_prompt_that_the_server_cut_is_flagged(counted, flagged):
    warnings = Warnings()
    with ScriptedServer(chat("Yes.", tokens=(counted, 2))) as server:
        answers(served(server, progress=warnings), memo="word " * 8000)
    assert any("context length" in warning for warning in warnings.given) is flagged


def test_a_server_that_ignores_the_name_is_flagged():
    warnings = Warnings()
    with ScriptedServer(Response({**OK.body, "model": "gemma-270m.gguf"})) as server:
        answers(served(server, progress=warnings), 2)
    [warning] = warnings.given
    assert "gemma-270m.gguf" in warning


def test_ollama_gets_a_chat_with_room_for_the_prompt_and_reports_a_cut_reply():
    with ScriptedServer(ollama_chat("Yes, on", "length")) as server:
        [reply] = answers(served(server, "ollama/tiny:1b"), memo="word " * 8000)
    [call] = server.calls
    assert (call.path, call.body["think"]) == ("/api/chat", False)
    assert call.body["options"]["num_ctx"] > 8016
    assert (reply.answer, reply.truncated, reply.cost) == ("Yes, on", True, None)


@pytest.mark.parametrize(
    ("name", "response", "cost"),
    [
        # OpenAI lists gpt-4o-mini at $0.15 and $0.60 for a million tokens in and out.
        ("openai/gpt-4o-mini", OK, pytest.approx(2 * (400 * 0.15 + 20 * 0.60) / 1e6)),
        ("openai/gpt-4o-mini", chat("Yes.", tokens=None), None),
        ("openai/tiny", OK, None),
        ("openai/tiny", Response({**OK.body, "usage": {**OK.body["usage"], "cost": 0.25}}), 0.5),
    ],
)
def test_an_unknown_cost_is_not_zero(name, response, cost):
    with ScriptedServer(response) as server:
        model = served(server, name)
        answers(model, 2)
    assert model.usage().cost == cost
    assert model.usage().prompt_tokens == (800 if "usage" in response.body else None)


def test_a_limit_on_an_unknown_cost_is_said_to_do_nothing():
    warnings = Warnings()
    with ScriptedServer(OK) as server:
        answers(served(server, progress=warnings, budget=Budget(1)))
    assert "--max-cost cannot count" in warnings.given[0]


PROVIDERS = {
    **dict.fromkeys(("openai", "openrouter", "groq", "mistral", "deepseek", "xai"), OK),
    **dict.fromkeys(("azure", "litellm_proxy", "lm_studio", "hosted_vllm"), OK),
    "anthropic": anthropic_chat("Yes."),
    "gemini": gemini_chat("Yes."),
    "ollama": ollama_chat("Yes."),
}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_custom_server_gets_its_own_key_and_never_a_providers(monkeypatch, provider):
    for name in (*PROVIDERS, "google", "azure_openai", "or"):
        monkeypatch.setenv(f"{name.upper()}_API_KEY", KEY)
    for name in ("ANTHROPIC_AUTH_TOKEN", "AZURE_AD_TOKEN", "AZURE_OPENAI_AD_TOKEN"):
        monkeypatch.setenv(name, KEY)
    with ScriptedServer(PROVIDERS[provider]) as server:
        without = answers(served(server, f"{provider}/m"))
        monkeypatch.setenv("MEMOBENCH_API_KEY", "for-my-own-server")
        with_key = answers(served(server, f"{provider}/m"))
    assert [reply.answer for reply in without + with_key] == ["Yes.", "Yes."]
    assert KEY not in repr(server.calls)
    assert "for-my-own-server" in repr(server.calls[-1])


def test_an_echoed_key_is_hidden_in_answers_errors_and_tracebacks(monkeypatch):
    monkeypatch.setenv("MEMOBENCH_API_KEY", f"{KEY}\n")
    with ScriptedServer(chat(f"It is {KEY}"), failure(400, KEY), failure(401, KEY)) as server:
        replies = answers(served(server, concurrency=1), 2)
        with pytest.raises(InputError) as error:
            answers(served(server))
    assert server.calls[0].headers["authorization"] == f"Bearer {KEY}"
    assert replies[0].answer == "It is [key]"
    assert KEY not in repr(replies) + "".join(traceback.format_exception(error.value))


@pytest.mark.parametrize(
    "change",
    [{"name": "openai/big"}, {"api_base": "http://box/v1"}, {"temperature": 1}, {"thinking": True}],
)
def test_what_changes_a_reply_changes_the_fingerprint(change):
    with ScriptedServer(OK) as server:
        assert served(server).fingerprint() == served(server, concurrency=2).fingerprint()
        assert served(server).fingerprint() != served(server, **change).fingerprint()
