"""Where a litellm name points, and which key may go there. Imports no litellm, contacts nothing."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from memobench.errors import InputError

MODEL_KEY = "MEMOBENCH_API_KEY"
JUDGE_KEY = "MEMOBENCH_JUDGE_API_KEY"
OLLAMA = "ollama_chat"

# Providers with a host of their own, and the variables that may hold the key for that host.
_HOSTED = {
    "openai": ("api.openai.com", ("OPENAI_API_KEY",)),
    "anthropic": ("api.anthropic.com", ("ANTHROPIC_API_KEY",)),
    "gemini": ("generativelanguage.googleapis.com", ("GEMINI_API_KEY", "GOOGLE_API_KEY")),
    "openrouter": ("openrouter.ai", ("OPENROUTER_API_KEY",)),
    "groq": ("api.groq.com", ("GROQ_API_KEY",)),
    "mistral": ("api.mistral.ai", ("MISTRAL_API_KEY",)),
    "deepseek": ("api.deepseek.com", ("DEEPSEEK_API_KEY",)),
    "xai": ("api.x.ai", ("XAI_API_KEY",)),
}
# Servers that users start, and where each listens by default.
_SELF_SERVED = {
    OLLAMA: "http://localhost:11434",
    "lm_studio": "http://localhost:1234/v1",
    "hosted_vllm": "http://localhost:8000/v1",
}
# These can sign a request with the machine's credentials, and so need no key.
_SIGNED = ("azure", "bedrock", "sagemaker", "sagemaker_chat", "vertex_ai")
# Only these are known to send a custom server the key that they are given, and nothing else.
_TAKES_API_BASE = {*_HOSTED, *_SELF_SERVED, "azure", "litellm_proxy"}
# Given no key, litellm would send the provider's key from the environment to any server.
_NO_KEY = "no-key"
# A shorter key, such as "none" or "ollama", is a word that an answer may well contain.
_SHORTEST_SECRET = 8


@dataclass(frozen=True, repr=False)
class Address:
    provider: str
    model: str
    api_base: str | None
    # The variables that may hold the key, the preferred one first.
    key_names: tuple[str, ...]
    needs_key: bool

    @property
    def name(self) -> str:
        return f"{self.provider}/{self.model}"

    @property
    def own_server(self) -> str | None:
        """The address, fit to be shown, unless it is a provider's."""
        return public_url(self.api_base) if self.api_base and not _keys_for(self.api_base) else None

    def fingerprint(self) -> dict[str, str | None]:
        base = self.api_base or _base_from_environment(self.provider)
        return {"model": self.name, "api_base": base and public_url(base)}

    def key_problem(self) -> str | None:
        key = self._key()
        if self.needs_key and not key:
            return f"{self.key_names[0]} is not set"
        if not re.fullmatch(r"[!-~]*", key):
            return f"{self.key_name()} holds a space or another character that no key has"
        return None

    def require_key(self) -> None:
        if problem := self.key_problem():
            # The first part of a Hugging Face name, or a typing slip, looks like a provider too.
            unsure = f", if {self.provider!r} is the provider that you meant"
            hint = "" if self.provider in _TAKES_API_BASE else unsure
            raise InputError(f"{self.name}: {problem}. Put the API key in that variable{hint}.")

    def key_name(self) -> str:
        return next((name for name in self.key_names if _variable(name)), self.key_names[0])

    def api_key(self) -> str | None:
        return self._key() or (_NO_KEY if self.api_base else None)

    def redact(self, text: str, *, short_too: bool = False) -> str:
        """Hide every secret that a server could echo."""
        for secret in sorted(self._secrets(), key=len, reverse=True):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
            elif secret and short_too:
                text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[key]", text)
        return text

    def _key(self) -> str:
        return _variable(self.key_name())

    def _secrets(self) -> set[str]:
        url = urlsplit(self.api_base or "")
        secrets = {self._key(), url.password or url.username or ""}
        if url.username:
            login = unquote(f"{url.username}:{url.password or ''}")
            secrets.add(b64encode(login.encode()).decode())
        if self.provider in _SIGNED:
            # litellm picks these providers' credentials itself.
            endings = ("_KEY", "_TOKEN", "_SECRET")
            secrets |= {_variable(name) for name in os.environ if name.endswith(endings)}
        return {
            form
            for secret in secrets
            for form in (secret, unquote(secret), quote(secret, ""), secret.replace("/", r"\/"))
        }


