"""What one reply says and cost, and what about it should make the user doubt the server."""

from dataclasses import dataclass
from typing import Any

from memobench.models.hosted.address import Address
from memobench.models.hosted.library import price
from memobench.text.thinking import OPEN, visible

# No server's context is too small for a prompt of this many tokens.
_SHORT_PROMPT = 500
# Tokens in one prompt or reply.
_ABSURD_COUNT = 10**8


@dataclass(frozen=True)
class Completion:
    text: str
    # None when the reply held no choices.
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: float | None
    seconds: float
    # The name that the server gave its model.
    served: str
    # Whether the model reasoned, in its text or beside it.
    reasoned: bool = False

    @property
    def truncated(self) -> bool:
        return self.finish_reason == "length"

    @property
    def only_reasoned(self) -> bool:
        """Whether reasoning used up the token cap before any answer came."""
        return self.truncated and self.reasoned and not visible(self.text)


def read_completion(response: Any, address: Address, seconds: float) -> Completion:
    # litellm gives zeros when the server reports no usage.
    usage = getattr(response, "usage", None)
    prompt_tokens, generated = (_count(usage, f"{of}_tokens") for of in ("prompt", "completion"))
    counted = bool(prompt_tokens) and generated is not None
    choice = response.choices[0] if response.choices else None
    message = getattr(choice, "message", None)
    text = getattr(message, "content", None) or getattr(message, "refusal", None) or ""
    return Completion(
        text=address.redact(encodable(text)),
        finish_reason=_finish_reason(choice) if choice else None,
        prompt_tokens=prompt_tokens if counted else None,
        completion_tokens=generated if counted else None,
        cost=price(response, address.provider, address.model) if counted else None,
        seconds=seconds,
        served=address.redact(encodable(response.model or "")),
        reasoned=bool(
            getattr(message, "reasoning_content", None)
            or getattr(message, "thinking_blocks", None)
            or _count(getattr(usage, "completion_tokens_details", None), "reasoning_tokens")
            or OPEN.search(text)
        ),
    )


def _count(usage: Any, name: str) -> int | None:
    count = getattr(usage, name, None)
    return count if isinstance(count, int) and 0 <= count < _ABSURD_COUNT else None


def _finish_reason(choice: Any) -> str:
    """litellm turns a failure in mid-reply into "stop", and keeps the server's word aside."""
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    failed = str(native).lower() in ("error", "network_error", "abort")
    return "error" if failed else choice.finish_reason or "stop"


def encodable(text: str) -> str:
    """JSON can carry half of an emoji that a token cap split, but UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def doubts(completion: Completion, prompt: str, address: Address) -> dict[str, str]:
    """Warnings by their kind, so that each is given once."""
    found = {}
    # A word takes at least one token.
    words = len(prompt.split())
    at_least, counted = max(words, len(prompt) // 10), completion.prompt_tokens
    if counted and at_least > _SHORT_PROMPT and counted < 0.9 * at_least:
        found["cut"] = (
            f"the server counted only {counted} tokens in a prompt of {words} words, so it may "
            "have cut it. Raise its context length."
        )
    # llama-server and LM Studio answer to any name with the model that they have loaded.
    asked, served = address.model.casefold(), completion.served.casefold()
    if address.own_server and asked not in served and served not in asked:
        found["other"] = (
            f"the server replied as {completion.served!r}. Replies are cached under the name that "
            "you gave, so give each model a name of its own."
        )
    return found


def room_for(prompt: str, max_tokens: int) -> int:
    """A context for Ollama, which cuts longer prompts silently and reloads when this changes."""
    needed = len(prompt.encode()) // 2 + max_tokens
    return max(8192, 1 << needed.bit_length())
