"""What one reply says and cost, and what about it should make the user doubt the server."""

from dataclasses import dataclass
from typing import Any

from memobench.models.hosted.address import Address
from memobench.models.hosted.library import price

# No server's context is too small for a prompt of this many tokens.
_SHORT_PROMPT = 500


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

    @property
    def truncated(self) -> bool:
        return self.finish_reason == "length"


def read_completion(response: Any, address: Address, seconds: float) -> Completion:
    # litellm gives zeros when the server reports no usage.
    usage = getattr(response, "usage", None)
    prompt_tokens = getattr(usage, "prompt_tokens", None) or None
    choice = response.choices[0] if response.choices else None
    message = getattr(choice, "message", None)
    text = getattr(message, "content", None) or getattr(message, "refusal", None) or ""
    return Completion(
        text=address.redact(encodable(text)),
        finish_reason=(choice.finish_reason or "stop") if choice else None,
        prompt_tokens=prompt_tokens,
        completion_tokens=getattr(usage, "completion_tokens", None) if prompt_tokens else None,
        cost=price(response, address.provider, address.model) if prompt_tokens else None,
        seconds=seconds,
        served=address.redact(encodable(response.model or "")),
    )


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
