"""Run calls side by side, and stop cleanly.

`concurrent.futures` joins its threads at exit, so one hung call would hold up Ctrl-C for a whole
timeout. These threads are daemons.
"""

import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import TIMEOUT_MAX, Event, Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Seconds for which the first call runs alone: a wrong key or setting then costs one request, and
# litellm makes its late imports on one thread.
_HEAD_START = 5.0
# Seconds to wait, after a fatal error, for the calls under way: they are paid for.
_GRACE = 10.0


def within(seconds: float, call: Callable[[], R]) -> R:
    """Raise TimeoutError if `call` takes longer. It is then left to end by itself."""
    outcome: Future[R] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome.result(min(seconds, TIMEOUT_MAX))


def side_by_side(
    work: Callable[[T, Event], R], items: Sequence[T], concurrency: int
) -> Generator[tuple[int, R]]:
    """Yield (index, result) as each item finishes. `work` is told by its event when to give up.

    An item starts only when the consumer takes a result. If `work` raises, no more items start, the
    results of those under way are yielded, and then the first error is raised.
    """
    stop = Event()
    finished: SimpleQueue[tuple[int, R] | BaseException] = SimpleQueue()
    started = running = 0
    fatal: BaseException | None = None
    deadline = float("inf")

    def run(index: int) -> None:
        try:
            finished.put((index, work(items[index], stop)))
        except BaseException as error:
            finished.put(error)
            stop.set()

    def fill(width: int) -> None:
        nonlocal started, running
        while running < width and started < len(items) and not stop.is_set():
            Thread(target=run, args=(started,), daemon=True).start()
            started += 1
            running += 1

    try:
        fill(1)
        while running and time.monotonic() < deadline:
            try:
                outcome = finished.get(timeout=_HEAD_START)
            except Empty:
                fill(concurrency)
                continue
            running -= 1
            if not isinstance(outcome, BaseException):
                # The result is saved before its place is taken, so Ctrl-C cannot lose it.
                yield outcome
                fill(concurrency)
            elif fatal is None:
                stop.set()
                fatal, deadline = outcome, time.monotonic() + _GRACE
        if fatal is not None:
            raise fatal
    finally:
        stop.set()
