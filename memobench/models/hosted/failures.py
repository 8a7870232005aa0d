"""What a failed call means: try again, give up on this request, or stop the run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

Cause = Literal["unreachable", "key", "quota", "model", "timeout", "busy", "rejected"]

# Gemini reports a wrong key as 400, several servers a wrong model as 400, and OpenAI an empty
# account as 429, so the status alone does not tell.
_KEY = re.compile(r"(invalid|incorrect|missing) (x-)?api.key|api.key.{0,12}(valid|expired)", re.I)
_QUOTA = re.compile(r"insufficient.quota|credit balance|exceeded your current quota", re.I)
# Gemini words its per-minute limit as an exceeded quota too, but says when to come back.
_COMES_BACK = re.compile(r"retry in|retryDelay|per.?minute", re.I)
_RETRY_DELAY = re.compile(r"(?:retryDelay\W+|retry in )(\d+(?:\.\d+)?)s\b")
_MODEL = re.compile(
    r"(invalid|unknown|no such) model|not a valid model|model.not.found|no models? loaded"
    r"|model\W+\S+\W+(not found|does not exist)",
    re.I,
)
_TOO_LONG = re.compile(
    r"context.(length|window|size|limit)|(prompt|input) is too long|input token count", re.I
)
_LITELLM_PREFIX = re.compile(r"^(?:(?:litellm\.\w+|\w+Error|\w+Exception)(?::| -)? )+")
_LONGEST_QUOTE = 600


class CallFailed(Exception):
    """One request got no usable reply. The message is free of keys, and fit to be saved."""


class Transient(CallFailed):
    """A failure that another attempt may not meet."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class TimedOut(Transient):
    """No reply came in time."""


class Rejected(CallFailed):
    """The server will not take this request as it is."""


class Unreadable(CallFailed):
    """A reply came, and was paid for, but is not in the form that was asked for."""


def cause_of(error: Exception) -> Cause:
    if isinstance(error, TimeoutError):
        return "timeout"
    status, text = getattr(error, "status_code", None) or 500, str(error)
    # litellm reports a refused connection as a 500; only httpx's error below it tells them apart.
    if any(type(link).__name__ in ("ConnectError", "ConnectTimeout") for link in _chain(error)):
        return "unreachable"
    if status == 402 or (_QUOTA.search(text) and not _COMES_BACK.search(text)):
        return "quota"
    if status in (401, 403) or (status == 400 and _KEY.search(text)):
        return "key"
    if status == 404 or (status in (400, 422) and _MODEL.search(text)):
        return "model"
    if status == 408:
        return "timeout"
    return "busy" if status in (409, 429) or status >= 500 else "rejected"


def retry_after(error: Exception) -> float | None:
    """The seconds that the server asked for, as a number or a date (RFC 9110, 10.2.3).

    Gemini sends no such header, and gives its wait in the body.
    """
    value = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return float(value)
    with suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    in_body = _RETRY_DELAY.search(str(error))
    return float(in_body[1]) if in_body else None


def is_too_long(failure: Rejected) -> bool:
    """Whether the prompt did not fit. Each server has its own words for that."""
    return bool(_TOO_LONG.search(str(failure)))


def server_words(message: str) -> str:
    """A litellm error without its class names and its traceback."""
    return _LITELLM_PREFIX.sub("", message.partition("\nTraceback (most")[0])


def one_line(text: str) -> str:
    line = " ".join(text.split())
    extra = len(line) - _LONGEST_QUOTE
    return line if extra <= 0 else f"{line[:_LONGEST_QUOTE]} [and {extra} more characters]"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
