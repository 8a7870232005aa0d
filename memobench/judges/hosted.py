"""A judge behind an HTTP API: one call for each answer, and a pydantic verdict from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.judges.base import JudgeRequest, Question, Verdict
from memobench.judges.excerpt import excerpt
from memobench.judges.hosted_prompt import defused, judge_messages
from memobench.judges.hosted_reply import own_verdict, rulings_for
from memobench.judges.settings import JudgeSettings
from memobench.models.budget import Budget
from memobench.models.hosted.address import Address
from memobench.models.hosted.completion import encodable
from memobench.models.hosted.endpoint import Endpoint
from memobench.models.hosted.failures import CallFailed, Rejected, Unreadable, is_too_long, one_line
from memobench.models.hosted.library import load_litellm
from memobench.progress import Progress
from memobench.store.records import Usage

# The run stops if no more than one of the judge's first replies can be read.
FIRST_REPLIES = 10


class _CutShort(CallFailed):
    """The judge ran out of tokens, as it would again."""


class HostedJudge:
    reads_context = True

    def __init__(
        self, settings: JudgeSettings, address: Address, progress: Progress, budget: Budget
    ) -> None:
        self.name = settings.name or settings.model
        self.skips = frozenset(settings.skips)
        self._settings = settings
        self._progress = progress
        self._endpoint = Endpoint(
            address, progress, budget, settings.timeout, settings.context_tokens
        )
        self._readable: list[bool] = []
        self._cut_short = 0
        self._left = 0

    def fingerprint(self) -> dict[str, Any]:
        layout = judge_messages(
            JudgeRequest((Question("", "", ""),), "", "a", "i", "m", "r"), self._settings.examples
        )
        # max_tokens is left out: a cut reply is never kept, so raising it repays no finished call.
        return {
            "type": "litellm",
            **self._endpoint.address.fingerprint(),
            **self._settings.model_dump(include={"mode", "temperature", "context_tokens"}),
            "prompt": digest(layout),
        }

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        asked = [index for index, request in enumerate(requests) if request.questions]
        yield from ((i, []) for i, request in enumerate(requests) if not request.questions)
        self._cut_short, self._left = 0, len(asked)
        for position, verdicts in self._endpoint.each(
            self._attempt, self._failed, [requests[i] for i in asked], self._settings.concurrency
        ):
            self._left -= 1
            yield asked[position], verdicts
        if self._cut_short:
            self._progress.warn(
                f"{self.name}: {self._cut_short} of {len(asked)} replies hit the token cap. "
                "Raise --judge-max-tokens."
            )

    def usage(self) -> Usage:
        return self._endpoint.usage()

    def close(self) -> None:
        """The server holds the weights."""

    @cached_property
    def _client(self) -> Any:
        import instructor

        mode = instructor.Mode[self._settings.mode.upper()]
        return instructor.from_litellm(self._complete, mode=mode)

    def _attempt(self, request: JudgeRequest, before: Exception | None) -> list[Verdict]:
        try:
            return self._verdicts(request, before)
        except Rejected as failure:
            parts = excerpt(
                request.memo, f"{request.answer} {request.reference} {request.criteria}"
            )
            if parts == request.memo or not is_too_long(failure):
                raise
        self._endpoint.warn(
            "parts",
            "a memo was too long for it, so it read the parts that bear on the answer. Raise its "
            "context length to have memos read whole.",
        )
        return self._verdicts(replace(request, memo=parts), before)

    def _verdicts(self, request: JudgeRequest, before: Exception | None) -> list[Verdict]:
        from instructor.core import InstructorRetryException

        replies: list[str] = []
        try:
            rulings = self._client.create(
                response_model=rulings_for(len(request.questions)),
                messages=judge_messages(
                    request, self._settings.examples, again=isinstance(before, Unreadable)
                ),
                # The endpoint's retries are the only ones.
                max_retries=0,
                strict=self._settings.mode == "json_schema",
                request=request,
                replies=replies,
            )
        except InstructorRetryException as error:
            cause = error.__cause__ or error
            if not (replies and isinstance(cause, ValueError)):
                raise cause from None
            raise Unreadable(
                f"The judge's reply is unreadable ({_problem(cause)}): "
                f"{one_line(replies[0]) or '(empty)'}"
            ) from None
        self._readable.append(True)
        return [
            Verdict(probability=float(ruling.answer == "yes"), reason=ruling.reason.strip())
            for ruling in rulings.verdicts
        ]

    def _complete(self, request: JudgeRequest, replies: list[str], **call: Any) -> Any:
        """Make the call that instructor prepared, and hand it back the judge's own verdict only."""
        limit = self._settings.max_tokens
        completion = self._endpoint.complete(
            call["messages"],
            limit,
            temperature=self._settings.temperature,
            response_format=call.get("response_format"),
        )
        if completion.truncated:
            raise _CutShort(
                f"The judge used all {limit} tokens before finishing. Raise --judge-max-tokens, or "
                f"max_tokens in the judge file. It said: {one_line(completion.text) or '(nothing)'}"
            )
        replies.append(completion.text)
        shown = {request.answer, request.memo, *(q.passage for q in request.questions)}
        content = encodable(own_verdict(completion.text, map(defused, shown)))
        return load_litellm().ModelResponse(choices=[{"message": {"content": content}}])

    def _failed(self, request: JudgeRequest, failure: CallFailed) -> list[Verdict]:
        self._cut_short += isinstance(failure, _CutShort)
        if isinstance(failure, Unreadable | _CutShort):
            self._readable.append(False)
            unreadable = self._readable[:FIRST_REPLIES].count(False)
            # With little left to save, a table with ungraded rows tells the user more.
            if unreadable >= FIRST_REPLIES - 1 and self._left > FIRST_REPLIES:
                advice = "Try a stronger judge, or `mode: json_schema` in the judge file. "
                raise InputError(
                    f"{self.name}: stopped, as {unreadable} of the first verdicts were unreadable. "
                    f"{advice if isinstance(failure, Unreadable) else ''}{failure}"
                )
        return [Verdict(probability=None, error=str(failure))] * len(request.questions)


def _problem(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"])
    return f"{field + ': ' if field else ''}{first['msg'].removeprefix('Value error, ')}"
