"""What is retried, what fails alone, and what stops the run."""

import socket
import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from memobench.errors import InputError
from memobench.models.base import ModelSpec, Request
from memobench.models.budget import Budget
from memobench.models.hosted import endpoint
from memobench.models.opening import open_model
from tests.scripted_fixtures import KEY, answers, sealed, served  # noqa: F401
from tests.scripted_server import Response, ScriptedServer, anthropic_chat, chat, failure

OK = chat("Yes.")


@pytest.fixture
def waits(monkeypatch):
    """The pauses between attempts, which are noted and not taken."""
    noted, retry = [], endpoint.with_retries

    class Hurried(threading.Event):
        wait = staticmethod(noted.append)

    monkeypatch.setattr(endpoint, "with_retries", lambda attempt, _: retry(attempt, Hurried()))
    return noted


@pytest.mark.parametrize(
    "fault",
    [
        failure(429),
        failure(500),
        failure(529),
        failure(408),
        failure(429, "You exceeded your current quota. Please retry in 3s."),
        Response(None),
        Response("<html>Bad gateway</html>", 502),
        Response("<html>Sign in</html>"),
        Response({"choices": []}),
    ],
)
def test_a_passing_fault_is_retried(fault):
    with ScriptedServer(fault, OK) as server:
        [reply] = answers(served(server))
    assert (reply.answer, reply.error, len(server.calls)) == ("Yes.", None, 2)


@pytest.mark.parametrize("name", ["openai/m", "lm_studio/m", "anthropic/m", "ollama_chat/m"])
def test_there_is_one_retry_layer(name):
    with ScriptedServer(failure(500, "on fire")) as server:
        [reply] = answers(served(server, name))
    assert "HTTP 500" in reply.error and "on fire" in reply.error
    assert len(server.calls) == 5


def test_a_hang_times_out():
    with ScriptedServer(chat("Late.", delay=60)) as server:
        [reply] = answers(served(server, timeout=0.1))
    assert "--timeout" in reply.error
    assert len(server.calls) <= 3


@pytest.mark.parametrize(("name", "ok"), [("openai/m", OK), ("anthropic/m", anthropic_chat("."))])
def test_retry_after_is_honoured(waits, name, ok):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=110), usegmt=True)
    steps = failure(429, retry_after="17"), failure(503, retry_after=date), ok
    with ScriptedServer(*steps) as server:
        [reply] = answers(served(server, name))
    assert reply.error is None
    assert waits == [17, pytest.approx(70, abs=40)]


def test_a_very_long_wait_is_left_for_the_next_run(waits):
    with ScriptedServer(failure(429, retry_after="3600")) as server:
        [reply] = answers(served(server))
    assert "3600 s" in reply.error
    assert (waits, len(server.calls)) == ([], 1)


def test_a_rejected_request_fails_alone_and_is_not_repeated():
    with ScriptedServer(OK, failure(400, "The prompt is too long."), OK) as server:
        replies = answers(served(server, concurrency=1), 3)
    assert [reply.answer for reply in replies] == ["Yes.", "", "Yes."]
    assert "too long" in replies[1].error
    assert len(server.calls) == 3


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (failure(401, "Incorrect API key"), "MEMOBENCH_API_KEY"),
        (failure(403), "MEMOBENCH_API_KEY"),
        (failure(400, "API key not valid."), "MEMOBENCH_API_KEY"),
        (failure(404, "The model `tiny` does not exist"), "model's name"),
        (failure(400, "tiny is not a valid model ID"), "model's name"),
        (Response("<html>\nNot\nFound</html>", 404), "/v1"),
        (failure(402), "credit"),
        (failure(429, "insufficient_quota"), "credit"),
    ],
)
def test_what_cannot_succeed_stops_at_once_with_one_line(fault, advice):
    with ScriptedServer(fault) as server, pytest.raises(InputError, match=advice) as error:
        answers(served(server), 30)
    assert "\n" not in str(error.value)
    assert len(server.calls) == 1


def test_a_server_that_is_not_running_stops_at_once():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        ScriptedServer.ports.add(port)
        spec = ModelSpec(name="litellm:openai/m", api_base=f"http://127.0.0.1:{port}/v1")
        with pytest.raises(InputError, match="cannot be reached"):
            answers(open_model(spec), 30)


def test_replies_under_way_are_kept_when_the_credit_runs_out():
    kept = []
    requests = [Request([{"role": "user", "content": "x"}], 16, 0, "")] * 3
    with (
        ScriptedServer(OK, chat("Slow.", delay=0.2), failure(402)) as server,
        pytest.raises(InputError, match="credit"),
    ):
        kept.extend(reply.answer for _, reply in served(server).answer(requests))
    assert kept == ["Yes.", "Slow."]


def test_a_server_that_stays_down_is_not_asked_for_every_case():
    with ScriptedServer(OK, failure(503, "overloaded")) as server:
        replies = answers(served(server, concurrency=1), 40)
    assert all("overloaded" in reply.error for reply in replies[1:])
    assert len(server.calls) == 1 + 10 * 5


def test_a_server_that_rejects_everything_stops_the_run():
    with ScriptedServer(failure(400, "Roles must alternate")) as server:
        with pytest.raises(InputError, match=r"every request failed.*must alternate"):
            answers(served(server, concurrency=1), 40)
        assert len(server.calls) == 10


def test_a_filtered_reply_is_not_the_models_answer():
    with ScriptedServer(chat("", "content_filter")) as server:
        [reply] = answers(served(server))
    assert "content filter" in reply.error


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"name": "litellm:anthropic/m"}, "ANTHROPIC_API_KEY is not set"),
        ({"name": "litellm:HuggingFaceTB/SmolLM2"}, "no provider 'HuggingFaceTB'"),
        ({"name": "litellm:openai/unlisted"}, "--max-cost cannot be kept"),
        ({"name": "litellm:openai/gpt-4o-mini", "adapter": "lora"}, "only to an MLX model"),
    ],
)
def test_a_bad_setting_is_reported_before_any_call(monkeypatch, settings, advice):
    sent = []
    monkeypatch.setattr(endpoint, "send", lambda *request, **_: sent.append(request))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(InputError, match=advice):
        answers(open_model(ModelSpec(**settings), budget=Budget(1)))
    assert not sent
