"""Generating and scoring replies to many prompts, in a batch that refills as they finish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from memobench.models.mlx.engine import CACHE_STEP, CHUNK, Engine, Floats, Lane
from memobench.models.mlx.network import Network

if TYPE_CHECKING:
    from memobench.models.mlx.grammar import Guide

# Wider batches gain little, as the weights are already read only once for all of them.
WIDTH = 64
# A shared prefix takes a pass of its own, which must save at least this many tokens to pay.
_LEAST_SAVING = 64


@dataclass(frozen=True)
class Job:
    prompt: list[int]
    max_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    # Continuations of the prompt whose log-probabilities are wanted.
    endings: Sequence[Sequence[int]] = ()
    guide: "Guide | None" = None


@dataclass
class Result:
    # Without the stop token.
    tokens: list[int] = field(default_factory=list)
    truncated: bool = False
    logprobs: list[float] = field(default_factory=list)
    # False if the model gave something that is not a number.
    sound: bool = True


class _Room(NamedTuple):
    """What a job may take of the cache."""

    lanes: int
    tokens: int


@dataclass(eq=False)
class _Task:
    index: int
    job: Job
    room: _Room
    random: np.random.Generator
    result: Result
    guide: "Guide | None"


@dataclass
class _Row:
    """A lane that writes the task's reply, or one that follows some of its endings."""

    task: _Task
    lane: Lane
    piece: Sequence[int]
    writes: bool
    # The endings that agree with the `depth` tokens that this lane has read since the prompt.
    endings: Sequence[int] = ()
    depth: int = 0


def generate(
    network: Network, jobs: Sequence[Job], stops: frozenset[int], width: int = WIDTH
) -> Iterator[list[tuple[int, Result]]]:
    """After each step, yield the jobs that it finished, by index."""
    engine = network.engine
    order = sorted(range(len(jobs)), key=lambda index: jobs[index].prompt)
    queue = _with_prefixes(engine, jobs, order)
    upcoming = next(queue, None)
    rows: list[_Row] = []
    while upcoming or rows:
        rooms = [task.room for task in {row.task for row in rows}]
        new_tokens = 0
        while upcoming and len(rows) < width and new_tokens < CHUNK:
            index, prefix, shared = upcoming
            job = jobs[index]
            rooms.append(room := _room(engine, job, shared))
            if rows and _cache_tokens(engine, rooms) * engine.token_bytes > network.cache_bytes:
                break
            rows.append(_start(engine, index, job, prefix, shared, room))
            new_tokens += len(job.prompt) - shared
            upcoming = next(queue, None)
        tasks = dict.fromkeys(row.task for row in rows)
        rows = _step(engine, rows, stops)
        going = {row.task for row in rows}
        yield [(task.index, task.result) for task in tasks if task not in going]


def _with_prefixes(
    engine: Engine, jobs: Sequence[Job], order: list[int]
) -> Iterator[tuple[int, Lane | None, int]]:
    """Each job, in order of prompt, with a lane that has read its first so many tokens."""
    groups: list[tuple[list[int], Lane | None, int]] = [(order, None, 0)] if order else []
    while groups:
        group, lane, read = groups.pop()
        first, last = jobs[group[0]].prompt, jobs[group[-1]].prompt
        # Each job keeps at least its last token, whose logits it needs.
        most = min(len(jobs[index].prompt) for index in group) - 1
        common = next((n for n in range(read, most) if first[n] != last[n]), most)
        if (common - read) * (len(group) - 1) >= _LEAST_SAVING:
            lane = engine.fork(lane, common - read)
            engine.fill(lane, first[read:common])
            read = common
        ended = [index for index in group if len(jobs[index].prompt) == common + 1]
        yield from ((index, lane, read) for index in ended)
        longer = [(jobs[i].prompt[common], i) for i in group if len(jobs[i].prompt) > common + 1]
        branches = [[i for _, i in branch] for _, branch in groupby(longer, lambda pair: pair[0])]
        groups.extend((branch, lane, read) for branch in reversed(branches))


def _room(engine: Engine, job: Job, shared: int) -> _Room:
    longer = [len(ending) for ending in job.endings if len(ending) > 1]
    if engine.shares_prefixes:
        return _Room(1, len(job.prompt) - shared + job.max_tokens + sum(longer))
    return _Room(1 + len(longer), len(job.prompt) + max([job.max_tokens, *longer]))


def _cache_tokens(engine: Engine, rooms: Sequence[_Room]) -> int:
    if engine.shares_prefixes:
        return sum(room.tokens for room in rooms)
    # mlx-lm pads every lane of a batch to the longest.
    return sum(room.lanes for room in rooms) * (max(room.tokens for room in rooms) + CACHE_STEP)


def _start(
    engine: Engine, index: int, job: Job, prefix: Lane | None, shared: int, room: _Room
) -> _Row:
    # Seeded by the prompt too, so that cases with one seed do not share their luck.
    random = np.random.default_rng([job.seed % 2**32, *job.prompt])
    result = Result(logprobs=[0.0] * len(job.endings))
    task = _Task(index, job, room, random, result, job.guide and job.guide.copy())
    lane = engine.fork(prefix, len(job.prompt) - shared + job.max_tokens)
    return _Row(task, lane, job.prompt[shared:], job.max_tokens > 0, range(len(job.endings)))


def _step(engine: Engine, rows: list[_Row], stops: frozenset[int]) -> list[_Row]:
    """Advance every row by a token, and give the rows that go on."""
    all_logits = engine.step([row.lane for row in rows], [row.piece for row in rows])
    writing, scoring = [], []
    for row, logits in zip(rows, all_logits, strict=True):
        job, result = row.task.job, row.task.result
        if not np.isfinite(logits.max()):
            result.sound = False
            continue
        if row.endings:
            scoring += _score(engine, row, logits)
        if row.writes and (token := _choose(logits, row.task)) not in stops:
            result.tokens.append(token)
            if row.task.guide and row.task.guide.take(token):
                continue
            result.truncated = len(result.tokens) == job.max_tokens
            if not result.truncated:
                writing.append(_Row(row.task, row.lane, [token], writes=True))
    return writing + scoring


def _score(engine: Engine, row: _Row, logits: Floats) -> list[_Row]:
    """Credit each ending with its next token, and branch once for each token that has a sequel."""
    top = logits.max()
    total = top + np.log(np.exp(logits - top).sum(dtype=np.float64))
    branches: dict[int, list[int]] = {}
    for number in row.endings:
        ending = row.task.job.endings[number]
        row.task.result.logprobs[number] += float(logits[ending[row.depth]] - total)
        if len(ending) > row.depth + 1:
            branches.setdefault(ending[row.depth], []).append(number)
    return [
        _Row(row.task, engine.fork(row.lane, 1), [token], False, endings, row.depth + 1)
        for token, endings in branches.items()
    ]


def _choose(logits: Floats, task: _Task) -> int:
    if task.guide:
        logits = task.guide.mask(logits)
    if task.job.temperature == 0:
        return int(logits.argmax())
    # The Gumbel-max trick: rounding can change the draw only if two tokens all but tie.
    return int((logits + task.job.temperature * task.random.gumbel(size=len(logits))).argmax())
