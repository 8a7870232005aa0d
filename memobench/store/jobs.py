"""Queued work: one small file a job, in the runs folder, so that it outlives the server."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import Field, ValidationError

from memobench.errors import InputError
from memobench.files.writing import write_atomic
from memobench.progress import SILENT, Progress
from memobench.store.folder import RunsFolder
from memobench.store.manifest import now
from memobench.store.records import Record

Kind = Literal["run", "grading", "verdicts", "playground"]
State = Literal["queued", "running", "done", "failed", "cancelled"]

_ID = re.compile(r"\d{20}-[0-9a-f]{6}")


def _new_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d%H%M%S%f}-{secrets.token_hex(3)}"


class Job(Record):
    format: Literal[1] = 1
    id: str = Field(default_factory=_new_id)
    kind: Kind
    title: str
    request: dict[str, Any]
    # The request's Idempotency-Key.
    key: str | None = None
    state: State = "queued"
    created: str = Field(default_factory=now)
    finished: str | None = None
    # Starts that did not end in an orderly way, counting the present one.
    starts: int = 0
    # The present stage, its steps, and the seconds that it has left.
    stage: str | None = None
    done: int = 0
    total: int = 0
    eta: float | None = None
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    runs: tuple[str, ...] = ()
    # The id of the grading that the job made of them.
    grading: str | None = None
    # Once done: whether every model ran and every answer was graded.
    complete: bool | None = None
    error: str | None = None

    @property
    def open(self) -> bool:
        return self.state in ("queued", "running")


class JobStore:
    """Safe for several threads and processes, if whoever changes a job has claimed it."""

    def __init__(self, folder: RunsFolder) -> None:
        self._path = folder.path / ".jobs"

    def save(self, job: Job) -> None:
        write_atomic(self._file(job.id, "json"), job.model_dump_json(indent=1) + "\n")

    def find(self, job_id: str) -> Job | None:
        path = self._file(job_id, "json")
        if not (_ID.fullmatch(job_id) and path.is_file()):
            return None
        try:
            return Job.model_validate_json(path.read_bytes())
        except ValidationError:
            raise InputError(f"{path}: damaged, or from a later memobench. Delete it.") from None

    def all(self, progress: Progress = SILENT) -> list[Job]:
        """Oldest first. A damaged one is reported and skipped."""
        jobs = []
        for path in sorted(self._path.glob("*.json")):
            try:
                jobs.append(self.find(path.stem))
            except InputError as error:
                progress.warn(f"Skipping a job: {error}")
        return [job for job in jobs if job]

    @contextmanager
    def claimed(self, job_id: str) -> Iterator[Job | None]:
        """The job, or None if it is over or someone is at it. A process that dies lets go."""
        lock = FileLock(self._file(job_id, "lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            yield None
            return
        try:
            job = self.find(job_id)
            yield job if job and job.open else None
        finally:
            lock.release()

    def ask_to_cancel(self, job_id: str) -> None:
        self._file(job_id, "cancel").touch()

    def asked_to_cancel(self, job_id: str) -> bool:
        return self._file(job_id, "cancel").exists()

    def _file(self, job_id: str, suffix: str) -> Path:
        return self._path / f"{job_id}.{suffix}"
