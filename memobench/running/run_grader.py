"""A judge and a rubric, ready to grade. The judge stays loaded until it is closed."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from itertools import islice
from typing import Self

from memobench.files.digests import digest
from memobench.files.writing import write_atomic
from memobench.grading.grader import RULES_VERSION, Item, grade_items
from memobench.grading.rubric import Rubric, load_rubric
from memobench.judges.kinds import kind_of, open_judge
from memobench.judges.settings import JudgeSettings, load_judge
from memobench.models.budget import Budget
from memobench.models.cluster.client import Cluster
from memobench.packs.cases import Pack
from memobench.packs.language import not_english
from memobench.progress import SILENT, Progress
from memobench.render.phrases import some
from memobench.results.frames import GradedRun
from memobench.running.options import GraderOptions
from memobench.running.stated_agreement import StatedAgreement
from memobench.store.counting import CountingCache
from memobench.store.folder import RunsFolder, slug
from memobench.store.journal import appending, line, read_records
from memobench.store.manifest import Agreement, Grading
from memobench.store.records import Grade, Usage
from memobench.store.run import Run

# Runs graded together share the judge's batches. Each holds two files open.
_RUNS_AT_ONCE = 32


class Grader:
    """Use as a context manager."""

    def __init__(self, options: GraderOptions, progress: Progress = SILENT) -> None:
        self.progress = progress
        self.folder = RunsFolder(options.runs_dir)
        self.budget = Budget(options.max_cost)
        self.cluster = Cluster(options.cluster, progress) if options.cluster else None
        self.rubric = load_rubric(options.rubric)
        if self.rubric.replaced:
            progress.note(
                f"The rubric {self.rubric.name} is of format 1, and is read with today's checks in "
                f"place of {some(self.rubric.replaced, 3, '')}. The file is unchanged."
            )
        changes = options.given("concurrency", "timeout")
        if options.judge_max_tokens:
            changes["max_tokens"] = options.judge_max_tokens
        settings = load_judge(options.judge, options.judge_api_base).model_copy(update=changes)
        kind_of(settings).require_access()
        self._afresh = options.no_cache
        self._cache = self.folder.cache(read=not options.no_cache)
        self.verdicts = CountingCache(self._cache)
        self._open(settings)

    def _open(self, settings: JudgeSettings) -> None:
        self.settings, self.kind = settings, kind_of(settings)
        self.judge = open_judge(settings, self.progress, self.budget, self.verdicts, self.cluster)
        self.fingerprint = self.judge.fingerprint() if self.judge else {}
        self._stated = StatedAgreement(settings, self.rubric)

    @contextmanager
    def with_judge(self, settings: JudgeSettings) -> Iterator[Self]:
        """Another judge on the same budget and cache. One of the two is loaded at a time."""
        if self.judge:
            self.judge.close()
        other = copy(self)
        other._open(settings)
        try:
            yield other
        finally:
            if other.judge:
                other.judge.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.judge:
            self.judge.close()
        self._cache.close()
        if self.cluster:
            self.cluster.close()

    @property
    def id(self) -> str:
        """The id of every grading made with this judge, this rubric and these rules."""
        identity = [
            self.settings.name,
            self.fingerprint,
            self.rubric.model_dump(mode="json"),
            RULES_VERSION,
            *sorted(self.settings.skips),
        ]
        return f"{slug(self.settings.name)}-{digest(identity)[:8]}"

    def agreement(self, pack: Pack) -> Agreement | None:
        """What `judges check` found on these cases, or else what the judge's file says of them."""
        return self.folder.agreement(self.id, pack, self.progress) or self._stated.on(pack)

    def grade(self, items: Sequence[Item], rubric: Rubric | None = None) -> list[Grade]:
        """Grade answers of no run, perhaps under another rubric. Only verdicts are saved."""
        grades = dict(self._stream(items, rubric or self.rubric))
        return [grades[index] for index in range(len(items))]

    def grade_runs(self, runs: Sequence[Run]) -> list[GradedRun]:
        """Grade and save whatever these runs have not yet had graded this way."""
        # Locks are taken in one order, so that two commands cannot wait for each other.
        waiting = iter(sorted({run.folder: run for run in runs}.values(), key=lambda run: run.id))
        gradings: dict[str, Grading] = {}
        while together := list(islice(waiting, _RUNS_AT_ONCE)):
            gradings |= self._grade_together(together)
        return [GradedRun(run, gradings[run.id]) for run in runs]

    def _grade_together(self, runs: Sequence[Run]) -> dict[str, Grading]:
        fresh = Grading(
            id=self.id,
            judge_name=self.settings.name,
            rubric_name=self.rubric.name,
            # The fingerprint holds the server's address, without any password that is in it.
            judge=self.settings.without_addresses(),
            fingerprint=self.fingerprint,
            rubric=self.rubric.model_dump(mode="json"),
        )
        gradings: dict[str, Grading] = {}
        with ExitStack() as stack:
            items, owners, savers = [], [], {}
            for run in runs:
                stack.enter_context(run.locked(self.progress))
                earlier = None if self._afresh else run.find_grading(self.id)
                own = {
                    "usage": (earlier or fresh).usage,
                    "agreement": self.agreement(run.pack),
                    "not_english": tuple(not_english(run.pack)),
                }
                gradings[run.id] = fresh.model_copy(update=own)
                run.save_grading(gradings[run.id])
                pending = self._pending(run)
                items += pending
                owners += [run.id] * len(pending)
                savers[run.id] = stack.enter_context(appending(run.grades_file(self.id)))
            before = self._usage()
            try:
                for index, grade in self._stream(items, self.rubric):
                    savers[owners[index]](grade)
            finally:
                used = self._usage()
                for run in runs:
                    if used != before and run.id in owners:
                        share = owners.count(run.id) / len(owners)
                        usage = _plus_share(gradings[run.id].usage, before, used, share)
                        gradings[run.id] = gradings[run.id].model_copy(update={"usage": usage})
                        run.save_grading(gradings[run.id])
        return gradings

    def _pending(self, run: Run) -> list[Item]:
        """The answers still to grade. Ungraded ones lose their record, to be tried again."""
        path = run.grades_file(self.id)
        saved = list(read_records(path, Grade))
        kept = [grade for grade in saved if grade.outcome != "ungraded" and not self._afresh]
        if len(kept) < len(saved):
            write_atomic(path, "".join(map(line, kept)))
        done = {(grade.case, grade.repeat) for grade in kept}
        answers = (a for a in run.answers() if (a.case, a.repeat) not in done)
        items = (Item(*run.pack.by_id[answer.case], answer) for answer in answers)
        return [item for item in items if not item.case.disputed]

    def _stream(self, items: Sequence[Item], rubric: Rubric) -> Iterator[tuple[int, Grade]]:
        if items:
            self.progress.start(f"Grading with {self.settings.name}", len(items))
            for graded in grade_items(items, rubric, self.judge):
                yield graded
                self.progress.advance()

    def _usage(self) -> Usage:
        return self.judge.usage() if self.judge else Usage()


def _plus_share(usage: Usage, before: Usage, after: Usage, share: float) -> Usage:
    """Add a share of what the judge used between `before` and `after` to a run's own usage."""
    totals = {}
    for name in ("seconds", "cost", "prompt_tokens", "completion_tokens"):
        if (now := getattr(after, name)) is not None:
            total = (getattr(usage, name) or 0) + (now - (getattr(before, name) or 0)) * share
            totals[name] = round(total) if name.endswith("tokens") else total
    return after.model_copy(update=totals)
