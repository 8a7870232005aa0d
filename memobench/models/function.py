"""A `python:MODULE:FUNCTION` model: any callable from chat messages to text."""

import asyncio
import inspect
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.models.base import ModelSpec, Request
from memobench.models.hosted.completion import encodable
from memobench.models.opening import PYTHON
from memobench.store.records import Reply, Usage


class FunctionModel:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._function = _load(spec.name)
        self._seconds = 0.0

    def fingerprint(self) -> dict[str, Any]:
        return {"type": "python", "function": self._spec.name.removeprefix(PYTHON)}

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        return enumerate(map(self._reply, requests))

    def _reply(self, request: Request) -> Reply:
        started = time.perf_counter()
        try:
            # What the function prints must not end up in `--json` output.
            with redirect_stdout(sys.stderr):
                text = self._function(deepcopy(request.messages))
                if inspect.iscoroutine(text):
                    text = asyncio.run(text)
        except (Exception, SystemExit) as error:
            return Reply(error=encodable(f"{self._spec.name} raised {_describe(error)}"))
        finally:
            seconds = time.perf_counter() - started
            self._seconds += seconds
        if not isinstance(text, str):
            return Reply(error=f"{self._spec.name} returned {type(text).__name__}, not text.")
        return Reply(answer=encodable(text), latency=seconds if self._spec.latency else None)

    def usage(self) -> Usage:
        return Usage(seconds=self._seconds)

    def close(self) -> None:
        """The function's module holds whatever it loaded."""


def _load(name: str) -> Callable[..., object]:
    module, _, function = name.removeprefix(PYTHON).partition(":")
    if not all(part.isidentifier() for part in f"{module}.{function}".split(".")) or (
        module.endswith(".py")
    ):
        raise InputError(
            f"{name}: write python:MODULE:FUNCTION, as in python:app:answer for app.py."
        )
    # As under `python -m`, modules in the current folder are found.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            found: Callable[..., object] = attrgetter(function)(import_module(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"{name} cannot be imported: {_describe(error)}.") from None
    if not callable(found):
        raise InputError(f"{name} is not a function. Name one that takes a list of messages.")
    return found


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
