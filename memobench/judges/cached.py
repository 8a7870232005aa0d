"""A judge that is asked each question once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from memobench.files.digests import digest
from memobench.judges.base import Judge, JudgeRequest, Question, Verdict
from memobench.store.cache import Cache
from memobench.store.records import Usage


class CachedJudge:
    def __init__(self, judge: Judge, cache: Cache) -> None:
        self.name = judge.name
        self.reads_context = judge.reads_context
        self.skips = judge.skips
        self._judge = judge
        self._cache = cache

    def fingerprint(self) -> dict[str, Any]:
        return self._judge.fingerprint()

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        keys = [[self._key(request, q) for q in request.questions] for request in requests]
        saved = self._cache.get({key for row in keys for key in row})
        known = {key: Verdict.model_validate_json(value) for key, value in saved.items()}
        # Hearings with the same open questions, such as two models' same answer, are one request.
        waiting: dict[tuple[str, ...], list[int]] = {}
        asked: list[JudgeRequest] = []
        for index, (request, row) in enumerate(zip(requests, keys, strict=True)):
            unknown = {k: q for k, q in zip(row, request.questions, strict=True) if k not in known}
            if not unknown:
                yield index, [known[key] for key in row]
                continue
            if tuple(unknown) not in waiting:
                asked.append(replace(request, questions=tuple(unknown.values())))
            waiting.setdefault(tuple(unknown), []).append(index)
        asked_keys = list(waiting)
        for position, verdicts in self._judge.ask(asked) if asked else ():
            fresh = dict(zip(asked_keys[position], verdicts, strict=True))
            self._cache.put(
                {k: v.model_dump_json() for k, v in fresh.items() if v.probability is not None}
            )
            for index in waiting[asked_keys[position]]:
                yield index, [fresh[key] if key in fresh else known[key] for key in keys[index]]

    def usage(self) -> Usage:
        return self._judge.usage()

    def close(self) -> None:
        self._judge.close()

    @cached_property
    def _identity(self) -> str:
        return digest(self.fingerprint())

    def _key(self, request: JudgeRequest, question: Question) -> str:
        return digest(["verdict", self._identity, *inputs(self, request, question)])


def inputs(judge: Judge, request: JudgeRequest, question: Question) -> tuple[str, ...]:
    """All that a verdict depends on."""
    if not judge.reads_context:
        return request.passage_of(question), question.text
    context = (request.answer, request.instruction, request.memo, request.reference)
    return question.passage, question.text, question.check, *context, request.criteria
