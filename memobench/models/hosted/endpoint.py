"""The calls to one model on one server: retries, limits and what they cost."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from memobench.errors import InputError
from memobench.models.budget import Budget
from memobench.models.hosted import failures
from memobench.models.hosted.address import OLLAMA, Address, public_url
from memobench.models.hosted.completion import (
    Completion,
    doubts,
    encodable,
    read_completion,
    room_for,
)
from memobench.models.hosted.failures import CallFailed, Rejected, TimedOut, Transient
from memobench.models.hosted.library import has_price, load_litellm, send
from memobench.models.hosted.pool import side_by_side, within
from memobench.models.hosted.retries import with_retries
from memobench.packs.prompts import Message
from memobench.progress import Progress
from memobench.store.records import Usage

T = TypeVar("T")
R = TypeVar("R")

# After this many requests in a row have used up their attempts, the rest are not sent.
GIVE_UP_AFTER = 10
# httpx times each read, so a reply that trickles needs a deadline of ours. It comes this many
# seconds later, so that httpx can first tell an unreachable server from a slow one.
_SLACK = 1.0
# Settings that a call can do without, and the word by which a server names each when refusing it.
_OPTIONAL = {
    "temperature": "temperature",
    "seed": "seed",
    "reasoning_effort": "reasoning_effort",
    "think": "think",
    "extra_body": "chat_template_kwargs",
}


class Endpoint:
    def __init__(
        self,
        address: Address,
        progress: Progress,
        budget: Budget,
        timeout: float,
        context_tokens: int | None = None,
    ) -> None:
        self.address = address
        self._progress = progress
        self._budget = budget
        self._timeout = timeout
        self._context_tokens = context_tokens
        self._lock = threading.Lock()
        self._completions: list[Completion] = []
        self._seconds = 0.0
        self._omitted: set[str] = set()
        self._warnings: dict[str, str] = {}
        self._warned: set[str] = set()
        self._failed_in_a_row = 0
        self._last_failure = ""
        self._over_budget = 0

    def each(
        self,
        attempt: Callable[[T, Exception | None], R],
        failed: Callable[[T, CallFailed], R],
        items: Sequence[T],
        concurrency: int,
    ) -> Iterator[tuple[int, R]]:
        """Yield (index, result) for each item as it finishes.

        `attempt` gets an item and the failure of the attempt before, and calls `complete` once.
        `failed` makes the result for an item whose attempts are used up.
        """
        if not items:
            return
        self._check()
        self._failed_in_a_row = self._over_budget = 0

        def work(item: T, stop: threading.Event) -> R:
            try:
                return self._retried(lambda before: attempt(item, before), stop)
            except CallFailed as failure:
                return failed(item, failure)

        start, before = time.perf_counter(), self._seconds
        with closing(side_by_side(work, items, concurrency)) as results:
            for result in results:
                self._seconds = before + time.perf_counter() - start
                yield result
                # A listener may raise to cancel, so it is told on this thread, after the yield.
                for kind, message in self._warnings.copy().items():
                    if kind not in self._warned:
                        self._warned.add(kind)
                        self._progress.warn(f"{self.address.name}: {message}")
        if self._over_budget:
            self._progress.warn(
                f"{self.address.name}: --max-cost was reached at ${self._budget.spent:.4g}, with "
                f"{self._over_budget} requests left. Repeat the command to go on."
            )

    def complete(self, messages: list[Message], max_tokens: int, **options: Any) -> Completion:
        """Make one request."""
        options = {k: v for k, v in options.items() if v is not None and k not in self._omitted}
        prompt = " ".join(message["content"] for message in messages)
        if self.address.provider == OLLAMA:
            options["num_ctx"] = self._context_tokens or room_for(prompt, max_tokens)
        start = time.perf_counter()
        try:
            request = partial(
                send,
                self.address.name,
                messages,
                max_tokens=max_tokens,
                api_base=self.address.api_base,
                api_key=self.address.api_key(),
                timeout=self._timeout,
                **options,
            )
            response = within(self._timeout + _SLACK, request)
        except Exception as error:
            failure = self._explain(error, options)
        else:
            seconds = time.perf_counter() - start
            return self._counted(read_completion(response, self.address, seconds), prompt)
        # Raised out here, as the original error may hold the key and must not be chained.
        raise failure

    def warn(self, kind: str, message: str) -> None:
        """Each kind of warning is given once, and recorded."""
        self._warnings[kind] = message

    def usage(self) -> Usage:
        done = list(self._completions)
        if not done:
            return Usage()

        def total(values: list[Any]) -> Any:
            return None if None in values else sum(values)

        generated = total([c.completion_tokens for c in done])
        return Usage(
            seconds=self._seconds,
            prompt_tokens=total([c.prompt_tokens for c in done]),
            completion_tokens=generated,
            tokens_per_second=generated / self._seconds if generated and self._seconds else None,
            cost=total([c.cost for c in done]),
            warnings=tuple(self._warnings.copy().values()),
        )

    def _check(self) -> None:
        address = self.address
        if address.provider not in load_litellm().provider_list:
            raise InputError(
                f"{address.name}: litellm has no provider {address.provider!r}. For an "
                "OpenAI-compatible server, put openai/ before the name and give its address."
            )
        address.require_key()
        priced = address.api_base or has_price(address.provider, address.model)
        if self._budget.limit is not None and not priced:
            raise InputError(
                f"{address.name}: its price is unknown, so --max-cost cannot be kept. "
                "Check the name, or leave the limit out."
            )

    def _retried(self, attempt: Callable[[Exception | None], R], stop: threading.Event) -> R:
        if self._failed_in_a_row >= GIVE_UP_AFTER:
            raise CallFailed(f"Not sent, as the calls before kept failing. {self._last_failure}")

        def once(before: Exception | None) -> R:
            if stop.is_set():
                raise CallFailed("Not sent, as the run was stopped.")
            if self._budget.exhausted:
                with self._lock:
                    self._over_budget += 1
                raise CallFailed(f"Not sent: --max-cost of ${self._budget.limit:g} was reached.")
            return attempt(before)

        try:
            return with_retries(once, stop)
        except (Transient, Rejected) as failure:
            with self._lock:
                self._failed_in_a_row += 1
                self._last_failure = str(failure)
            hopeless = self._failed_in_a_row >= GIVE_UP_AFTER and not self._completions
            if hopeless and isinstance(failure, Rejected):
                raise InputError(f"{self.address.name}: every request failed. {failure}") from None
            raise

    def _explain(self, error: Exception, options: dict[str, Any]) -> Exception:
        address, cause = self.address, failures.cause_of(error)
        redacted = address.redact(encodable(str(error)), short_too=True)
        said = failures.one_line(failures.server_words(redacted))
        status = getattr(error, "status_code", None)
        host = public_url(address.api_base) if address.api_base else address.provider
        # Once a call has worked, the address, the name and the key's rights are known to be good.
        proven = bool(self._completions)
        if cause == "quota":
            return InputError(f"{address.name}: the account is out of credit; add some. {said}")
        if cause == "key" and (status != 403 or not proven):
            advice = f"Put a key for {host} in {address.key_name()}."
            return InputError(f"{address.name}: access was refused. {advice} Server: {said}")
        if cause == "model" and not proven:
            also = ", and the address (most end in /v1)" if address.api_base else ""
            advice = f"Check the model's name{also}"
            if address.provider == OLLAMA:
                advice = f"Run `ollama pull {address.model}`, or check the name and the address"
            return InputError(f"{address.name}: not found at {host}. {advice}. Server: {said}")
        if cause == "unreachable":
            message = f"{host} cannot be reached. Check the address, and that the server is up."
            return Transient(message) if proven else InputError(f"{address.name}: {message}")
        if cause == "timeout":
            return TimedOut(f"No reply in {self._timeout:g} s. Raise --timeout.")
        if cause == "busy":
            wait = failures.retry_after(error)
            asked = f" (asked to wait {wait:.0f} s)" if wait else ""
            return Transient(f"HTTP {status or 500}{asked}: {said}", wait)
        if refused := [name for name in options if _is_refused(name, said)]:
            self._omitted.update(refused)
            for word in (_OPTIONAL[name] for name in refused):
                self._warnings[word] = f"`{word}` was refused, so the server's default is used."
            return Transient(f"HTTP {status}: {said}", retry_after=0)
        if "response_format" in options and ("response_format" in said or "json_schema" in said):
            advice = "Leave out --constrain, or for a judge, set `mode: md_json` in its file."
            return InputError(f"{address.name}: a JSON schema was refused. {advice} Server: {said}")
        return Rejected(f"HTTP {status}: {said}")

    def _counted(self, completion: Completion, prompt: str) -> Completion:
        self._budget.add(completion.cost or 0.0)
        if completion.finish_reason or completion.prompt_tokens:
            self._completions.append(completion)
        if completion.finish_reason is None:
            raise Transient("The server's reply held no choices.")
        if completion.finish_reason == "error":
            raise Transient("The server failed in the middle of its reply (finish_reason: error).")
        self._failed_in_a_row = 0
        self._warnings.update(doubts(completion, prompt, self.address))
        if completion.cost is None and self._budget.limit is not None:
            self._warnings["price"] = "its cost is unknown, so --max-cost cannot count it."
        if completion.finish_reason == "content_filter":
            raise CallFailed("The provider's content filter withheld the reply.")
        return completion


def _is_refused(setting: str, said: str) -> bool:
    # litellm sends `reasoning_effort` to Gemini and Anthropic as their thinking settings.
    renamed = setting == "reasoning_effort" and "thinking" in said.lower()
    return renamed or (setting in _OPTIONAL and _OPTIONAL[setting] in said)
