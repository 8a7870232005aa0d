"""A script that answers in a model's place."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from memobench.errors import InputError, unknown
from memobench.models.base import Request, Usage
from memobench.models.baselines.strategies import rule_answer
from memobench.packs.prompts import View
from memobench.store.records import Reply

_SCRIPTS: dict[str, Callable[[View, Request], str]] = {
    "rules": lambda view, request: rule_answer(view, request.strategy, request.constant),
    "echo": lambda view, _: view.memo,
    "constant": lambda _, request: request.constant,
}
# Part of a baseline run's id. Raise it with any change that changes an answer.
VERSION = 1


class Baseline:
    def __init__(self, name: str) -> None:
        if name not in _SCRIPTS:
            raise unknown("baseline", name, _SCRIPTS)
        self._name = name

    def fingerprint(self) -> dict[str, Any]:
        return {"baseline": self._name, "version": VERSION}

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        for index, request in enumerate(requests):
            if request.view is None:
                raise ValueError(f"{request.where}: a baseline needs the request's view.")
            try:
                answer = _SCRIPTS[self._name](request.view, request)
            except InputError as error:
                raise InputError(f"The card of {request.where}: {error}") from error
            yield index, Reply(answer=answer)

    def usage(self) -> Usage:
        return Usage()

    def close(self) -> None:
        """A script holds nothing."""
