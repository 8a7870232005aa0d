"""Running many sequences through a network, each with a cache of its own."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import mlx.core as mx
import numpy as np
from numpy.typing import NDArray

from memobench.models.mlx.machine import few_spare_buffers

Floats = NDArray[np.float32]

# The most prompt tokens of one sequence in one pass, which bounds the activations.
CHUNK = 512
# mlx-lm's caches grow by this many tokens at a time.
CACHE_STEP = 256

# An engine's own record of one sequence.
Lane = Any


class Engine(Protocol):
    # What one token takes in the cache, and whether a fork shares its parent's tokens.
    token_bytes: int
    shares_prefixes: bool

    def fork(self, parent: Lane | None, room: int) -> Lane:
        """A lane that has read what `parent` has, with room for this many more tokens."""

    def fill(self, lane: Lane, tokens: Sequence[int]) -> None:
        """Read tokens into a lane that has not stepped yet."""

    def step(self, lanes: Sequence[Lane], pieces: Sequence[Sequence[int]]) -> Floats:
        """Read a piece into each lane, and give the logits after each.

        A lane's pieces after its first are one token long. Lanes keep their order, new ones come
        last, and one that is left out has ended.
        """


@dataclass(eq=False)
class _Row:
    # None once the lane has joined the batch.
    cache: list[Any] | None


class PaddedEngine:
    """For any mlx-lm model. Prompts are read one by one, and replies are generated together.

    A prefix is reused by copying its cache, never by trimming, which hybrid and sliding-window
    caches cannot do.
    """

    shares_prefixes = False

    def __init__(self, model: Any) -> None:
        self._model = model
        self._rows: list[_Row] = []
        self._batch: list[Any] = []
        probe = self.fork(None, 0)
        self._merges = all(hasattr(layer, "merge") for layer in probe.cache or ())
        self.fill(probe, [0])
        self.token_bytes = max(1, sum(layer.nbytes for layer in probe.cache or ()) // CACHE_STEP)

    def fork(self, parent: _Row | None, room: int) -> _Row:
        if parent is None:
            # mlx-lm brings transformers with it, which a T5 judge does without.
            from mlx_lm.models.cache import make_prompt_cache

            return _Row(make_prompt_cache(self._model))
        if parent.cache is None:
            return _Row([layer.extract(self._rows.index(parent)) for layer in self._batch])
        return _Row(copy.deepcopy(parent.cache))

    def fill(self, lane: _Row, tokens: Sequence[int]) -> None:
        for start in range(0, len(tokens), CHUNK):
            self._model(mx.array([tokens[start : start + CHUNK]]), cache=lane.cache)
            mx.eval([layer.state for layer in lane.cache or ()])
            mx.clear_cache()

    @few_spare_buffers()
    def step(self, lanes: Sequence[_Row], pieces: Sequence[Sequence[int]]) -> Floats:
        for lane, piece in zip(lanes, pieces, strict=True):
            if len(piece) > 1:
                self.fill(lane, piece[:-1])
        last = mx.array([piece[-1:] for piece in pieces])
        if self._merges and (len(lanes) > 1 or lanes[0].cache is None):
            self._regroup(lanes)
            logits = self._model(last, cache=self._batch)
        else:
            logits = mx.concatenate(
                [self._model(last[n : n + 1], cache=row.cache) for n, row in enumerate(lanes)]
            )
        return np.array(logits[:, -1].astype(mx.float32))

    def _regroup(self, lanes: Sequence[_Row]) -> None:
        staying = [self._rows.index(lane) for lane in lanes if lane.cache is None]
        if staying and len(staying) < len(self._rows):
            for layer in self._batch:
                layer.filter(staying)
        if joining := [lane.cache for lane in lanes if lane.cache is not None]:
            merged = [layers[0].merge(list(layers)) for layers in zip(*joining, strict=True)]
            if staying:
                for layer, more in zip(self._batch, merged, strict=True):
                    layer.extend(more)
            else:
                self._batch = merged
        self._rows = list(lanes)
        for lane in lanes:
            lane.cache = None
