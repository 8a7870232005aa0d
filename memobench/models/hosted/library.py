"""litellm, imported late, offline and quiet."""

import json
import logging
import os
import warnings
from datetime import datetime
from functools import cache
from typing import Any
from uuid import uuid4

from memobench.packs.prompts import Message

# Dollars for one reply.
_ABSURD_COST = 1000


@cache
def load_litellm() -> Any:
    """The import takes seconds, so a cached rerun never makes it."""
    # Otherwise litellm fetches price lists and tokenizers, and reads the nearest .env file.
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true", LITELLM_MODE="PRODUCTION"
    )
    import litellm

    litellm.suppress_debug_info = True
    # Their logs quote requests and replies, and so any key that a server echoes.
    for name in ("LiteLLM", "instructor"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    # Pydantic's remarks on litellm's own types.
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings|.*`ReadOnly` qualifier")
    return litellm


def send(model: str, messages: list[Message], **request: Any) -> Any:
    """One request. litellm and the OpenAI client would otherwise retry beneath our own retries."""
    logbook = _idle_logbook()(
        model=model,
        messages=messages,
        stream=False,
        call_type="completion",
        start_time=datetime.now(),
        litellm_call_id=str(uuid4()),
        function_id="",
    )
    try:
        return load_litellm().completion(
            model=model, messages=messages, num_retries=0, litellm_logging_obj=logbook, **request
        )
    except Exception:
        if mended := _mended(logbook.body):
            return load_litellm().ModelResponse(**mended)
        raise


def _mended(body: Any) -> dict[str, Any] | None:
    """Replies that litellm fails to read: `content` in blocks, or counts that are not whole."""
    try:
        reply = json.loads(body) if isinstance(body, str) else body
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        message = dict(choice["message"])
        counts = {name: usage.get(name) for name in ("prompt_tokens", "completion_tokens")}
        counted = all(isinstance(count, int) for count in counts.values())
        if isinstance(blocks := message["content"], list):
            message["content"] = "".join(b["text"] for b in blocks if b["type"] == "text")
            if any(block["type"] in ("thinking", "reasoning") for block in blocks):
                message["reasoning_content"] = "(in blocks)"
        elif counted or not usage or not isinstance(blocks, str):
            return None
        return {
            "model": reply.get("model"),
            "choices": [{"message": message, "finish_reason": choice.get("finish_reason")}],
            "usage": counts if counted else None,
        }
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def listed(provider: str, model: str) -> dict[str, Any]:
    """Reads the bundled list. `litellm.get_model_info` would ask a server for some providers."""
    models = load_litellm().model_cost
    return dict(models.get(f"{provider}/{model}") or models.get(model) or {})


def has_price(provider: str, model: str) -> bool:
    return "input_cost_per_token" in listed(provider, model)


def can_reason(provider: str, model: str) -> bool:
    return bool(listed(provider, model).get("supports_reasoning"))


def price(response: Any, provider: str, model: str) -> float | None:
    """The dollars that the server says a reply cost, or else its list price, if there is one."""
    stated = getattr(response.usage, "cost", None)
    if isinstance(stated, int | float) and 0 <= stated < _ABSURD_COST:
        return float(stated)
    if not has_price(provider, model):
        return None
    try:
        cost = load_litellm().completion_cost(response, model, custom_llm_provider=provider)
    # litellm raises a plain Exception for a name that is listed under another provider only.
    except Exception:
        return None
    return float(cost)


@cache
def _idle_logbook() -> Any:
    """litellm prices and logs each call for callbacks that we lack, at half of its CPU time."""

    def nothing(*_: Any, **__: Any) -> None:
        return None

    def keep_body(self: Any, original_response: Any = None, *_: Any, **__: Any) -> None:
        """On a failure it is called a second time, with the error."""
        self.body = self.body or original_response

    load_litellm()
    from litellm.litellm_core_utils.litellm_logging import Logging

    hooks = ("response_cost_calculator", "success_handler", "failure_handler")
    members = dict.fromkeys(hooks, nothing) | {"body": None, "post_call": keep_body}
    return type("IdleLogging", (Logging,), members)
