"""litellm, imported late, offline and quiet."""

import logging
import os
import warnings
from functools import cache
from typing import Any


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
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    return litellm


def has_price(provider: str, model: str) -> bool:
    """Reads the bundled list. `litellm.get_model_info` would ask a server for some providers."""
    prices = load_litellm().model_cost
    entry = prices.get(f"{provider}/{model}") or prices.get(model) or {}
    return "input_cost_per_token" in entry
