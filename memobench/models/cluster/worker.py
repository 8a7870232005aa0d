"""What runs on a worker. It keeps one model or judge loaded from one task to the next."""

import atexit
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from memobench import __version__
from memobench.errors import InputError
from memobench.models.mlx.machine import model_thread
from memobench.store.records import Usage

# MLX arrays belong to the thread that made them, and Dask may use any of its threads.
_THREAD = model_thread()
_loaded: dict[str, Any] = {}


@dataclass(frozen=True)
class Parcel:
    """The files of a model or adapter that only the client has."""

    digest: str
    files: dict[str, bytes]


@dataclass(frozen=True)
class Recipe:
    """How to open a model or a judge, given the folder of each of its parcels."""

    key: str
    open: Callable[[Sequence[Path]], Any]
    version: str = __version__


@dataclass(frozen=True)
class Done:
    results: list[tuple[int, Any]]
    before: Usage
    after: Usage


def deliver(digest: str, files: dict[str, bytes]) -> Parcel:
    return Parcel(digest, files)


def fingerprint(recipe: Recipe, parcels: Sequence[Parcel]) -> dict[str, Any]:
    return _THREAD.submit(lambda: dict(_open(recipe, parcels).fingerprint())).result()


def perform(
    recipe: Recipe, parcels: Sequence[Parcel], expected: dict[str, Any], method: str, work: Any
) -> Done:
    def task() -> Done:
        opened = _open(recipe, parcels)
        found = opened.fingerprint()
        if differing := [name for name in expected if found.get(name) != expected[name]]:
            raise InputError(
                f"The cluster's workers differ in {', '.join(differing)}, so their results would "
                "too. Use machines of one kind, with the same libraries and model revision."
            )
        before = opened.usage()
        return Done(list(getattr(opened, method)(work)), before, opened.usage())

    return _THREAD.submit(task).result()


def release(key: str) -> None:
    _THREAD.submit(lambda: key in _loaded and _loaded.pop(key).close()).result()


def _open(recipe: Recipe, parcels: Sequence[Parcel]) -> Any:
    if recipe.version != __version__:
        raise InputError(
            f"A worker has memobench {__version__}, and this is {recipe.version}. Install the same."
        )
    if recipe.key not in _loaded:
        while _loaded:
            _loaded.popitem()[1].close()
        _loaded[recipe.key] = recipe.open([_unpacked(parcel) for parcel in parcels])
    return _loaded[recipe.key]


def _unpacked(parcel: Parcel) -> Path:
    folder = _scratch() / parcel.digest
    if not folder.exists():
        partial = Path(tempfile.mkdtemp(dir=_scratch()))
        for name, data in parcel.files.items():
            (partial / name).write_bytes(data)
        partial.rename(folder)
    return folder


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="memobench-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
