"""The one retry layer. Those of litellm, the OpenAI client and instructor are switched off."""

import random
from collections.abc import Callable
from threading import Event
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from memobench.models.hosted.failures import TimedOut, Transient, Unreadable

R = TypeVar("R")

# How often one request may fail in each way. A timeout is slow, and an unreadable reply is billed.
MOST_FAILURES = {Exception: 5, TimedOut: 3, Unreadable: 2}
FIRST_WAIT = 0.5
# A server that asks for a longer wait is left for the next run.
LONGEST_WAIT = 120.0


def with_retries(attempt: Callable[[Exception | None], R], stop: Event) -> R:
    """`attempt` is given the failure of the attempt before. Setting `stop` ends any wait."""
    met: list[Exception] = []

    def once() -> R:
        try:
            return attempt(met[-1] if met else None)
        except Exception as failure:
            met.append(failure)
            raise

    def wait(_: RetryCallState) -> float:
        if not isinstance(met[-1], Transient):
            return 0.0
        if met[-1].retry_after is not None:
            return met[-1].retry_after
        return FIRST_WAIT * 2.0 ** (len(met) - 1) * random.uniform(1, 1.5)

    def enough(state: RetryCallState) -> bool:
        return state.upcoming_sleep > LONGEST_WAIT or any(
            sum(isinstance(failure, kind) for failure in met) >= most
            for kind, most in MOST_FAILURES.items()
        )

    def sleep(seconds: float) -> None:
        stop.wait(seconds)

    curable = retry_if_exception_type((Transient, Unreadable))
    return Retrying(retry=curable, wait=wait, stop=enough, sleep=sleep, reraise=True)(once)
