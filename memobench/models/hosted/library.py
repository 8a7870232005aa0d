"""litellm, imported late, offline and quiet."""

import logging
import os
import warnings
from datetime import datetime
from functools import cache
from typing import Any
from uuid import uuid4

from memobench.packs.prompts import Message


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
    return load_litellm().completion(
        model=model, messages=messages, num_retries=0, litellm_logging_obj=logbook, **request
    )


def has_price(provider: str, model: str) -> bool:
    """Reads the bundled list. `litellm.get_model_info` would ask a server for some providers."""
    prices = load_litellm().model_cost
    entry = prices.get(f"{provider}/{model}") or prices.get(model) or {}
    return "input_cost_per_token" in entry


def price(response: Any, provider: str, model: str) -> float | None:
    """The dollars that the server says a reply cost, or else its list price, if there is one."""
    stated = getattr(response.usage, "cost", None)
    if isinstance(stated, int | float) and stated >= 0:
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

    load_litellm()
    from litellm.litellm_core_utils.litellm_logging import Logging

    hooks = ("response_cost_calculator", "success_handler", "failure_handler")
    return type("IdleLogging", (Logging,), dict.fromkeys(hooks, nothing))
