"""Loading a chat model's weights for this machine's route."""

from dataclasses import dataclass

import mlx.core as mx
from mlx_lm.utils import load_model

from memobench.errors import InputError
from memobench.models.mlx import machine
from memobench.models.mlx.adapter import Adapter
from memobench.models.mlx.checkpoint import Checkpoint, first_line
from memobench.models.mlx.engine import Engine, PaddedEngine
from memobench.progress import Progress

_LEAST_CACHE = 500_000_000


@dataclass(frozen=True)
class Network:
    engine: Engine
    # The bytes that the caches of a batch may take.
    cache_bytes: int


def load_network(checkpoint: Checkpoint, adapter: Adapter | None, progress: Progress) -> Network:
    on_cpu = machine.on_cpu()
    parameters = checkpoint.parameters()
    weights = 4 * parameters if on_cpu else checkpoint.stored_bytes()
    spare = machine.free_memory() - weights
    cache_bytes = max(_LEAST_CACHE, min(weights, spare) // 2)
    machine.announce(checkpoint.name, weights + cache_bytes, progress)
    try:
        model, _ = load_model(checkpoint.folder, lazy=True, trust_remote_code=False)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        cause = "it needs code of its own" if "model_file" in checkpoint.config else None
        raise InputError(
            f"mlx-lm cannot load {checkpoint.name}: {cause or first_line(error)}. "
            "Choose a model that mlx-lm supports; a model's own code is never run."
        ) from None
    if on_cpu:
        from memobench.models.mlx.cpu.loading import float32_engine

        return Network(float32_engine(model, adapter), cache_bytes)
    if adapter:
        adapter.apply(model)
    model.eval()
    mx.eval(model.parameters())
    return Network(PaddedEngine(model), cache_bytes)
