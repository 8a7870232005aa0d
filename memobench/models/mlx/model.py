"""A chat model on this machine. MLX is imported only when there is something to answer."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from memobench.errors import InputError
from memobench.models.base import ModelSpec, Request, Usage
from memobench.models.mlx import machine
from memobench.models.mlx.adapter import Adapter, find_adapter
from memobench.models.mlx.checkpoint import Checkpoint, find_checkpoint
from memobench.progress import SILENT, Progress
from memobench.store.records import Reply

if TYPE_CHECKING:
    from memobench.models.mlx.chat import Chat
    from memobench.models.mlx.generation import Job, Result
    from memobench.models.mlx.grammar import Grammars
    from memobench.models.mlx.network import Network


class MlxModel:
    def __init__(self, spec: ModelSpec, progress: Progress = SILENT) -> None:
        self._spec = spec
        self._progress = progress
        self._network: Network | None = None
        self._seconds = 0.0
        self._prompt_tokens = 0
        self._completion_tokens = 0
        self._peak: int | None = None

    @cached_property
    def _files(self) -> tuple[Checkpoint, Adapter | None]:
        spec = self._spec
        # What can be refused is refused before a download.
        machine.route()
        if spec.api_base:
            raise InputError(
                f"--api-base is for served models, and {spec.name} would run on this machine. "
                f"Name it as litellm:openai/{spec.name}, or leave --api-base out."
            )
        adapter = find_adapter(spec.adapter) if spec.adapter else None
        checkpoint = find_checkpoint(spec.name, spec.revision, self._progress)
        checkpoint.require_decoder()
        return checkpoint, adapter

    def fingerprint(self) -> dict[str, Any]:
        checkpoint, adapter = self._files
        return {
            "type": "mlx",
            **checkpoint.identity(),
            "adapter": adapter.digest() if adapter else None,
            "chat_template": checkpoint.template_digest(),
            "temperature": self._spec.temperature,
            # Not True, under which 0.1.0 saved replies from templates that it never switched on.
            "thinking": self._spec.thinking and (checkpoint.thinking_switch() or True),
            "route": machine.route(),
            "libraries": machine.libraries(),
        }

    @cached_property
    def _chat(self) -> "Chat":
        checkpoint, _ = self._files
        from memobench.models.mlx.chat import Chat

        chat = Chat(checkpoint, self._spec.thinking)
        if chat.opening and not self._spec.thinking:
            self._progress.warn(
                f"{checkpoint.name} always thinks before it answers, and that counts against "
                "the token cap. Raise --max-tokens if its answers are cut off."
            )
        if self._spec.thinking and not (chat.can_think or chat.opening):
            self._progress.warn(f"--thinking changes nothing in the prompt of {checkpoint.name}.")
        return chat

    @cached_property
    def _grammars(self) -> "Grammars":
        chat, name = self._chat, self._spec.name
        if chat.opening or self._spec.thinking:
            raise InputError(
                f"--constrain holds a reply from its first token, so {name} could not think "
                "first. Leave out --constrain or --thinking, or choose another model."
            )
        from memobench.models.mlx.grammar import Grammars

        return Grammars(name, chat.hf_tokenizer, chat.stops, self._progress)

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        if not requests:
            return
        # Every prompt is checked before the weights load.
        jobs = [self._job(request) for request in requests]
        if self._network is None:
            from memobench.models.mlx.network import load_network

            self._network = load_network(*self._files, self._progress)
        for index, result, latency in self._run(self._network, jobs, self._chat.stops):
            reply = self._reply(requests[index], jobs[index], result, latency)
            self._prompt_tokens += reply.prompt_tokens or 0
            self._completion_tokens += reply.completion_tokens or 0
            yield index, reply

    def _reply(
        self, request: Request, job: "Job", result: "Result", latency: float | None
    ) -> Reply:
        if not result.sound:
            return Reply(error="The model's output is not a number. Check its weights.")
        text = self._chat.reply(result.tokens)
        return Reply(
            answer=request.constraint.spelled(text) if request.constraint else text,
            truncated=result.truncated,
            prompt_tokens=len(job.prompt),
            completion_tokens=len(result.tokens),
            cost=0.0,
            latency=latency,
            choice_logprobs=dict(zip(request.score_choices, result.logprobs, strict=False)) or None,
        )

    def _job(self, request: Request) -> "Job":
        chat = self._chat
        from memobench.models.mlx.generation import Job

        prompt = chat.prompt(request.messages)
        limit = self._files[0].context_tokens
        if limit and len(prompt) + request.max_tokens > limit:
            raise InputError(
                f"{request.where}: the prompt is {len(prompt):,} tokens long and the answer may "
                f"take {request.max_tokens:,}, but {self._spec.name} holds {limit:,} in all. "
                "Shorten the memo, lower --max-tokens, or choose a model with a longer context."
            )
        # A reply that starts inside a think block cannot be a bare label.
        labels = () if chat.opening else request.score_choices
        endings = [chat.plain_tokens(label) + chat.end_of_turn for label in labels]
        held = request.constraint
        guide = self._grammars.guide(held, request.where) if held else None
        return Job(prompt, request.max_tokens, self._spec.temperature, request.seed, endings, guide)

    def _run(
        self, network: "Network", jobs: list["Job"], stops: frozenset[int]
    ) -> Iterator[tuple[int, "Result", float | None]]:
        from memobench.models.mlx.generation import WIDTH, Job, generate

        def timed(batch: list[Job]) -> Iterator[tuple[int, "Result"]]:
            started = time.perf_counter()
            for finished in generate(network, batch, stops, self._spec.batch_size or WIDTH):
                self._seconds += time.perf_counter() - started
                self._peak = machine.peak_memory(self._peak)
                yield from finished
                started = time.perf_counter()

        if not self._spec.latency:
            yield from ((index, result, None) for index, result in timed(jobs))
            return
        # A first pass compiles kernels and touches the weights, which no request should pay for.
        list(generate(network, [Job(jobs[0].prompt[:8], 2)], stops))
        for index, job in enumerate(jobs):
            before = self._seconds
            # An app would not score the labels, so that is done after the clock has stopped.
            [(_, result)] = timed([replace(job, endings=())])
            latency = self._seconds - before
            if job.endings:
                *_, [(_, scores)] = generate(network, [replace(job, max_tokens=0)], stops)
                result.logprobs = scores.logprobs
            yield index, result, latency

    def usage(self) -> Usage:
        checkpoint, adapter = self._files
        return Usage(
            seconds=self._seconds,
            prompt_tokens=self._prompt_tokens,
            completion_tokens=self._completion_tokens,
            tokens_per_second=self._completion_tokens / self._seconds if self._seconds else None,
            peak_memory=self._peak,
            model_bytes=checkpoint.stored_bytes()
            + (adapter.weights.stat().st_size if adapter else 0),
            cost=0.0,
        )

    def close(self) -> None:
        if self._network is not None:
            self._network = None
            machine.release()