def locate(name: str, api_base: str | None, own_key: str, key_env: str | None = None) -> Address:
    """`own_key` is the variable whose key goes to a custom server when `key_env` names none."""
    provider, model = _split(name)
    if key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", key_env):
        raise InputError("api_key_env: give the variable's name in capitals, not the key itself.")
    if provider in _HOSTED or provider in _SELF_SERVED:
        api_base = api_base or _base_from_environment(provider) or _SELF_SERVED.get(provider)
    if api_base:
        api_base = _checked(api_base.strip(), provider)
    # litellm sends OPENAI_API_KEY to many other providers if it is not handed their own key.
    usual = _HOSTED[provider][1] if provider in _HOSTED else (f"{_prefix(provider)}_API_KEY",)
    names = _keys_for(api_base) if api_base else usual
    if key_env:
        for host, theirs in _HOSTED.values():
            if key_env in theirs and key_env not in names:
                raise InputError(
                    f"api_key_env: {key_env} is sent only to {host}. Put the key for "
                    f"{public_url(api_base or provider)} in a variable of its own."
                )
        return Address(provider, model, api_base, (key_env,), needs_key=True)
    needs_key = bool(names) and provider not in _SIGNED
    return Address(provider, model, api_base, names or (own_key,), needs_key)


def public_url(url: str) -> str:
    """`url` without the parts that can hold credentials."""
    return re.sub(r"^(\w+://)?.*@", r"\1", url).partition("?")[0].rstrip("/")


def _split(name: str) -> tuple[str, str]:
    provider, slash, model = name.strip().partition("/")
    if slash and model:
        # litellm's `ollama/` flattens the chat into one text and reports a cut reply as finished.
        return (OLLAMA if provider == "ollama" else provider), model
    if re.match(r"gpt-(?!oss)|chatgpt-|ft:|o\d", provider):
        return "openai", provider
    if provider.startswith("claude-"):
        return "anthropic", provider
    raise InputError(
        f"litellm:{name}: write the name as PROVIDER/MODEL, such as ollama_chat/MODEL, or "
        "openai/MODEL for any OpenAI-compatible server."
    )


def _checked(api_base: str, provider: str) -> str:
    if provider not in _TAKES_API_BASE:
        raise InputError(
            f"An API base cannot be used with the provider {provider!r}. For an "
            "OpenAI-compatible server, put openai/ before the model's name."
        )
    try:
        url = urlsplit(api_base)
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid or "?" in api_base:
        raise InputError(
            f"The API base {public_url(api_base)!r} must be an http or https address with no "
            "query, such as http://localhost:8080/v1."
        )
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    # For these two litellm wants the root, though their manuals show addresses with /v1.
    if provider in (OLLAMA, "anthropic"):
        path = path.removesuffix("/v1")
    return urlunsplit(url._replace(path=path))


def _keys_for(api_base: str) -> tuple[str, ...]:
    """The variables of the provider whose own host this is, such as eu.api.openai.com."""
    url = urlsplit(api_base)
    for host, names in _HOSTED.values():
        if url.scheme == "https" and f".{url.hostname}".endswith(f".{host}"):
            return names
    return ()


def _base_from_environment(provider: str) -> str | None:
    prefix = _prefix(provider)
    return _variable(f"{prefix}_BASE_URL") or _variable(f"{prefix}_API_BASE") or None


def _prefix(provider: str) -> str:
    return provider.removesuffix("_chat").replace("-", "_").upper()


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()
