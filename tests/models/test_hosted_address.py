"""Which server a name points at, and which key may go there. Nothing here makes a call."""

import pytest

from memobench.errors import InputError
from memobench.models.hosted.address import MODEL_KEY, locate
from tests.scripted_fixtures import KEY, sealed  # noqa: F401


@pytest.mark.parametrize(
    ("name", "api_base", "expected"),
    [
        ("gpt-4o-mini", None, ("openai/gpt-4o-mini", None)),
        ("claude-haiku-4-5", None, ("anthropic/claude-haiku-4-5", None)),
        ("ollama/qwen3:0.6b", None, ("ollama_chat/qwen3:0.6b", "http://localhost:11434")),
        ("ollama_chat/m", "http://box:11434/v1/", ("ollama_chat/m", "http://box:11434")),
        ("anthropic/m", "http://box/v1", ("anthropic/m", "http://box")),
        ("openai/org/m", " http://box/v1/chat/completions", ("openai/org/m", "http://box/v1")),
        ("openai/m", "http://me:p%40ss@box:81/v1", ("openai/m", "http://box:81/v1")),
    ],
)
def test_names_and_addresses_as_people_write_them(name, api_base, expected):
    assert tuple(locate(name, api_base, MODEL_KEY).fingerprint().values()) == expected


@pytest.mark.parametrize(
    ("name", "api_base", "key_env", "advice"),
    [
        ("smollm2", None, None, "PROVIDER/MODEL"),
        ("openai/m", "localhost:8080", None, "http or https"),
        ("openai/m", "http://box:port/v1", None, "http or https"),
        ("openai/m", f"http://box/v1?key={KEY}", None, "no query"),
        ("vertex_ai/m", "http://box/v1", None, "put openai/ before"),
        ("openai/m", None, KEY, "not the key itself"),
        ("openai/m", "https://box/v1", "OPENAI_API_KEY", "only to api.openai.com"),
        ("groq/m", None, "ANTHROPIC_API_KEY", "only to api.anthropic.com"),
    ],
)
def test_a_bad_address_is_refused_without_quoting_a_key(name, api_base, key_env, advice):
    with pytest.raises(InputError, match=advice) as error:
        locate(name, api_base, MODEL_KEY, key_env)
    assert KEY not in str(error.value)


@pytest.mark.parametrize(
    ("api_base", "gets_it"),
    [
        (None, True),
        ("https://api.openai.com/v1", True),
        ("https://eu.api.openai.com/v1", True),
        ("http://api.openai.com/v1", False),
        ("https://api.openai.com.example/v1", False),
        ("https://api.openai.com@box.example/v1", False),
    ],
)
def test_a_providers_key_is_for_its_own_host_only(monkeypatch, api_base, gets_it):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert (locate("openai/m", api_base, MODEL_KEY).api_key() == KEY) is gets_it


def test_an_address_from_the_environment_is_a_custom_server_too(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", "http://box/v1")
    address = locate("openai/m", None, MODEL_KEY)
    assert address.fingerprint()["api_base"] == "http://box/v1"
    assert address.api_key() != KEY


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        # litellm would send these two the key of OpenAI.
        ("cerebras/m", "CEREBRAS_API_KEY is not set"),
        ("deepinfra/m", "DEEPINFRA_API_KEY is not set"),
        ("anthropic/m", "ANTHROPIC_API_KEY is not set"),
        ("bedrock/m", None),
        ("lm_studio/m", None),
    ],
)
def test_each_provider_needs_its_own_key(monkeypatch, name, problem):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert locate(name, None, MODEL_KEY).key_problem() == problem


def test_a_pasted_key_loses_its_newline_and_a_mangled_one_is_refused(monkeypatch):
    address = locate("openai/m", None, MODEL_KEY)
    monkeypatch.setenv("OPENAI_API_KEY", f" {KEY}\r\n")
    assert (address.key_problem(), address.api_key()) == (None, KEY)
    monkeypatch.setenv("OPENAI_API_KEY", f"“{KEY}”")
    assert "OPENAI_API_KEY holds" in address.key_problem()
