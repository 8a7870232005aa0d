"""A `litellm:NAME` model."""

from collections.abc import Iterator, Sequence
from typing import Any

from memobench.errors import InputError
from memobench.models.base import ModelSpec, Request
from memobench.models.budget import Budget
from memobench.models.hosted.address import MODEL_KEY, OLLAMA, locate
from memobench.models.hosted.completion import encodable
from memobench.models.hosted.endpoint import Endpoint
from memobench.models.hosted.library import can_reason
from memobench.models.opening import LITELLM
from memobench.progress import Progress
from memobench.store.records import Reply, Usage

# The thinking tokens that litellm asks Anthropic for at low effort, which is the least allowed.
_LOW_EFFORT_BUDGET = 1024


class HostedModel:
    def __init__(self, spec: ModelSpec, progress: Progress, budget: Budget) -> None:
        if spec.adapter or spec.revision:
            raise InputError(
                f"{spec.name}: an adapter or a revision applies only to an MLX model. "
                "Load it in the server instead."
            )
        self._spec = spec
        self._address = locate(spec.name.removeprefix(LITELLM), spec.api_base, MODEL_KEY)
        self._endpoint = Endpoint(self._address, progress, budget, spec.timeout)

    def fingerprint(self) -> dict[str, Any]:
        return {
            "type": "litellm",
            **self._address.fingerprint(),
            "temperature": self._spec.temperature,
            "thinking": self._spec.thinking,
            # Replies cached by 0.1.0 were made with these servers' thinking left on.
            **({"asked": 2} if self._address.provider in ("lm_studio", "gemini") else {}),
        }

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        return self._endpoint.each(
            attempt=lambda request, _: self._reply(request),
            failed=lambda _, failure: Reply(error=str(failure)),
            items=requests,
            concurrency=1 if self._spec.latency else self._spec.concurrency,
        )

    def usage(self) -> Usage:
        return self._endpoint.usage()

    def close(self) -> None:
        """The server holds the weights."""

    def _reply(self, request: Request) -> Reply:
        held = request.constraint
        completion = self._endpoint.complete(
            request.messages,
            self._max_tokens(request.max_tokens) + (held.wrapper_tokens if held else 0),
            response_format=held and held.response_format(),
            temperature=self._spec.temperature,
            # Gemini takes a signed 32-bit seed.
            seed=request.seed % 2**31 if self._spec.temperature else None,
            **self._thinking(),
        )
        answer = held.unwrap(completion.text) if held else completion.text
        if answer is None and not completion.truncated:
            self._endpoint.warn("format", "`response_format` was ignored, so --constrain failed.")
        error = None
        if completion.only_reasoned:
            advice = "" if self._spec.thinking else ", or turn thinking off in the server"
            error = (
                f"The model's thinking used up its {request.max_tokens} tokens before it answered. "
                f"Raise --max-tokens{advice}."
            )
        return Reply(
            answer=completion.text if answer is None else encodable(answer),
            error=error,
            truncated=completion.truncated,
            prompt_tokens=completion.prompt_tokens,
            completion_tokens=completion.completion_tokens,
            cost=completion.cost,
            latency=completion.seconds if self._spec.latency else None,
        )

    def _max_tokens(self, cap: int) -> int:
        """Anthropic refuses a cap that is not above its thinking budget."""
        budgeted = self._spec.thinking and self._address.provider == "anthropic"
        return cap + _LOW_EFFORT_BUDGET if budgeted else cap

    def _thinking(self) -> dict[str, Any]:
        """Many servers let a model think by default, which uses up a card's few tokens."""
        thinking, address = self._spec.thinking, self._address
        effort = {"reasoning_effort": "low" if thinking else "none"}
        if address.provider == OLLAMA:
            return {"think": thinking}
        if address.provider == "lm_studio":
            # LM Studio ignores `chat_template_kwargs`, and litellm passes this on only if told to.
            return effort | {"allowed_openai_params": ["reasoning_effort"]}
        if address.api_base and address.provider in ("openai", "hosted_vllm"):
            return {"extra_body": {"chat_template_kwargs": {"enable_thinking": thinking}}}
        return effort if thinking or can_reason(address.provider, address.model) else {}
