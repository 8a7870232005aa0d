"""The connection to a Dask scheduler, and one model or judge spread over its workers."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.models.cluster import worker
from memobench.models.mlx.checkpoint import FILES, first_line, remembered_digest
from memobench.progress import Progress
from memobench.store.records import Usage

_WAIT_SECONDS = 15
# Items in one task: enough to fill a batch, and little to do again if its worker dies.
_LARGEST_TASK = 32


class Cluster:
    """Connects on first use."""

    def __init__(self, address: str, progress: Progress) -> None:
        self.address = address
        self.progress = progress
        self._parcels: dict[str, Any] = {}

    @cached_property
    def client(self) -> Any:
        try:
            from distributed import Client
        except ImportError:
            raise InputError(
                "--cluster needs Dask. Install memobench with its `cluster` extra."
            ) from None
        try:
            client = Client(self.address, timeout=_WAIT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"No Dask scheduler answers at {self.address} ({first_line(error)}). "
                "Check the address, as in tcp://host:8786."
            ) from None
        try:
            client.wait_for_workers(1, timeout=_WAIT_SECONDS)
        except TimeoutError:
            client.close()
            raise InputError(
                f"The cluster has no workers. Start one with `dask worker {self.address}`."
            ) from None
        return client

    def send(self, files: Mapping[str, Path]) -> Any:
        """A future of these files' parcel."""
        key = digest({name: remembered_digest(path) for name, path in files.items()})
        if key not in self._parcels:
            contents = {name: path.read_bytes() for name, path in files.items()}
            # Scattered data dies with its worker. A task's arguments stay with the scheduler.
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                self._parcels[key] = self.client.submit(
                    worker.deliver, key, contents, key=f"parcel-{key}"
                )
        return self._parcels[key]

    def close(self) -> None:
        if "client" in self.__dict__:
            self._parcels.clear()
            self.__dict__.pop("client").close()


class Spread:
    """What a model and a judge on a cluster have in common."""

    def __init__(
        self,
        cluster: Cluster,
        settings: str,
        opener: Callable[[Sequence[Path]], Any],
        parcels: Sequence[Mapping[str, Path]],
    ) -> None:
        self._cluster = cluster
        self._parcels = [cluster.send(files) for files in parcels]
        self._recipe = worker.Recipe(digest([settings, [p.key for p in self._parcels]]), opener)
        self._done: list[tuple[Usage, Usage]] = []

    def fingerprint(self) -> dict[str, Any]:
        """That of the workers, whose hardware and libraries make the results."""
        return self._fingerprint

    def usage(self) -> Usage:
        if not self._done:
            return Usage()
        totals = {
            name: sum((getattr(b, name) or 0) - (getattr(a, name) or 0) for a, b in self._done)
            for name in ("seconds", "prompt_tokens", "completion_tokens")
        }
        last = self._done[-1][1]
        # Seconds are summed over workers, so this is the speed of one.
        speed = totals["completion_tokens"] / totals["seconds"] if last.tokens_per_second else None
        peak = max(after.peak_memory or 0 for _, after in self._done) or None
        return last.model_copy(update={**totals, "tokens_per_second": speed, "peak_memory": peak})

    def close(self) -> None:
        if "_fingerprint" in self.__dict__:
            with suppress(OSError):
                self._cluster.client.run(worker.release, self._recipe.key, on_error="ignore")

    def _map(self, method: str, items: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        from distributed import wait

        client = self._cluster.client
        size = min(_LARGEST_TASK, ceil(len(items) / (2 * max(len(client.nthreads()), 1))) or 1)
        fixed = (self._recipe, self._parcels, self._fingerprint, method)
        starts = {
            client.submit(worker.perform, *fixed, tuple(items[n : n + size]), pure=False): n
            for n in range(0, len(items), size)
        }
        try:
            while starts:
                with _explained(), client.as_current():
                    try:
                        finished = wait(list(starts), _WAIT_SECONDS, "FIRST_COMPLETED").done
                    except TimeoutError:
                        if not client.nthreads():
                            self._cluster.progress.warn("The cluster has no workers; waiting.")
                        continue
                    outcomes = [(starts.pop(future), future.result()) for future in finished]
                for start, done in outcomes:
                    self._done.append((done.before, done.after))
                    yield from ((start + index, result) for index, result in done.results)
        finally:
            with suppress(OSError):
                client.cancel(list(starts))

    @cached_property
    def _fingerprint(self) -> dict[str, Any]:
        with _explained():
            submit = self._cluster.client.submit
            return dict(
                submit(worker.fingerprint, self._recipe, self._parcels, pure=False).result()
            )


def model_files(name: str) -> list[dict[str, Path]]:
    """The parcel of a model in a folder. For a Hub name there is none: each worker fetches it."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return []
    return [{path.name: path for pattern in FILES for path in folder.glob(pattern)}]


@contextmanager
def _explained() -> Iterator[None]:
    from distributed import KilledWorker

    try:
        yield
    except KilledWorker:
        raise InputError(
            "One task killed several workers in turn, most likely for lack of memory. "
            "Lower --batch-size, or start the workers with --memory-limit 0."
        ) from None
    except (CancelledError, OSError) as error:
        raise InputError(
            f"The cluster dropped the work ({first_line(error)}). Finished work is saved; "
            "repeat the command to go on."
        ) from None
    except ImportError as error:
        raise InputError(f"A worker lacks a library ({error}). Install memobench on it.") from None
