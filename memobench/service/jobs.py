"""The queue of long work. Its files are the queue, so a restart goes on where it left off."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from memobench.errors import InputError
from memobench.progress import Progress
from memobench.results.results import Results
from memobench.service.refusals import Busy, Missing
from memobench.service.worker import Worker
from memobench.store.folder import RunsFolder
from memobench.store.jobs import Job, JobStore
from memobench.store.manifest import now

MOST_OPEN = 32
# A job that takes the server down with it, as by running out of memory, must not do so for ever.
MOST_STARTS = 3
_SAVE_EVERY = 0.5

Perform = Callable[[Job, Progress], Results | None]
_log = logging.getLogger("memobench")


class _Cancelled(Exception):
    pass


class _Closing(Exception):
    pass


class _Saved(Progress):
    """Keeps a job's file up to date, and stops the work when told to."""

    def __init__(self, job: Job, store: JobStore, closing: threading.Event) -> None:
        self.job, self._store, self._closing = job, store, closing
        self._began = self._saved = time.monotonic()

    def change(self, **fields: Any) -> None:
        self.job = self.job.model_copy(update=fields)
        self._store.save(self.job)
        self._saved = time.monotonic()

    def end(self, state: str, **fields: Any) -> None:
        self.change(state=state, finished=now(), eta=None, **fields)

    def check(self) -> None:
        if self._store.asked_to_cancel(self.job.id):
            raise _Cancelled
        if self._closing.is_set():
            raise _Closing

    def start(self, label: str, total: int) -> None:
        self.check()
        self._began = time.monotonic()
        self.change(stage=label, done=0, total=total, eta=None)

    def advance(self, steps: int = 1) -> None:
        done, clock = self.job.done + steps, time.monotonic()
        self.job = self.job.model_copy(update={"done": done})
        if clock - self._saved > _SAVE_EVERY:
            self.change(eta=(clock - self._began) / max(done, 1) * (self.job.total - done))
        self.check()

    def note(self, message: str) -> None:
        self.change(notes=tuple(dict.fromkeys((*self.job.notes, message))))

    def warn(self, message: str) -> None:
        self.change(warnings=tuple(dict.fromkeys((*self.job.warnings, message))))


class JobQueue:
    def __init__(self, folder: RunsFolder, worker: Worker, perform: Perform) -> None:
        self.store = JobStore(folder)
        self._worker, self._perform = worker, perform
        self._closing = threading.Event()
        self._lock = threading.RLock()
        self._awake = False
        self._running: _Saved | None = None

    def add(self, job: Job) -> Job:
        with self._lock:
            others = self.store.all()
            for other in others:
                if job.key and (other.key, other.request) == (job.key, job.request):
                    return other
            if sum(other.open for other in others) >= MOST_OPEN:
                raise Busy(f"{MOST_OPEN} jobs are in the queue. Wait for one, or cancel some.")
            self.store.save(job)
            self.wake()
        return job

    def get(self, job_id: str) -> Job:
        if job := self.store.find(job_id):
            return job
        raise Missing(f"No job has the id {job_id[:80]!r}.")

    def cancel(self, job_id: str) -> Job:
        """A running job stops at its next saved step. One that is over stays as it is."""
        if self.get(job_id).open:
            self.store.ask_to_cancel(job_id)
            with self.store.claimed(job_id) as waiting:
                if waiting:
                    _Saved(waiting, self.store, self._closing).end("cancelled")
        return self.get(job_id)

    def wake(self) -> None:
        """The worker is given one job at a time, so that a grade waits for one at most."""
        with self._lock:
            if not (self._awake or self._closing.is_set()):
                self._awake = True
                self._worker.later(self._next)

    def close(self) -> None:
        with self._lock:
            self._closing.set()

    def abandon(self) -> None:
        """For a job that has not stopped in time: it goes on at the next start, like any other."""
        if (running := self._running) and running.job.state == "running":
            running.change(state="queued", starts=running.job.starts - 1, eta=None)

    def _next(self) -> None:
        with self._lock:
            self._awake = False
        try:
            for waiting in (job for job in self.store.all() if job.open):
                with self.store.claimed(waiting.id) as job:
                    if job:
                        self._running = _Saved(job, self.store, self._closing)
                        self._work(self._running)
                        return self.wake()
        except (InputError, OSError) as error:
            _log.error("The queue has stopped until the next job is added: %s", error)

    def _work(self, progress: _Saved) -> None:
        starts = progress.job.starts
        try:
            progress.check()
            if starts >= MOST_STARTS:
                raise InputError(
                    f"The server died {starts} times during this job, perhaps for lack of memory. "
                    "Finished work is saved; queue it again to go on."
                )
            progress.change(state="running", starts=starts + 1)
            # One local model is in memory at a time.
            self._worker.free()
            results = self._perform(progress.job, progress)
        except _Cancelled:
            progress.end("cancelled")
        except _Closing:
            progress.change(state="queued", starts=starts, eta=None)
        except (InputError, OSError) as error:
            progress.end("failed", error=str(error))
        except Exception as error:
            _log.exception("Job %s failed", progress.job.id)
            progress.end("failed", error=f"{type(error).__name__}: see the server's output.")
        else:
            made = results.runs if results else ()
            progress.end(
                "done",
                runs=tuple(graded.run.id for graded in made),
                grading=made[0].grading.id if made else None,
                complete=results.complete if results else True,
            )
