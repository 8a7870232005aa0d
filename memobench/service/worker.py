"""One thread, which takes its work in order and keeps the last judge warm."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from memobench.grading.rubric import load_rubric
from memobench.judges.settings import load_judge
from memobench.models.mlx.machine import model_thread
from memobench.progress import Progress
from memobench.running.options import GraderOptions
from memobench.running.run_grader import Grader
from memobench.service.refusals import Busy, Overdue

T = TypeVar("T")
MOST_WAITING = 64


class Deadline(Progress):
    """Stops the work at its next step, once the time is up."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self.error = Overdue(
            f"Grading took more than {seconds:g} s. The judge's verdicts so far are kept, so send "
            "it again, in smaller parts, or serve with a longer --deadline."
        )

    def left(self) -> float:
        return self._end - time.monotonic()

    def advance(self, steps: int = 1) -> None:
        if self.left() <= 0:
            raise self.error


class Worker:
    """MLX ties its streams to the thread that made them, so all model work comes through one."""

    def __init__(self, name: str) -> None:
        self._thread = model_thread(name)
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._warm: tuple[object, Grader] | None = None

    def grade(self, options: GraderOptions, work: Callable[[Grader], T]) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise Busy(f"{MOST_WAITING} requests are waiting to be graded. Try again shortly.")
        future = self._thread.submit(lambda: work(self._grader(options)))
        future.add_done_callback(lambda _: self._places.release())
        return future

    def later(self, work: Callable[[], None]) -> None:
        self._thread.submit(work)

    def free(self) -> None:
        """Make room for another model. Call it on the worker's thread."""
        if self._warm:
            (_, grader), self._warm = self._warm, None
            grader.close()

    def close(self, seconds: float) -> bool:
        """Whether the work in hand ended in time. A thread cannot be made to stop."""
        if wait([self._thread.submit(self.free)], seconds).not_done:
            return False
        self._thread.shutdown()
        return True

    def _grader(self, options: GraderOptions) -> Grader:
        # An edit to the judge's file or to the rubric takes effect at the next request.
        key = (options, load_judge(options.judge), load_rubric(options.rubric))
        if self._warm is None or self._warm[0] != key:
            self.free()
            self._warm = key, Grader(options)
        return self._warm[1]
