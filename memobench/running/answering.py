"""Cases to saved answers."""

import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from memobench.files.digests import digest
from memobench.models.base import Model, ModelSpec, Request
from memobench.models.budget import Budget
from memobench.models.cluster.client import Cluster
from memobench.models.constraints import card_constraint, case_constraint
from memobench.models.opening import BASELINE, PYTHON, open_model
from memobench.packs.cases import Card, Pack
from memobench.packs.prompts import PromptOverride, prompt_format, view
from memobench.packs.shots import conversations
from memobench.progress import Progress
from memobench.results.saved_runs import describe_cases, new_manifest
from memobench.running.options import RunOptions
from memobench.store.cache import Cache
from memobench.store.environment import environment
from memobench.store.folder import RunsFolder
from memobench.store.journal import appending
from memobench.store.manifest import now
from memobench.store.records import Answer, Reply, Usage
from memobench.store.run import Run, create_run

Slot = tuple[str, int]


@dataclass(frozen=True)
class Variant:
    """A model as one row of the table."""

    label: str
    spec: ModelSpec
    override: PromptOverride | None = None
    checkpoint: int | None = None
    shots: int = 0
    constrain: bool = False

    @property
    def is_baseline(self) -> bool:
        return self.spec.name.startswith(BASELINE)

    @property
    def is_function(self) -> bool:
        """Nothing tells when a function's code or files have changed, so it always runs afresh."""
        return self.spec.name.startswith(PYTHON)


@dataclass(frozen=True)
class Answering:
    """Puts the same cases to one model after another."""

    pack: Pack
    # The whole pack that the cases were chosen from, or whose cards they use.
    base: Pack
    options: RunOptions
    budget: Budget
    progress: Progress
    cluster: Cluster | None = None

    def run(self, variant: Variant) -> Run:
        """Answer what this variant's run still lacks, then free the model."""
        folder = RunsFolder(self.options.runs_dir)
        requests = self._requests(variant)
        model = open_model(variant.spec, self.progress, self.budget, self.cluster)
        # A timing taken earlier, or a script's reply, is not worth reusing.
        script = variant.is_baseline or variant.is_function
        reuse = not (self.options.no_cache or variant.spec.latency or script)
        with closing(model), closing(folder.cache(read=reuse)) as cache:
            run = self._open_run(variant, model, requests, folder)
            with run.locked(self.progress):
                try:
                    self._complete(run, variant, model, requests, cache)
                except Exception:
                    if not run.answers():
                        shutil.rmtree(run.folder)
                    raise
        return run

    def _requests(self, variant: Variant) -> dict[Slot, Request]:
        options = self.options
        constants = {card.id: constant_reply(card) for card in self.base.cards}
        sampled, held = variant.spec.temperature > 0, variant.constrain
        # The whole card decides, so that a case is asked alike in every selection.
        cards = [*self.pack.cards, *(card for card in self.base.cards if card.cases)]
        forms = {card.id: card_constraint(card) for card in cards}
        chats = conversations(self.pack, self.base, variant.override, variant.shots, self.progress)
        return {
            (case.id, repeat): Request(
                messages=chat,
                max_tokens=options.max_tokens or card.max_tokens,
                seed=int(digest([options.seed, repeat, chat])[:7], 16) if sampled else repeat,
                where=f"case {case.id}",
                score_choices=card.choices_for(case) if card.classify else (),
                view=view(card, case) if variant.is_baseline else None,
                strategy=card.baseline,
                constant=constants.get(card.id, ""),
                constraint=case_constraint(forms[card.id], card.choices_for(case))
                if held
                else None,
            )
            for card, case, chat in chats
            for repeat in range(1 if variant.is_baseline else options.repeats)
        }

    def _open_run(
        self, variant: Variant, model: Model, requests: dict[Slot, Request], folder: RunsFolder
    ) -> Run:
        options, override = self.options, variant.override
        fields: dict[str, Any] = {"model": variant.label, "fingerprint": model.fingerprint()}
        if variant.is_baseline:
            identity: object = sorted({request.constant for request in requests.values()})
        else:
            afresh = options.no_cache or variant.is_function
            identity = [variant.spec.latency, now() if afresh else None]
            fields |= {
                "checkpoint": variant.checkpoint,
                "prompts_hash": digest([_asked(request) for request in requests.values()])[:16],
                "prompt_format": prompt_format(self.base, override),
                "prompt": override.recorded() if override else None,
                **options.model_dump(include={"max_tokens", "temperature", "seed", "repeats"}),
            }
            # Only where used, as the run's id is a digest of these fields.
            fields |= {k: v for k in ("shots", "constrain") if (v := getattr(variant, k))}
        manifest = new_manifest(identity, **fields, **describe_cases(self.pack))
        manifest = manifest.model_copy(update={"environment": environment()})
        return create_run(folder.path / manifest.id, manifest, self.pack)

    def _complete(
        self, run: Run, variant: Variant, model: Model, requests: dict[Slot, Request], cache: Cache
    ) -> None:
        saved = run.answers()
        kept = [answer for answer in saved if answer.error is None]
        if len(kept) < len(saved):
            run.save_answers(kept)
        done = {(answer.case, answer.repeat) for answer in kept}
        due = {slot: request for slot, request in requests.items() if slot not in done}
        if not due:
            return
        if done:
            self.progress.note(
                f"Resuming {run.id}: {len(done)} of {len(requests)} answers are saved."
            )
        with appending(run.answers_file) as append:
            for (case, repeat), reply in self._replies(variant, model, due, cache):
                append(Answer(case=case, repeat=repeat, **reply.model_dump()))
        usage = _speed_and_size(model, cache) if not variant.is_baseline else Usage()
        run.save_manifest(run.manifest.model_copy(update={"usage": usage}))

    def _replies(
        self, variant: Variant, model: Model, due: dict[Slot, Request], cache: Cache
    ) -> Iterator[tuple[Slot, Reply]]:
        identity = digest(model.fingerprint())
        keys = {slot: digest(["reply", identity, _asked(request)]) for slot, request in due.items()}
        cached = cache.get(keys.values())
        yield from (
            (s, Reply.model_validate_json(cached[k])) for s, k in keys.items() if k in cached
        )
        slots = [slot for slot in due if keys[slot] not in cached]
        if not slots:
            return
        self.progress.start(f"Answering with {variant.label}", len(slots))
        for index, reply in model.answer([due[slot] for slot in slots]):
            if reply.error is None and not variant.is_baseline:
                cache.put({keys[slots[index]]: reply.model_dump_json(exclude={"latency"})})
            yield slots[index], reply
            self.progress.advance()


def constant_reply(card: Card) -> str:
    """The commonest choice among a card's dev cases; on open cards, one dev case's reference."""
    dev = [case for case in card.cases if case.split == "dev"]
    counts = Counter(case.choice[0] for case in dev if case.choice)
    if counts:
        [(choice, _)] = counts.most_common(1)
        if card.json_schema is None:
            return choice
        dev = [case for case in dev if choice in case.choice]
    return next((case.reference for case in dev if case.reference), "")


def _asked(request: Request) -> list[object]:
    asked = [request.messages, request.max_tokens, request.seed, request.score_choices]
    return [*asked, request.constraint.key()] if request.constraint else asked


def _speed_and_size(model: Model, cache: Cache) -> Usage:
    """What the model just used. If every answer came from the cache, its last known figures."""
    key, usage = digest(["usage", model.fingerprint()]), model.usage()
    if usage.seconds:
        cache.put({key: usage.model_dump_json(exclude={"seconds"})})
    elif found := cache.get([key]):
        return Usage.model_validate_json(found[key])
    return usage
